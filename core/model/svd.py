"""The leading singular values and vectors: exact for a small matrix, truncated for a large one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse
from core.language import tr
from core.model.components import component_labels
from core.model.lanczos import TOLERANCE, leading_eigenpairs
from core.model.row_blocks import Product, with_values
from core.parallel import run_all, slices
from core.progress import Progress, silent, unseen
from core.version import VERSION

_LARGEST_EXACT = 500
_ZERO = 2e-6
"""A singular value below this share of the first is rounding: weights have single precision."""
_WIDEST_SINGLE = 5000
"""Single precision is enough while the Gram matrix's wanted eigenvalues span no more than this factor."""


@dataclass(frozen=True, eq=False)
class Factors:
    """`X ≈ u @ diag(s) @ v.T`."""

    u: Floats
    s: Floats
    v: Floats | None
    """None for a symmetric matrix, whose contexts have no vectors of their own."""
    total: float
    """The squared Frobenius norm of the whole matrix."""
    asked: int
    """There are fewer dimensions than this only if the matrix has no more."""
    computed_by: str = VERSION
    """The version of Lexiscope, which is an earlier one for vectors from an earlier one's project."""

    @property
    def shares(self) -> Floats:
        return self.s**2 / self.total


def factorise(
    matrix: Sparse, count: int, symmetric: bool, progress: Progress = silent, tolerance: float = TOLERANCE
) -> Factors:
    if symmetric:
        return _by_component(matrix, count, True, tolerance, progress)
    order = _by_content(matrix)
    # Many rare words share their few documents, so their neighbours lie close and need more accuracy.
    factors = _by_component(matrix[:, order].sorted_indices(), count, False, tolerance / 2, progress)
    assert factors.v is not None
    return replace(factors, v=factors.v[np.argsort(order)])


def _by_content(matrix: Sparse) -> Ints:
    """An order of the columns that does not depend on the order they came in."""
    return np.argsort(matrix.T @ np.random.default_rng(0).random(matrix.shape[0]), kind="stable")


def _by_component(matrix: Sparse, count: int, symmetric: bool, tolerance: float, progress: Progress) -> Factors:
    """Factors each unconnected group by itself.

    A group that gets no dimension then has exact zeros, where one solver for all would leave it noise.
    """
    found: list[tuple[Ints, Ints, Floats, Floats, Floats]] = []
    best = np.empty(0)
    total = sum(float(np.square(matrix.data[cells], dtype=np.float64).sum()) for cells in slices(matrix.nnz, 1 << 20))
    for rows, columns, block in _components(matrix, symmetric, progress):
        progress(tr("Finding dimensions (SVD)"), 1 if found else 0)
        if len(best) == count and np.linalg.norm(block.data) <= best[-1]:
            continue
        values, left, right = (_symmetric if symmetric else _rectangular)(block, count, tolerance, progress)
        found.append((rows, columns, values, left, right))
        best = np.sort(np.append(best, np.abs(values)))[::-1][:count]

    values = np.concatenate([np.empty(0), *(component[2] for component in found)])
    largest = best[0] if len(best) else 1.0
    order = _largest_first(values, largest)[:count]
    order = order[np.abs(values[order]) > _ZERO * largest]
    u = np.zeros((matrix.shape[0], len(order)), np.float32)
    v = None if symmetric else np.zeros((matrix.shape[1], len(order)), np.float32)
    start = 0
    for rows, columns, own, left, right in found:
        places = np.flatnonzero((order >= start) & (order < start + len(own)))
        chosen = order[places] - start
        start += len(own)
        flips = _flips(left)[chosen]
        _place(u, rows, places, left, chosen, flips, progress)
        if v is not None:
            _place(v, columns, places, right, chosen, flips, progress)
    return Factors(u, np.abs(values[order]), v, total, count)


def _largest_first(values: Floats, largest: float) -> Ints:
    """By size, positive before negative. Rounded, so that tied values keep one order on every machine."""
    return np.lexsort((values < 0, -np.round(np.abs(values) / largest, 10)))


def _place(
    whole: Floats, rows: Ints, places: Ints, piece: Floats, chosen: Ints, flips: Floats, progress: Progress
) -> None:
    def fill(span: slice) -> None:
        spread = np.zeros((span.stop - span.start, whole.shape[1]), whole.dtype)
        spread[:, places] = piece[span].take(chosen, axis=1) * flips
        whole[rows[span]] = spread

    run_all(fill, slices(len(rows), 4096), unseen(progress))


def _flips(vectors: Floats) -> Floats:
    """The sign rule: a dimension's largest entry is positive. If both ends tie, the more frequent word's is."""
    highest, lowest = vectors.max(axis=0), -vectors.min(axis=0)
    flips = np.where(highest > lowest, 1, -1).astype(vectors.dtype)
    for column in np.flatnonzero(np.isclose(highest, lowest, rtol=1e-6, atol=0)):
        entries = vectors[:, column]
        flips[column] = np.sign(entries[np.argmax(np.abs(entries) >= highest[column] * (1 - 1e-5))])
    return flips


def _components(matrix: Sparse, symmetric: bool, progress: Progress) -> Iterator[tuple[Ints, Ints, Sparse]]:
    """Rows, columns and cells of each group, the group with most rows first."""
    height = matrix.shape[0]
    progress("", 0)
    links = matrix if symmetric else _rows_with_columns(matrix)
    progress("", 0)
    members = np.flatnonzero(np.diff(links.indptr))
    labels = component_labels(links)[members]
    del links
    order = np.argsort(labels, kind="stable")
    groups = np.split(members[order], np.flatnonzero(np.diff(labels[order])) + 1) if len(members) else []
    local = np.zeros(matrix.shape[1], matrix.indices.dtype)
    for group in sorted(groups, key=len, reverse=True):
        rows = group[group < height]
        columns = rows if symmetric else group[group >= height] - height
        if (len(rows), len(columns)) == matrix.shape:
            yield rows, columns, matrix
            continue
        block = matrix[rows]
        local[columns] = np.arange(len(columns))
        for cells in slices(block.nnz, 1 << 18):
            block.indices[cells] = local.take(block.indices[cells])
        yield rows, columns, sparse.csr_array((block.data, block.indices, block.indptr), (len(rows), len(columns)))


def _rows_with_columns(matrix: Sparse) -> Sparse:
    """Which rows meet which columns, as one symmetric matrix in which the columns follow the rows.

    `sparse.block_array` makes the same, but takes too long between two chances to cancel.
    """
    height, width = matrix.shape
    met = with_values(matrix, np.ones(matrix.nnz, bool))
    upper = sparse.hstack([sparse.csr_array((height, height), dtype=bool), met], format="csr")
    lower = sparse.hstack([met.T.tocsr(), sparse.csr_array((width, width), dtype=bool)], format="csr")
    return sparse.vstack([upper, lower], format="csr")


def _is_small(size: int, count: int) -> bool:
    return size <= max(_LARGEST_EXACT, 2 * count + 200)


def _exact(matrix: Sparse, count: int) -> tuple[Floats, Floats]:
    values, vectors = np.linalg.eigh(matrix.toarray().astype(np.float64, copy=False))
    order = _largest_first(values, np.abs(values).max())[:count]
    return values[order], vectors[:, order]


def _truncated(wide: Sparse, tall: Sparse, count: int, tolerance: float, progress: Progress) -> tuple[Floats, Floats]:
    """The leading eigenpairs of `wide @ tall`.

    For a symmetric matrix too: squaring it takes a few more products, but a basis of half the size.
    """
    for dtype in (np.float32, np.float64):
        inward = Product(wide.astype(dtype, copy=False), progress)
        outward = inward if tall is wide else Product(tall.astype(dtype, copy=False), progress)
        squares, vectors = leading_eigenpairs((outward, inward), wide.shape[0], count, dtype, tolerance, progress)
        if squares[0] < _WIDEST_SINGLE * squares[-1]:
            break
    return squares, vectors


def _roots(squares: Floats, vectors: Floats) -> tuple[Floats, Floats]:
    rank = np.count_nonzero(squares > _ZERO**2 * squares[0])
    return np.sqrt(squares[:rank]), vectors[:, :rank]


def _symmetric(matrix: Sparse, count: int, tolerance: float, progress: Progress) -> tuple[Floats, Floats, Floats]:
    if _is_small(matrix.shape[0], count):
        values, vectors = _exact(matrix, count)
    else:
        values, vectors = _roots(*_truncated(matrix, matrix, count, tolerance, progress))
    return values, vectors, vectors


def _rectangular(matrix: Sparse, count: int, tolerance: float, progress: Progress) -> tuple[Floats, Floats, Floats]:
    """Through the Gram matrix of the shorter side."""
    is_tall = matrix.shape[0] > matrix.shape[1]
    wide, tall = (matrix.T.tocsr(), matrix) if is_tall else (matrix, matrix.T.tocsr())
    if _is_small(wide.shape[0], count):
        values, short = _roots(*_exact(wide.astype(np.float64) @ tall.astype(np.float64), count))
    else:
        values, short = _roots(*_truncated(wide, tall, count, tolerance, progress))
    long = other_side(tall, short, values, progress)
    return (values, long, short) if is_tall else (values, short, long)


def other_side(matrix: Sparse, vectors: Floats, values: Floats, progress: Progress = silent) -> Floats:
    """The left singular vectors that go with these right ones."""
    multiply = Product(matrix.astype(vectors.dtype, copy=False), progress)
    found = np.empty((matrix.shape[0], len(values)), np.float32)
    for span in slices(len(values), 32):
        progress(tr("Finding dimensions (SVD)"), 1)
        found[:, span] = multiply(np.ascontiguousarray(vectors[:, span] / values[span], vectors.dtype))
    return found
