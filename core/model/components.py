"""Finds the connected components of a matrix: the groups of rows and columns that share no cell with the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
import scipy

from core.arrays import Ints, Sparse
from core.parallel import slices


@dataclass(frozen=True, eq=False)
class Component:
    rows: Ints
    columns: Ints | None
    """None if `cells` has all the matrix's columns."""
    cells: Sparse


def components(matrix: Sparse, is_symmetric: bool, with_columns: bool) -> Iterator[Component]:
    """The matrix's connected components, with the one that has most rows first. No cell may be negative."""
    row_labels, column_labels = _labels(matrix, is_symmetric)
    column_order = np.argsort(column_labels, kind="stable")
    column_labels = column_labels[column_order]
    filled = np.flatnonzero(np.diff(matrix.indptr))
    filled = filled[np.argsort(row_labels[filled], kind="stable")]
    groups = np.split(filled, np.flatnonzero(np.diff(row_labels[filled])) + 1) if len(filled) else []
    for rows in sorted(groups, key=len, reverse=True):
        label = row_labels[rows[0]]
        columns = column_order[slice(*column_labels.searchsorted([label, label + 1]))]
        if with_columns:
            yield Component(rows, columns, _in_columns(_in_rows(matrix, rows), columns))
        else:
            yield Component(rows, None, _in_rows(matrix, rows))


def _in_rows(matrix: Sparse, rows: Ints) -> Sparse:
    """These rows. If only empty ones are left out, the cells need no copy."""
    if np.diff(matrix.indptr)[rows].sum() < matrix.nnz:
        return matrix[rows]
    starts = matrix.indptr[np.append(rows, matrix.shape[0])]
    return scipy.sparse.csr_array((matrix.data, matrix.indices, starts), (len(rows), matrix.shape[1]))


def _in_columns(matrix: Sparse, columns: Ints) -> Sparse:
    """These columns, outside which the matrix has no cells."""
    if len(columns) == matrix.shape[1]:
        return matrix
    local, indices = np.empty(matrix.shape[1], matrix.indices.dtype), np.empty_like(matrix.indices)
    local[columns] = np.arange(len(columns))
    for cells in slices(matrix.nnz, 1 << 18):
        indices[cells] = local.take(matrix.indices[cells])
    return scipy.sparse.csr_array((matrix.data, indices, matrix.indptr), (matrix.shape[0], len(columns)))


def _labels(matrix: Sparse, is_symmetric: bool) -> tuple[Ints, Ints]:
    """A label for each row and for each column. In a symmetric matrix, row i and column i are one node.

    Two steps from the fullest row reach nearly everything. SciPy, which holds the GIL, searches only what is left.
    """
    height, shift = matrix.shape[0], 0 if is_symmetric else matrix.shape[0]
    size, seed = shift + matrix.shape[1], int(np.diff(matrix.indptr).argmax())
    is_reached = matrix @ matrix[[seed]].toarray()[0] > 0
    reached_columns = (matrix.T @ is_reached.astype(matrix.dtype) > 0).astype(matrix.dtype)
    rest = np.flatnonzero(~is_reached & (np.diff(matrix.indptr) > 0))
    cells = matrix[rest].tocoo()
    if np.all(cells @ reached_columns):  # Real text is one component, which saves the time to import SciPy's search.
        return np.zeros(height, np.int32), (matrix.T @ np.ones(height, matrix.dtype) == 0).astype(np.int32)
    reached = np.append(np.flatnonzero(is_reached), np.flatnonzero(reached_columns) + shift)
    starts, ends = np.append(reached, rest[cells.row]), np.append(np.full_like(reached, seed), cells.col + shift)
    links = scipy.sparse.coo_array((np.ones(len(starts), bool), (starts, ends)), (size, size))
    _, labels = scipy.sparse.csgraph.connected_components(links, directed=False)
    return labels[:height], labels[shift:]
