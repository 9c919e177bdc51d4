"""Paints a passage as one line of a concordance."""

from PySide6 import QtWidgets  # For QStyle, which would slow the start if it were imported by name.
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QFontMetrics, QPainter
from PySide6.QtWidgets import QStyleOptionViewItem

from core.search.passages import Passage
from ui import theme
from ui.tables.table import LEFT

_KEYWORD, _PARTNERS = 3, (1, 5)
"""Places among the seven pieces of a passage's text."""
_UNCLIPPED = LEFT | Qt.TextFlag.TextDontClip


def paint_passage(painter: QPainter, option: QStyleOptionViewItem, passage: Passage, x: int, margin: int = 0) -> None:
    """Paints what falls inside one cell. The keyword starts at `x`, and `margin` stays free on the left."""
    painter.save()
    if option.state & QtWidgets.QStyle.StateFlag.State_Selected:
        painter.fillRect(option.rect, theme.tint(theme.colour(theme.Role.Highlight), 0.16))
    painter.setClipRect(cell := option.rect.adjusted(margin, 0, 0, 0))
    pieces, plain, bold = [*passage.before, passage.word, *passage.after], painter.font(), painter.font()
    bold.setBold(True)
    fonts = [bold if place == _KEYWORD else plain for place in range(len(pieces))]
    widths = [
        QFontMetrics(font).horizontalAdvance(text) if text else 0 for font, text in zip(fonts, pieces, strict=True)
    ]
    # Right-to-left text reads outwards from the keyword the other way.
    order = range(6, -1, -1) if passage.is_right_to_left and passage.word else range(7)
    x -= sum(widths[place] for place in order[:_KEYWORD])
    for place in order:
        box = QRect(x, cell.top() + 1, widths[place], cell.height() - 2)
        x += widths[place]
        if box.intersects(cell):
            if place in _PARTNERS:
                painter.fillRect(box, theme.marker())
            painter.setFont(fonts[place])
            painter.setPen(theme.colour(theme.Role.Highlight if place == _KEYWORD else theme.Role.Text))
            painter.drawText(box, _UNCLIPPED, pieces[place])
    painter.restore()
