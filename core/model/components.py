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
            yield Component(rows, columns, _part(matrix, rows, columns))
        elif len(groups) > 1:
            yield Component(rows, None, matrix[rows])
        else:  # Only empty rows are left out, so the cells need no copy.
            starts = matrix.indptr[np.append(rows, matrix.shape[0])]
            yield Component(
                rows, None, scipy.sparse.csr_array((matrix.data, matrix.indices, starts), (len(rows), matrix.shape[1]))
            )


def _part(matrix: Sparse, rows: Ints, columns: Ints) -> Sparse:
    """These rows, which have no cells outside these columns."""
    if (len(rows), len(columns)) == matrix.shape:
        return matrix
    block = matrix[rows]
    local = np.empty(matrix.shape[1], block.indices.dtype)
    local[columns] = np.arange(len(columns))
    for cells in slices(block.nnz, 1 << 18):
        block.indices[cells] = local.take(block.indices[cells])
    return scipy.sparse.csr_array((block.data, block.indices, block.indptr), (len(rows), len(columns)))


def _labels(matrix: Sparse, is_symmetric: bool) -> tuple[Ints, Ints]:
    """A label for each row and for each column. In a symmetric matrix, row i and column i are one node.

    Two steps from the fullest row reach nearly everything, so only the rows that are left need a search of their cells.
    """
    height, shift = matrix.shape[0], 0 if is_symmetric else matrix.shape[0]
    seed = int(np.diff(matrix.indptr).argmax())
    is_reached = matrix @ matrix[[seed]].toarray()[0] > 0
    columns = np.flatnonzero(matrix.T @ is_reached.astype(matrix.dtype) > 0)
    reached, rest = np.append(np.flatnonzero(is_reached), columns + shift), np.flatnonzero(~is_reached)
    cells = matrix[rest].tocoo()
    starts, ends = np.append(reached, rest[cells.row]), np.append(np.full_like(reached, seed), cells.col + shift)
    labels = _connected(starts, ends, shift + matrix.shape[1])
    return labels[:height], labels[shift:]


def _connected(starts: Ints, ends: Ints, size: int) -> Ints:
    """Each node's lowest connected node (Shiloach and Vishkin 1982). SciPy's search is slower, if only to import."""
    labels = np.arange(size)
    while (apart := labels[starts] != labels[ends]).any():
        starts, ends = labels[starts[apart]], labels[ends[apart]]
        np.minimum.at(labels, np.maximum(starts, ends), np.minimum(starts, ends))
        while not np.array_equal(labels, jumped := labels[labels]):
            labels = jumped
    return labels
