"""The rows of the concordance, and how they are painted."""

from functools import lru_cache
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QIcon, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from core.caching import cached
from core.language import tr
from core.search.passages import Passage, Passages
from ui import theme
from ui.icons import icon
from ui.tables.passage_line import paint_passage
from ui.tables.table import LEFT, RIGHT, LazyModel, ModelIndex, Role
from ui.widgets import tooltip

DOCUMENT, BEFORE, WORD, AFTER, COPY = range(5)
"""The documents' own columns follow these."""
_BLOCK = 8
"""Rows are read so many at a time, because neighbours in text order share the work."""


class PassageRows(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.passages: Passages | None = None
        self.show_passages(None, {})

    def show_passages(self, passages: Passages | None, columns: dict[str, pl.Series]) -> None:
        """`columns` have one value for each document of the passages' index."""
        self.beginResetModel()
        if passages is None or passages is not self.passages:  # Quoting from a huge cell is slow.
            self._block = lru_cache(50)(lambda at: passages.take(slice(at, at + _BLOCK)).read() if passages else [])
        self.passages, self.columns, self.rows = passages, columns, len(passages) if passages else 0
        quoted = (
            [tr("Before"), tr("Word"), tr("After")]
            if passages is None or passages.has_keyword
            else ["", "", tr("Text")]
        )
        self.headings = [tr("Document"), *quoted, "", *columns]
        self.endResetModel()

    @cached
    def _copy_icon(self) -> QIcon:
        return icon("copy")

    def at(self, row: int) -> Passage:
        return self._block(row - row % _BLOCK)[row % _BLOCK]

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.ForegroundRole and column not in (BEFORE, WORD, AFTER):
            return theme.colour(theme.Role.PlaceholderText)
        if column == COPY:
            help = tr("Copy the sentence with its source")
            said: dict[int, str] = {Role.ToolTipRole: tooltip(help), Role.AccessibleTextRole: help}
            return self._copy_icon if role == Role.DecorationRole else said.get(role)
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not self.passages:
            return None
        passage = self.at(row)
        if column in (BEFORE, WORD, AFTER):
            pieces = ("".join(passage.before), passage.word, "".join(passage.after))
            return pieces[column - BEFORE].strip() if role == Role.DisplayRole else tooltip(passage.text)
        if column == DOCUMENT:
            text = self.passages.index.documents.names(np.array([passage.document]))[0]
        else:
            text = self.columns[self.headings[column]][passage.document]
        return text if role == Role.DisplayRole else tooltip(text)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if section == BEFORE else LEFT
        if role == Role.ToolTipRole:
            return {
                DOCUMENT: tr("Click to list the passages in text order"),
                BEFORE: tr("Click to sort by the words to the left"),
                WORD: tr("Click to sort by the word found"),
                AFTER: tr("Click to sort by the words to the right"),
            }.get(section)
        return super().headerData(section, orientation, role)


class LinePainter(QStyledItemDelegate):
    """Paints a passage as one unbroken line across its three cells, with all keywords one below the other."""

    def __init__(self, table: QTableView, rows: PassageRows) -> None:
        super().__init__(table)
        self._table, self._rows = table, rows

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        passage = self._rows.at(index.row())
        x = self._table.columnViewportPosition(WORD if passage.word else AFTER) + 4
        paint_passage(painter, option, passage, x, 4 * (index.column() == BEFORE))
