"""Spherical k-means (Dhillon and Modha 2001), seeded by k-means++ (Arthur and Vassilvitskii 2007)."""

from dataclasses import dataclass

import numpy as np

from core.arrays import SCRAMBLED_END, Floats, Ints, scrambled, unit_rows
from core.progress import Progress, silent


@dataclass(frozen=True, eq=False)
class Clustering:
    labels: Ints
    centres: Floats
    fit: float
    """The sum of the cosines between the rows and their centres."""


def k_means(unit: Floats, keys: Ints, count: int, runs: range, rounds: int) -> list[Clustering]:
    """Clusters rows of length 1, once for each run's number. A cluster stays empty if too few rows differ.

    The seeds are drawn by the rows' `keys`, so that a run stays much the same when a few rows come or go.
    """
    return k_means_from(unit, np.stack([_seeds(unit, scrambled(keys, run), count) for run in runs]), rounds)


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


def _seeds(unit: Floats, keys: Ints, count: int) -> Floats:
    """Draws by a race of exponential clocks, which run faster the further a row lies from the seeds so far."""
    seeds, nearest = [], np.zeros(len(unit), unit.dtype)
    for turn in range(count):
        clocks = -np.log((scrambled(keys, turn) + 1) / SCRAMBLED_END)
        seeds.append(int(np.argmax(np.maximum(1 - nearest, 1e-6) ** 2 / clocks)))
        nearest = np.maximum(unit @ unit[seeds[-1]], nearest)
    return unit[seeds]
