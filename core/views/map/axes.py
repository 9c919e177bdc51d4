"""Maps whose directions mean something: two of the SVD's dimensions, or the user's own pairs of opposites."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, unit_rows
from core.errors import UserError
from core.language import tr
from core.model.model import Model


@dataclass(frozen=True, eq=False)
class Axes:
    kind: str
    """`svd` or `own`."""
    directions: Floats
    """One row for the axis across, and one for the axis up."""
    titles: tuple[str, str]

    def place(self, vectors: Floats) -> Floats:
        return np.asarray((unit_rows(vectors) if self.kind == "own" else vectors) @ self.directions.T)


def svd_axes(model: Model, wanted: Sequence[int]) -> Axes:
    """The first two dimensions stand in for any that the model lacks. A model with only one lies on a line."""
    count = model.space.dimensions
    chosen = list(wanted) if len(wanted) == 2 and 0 <= min(wanted) <= max(wanted) < count else [0, 1]
    x, y = (tr("Dimension {n}", n=model.space.used.start + axis + 1) if axis < count else "" for axis in chosen)
    return Axes("svd", np.eye(count + 1, count, dtype=np.float32)[chosen], (x, y))


def own_axes(poles: Sequence[str], ends: Floats) -> Axes:
    """Cosines with the differences between opposite ends, as in SemAxis (An, Kwak and Ahn 2018)."""
    unit = unit_rows(ends)
    directions = unit[1::2] - unit[::2]
    if (np.linalg.norm(directions, axis=1) < 1e-5).any():
        raise UserError(tr("The two ends of an axis must be words that are used differently."))
    x, y = (f"{poles[at]}  ←→  {poles[at + 1]}" for at in (0, 2))
    return Axes("own", unit_rows(directions), (x, y))
