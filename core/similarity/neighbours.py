"""Nearest words, by cosine over the vectors."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, best_first
from core.model.model import Model
from core.model.space import Vectors

_UNRELATED = 0.005
"""A smaller cosine is shown as 0.00."""


@dataclass(frozen=True, eq=False)
class Ranking:
    """Rows of some matrix with their scores, best first."""

    rows: Ints
    scores: Floats

    @staticmethod
    def of(scores: Floats, count: int) -> "Ranking":
        rows = best_first(scores, count)
        return Ranking(rows, scores[rows])

    @property
    def alike(self) -> Ints:
        """The rows whose cosine is positive. In a tiny text even the nearest words can be opposites."""
        return self.rows[self.scores > _UNRELATED]


def nearest(vectors: Vectors, direction: Floats, count: int, exclude: list[int], among: int | None = None) -> Ranking:
    """`among` limits the search to the first rows, which are the most frequent words."""
    cosines = vectors.cosines(direction)
    cosines[exclude] = -np.inf
    # Rounded, so that words with the same vector always come in the same order.
    rows = best_first(np.round(cosines[:among], 6), count)
    return Ranking(rows, cosines[rows])


def neighbours(model: Model, row: int, count: int = 10, least_uses: int = 1) -> Ranking:
    return nearest(model.space.words, model.space.words.values[row], count, [row], model.words_used(least_uses))
