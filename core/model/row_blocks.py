"""A sparse matrix cut into bands of rows, so that each core can work on its own."""

from itertools import pairwise

import numpy as np
from scipy import sparse

from core.arrays import Flags, Floats, Sparse
from core.parallel import run_all, slices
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


class Product:
    """Multiplies one sparse matrix by dense ones, on all cores."""

    def __init__(self, matrix: Sparse, progress: Progress = silent) -> None:
        self._progress = unseen(progress)
        cells = max(matrix.nnz // 8, 100_000)
        self._height = matrix.shape[0]
        self._blocks = [(rows, row_block(matrix, rows)) for rows in row_blocks(matrix, cells)]

    def __call__(self, dense: Floats) -> Floats:
        result = np.empty((self._height, dense.shape[1]), dense.dtype)

        def multiply(item: tuple[slice, Sparse]) -> None:
            result[item[0]] = item[1] @ dense

        run_all(multiply, self._blocks, self._progress)
        return result
