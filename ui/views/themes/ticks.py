"""The list in which the user ticks a document's themes, by mouse, by number or by the start of a name."""

import time
from collections.abc import Collection, Sequence

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QSize, Qt, Signal
from PySide6.QtGui import QFocusEvent, QInputMethodEvent, QKeyEvent, QPainter
from PySide6.QtWidgets import QFrame, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.language import tr
from core.names import folded
from core.views.themes.codebook import Theme
from ui import theme as colours
from ui.widgets import named

_NUMBER_KEYS = "1234567890"
_TYPING_SECONDS = 1.0
_IS_SUGGESTED = Qt.ItemDataRole.UserRole


class Ticks(QListWidget):
    changed = Signal()
    confirmed = Signal()

    def __init__(self, name: str) -> None:
        super().__init__()
        help = tr("Tick with a number key, or type the start of a name. Enter confirms.")
        named(self, name, tr("Themes of this document"), help)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setStyleSheet("QListView { border: none; }")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setItemDelegate(_TickPainter(self))
        self.themes: Sequence[Theme] = ()
        self.ticked: list[int] = []
        """Keys in the order in which they were ticked. The first is the main theme."""
        self._typed, self._typed_at, self._is_matched = "", 0.0, False
        self.itemClicked.connect(lambda item: self._switch(self.row(item)))

    def show_themes(self, themes: Sequence[Theme], ticked: Sequence[int], suggested: Collection[int]) -> None:
        if [theme.name for theme in themes] != [theme.name for theme in self.themes]:
            self.clear()
            self.addItems([theme.name for theme in themes])
            self.setMaximumHeight(max(self.sizeHintForRow(0), 0) * self.count() + 4)
        keys = [theme.key for theme in themes]
        self.themes, self.ticked, self._typed = themes, [key for key in ticked if key in keys], ""
        for row, key in enumerate(keys):
            self.item(row).setData(_IS_SUGGESTED, key in suggested)
        self._show_ticks()
        if self.ticked:
            self.scrollToItem(self.item(keys.index(self.ticked[0])))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        text, is_typing = event.text(), bool(self._typed) and time.monotonic() - self._typed_at < _TYPING_SECONDS
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if not event.isAutoRepeat():  # A key that is held down would confirm documents unread.
                self.confirmed.emit()
        elif event.modifiers() & (Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.AltModifier):
            super().keyPressEvent(event)
        elif len(text) == 1 and text in _NUMBER_KEYS:
            self._switch(_NUMBER_KEYS.index(text))
        elif text == " " and not (is_typing and self._starting_with(self._typed + " ")):
            self._switch(self.currentRow())
        elif text and text.isprintable():
            self._type(text)
        else:
            super().keyPressEvent(event)

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        if event.commitString():
            self._type(event.commitString())

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.setAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled, len(self.themes) > len(_NUMBER_KEYS))

    def _type(self, text: str) -> None:
        """A name is ticked as soon as no other starts that way. The rest of it may still be typed."""
        is_going_on = time.monotonic() - self._typed_at < _TYPING_SECONDS and self._starting_with(self._typed + text)
        if not (self._typed and is_going_on):
            self._typed, self._is_matched = "", False
        self._typed, self._typed_at = self._typed + text, time.monotonic()
        if rows := self._starting_with(self._typed):
            self.setCurrentRow(rows[0])
            if len(rows) == 1 and not self._is_matched:
                self._is_matched = True
                self._switch(rows[0])

    def _starting_with(self, typed: str) -> list[int]:
        start = folded(typed) + " " * typed.endswith(" ")
        return [row for row, theme in enumerate(self.themes) if folded(theme.name).startswith(start)]

    def _switch(self, row: int) -> None:
        if 0 <= row < len(self.themes):
            key = self.themes[row].key
            self.ticked = [own for own in self.ticked if own != key] if key in self.ticked else [*self.ticked, key]
            self.scrollToItem(self.item(row))
            self._show_ticks()

    def _show_ticks(self) -> None:
        for row, theme in enumerate(self.themes):
            self.item(row).setCheckState(Qt.CheckState.Checked if theme.key in self.ticked else Qt.CheckState.Unchecked)
            self.item(row).setFlags(self.item(row).flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
        self.changed.emit()


class _TickPainter(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(100, option.fontMetrics.height() + 13)

    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        is_ticked = Qt.CheckState(index.data(Qt.ItemDataRole.CheckStateRole)) == Qt.CheckState.Checked
        box, metrics = option.rect.adjusted(1, 2, -2, -2), option.fontMetrics
        accent, ink = colours.colour(colours.Role.Highlight), colours.colour(colours.Role.Text)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        has_focus = option.state & QStyle.StateFlag.State_HasFocus
        painter.setPen(accent if has_focus else colours.tint(ink, 0.18))
        painter.setBrush(colours.tint(accent, 0.16 * is_ticked))
        painter.drawRoundedRect(box, 6, 6)
        key = QRect(box.left() + 4, box.top(), metrics.height(), box.height())
        painter.setPen(colours.colour(colours.Role.PlaceholderText))
        painter.drawText(key, Qt.AlignmentFlag.AlignCenter, _NUMBER_KEYS[index.row() : index.row() + 1])
        note = "  ".join(filter(None, [tr("suggested") if index.data(_IS_SUGGESTED) else "", "✓" if is_ticked else ""]))
        rest = box.adjusted(key.width() + 10, 0, -8, 0)
        painter.setPen(accent)
        painter.drawText(rest, Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter, note)
        name = metrics.elidedText(
            index.data(), Qt.TextElideMode.ElideRight, rest.width() - metrics.horizontalAdvance(note) - 8
        )
        painter.setPen(ink)
        painter.drawText(rest, Qt.AlignmentFlag.AlignVCenter, name)
        painter.restore()
