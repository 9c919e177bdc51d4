"""Clusters passages: latent semantic analysis (Deerwester et al. 1990), then the consensus of many k-means runs.

Whatever is random is drawn from the passages' content, so that adding or removing a few leaves the runs as they were.
"""

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse, scrambled, unit_rows, unit_sparse_rows, without_mean_direction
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
_LEAST_AGREEMENT, _SHARP_FALL = 0.55, 0.25
_TOLERANCE = 0.02


def cluster(counts: Sparse, keys: Ints, count: int | None, progress: Progress) -> Ints:
    """A cluster for each row. Every row needs a term, and every term a row. There may be fewer than `count`.

    `keys` are hashes of the rows' content.
    """
    step = tr("Finding themes")
    vectors = _vectors(counts, count or 0, as_share(progress, step, 0.1, 0.3))
    if count == 1 or not vectors.any():
        return np.zeros(len(vectors), np.int64)
    if count is None:
        ceiling = int(np.clip(round(1.2 * len(vectors) ** (1 / 3)), 3, _MOST_AUTOMATIC))
        agreed = _consensus(vectors, keys, ceiling, as_share(progress, step, 0.3, 0.5), runs=RUNS // 6, rounds=10)
        count = _agreed_count(agreed.s[:ceiling] ** 2)
    count = min(count, len(vectors))
    # Long runs would turn a small difference in the text into a large one.
    agreed = _consensus(vectors, keys, count, as_share(progress, step, 0.5, 0.9), runs=RUNS, rounds=1)
    agreement = np.append(agreed.s**2, np.zeros(count + _FADE))
    full, faded = agreement[max(count - 2, 0)], agreement[count + _FADE - 1]
    kept = ((agreed.s**2 - faded) / max(full - faded, 1e-9)).clip(0, 1)
    places = unit_rows((agreed.u * agreed.s * np.sqrt(kept)).astype(np.float32))
    progress(step, 0.9)
    tries = k_means(places[:_FINAL_SAMPLE], keys[:_FINAL_SAMPLE], count, range(_FINAL_TRIES), rounds=30)
    return np.asarray((places @ max(tries, key=lambda run: run.fit).centres.T).argmax(axis=1))


def _agreed_count(agreement: Floats) -> int:
    """Chooses the number of themes: the dimensions on which most runs agree, less any after a sharp fall."""
    count = max(int(np.count_nonzero(agreement > _LEAST_AGREEMENT)), 2)
    falls = [n for n in range(max(count - 2, 2), count) if agreement[n - 1] - agreement[n] > _SHARP_FALL]
    return min(falls, default=count)


def _vectors(counts: Sparse, count: int, progress: Progress) -> Floats:
    """The passages' coordinates in the SVD of their TF-IDF weights, without the direction that all of them share."""
    size = counts.shape[0]
    weights = counts.copy()
    weights.data *= np.log((size + 1) / np.bincount(counts.indices))[counts.indices]
    weights = unit_sparse_rows(weights)
    # Dividing by a power of each term's regularised degree (Qin and Rohe 2013) leaves dimensions for small themes.
    degrees = weights.T @ weights.sum(axis=1)
    weights.data *= ((degrees + degrees.mean()) ** -0.25)[weights.indices]
    dimensions = max(min(MOST_DIMENSIONS, size // 8), 2 * count, 6)
    factors = factorise(weights, dimensions, False, progress, _TOLERANCE)
    vectors = (factors.u * factors.s).astype(np.float32)
    own = without_mean_direction(vectors)
    return np.where(np.abs(own) > 1e-5 * np.abs(vectors).max(), own, 0)


def _consensus(vectors: Floats, keys: Ints, count: int, progress: Progress, *, runs: int, rounds: int) -> Factors:
    """Spectral ensemble clustering (Liu et al. 2015): the SVD of which passage fell into which cluster in each run.

    A squared singular value says how far the runs agree on its dimension, from 0 to 1.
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
            for run in k_means(seen[sample], keys[sample], wanted, numbers, rounds):
                members.append((clusters + (seen @ run.centres.T).argmax(axis=1)).astype(np.int32))
                clusters += wanted
    cells = np.column_stack(members).ravel()
    values = (runs * np.bincount(cells)[cells]).astype(np.float32) ** -0.5
    matrix = sparse.csr_array((values, cells, np.arange(size + 1, dtype=np.int32) * runs), (size, clusters))
    return factorise(matrix, count + _FADE, False, unseen(progress), _TOLERANCE)
