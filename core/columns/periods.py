"""Joins numbers or dates into ranges of equal width that start at multiples of a step."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Literal

import numpy as np

from core.arrays import Floats, Ints
from core.language import tr

Unit = Literal["year", "month", "day"]
_YEAR_ZERO: dict[Unit, int] = {"year": 1970, "month": 1970 * 12, "day": 3}
"""Offsets to NumPy's count from 1970, so that decades start at a 0, quarters in January and weeks on a Monday."""
_CODES: dict[Unit, str] = {"year": "datetime64[Y]", "month": "datetime64[M]", "day": "datetime64[D]"}
_ROUND_STEPS: dict[Unit | None, tuple[int, ...]] = {"month": (1, 2, 3, 6), "day": (1, 2, 7, 14, 28, 56, 91, 182)}
_IN_A_YEAR: dict[Unit | None, int] = {"month": 12, "day": 364}
_STRAY_SHARE = 0.02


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

    def spans(self, numbers: Ints) -> Floats:
        """Where each period starts and ends on an axis, as far as there are values. A whole value is 1 wide."""
        margin = 0.5 * self.are_whole
        edges = np.column_stack([numbers, numbers + 1]) * self.step - margin
        return np.asarray(edges.clip(self.least - margin, self.most + margin))

    def ticks(self, most: int) -> dict[float, str]:
        """At most so many round places on that axis, all among the values, and how each is written."""
        for step in self._round_steps():
            counts = range(int(np.ceil(self.least / step - 1e-9)), int(np.floor(self.most / step + 1e-9)) + 1)
            if len(counts) <= most:
                break
        return {place: self._show(place) for place in [n * step for n in counts] or [self.least]}

    def label(self, first: int, last: int) -> str:
        """The name of these periods and all between them."""
        start, end = self._show(first * self.step), (last + 1) * self.step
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

    def _round_steps(self) -> Iterator[float]:
        yield from _ROUND_STEPS.get(self.unit, ())
        finest = 0 if self.are_whole else int(np.floor(np.log10(self.step)))
        yield from (
            _IN_A_YEAR.get(self.unit, 1) * digit * 10.0**power for power in count(finest) for digit in (1, 2, 5)
        )

    def _counted(self, values: Floats) -> Floats:
        if not self.unit:
            return values
        dates = values.astype(np.int64).astype(_CODES["day"])
        return np.asarray(dates.astype(_CODES[self.unit]).astype(np.int64) + float(_YEAR_ZERO[self.unit]))

    def _show(self, value: float) -> str:
        if self.unit:
            return str(np.int64(round(value) - _YEAR_ZERO[self.unit]).astype(_CODES[self.unit]))
        return np.format_float_positional(round(value, 9) + 0.0, trim="-")


def usual_ends(values: Floats, documents: Ints) -> Floats:
    """The lowest and the highest of these ascending values, apart from strays such as a mistyped year.

    Strays are a few documents at one end, beyond a gap that is wider than the span of all the rest.
    """
    running, gaps = np.cumsum(documents), np.diff(values)
    few = int(_STRAY_SHARE * running[-1])
    first, last = np.searchsorted(running, [few + 1, running[-1] - few])
    wide = np.flatnonzero(gaps > (values[last] - values[first] or np.inf))
    return values[[wide[wide < first].max(initial=-1) + 1, wide[wide >= last].min(initial=len(values) - 1)]]
