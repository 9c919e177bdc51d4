"""The leading singular values and vectors: exact for a small matrix, truncated for a large one."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from core.arrays import Floats, Ints, Sparse
from core.language import tr
from core.model.components import components
from core.model.lanczos import TOLERANCE, leading_eigenpairs
from core.model.row_blocks import squared_norm
from core.parallel import in_background, run_all, slices
from core.progress import Progress, silent, unseen
from core.version import VERSION

LARGEST_EXACT = 500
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
    """None for a word-by-word matrix, whose contexts have no vectors of their own."""
    total: float
    """The squared Frobenius norm of the whole matrix."""
    asked: int
    """There are fewer dimensions than this only if the matrix has no more."""
    computed_by: str = VERSION
    """The version of Lexiscope, which is an earlier one for vectors from an earlier one's project."""

    @property
    def shares(self) -> Floats:
        return self.s**2 / self.total


@dataclass(frozen=True, eq=False)
class _Solved:
    values: Floats
    left: Floats
    right: Floats | None


def factorise(
    matrix: Sparse, count: int, by_word: bool, progress: Progress = silent, tolerance: float = TOLERANCE
) -> Factors:
    """The leading SVD. A matrix `by_word` keeps its columns' order, gets no `v`, and must be symmetric if square."""
    if by_word:
        return _by_component(matrix, count, False, tolerance, progress)
    order = _by_content(matrix)
    # Many rare words share their few documents, so their neighbours lie close and need more accuracy.
    factors = _by_component(matrix[:, order].sorted_indices(), count, True, tolerance / 3, progress)
    assert factors.v is not None
    return replace(factors, v=factors.v[np.argsort(order)])


def _by_content(matrix: Sparse) -> Ints:
    """An order of the columns that does not depend on the order they came in."""
    return np.argsort(matrix.T @ np.random.default_rng(0).random(matrix.shape[0]), kind="stable")


def _by_component(matrix: Sparse, count: int, with_v: bool, tolerance: float, progress: Progress) -> Factors:
    """Factors each connected component by itself.

    A component that gets no dimension then has exact zeros, where one solver for all would leave it noise.
    """
    found: list[tuple[Ints, Ints | None, _Solved]] = []
    best = np.empty(0)
    is_symmetric = not with_v and matrix.shape[0] == matrix.shape[1]
    for component in components(matrix, is_symmetric, with_columns=with_v or is_symmetric):
        progress(tr("Finding dimensions (SVD)"), 1 if found else 0)
        if len(best) == count and np.linalg.norm(component.cells.data) <= best[-1]:
            continue
        solved = _solve(component.cells, count, is_symmetric, with_v, tolerance, progress)
        found.append((component.rows, component.columns, solved))
        best = np.sort(np.append(best, np.abs(solved.values)))[::-1][:count]

    values = np.concatenate([np.empty(0), *(solved.values for _, _, solved in found)])
    largest = best[0] if len(best) else 1.0
    order = _largest_first(values, largest)[:count]
    order = order[np.abs(values[order]) > _ZERO * largest]
    u = np.zeros((matrix.shape[0], len(order)), np.float32)
    v = np.zeros((matrix.shape[1], len(order)), np.float32) if with_v else None
    start = 0
    for rows, columns, solved in found:
        places = np.flatnonzero((order >= start) & (order < start + len(solved.values)))
        chosen = order[places] - start
        start += len(solved.values)
        flips = _flips(solved.left)[chosen]
        _place(u, rows, places, solved.left, chosen, flips, progress)
        if v is not None and columns is not None and solved.right is not None:
            _place(v, columns, places, solved.right, chosen, flips, progress)
    return Factors(u, np.abs(values[order]), v, squared_norm(matrix), count)


def _largest_first(values: Floats, largest: float) -> Ints:
    """Orders values by size, positive before negative. They are rounded, so that ties keep one order everywhere."""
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


def _is_small(size: int, count: int) -> bool:
    return size <= max(LARGEST_EXACT, 2 * count + 200)


def _exact(matrix: Sparse, count: int) -> tuple[Floats, Floats]:
    values, vectors = np.linalg.eigh(matrix.toarray().astype(np.float64, copy=False))
    order = _largest_first(values, np.abs(values).max())[:count]
    return values[order], vectors[:, order]


def _truncated(products: "_Products", count: int, tolerance: float, progress: Progress) -> tuple[Floats, Floats]:
    """The leading eigenpairs of the Gram matrix of the shorter side.

    For a symmetric matrix too: squaring it takes a few more products, but a basis of half the size.
    """
    for dtype in (np.float32, np.float64):
        squares, vectors = leading_eigenpairs(products.by_gram, products.short, count, dtype, tolerance, progress)
        if squares[0] < _WIDEST_SINGLE * squares[-1]:
            break
    return squares, vectors


def _roots(squares: Floats, vectors: Floats) -> tuple[Floats, Floats]:
    rank = np.count_nonzero(squares > _ZERO**2 * squares[0])
    return np.sqrt(squares[:rank]), vectors[:, :rank]


def _solve(
    cells: Sparse, count: int, is_symmetric: bool, with_v: bool, tolerance: float, progress: Progress
) -> _Solved:
    """Solves through the Gram matrix of the shorter side, unless the cells are few and symmetric."""
    is_wide = cells.shape[0] < cells.shape[1]
    products = _Products(cells, is_symmetric, progress)
    if not _is_small(products.short, count):
        values, short = _roots(*_truncated(products, count, tolerance, progress))
    elif is_symmetric:
        values, short = in_background(lambda: _exact(cells, count), progress)
    else:
        tall = (cells.T if is_wide else cells).astype(np.float64)
        values, short = _roots(*in_background(lambda: _exact(tall.T @ tall, count), progress))
    if is_symmetric or (is_wide and not with_v):
        return _Solved(values, short, None)
    long = np.empty((max(cells.shape), len(values)), np.float32)
    for span in slices(len(values), 32):
        progress(tr("Finding dimensions (SVD)"), 1)
        long[:, span] = products.to_long((short[:, span] / values[span]).astype(short.dtype))
    return _Solved(values, short, long) if is_wide else _Solved(values, long, short)


class _Products:
    """Takes vectors between a matrix's shorter and longer side, in the vectors' own precision."""

    def __init__(self, cells: Sparse, is_symmetric: bool, progress: Progress) -> None:
        self._cells, self._is_symmetric, self._progress = cells, is_symmetric, progress
        self._is_wide, self.short = cells.shape[0] < cells.shape[1], min(cells.shape)
        self._known: dict[tuple[np.dtype[Any], bool], Callable[[Floats], Floats]] = {}

    def to_long(self, vectors: Floats) -> Floats:
        return self._matmul(vectors, is_turned=self._is_wide)

    def by_gram(self, vectors: Floats) -> Floats:
        return self._matmul(self.to_long(vectors), is_turned=not (self._is_wide or self._is_symmetric))

    def _matmul(self, vectors: Floats, is_turned: bool) -> Floats:
        from core.model.products import Multiplier  # The first screen does without it.

        if (key := (vectors.dtype, is_turned)) not in self._known:
            cells, progress = self._cells.astype(vectors.dtype, copy=False), self._progress
            made = Multiplier.of_transpose(cells, progress) if is_turned else Multiplier([cells], progress)
            self._known[key] = made.matmul
        return self._known[key](vectors)
