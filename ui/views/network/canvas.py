"""The network on screen: a link can be clicked anywhere along its line, and a word can be dragged."""

import numpy as np
from PySide6.QtCore import QPointF, QSizeF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent

from ui.drawing.canvas import DIRECTIONS, REACH
from ui.drawing.surface import Drawing, Spot
from ui.drawing.zoom import ZoomCanvas
from ui.views.network.drawing import NetworkDrawing

_KEY_STEP = 12


class NetworkCanvas(ZoomCanvas):
    """Shift with an arrow key moves the word that the keys have reached."""

    moved = Signal(int)
    """The node that the user has put somewhere else."""

    _held: Spot | None = None
    _last = QPointF()
    _is_dragging = False

    def mousePressEvent(self, event: QMouseEvent) -> None:
        spot = self.spot_at(event.position()) if event.button() == Qt.MouseButton.LeftButton else None
        self._held, self._last, self._is_dragging = spot if spot and spot.word else None, event.position(), False
        if self._held is None:
            super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        step = event.position() - self._last
        if not (self._held and isinstance(self._held.key, int)):
            super().mouseMoveEvent(event)
        elif self._is_dragging or step.manhattanLength() > REACH:
            self._is_dragging, self._last = True, event.position()
            self._shift(self._held.key, step)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        held, self._held = self._held, None
        if held is None:
            super().mouseReleaseEvent(event)
        elif self._is_dragging:
            self.moved.emit(held.key)
        else:
            held.act()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, spot = Qt.Key(event.key()), self.pointed
        if key in DIRECTIONS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier and spot and spot.word:
            assert isinstance(spot.key, int)
            self._shift(spot.key, DIRECTIONS[key] * _KEY_STEP)
            self.moved.emit(spot.key)
        else:
            super().keyPressEvent(event)

    def show_drawing(self, drawing: Drawing | None) -> None:
        if getattr(drawing, "network", None) is not getattr(self.drawing, "network", None):
            self._held = None
        super().show_drawing(drawing)

    def spot_at(self, position: QPointF) -> Spot | None:
        drawing, under = self.drawing, [spot for spot in self.spots if spot.word and spot.box.contains(position)]
        if under or not isinstance(drawing, NetworkDrawing) or not len(links := drawing.network.links):
            return next(iter(under), None)
        origin, sides = drawing.frame(QSizeF(self.viewport().size()))
        starts, ends = (origin + sides * drawing.points - [position.x(), position.y()])[links.T]
        along = ends - starts
        shares = np.clip(-(starts * along).sum(axis=1) / ((along**2).sum(axis=1) + 1e-9), 0, 1)
        gaps = np.hypot(*(starts + shares[:, None] * along).T)
        key = tuple(links[gaps.argmin()].tolist())
        return next((spot for spot in self.spots if spot.key == key), None) if gaps.min() <= REACH else None

    def _shift(self, node: int, step: QPointF) -> None:
        if isinstance(drawing := self.drawing, NetworkDrawing):
            sides = drawing.frame(QSizeF(self.viewport().size()))[1]
            drawing.points[node] = np.clip(drawing.points[node] + np.array([step.x(), step.y()]) / sides, -0.03, 1.03)
            self.viewport().update()
