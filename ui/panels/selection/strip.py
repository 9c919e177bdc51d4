"""Where in the text the selection is used (a dispersion plot)."""

import numpy as np
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.arrays import Ints
from core.language import tr
from core.usage.uses import STRIP_PARTS
from ui import theme
from ui.widgets import named

_MARGIN = 6
_LOWEST_BAR = 0.35


class Strip(QWidget):
    picked = Signal(int)
    """A part of the text, by a click, or by the arrow keys."""

    def __init__(self) -> None:
        super().__init__()
        help = tr("From the start of the text to its end. A taller mark is more uses. Click to read there.")
        named(self, "useStrip", tr("Through the text"), help)
        self.setFixedHeight(32)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.spread: Ints = np.zeros(STRIP_PARTS, int)
        self._current = -1

    def show_spread(self, spread: Ints | None) -> None:
        self.spread, self._current = np.zeros(STRIP_PARTS, int) if spread is None else spread, -1
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, text = theme.colour(theme.Role.Highlight), theme.colour(theme.Role.Text)
        inner, most = self._inner(), int(self.spread.max())
        width = inner.width() / STRIP_PARTS
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(accent if self.hasFocus() else theme.tint(text, 0.13))
            painter.setBrush(theme.colour(theme.Role.Base))
            painter.drawRoundedRect(QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6)
            for part in np.flatnonzero(self.spread).tolist():
                height = inner.height() * (_LOWEST_BAR + (1 - _LOWEST_BAR) * self.spread[part] / most)
                bar = QRectF(round(inner.left() + part * width), inner.bottom() - height, np.ceil(width), height)
                painter.fillRect(bar, text if part == self._current else accent)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() == Qt.MouseButton.LeftButton and len(parts := np.flatnonzero(self.spread)):
            wanted = (event.position().x() - _MARGIN) / self._inner().width() * STRIP_PARTS
            self._pick(parts[np.abs(parts - wanted).argmin()])

    def keyPressEvent(self, event: QKeyEvent) -> None:
        parts = np.flatnonzero(self.spread)
        if event.key() == Qt.Key.Key_Right and len(later := parts[parts > self._current]):
            self._pick(later[0])
        elif event.key() == Qt.Key.Key_Left and len(earlier := parts[parts < self._current]):
            self._pick(earlier[-1])
        else:
            super().keyPressEvent(event)

    def _pick(self, part: int) -> None:
        self._current = int(part)
        self.update()
        self.picked.emit(self._current)

    def _inner(self) -> QRectF:
        return QRectF(self.rect()).adjusted(_MARGIN, 4, -_MARGIN, -4)
