"""Whether groups of vectors have different means: a permutation analysis of variance (Anderson 2001).

As in Welch's test, each group has a variance of its own. Each vector has a weight, called its vote.
"""

from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints
from core.statistics.permutation_test import SHUFFLES

_RIDGE = 5
"""A direction is shrunk once it varies about this many times more than the average one."""
_FEW_GROUPS = 8
"""Up to here a dense product adds up the groups faster than a sparse one."""


@dataclass(frozen=True, eq=False)
class Separation:
    distance: float
    """The mean squared distance between two groups' means."""
    noise: float
    """The part of `distance` that is expected by chance."""
    size: float
    """The squared length of the overall mean, less its noise."""
    ratios: Floats
    """Distance over noise, first for the real groups and then for each shuffle."""


def separation(vectors: Floats, votes: Floats, groups: Ints, seed: int) -> Separation:
    """Compares the groups' means, and does so again for each shuffle. `groups` are numbered from 0 without gaps."""
    total = votes.sum()
    overall = votes @ vectors / total
    residuals = (vectors - overall) * votes[:, None]
    dealt = np.tile(groups.astype(np.int32), (SHUFFLES + 1, 1))
    np.random.default_rng(seed).permuted(dealt[1:], axis=1, out=dealt[1:])
    (distance,), (noise,) = _distances_and_noise(residuals, votes, dealt[:1])
    size = overall @ overall - np.vdot(residuals, residuals) / total**2
    return Separation(distance, noise, size, np.divide(*_distances_and_noise(_whitened(residuals), votes, dealt)))


def _distances_and_noise(residuals: Floats, votes: Floats, dealt: Ints) -> tuple[Floats, Floats]:
    """Each row of `dealt` is one way to put the vectors into groups. Pairs of groups count by their votes."""
    squares = np.einsum("ij,ij->i", residuals, residuals)
    sums = _group_sums(np.column_stack([votes, squares, residuals]), dealt)
    group_votes, group_squares, group_residuals = np.maximum(sums[..., 0], 1e-9), sums[..., 1], sums[..., 2:]
    shares = group_votes / votes.sum()
    scale = shares / group_votes**2 / np.maximum((shares * (1 - shares)).sum(axis=0) / 2, 1e-9)
    distances = (scale * np.einsum("gsd,gsd->gs", group_residuals, group_residuals)).sum(axis=0)
    return distances, (scale * (1 - shares) * np.maximum(group_squares, 0)).sum(axis=0) + 1e-10


def _group_sums(values: Floats, dealt: Ints) -> Floats:
    """The sum of the rows of `values`, for each group and each way of dealing them."""
    (ways, count), groups = dealt.shape, int(dealt[0].max()) + 1
    if groups <= _FEW_GROUPS:
        members = (dealt == np.arange(groups - 1, dtype=np.int32)[:, None, None]).astype(np.float32)
        sums = (members.reshape(-1, count) @ values).reshape(groups - 1, ways, -1)
        return np.concatenate([sums, (values.sum(axis=0) - sums.sum(axis=0))[None]])
    rows = (dealt.T * ways + np.arange(ways, dtype=np.int32)).ravel()
    cells = np.ones(len(rows), np.float32), rows, np.arange(count + 1, dtype=np.int32) * ways
    return np.asarray(sparse.csc_array(cells, (groups * ways, count)) @ values).reshape(groups, ways, -1)


def _whitened(residuals: Floats) -> Floats:
    """Shrinks the few directions in which the vectors differ most, such as genre, which would drown all others.

    This is whitening with a ridge. It does not look at the groups, so the shuffles stay fair.
    """
    is_wide = len(residuals) < residuals.shape[1]
    flat = (residuals if is_wide else residuals.T).astype(np.float64)
    gram, identity = flat @ flat.T, np.eye(len(flat))
    ridge = _RIDGE * np.trace(gram) / len(gram) + 1e-10
    shrinking = np.linalg.inv(gram / ridge + identity)
    if is_wide:  # Only the rows' dot products matter, and the smaller of the two Gram matrices gives those.
        return np.asarray(np.linalg.cholesky(ridge * (identity * (1 + 1e-9) - shrinking)).astype(np.float32))
    return np.asarray(residuals @ np.linalg.cholesky(shrinking).astype(np.float32))
