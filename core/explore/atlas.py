"""The slow part of a map: the neighbour graph, clusters and layout of one set of items."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints, best_first, unit_rows
from core.explore import items as item
from core.explore.clusters import centres_of, find_clusters
from core.explore.layout import lay_out, neighbour_graph
from core.model.build import Build
from core.progress import Progress


@dataclass(frozen=True, eq=False)
class Atlas:
    items: Ints
    neighbours: Ints
    clusters: Ints
    points: Floats


def make_atlas(build: Build, items: Ints, progress: Progress) -> Atlas:
    unit = unit_rows(item.values(build, items))
    neighbours, cosines = neighbour_graph(unit, progress)
    points = lay_out(unit, neighbours, cosines, progress)
    return Atlas(items, neighbours, find_clusters(unit, neighbours, points), points)


def colouring(build: Build, atlas: Atlas, items: Ints) -> tuple[Ints, list[str]]:
    """Each item's cluster, and each cluster's name. `items` are the atlas's own, or those and more in order."""
    centres = centres_of(unit_rows(item.values(build, atlas.items)), atlas.clusters)
    clusters = atlas.clusters
    if len(items) > len(atlas.items):
        clusters = np.argmax([item.cosines(build, items, centre) for centre in centres], axis=0)
        clusters[np.searchsorted(items, atlas.items)] = atlas.clusters
    words = atlas.items[~item.is_document(build, atlas.items)]
    of_word = atlas.clusters[: len(words)]
    if not len(words):  # Clusters of documents are named by words too.
        words, of_word = np.flatnonzero(build.space.words.present[:5000]), np.empty(0, int)
    closeness = build.space.words.unit(words) @ centres.T
    of_word = of_word if len(of_word) else closeness.argmax(axis=1)
    typical = np.maximum(closeness, 1e-3) * item.interest(build, words)[:, None] ** 1.5
    best = (best_first(np.where(of_word == c, typical[:, c], -np.inf), 3) for c in range(len(centres)))
    return clusters, [", ".join(build.words.gather(words[rows])) or "…" for rows in best]


def place_by_neighbours(known: Floats, points: Floats, vectors: Floats) -> Floats:
    """Where further vectors belong among points whose unit vectors are `known`."""
    placed = np.zeros((len(vectors), 2), np.float32)
    for index, cosines in enumerate(unit_rows(vectors) @ known.T):
        rows = best_first(cosines, 5)
        # Neighbours can lie far apart, and the middle between two groups belongs to neither.
        gaps = np.linalg.norm(points[rows] - points[rows[0]], axis=1)
        pulls = np.exp(10 * (cosines[rows] - 1)) * (gaps <= max(np.median(gaps), 1e-9))
        placed[index] = pulls @ points[rows] / pulls.sum()
    return placed
