"""How the user has arranged the panes around a view, and the strip that stands for a folded pane."""

import json
from dataclasses import dataclass

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy

from core.typed_json import from_json, to_json
from ui import preferences, theme
from ui.icons import icon
from ui.widgets import GAP, named


@dataclass(frozen=True)
class Arrangement:
    """A size is 0 until the user has dragged it."""

    folded: frozenset[str] = frozenset()
    left: int = 0
    """The side panes' widths are in pixels."""
    right: int = 0
    matrix: float = 0
    """The tables' share of the height while the matrix is open."""
    tables: float = 0
    """Their share with any other tab, such as Passages, which needs room to read."""

    @staticmethod
    def stored(view: str) -> "Arrangement | None":
        try:
            return from_json(Arrangement, json.loads(preferences.text(f"arrangements/{view}")))
        except ValueError:
            return None

    def store(self, view: str) -> None:
        preferences.stored().setValue(f"arrangements/{view}", json.dumps(to_json(self)))


class FoldStrip(QAbstractButton):
    """A narrow card with a pane's name down its length. It is checked while the pane is open."""

    def __init__(self, name: str, title: str, *, opens_rightwards: bool) -> None:
        super().__init__(checkable=True)
        named(self, name, title).setText(title)
        self._opens_rightwards = opens_rightwards
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(self.fontMetrics().height() + GAP + 2, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        ink, side = theme.colour(theme.Role.Text), self.width()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.colour(theme.Role.Highlight) if self.hasFocus() else theme.tint(ink, 0.13))
            painter.setBrush(theme.tint(ink, 0.06 * self.underMouse()))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8)
            arrow = "chevron-right" if self._opens_rightwards != self.isChecked() else "chevron-left"
            icon(arrow).paint(painter, side // 2 - 7, GAP, 14, 14)
            painter.setPen(theme.colour(theme.Role.PlaceholderText))
            if self.text().isascii():
                painter.rotate(-90)
                place, flags = QRectF(-self.height(), 0, self.height() - 3 * GAP, side), Qt.AlignmentFlag.AlignRight
                painter.drawText(place, flags | Qt.AlignmentFlag.AlignVCenter, self.text())
            else:  # Chinese is written downwards, with each character upright.
                place = QRectF(0, 3 * GAP, side, self.height())
                painter.drawText(place, Qt.AlignmentFlag.AlignHCenter, "\n".join(self.text()))
