"""The slow part of a map: the neighbour graph, clusters and layout of one set of items."""

from dataclasses import dataclass, fields

import numpy as np

from core.arrays import Floats, Ints, best_first, unit_rows
from core.explore import items as item
from core.model.model import Model
from core.progress import Progress
from core.views.map.clusters import centres_of, find_clusters
from core.views.map.tsne import lay_out, neighbour_graph


@dataclass(frozen=True, eq=False)
class Layout:
    items: Ints
    neighbours: Ints
    clusters: Ints
    points: Floats


def keep_layout(model: Model, key: str, layout: Layout) -> None:
    model.results.update({f"{key} {name}": array for name, array in vars(layout).items()})


def kept_layout(model: Model, key: str) -> Layout | None:
    names = [f"{key} {field.name}" for field in fields(Layout)]
    return Layout(*(model.results[name] for name in names)) if all(name in model.results for name in names) else None


def make_layout(model: Model, items: Ints, progress: Progress) -> Layout:
    unit = unit_rows(item.values(model, items))
    neighbours, cosines = neighbour_graph(unit, progress)
    points = lay_out(unit, neighbours, cosines, progress)
    return Layout(items, neighbours, find_clusters(unit, neighbours, points), points)


def colouring(model: Model, laid: Layout, items: Ints) -> tuple[Ints, list[str]]:
    """Each item's cluster, and each cluster's name. `items` are the atlas's own, or those and more in order."""
    centres = centres_of(unit_rows(item.values(model, laid.items)), laid.clusters)
    clusters = laid.clusters
    if len(items) > len(laid.items):
        clusters = np.argmax([item.cosines(model, items, centre) for centre in centres], axis=0)
        clusters[np.searchsorted(items, laid.items)] = laid.clusters
    words = laid.items[~item.is_document(model, laid.items)]
    of_word = laid.clusters[: len(words)]
    if not len(words):  # Clusters of documents are named by words too.
        words, of_word = np.flatnonzero(model.space.words.present[:5000]), np.empty(0, int)
    closeness = model.space.words.unit(words) @ centres.T
    of_word = of_word if len(of_word) else closeness.argmax(axis=1)
    typical = np.maximum(closeness, 1e-3) * item.interest(model, words)[:, None] ** 1.5
    best = (best_first(np.where(of_word == c, typical[:, c], -np.inf), 3) for c in range(len(centres)))
    return clusters, [", ".join(model.words.gather(words[rows])) or "…" for rows in best]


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
