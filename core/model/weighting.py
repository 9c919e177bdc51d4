"""Turns counts into weights. docs/methods.md gives the formulas."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import scipy

from core.arrays import Floats, Ints, Sparse
from core.caching import cached
from core.language import tr
from core.model.row_blocks import BLOCK_CELLS, row_block, row_blocks, with_values
from core.parallel import results, run_all
from core.progress import Progress, silent

COMMON_SHARE = 5e-5
"""Balanced weights count a word less once it makes up more than this share of the text."""
_BALANCED_POWER = 0.4
"""A square root scores as well, but offers rarer neighbours, which readers find harder to place."""


@dataclass(frozen=True, eq=False)
class RowCounts:
    """The contexts of something that has no row in the matrix, such as a phrase. Each array has a value a column."""

    uses: int
    plain: Ints
    tapered: Ints
    before: Ints
    after: Ints


@dataclass(frozen=True, eq=False)
class Weights:
    matrix: Sparse
    name: str
    row_factors: Floats
    """What the corpus says about each word, so that a query can be weighted as a document is."""
    weigh_row: Callable[[RowCounts], Sparse]
    """Weighs one further row, and leaves the columns' factors as they are."""
    following: Sparse | None = None
    """For positional weights, how often the column's word stands just after the row's."""

    @cached
    def column_lengths(self) -> Floats:
        return _column_lengths(self.matrix)

    def of_documents(self, counts: Sparse) -> Sparse:
        """Weighs further columns of a word-by-document matrix."""
        column_factors = _column_factors(counts, self.name, self.row_factors, silent)
        return _weigh_cells(counts, self.name, self.row_factors, column_factors, silent)


def weigh(counts: Sparse, name: str, uses: Ints, progress: Progress = silent) -> Weights:
    """Applies the named weighting to counts. `uses` is how often each row's word occurs in the text."""
    if name == "balanced":
        return _balanced(counts, uses, progress)
    total = float(counts.data.sum(dtype=np.float64))
    rows = _row_factors(counts, name, total, progress)
    columns = _column_factors(counts, name, rows, progress)

    def weigh_row(row: RowCounts) -> Sparse:
        own = as_row(row.plain)
        return _weigh_cells(own, name, _row_factors(own, name, total, silent), columns, silent)

    return Weights(_weigh_cells(counts, name, rows, columns, progress), name, rows, weigh_row)


def as_row(counts: Ints) -> Sparse:
    return scipy.sparse.csr_array(counts[None, :])


def damping(uses: Ints, total: int | None = None, common_share: float = COMMON_SHARE) -> Floats:
    """word2vec's subsampling of frequent words, without the randomness. `total` is the text's length in words."""
    factors: Floats = np.minimum(1, np.sqrt(common_share * (total or uses.sum()) * inverse(uses)))
    return factors


def _balanced(counts: Sparse, uses: Ints, progress: Progress) -> Weights:
    damped, total = damping(uses), int(uses.sum())

    def factors_of(rows: Sparse, own: Floats, progress: Progress) -> Floats:
        totals = own * matvec(rows, damped, progress)
        return np.asarray(own**_BALANCED_POWER * inverse(totals) ** 0.25, np.float32)

    def weigh_row(row: RowCounts) -> Sparse:
        own = as_row(row.tapered)
        return scaled(own, _flatten, factors_of(own, damping(np.array([row.uses]), total), silent), factors, silent)

    factors = factors_of(counts, damped, progress)
    return Weights(scaled(counts, _flatten, factors, factors, progress), "balanced", factors, weigh_row)


def _flatten(cells: Floats) -> Floats:
    return np.power(cells, np.float32(_BALANCED_POWER))


def _row_factors(counts: Sparse, name: str, total: float, progress: Progress) -> Floats:
    """`total` is the sum of the whole matrix."""
    totals = matvec(counts, np.ones(counts.shape[1]), progress)
    if name == "sqrt":
        return inverse(totals) ** 0.25
    if name == "ppmi":
        return inverse(totals) * total
    if name == "tf-idf":
        return np.asarray(1 + np.log((1 + counts.shape[1]) / (1 + np.diff(counts.indptr))))
    if name == "log-entropy":
        spread = matvec(with_values(counts, counts.data * np.log(counts.data)), np.ones(counts.shape[1]), progress)
        entropy = np.log(np.maximum(totals, 1)) - spread * inverse(totals)
        # Rounded, so that the order in which documents were added up leaves no trace.
        return np.asarray(1 - entropy / np.log(counts.shape[1] + 1), np.float32).astype(np.float64)
    return np.ones(counts.shape[0])


def _column_factors(counts: Sparse, name: str, row_factors: Floats, progress: Progress) -> Floats:
    ones = np.ones(counts.shape[1])
    if name in ("tf-idf", "log-entropy"):
        return inverse(_column_lengths(_weigh_cells(counts, name, row_factors, ones, progress)))
    return ones if name == "counts" else inverse(_column_sums(counts)) ** (0.25 if name == "sqrt" else 1)


def _weigh_cells(counts: Sparse, name: str, row_factors: Floats, column_factors: Floats, progress: Progress) -> Sparse:
    if name == "counts":
        return with_values(counts, counts.data.astype(np.float32))
    if name != "ppmi":
        local = np.log1p if name == "log-entropy" else np.sqrt if name == "sqrt" else np.positive
        return scaled(counts, local, row_factors, column_factors, progress)
    weights = scaled(counts, np.positive, row_factors, column_factors, progress, _positive_log).copy()
    weights.eliminate_zeros()
    return weights


def _positive_log(ratios: Floats) -> Floats:
    return np.log(np.where(ratios > 1 + 1e-12, ratios, 1))


def scaled(
    counts: Sparse,
    before: Callable[[Floats], Floats],
    row_factors: Floats,
    column_factors: Floats,
    progress: Progress,
    after: Callable[[Floats], Floats] = np.asarray,
) -> Sparse:
    """Each cell becomes `after(before(cell) * row factor * column factor)`."""
    values = np.empty(counts.nnz, np.float32)

    def scale(rows: slice) -> None:
        block = row_block(counts, rows)
        factors = np.repeat(row_factors[rows], np.diff(block.indptr)) * column_factors.take(block.indices)
        cells = slice(counts.indptr[rows.start], counts.indptr[rows.stop])
        values[cells] = after(before(block.data.astype(factors.dtype)) * factors)

    run_all(scale, row_blocks(counts), progress, tr("Weighting"))
    return with_values(counts, values)


def matvec(counts: Sparse, vector: Floats, progress: Progress) -> Floats:
    """`counts @ vector`, on all cores."""
    blocks = row_blocks(counts)
    return np.concatenate(run_all(lambda rows: row_block(counts, rows) @ vector, blocks, progress, tr("Weighting")))


def _column_sums(matrix: Sparse, power: int = 1) -> Floats:
    def add_up(rows: slice) -> Floats:
        block = row_block(matrix, rows)
        return np.asarray(np.ones(block.shape[0]) @ with_values(block, block.data.astype(np.float64) ** power))

    return sum(results(add_up, row_blocks(matrix, max(BLOCK_CELLS, matrix.shape[1]))), np.zeros(matrix.shape[1]))


def _column_lengths(matrix: Sparse) -> Floats:
    return np.sqrt(_column_sums(matrix, 2))


def inverse(values: Floats | Ints) -> Floats:
    inverse: Floats = np.divide(1, values, out=np.zeros(len(values)), where=values > 0)
    return inverse
