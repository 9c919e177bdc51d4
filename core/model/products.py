"""Multiplies a sparse matrix by dense ones, with SuiteSparse:GraphBLAS (Davis 2019).

The SVD spends most of its time here. GraphBLAS keeps a row's sums in vector registers, which makes it two to three
times as fast as SciPy. Its package is a thin binding of the C interface, whose user guide explains each call.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from suitesparse_graphblas import check_status, ffi, initialize, lib
from suitesparse_graphblas.exceptions import OutOfMemory

from core.arrays import Floats, Ints, Sparse
from core.model.row_blocks import even_rows, row_block, row_blocks
from core.parallel import run_all
from core.progress import Progress, silent, unseen

initialize(blocking=True, memory_manager="c")
# core.parallel spreads the work, and nothing may be compiled or stored on the user's computer.
lib.GrB_Global_set_INT32(lib.GrB_GLOBAL, 1, lib.GxB_NTHREADS)
lib.GrB_Global_set_INT32(lib.GrB_GLOBAL, lib.GxB_JIT_OFF, lib.GxB_JIT_C_CONTROL)

_TYPES = {"float32": "FP32", "float64": "FP64", "int32": "UINT32", "int64": "UINT64"}
_CACHE_LINE = 64
_PIECES = 8
_LONG_RUN = 4096
_LEAST_TILE_CELLS, _LEAST_BLOCK_CELLS = 1_000_000, 200_000
_MOST_CELLS = 16_000_000
"""A tile or a block with more would keep Cancel waiting."""


class Multiplier:
    """A sparse matrix of floats, given as tiles that stand side by side. Each core takes its own blocks of rows."""

    def __init__(self, tiles: Sequence[Sparse], progress: Progress = silent) -> None:
        tiles = [tile if tile.has_sorted_indices else tile.sorted_indices() for tile in tiles]
        self._height, self._dtype, self._progress = tiles[0].shape[0], tiles[0].dtype, unseen(progress)
        self._cuts = np.cumsum([tile.shape[1] for tile in tiles])[:-1]
        starts = np.stack([tile.indptr for tile in tiles]).sum(axis=0, dtype=np.int64)
        cells = int(np.clip(starts[-1] // _PIECES, _LEAST_BLOCK_CELLS, _MOST_CELLS))
        self._blocks = [
            (rows, [_View.of_sparse(row_block(tile, rows)) for tile in tiles]) for rows in _filled_rows(starts, cells)
        ]

    @classmethod
    def of_transpose(cls, matrix: Sparse, progress: Progress = silent) -> "Multiplier":
        """Transposes on all cores, a tile each. The dense rows that one tile needs also fit the processor's cache."""
        blocks = row_blocks(matrix, int(np.clip(matrix.nnz // _PIECES, _LEAST_TILE_CELLS, _MOST_CELLS)))
        return cls(run_all(lambda rows: row_block(matrix, rows).tocsc().T, blocks, unseen(progress)), progress)

    def matmul(self, dense: Floats) -> Floats:
        """`matrix @ dense`, in the matrix's precision."""
        if dense.dtype != self._dtype or not dense.flags.c_contiguous or dense.ctypes.data % _CACHE_LINE:
            given, dense = dense, _aligned(dense.shape, self._dtype)
            dense[:] = given
        rights = [_View(part.shape, lib.GxB_FULL, x=part) for part in np.split(dense, self._cuts)]
        product = _aligned((self._height, dense.shape[1]), self._dtype)
        try:
            run_all(lambda block: _multiply(block[1], rights, product[block[0]]), self._blocks, self._progress)
        except OutOfMemory as error:
            raise MemoryError from error
        return product


class _View:
    """A GraphBLAS matrix, stored row by row, that reads NumPy's arrays in place. They are named as its parts are."""

    def __init__(self, shape: tuple[int, ...], layout: int, **parts: NDArray[Any]) -> None:
        self._parts = {name: np.ascontiguousarray(array) for name, array in parts.items()}
        self.matrix = _new_matrix(parts["x"].dtype, shape)
        holder = ffi.gc(ffi.new("GxB_Container*"), lib.GxB_Container_free)
        check_status(self.matrix, lib.GxB_Container_new(holder))
        container = holder[0]
        container.nrows, container.ncols = shape
        container.format, container.orientation, container.nvals = layout, lib.GrB_ROWMAJOR, parts["x"].size
        for name, array in self._parts.items():
            memory, kind = ffi.new("void**", _address(array)), _named("GrB_", array.dtype)
            vector, sizes = getattr(container, name), (array.size, array.nbytes)
            check_status(self.matrix, lib.GxB_Vector_load(vector, memory, kind, *sizes, lib.GxB_IS_READONLY, ffi.NULL))
        check_status(self.matrix, lib.GxB_load_Matrix_from_Container(self.matrix[0], container, ffi.NULL))

    @classmethod
    def of_sparse(cls, matrix: Sparse) -> "_View":
        return cls(matrix.shape, lib.GxB_SPARSE, p=matrix.indptr, i=matrix.indices, x=matrix.data)


def _filled_rows(starts: Ints, cells: int) -> Iterator[slice]:
    """As `even_rows`, but without the long runs of empty rows that words which are no contexts leave."""
    filled = np.flatnonzero(np.diff(starts))
    for run in np.split(filled, np.flatnonzero(np.diff(filled) > _LONG_RUN) + 1) if len(filled) else ():
        for rows in even_rows(starts[run[0] : run[-1] + 2] - starts[run[0]], cells):
            yield slice(run[0] + rows.start, run[0] + rows.stop)


def _aligned(shape: tuple[int, ...], dtype: np.dtype[Any]) -> Floats:
    """An array of zeros that starts a cache line. Otherwise each row that is fetched would straddle two."""
    memory = np.zeros(math.prod(shape) * dtype.itemsize + _CACHE_LINE, np.uint8)
    return np.ndarray(shape, dtype, memory, -memory.ctypes.data % _CACHE_LINE)


def _multiply(lefts: Sequence[_View], rights: Sequence[_View], product: Floats) -> None:
    """Only a sum into a full matrix takes GraphBLAS's fast path, so this adds the tiles' products to zeros."""
    dtype, none, every = product.dtype, ffi.NULL, lib.GrB_ALL
    total = _new_matrix(dtype, product.shape)
    check_status(total, lib.GrB_Matrix_set_INT32(total[0], lib.GrB_ROWMAJOR, lib.GrB_STORAGE_ORIENTATION_HINT))
    check_status(total, _named("GrB_Matrix_assign_", dtype)(total[0], none, none, 0, every, 0, every, 0, none))
    plus, semiring = _named("GrB_PLUS_", dtype), _named("GrB_PLUS_TIMES_SEMIRING_", dtype)
    for left, right in zip(lefts, rights, strict=True):
        check_status(total, lib.GrB_mxm(total[0], none, plus, semiring, left.matrix[0], right.matrix[0], none))
    extract, room = _named("GrB_Matrix_extractTuples_", dtype), ffi.new("GrB_Index*", product.size)
    check_status(total, extract(none, none, _address(product), room, total[0]))


def _new_matrix(dtype: np.dtype[Any], shape: tuple[int, ...]) -> Any:
    matrix = ffi.gc(ffi.new("GrB_Matrix*"), lib.GrB_Matrix_free)
    check_status(matrix, lib.GrB_Matrix_new(matrix, _named("GrB_", dtype), *shape))
    return matrix


@cache
def _named(prefix: str, dtype: np.dtype[Any]) -> Any:
    """GraphBLAS has a function or an operator for each type of number."""
    return getattr(lib, prefix + _TYPES[dtype.name])


def _address(array: NDArray[Any]) -> Any:
    return ffi.cast("void*", ffi.from_buffer(array))
