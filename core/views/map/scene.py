"""What the map shows: which items, where, and in which colours."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, unit_rows
from core.caching import cached
from core.errors import UserError
from core.explore import items as item
from core.explore.neighbours import neighbours, parse_sum, row_of
from core.language import tr
from core.model.model import Model
from core.progress import Progress, silent
from core.views.map.layout import colouring, keep_layout, kept_layout, make_layout, place_by_neighbours
from core.views.map.tsne import JUDGED_NEIGHBOURS, neighbours_kept

LAID_OUT = 5000
_FOCUS = 60
_QUICK = 150
"""So few items are laid out before anyone could look at a first sketch."""


@dataclass(frozen=True)
class MapChoice:
    layout: str = "auto"
    """Or `neighbours`, `svd` or `own`."""
    axes: tuple[int, ...] = (0, 1)
    poles: tuple[str, ...] = ("", "", "", "")
    """The words at the left, right, bottom and top of the user's own axes."""
    show: str = "words"
    """Or `documents` or `both`."""
    clusters: bool = True
    column: str = ""
    """Colours the documents, if it is set."""
    focus: str = ""
    only: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Scene:
    model: Model
    choice: MapChoice
    layout: str
    items: Ints
    points: Floats
    labels: pl.Series
    sizes: Floats
    label_order: Ints
    groups: Ints
    """Indices into `legend`, or -1."""
    legend: Sequence[str] = ()
    axis_titles: tuple[str, str] = ("", "")
    kept: dict[int, int] = field(default_factory=dict)
    """For an item, how many of its neighbours are among its nearest here."""
    is_final: bool = False
    remarks: tuple[str, ...] = ()

    @property
    def share_kept(self) -> float | None:
        """None when there are so few items that any picture would keep them all."""
        return sum(self.kept.values()) / len(self.kept) / JUDGED_NEIGHBOURS if len(self.kept) > 20 else None

    def locate(self, items: Ints) -> Floats:
        """Where items are drawn, or would be."""
        index = np.minimum(np.searchsorted(self.items, items), len(self.items) - 1)
        points, absent = self.points[index], self.items[index] != items
        if absent.any():
            points[absent] = self.place(item.values(self.model, items[absent]))
        return points

    def has_place_for(self, items: Ints) -> Flags:
        """Anything of a kind that is shown has a place, unless the user chose the items."""
        if self.choice.focus or self.choice.only:
            return np.isin(items, self.items)
        return np.isin(item.is_document(self.model, items), item.is_document(self.model, self.items[[0, -1]]))

    def names(self, items: Ints) -> list[str]:
        return item.labels(self.model, items).to_list()

    def place(self, vectors: Floats) -> Floats:
        if self.layout == "neighbours":
            return place_by_neighbours(self._unit, self.points, vectors)
        if self.layout == "own":
            return np.asarray(unit_rows(vectors) @ _own_directions(self.model, self.choice).T)
        return _flat(vectors[:, _svd_axes(self.model, self.choice)])

    @cached
    def _unit(self) -> Floats:
        return unit_rows(item.values(self.model, self.items))


def scenes(model: Model, choice: MapChoice, last: Scene | None = None, progress: Progress = silent) -> Iterator[Scene]:
    """A sketch at once, if the finished picture takes time, and then the finished one."""
    items, laid_out, remarks = _chosen_items(model, choice)
    layout = choice.layout
    if layout == "own" and not all(choice.poles):
        layout, remarks = "auto", [tr("Type a word for each of the four ends to get your own axes."), *remarks]
    if layout == "auto":
        layout = "neighbours" if model.space.dimensions > 3 and len(items) > 15 else "svd"
    key = "" if choice.focus or choice.only else _shown(model, choice)
    laid = kept_layout(model, key)
    if laid is None:
        if len(items) > _QUICK:
            carried = _carried_over(model, choice, laid_out, last) if layout == "neighbours" and last else None
            yield carried or _projected(model, choice, "own" if layout == "own" else "svd", items)
        laid = make_layout(model, laid_out, progress)
        if key:
            keep_layout(model, key, laid)

    if layout == "neighbours":
        scene = _plain(model, choice, layout, laid.items, laid.points)
        if len(items) > len(laid_out):
            remarks.append(
                tr("{shown:,} of {all:,} drawn; others appear when picked.",
                   shown=len(laid_out), all=len(items))
            )  # fmt: skip
    else:
        scene = _projected(model, choice, layout, items)
    if choice.clusters:
        groups, legend = colouring(model, laid, scene.items)
        scene = replace(scene, groups=groups, legend=legend)
    kept = neighbours_kept(laid.neighbours, scene.locate(laid.items), progress)
    of_item = dict(zip(laid.items.tolist(), kept.tolist(), strict=True))
    yield replace(scene, kept=of_item, is_final=True, remarks=tuple(remarks))


def coloured_by(scene: Scene, values: pl.Series, most: int) -> Scene:
    """Documents coloured by one value each. The commonest values get a colour; words and the rest get none."""
    counts = values.filter(values != "").rename("value").value_counts()
    commonest = counts.sort("count", "value", descending=[True, False]).head(most)
    legend = commonest.sort(pl.col("value").cast(pl.Float64, strict=False), "value")["value"]
    of_document = values.replace_strict(legend, range(len(legend)), default=-1, return_dtype=pl.Int64).to_numpy()
    documents = scene.items - len(scene.model.words)
    groups = np.where(documents >= 0, of_document[np.maximum(documents, 0)], -1)
    return replace(scene, groups=groups, legend=legend.to_list())


def _shown(model: Model, choice: MapChoice) -> str:
    return choice.show if model.space.documents else "words"


def _chosen_items(model: Model, choice: MapChoice) -> tuple[Ints, Ints, list[str]]:
    """All the items in ascending order, those of them that are laid out, and what to say about the choice."""
    words, remarks = np.flatnonzero(model.space.words.present), []
    if choice.focus:
        row = row_of(model, choice.focus)
        words = np.sort(np.append(neighbours(model, row, min(_FOCUS, max(len(words) // 4, 10))).rows, row))
    elif choice.only:
        found = model.lexicon.find_all(pl.Series(choice.only))
        missing = [word for word, known in zip(choice.only, np.isin(found, words), strict=True) if not known]
        remarks = [tr("Not on the map: {words}.", words=", ".join(missing[:12]))] if missing else []
        words = np.intersect1d(words, found)
    kinds = [words]
    if _shown(model, choice) != "words" and not (choice.focus or choice.only):
        documents = np.flatnonzero(model.document_vectors.present) + len(model.words)
        kinds = [documents] if choice.show == "documents" else [words, documents]
    if sum(map(len, kinds)) < 2:
        raise UserError(" ".join([tr("A map needs at least two words that have a vector."), *remarks]))
    room = LAID_OUT // len(kinds)
    # Words come most frequent first; documents are sampled evenly.
    laid_out = [
        kind[:room] if kind is words else kind[np.linspace(0, len(kind) - 1, min(room, len(kind)), dtype=int)]
        for kind in kinds
    ]
    return np.concatenate(kinds), np.concatenate(laid_out), remarks


def _plain(model: Model, choice: MapChoice, layout: str, items: Ints, points: Floats) -> Scene:
    order = np.argsort(-item.interest(model, items), kind="stable")
    labels, sizes = item.labels(model, items), item.sizes(model, items)
    return Scene(model, choice, layout, items, points, labels, sizes, order, np.full(len(items), -1))


def _projected(model: Model, choice: MapChoice, layout: str, items: Ints) -> Scene:
    if layout == "own":
        points = np.column_stack([item.cosines(model, items, way) for way in _own_directions(model, choice)])
        x, y = (f"{choice.poles[at]}  ←→  {choice.poles[at + 1]}" for at in (0, 2))
    else:
        axes = _svd_axes(model, choice)
        points = _flat(item.values(model, items, axes))
        x, y, *_ = [*(tr("Dimension {n}", n=model.space.used.start + axis + 1) for axis in axes), ""]
    return replace(_plain(model, choice, layout, items, points), axis_titles=(x, y))


def _svd_axes(model: Model, choice: MapChoice) -> list[int]:
    dimensions = model.space.dimensions
    return list(choice.axes) if max(choice.axes) < dimensions else [0, 1][:dimensions]


def _flat(points: Floats) -> Floats:
    return np.pad(points, ((0, 0), (0, 2 - points.shape[1])))


def _own_directions(model: Model, choice: MapChoice) -> Floats:
    ends = []
    for pole in choice.poles:
        rows, signs = zip(*parse_sum(model, pole), strict=True)
        ends.append(np.array(signs, np.float32) @ model.space.words.unit(list(rows)))
    unit = unit_rows(np.array(ends))
    directions = unit[1::2] - unit[::2]
    if (np.linalg.norm(directions, axis=1) < 1e-5).any():
        raise UserError(tr("The two ends of an axis must be words that are used differently."))
    return unit_rows(directions)


def _carried_over(model: Model, choice: MapChoice, items: Ints, last: Scene) -> Scene | None:
    """The last map's places for the words that it had, so that a small change does not flash another picture."""
    if last.layout != "neighbours":
        return None
    names = item.labels(model, items).to_list()
    index_of = {label: index for index, label in enumerate(last.labels)}
    old = np.array([index_of.get(name, -1) for name in names])
    known = old >= 0
    if known.mean() < 0.8:
        return None
    points, vectors = last.points[old], item.values(model, items)
    points[~known] = place_by_neighbours(unit_rows(vectors[known]), points[known], vectors[~known])
    groups = np.where(known, last.groups[old], -1)
    return replace(_plain(model, choice, "neighbours", items, points), groups=groups, legend=last.legend)
