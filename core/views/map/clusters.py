"""Clusters of words that are used alike, by the consensus of many k-means runs (Fred and Jain 2005)."""

import numpy as np

from core.arrays import Floats, Ints, best_first, unit_rows
from core.language import tr
from core.progress import Progress, as_share, silent
from core.statistics.k_means import k_means_from

MOST_CLUSTERS = 10
POOL = 700
"""At most this many items take part. Any others join the nearest cluster."""
_RUNS, _ROUNDS = 200, 5
_SMALLEST_SHARE = 0.025
"""A cluster with a smaller share of the words holds strays, and is dissolved."""


def find_clusters(unit: Floats, count: int, progress: Progress = silent) -> Ints:
    """The cluster of each of the first `count` unit vectors. Clusters are numbered in the order of their first rows."""
    pool = _denoised(unit[:POOL])
    voters = min(count, len(pool))
    wanted = int(np.clip(round(voters**0.5 / 1.5), 1, MOST_CLUSTERS))
    together = _consensus(pool, voters, wanted, progress)
    smallest = max(_SMALLEST_SHARE * voters, 2)
    profiles, clusters = unit_rows(together), _average_linkage(together, wanted, smallest)
    for _ in range(8):
        sizes = np.bincount(clusters)
        kept = best_first(sizes, wanted, among=sizes >= min(smallest, sizes.max()))
        clusters = (profiles @ centres_of(profiles, clusters)[kept].T).argmax(axis=1)
    _, firsts, clusters = np.unique(clusters, return_index=True, return_inverse=True)
    clusters = np.argsort(np.argsort(firsts))[clusters]
    return np.append(clusters, closeness_to_centres(unit[:voters], clusters, unit[voters:count]).argmax(axis=1))


def centres_of(unit: Floats, clusters: Ints) -> Floats:
    return unit_rows(cluster_members(clusters) @ unit)


def cluster_members(clusters: Ints) -> Floats:
    """One row for each cluster, with a 1 for each of its members."""
    return np.asarray(clusters == np.arange(clusters.max() + 1)[:, None], np.float32)


def closeness_to_centres(known: Floats, clusters: Ints, unit: Floats) -> Floats:
    """How far each unit vector lies towards each cluster of the `known` ones, seen from their mean."""
    middle = known.mean(axis=0)
    return np.asarray((unit - middle) @ centres_of(known - middle, clusters).T)


def renumbered(clusters: Ints, earlier: Ints) -> Ints:
    """The number that each cluster takes over from an earlier map. `earlier` is -1 for a word that was not on it."""
    shared = np.zeros((clusters.max() + 1, MOST_CLUSTERS))
    np.add.at(shared, (clusters[earlier >= 0], earlier[earlier >= 0]), 1)
    numbers = np.zeros(len(shared), np.int64)
    for _ in numbers:
        cluster, number = np.unravel_index(shared.argmax(), shared.shape)
        numbers[cluster] = number
        shared[cluster], shared[:, number] = -1, -1
    return numbers


def _denoised(unit: Floats) -> Floats:
    """Centres the vectors, stresses their main directions, and mixes each with those that resemble it."""
    centred = unit_rows(unit - unit.mean(axis=0))
    spreads, axes = np.linalg.eigh((centred.T @ centred).astype(np.float64))
    stressed = unit_rows(centred @ (axes * np.abs(spreads) ** 0.3).astype(np.float32))
    likeness = np.maximum(stressed @ stressed.T, 0)
    np.fill_diagonal(likeness, 0)
    return unit_rows(stressed + unit_rows((likeness * likeness * likeness) @ stressed))


def _consensus(pool: Floats, voters: int, clusters: int, progress: Progress) -> Floats:
    """The share of k-means runs in which each two of the first rows fall together."""
    seeds = pool[np.random.default_rng(0).random((_RUNS, len(pool))).argsort(axis=1)[:, :clusters]]
    runs = k_means_from(pool, seeds, _ROUNDS, as_share(progress, tr("Drawing the map"), 0, 1))
    members = np.vstack([cluster_members(run.labels[:voters]) for run in runs])
    return np.asarray(members.T @ members / _RUNS)


def _average_linkage(likeness: Floats, count: int, smallest: float) -> Ints:
    """Cuts the tree of average linkage where it first has `count` clusters of at least the `smallest` size."""
    from scipy.cluster.hierarchy import fcluster, linkage

    tree = linkage(1 - likeness[np.triu_indices(len(likeness), 1)], "average")
    cuts = [fcluster(tree, branches, "maxclust") - 1 for branches in range(count, 2 * count + 1)]
    return np.asarray(max(cuts, key=lambda cut: min(np.count_nonzero(np.bincount(cut) >= smallest), count)))
