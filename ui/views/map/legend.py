"""The legend under a map of dots."""

from PySide6.QtCore import QPointF, QRectF, QSize

from core.headings import column_title
from core.language import tr
from core.views.map.colouring import SHADES
from core.views.map.scene import Scene
from ui.drawing.surface import Surface, em, text_width
from ui.views.map.colours import colour_of, series_of
from ui.widgets import shortened

_SMALL = 0.9
_MOST_VALUES = 20
_LEAST_PLOT = 12
"""In ems."""


class Legend:
    def __init__(self, scene: Scene, size: QSize) -> None:
        self._scene, self._line, self.names = scene, 1.45 * em(), _names(scene)
        boxes, x, rows = [], 4.0, 0
        for name in self.names:
            width = text_width(name, _SMALL) + 1.6 * em()
            x, rows = (4, rows + 1) if x + width > size.width() and x > 4 else (x, rows)
            boxes.append(QRectF(x, rows * self._line, width, self._line))
            x += width + em() / 2
        if scene.colouring is None and size.height() - (rows + 1) * self._line < _LEAST_PLOT * em():
            self.names, boxes = [], []  # A low map needs the room for its words more than for the clusters' names.
        self.top = size.height() - (rows + 1) * self._line * bool(self.names or scene.colouring)
        self.boxes = [box.translated(0, self.top) for box in boxes]

    def paint(self, surface: Surface) -> None:
        scene = self._scene
        if scene.colouring and scene.colouring.is_scale:
            self._paint_scale(surface, shortened(column_title(scene.colouring.column)), *scene.colouring.legend)
        for code, (name, box) in enumerate(zip(self.names, self.boxes, strict=True)):
            if code < _MOST_VALUES:
                centre = QPointF(box.left() + 5, box.center().y())
                surface.dot(centre, 4.5, colour_of(scene, code), series=series_of(scene, code))
            surface.text(box.adjusted(13, 0, 8, 0), name, surface.quiet, size=_SMALL)

    def _paint_scale(self, surface: Surface, column: str, low: str, high: str) -> None:
        before = f"{column}   {low}"
        left = surface.measure(before, size=_SMALL) + 12
        surface.text(QRectF(4, self.top, left, self._line), before, surface.quiet, size=_SMALL)
        for shade in range(SHADES):
            surface.fill(QRectF(left + 4 * shade, self.top + 5, 5, self._line - 10), colour_of(self._scene, shade), 0)
        surface.text(QRectF(left + 4 * SHADES + 8, self.top, 200, self._line), high, surface.quiet, size=_SMALL)


def _names(scene: Scene) -> list[str]:
    if scene.colouring is None:
        is_needed = scene.choice.clusters and not scene.has_islands and len(scene.clusters) > 1
        return [shortened(each.title) for each in scene.clusters] if is_needed else []
    values = [] if scene.colouring.is_scale else scene.colouring.legend
    more = [tr("and {n:,} more", n=len(values) - _MOST_VALUES)] if len(values) > _MOST_VALUES else []
    return [*(shortened(value, 24) for value in values[:_MOST_VALUES]), *more]
