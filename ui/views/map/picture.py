"""A map laid out for one size and zoom: its frame, its labels and its dots."""

import math
from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QPolygonF

from core.arrays import Flags
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.labels import Label, Placed, paint_labels, place_labels
from ui.drawing.surface import Dots, Surface, around
from ui.views.map.colours import colour_codes, colour_of, series_of
from ui.views.map.labelling import Mark, dot_radius, wanted_labels
from ui.views.map.legend import Legend
from ui.views.map.seating import seat_labels

_MOST_DOTS_SPARED = 70


def most_stretch(scene: Scene) -> float:
    """Islands may be drawn wider, to fill a low figure. Other maps without axes keep their distances."""
    return 1.8 if scene.has_islands else math.inf if scene.axes else 1


class MapPicture:
    def __init__(self, scene: Scene, marks: tuple[Mark, ...], size: QSize, part: Callable[[Frame], Frame]) -> None:
        """`part` turns the frame of the whole map into that of the part which is shown."""
        self._scene, self._marks, self.legend = scene, marks, Legend(scene, size)
        whole = self._whole(QRectF(0, 0, size.width(), max(self.legend.top, 1)))
        self.frame = part(whole)
        self.placed = self._place(wanted_labels(scene, marks, self.frame, whole))
        self._is_labelled: Flags = np.isin(scene.items, [each.label.key for each in self.placed])
        self.dots = self._dots()
        """One for each item of the first view."""

    @property
    def unlabelled(self) -> int:
        """How many words of the first view have found no room for their labels."""
        return int((~self._is_labelled & ~self._scene.is_document)[: self._scene.first].sum())

    def paint_ground(self, surface: Surface) -> None:
        scene = self._scene
        self.frame.paint(surface)
        self.legend.paint(surface)
        surface.painter.save()
        surface.painter.setClipRect(self.frame.box)
        surface.painter.setPen(Qt.PenStyle.NoPen)
        for axis, pair in scene.axes.opposites.items() if scene.axes else ():
            corners = self.frame.corners
            corners[:, axis] = pair.middle
            middle = QRectF(*(QPointF(x, y) for x, y in self.frame.pixels(corners).tolist()))
            surface.fill(middle.normalized(), theme.tint(surface.ink, 0.05), 0)
        for number, outline in enumerate(scene.layout.outlines if scene.has_islands else ()):
            colour = colour_of(scene, number) if scene.choice.clusters else theme.group_colour(-1)
            surface.painter.setBrush(theme.tint(colour, 0.1))
            surface.painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in self.frame.pixels(outline).tolist()]))
        surface.painter.restore()

    def paint(self, surface: Surface) -> None:
        surface.painter.save()
        surface.painter.setClipRect(self.frame.box)
        self._paint_labelled_dots(surface)
        self._paint_marks(surface)
        paint_labels(surface.painter, self.placed, backed=bool(self._scene.is_document.any()))
        surface.painter.restore()

    def _whole(self, area: QRectF) -> Frame:
        """It holds the first view, and the marks too, which on axes can lie far outside it."""
        scene = self._scene
        if scene.has_islands:
            return Frame(area).around(scene.layout.outlines.reshape(-1, 2), (3, 3), most_stretch=most_stretch(scene))
        frame = (
            Frame.inside(area, *(AxisScale(title=title) for title in scene.axes.titles)) if scene.axes else Frame(area)
        )
        points = np.vstack([scene.points[: scene.first], *(mark.point for mark in self._marks)])
        return frame.around(
            points, (0.07 * frame.box.width(), 0.06 * frame.box.height()), most_stretch=most_stretch(scene)
        )

    def _place(self, labels: list[Label]) -> list[Placed]:
        plot, scene = self.frame.box, self._scene
        size, blocked = QSizeF(plot.right(), plot.bottom()), [QRectF(0, 0, plot.left(), plot.bottom())]
        if not scene.has_islands:
            # Among many dots there is no room between them, so the most telling words go before the others' dots.
            marked = [self.frame.pixels(mark.point).tolist() for mark in self._marks]
            blocked += [around(QPointF(x, y), dot_radius(scene) + 1) for x, y in marked]
            return place_labels(labels, size, blocked, spares_dots=len(labels) <= _MOST_DOTS_SPARED)
        return seat_labels(labels, size, set(scene.items[: scene.first].tolist()))

    def _dots(self) -> Dots:
        """A word's dot is left out if a label lies on it. On an island, only a word without a label has one."""
        scene = self._scene
        points, is_word = scene.points[: scene.first], ~scene.is_document[: scene.first]
        pixels, radius = self.frame.pixels(points), dot_radius(scene) - 0.5
        is_shown = self.frame.holds(pixels) & ~(self._is_labelled[: scene.first] & scene.has_islands)
        words = np.flatnonzero(is_shown & is_word)
        (x, y), is_free = pixels[words].T, np.ones(len(words), bool)
        for box in (each.box.adjusted(-radius, -radius, radius, radius) for each in self.placed if len(words)):
            is_free &= (x < box.left()) | (x > box.right()) | (y < box.top()) | (y > box.bottom())
        is_shown[words] = is_free
        is_faint = is_word & (scene.first > _MOST_DOTS_SPARED)
        kinds, style_of = np.unique(2 * colour_codes(scene)[: scene.first] + is_faint, return_inverse=True)
        styles = [self._style(kind // 2, 0.35 if kind % 2 else 1) for kind in kinds.tolist()]
        return Dots(points, self.frame.transform(), dot_radius(scene), styles, style_of, is_shown)

    def _style(self, code: int, strength: float) -> tuple[QColor, int]:
        opacity = 0.4 if self._marks else 0.85 if self._scene.first < 1500 else 0.65
        return theme.faded(colour_of(self._scene, code), opacity * strength), series_of(self._scene, code)

    def _paint_labelled_dots(self, surface: Surface) -> None:
        """Among many faint dots, those with a label stand out. A rarer word has a dot only with its label."""
        scene, codes = self._scene, colour_codes(self._scene)
        for label in (each.label for each in self.placed if each.label.radius and each.label.style == "plain"):
            if (index := scene.index_of[label.key]) >= scene.first or scene.first > _MOST_DOTS_SPARED:
                colour, series = self._style(codes[index], 1)
                surface.dot(QPointF(label.x, label.y), label.radius, colour, series=series)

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
