"""Clusters passages: latent semantic analysis (Deerwester et al. 1990), then the consensus of many k-means runs."""

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse, unit_rows
from core.language import tr
from core.model.svd import factorise
from core.progress import Progress, as_share, unseen
from core.statistics.k_means import k_means

RUNS = 128
MOST_DIMENSIONS = 60
_SIZES = (0.7, 1.0, 1.3, 1.6)
"""The runs ask for these multiples of the wanted number. What stays together in all of them is no accident."""
_RUN_SAMPLE, _FINAL_SAMPLE = 2000, 4000
_MOST_AUTOMATIC = 16
_LEAST_AGREEMENT, _SHARP_FALL = 0.55, 0.25
_TOLERANCE = 0.02


def cluster(counts: Sparse, count: int | None, progress: Progress) -> Ints:
    """A cluster for each row. Every row needs a term, and every term a row. There may be fewer than `count`."""
    step = tr("Finding themes")
    vectors = _vectors(counts, count or 0, as_share(progress, step, 0.1, 0.3))
    if count == 1 or not vectors.any():
        return np.zeros(len(vectors), np.int64)
    if count is None:
        ceiling = int(np.clip(round(1.2 * len(vectors) ** (1 / 3)), 3, _MOST_AUTOMATIC))
        agreement, _ = _consensus(vectors, ceiling, RUNS // 2, as_share(progress, step, 0.3, 0.5))
        count = _agreed_count(agreement)
    count = min(count, len(vectors))
    _, places = _consensus(vectors, count, RUNS, as_share(progress, step, 0.5, 0.9))
    random, tries = np.random.default_rng(0), []
    for _ in range(12):
        progress(step, 0.9)
        tries.append(k_means(places[:_FINAL_SAMPLE], count, random, rounds=30))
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
    weights.data /= np.repeat(np.sqrt(weights.power(2).sum(axis=1)), np.diff(weights.indptr))
    # Dividing by a power of each term's regularised degree (Qin and Rohe 2013) leaves dimensions for small themes.
    degrees = weights.T @ weights.sum(axis=1)
    weights.data *= ((degrees + degrees.mean()) ** -0.25)[weights.indices]
    dimensions = max(min(MOST_DIMENSIONS, size // 8), 2 * count, 6)
    factors = factorise(weights, dimensions, False, progress, _TOLERANCE)
    vectors = (factors.u * factors.s).astype(np.float32)
    shared = unit_rows(vectors.sum(axis=0, keepdims=True))
    own = vectors - (vectors @ shared.T) * shared
    return np.where(np.abs(own) > 1e-5 * np.abs(vectors).max(), own, 0)


def _consensus(vectors: Floats, count: int, runs: int, progress: Progress) -> tuple[Floats, Floats]:
    """Spectral ensemble clustering (Liu et al. 2015): the SVD of which passage fell into which cluster in each run.

    It gives how far the runs agree on each dimension, from 0 to 1, and the passages' places in those dimensions.
    """
    size, most = vectors.shape
    random = np.random.default_rng(0)
    members, clusters = np.empty((size, runs), np.int32), 0
    widths = np.geomspace(min(max(most / 3, count + 1), most), most, runs // len(_SIZES)).round().astype(int)
    for run in range(runs):
        progress("", run / runs)
        seen = vectors[:, : widths[run // len(_SIZES)]]
        sample = unit_rows(seen[random.permutation(size)[:_RUN_SAMPLE]])
        wanted = min(max(round(count * _SIZES[run % len(_SIZES)]), 2), size)
        members[:, run] = clusters + (seen @ k_means(sample, wanted, random, rounds=8).centres.T).argmax(axis=1)
        clusters += wanted
    cells = members.ravel()
    values = (runs * np.bincount(cells)[cells]).astype(np.float32) ** -0.5
    matrix = sparse.csr_array((values, cells, np.arange(size + 1, dtype=np.int32) * runs), (size, clusters))
    factors = factorise(matrix, count, False, unseen(progress), _TOLERANCE)
    return factors.s**2, unit_rows((factors.u * factors.s).astype(np.float32))
