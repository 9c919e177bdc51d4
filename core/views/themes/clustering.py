"""Clusters passages: latent semantic analysis (Deerwester et al. 1990), then the consensus of many k-means runs.

Whatever is random is drawn from the passages' content, so that adding or removing a few leaves the runs as they were.
"""

import numpy as np
from scipy import sparse
from scipy.special import expit, softmax

from core.arrays import Floats, Ints, Sparse, scrambled, unit_rows, unit_sparse_rows
from core.coding.descriptions import latent_vectors
from core.language import tr
from core.model.svd import Factors, factorise
from core.progress import Progress, as_share, unseen
from core.statistics.k_means import k_means

RUNS = 384
MOST_DIMENSIONS = 60
_SIZES = (0.7, 1.0, 1.3, 1.6)
"""The runs ask for these multiples of the wanted number. What stays together in all of them is no accident."""
_WIDTHS, _TAPER = 8, 1.7
"""The runs see so many different numbers of dimensions. The last ones fade, and count half at `_TAPER` times that."""
_RUN_SAMPLE, _FINAL_SAMPLE, _FINAL_TRIES = 2000, 4000, 16
_FADE = 4
"""The consensus fades out over so many dimensions past the wanted number, because a sharp cut would be fickle."""
_MOST_AUTOMATIC = 16
_LEAST_AGREEMENT, _SOFTNESS = 0.37, 0.06
_SHARP_FALL, _FALL_PER_THEME = 0.2, 0.03
"""The more themes a fall in agreement would cut off, the sharper it must be."""
_DEGREE_POWER, _SHORT = -0.25, 15
"""A few common terms dominate short passages. Damping them fades where the mean passage has more terms than this."""
_CRISPNESS = 12
"""Turns cosines with the centres into memberships."""
_TOLERANCE = 0.02


def cluster(counts: Sparse, keys: Ints, count: int | None, progress: Progress) -> Floats:
    """Rows by clusters: the cosine with each centre. Every row needs a term, and every term a row.

    `keys` are hashes of the rows' content. There may be fewer clusters than `count`.
    """
    step, size = tr("Finding themes"), counts.shape[0]
    weights = counts.copy()
    weights.data *= np.log((size + 1) / np.bincount(counts.indices))[counts.indices]
    dimensions = max(min(MOST_DIMENSIONS, size // 8), 2 * (count or 0), 6)
    power, factoring = _DEGREE_POWER * min(_SHORT * size / counts.nnz, 1), as_share(progress, step, 0.1, 0.3)
    vectors = latent_vectors(unit_sparse_rows(weights), np.arange(size), dimensions, power, factoring)
    if count == 1 or not vectors.any():
        return np.ones((size, 1), np.float32)
    if count is None:
        ceiling = int(np.clip(round(1.2 * size ** (1 / 3)), 3, _MOST_AUTOMATIC))
        agreed = _consensus(vectors, keys, ceiling, as_share(progress, step, 0.3, 0.5), RUNS // 3)
        count = _agreed_count(agreed.s[:ceiling] ** 2)
    count = min(count, size)
    agreed = _consensus(vectors, keys, count, as_share(progress, step, 0.5, 0.9), RUNS)
    agreement = np.append(agreed.s**2, np.zeros(count + _FADE))
    full, faded = agreement[max(count - 2, 0)], agreement[count + _FADE - 1]
    kept = ((agreed.s**2 - faded) / max(full - faded, 1e-9)).clip(0, 1)
    places = unit_rows((agreed.u * agreed.s * np.sqrt(kept)).astype(np.float32))
    places = _second_consensus(places, keys, count, unseen(progress))
    tries = k_means(places[:_FINAL_SAMPLE], keys[:_FINAL_SAMPLE], count, range(_FINAL_TRIES), rounds=30)
    cosines = places @ max(tries, key=lambda run: run.fit).centres.T
    return np.asarray(cosines[:, np.unique(cosines.argmax(axis=1))])


def memberships(cosines: Floats) -> Floats:
    return np.asarray(softmax(_CRISPNESS * cosines, axis=1))


def _second_consensus(places: Floats, keys: Ints, count: int, progress: Progress) -> Floats:
    """New places, from the memberships in longer runs for about `count` clusters.

    Several divisions often fit about equally, and a few passages decide which is best. A blend of them is steadier.
    """
    blocks = []
    for turn, wanted in enumerate((max(count - 1, 2), count, count + 1), 1):
        progress("", 0)
        numbers = range(turn * _FINAL_TRIES, (turn + 1) * _FINAL_TRIES)
        runs = k_means(places[:_FINAL_SAMPLE], keys[:_FINAL_SAMPLE], wanted, numbers, rounds=10)
        blocks += [memberships(places @ run.centres.T) for run in runs]
    blend = np.hstack(blocks)
    blend /= np.sqrt(blend.sum(axis=0))
    return unit_rows(blend @ np.linalg.eigh(blend[:_FINAL_SAMPLE].T @ blend[:_FINAL_SAMPLE])[1][:, -count - _FADE :])


def _agreed_count(agreement: Floats) -> int:
    """Chooses the number of themes: the dimensions on which the runs agree, less any after a sharp fall.

    One near the limit counts in part, so that a few passages more or less seldom change the sum.
    """
    count = max(round(float(expit((agreement - _LEAST_AGREEMENT) / _SOFTNESS).sum())), 2)
    sharp = (
        n for n in range(2, count) if agreement[n - 1] - agreement[n] > _SHARP_FALL + _FALL_PER_THEME * (count - n)
    )
    return min(sharp, default=count)


def _consensus(vectors: Floats, keys: Ints, count: int, progress: Progress, runs: int) -> Factors:
    """Spectral ensemble clustering (Liu et al. 2015): the SVD of which passage fell into which cluster in each run.

    A squared singular value says how far the runs agree on its dimension, from 0 to 1. A run has one round, because
    more would turn a small difference in the text into a large one.
    """
    size, most = vectors.shape
    members: list[Ints] = []
    clusters = 0
    for width in _TAPER * np.geomspace(min(max(most / 3, count + 1), most), most, _WIDTHS):
        seen = unit_rows(vectors / (1 + (np.arange(most, dtype=np.float32) / float(width)) ** 6))
        sample = np.argsort(scrambled(keys, -1 - len(members)), kind="stable")[:_RUN_SAMPLE]
        for multiple in _SIZES:
            progress("", len(members) / runs)
            wanted = min(max(round(count * multiple), 2), size)
            numbers = range(len(members), len(members) + runs // _WIDTHS // len(_SIZES))
            for run in k_means(seen[sample], keys[sample], wanted, numbers, rounds=1):
                members.append((clusters + (seen @ run.centres.T).argmax(axis=1)).astype(np.int32))
                clusters += wanted
    cells = np.column_stack(members).ravel()
    progress("", 1)
    values = (runs * np.bincount(cells)[cells]).astype(np.float32) ** -0.5
    matrix = sparse.csr_array((values, cells, np.arange(size + 1, dtype=np.int32) * runs), (size, clusters))
    return factorise(matrix, count + _FADE, False, unseen(progress), _TOLERANCE)
