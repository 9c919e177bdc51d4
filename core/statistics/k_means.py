"""Spherical k-means (Dhillon and Modha 2001), seeded by greedy k-means++ (Arthur and Vassilvitskii 2007)."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, unit_rows

_CANDIDATES = 4


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: Ints
    centres: Floats
    fit: float
    """The sum of the cosines between the rows and their centres."""


def k_means(unit: Floats, count: int, random: np.random.Generator, rounds: int) -> Clustering:
    """Clusters rows of length 1. A cluster stays empty if there are too few different rows."""
    centres, labels = _seeds(unit, count, random), np.full(len(unit), -1)
    for _ in range(rounds):
        cosines = unit @ centres.T
        labels, previous = cosines.argmax(axis=1), labels
        if np.array_equal(labels, previous):
            break
        centres = unit_rows(np.eye(count, dtype=unit.dtype).take(labels, axis=0).T @ unit)
    return Clustering(labels, centres, float(cosines[np.arange(len(unit)), labels].sum()))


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
