"""A sparse matrix cut into bands of rows, so that each core can work on its own."""

from collections.abc import Callable
from functools import reduce
from itertools import pairwise
from operator import iadd

import numpy as np
from scipy import sparse

from core.arrays import Flags, Floats, Ints, Sparse
from core.parallel import results, run_all, slices
from core.progress import Progress, silent, unseen

BLOCK_CELLS = 1 << 18


def row_blocks(matrix: Sparse, cells: int | None = None) -> list[slice]:
    """Consecutive rows that hold about this many non-zero cells each."""
    count = max(1, round(matrix.nnz / (cells or BLOCK_CELLS)))
    inner = np.searchsorted(matrix.indptr, np.arange(1, count) * (matrix.nnz // count))
    return [slice(a, b) for a, b in pairwise(sorted({0, *inner.tolist(), matrix.shape[0]}))]


def row_block(matrix: Sparse, rows: slice) -> Sparse:
    """These rows, sharing the matrix's memory."""
    cells = slice(matrix.indptr[rows.start], matrix.indptr[rows.stop])
    block = sparse.csr_array((rows.stop - rows.start, matrix.shape[1]), dtype=matrix.dtype)
    # The constructor would copy a small view of a large array.
    block.data, block.indices = matrix.data[cells], matrix.indices[cells]
    block.indptr = matrix.indptr[rows.start : rows.stop + 1] - cells.start
    return block


def with_values(matrix: Sparse, values: Floats | Flags) -> Sparse:
    """The same cells, holding other values."""
    return sparse.csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def squared_norm(matrix: Sparse) -> float:
    """The square of the Frobenius norm."""
    return sum(
        float(np.square(matrix.data[cells], dtype=np.float64).sum()) for cells in slices(matrix.nnz, BLOCK_CELLS)
    )


def stacked(make: Callable[[slice], Sparse], lengths: Ints, width: int, progress: Progress) -> Sparse:
    """A float matrix whose rows have these numbers of cells, made block by block so that no second copy is held."""
    starts = np.append(0, np.cumsum(lengths))
    starts = starts.astype(np.int32 if starts[-1] < 2**31 else np.int64)
    matrix = sparse.csr_array((len(lengths), width), dtype=np.float32)
    matrix.data, matrix.indices = np.empty(starts[-1], np.float32), np.empty(starts[-1], starts.dtype)
    matrix.indptr = starts

    def fill(rows: slice) -> None:
        made, room = make(rows), row_block(matrix, rows)
        room.data[:], room.indices[:] = made.data, made.indices

    run_all(fill, row_blocks(matrix), unseen(progress))
    return matrix


class Products:
    """Multiplies one sparse matrix by dense ones, on all cores.

    It is fastest for a tall matrix, because the rows of the dense one then stay in the processor's cache.
    """

    def __init__(self, matrix: Sparse, progress: Progress = silent) -> None:
        self._progress = unseen(progress)
        self._blocks = [row_block(matrix, rows) for rows in row_blocks(matrix, max(matrix.nnz // 8, 100_000))]
        self._with_transposes = [(block, _transposed(block)) for block in self._blocks]

    def times(self, dense: Floats) -> Floats:
        """`matrix @ dense`."""
        return np.vstack(run_all(lambda block: block @ dense, self._blocks, self._progress))

    def gram_times(self, dense: Floats) -> Floats:
        """`matrix.T @ matrix @ dense`."""
        parts = results(lambda pair: pair[1] @ (pair[0] @ dense), self._with_transposes, self._progress)
        return np.asarray(reduce(iadd, parts))


def _transposed(block: Sparse) -> Sparse:
    """As `block.T`, which would copy a small view of a large array."""
    turned = sparse.csc_array(block.shape[::-1], dtype=block.dtype)
    turned.data, turned.indices, turned.indptr = block.data, block.indices, block.indptr
    return turned
