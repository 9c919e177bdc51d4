"""One group's words, placed on the whole corpus's dimensions."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, unit_rows
from core.explore.evidence import surprise
from core.explore.neighbours import Ranking, nearest
from core.model.bands import band, row_bands
from core.model.build import Build
from core.model.space import Vectors
from core.model.svd import other_side
from core.parallel import run_all
from core.progress import Progress, as_share
from core.studies.company import company
from core.studies.parts import weights_of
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
class Side:
    build: Build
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
        window = self.build.resolved.window or 1
        places = np.flatnonzero(self.stream.ids == row)
        ids, counted, _ = company(self.stream, places[:: 1 + 2 * window * len(places) // _MOST_PAIRS], window)
        seen = np.bincount(ids[counted], minlength=self.stream.size)
        return Ranking.of(surprise(seen, self.uses / len(self.stream.ids)), count)


def context_axes(build: Build, progress: Progress) -> Floats:
    """What turns a row of weights into a vector: V, scaled."""
    factors, used = build.factors, build.space.used
    if factors.v is None:
        v = other_side(build.details.weights.matrix, factors.u[:, used], factors.s[used], progress)
    else:
        v = factors.v[:, used]
    return np.asarray(v * (factors.s[used] ** (build.space.power - 1)).astype(np.float32))


def make_side(build: Build, stream: Stream, uses: Ints, documents: Flags, axes: Floats, progress: Progress) -> Side:
    """`stream` has the group's `documents` alone."""
    if build.factors.v is None:
        weights = weights_of(build, stream, uses, as_share(progress, "", 0, 0.6))
    else:
        weights, axes = build.details.weights.matrix, axes * documents[:, None]
    values = np.empty(build.space.words.values.shape, np.float32)

    def project(rows: slice) -> None:
        values[rows] = unit_rows(band(weights, rows) @ axes) * build.space.words.lengths[rows, None]

    run_all(project, row_bands(weights, 200_000), as_share(progress, "", 0.6, 1))
    offered = values.any(axis=1) & (uses >= (build.resolved.min_count or 1))
    return Side(build, stream, uses, Vectors(values, build.space.words.lengths * offered))
