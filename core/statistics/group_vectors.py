"""One group's words, placed on the whole corpus's dimensions."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, unit_rows
from core.explore.evidence import surprise
from core.explore.neighbours import Ranking, nearest
from core.model.model import Model
from core.model.row_blocks import row_block, row_blocks
from core.model.space import Vectors
from core.model.svd import other_side
from core.parallel import run_all
from core.progress import Progress, as_share
from core.statistics.context_windows import context_windows
from core.statistics.subset_weights import weights_of
from core.text.stream import Stream

_MOST_PAIRS = 1_000_000


@dataclass(frozen=True, eq=False)
class WordInGroup:
    uses: int
    neighbours: Ranking
    contexts: Ranking
    """Word rows, with either matrix: those that stand near the word most clearly beyond chance."""
    vector: Floats | None
    """Comparable with `build.space.words.values`, and as long as the word's own. None if the group gives it none."""


@dataclass(frozen=True, eq=False)
class GroupVectors:
    model: Model
    stream: Stream
    uses: Ints
    vectors: Vectors
    """Without the words that fall below the minimum count in this group."""

    def word(self, row: int, count: int) -> WordInGroup:
        vector = self.vectors.values[row]
        neighbours = nearest(self.vectors, vector, count, [row])
        return WordInGroup(
            int(self.uses[row]), neighbours, self._contexts(row, count), vector if vector.any() else None
        )

    def _contexts(self, row: int, count: int) -> Ranking:
        window = self.model.resolved.window or 1
        places = np.flatnonzero(self.stream.ids == row)
        ids, counted, _ = context_windows(self.stream, places[:: 1 + 2 * window * len(places) // _MOST_PAIRS], window)
        seen = np.bincount(ids[counted], minlength=self.stream.size)
        return Ranking.of(surprise(seen, self.uses / len(self.stream.ids)), count)


def context_axes(model: Model, progress: Progress) -> Floats:
    """What turns a row of weights into a vector: V, scaled."""
    factors, used = model.factors, model.space.used
    if factors.v is None:
        v = other_side(model.weights.matrix, factors.u[:, used], factors.s[used], progress)
    else:
        v = factors.v[:, used]
    return np.asarray(v * (factors.s[used] ** (model.space.power - 1)).astype(np.float32))


def group_vectors(
    model: Model, stream: Stream, uses: Ints, documents: Flags, axes: Floats, progress: Progress
) -> GroupVectors:
    """`stream` has the group's `documents` alone."""
    if model.factors.v is None:
        weights = weights_of(model, stream, uses, as_share(progress, "", 0, 0.6))
    else:
        weights, axes = model.weights.matrix, axes * documents[:, None]
    values = np.empty(model.space.words.values.shape, np.float32)

    def project(rows: slice) -> None:
        values[rows] = unit_rows(row_block(weights, rows) @ axes) * model.space.words.lengths[rows, None]

    run_all(project, row_blocks(weights, 200_000), as_share(progress, "", 0.6, 1))
    offered = values.any(axis=1) & (uses >= (model.resolved.min_count or 1))
    return GroupVectors(model, stream, uses, Vectors(values, model.space.words.lengths * offered))
