"""A canvas whose points can be spread out and moved, while their labels keep their size."""

from dataclasses import dataclass, field

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent

from core.arrays import Floats
from ui.drawing.canvas import Canvas
from ui.drawing.surface import Drawing, Spot
from ui.state.workspace import Workspace

_MOST = 60
_KEY_FACTORS = {Qt.Key.Key_Plus: 1.4, Qt.Key.Key_Equal: 1.4, Qt.Key.Key_Minus: 1 / 1.4}
_EDGE = 45
"""What is revealed is brought this many pixels inside the figure."""
_WHOLE = QRectF(0, 0, 1, 1)


@dataclass(eq=False)
class Zoom:
    """Which part of a figure is shown. It is kept in shares of the figure, so it holds at any size."""

    factor: float = 1
    hidden: Floats = field(default_factory=lambda: np.zeros(2))
    """How many widths and heights lie beyond the left and the top edge."""

    def applied(self, pixels: Floats, width: float, height: float) -> Floats:
        return np.asarray(pixels * self.factor - self.hidden * [width, height])

    def undone(self, pixels: Floats, width: float, height: float) -> Floats:
        return np.asarray((pixels + self.hidden * [width, height]) / self.factor)


class ZoomableDrawing(Drawing):
    """A drawing that places its points through its canvas's `Zoom`."""

    @property
    def subject(self) -> object:
        """The result that is drawn. Another one is shown whole."""
        raise NotImplementedError


class ZoomCanvas(Canvas):
    """The wheel, plus and minus zoom a `ZoomableDrawing`, dragging moves it, and 0 shows all of it.

    pyqtgraph's view box does that to a unit square, which stands for the whole figure.
    """

    zoomed = Signal(bool)
    """Whether only a part is shown now."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        super().__init__(workspace, name, spoken)
        self.zoom = Zoom()
        self.box = pg.ViewBox(enableMenu=False, enableMouse=False, invertY=True, defaultPadding=0)
        self.box.setLimits(xMin=0, xMax=1, yMin=0, yMax=1, minXRange=1 / _MOST, minYRange=1 / _MOST)
        self.setCentralItem(self.box)
        self.fit()
        self.box.sigRangeChanged.connect(self._follow_box)
        self.box.sigRangeChangedManually.connect(lambda: self.point_at(None))

    def fit(self) -> None:
        self.box.setRange(_WHOLE)

    def reveal(self, pixels: Floats) -> None:
        """Moves the view, and widens it if need be, as little as it takes to show these pixels."""
        sides = np.maximum([self.viewport().width(), self.viewport().height()], 1.0)
        low, high = (pixels.min(axis=0) - _EDGE) / sides, (pixels.max(axis=0) + _EDGE) / sides
        widening = max((high - low).max(), 1)
        left, top = (np.clip(0, high - widening, low) + self.zoom.hidden) / self.zoom.factor
        self.box.setRange(QRectF(left, top, widening / self.zoom.factor, widening / self.zoom.factor))

    def show_drawing(self, drawing: Drawing | None) -> None:
        if _subject(drawing) != _subject(self.drawing):
            self.fit()
        self.box.setMouseEnabled(*[isinstance(drawing, ZoomableDrawing)] * 2)
        super().show_drawing(drawing)

    def position_of(self, spot: Spot) -> QPoint:
        if self.zoom.factor == 1:
            return super().position_of(spot)
        size = self.viewport().width(), self.viewport().height()
        centre = np.array([spot.box.center().toTuple()])
        whole = self.zoom.undone(centre, *size)
        self.reveal(centre)
        return QPointF(*self.zoom.applied(whole, *size)[0].tolist()).toPoint()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key()) if isinstance(self.drawing, ZoomableDrawing) else None
        if key in (Qt.Key.Key_0, Qt.Key.Key_Home):
            self.fit()
        elif key in _KEY_FACTORS:
            still = self.box.mapSceneToView(self.pointed.box.center()) if self.pointed else None
            self.box.scaleBy([1 / _KEY_FACTORS[key]] * 2, still)
        else:
            super().keyPressEvent(event)

    def _follow_box(self) -> None:
        part = self.box.viewRect()
        self.zoom.factor = round(1 / part.width(), 9)
        self.zoom.hidden = np.array([part.left(), part.top()]) * self.zoom.factor
        self.zoomed.emit(self.zoom.factor > 1)
        self.viewport().update()


def _subject(drawing: Drawing | None) -> object:
    return drawing.subject if isinstance(drawing, ZoomableDrawing) else None
