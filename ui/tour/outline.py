"""A frame around what the tour speaks of, and room for it."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from ui import theme
from ui.window import Window

_WIDTH = 3
_LOW_WINDOW = 640


class TargetOutline(QWidget):
    def __init__(self, target: QWidget) -> None:
        super().__init__(target.parentWidget())  # As its child, it would lie under the scroll bars.
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(target.geometry())
        target.installEventFilter(self)
        self.show()
        self._bring_into_sight(target)

    def eventFilter(self, target: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.Move) and isinstance(target, QWidget):
            self.setGeometry(target.geometry())
            self._bring_into_sight(target)
        return False

    def _bring_into_sight(self, target: QWidget) -> None:
        """A low window scrolls its panes. They are laid out only after the present event."""
        for pane in target.window().findChildren(QScrollArea):
            if pane.isAncestorOf(target):
                QTimer.singleShot(0, self, partial(pane.ensureWidgetVisible, self, 0, 0))

    def paintEvent(self, event: QPaintEvent) -> None:
        inset = _WIDTH / 2
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(QPen(theme.negative(), _WIDTH))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(inset, inset, -inset, -inset), 3, 3)


def make_room_for(window: Window, targets: list[QWidget]) -> None:
    """Under the tour's strip, a low window has room for the figure or for the tables, but not for both."""
    panes = window.panes
    if any(map(panes.tables.isAncestorOf, targets)):
        panes.enlarge_tables()
    elif window.height() < _LOW_WINDOW:
        panes.fold("tables", True)


def point_at(window: QWidget, targets: list[QWidget]) -> None:
    """Outlines these widgets and no others."""
    for outline in window.findChildren(TargetOutline):
        outline.hide()
        outline.deleteLater()
    for target in targets:
        TargetOutline(target)
