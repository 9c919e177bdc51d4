"""Maps whose directions mean something: two of the SVD's dimensions, or the user's own pairs of opposites."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

import numpy as np
import polars as pl

from core.arrays import Floats, unit_rows
from core.errors import UserError
from core.language import tr
from core.model.model import Model

_CLEAR_SHARE = 0.05
"""This share of the usual words lies beyond each edge of the middle."""
_LIKE_SHARE = 0.1
"""This share of the usual words counts as like an end."""


@dataclass(frozen=True, eq=False)
class Opposites:
    """The two ends of one of the user's axes, and what it takes to lean to one."""

    low: str
    high: str
    middle: tuple[float, float]
    """The stretch in which a word leans to neither."""
    ends: Floats
    """Their unit vectors."""
    least_cosines: Floats
    """A word also lands near one end by being unlike the other. It leans there only with more likeness than this."""

    def sides(self, places: Floats, vectors: Floats) -> pl.Series:
        """The end that each word leans to, or an empty text."""
        is_like_low, is_like_high = (unit_rows(vectors) @ self.ends.T > self.least_cosines).T
        sides = 1 * (is_like_low & (places < self.middle[0])) + 2 * (is_like_high & (places > self.middle[1]))
        return pl.Series(["", self.low, self.high]).gather(sides)


@dataclass(frozen=True, eq=False)
class Axes:
    kind: str
    """`svd` or `own`."""
    directions: Floats
    """One row for the axis across, and one for the axis up."""
    titles: tuple[str, ...]
    zero: Floats | float = 0.0
    opposites: dict[int, Opposites] = field(default_factory=dict)
    """By axis: 0 is across, and 1 is up."""

    def place(self, vectors: Floats) -> Floats:
        return np.asarray((unit_rows(vectors) if self.kind == "own" else vectors) @ self.directions.T - self.zero)


def svd_axes(model: Model, wanted: Sequence[int]) -> Axes:
    """The first two dimensions stand in for any that the model lacks. A model with only one lies on a line."""
    count = model.space.dimensions
    chosen = list(wanted) if len(wanted) == 2 and 0 <= min(wanted) <= max(wanted) < count else [0, 1]
    x, y = (tr("Dimension {n}", n=model.space.used.start + axis + 1) if axis < count else "" for axis in chosen)
    return Axes("svd", np.eye(count + 1, count, dtype=np.float32)[chosen], (x, y))


def own_axes(pairs: dict[int, tuple[str, str]], vector_of: Callable[[str], Floats], usual: Floats) -> Axes:
    """Cosines with the differences between opposite ends, as in SemAxis (An, Kwak and Ahn 2018).

    One end is often nearer to all words, so zero is the median of the `usual` unit vectors. An axis that has no pair
    shows the cosine with the sum of the other's ends.
    """
    ends = {axis: unit_rows(np.stack([vector_of(end) for end in pair])) for axis, pair in pairs.items()}
    if any(np.linalg.norm(high - low) < 1e-5 for low, high in ends.values()):
        raise UserError(tr("The two ends of an axis must be words that are used differently."))
    directions, titles, zero = np.zeros((2, usual.shape[1]), np.float32), [], np.zeros(2)
    opposites: dict[int, Opposites] = {}
    for axis in (0, 1):
        if axis not in pairs:
            directions[axis] = unit_rows(ends[1 - axis].sum(axis=0, keepdims=True))[0]
            titles.append(tr("Likeness to both ends"))
            continue
        directions[axis] = unit_rows(np.diff(ends[axis], axis=0))[0]
        low, zero[axis], high = np.quantile(usual @ directions[axis], [_CLEAR_SHARE, 0.5, 1 - _CLEAR_SHARE])
        least_cosines = np.quantile(usual @ ends[axis].T, 1 - _LIKE_SHARE, axis=0)
        opposites[axis] = Opposites(*pairs[axis], (low - zero[axis], high - zero[axis]), ends[axis], least_cosines)
        titles.append("  ←→  ".join(pairs[axis]))
    return Axes("own", directions, tuple(titles), zero, opposites)
