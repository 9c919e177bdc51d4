"""A sparse matrix cut into bands of rows, so that each core can work on its own."""

from collections.abc import Callable
from itertools import pairwise

import numpy as np
import scipy

from core.arrays import Flags, Floats, Ints, Sparse
from core.parallel import run_all, slices
from core.progress import Progress, unseen

BLOCK_CELLS = 1 << 18


def row_blocks(matrix: Sparse, cells: int | None = None) -> list[slice]:
    """Consecutive rows that hold about this many non-zero cells each."""
    return even_rows(matrix.indptr, cells or BLOCK_CELLS)


def even_rows(starts: Ints, cells: int) -> list[slice]:
    """As `row_blocks`, given where each row's cells start, and then their end."""
    count = max(1, round(starts[-1] / cells))
    inner = np.searchsorted(starts, np.arange(1, count) * (starts[-1] // count))
    return [slice(a, b) for a, b in pairwise(sorted({0, *inner.tolist(), len(starts) - 1}))]


def row_block(matrix: Sparse, rows: slice) -> Sparse:
    """These rows, sharing the matrix's memory."""
    cells = slice(matrix.indptr[rows.start], matrix.indptr[rows.stop])
    block = scipy.sparse.csr_array((rows.stop - rows.start, matrix.shape[1]), dtype=matrix.dtype)
    # The constructor would copy a small view of a large array.
    block.data, block.indices = matrix.data[cells], matrix.indices[cells]
    block.indptr = matrix.indptr[rows.start : rows.stop + 1] - cells.start
    return block


def with_values(matrix: Sparse, values: Floats | Ints | Flags) -> Sparse:
    """The same cells, holding other values."""
    return scipy.sparse.csr_array((values, matrix.indices, matrix.indptr), matrix.shape)


def squared_norm(matrix: Sparse) -> float:
    """The square of the Frobenius norm."""
    return sum(
        float(np.square(matrix.data[cells], dtype=np.float64).sum()) for cells in slices(matrix.nnz, BLOCK_CELLS)
    )


def stacked(make: Callable[[slice], Sparse], lengths: Ints, width: int, progress: Progress) -> Sparse:
    """A float matrix whose rows have these numbers of cells, made block by block so that no second copy is held."""
    starts = np.append(0, np.cumsum(lengths))
    starts = starts.astype(np.int32 if starts[-1] < 2**31 else np.int64)
    matrix = scipy.sparse.csr_array((len(lengths), width), dtype=np.float32)
    matrix.data, matrix.indices = np.empty(starts[-1], np.float32), np.empty(starts[-1], starts.dtype)
    matrix.indptr = starts

    def fill(rows: slice) -> None:
        made, room = make(rows), row_block(matrix, rows)
        room.data[:], room.indices[:] = made.data, made.indices

    run_all(fill, row_blocks(matrix), unseen(progress))
    return matrix
