"""Word and document vectors: a slice of the SVD's dimensions, scaled."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Flags, Floats, Ints, Sparse
from core.model.svd import Factors
from core.parallel import run_all, slices

_ZERO = 1e-8
"""A shorter row of U or V is rounding, which would look like a confident direction once normalised."""


@dataclass(frozen=True, eq=False)
class Vectors:
    values: Floats
    lengths: Floats
    """0 for a row that has no vector."""

    def __len__(self) -> int:
        return len(self.values)

    @property
    def present(self) -> Flags:
        return self.lengths > 0

    def unit(self, rows: Ints | slice | list[int]) -> Floats:
        lengths = self.lengths[rows]
        unit: Floats = self.values[rows] / np.where(lengths > 0, lengths, 1)[:, None]
        return unit

    def at_unit_length(self) -> "Vectors":
        return Vectors(self.unit(slice(None)), self.present.astype(np.float32))

    def cosines(self, direction: Floats) -> Floats:
        """Every row's cosine with `direction`; minus infinity where either has no vector."""
        length = float(np.linalg.norm(direction))
        found = np.full(len(self), -np.inf, np.float32)
        if length:
            dots = self.values @ (direction / length).astype(np.float32)
            np.divide(np.clip(dots, -self.lengths, self.lengths), self.lengths, out=found, where=self.present)
        return found


@dataclass(frozen=True, eq=False)
class Space:
    words: Vectors
    documents: Vectors | None
    used: slice
    """Which of the SVD's dimensions these are."""
    power: float
    loans: Sparse | None = None
    """How much of each relative's unit vector a word added to its own. None if words do not borrow."""
    relatives: Sparse | None = None
    """How many roots each word shares with those that may lend to it. It is saved, as lists and stemmers change."""

    def at_unit_length(self) -> "Space":
        return replace(
            self, words=self.words.at_unit_length(), documents=self.documents and self.documents.at_unit_length()
        )

    @property
    def dimensions(self) -> int:
        return int(self.used.stop - self.used.start)


def make_space(factors: Factors, skip: int, dimensions: int, power: float) -> Space:
    used = slice(skip, min(skip + dimensions, len(factors.s)))
    scale = (factors.s[used] ** power).astype(np.float32)
    documents = None if factors.v is None else _vectors(factors.v[:, used], scale)
    return Space(_vectors(factors.u[:, used], scale), documents, used, power)


def _vectors(rows: Floats, scale: Floats) -> Vectors:
    values, lengths = np.empty(rows.shape, np.float32), np.empty(len(rows), np.float32)

    def fill(span: slice) -> None:
        scaled = np.multiply(rows[span], scale, out=values[span])
        scaled[np.einsum("ij,ij->i", rows[span], rows[span]) < _ZERO**2] = 0
        lengths[span] = np.sqrt(np.einsum("ij,ij->i", scaled, scaled))

    run_all(fill, slices(len(rows), 4096))
    return Vectors(values, lengths)
