"""What the user asks of the map, and the picture that answers it."""

from dataclasses import dataclass, field

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, unit_rows
from core.caching import cached
from core.language import listed, tr
from core.model.model import Model
from core.views.map import items as item
from core.views.map.axes import Axes
from core.views.map.colouring import Colouring
from core.views.map.layout import Earlier, MapLayout, title
from core.views.map.placing import place_by_neighbours
from core.views.map.tsne import JUDGED_NEIGHBOURS

MOST_WORDS = 5000


@dataclass(frozen=True)
class MapChoice:
    layout: str = "auto"
    """Or `neighbours`, `svd` or `own`."""
    axes: tuple[int, ...] = (0, 1)
    poles: tuple[str, ...] = ("", "", "", "")
    """The queries at the left, right, bottom and top of the user's own axes."""
    show: str = "words"
    """Or `documents` or `both`."""
    clusters: bool = True
    column: str = ""
    """Colours the documents, if it is set."""
    focus: str = ""
    only: tuple[str, ...] = ()
    words: int = 0
    """How many words the first view has. 0 is automatic."""

    @property
    def pairs(self) -> dict[int, tuple[str, str]]:
        """The ends of each of the user's own axes that has both. Axis 0 runs across, and axis 1 up."""
        typed = zip(self.poles[:4:2], self.poles[1::2], strict=False)
        return {axis: pair for axis, pair in enumerate(typed) if all(pair)}


@dataclass(frozen=True, eq=False)
class Cluster:
    words: list[str]
    """The words that name it."""
    colour: int
    items: Ints
    """Its members in the first view, the most telling first."""

    @property
    def name(self) -> str:
        return listed(self.words) or "…"

    @property
    def title(self) -> str:
        return title(self.words, len(self.items))


@dataclass(frozen=True, eq=False)
class Scene:
    model: Model
    choice: MapChoice
    layout: MapLayout
    axes: Axes | None
    """None when neighbours are put together, where directions mean nothing."""
    items: Ints
    """Those of the first view, and then the rarer words that zooming brings in, the most telling first."""
    first: int
    """How many items the first view has."""
    points: Floats
    labels: list[str]
    sizes: Floats
    """Type sizes, as `core.views.label_sizes` gives them."""
    groups: Ints
    """Indices into `clusters`."""
    clusters: list[Cluster]
    colouring: Colouring | None = None
    """It takes the place of the clusters' colours."""
    kept: dict[int, int] = field(default_factory=dict)
    """For an item, how many of its ten neighbours in the first view are among its ten nearest as drawn."""
    remarks: tuple[str, ...] = ()

    @property
    def layout_kind(self) -> str:
        return self.axes.kind if self.axes else "neighbours"

    @property
    def has_islands(self) -> bool:
        return self.axes is None and len(self.layout.outlines) > 0

    @property
    def share_kept(self) -> float | None:
        """None when there are so few items that any picture would keep them all."""
        return sum(self.kept.values()) / len(self.kept) / JUDGED_NEIGHBOURS if len(self.kept) > 20 else None

    @cached
    def index_of(self) -> dict[int, int]:
        return {item: index for index, item in enumerate(self.items.tolist())}

    @cached
    def is_document(self) -> Flags:
        return item.is_document(self.model, self.items)

    def locate(self, items: Ints) -> Floats:
        """Where items are drawn, or would be."""
        indices = np.array([self.index_of.get(each, -1) for each in items.tolist()], int)
        points, absent = self.points[indices], indices < 0
        if absent.any():
            points[absent] = self.place(item.values(self.model, items[absent]))
        return np.asarray(points)

    def place(self, vectors: Floats) -> Floats:
        if self.axes:
            return self.axes.place(vectors)
        return place_by_neighbours(self._unit, self.layout.points, self.layout.clusters, vectors)[0]

    def has_place_for(self, items: Ints) -> Flags:
        """Anything of a kind that is shown has a place, unless the user listed the words."""
        if self.choice.only and not self.choice.focus:
            return np.isin(items, self.items)
        return np.isin(item.is_document(self.model, items), self.is_document[: self.first])

    def names(self, items: Ints) -> list[str]:
        return item.labels(self.model, items)

    def as_earlier(self, labels: list[str]) -> Earlier:
        """What a new map with these labels can take over."""
        known = {label.lower(): index for index, label in enumerate(self.labels)}
        indices = np.array([known.get(label.lower(), -1) for label in labels])
        colours = np.where(indices >= 0, self.layout.colours[self.groups[indices]], -1)
        return Earlier(colours, None if self.axes else self.points[indices], self.first)

    def table(self) -> pl.DataFrame:
        """The first view. `word` is the word as it is counted, and `label` as it is drawn."""
        items, groups, labels = self.items[: self.first], self.groups[: self.first], self.labels[: self.first]
        words = [
            label if at >= len(self.model.words) else self.model.words[at]
            for at, label in zip(items.tolist(), labels, strict=True)
        ]
        x, y = self.points[: self.first].T
        names = [self.clusters[group].name for group in groups]
        clusters = self.layout.colours[groups] + 1
        return pl.DataFrame(
            {"word": words, "x": x, "y": y, "cluster": clusters, "cluster_name": names, "label": labels}
        )

    def sides(self, indices: Ints) -> dict[int, pl.Series]:
        """For each of the user's own axes, the end that each of these items leans to, or an empty text."""
        vectors, pairs = item.values(self.model, self.items[indices]), self.axes.opposites if self.axes else {}
        return {axis: pair.sides(self.points[indices, axis], vectors) for axis, pair in pairs.items()}

    def ranking(self) -> pl.DataFrame:
        """Every item, the rarer words too, by its place on the first of the user's own axes."""
        assert self.axes is not None
        uses = pl.Series(self.model.uses).gather(pl.Series(self.items).set(pl.Series(self.is_document), None))
        columns = [pl.Series(tr("Word"), self.labels), uses.alias(tr("Uses"))]
        for axis, pair in self.axes.opposites.items():
            name = f"{'xy'[axis]}: {pair.low} ↔ {pair.high}"
            sides = self.sides(np.arange(len(self.items)))[axis].alias(tr("{axis}: leans to", axis="xy"[axis]))
            columns += [pl.Series(name, self.points[:, axis]), sides]
        return pl.DataFrame(columns)[np.argsort(-self.points[:, min(self.axes.opposites)], kind="stable")]

    @cached
    def _unit(self) -> Floats:
        return unit_rows(item.values(self.model, self.layout.items))
