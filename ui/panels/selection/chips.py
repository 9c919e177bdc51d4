"""Words as small round buttons, each with its count, as many as fit in a few rows."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QPushButton, QWidget

from core.language import tr
from ui import theme
from ui.tables.table import LEFT, RIGHT
from ui.widgets import GAP, Cell, column, heading, literal, named, row, shortened

_PADDING, _SPACE = 9, GAP // 2


class _Chip(QPushButton):
    word = count = ""
    wanted_width = 0
    """With less room, the word ends in “…”."""

    def show_word(self, word: str, count: str) -> None:
        self.word, self.count = shortened(word, 30), count
        parts = self.word, f" {count}".rstrip()  # After kana, a blank would be measured in their narrower font.
        self.wanted_width = sum(map(self.fontMetrics().horizontalAdvance, parts)) + 2 * _PADDING + 1
        self.setText(literal(self.word))
        self.setAccessibleName(f"{word} {count}".strip())
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        accent, text = theme.colour(theme.Role.Highlight), theme.colour(theme.Role.Text)
        box = QRectF(self.rect()).adjusted(0.5, 0.5, -0.5, -0.5)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(accent if self.hasFocus() else theme.tint(text, 0.16))
            painter.setBrush(theme.tint(accent, 0.16 * self.underMouse()))
            painter.drawRoundedRect(box, box.height() / 2, box.height() / 2)
            box.adjust(_PADDING, 0, -_PADDING, 0)
            room = self.width() - self.wanted_width + self.fontMetrics().horizontalAdvance(self.word) + 1
            painter.setPen(text)
            painter.drawText(box, LEFT, self.fontMetrics().elidedText(self.word, Qt.TextElideMode.ElideRight, room))
            painter.setPen(theme.colour(theme.Role.PlaceholderText))
            painter.drawText(box, RIGHT, self.count)


class Chips(QWidget):
    """A section with a heading, which hides while it has no words. `picked` takes a word's place in the list."""

    def __init__(
        self, name: str, title: str, rows: int, picked: Callable[[int], None], help: str = "", more: Cell = None
    ) -> None:
        super().__init__()
        self._name, self._rows, self._picked, self._help = name, rows, picked, help
        self._chips: list[_Chip] = []
        self._shown: list[tuple[str, str]] = []
        self._area = QWidget()
        self.setLayout(column(row(named(heading(title), f"{name}Heading", title, help), None, more), self._area))
        self.hide()

    def show_words(self, words: Sequence[str], counts: Sequence[int] = ()) -> None:
        shown = [(shortened(word, 200), f"{counts[place]:,}" if counts else "") for place, word in enumerate(words)]
        if shown == self._shown:
            return
        self._shown = shown
        while len(self._chips) < len(words):
            chip = named(_Chip(self._area, autoDefault=False), self._name, tr("Word"), self._help)
            chip.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            chip.clicked.connect(partial(self._pick, len(self._chips)))
            QWidget.setTabOrder(self._chips[-1] if self._chips else self._area, chip)
            self._chips.append(chip)
        for chip, (word, count) in zip(self._chips, shown, strict=False):
            chip.show_word(word, count)
        self._arrange()
        self.setVisible(bool(words))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()

    def _pick(self, place: int, checked: bool = False) -> None:
        self._picked(place)

    def _arrange(self) -> None:
        least = [chip.minimumSizeHint().height() for chip in self._chips[:1]]
        height, room = max([self.fontMetrics().height() + _PADDING, *least]), self.width()
        x = line = 0
        for place, chip in enumerate(self._chips):
            width = min(chip.wanted_width, room)
            if place < len(self._shown) and x and x + width > room:
                x, line = 0, line + 1
            if is_shown := place < len(self._shown) and line < self._rows:
                chip.setGeometry(x, line * (height + _SPACE), width, height)
            chip.setVisible(is_shown)
            x += width + _SPACE
        self._area.setFixedHeight(min(line + 1, self._rows) * (height + _SPACE) - _SPACE if self._shown else 0)
