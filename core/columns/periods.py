"""Joins numbers or dates into ranges of equal width that start at multiples of a step."""

from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from core.arrays import Floats, Ints
from core.language import tr

Unit = Literal["year", "month", "day"]
_YEAR_ZERO: dict[Unit, int] = {"year": 1970, "month": 1970 * 12, "day": 3}
"""Offsets to NumPy's count from 1970, so that decades start at a 0, quarters in January and weeks on a Monday."""
_CODES: dict[Unit, str] = {"year": "datetime64[Y]", "month": "datetime64[M]", "day": "datetime64[D]"}


@dataclass(frozen=True)
class Periods:
    """Period number n runs from n times the step up to, but not including, the start of the next."""

    step: float
    unit: Unit | None = None
    """What the step counts, if the values are dates."""
    are_whole: bool = True
    """Whether the values are whole numbers, so that a period can be named by its last one."""
    least: float = -np.inf
    most: float = np.inf
    """The ends of the values that there are, counted as the step is."""

    def holding(self, values: Floats) -> "Periods":
        least, most = self._counted(np.array([values.min(), values.max()]))
        return replace(self, least=least, most=most)

    def numbers(self, values: Floats) -> Ints:
        """The period of each value. Dates are given in days since 1970."""
        # Rounding keeps 0.3 out of the period that ends at three times 0.1.
        return np.asarray(np.floor(np.round(self._counted(values) / self.step, 9)), np.int64)

    def start(self, number: int) -> str:
        return self._show(number * self.step)

    def label(self, first: int, last: int) -> str:
        """The name of these periods and all between them."""
        start, end = self.start(first), (last + 1) * self.step
        if not self.are_whole:
            return f"{start}–<{self._show(end)}"
        final = self._show(end - 1)
        return start if final == start else f"{start}–{final}"

    def heading(self, first: int, last: int) -> str:
        """A short label that claims no more than there are values for, such as “2000–2006” or “2015-09 to 10”."""
        if not self.are_whole:
            return self.label(first, last)
        start = self._show(max(first * self.step, self.least))
        final = self._show(min((last + 1) * self.step - 1, self.most))
        if final != start and self.unit in ("month", "day") and start[:5] == final[:5]:
            return tr("{low} to {high}", low=start, high=final[5:])  # With a dash, it would read as one date.
        return start if final == start else f"{start}–{final}"

    def _counted(self, values: Floats) -> Floats:
        if not self.unit:
            return values
        dates = values.astype(np.int64).astype(_CODES["day"])
        return np.asarray(dates.astype(_CODES[self.unit]).astype(np.int64) + float(_YEAR_ZERO[self.unit]))

    def _show(self, value: float) -> str:
        if self.unit:
            return str(np.int64(round(value) - _YEAR_ZERO[self.unit]).astype(_CODES[self.unit]))
        return np.format_float_positional(round(value, 9) + 0.0, trim="-")
