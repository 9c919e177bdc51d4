"""Shows a `Drawing`, and lets the mouse and the keyboard reach its spots."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QContextMenuEvent, QHelpEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QMenu, QToolTip

from core.language import tr
from ui import theme
from ui.drawing.surface import Drawing, Spot, Surface
from ui.state.workspace import Workspace
from ui.widgets import literal, named, pop_up, shortened, tooltip
from ui.word_menu import add_word_actions

DIRECTIONS = {
    Qt.Key.Key_Left: QPointF(-1, 0),
    Qt.Key.Key_Right: QPointF(1, 0),
    Qt.Key.Key_Up: QPointF(0, -1),
    Qt.Key.Key_Down: QPointF(0, 1),
}


class Canvas(QAbstractScrollArea):
    """The arrow keys move from spot to spot, Enter acts as a click does, and Space selects the spot's word."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        super().__init__()
        named(self, name, spoken)
        self._workspace = workspace
        self.drawing: Drawing | None = None
        self.spots: list[Spot] = []
        """These are the spots of the last painting."""
        self.pointed: Spot | None = None
        self._is_by_key = False
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.verticalScrollBar().setSingleStep(20)
        self.viewport().setMouseTracking(True)

    def show_drawing(self, drawing: Drawing | None) -> None:
        if type(drawing) is not type(self.drawing):
            self.verticalScrollBar().setValue(0)
            self.pointed = None
        self.drawing, self.spots = drawing, []
        self._fit()

    def position_of(self, spot: Spot) -> QPoint:
        """Where the spot is in the viewport, after scrolling to it if need be."""
        bar = self.verticalScrollBar()
        bar.setValue(min(max(bar.value(), round(spot.box.bottom()) - bar.pageStep()), round(spot.box.top())))
        return spot.box.center().toPoint() - QPoint(0, bar.value())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self.viewport()) as painter:
            painter.fillRect(event.rect(), theme.colour(theme.Role.Base))
            if self.drawing:
                self._paint(painter, self.drawing)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def viewportEvent(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            spot = self.spot_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), tooltip(spot.text if spot else ""), self)
            return True
        if event.type() == QEvent.Type.Leave:
            self._point_at(None)
        return super().viewportEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(self.spot_at(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and (spot := self.spot_at(event.position())):
            self._point_at(spot)
            spot.act()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.pointed and self.pointed.word:
            self._workspace.selector.select_word(self.pointed.word)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in DIRECTIONS and self.spots and not event.modifiers() & Qt.KeyboardModifier.AltModifier:
            spot = self._next(DIRECTIONS[key])
            self._point_at(spot, by_key=True)
            QToolTip.showText(self.viewport().mapToGlobal(self.position_of(spot)), tooltip(spot.text), self)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self.pointed:
            self.pointed.act()
        elif key == Qt.Key.Key_Space and self.pointed and self.pointed.word:
            self._workspace.selector.select_word(self.pointed.word)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        spot = self.spot_at(QPointF(event.pos())) if by_mouse else self.pointed
        if spot and spot.word:
            menu, word = QMenu(self), spot.word
            title = tr("Select “{word}”", word=literal(shortened(word, 24)))
            menu.addAction(title, lambda: self._workspace.selector.select_word(word))
            add_word_actions(menu, self, self._workspace, word)
            pop_up(menu, event.globalPos())

    def _paint(self, painter: QPainter, drawing: Drawing) -> None:
        bar, pointed = self.verticalScrollBar(), self.pointed
        painter.translate(0, -bar.value())
        size = QSize(self.viewport().width(), self.viewport().height() + bar.maximum())
        surface = Surface(painter, size, on_screen=True, pointed=pointed and pointed.key)
        drawing.paint(surface)
        self.spots = surface.spots
        # A new drawing has new spots. The one in the same place takes over, so that no old result can be clicked.
        self.pointed = pointed and next((spot for spot in self.spots if spot.box == pointed.box), None)
        if pointed and not self.pointed:  # It may have moved.
            self.pointed = next((s for s in self.spots if (s.key, s.text) == (pointed.key, pointed.text)), None)
        if self.pointed and self._is_by_key and self.hasFocus():
            surface.outline(self.pointed.box, theme.colour(theme.Role.Highlight))

    def _fit(self) -> None:
        size, bar = self.maximumViewportSize(), self.verticalScrollBar()
        needed = self.drawing.least_height(size.width()) if self.drawing else 0
        if self.drawing and needed > size.height():
            needed = self.drawing.least_height(size.width() - bar.sizeHint().width())
        bar.setRange(0, max(int(needed) - size.height(), 0))
        bar.setPageStep(size.height())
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

    def _point_at(self, spot: Spot | None, *, by_key: bool = False) -> None:
        if spot is not self.pointed:
            self.pointed, self._is_by_key = spot, by_key
            self.setAccessibleDescription(spot.text if spot else "")
            self.viewport().setCursor(Qt.CursorShape.PointingHandCursor if spot else Qt.CursorShape.ArrowCursor)
            self.viewport().update()


def _distance(box: QRectF, point: QPointF) -> float:
    return (box.center() - point).manhattanLength()
