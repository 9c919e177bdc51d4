"""Which labels a map asks for at a given zoom, how large, and in which order."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Floats
from core.caching import cached_for
from core.views.label_sizes import SMALLEST, label_boxes
from core.views.map.layout import title
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.axes import Frame
from ui.drawing.labels import Label, extent
from ui.drawing.surface import em
from ui.views.map.colours import colour_codes, colour_of

NOTHING = -1
"""The key of a mark that cannot be clicked. Items are their own keys, and those of clusters count down from here."""
_LEAST_TYPE = 9
_MOST_LABELS = 800
_TITLE_REACH = 60
_OVERHANG = 1.2
"""A name may be this many times as wide as its island."""
_FEW = 40
"""With at most this many dots, each gets a label however far it must stand. More documents than this get none."""


@dataclass(frozen=True, eq=False)
class Mark:
    """A point that stands out: the selection or one of its neighbours."""

    item: int
    text: str
    point: Floats
    is_selected: bool


def cluster_key(number: int) -> int:
    """The key of a cluster. The function is its own inverse, so it also turns a key into the cluster's number."""
    return NOTHING - 1 - number


def dot_radius(scene: Scene) -> float:
    return 3.5 if scene.first <= 60 else 2.5 if scene.first <= 1500 else 2


def wanted_labels(scene: Scene, marks: tuple[Mark, ...], frame: Frame, whole: Frame) -> list[Label]:
    """The most wanted first. `whole` is the frame that would show the whole map."""
    zoom, normal = frame.unit_lengths[0] / whole.unit_lengths[0], em() / SMALLEST
    if scene.has_islands:
        fitting = whole.unit_lengths.min() * _narrowness(scene)
        at_first = float(np.clip(fitting, _LEAST_TYPE / SMALLEST, 1.25 * normal))
        # Type grows more slowly than the map does, and the room that this makes is for rarer words.
        growth = max(min(at_first * min(zoom, zoom**0.4), max(at_first, 1.1 * normal)), _LEAST_TYPE / SMALLEST)
        is_crowded = fitting * zoom < 0.9 * growth
        room, sizes = (zoom * at_first / growth) ** 2, np.floor(scene.sizes * growth + 0.2)
    else:
        is_crowded = scene.first > _FEW
        room, sizes = zoom**2, np.round(em() * (scene.sizes / SMALLEST) ** 0.5) - is_crowded
    pixels, radius = frame.pixels(scene.points), 0 if scene.has_islands else dot_radius(scene)
    shown = np.flatnonzero(frame.holds(pixels[: max(scene.first, int(scene.first * room**1.5))]))
    if scene.is_document[shown].sum() > _FEW:
        shown = shown[~scene.is_document[shown]]
    shown = shown[:_MOST_LABELS]
    # Where all can fit, a label goes far to find room. In a crowd that would only carry it away from its place.
    first_reach = (150 if len(shown) <= _FEW else 5) if radius else 14 if is_crowded else 90

    codes, text_colour = colour_codes(scene), theme.colour(theme.Role.Text)
    is_coloured = scene.choice.clusters and not scene.colouring
    inks = {
        code: theme.ink(colour_of(scene, code)) if is_coloured else text_colour for code in set(codes[shown].tolist())
    }
    dimmed = {code: theme.tint(colour, 0.85) for code, colour in inks.items()}
    labels, marked = _marked(scene, marks, frame, sizes, radius), {mark.item for mark in marks}
    titles = (
        _titles(scene, frame, float(sizes.min()), 0.7 if marks else 0.9)
        if scene.has_islands and scene.choice.clusters
        else []
    )
    columns = shown, scene.items[shown], codes[shown], sizes[shown], pixels[shown]
    for index, item, code, size, (x, y) in zip(*(column.tolist() for column in columns), strict=True):
        if item not in marked:
            is_first = index < scene.first
            colour = (inks if is_first and not marks else dimmed)[code]
            reach = first_reach if is_first else 6
            labels.append(Label(item, scene.labels[index], x, y, colour, size, radius=radius, reach=reach))
    return [*titles, *labels]


def _marked(scene: Scene, marks: tuple[Mark, ...], frame: Frame, sizes: Floats, radius: float) -> list[Label]:
    """Marks that are on the map anyway come before those that are brought in, so that they keep their places."""
    labels = []
    for mark in sorted(marks, key=lambda mark: (not mark.is_selected, scene.index_of.get(mark.item, np.inf))):
        if frame.holds(pixel := frame.pixels(mark.point)):
            size = sizes[scene.index_of[mark.item]] if mark.item in scene.index_of else sizes.min()
            size = size if scene.has_islands else max(size, 0.85 * em())
            label = Label(mark.item, mark.text, pixel[0], pixel[1], theme.colour(theme.Role.Text), size, reach=250)
            label = replace(label, style="outlined", radius=radius and radius + 1.5)
            labels.append(replace(label, style="solid", is_bold=not scene.has_islands) if mark.is_selected else label)
    return labels


def _titles(scene: Scene, frame: Frame, size: float, strength: float) -> list[Label]:
    """In a small figure a name loses its last words, so that it stays on its own island."""
    titles, widths = [], np.ptp(scene.layout.outlines[..., 0], axis=1) * frame.unit_lengths[0]
    for number, (cluster, (x, y)) in enumerate(zip(scene.clusters, frame.pixels(scene.layout.titles), strict=True)):
        colour = theme.tint(theme.ink(colour_of(scene, number)), strength)
        for count in (3, 2, 1):
            text = title(cluster.words[:count], len(cluster.items))
            label = Label(cluster_key(number), text, x, y, colour, size, style="solid", reach=_TITLE_REACH)
            if extent(label)[0] <= _OVERHANG * widths[number]:
                break
        titles.append(label)
    return [label for label in titles if frame.holds(np.array([label.x, label.y]))]


@cached_for
def _narrowness(scene: Scene) -> float:
    """How much smaller this font must be set to take the room that the layout has allowed."""
    sample, size = scene.labels[:40], 20
    widths = sum(extent(Label(0, text, 0, 0, theme.colour(theme.Role.Text), size))[0] for text in sample)
    return float(min((label_boxes(sample, np.full(len(sample), size))[:, 0] + 3).sum() / widths, 0.98))
