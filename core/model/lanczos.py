"""The largest eigenvalues of a large Gram matrix, by block Lanczos with thick restarts.

ARPACK multiplies by one vector at a time, on one core, and can neither report progress nor be cancelled.
"""

from collections.abc import Callable
from functools import partial
from itertools import chain, islice, repeat

import numpy as np
from numpy.typing import DTypeLike

from core.arrays import Floats
from core.errors import UserError
from core.language import tr
from core.parallel import CORES, in_background, run_all, slices
from core.progress import Progress, unseen

BLOCK = 16
"""More vectors at once make each product cheaper, but more products are then needed in all."""
TOLERANCE = 3e-3
"""The largest residual allowed, as a share of its singular value. The value's own error is about its square."""
MOST_BASES = 100
"""The solver gives up after filling its basis this many times. Real text needs one or two."""
MOST_PASSES = 30
"""It also gives up on a block that is not orthogonal after this many passes. Two or three are usual."""

_LEADING_ROWS = 4 * BLOCK


def basis_size(count: int) -> int:
    return (5 * count // 2 // BLOCK + 6) * BLOCK


def leading_eigenpairs(
    gram: Callable[[Floats], Floats], size: int, count: int, dtype: DTypeLike, tolerance: float, progress: Progress
) -> tuple[Floats, Floats]:
    """`count` eigenvalues, largest first, and their vectors as columns, of the matrix that `gram` multiplies by.

    Needs `size > 2 * count + 200`.
    """
    step = tr("Finding dimensions (SVD)")
    basis = _Basis(size, min(basis_size(count), size - 2 * BLOCK), dtype, unseen(progress))
    projected = np.zeros((basis.capacity, basis.capacity))
    # Starting from a product keeps each row's error in proportion to the row, which rare words need.
    block, _, _ = basis.orthogonalise(gram(basis.noise(BLOCK)))
    next_check = 2 * count + BLOCK
    for steps in range(1, MOST_BASES * basis_size(count) // BLOCK):
        progress(step, 1 - 0.5 ** ((steps * BLOCK / (2 * count + 4 * BLOCK)) ** 2))
        basis.append(block)
        used = basis.used
        block, overlaps, coupling = basis.orthogonalise(gram(block))
        projected[:used, used - BLOCK : used] = overlaps
        is_full = used + BLOCK > basis.capacity
        if used < next_check and not is_full:
            continue

        values, mixes = in_background(partial(np.linalg.eigh, projected[:used, :used], "U"), progress)
        values, mixes = values[::-1], mixes[:, ::-1]
        residuals = np.linalg.norm(coupling @ mixes[-BLOCK:, :count], axis=0)
        rounding = 10 * np.finfo(basis.rows.dtype).eps * abs(values[0])
        error = float(np.max(residuals / (2 * tolerance * np.abs(values[:count]) + rounding)))
        if error <= 1:
            basis.restart(mixes[:, :count])
            return values[:count], basis.rows[:count].T
        if is_full:
            kept = (3 * count + used + 2 * BLOCK) // 4
            basis.restart(mixes[:, :kept])
            projected[:] = 0
            projected[range(kept), range(kept)] = values[:kept]
        # A check costs several steps. In real text, the error needs a third of `count` more vectors to fall by e.
        next_check = basis.used + BLOCK * int(np.ceil(np.log(error) * (0.5 + count / 50)))
    raise _no_convergence()


def _no_convergence() -> UserError:
    return UserError(tr("The dimensions of this matrix could not be found. Choose other weights or fewer dimensions."))


class _Basis:
    """Orthonormal vectors, one a row."""

    def __init__(self, size: int, capacity: int, dtype: DTypeLike, progress: Progress) -> None:
        self.capacity, self.used, self._progress = capacity, 0, progress
        self.rows = np.empty((capacity, size), dtype)
        self._spans = slices(size, max(-(-size // max(CORES, 2)), 2048))
        self._narrow_spans = slices(size, 4096)
        self._random = np.random.default_rng(0)
        self._may_spare = self._was_spared = False
        self._largest = 0.0
        """About the largest eigenvalue."""

    def noise(self, width: int) -> Floats:
        size = self.rows.shape[1]
        return np.asarray(self._random.standard_normal((size, width), np.float32) / size**0.5, self.rows.dtype)

    def append(self, block: Floats) -> None:
        new = self.rows[self.used : self.used + BLOCK]
        run_all(lambda span: np.copyto(new[:, span], block[span].T), self._narrow_spans)
        self.used += BLOCK

    def restart(self, mixes: Floats) -> None:
        """Replaces the vectors, in place, by these combinations of them."""
        mixes = mixes.T.astype(self.rows.dtype)
        kept, rows = self.rows[: len(mixes)], self.rows[: self.used]
        run_all(lambda span: np.copyto(kept[:, span], mixes @ rows[:, span]), self._narrow_spans, self._progress)
        self.used, self._may_spare = len(mixes), False  # The next block overlaps all of them.

    def orthogonalise(self, block: Floats) -> tuple[Floats, Floats, Floats]:
        """Splits `block` into `rows.T @ overlaps + new @ coupling`, with `new` orthonormal and outside the basis.

        In exact arithmetic only the last two blocks would overlap it, so they are removed first. Rounding adds overlaps
        with the others, which each step multiplies by the largest eigenvalue over the coupling. They do no harm below
        the root of the precision (Simon 1984), so every other block is usually spared the pass over the whole basis.
        """
        harmless = np.finfo(block.dtype).eps ** 0.5
        overlaps, coupling = np.zeros((self.used, BLOCK)), np.eye(BLOCK)
        recent, everything = slice(max(self.used - 2 * BLOCK, 0), self.used), slice(0, self.used)
        # What a spared block leaves lies along the largest eigenvectors, and these lie in the first rows.
        leading = [slice(0, min(_LEADING_ROWS, self.used))] if self._was_spared else []
        for passes, span in enumerate(islice(chain([recent], leading, repeat(everything)), MOST_PASSES)):
            block, found, axes, lengths = self._remove_and_normalise(block, self.rows[span])
            overlaps[span] += found @ coupling
            coupling = (axes * lengths).T @ coupling
            if span is recent and self._may_spare and lengths[0] > max(harmless * self._largest, lengths[-1] / 10):
                self._may_spare, self._was_spared = False, True
                return block, overlaps, coupling
            if span is everything and lengths[0] > 0.5:
                self._largest = max(self._largest, float(np.linalg.norm(overlaps)))
                is_clean = passes == len(leading) + 1 and np.abs(found).max(initial=0) < harmless
                self._may_spare, self._was_spared = is_clean and self.used >= _LEADING_ROWS, False
                return block, overlaps, coupling
        raise _no_convergence()

    def _remove_and_normalise(self, block: Floats, rows: Floats) -> tuple[Floats, Floats, Floats, Floats]:
        """One pass of Gram-Schmidt: the new block, the overlaps, and the axes and rising lengths of what was left."""
        self._progress("", 0)
        found = np.sum(run_all(partial(_overlap, rows, block), self._spans), axis=0)
        gram = np.sum(run_all(partial(_remove, rows, found, block), self._spans), axis=0, dtype=np.float64)
        squares, axes = np.linalg.eigh(gram)
        floor = max(squares[-1] * 1e-6, 1e-30)
        lengths = np.sqrt(np.maximum(squares, floor))
        block = block @ (axes / lengths).astype(block.dtype)
        if (empty := squares < floor).any():  # The matrix has no more to give there: look in new directions.
            block[:, empty] += 1e-4 * self.noise(int(empty.sum()))
        return block, found, axes, lengths


def _overlap(rows: Floats, block: Floats, span: slice) -> Floats:
    return np.asarray(rows[:, span] @ block[span])


def _remove(rows: Floats, overlaps: Floats, block: Floats, span: slice) -> Floats:
    """Subtracts in place, and returns the Gram matrix of what is left."""
    block[span] -= (overlaps.T @ rows[:, span]).T
    return np.asarray(block[span].T @ block[span])
