"""A map laid out for one size and zoom. The screen and an exported figure are both painted from this."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QPainter, QPen, QPolygonF

from core.arrays import Ints
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.labels import Label, Placed, label_at, paint_labels, place_labels
from ui.drawing.surface import Surface, around
from ui.views.map.colours import colour_codes, colour_of
from ui.views.map.frame import Edges, Frame
from ui.views.map.labelling import NOTHING, Mark, cluster_key, dot_radius, wanted_labels
from ui.views.map.margins import Margins
from ui.views.map.seating import seat_labels

_MOST_DOTS_SPARED = 70
_REACH = 9
"""A click this many pixels from a dot still picks it."""


class MapPicture:
    def __init__(self, scene: Scene, marks: tuple[Mark, ...], size: QSize, zoom: Edges) -> None:
        self._scene, self._marks, self._margins = scene, marks, Margins(scene, size)
        plot = self._margins.plot
        self.frame = Frame.showing(scene, size, plot, zoom)
        labels = wanted_labels(scene, marks, self.frame, Frame.showing(scene, size, plot))
        self.placed = self._place(labels)
        self._pixels = self.frame.pixels(scene.points)
        self.dots = self._dots()
        """Indices into the scene's items."""

    def paint(self, painter: QPainter) -> None:
        surface = Surface(painter, self.frame.size)
        self._margins.paint(surface, self.frame)
        painter.save()
        painter.setClipRect(self.frame.plot)
        if self._scene.has_islands:
            self._paint_islands(painter)
        self._paint_dots(painter)
        self._paint_marks(surface)
        paint_labels(painter, self.placed, backed=bool(self._scene.is_document[self.dots].any()))
        painter.restore()

    def keys_at(self, point: QPointF) -> list[int]:
        """What is here: an item or a cluster, or several items if their dots are in the very same place."""
        if label := label_at(self.placed, point):
            return [] if label.key == NOTHING else [label.key]
        for number, box in enumerate([] if self._scene.colouring else self._margins.entries):
            if box.contains(point):
                return [cluster_key(number)]
        pixels = self._pixels[self.dots]
        gaps = np.hypot(*(pixels - [point.x(), point.y()]).T)
        if gaps.min(initial=np.inf) > _REACH:
            return []
        return list(self._scene.items[self.dots[np.abs(pixels - pixels[gaps.argmin()]).max(axis=1) < 0.5]].tolist())

    def box_of(self, key: int) -> QRectF:
        """Its label, its entry in the legend, or else a box around its dot."""
        if found := next((each for each in self.placed if each.label.key == key), None):
            return found.box
        if key < NOTHING:
            return [*self._margins.entries[cluster_key(key) :], QRectF()][0]
        x, y = self.frame.pixels(self._scene.locate(np.array([key])))[0].tolist()
        return around(QPointF(x, y), 4)

    @property
    def unlabelled(self) -> int:
        """How many words of the first view have found no room for their labels."""
        scene = self._scene
        words = scene.items[: scene.first][~scene.is_document[: scene.first]]
        return int((~np.isin(words, [each.label.key for each in self.placed])).sum())

    def _place(self, labels: list[Label]) -> list[Placed]:
        plot, scene = self.frame.plot, self._scene
        size, blocked = QSizeF(plot.right(), plot.bottom()), [QRectF(0, 0, plot.left(), plot.bottom())]
        if not scene.has_islands:
            # Among many dots there is no room between them, so the most telling words go before the others' dots.
            marked = [self.frame.pixels(mark.point).tolist() for mark in self._marks]
            blocked += [around(QPointF(x, y), dot_radius(scene) + 1) for x, y in marked]
            return place_labels(labels, size, blocked, spares_dots=len(labels) <= _MOST_DOTS_SPARED)
        return seat_labels(labels, size, set(scene.items[: scene.first].tolist()))

    def _dots(self) -> Ints:
        """A word's dot is left out if a label lies on it, and a rarer word has a dot only with its label."""
        scene = self._scene
        if scene.has_islands:
            return np.empty(0, int)
        is_labelled = np.isin(scene.items, [each.label.key for each in self.placed])
        dots = np.flatnonzero(
            self.frame.holds(self._pixels) & (is_labelled | (np.arange(len(is_labelled)) < scene.first))
        )
        (x, y), radius, is_free = self._pixels[dots].T, dot_radius(scene) - 0.5, np.ones(len(dots), bool)
        for box in (each.box.adjusted(-radius, -radius, radius, radius) for each in self.placed):
            is_free &= (x < box.left()) | (x > box.right()) | (y < box.top()) | (y > box.bottom())
        return dots[is_free | scene.is_document[dots]]

    def _paint_islands(self, painter: QPainter) -> None:
        painter.setPen(Qt.PenStyle.NoPen)
        for number, outline in enumerate(self._scene.layout.outlines):
            colour = colour_of(self._scene, number) if self._scene.choice.clusters else theme.group_colour(-1)
            painter.setBrush(theme.tint(colour, 0.1))
            painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in self.frame.pixels(outline).tolist()]))

    def _paint_dots(self, painter: QPainter) -> None:
        scene, codes = self._scene, colour_codes(self._scene)[self.dots]
        opacity = 0.4 if self._marks else 0.85 if scene.first < 1500 else 0.65
        is_minor = ~scene.is_document[self.dots] & ~np.isin(scene.items[self.dots], [a.label.key for a in self.placed])
        for code, minor in sorted({*zip(codes.tolist(), is_minor.tolist(), strict=True)}):
            colour = theme.faded(colour_of(scene, code), opacity * (0.35 if minor else 1))
            painter.setPen(QPen(colour, 2 * dot_radius(scene), Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap))
            painter.drawPointsNp(
                *np.ascontiguousarray(self._pixels[self.dots[(codes == code) & (is_minor == minor)]].T)
            )

    def _paint_marks(self, surface: Surface) -> None:
        """Lines lead from the selection to its neighbours, so that a distant one is not overlooked."""
        places = [QPointF(*self.frame.pixels(mark.point).tolist()) for mark in self._marks]
        if self._scene.has_islands:
            centres = {each.label.key: each.box.center() for each in self.placed}
            places = [centres.get(mark.item, place) for mark, place in zip(self._marks, places, strict=True)]
        for mark, place in zip(self._marks, places, strict=True):
            if self._marks[0].is_selected and not mark.is_selected:
                surface.line(places[0], place, theme.faded(surface.ink, 0.22))
        for place in [] if self._scene.has_islands else places:
            surface.dot(place, dot_radius(self._scene) + 1, surface.ink)
