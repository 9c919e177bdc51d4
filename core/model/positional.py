"""Positional weights: a word's contexts in three blocks of columns, by where the other word stands.

The words next to a word say what can replace it, and a wide window says what it is about (Schütze 1993, Levy and
Goldberg 2014). docs/methods.md gives the formulas.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import scipy

from core.arrays import Floats, Ints, Sparse
from core.language import tr
from core.model.automatic import by_size
from core.model.counting import count_following, count_pairs_once
from core.model.row_blocks import row_block, row_blocks, squared_norm, stacked
from core.model.weighting import COMMON_SHARE, RowCounts, Weights, as_row, damping, inverse, matvec, scaled
from core.parallel import in_background, run_all
from core.progress import Progress, as_share, silent, unseen
from core.text.stream import Stream


class Place(IntEnum):
    """Where the context stands, seen from the row's word. The blocks of columns come in this order."""

    NEAR = 0
    BEFORE = 1
    AFTER = 2


@dataclass(frozen=True)
class Strengths:
    """All that differs between the choices of the setting "Alike in"."""

    adjacent: float
    """How much the two adjacent blocks count against the window."""
    context_damping: float
    """The power of the damping that their columns get. Above 0, frequent contexts such as "la" and "in" say less."""
    common_share: float
    """A word is damped once it makes up more than this share of the text."""
    window_in_clusters: float
    """How much of what the map clusters comes from the window's block alone. The rest is the words' vectors."""

    def adjacent_norm(self, words: int) -> float:
        """The adjacent blocks' norm against the window's. A small text has little else that repeats."""
        return self.adjacent * by_size(words, 1.2, 0.7)


STRENGTHS = {
    "subject": Strengths(adjacent=0.35, context_damping=0.3, common_share=5e-4, window_in_clusters=0.3),
    "both": Strengths(adjacent=0.9, context_damping=0.2, common_share=1.5e-4, window_in_clusters=0.45),
    "role": Strengths(adjacent=1, context_damping=0, common_share=COMMON_SHARE, window_in_clusters=0),
}
MOST_CONTEXTS = 20_000
"""Only so many of the most used words are contexts. Rarer ones cost time, and make the vectors no better."""


def least_lift(words: int) -> float:
    """How many times as often as chance a pair in the window must meet. A few sentences can spare no pair."""
    return min(2, words / 10_000)


def positional_weights(stream: Stream, window: int, uses: Ints, strengths: Strengths, progress: Progress) -> Weights:
    """A row for each word, and a column for each word in each `Place`."""
    total, step = len(stream.ids), tr("Counting")
    damped = damping(uses, total, strengths.common_share)
    upper = count_pairs_once(stream, window, True, as_share(progress, step, 0, 0.8))
    half, near_row = _near(upper, damped, least_lift(total), progress)
    del upper
    following = count_following(stream, as_share(progress, step, 0.8, 1))
    sides, context_factors = (following.T.tocsr(), following), damped**strengths.context_damping
    columns = [(context_factors * inverse(counts.T @ damped) ** 0.25).astype(np.float32) for counts in sides]
    before, after = (_adjacent(counts, damped, own, progress) for counts, own in zip(sides, columns, strict=True))
    del sides
    scale = 1.0
    if half.nnz:
        near_norm = 2 * squared_norm(half) - np.square(half.diagonal(), dtype=np.float64).sum()
        scale = strengths.adjacent_norm(total) * (near_norm / (squared_norm(before) + squared_norm(after))) ** 0.5
        before.data *= scale
        after.data *= scale
    progress(tr("Weighting"), 1)
    limit = min(stream.size, MOST_CONTEXTS)
    below = in_background(row_block(half, slice(0, limit)).T.tocsr, progress)
    if limit < stream.size:
        half = half[:, :limit]
        before, after = before[:, :limit], after[:, :limit]
    parts = below, half, before, after

    def side_by_side(rows: slice) -> Sparse:
        below, above, *adjacent = (row_block(part, rows) for part in parts)
        return _blocks([below.maximum(above), *adjacent], stream.size)

    lengths = np.sum([np.diff(part.indptr) for part in parts], axis=0)
    lengths[:limit] -= below.diagonal() > 0
    matrix = stacked(side_by_side, lengths, len(Place) * stream.size, progress)

    def weigh_row(row: RowCounts) -> Sparse:
        own = damping(np.array([row.uses]), total, strengths.common_share)
        beside = zip((row.before, row.after), columns, strict=True)
        adjacent = [scale * _adjacent(as_row(counts), own, factors, silent) for counts, factors in beside]
        return _blocks([block[:, :limit] for block in (near_row(row, own), *adjacent)], stream.size)

    return Weights(matrix, "positional", damped, weigh_row, following)


def _blocks(blocks: list[Sparse], width: int) -> Sparse:
    """The blocks side by side, each widened with empty columns."""
    for block in blocks:
        block.resize(block.shape[0], width)
    return scipy.sparse.hstack(blocks, format="csr")


def _near(
    upper: Sparse, damped: Floats, lift: float, progress: Progress
) -> tuple[Sparse, Callable[[RowCounts, Floats], Sparse]]:
    """The upper triangle of the block, and how a further row with a given damping is weighted."""
    progress("", 0)
    context_sums = matvec(upper, damped, progress) + upper.T @ damped
    totals = damped * context_sums
    chance_scale = np.sqrt(lift * inverse(totals.sum(keepdims=True)))
    chance = (context_sums * chance_scale).astype(np.float32)
    factors = (damped * inverse(totals) ** 0.5).astype(np.float32)

    def weigh(rows: slice) -> Sparse:
        block = row_block(upper, rows)
        own = np.repeat(np.arange(rows.start, rows.stop), np.diff(block.indptr))
        counts = block.data.astype(np.float32)
        counts[own == block.indices] *= 2  # A word that meets itself does so from both sides.
        kept = np.flatnonzero(counts > chance.take(own) * chance.take(block.indices))
        columns = block.indices.take(kept)
        cells = np.sqrt(counts.take(kept) * factors.take(own.take(kept)) * factors.take(columns))
        return scipy.sparse.csr_array(
            (cells, columns, kept.searchsorted(block.indptr).astype(columns.dtype)), block.shape
        )

    def weigh_row(row: RowCounts, own: Floats) -> Sparse:
        counts = row.tapered.copy()
        own_sum = np.atleast_1d(counts @ damped)
        counts[counts <= own_sum * chance_scale * chance] = 0
        return scaled(as_row(counts), np.sqrt, (own * inverse(own * own_sum) ** 0.5) ** 0.5, factors**0.5, silent)

    half = scipy.sparse.vstack(run_all(weigh, row_blocks(upper), unseen(progress)), format="csr")
    return half, weigh_row


def _adjacent(counts: Sparse, damped: Floats, column_factors: Floats, progress: Progress) -> Sparse:
    """Weighs one adjacent block. Contexts such as "her" and "the" say most here, so only rows are fully damped."""
    rows = damped * matvec(counts, np.ones(counts.shape[1]), progress)
    row_factors = (damped**0.5 * inverse(rows) ** 0.25).astype(np.float32)
    return scaled(counts, np.sqrt, row_factors, column_factors, progress)
