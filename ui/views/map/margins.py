"""What stands around a map of dots: its axes and its legend."""

import math

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QFontMetricsF

from core.language import tr
from core.views.map.colouring import SHADES
from core.views.map.layout import title
from core.views.map.scene import Scene
from ui import theme
from ui.drawing.surface import CENTRE, RIGHT, Surface, em, round_step
from ui.views.map.colours import colour_of
from ui.views.map.frame import Frame
from ui.widgets import shortened

_SMALL = 0.9
_MOST_VALUES = 20


class Margins:
    def __init__(self, scene: Scene, size: QSize) -> None:
        self._scene, self._line = scene, 1.45 * em()
        self._names = _legend(scene)
        self.entries: list[QRectF] = []
        """The box of each entry of the legend."""
        metrics, x, rows = QFontMetricsF(theme.figure_font()), 4.0, 0
        for name in self._names:
            width = _SMALL * metrics.horizontalAdvance(name) + 1.6 * em()
            x, rows = (4, rows + 1) if x + width > size.width() and x > 4 else (x, rows)
            self.entries.append(QRectF(x, rows * self._line, width, self._line))
            x += width + em() / 2
        self._top = size.height() - (rows + 1) * self._line * bool(self._names or scene.colouring)
        self.entries = [box.translated(0, self._top) for box in self.entries]
        left, below = (4.6 * em(), 2 * self._line) if scene.axes else (0, 0)
        self.plot = QRectF(left, 0, max(size.width() - left, 1), max(self._top - below, 1))

    def paint(self, surface: Surface, frame: Frame) -> None:
        colouring = self._scene.colouring
        if self._scene.axes:
            self._paint_axes(surface, frame, *self._scene.axes.titles)
        if colouring and colouring.is_scale:
            self._paint_scale(surface, shortened(colouring.column), *colouring.legend)
        for code, (name, box) in enumerate(zip(self._names, self.entries, strict=True)):
            if code < _MOST_VALUES:
                surface.dot(QPointF(box.left() + 5, box.center().y()), 4.5, colour_of(self._scene, code))
            surface.text(box.adjusted(13, 0, 8, 0), name, surface.quiet, size=_SMALL)

    def _paint_scale(self, surface: Surface, column: str, low: str, high: str) -> None:
        before = f"{column}   {low}"
        left = surface.measure(before, size=_SMALL) + 12
        surface.text(QRectF(4, self._top, left, self._line), before, surface.quiet, size=_SMALL)
        for shade in range(SHADES):
            surface.fill(QRectF(left + 4 * shade, self._top + 5, 5, self._line - 10), colour_of(self._scene, shade), 0)
        surface.text(QRectF(left + 4 * SHADES + 8, self._top, 200, self._line), high, surface.quiet, size=_SMALL)

    def _paint_axes(self, surface: Surface, frame: Frame, across: str, up: str) -> None:
        plot, line, (left, right, bottom, top) = self.plot, self._line, frame.edges
        for value, text in _ticks(left, right, int(plot.width() / 110)):
            if plot.left() < (x := frame.pixels(np.array([value, 0]))[0]) < plot.right() - em():
                surface.line(QPointF(x, 0), QPointF(x, plot.bottom()), theme.tint(surface.ink, 0.07 if value else 0.25))
                surface.text(QRectF(x - 40, plot.bottom(), 80, line), text, surface.quiet, CENTRE, size=_SMALL)
        for value, text in _ticks(bottom, top, int(plot.height() / 70)):
            if line / 2 < (y := frame.pixels(np.array([0, value]))[1]) < plot.bottom():
                colour = theme.tint(surface.ink, 0.07 if value else 0.25)
                surface.line(QPointF(plot.left(), y), QPointF(plot.right(), y), colour)
                surface.text(QRectF(0, y - line / 2, plot.left() - 5, line), text, surface.quiet, RIGHT, size=_SMALL)
        surface.text(QRectF(plot.left(), plot.bottom() + line - 2, plot.width(), line), across, side=CENTRE)
        surface.painter.save()
        surface.painter.rotate(-90)
        surface.text(QRectF(-plot.bottom(), 0, plot.height(), line), up, side=CENTRE)
        surface.painter.restore()


def _legend(scene: Scene) -> list[str]:
    if scene.colouring is None:
        is_needed = scene.choice.clusters and not scene.has_islands and len(scene.clusters) > 1
        return [title(shortened(each.name, 30), len(each.items)) for each in scene.clusters] if is_needed else []
    values = [] if scene.colouring.is_scale else scene.colouring.legend
    more = [tr("and {n:,} more", n=len(values) - _MOST_VALUES)] if len(values) > _MOST_VALUES else []
    return [*(shortened(value, 24) for value in values[:_MOST_VALUES]), *more]


def _ticks(low: float, high: float, most: int) -> list[tuple[float, str]]:
    step = round_step(high - low, max(most, 2) + 2)
    return [
        (count * step, f"{count * step:.6g}") for count in range(math.ceil(low / step), math.floor(high / step) + 1)
    ]
