"""A canvas whose points can be spread out and moved, while their labels keep their size."""

from dataclasses import dataclass, field

import numpy as np
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent

from core.arrays import Floats
from ui.drawing.canvas import Canvas
from ui.drawing.surface import Drawing, Spot
from ui.state.workspace import Workspace

_MOST = 12
_KEY_FACTORS = {Qt.Key.Key_Plus: 1.4, Qt.Key.Key_Equal: 1.4, Qt.Key.Key_Minus: 1 / 1.4, Qt.Key.Key_0: 0}
_NOTCH_FACTOR, _NOTCH = 1.25, 120
_EDGE = 60
"""A spot that the keys reach is brought this many pixels inside the figure."""


@dataclass(eq=False)
class Zoom:
    """Which part of a figure is shown. It is kept in shares of the figure, so it holds at any size."""

    factor: float = 1
    hidden: Floats = field(default_factory=lambda: np.zeros(2))
    """How many widths and heights lie beyond the left and the top edge."""

    def applied(self, pixels: Floats, width: float, height: float) -> Floats:
        return np.asarray(pixels * self.factor - self.hidden * [width, height])


class ZoomableDrawing(Drawing):
    """A drawing that places its points through its canvas's `Zoom`."""

    @property
    def subject(self) -> object:
        """The result that is drawn. Another one is shown whole."""
        raise NotImplementedError


class ZoomCanvas(Canvas):
    """The wheel, plus and minus zoom a `ZoomableDrawing`, dragging moves it, and 0 shows all of it."""

    zoomed = Signal(bool)
    """Whether only a part is shown now."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        super().__init__(workspace, name, spoken)
        self.zoom = Zoom()
        self._grabbed_at: QPointF | None = None

    def fit(self) -> None:
        self._show_part(1, np.zeros(2))

    def show_drawing(self, drawing: Drawing | None) -> None:
        if _subject(drawing) is not _subject(self.drawing):
            self.fit()
        super().show_drawing(drawing)

    def position_of(self, spot: Spot) -> QPoint:
        centre, whole = spot.box.center(), QRectF(self.viewport().rect())
        if self.zoom.factor == 1:
            return super().position_of(spot)
        inner = whole.adjusted(_EDGE, _EDGE, -_EDGE, -_EDGE)
        x, y = min(max(centre.x(), inner.left()), inner.right()), min(max(centre.y(), inner.top()), inner.bottom())
        return (centre + self._move(QPointF(x, y) - centre)).toPoint()

    def wheelEvent(self, event: QWheelEvent) -> None:
        if isinstance(self.drawing, ZoomableDrawing):
            self._zoom_by(_NOTCH_FACTOR ** (event.angleDelta().y() / _NOTCH), event.position())
        else:
            super().wheelEvent(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if isinstance(self.drawing, ZoomableDrawing) and (key := Qt.Key(event.key())) in _KEY_FACTORS:
            self._zoom_by(_KEY_FACTORS[key], (self.pointed.box if self.pointed else QRectF(self.rect())).center())
        else:
            super().keyPressEvent(event)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = None if self.spot_at(event.position()) else event.position()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grabbed_at is None:
            super().mouseMoveEvent(event)
        else:
            self._move(event.position() - self._grabbed_at)
            self._grabbed_at = event.position()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grabbed_at = None

    @property
    def _sides(self) -> Floats:
        return np.maximum([self.viewport().width(), self.viewport().height()], 1.0)

    def _zoom_by(self, factor: float, still: QPointF) -> None:
        wanted, share = min(max(self.zoom.factor * factor, 1), _MOST), [still.x(), still.y()] / self._sides
        self._show_part(wanted, (self.zoom.hidden + share) * wanted / self.zoom.factor - share)

    def _move(self, step: QPointF) -> QPointF:
        """Returns how far the figure could go."""
        before = self.zoom.hidden
        self._show_part(self.zoom.factor, before - [step.x(), step.y()] / self._sides)
        return QPointF(*((before - self.zoom.hidden) * self._sides).tolist())

    def _show_part(self, factor: float, hidden: Floats) -> None:
        self.zoom.factor, self.zoom.hidden = factor, np.clip(hidden, 0, factor - 1)
        self.zoomed.emit(factor > 1)
        self.viewport().update()


def _subject(drawing: Drawing | None) -> object:
    return drawing.subject if isinstance(drawing, ZoomableDrawing) else None
