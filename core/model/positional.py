"""Positional weights: a word's contexts in three blocks of columns, by where the other word stands.

The words next to a word say what can replace it, and a wide window says what it is about (Schütze 1993, Levy and
Goldberg 2014). docs/methods.md gives the formulas.
"""

from collections.abc import Callable
from enum import IntEnum

import numpy as np
import scipy

from core.arrays import Floats, Ints, Sparse
from core.language import tr
from core.model.automatic import by_size
from core.model.counting import count_following, count_pairs_once
from core.model.row_blocks import row_block, row_blocks, squared_norm, stacked
from core.model.weighting import RowCounts, Weights, as_row, damping, inverse, scaled, times
from core.parallel import in_background, run_all
from core.progress import Progress, as_share, silent, unseen
from core.text.stream import Stream


class Place(IntEnum):
    """Where the context stands, seen from the row's word. The blocks of columns come in this order."""

    NEAR = 0
    BEFORE = 1
    AFTER = 2


def adjacent_strength(words: int) -> float:
    """The norm of the two adjacent blocks against the window's. A small text has little else that repeats."""
    return by_size(words, 1.2, 0.7)


def least_lift(words: int) -> float:
    """How many times as often as chance a pair in the window must meet. A few sentences can spare no pair."""
    return min(2, words / 10_000)


def positional_weights(stream: Stream, window: int, uses: Ints, progress: Progress) -> Weights:
    """A row for each word, and a column for each word in each `Place`."""
    damped, step = damping(uses), tr("Counting")
    upper = count_pairs_once(stream, window, True, as_share(progress, step, 0, 0.8))
    half, near_row = _near(upper, damped, least_lift(len(stream.ids)), progress)
    del upper
    following = count_following(stream, as_share(progress, step, 0.8, 1))
    sides = following.T.tocsr(), following
    columns = [(inverse(counts.T @ damped) ** 0.25).astype(np.float32) for counts in sides]
    before, after = (_adjacent(counts, damped, own, progress) for counts, own in zip(sides, columns, strict=True))
    del sides
    scale, total, diagonal = 1.0, len(stream.ids), half.diagonal()
    if half.nnz:
        ratio = (2 * squared_norm(half) - np.square(diagonal, dtype=np.float64).sum()) / (
            squared_norm(before) + squared_norm(after)
        )
        scale = adjacent_strength(total) * ratio**0.5
        before.data *= scale
        after.data *= scale
    progress(tr("Weighting"), 1)
    parts = in_background(half.T.tocsr, progress), half, before, after

    def side_by_side(rows: slice) -> Sparse:
        below, above, *adjacent = (row_block(part, rows) for part in parts)
        return scipy.sparse.hstack([below.maximum(above), *adjacent], format="csr")

    lengths = np.sum([np.diff(part.indptr) for part in parts], axis=0) - (diagonal > 0)
    matrix = stacked(side_by_side, lengths, len(Place) * stream.size, progress)

    def weigh_row(row: RowCounts) -> Sparse:
        own = damping(np.array([row.uses]), total)
        beside = zip((row.before, row.after), columns, strict=True)
        adjacent = [scale * _adjacent(as_row(counts), own, factors, silent) for counts, factors in beside]
        return scipy.sparse.hstack([near_row(row, own), *adjacent], format="csr")

    return Weights(matrix, "positional", damped, weigh_row, following)


def _near(
    upper: Sparse, damped: Floats, lift: float, progress: Progress
) -> tuple[Sparse, Callable[[RowCounts, Floats], Sparse]]:
    """The upper triangle of the block, and how a further row with a given damping is weighted."""
    progress("", 0)
    context_sums = times(upper, damped, progress) + upper.T @ damped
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
    """Weighs one adjacent block. Only its rows are damped, since contexts such as "her" and "the" say most here."""
    rows = damped * times(counts, np.ones(counts.shape[1]), progress)
    row_factors = (damped**0.5 * inverse(rows) ** 0.25).astype(np.float32)
    return scaled(counts, np.sqrt, row_factors, column_factors, progress)
