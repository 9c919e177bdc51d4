"""Paints a network: links as lines, and words as dots with their labels."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF

from core.arrays import Floats
from core.language import tr, tr_count
from core.views.network.graph import Network
from ui import theme
from ui.drawing.labels import Label, paint_labels, place_labels
from ui.drawing.surface import Spot, Surface, around, em
from ui.drawing.zoom import Zoom, ZoomableDrawing
from ui.widgets import shortened

_MARGINS = np.array([4.0, 2.2])
"""The room beside and above the outermost dots, in ems."""
_MOST_STRETCH = 170
"""The layout is at most this many pixels times the square root of the number of words, so a few words stay close."""


@dataclass(eq=False)
class NetworkDrawing(ZoomableDrawing):
    """A spot's key is a node's number, or the pair of nodes that a link joins."""

    network: Network
    points: Floats
    """Each word's place in the layout, or where the user has dragged it."""
    selected: int | None
    pick_node: Callable[[int], object]
    pick_link: Callable[[int, int], object]
    zoom: Zoom

    @property
    def subject(self) -> object:
        return self.network

    def frame(self, size: QSizeF) -> tuple[Floats, Floats]:
        """The pixel of the layout's origin, and the pixels that its sides take. Its y runs upwards."""
        room = np.array([size.width(), size.height()])
        most = _MOST_STRETCH * len(self.network.shown) ** 0.5 * np.array([1.2, 0.7])
        sides = np.clip(room - 2 * _MARGINS * em(), 1, most) * [1, -1]
        return self.zoom.applied((room - sides) / 2, *room), sides * self.zoom.factor

    def paint(self, surface: Surface) -> None:
        size = QSizeF(surface.width, surface.height)
        origin, sides = self.frame(size)
        whole = QRectF(QPointF(), size)
        surface.painter.save()
        surface.painter.setClipRect(whole)
        places = [QPointF(x, y) for x, y in (origin + sides * self.points).tolist()]
        lit = self._lit(surface.pointed)
        self._paint_links(surface, places, lit)
        network, labels = self.network, []
        roots = np.sqrt(network.nodes.counts / network.nodes.counts[network.shown].max(initial=1))
        area = surface.width * surface.height * self.zoom.factor**2
        crowding = float(np.clip((area / 5500 / max(len(network.shown), 1)) ** 0.3, 0.75, 1.15))
        for node in sorted(network.shown.tolist(), key=lambda node: (node != self.selected, -roots[node])):
            colour, radius = theme.group_colour(network.communities[node]), crowding * (3.5 + 9 * roots[node])
            strength = 1 if not lit or node in lit else 0.45
            series = int(network.communities[node])
            surface.dot(places[node], radius + 1.2, surface.paper, series=series)
            surface.dot(places[node], radius, theme.tint(colour, 0.9 * strength), series=series)
            type_size = crowding * surface.em * (0.88 + 0.35 * roots[node])
            text, x, y = network.nodes.labels[node], places[node].x(), places[node].y()
            label = Label(node, text, x, y, theme.tint(theme.ink(colour), strength), type_size, radius=radius, reach=60)
            labels.append(replace(label, colour=surface.ink, style="solid") if node == self.selected else label)
            surface.spots.append(self._node_spot(node, around(places[node], radius + 2)))
        labels = [label for label in labels if whole.contains(label.x, label.y)]
        placed = place_labels(labels, size, lines=[QLineF(places[a], places[b]) for a, b in network.links.tolist()])
        paint_labels(surface.painter, placed, backed=True)
        surface.painter.restore()
        surface.spots += [self._node_spot(each.label.key, each.box) for each in placed]
        for one, other in network.links.tolist():
            surface.spots.append(self._link_spot(one, other, around((places[one] + places[other]) / 2, 4)))

    def _lit(self, pointed: object) -> set[int]:
        """The words that stand out: those of the link that is pointed at, or a word and those that it links to."""
        if isinstance(pointed, tuple):
            return set(pointed)
        centre, links = pointed if isinstance(pointed, int) else self.selected, self.network.links
        return set() if centre is None else {centre, *links[(links == centre).any(axis=1)].ravel().tolist()}

    def _paint_links(self, surface: Surface, places: list[QPointF], lit: set[int]) -> None:
        network, centre = self.network, surface.pointed if isinstance(surface.pointed, int) else self.selected
        widths = np.interp(network.strengths, np.percentile([*network.strengths, 10], [5, 100]), [0.9, 4.5])
        for (one, other), width in zip(network.links.tolist(), widths.tolist(), strict=True):
            community = network.communities[one] if network.communities[one] == network.communities[other] else -1
            is_lit = (one, other) == surface.pointed if isinstance(surface.pointed, tuple) else centre in (one, other)
            opacity = 0.8 if is_lit else 0.18 if lit else 0.45
            surface.line(places[one], places[other], theme.faded(theme.group_colour(community), opacity), width)

    def _node_spot(self, node: int, box: QRectF) -> Spot:
        nodes = self.network.nodes
        text = shortened(nodes.labels[node]) + "\n" + tr_count(int(nodes.counts[node]), "Used once", "Used {n} times")
        return Spot(box, text, partial(self.pick_node, node), node, nodes.names[node])

    def _link_spot(self, one: int, other: int, box: QRectF) -> Spot:
        nodes = self.network.nodes
        facts = tr("Together: {n:,}. Strength (logDice): {strength:.1f}. Click for the passages.",
                   n=nodes.together[one, other], strength=nodes.strengths[one, other])  # fmt: skip
        text = f"{shortened(nodes.labels[one])} — {shortened(nodes.labels[other])}\n{facts}"
        return Spot(box, text, partial(self.pick_link, one, other), (one, other))
