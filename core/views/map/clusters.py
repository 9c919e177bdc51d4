"""Groups of words that are used alike."""

import numpy as np

from core.arrays import Floats, Ints, unit_rows
from core.views.map.tsne import nearest_drawn

MOST_CLUSTERS = 10


def find_clusters(unit: Floats, neighbours: Ints, points: Floats) -> Ints:
    """Spherical k-means, the largest cluster first.

    Each vector is first averaged with its neighbours', and with those around it on the map, so that a colour is a
    region and not confetti.
    """
    count = int(np.clip(round(len(unit) ** 0.5 / 2.9), 2 if len(unit) < 15 else 3, MOST_CLUSTERS))
    reach = max(1, len(unit) // (4 * count))
    around = nearest_drawn(points, min(reach, 30))
    rounds_on_map = 3 if len(unit) > 1000 else 1 if len(unit) > 100 else 0
    for near in [neighbours[:, : min(reach, 10)]] + [around] * rounds_on_map:
        unit = unit_rows(unit + sum(unit[column] for column in near.T))
    random = np.random.default_rng(0)
    _, labels = max((_k_means(unit, min(count, len(unit)), random) for _ in range(6)), key=lambda run: run[0])
    by_size = np.argsort(-np.bincount(labels), kind="stable")
    return np.argsort(by_size)[labels]


def centres_of(unit: Floats, labels: Ints) -> Floats:
    return unit_rows((labels == np.arange(labels.max() + 1)[:, None]).astype(np.float32) @ unit)


def _k_means(unit: Floats, count: int, random: np.random.Generator) -> tuple[float, Ints]:
    centres = unit[[random.integers(len(unit))]]
    for _ in range(count - 1):
        gaps = np.maximum(1 - (unit @ centres.T).max(axis=1), 0).astype(np.float64) ** 2 + 1e-12
        centres = np.vstack([centres, unit[random.choice(len(unit), p=gaps / gaps.sum())]])
    labels = np.full(len(unit), -1)
    for _ in range(25):
        cosines = unit @ centres.T
        labels, previous = cosines.argmax(axis=1), labels
        if np.array_equal(labels, previous):
            break
        centres = centres_of(unit, labels)
    return float(cosines.max(axis=1).sum()), labels
