"""Finds a place on a finished map for a word, a document or a query that was not laid out."""

import numpy as np

from core.arrays import Floats, Ints, unit_rows

_ANCHORS = 6
_GOLDEN_ANGLE = np.pi * (3 - 5**0.5)


def place_by_neighbours(known: Floats, points: Floats, clusters: Ints, vectors: Floats) -> tuple[Floats, Ints]:
    """Each vector's place among the points of the `known` unit vectors, and the cluster that it falls into.

    Neighbours can lie far apart, and the middle between two clusters belongs to neither. So the nearest few vote for
    a cluster, and the place is the weighted mean of those in it.
    """
    cosines, count = unit_rows(vectors) @ known.T, min(_ANCHORS, len(known))
    anchors = np.argpartition(cosines, -count, axis=1)[:, -count:]
    pulls, homes = np.exp(12 * (np.take_along_axis(cosines, anchors, 1) - 1)), clusters[anchors]
    votes = ((homes[:, :, None] == homes[:, None]) * pulls[:, None]).sum(axis=2)
    home = np.take_along_axis(homes, votes.argmax(axis=1)[:, None], 1)
    pulls *= homes == home
    return (pulls[..., None] * points[anchors]).sum(axis=1) / pulls.sum(axis=1, keepdims=True), home[:, 0]


def scatter(items: Ints, spacing: float) -> Floats:
    """Small fixed offsets, so that words with the same neighbours do not hide each other at every zoom."""
    turns, radii = _GOLDEN_ANGLE * items, spacing * np.sqrt(items * 2**0.5 % 1)
    return np.column_stack([radii * np.cos(turns), 0.6 * radii * np.sin(turns)])
