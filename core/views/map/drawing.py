"""Makes the map that the user has asked for: chooses its items, lays them out, and adds the rarer words."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, best_first, unit_rows
from core.columns.columns import column_names, column_values, known_scale
from core.errors import UserError
from core.language import listed, paragraph, tr
from core.model.model import Model
from core.progress import Progress, silent
from core.search.queries import rows_named
from core.search.word_lists import WordList
from core.similarity.lookup import nearest_to
from core.usage.content_words import content_words
from core.usage.word_classes import ALL_WORDS, ClassChoice
from core.views.label_sizes import SMALLEST, type_sizes
from core.views.map import items as item
from core.views.map.axes import Axes, own_axes, svd_axes
from core.views.map.colouring import colour_by
from core.views.map.layout import MapLayout, arranged, cluster_names, clustered, keep_layout, kept_layout
from core.views.map.placing import place_by_neighbours, scatter
from core.views.map.scene import MOST_WORDS, Cluster, MapChoice, Scene
from core.views.map.tsne import neighbour_graph, neighbours_kept

USUAL_WORDS = 250
MOST_DOCUMENTS = 5000
_SMALL_VOCABULARY = 350
"""A text with no more words than this shows them all."""
_RARER_WORDS = 4000
_FOCUS = 60
_FEW_ITEMS = 15
"""So few words are plotted on two dimensions, as a textbook does, unless the user chooses a layout."""
_USUAL_ON_AXES = 1000
"""So many of the most telling words set the zero of the user's own axes, whichever words are shown."""


@dataclass(frozen=True, eq=False)
class _MapItems:
    """The items of the first view, and the rarer words that zooming brings in."""

    first: Ints
    rarer: Ints
    key: str = ""
    """Under this name the layout is kept with the model. Words that the user chose are laid out afresh."""
    remarks: tuple[str, ...] = ()


def draw_map(
    model: Model,
    choice: MapChoice,
    lists: Sequence[WordList] = (),
    last: Scene | None = None,
    progress: Progress = silent,
    classes: ClassChoice = ALL_WORDS,
) -> Scene:
    """The new map takes over the colours of the `last` one, and its places too if little has changed."""
    wanted = _choose_items(model, choice, lists, classes.allows(model, progress)[: len(model.words)])
    if classes.applies_to(model) and not choice.only:
        key = wanted.key and " ".join([wanted.key, *classes.names])
        wanted = replace(wanted, key=key, remarks=(*classes.remarks(model), *wanted.remarks))
    if len(wanted.first) < 2:
        raise UserError(paragraph([tr("A map needs at least two words that have a vector."), *wanted.remarks]))
    axes, remarks = _axes(model, choice, wanted.first, lists), wanted.remarks
    if choice.layout == "own" and not choice.pairs:
        remarks = (tr("Type a word for both ends of an axis."), *remarks)
    layout = kept_layout(model, wanted.key) if wanted.key and not axes else None
    if layout is None:
        layout = _layout(model, choice, wanted, last, axes is None, progress)
        if wanted.key and not axes and model.matrices:
            keep_layout(model, wanted.key, layout)
    return replace(_scene(model, choice, wanted, layout, axes, progress), remarks=remarks)


def _layout(
    model: Model, choice: MapChoice, wanted: _MapItems, last: Scene | None, with_places: bool, progress: Progress
) -> MapLayout:
    if last and not last.axes and last.model.is_draft_of(model) and np.array_equal(last.layout.items, wanted.first):
        # The user has changed nothing, so the picture holds still.
        return replace(last.layout, neighbours=neighbour_graph(model.space.words.unit(wanted.first), progress))
    has_same_items = last and (last.choice.focus, last.choice.only) == (choice.focus, choice.only)
    earlier = last.as_earlier(item.labels(model, wanted.first)) if last and has_same_items else None
    further = wanted.rarer if choice.show == "words" else wanted.rarer[:0]
    layout = clustered(model, wanted.first, further, earlier, progress)
    return arranged(model, layout, earlier, progress) if with_places else layout


def carry_over(model: Model, choice: MapChoice, last: Scene, progress: Progress = silent) -> Scene | None:
    """The last map's islands with the new model's words on them. It can be used at once, while the new map is made."""
    if not last.has_islands or last.choice != choice or choice.focus or choice.only or last.model.space is model.space:
        return None
    rows = model.lexicon.find_all(last.model.words.gather(last.layout.items))
    stay = np.isin(rows, np.flatnonzero(model.space.words.present))
    stay &= np.isin(np.arange(len(rows)), np.unique(rows, return_index=True)[1])  # Two words may have been merged.
    if stay.mean() < 0.9 or len(np.unique(last.layout.clusters[stay])) < len(last.clusters):
        return None
    rows = rows[stay]
    neighbours = neighbour_graph(model.space.words.unit(rows), progress)
    layout = replace(
        last.layout,
        items=rows,
        neighbours=neighbours,
        clusters=last.layout.clusters[stay],
        points=last.layout.points[stay],
    )
    return _scene(model, choice, _MapItems(rows, rows[:0]), layout, None, progress)


def _scene(
    model: Model, choice: MapChoice, wanted: _MapItems, layout: MapLayout, axes: Axes | None, progress: Progress
) -> Scene:
    first = layout.items  # A saved layout decides the first view, which other rules may have chosen.
    everything = np.append(wanted.first, wanted.rarer)
    items = np.append(first, everything[~np.isin(everything, first)])
    vectors = item.values(model, items)
    places = axes.place(vectors[: len(first)]) if axes else layout.points
    known, rarer = unit_rows(vectors[: len(first)]), items[len(first) :]
    rarer_places, rarer_groups = place_by_neighbours(known, places, layout.clusters, vectors[len(first) :])
    rarer_places += scatter(rarer, 0.35 * np.ptp(places[:, 0]) / len(places) ** 0.5)
    points = (axes.place(vectors) if axes else np.vstack([places, rarer_places])).astype(np.float64)
    groups = np.append(layout.clusters, rarer_groups)

    is_word = ~item.is_document(model, items)
    sizes, is_sized = np.full(len(items), SMALLEST), is_word & (np.arange(len(items)) < len(first))
    if is_sized.any():
        sizes[is_sized] = type_sizes(model.uses[items[is_sized]])
    clusters = [
        Cluster(name, int(colour), first[groups[: len(first)] == number])
        for number, (name, colour) in enumerate(zip(cluster_names(model, layout), layout.colours, strict=True))
    ]
    colouring = None
    if not is_word.all() and choice.column in column_names(model.documents):
        cells = column_values(model.documents, choice.column).gather(np.maximum(items - len(model.words), 0))
        colouring = colour_by(
            choice.column, cells.set(pl.Series(is_word), ""), known_scale(model.documents, choice.column)
        )
    kept = dict(zip(first.tolist(), neighbours_kept(layout.neighbours, places, progress).tolist(), strict=True))
    labels = item.labels(model, items)
    return Scene(
        model, choice, layout, axes, items, len(first), points, labels, sizes, groups, clusters, colouring, kept
    )


def _axes(model: Model, choice: MapChoice, items: Ints, lists: Sequence[WordList]) -> Axes | None:
    if choice.layout == "own" and choice.pairs:
        usual = model.space.words.unit(best_first(_telling(model), _USUAL_ON_AXES))
        return own_axes(choice.pairs, lambda end: np.asarray(nearest_to(model, end, 1, lists=lists).vector), usual)
    is_flat_enough = model.space.dimensions <= 3
    if len(items) <= _FEW_ITEMS:  # Unrelated sentences get dimensions of their own, and two would pile the rest at 0.
        is_flat_enough |= bool(np.abs(unit_rows(item.values(model, items))[:, :2]).max(axis=1).min() > 1e-3)
    is_svd = choice.layout == "svd" or (choice.layout != "neighbours" and is_flat_enough)
    return svd_axes(model, choice.axes) if is_svd else None


def _telling(model: Model) -> Floats:
    return np.where(model.space.words.present, content_words(model).telling[: len(model.words)], -np.inf)


def _choose_items(model: Model, choice: MapChoice, lists: Sequence[WordList], shown: Flags) -> _MapItems:
    telling = _telling(model)
    words = best_first(telling, MOST_WORDS + _RARER_WORDS, among=shown)
    if choice.focus:
        count = min(_FOCUS, max(len(words) // 4, 10))
        near = nearest_to(model, choice.focus, count if shown.all() else 20 * count, lists=lists)
        chosen = np.union1d(near.words.rows[shown[near.words.rows]][:count], np.array(near.items, int))
        return _MapItems(chosen[best_first(telling[chosen], len(chosen))], words[:0])
    if choice.only:
        found = rows_named(model, choice.only, lists)
        missing = [text for text, rows in found.items() if not rows]
        chosen = np.unique(np.array([row for rows in found.values() for row in rows], np.int64))
        remarks = [tr("Not on the map: {words}.", words=listed(missing, 12))] if missing else []
        if len(chosen) > MOST_WORDS:
            remarks.append(tr("A map shows at most {n:,} words.", n=MOST_WORDS))
        return _MapItems(chosen[best_first(telling[chosen], MOST_WORDS)], words[:0], remarks=tuple(remarks))
    show = choice.show if model.space.documents else "words"
    count = int(np.clip(choice.words, 0, MOST_WORDS)) or (
        len(words) if len(words) <= _SMALL_VOCABULARY else USUAL_WORDS
    )
    first, rarer = (words[:0], words[:0]) if show == "documents" else np.split(words[: count + _RARER_WORDS], [count])
    key = f"{show} {len(first)}"
    remarks = [tr("A map shows at most {n:,} words.", n=MOST_WORDS)] if len(words) > count < choice.words else []
    if show == "words":
        return _MapItems(first, rarer, key, tuple(remarks))
    documents = np.flatnonzero(model.document_vectors.present) + len(model.words)
    # In a fixed random order, so that those which are drawn, labelled or clustered are a fair sample.
    drawn = np.random.default_rng(0).permutation(documents)[:MOST_DOCUMENTS]
    if len(drawn) < len(documents):
        remarks.append(
            tr("{shown:,} of {all:,} drawn; others appear when picked.", shown=len(drawn), all=len(documents))
        )
    return _MapItems(np.append(first, drawn), rarer, key, tuple(remarks))
