"""Arranges the window for a step of a tour, and draws a frame around what the step speaks of."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QEvent, QObject, QRectF, Qt, QTimer
from PySide6.QtGui import QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QScrollArea, QWidget

from ui import theme
from ui.panes import TABLES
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


@dataclass(frozen=True)
class Stage:
    targets: tuple[str, ...]
    """The names of the widgets that are outlined."""
    shows: str = ""
    """The key of a table, or of a matrix in which the tour's word is then selected."""
    then: Callable[[Window], None] | None = None
    view: str = "map"

    def set_up(self, window: Window, word: str) -> None:
        panes = window.panes
        panes.show_view(self.view)
        panes.reset_arrangement()
        if self.shows in TABLES:
            panes.show_table(self.shows)
        elif self.shows:
            panes.show_table("matrix")
            panes.matrix.show_kind(self.shows)
            window.workspace.selector.select_word(word)
        if self.then:
            self.then(window)
        targets = [target for name in self.targets if (target := window.findChild(QWidget, name))]
        # Under the tour's strip, a low window has room for the figure or for the tables, but not for both.
        if any(map(panes.tables.isAncestorOf, targets)):
            panes.enlarge_tables()
        elif window.height() < _LOW_WINDOW:
            panes.fold("tables", True)
        point_at(window, targets)


def point_at(window: QWidget, targets: list[QWidget]) -> None:
    """Outlines these widgets and no others."""
    for outline in window.findChildren(TargetOutline):
        outline.hide()
        outline.deleteLater()
    for target in targets:
        TargetOutline(target)
