"""Joins numbers or dates into ranges of equal width that start at multiples of a step."""

from dataclasses import dataclass
from typing import Literal

import numpy as np

from core.arrays import Floats, Ints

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

    def numbers(self, values: Floats) -> Ints:
        """The period of each value. Dates are given in days since 1970."""
        if self.unit:
            dates = values.astype(np.int64).astype(_CODES["day"])
            values = dates.astype(_CODES[self.unit]).astype(np.int64) + float(_YEAR_ZERO[self.unit])
        # Rounding keeps 0.3 out of the period that ends at three times 0.1.
        return np.asarray(np.floor(np.round(values / self.step, 9)), np.int64)

    def start(self, number: int) -> str:
        return self._show(number * self.step)

    def label(self, first: int, last: int) -> str:
        """The name of these periods and all between them."""
        start, end = self.start(first), (last + 1) * self.step
        if not self.are_whole:
            return f"{start}–<{self._show(end)}"
        final = self._show(end - 1)
        return start if final == start else f"{start}–{final}"

    def _show(self, value: float) -> str:
        if self.unit:
            return str(np.int64(round(value) - _YEAR_ZERO[self.unit]).astype(_CODES[self.unit]))
        return np.format_float_positional(round(value, 9) + 0.0, trim="-")
