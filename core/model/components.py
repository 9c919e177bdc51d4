"""Finds the connected components of a matrix: the groups of rows and columns that share no cell with the others."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Ints, Sparse
from core.parallel import slices


@dataclass(frozen=True, eq=False)
class Component:
    rows: Ints
    columns: Ints
    cells: Sparse
    transposed: Sparse
    """The same object as `cells` if they are symmetric."""


def components(matrix: Sparse, transposed: Sparse) -> Iterator[Component]:
    """The one with most rows comes first. If `transposed` is the matrix itself, row i and column i are one thing."""
    row_labels, column_labels = _labels(matrix, transposed)
    groups = list(zip(_members(matrix, row_labels), _members(transposed, column_labels), strict=True))
    for rows, columns in sorted(groups, key=lambda group: -len(group[0])):
        cells = _part(matrix, rows, columns)
        yield Component(rows, columns, cells, cells if transposed is matrix else _part(transposed, columns, rows))


def _members(matrix: Sparse, labels: Ints) -> list[Ints]:
    """The rows that are not empty, label by label."""
    filled = np.flatnonzero(np.diff(matrix.indptr))
    order = filled[np.argsort(labels[filled], kind="stable")]
    return np.split(order, np.flatnonzero(np.diff(labels[order])) + 1) if len(order) else []


def _part(matrix: Sparse, rows: Ints, columns: Ints) -> Sparse:
    """These rows, which have no cells outside these columns."""
    if (len(rows), len(columns)) == matrix.shape:
        return matrix
    block = matrix[rows]
    local = np.empty(matrix.shape[1], block.indices.dtype)
    local[columns] = np.arange(len(columns))
    for cells in slices(block.nnz, 1 << 18):
        block.indices[cells] = local.take(block.indices[cells])
    return sparse.csr_array((block.data, block.indices, block.indptr), (len(rows), len(columns)))


def _labels(matrix: Sparse, transposed: Sparse) -> tuple[Ints, Ints]:
    """A label for each row and for each column.

    As in Afforest (Sutton and others 2018), the first cell of each row and column connects nearly everything, and only
    what is left outside the largest component needs its other cells.
    """
    height, shift = matrix.shape[0], 0 if transposed is matrix else matrix.shape[0]
    sides = [(matrix, 0, shift), (transposed, shift, 0)]
    links = []
    for side, own, other in sides:
        filled = np.flatnonzero(np.diff(side.indptr))
        links.append((filled + own, side.indices[side.indptr[filled]] + other))
    labels = _connected(links, shift + matrix.shape[1])
    is_apart = labels != np.bincount(labels).argmax()
    for side, own, other in sides:
        apart = np.flatnonzero(is_apart[own : own + side.shape[0]])
        cells = side[apart].tocoo()
        links.append((apart[cells.row] + own, cells.col + other))
    labels = _connected(links, len(labels))
    return labels[:height], labels[shift:]


def _connected(links: list[tuple[Ints, Ints]], size: int) -> Ints:
    """Each node's lowest connected node (Shiloach and Vishkin 1982). SciPy's search is slower, if only to import."""
    starts, ends = map(np.concatenate, zip(*links, strict=True))
    labels = np.arange(size)
    while (apart := labels[starts] != labels[ends]).any():
        starts, ends = labels[starts[apart]], labels[ends[apart]]
        np.minimum.at(labels, np.maximum(starts, ends), np.minimum(starts, ends))
        while not np.array_equal(labels, jumped := labels[labels]):
            labels = jumped
    return labels
