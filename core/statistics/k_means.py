"""Spherical k-means (Dhillon and Modha 2001), seeded by greedy k-means++ (Arthur and Vassilvitskii 2007)."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, unit_rows
from core.progress import Progress, silent

_CANDIDATES = 4


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: Ints
    centres: Floats
    fit: float
    """The sum of the cosines between the rows and their centres."""


def k_means(unit: Floats, count: int, random: np.random.Generator, rounds: int) -> Clustering:
    """Clusters rows of length 1. A cluster stays empty if there are too few different rows."""
    return k_means_from(unit, _seeds(unit, count, random)[None], rounds)[0]


def k_means_from(unit: Floats, seeds: Floats, rounds: int, progress: Progress = silent) -> list[Clustering]:
    """Lloyd's iterations for several runs at once. `seeds` has the shape (runs, clusters, dimensions)."""
    runs, count, _ = seeds.shape
    centres, labels = np.vstack(list(seeds)), np.full((len(unit), runs), -1)
    for done in range(rounds):
        progress("", done / rounds)
        cosines = (unit @ centres.T).reshape(len(unit), runs, count)
        labels, previous = cosines.argmax(axis=2), labels
        if np.array_equal(labels, previous):
            break
        members = np.eye(count, dtype=unit.dtype).take(labels, axis=0).reshape(len(unit), -1)
        centres = unit_rows(members.T @ unit)
    fits = np.take_along_axis(cosines, labels[..., None], axis=2).sum(axis=0).ravel().tolist()
    return [Clustering(*run) for run in zip(labels.T, np.split(centres, runs), fits, strict=True)]


def _seeds(unit: Floats, count: int, random: np.random.Generator) -> Floats:
    seeds = [int(random.integers(len(unit)))]
    nearest = unit @ unit[seeds[0]]
    for _ in range(count - 1):
        gaps = np.cumsum(np.maximum(1 - nearest, 1e-9), dtype=np.float64)
        candidates = np.searchsorted(gaps, random.random(_CANDIDATES) * gaps[-1])
        cosines = np.maximum(unit[candidates] @ unit.T, nearest)
        best = cosines.sum(axis=1).argmax()
        seeds.append(candidates[best])
        nearest = cosines[best]
    return unit[seeds]
