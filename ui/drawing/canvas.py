"""Shows a `Drawing`, and lets the mouse and the keyboard reach its spots."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QBrush, QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent
from PySide6.QtWidgets import QGraphicsView, QMenu, QToolTip

from core.language import tr
from ui import theme
from ui.drawing.surface import Dots, Drawing, Spot, Surface
from ui.state.workspace import Workspace
from ui.widgets import literal, named, pop_up, shortened, tooltip
from ui.word_menu import add_word_actions

DIRECTIONS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}
REACH = 5
"""A press that moves further than this many pixels is a drag, and no click."""


class Canvas(pg.GraphicsView):  # type: ignore[misc]
    """The arrow keys move from spot to spot, Enter acts as a click does, and Space selects the spot's word.

    A drawing's dots are a pyqtgraph scatter plot. Its ground is painted behind them, and the rest in front.
    """

    missed = Signal()
    """The user clicked where there is no spot."""
    menu_opening = Signal(QMenu)
    """A view can add to the context menu."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        self.drawing: Drawing | None = None
        super().__init__(background=None)
        named(self, name, spoken)
        self._workspace = workspace
        self.pointed: Spot | None = None
        self.is_stale = self._is_by_key = False
        self._painted: Surface | None = None
        self._pressed_at: QPointF | None = None
        self._dots: Dots | None = None
        self.scatter = pg.ScatterPlotItem(pen=None)
        self.addItem(self.scatter)
        self.setAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignTop)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)
        self.setResizeAnchor(QGraphicsView.ViewportAnchor.NoAnchor)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        # The dots are set while painting, which must not ask for another painting.
        self.setViewportUpdateMode(QGraphicsView.ViewportUpdateMode.NoViewportUpdate)
        self.verticalScrollBar().valueChanged.connect(lambda: self.viewport().update())

    @property
    def spots(self) -> list[Spot]:
        """These are the spots of the last painting."""
        return self._painted.all_spots() if self._painted else []

    def show_drawing(self, drawing: Drawing | None) -> None:
        if type(drawing) is not type(self.drawing):
            self.verticalScrollBar().setValue(0)
            self.pointed = None
        self.drawing, self._painted = drawing, None
        self._fit_scene()

    def show_stale(self, is_stale: bool) -> None:
        """A figure is dimmed while a newer one is being made."""
        if is_stale != self.is_stale:
            self.is_stale = is_stale
            self.viewport().update()

    def position_of(self, spot: Spot) -> QPoint:
        """Where the spot is in the viewport, after scrolling to it if need be."""
        bar = self.verticalScrollBar()
        bar.setValue(min(max(bar.value(), round(spot.box.bottom()) - bar.pageStep()), round(spot.box.top())))
        return spot.box.center().toPoint() - QPoint(0, bar.value())

    def drawBackground(self, painter: QPainter, area: QRectF) -> None:
        painter.fillRect(area, theme.colour(theme.Role.Base))
        dots = self.drawing.paint_ground(self._surface(painter)) if self.drawing else None
        if dots is not self._dots:
            self._show_dots(dots)

    def drawForeground(self, painter: QPainter, area: QRectF) -> None:
        if self.drawing is None:
            return
        surface, pointed = self._surface(painter), self.pointed
        self.drawing.paint(surface)
        self._painted = surface
        # A new drawing has new spots. The one in the same place takes over, so that no old result can be clicked.
        self.pointed = pointed and next((spot for spot in self.spots if spot.box == pointed.box), None)
        if pointed and not self.pointed:  # It may have moved.
            self.pointed = next((s for s in self.spots if (s.key, s.text) == (pointed.key, pointed.text)), None)
        if self.pointed and self._is_by_key and self.hasFocus():
            surface.outline(self.pointed.box, theme.colour(theme.Role.Highlight))
        if self.is_stale:
            painter.fillRect(area, theme.faded(surface.paper, 0.5))

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        self._fit_scene()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            spot = self.spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(spot.about() if spot else ""), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self.point_at(None)
        return bool(super().viewportEvent(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        if not event.buttons():
            self.point_at(self.spot_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton:
            self._pressed_at = event.position()
            super().mousePressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        pressed_at, self._pressed_at = self._pressed_at, None
        if pressed_at is not None and (event.position() - pressed_at).manhattanLength() <= REACH:
            self.point_at(spot := self.spot_at(pressed_at))
            spot.act() if spot else self.missed.emit()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.pointed and self.pointed.word:
            self._workspace.selector.select_word(self.pointed.word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, selector = Qt.Key(event.key()), self._workspace.selector
        if key in DIRECTIONS and self.spots and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            spot = self._next(DIRECTIONS[key])
            self.point_at(spot, by_key=True)
            QToolTip.showText(self.viewport().mapToGlobal(self.position_of(spot)), tooltip(spot.about()), self)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.pointed:
            self.pointed.act()
        elif key == Qt.Key.Key_Space and self.pointed and self.pointed.word:
            selector.select_word(self.pointed.word)
        elif key == Qt.Key.Key_Escape and selector.found.title:
            selector.select_word("")
        else:
            QGraphicsView.keyPressEvent(self, event)  # Page Up and Page Down scroll.

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        menu, spot = QMenu(self), self.spot_at(QPointF(event.pos())) if by_mouse else self.pointed
        if spot and (word := spot.word):
            title = tr("Select “{word}”", word=literal(shortened(word, 24)))
            menu.addAction(title, lambda: self._workspace.selector.select_word(word))
            add_word_actions(menu, self, self._workspace, word)
        self.menu_opening.emit(menu)
        if self.drawing:
            menu.addAction(tr("Add the figure to the report"), lambda: self._workspace.report_wanted.emit(self))
        menu.deleteLater() if menu.isEmpty() else pop_up(menu, event.globalPos())

    def _show_dots(self, dots: Dots | None) -> None:
        """New data take pyqtgraph a step for each point, so a zoom only moves and hides those that it has."""
        before, self._dots = self._dots, dots
        if dots is None:
            self.scatter.clear()
            return
        if before is None or not dots.differ_only_in_view(before):
            brushes = [QBrush(colour) for colour, _ in dots.styles]
            self.scatter.setData(pos=dots.points, size=2 * dots.radius, brush=[brushes[n] for n in dots.style_of])
        self.scatter.data["visible"] = dots.is_shown  # `setPointsVisible` would look every symbol up again.
        self.scatter.setTransform(dots.to_pixels)
        self.scatter.viewTransformChanged()

    def _surface(self, painter: QPainter) -> Surface:
        size = self.sceneRect().size().toSize()
        return Surface(painter, size, on_screen=True, pointed=self.pointed and self.pointed.key)

    def _fit_scene(self) -> None:
        """A drawing that needs more height than there is gets it, and a scroll bar."""
        width, height = self.maximumViewportSize().toTuple()
        if self.drawing and self.drawing.least_height(width) > height:
            width -= self.verticalScrollBar().sizeHint().width()
            height = max(int(self.drawing.least_height(width)), height + 1)
        self.setRange(QRectF(0, 0, max(width, 1), max(height, 1)), padding=0, disableAutoPixel=False)
        self.viewport().update()

    def spot_at(self, position: QPointF) -> Spot | None:
        point = position + QPointF(0, self.verticalScrollBar().value())
        under = (spot for spot in self.spots if spot.box.contains(point))
        return min(under, key=lambda spot: _distance(spot.box, point), default=None)

    def _next(self, direction: QPointF) -> Spot:
        if self.pointed is None:
            return self.spots[0]
        here = self.pointed.box.center()

        def ahead(spot: Spot) -> float:
            return QPointF.dotProduct(spot.box.center() - here, direction)

        # A step to the side costs three times as much as one ahead, which keeps to a row or a column.
        onward = (spot for spot in self.spots if ahead(spot) > 0.5)
        return min(onward, key=lambda spot: 3 * _distance(spot.box, here) - 2 * ahead(spot), default=self.pointed)

    def point_at(self, spot: Spot | None, *, by_key: bool = False) -> None:
        if spot is not self.pointed:
            self.pointed, self._is_by_key = spot, by_key
            self.setAccessibleDescription(spot.about() if spot else "")
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
            self.viewport().update()


def _distance(box: QRectF, point: QPointF) -> float:
    return (box.center() - point).manhattanLength()
