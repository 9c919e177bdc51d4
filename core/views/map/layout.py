"""The slow part of a map: the neighbours, clusters and places of the items of its first view."""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace

import numpy as np

from core.arrays import Floats, Ints, best_first, unit_rows
from core.language import listed
from core.model.folding import window_vectors
from core.model.model import Model
from core.model.positional import STRENGTHS
from core.progress import Progress
from core.usage.content_words import content_words
from core.views.label_sizes import SMALLEST, label_boxes, type_sizes
from core.views.map import items as item
from core.views.map.clusters import POOL, closeness_to_centres, find_clusters, renumbered
from core.views.map.packing import pack
from core.views.map.placing import place_by_neighbours
from core.views.map.tsne import lay_out, neighbour_graph

MOST_ON_ISLANDS = 800
"""More labels than this cannot be read on one screen, so more words are drawn as dots."""
_SMALL_CHANGE = 0.7
"""A map that had this share of the words is the same map, slightly changed."""
_SAME_SEATS = 0.95
_UNDRAWN = 150
"""So many further words take part in the clusters, which steadies them."""
_BROAD_DIMENSIONS = 100
"""Names come from so many dimensions, and so stay when a draft's are completed."""
_NAME_SIZES = (0, 8, 22)
"""From so many members, a cluster's name has one word, two and three."""
_TITLE_PADDING = np.array([8.0, 8.0])


@dataclass(frozen=True, eq=False)
class MapLayout:
    items: Ints
    neighbours: Ints
    """For each item, the nearest others by cosine, as indices into `items`."""
    clusters: Ints
    points: Floats
    colours: Ints
    """For each cluster, the number of its colour."""
    outlines: Floats = field(default_factory=lambda: np.empty((0, 0, 2)))
    """For each cluster, the points around its island. There are none if the items are drawn as dots."""
    titles: Floats = field(default_factory=lambda: np.empty((0, 2)))


@dataclass(frozen=True, eq=False)
class Earlier:
    """What the map on screen has for each item of a new one."""

    colours: Ints
    """-1 for an item that it lacks."""
    points: Floats | None
    """None if it was arranged in another way."""
    first: int
    """How many items its own first view has."""


def keep_layout(model: Model, key: str, layout: MapLayout) -> None:
    model.results.update({f"{key} {name}": array for name, array in vars(layout).items() if array.size})


def kept_layout(model: Model, key: str) -> MapLayout | None:
    kept = {
        part.name: model.results[name] for part in fields(MapLayout) if (name := f"{key} {part.name}") in model.results
    }
    return MapLayout(**kept) if kept.keys() >= {"items", "neighbours", "clusters", "points", "colours"} else None


def clustered(model: Model, items: Ints, further: Ints, earlier: Earlier | None, progress: Progress) -> MapLayout:
    """A layout without places. The `further` words are not drawn, but help to find the clusters."""
    pool = np.append(items, further[:_UNDRAWN])
    unit = unit_rows(item.values(model, pool))
    clusters = find_clusters(_leaning_to_subject(model, pool, unit), len(items), progress)
    colours = renumbered(clusters, earlier.colours) if earlier else np.arange(clusters.max() + 1)
    return MapLayout(items, neighbour_graph(unit[: len(items)], progress), clusters, np.empty((0, 2)), colours)


def _leaning_to_subject(model: Model, words: Ints, unit: Floats) -> Floats:
    """The unit vectors, mixed with those from the window alone.

    Grammar gives the vectors their broadest directions, so clusters would follow it even where neighbours do not.
    """
    share = STRENGTHS[model.settings.alike].window_in_clusters
    if not (share and model.resolved.is_positional and model.matrices):
        return unit
    by_window = unit_rows(window_vectors(model, words))
    return unit_rows(share * by_window + (1 - share) * unit[:, : by_window.shape[1]])


def arranged(model: Model, layout: MapLayout, earlier: Earlier | None, progress: Progress) -> MapLayout:
    """Puts neighbours together: words on islands, and documents or a great many words by t-SNE."""
    items, unit = layout.items, unit_rows(item.values(model, layout.items))
    start = None
    if earlier and earlier.points is not None and (known := earlier.colours >= 0).mean() >= _SMALL_CHANGE:
        start = earlier.points.copy()
        start[~known] = place_by_neighbours(unit[known], start[known], earlier.colours[known], unit[~known])[0]
    if len(items) > MOST_ON_ISLANDS or item.is_document(model, items).any():
        points = lay_out(unit, layout.neighbours, progress)
        is_mirrored = start is not None and (points * start).sum(axis=0) < 0
        return replace(layout, points=np.where(is_mirrored, -points, points))
    labels = item.labels(model, items)
    titles = [
        title(name, size) for name, size in zip(cluster_names(model, layout), np.bincount(layout.clusters), strict=True)
    ]
    title_boxes = label_boxes(titles, np.full(len(titles), SMALLEST)) + _TITLE_PADDING
    boxes = label_boxes(labels, type_sizes(model.uses[items]))
    rough = _rough_picture(unit, model.words.gather(items).to_list()) if start is None else start
    # Words keep their seats only if nearly all stay on their islands. Otherwise just the islands keep their places.
    is_settled = False
    if earlier and start is not None and abs(earlier.first / len(items) - 1) < 1 - _SAME_SEATS:
        is_settled = bool((layout.colours[layout.clusters] == earlier.colours).mean() > _SAME_SEATS)
    points, outlines, title_places = pack(
        rough, boxes, title_boxes, layout.clusters, layout.neighbours, progress, is_settled
    )
    return replace(layout, points=points, outlines=outlines, titles=title_places)


def cluster_names(model: Model, layout: MapLayout) -> list[list[str]]:
    """Each cluster's most telling words among those near its centre. Clusters of documents are named by words too."""
    content, is_word = content_words(model), ~item.is_document(model, layout.items)
    unit = unit_rows(item.values(model, layout.items)[:, :_BROAD_DIMENSIONS])
    words = layout.items[is_word] if is_word.any() else best_first(content.telling[: len(model.words)], POOL)
    named = unit_rows(item.values(model, words)[:, :_BROAD_DIMENSIONS])
    closeness = closeness_to_centres(unit, layout.clusters, named)
    homes = layout.clusters[is_word] if is_word.any() else closeness.argmax(axis=1)
    # Words that name a subject come in bursts, unlike "go" and "look".
    burstiness = content.telling[words] / model.uses[words]
    scores = np.maximum(closeness, 1e-3) * (content.telling[words] ** 0.4 * burstiness**0.5)[:, None]
    names = []
    for cluster, size in enumerate(np.bincount(layout.clusters)):
        best = best_first(scores[:, cluster], 8, among=homes == cluster)
        spellings = dict(zip(content.spelled(words[best]), content.telling[words[best]], strict=True))
        chosen = _without_forms(spellings)[: np.searchsorted(_NAME_SIZES, size, "right")]
        names.append(sorted(chosen, key=lambda name: (-spellings[name], name)))
    return names


def _without_forms(words: Iterable[str]) -> list[str]:
    """Leaves out a word that starts as an earlier one does: "boats" adds nothing to "boat", nor "going" to "go"."""
    kept: dict[str, str] = {}
    for word in words:
        start = word[:4].lower()
        if not any(start.startswith(other) or other.startswith(start) for other in kept):
            kept[start] = word
    return list(kept.values())


def title(words: list[str], size: int) -> str:
    return f"{listed(words) or '…'} · {size:,}"


def _rough_picture(unit: Floats, words: Sequence[str]) -> Floats:
    """Two main directions of the vectors, by three steps of subspace iteration from a hash of the words' spelling.

    Principal components flip and trade places when the text changes a little. These change only a little.
    """
    turns = np.array([zlib.crc32(word.encode()) for word in words], np.float64)
    picture = np.column_stack([np.cos(turns), np.sin(turns)]) / np.sqrt(np.arange(len(words)) + 10)[:, None]
    centred = unit_rows(unit - unit.mean(axis=0))
    for _ in range(3):
        left, _, right = np.linalg.svd(centred @ (centred.T @ picture), full_matrices=False)
        picture = left @ right
    return np.asarray(picture)
