"""Writes a card's text into a text widget, as plain text with some of it marked."""

from collections.abc import Iterable

from PySide6.QtGui import QTextCharFormat, QTextCursor

from core.views.themes.cards import CharacterRange
from ui import theme


def write_marked(cursor: QTextCursor, text: str, spans: Iterable[CharacterRange]) -> None:
    plain, marked, written = QTextCharFormat(), QTextCharFormat(), 0
    marked.setBackground(theme.marker())
    for start, end in sorted(spans):
        cursor.insertText(text[written:start], plain)
        cursor.insertText(text[max(start, written) : end], marked)
        written = max(end, written)
    cursor.insertText(text[written:], plain)
