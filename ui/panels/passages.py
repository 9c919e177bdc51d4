"""Passages, with the keyword in the middle."""

from functools import lru_cache
from typing import Any

import numpy as np
from PySide6 import QtWidgets  # For QStyle, which would slow the start if it were imported by name.
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from core.arrays import Ints
from core.language import tr, tr_count
from core.search.passages import Passages
from ui import theme
from ui.components.panel import Panel
from ui.components.tables import LEFT, Index, LazyModel, Role, Table
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.widgets import Caption, column, link, row, shortened, tooltip


class _PassagesModel(LazyModel):
    passages: Passages | None = None

    def show_passages(self, passages: Passages | None) -> None:
        self.beginResetModel()
        self.passages, self.rows = passages, len(passages) if passages else 0
        self.at = lru_cache(200)(lambda index: passages[index] if passages else None)
        self.headings = [tr("Document"), tr("Passage")]
        self.endResetModel()

    def cell(self, row: int, column: int, role: int) -> Any:
        if role not in (Role.DisplayRole, Role.ToolTipRole) or not (self.passages and (passage := self.at(row))):
            return None
        text = passage.text if column else self.passages.index.documents.names(np.array([passage.document]))[0]
        return text if role == Role.DisplayRole else tooltip(text)


class _Keyword(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        analysis = index.model()
        passage = analysis.at(index.row()) if isinstance(analysis, _PassagesModel) else None
        if passage is None:
            return
        is_selected = bool(option.state & QtWidgets.QStyle.StateFlag.State_Selected)
        painter.save()
        painter.setClipRect(option.rect)
        if is_selected:
            painter.fillRect(option.rect, theme.tint(theme.colour(theme.Role.Highlight), 0.25))
        pieces = [*passage.before, passage.word, *passage.after]
        bold = painter.font()
        plain = painter.font()
        bold.setBold(True)
        widths = []
        for place, text in enumerate(pieces):
            painter.setFont(bold if place == 3 else plain)
            widths.append(painter.fontMetrics().horizontalAdvance(text))
        # Right-to-left text reads outwards from the keyword the other way.
        order = range(6, -1, -1) if passage.is_right_to_left else range(7)
        x = option.rect.center().x() - widths[3] // 2 - sum(widths[place] for place in order[:3])
        for place in order:
            box = QRect(x, option.rect.top() + 1, widths[place], option.rect.height() - 2)
            if place in (1, 5):
                painter.fillRect(box, theme.marker())
            painter.setFont(bold if place == 3 else plain)
            painter.setPen(theme.colour(theme.Role.Highlight if place == 3 else theme.Role.Text))
            painter.drawText(box, LEFT | Qt.TextFlag.TextDontClip, pieces[place])
            x += widths[place]
        painter.restore()


class PassagesPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._title = Caption("passagesTitle", tr("Which passages are listed"))
        self.table = Table(workspace, "passageTable", tr("Passages"))
        self._rows = _PassagesModel(self)
        self.table.setModel(self._rows)
        self.table.setItemDelegateForColumn(1, _Keyword(self))
        self.table.horizontalHeader().setDefaultAlignment(LEFT)
        self.table.setTextElideMode(Qt.TextElideMode.ElideLeft)  # The files of a folder differ at the end.
        self.table.table = self._table
        self.table.picked.connect(self._open)
        self.table.entered.connect(self._open)
        self._export = link("exportPassages", tr("Export…"), self.table.export)
        self.controls.setLayout(row(self._title, self._export))
        self.setLayout(column(self.table))
        workspace.selector.passages_changed.connect(self.refresh)

    def refresh(self) -> None:
        selector = self.workspace.selector
        passages = selector.passages
        self._rows.show_passages(passages)
        self.table.set_widths([18 if passages and len(passages.index.corpus.sources) > 1 else 6, 0])
        self._export.setEnabled(bool(passages))
        if passages is None:
            self._title.setText(tr("Select a word, or click a number in the matrix, to read its passages."))
            return
        self._title.setText(
            tr_count(
                len(passages),
                "{title}: {n} passage. Click it to open it in the text.",
                "{title}: {n} passages. Click one to open it in the text.",
                title=shortened(selector.passages_title, 60),
            )
        )

    def _open(self, index: int) -> None:
        if passage := self._rows.at(index):
            self.workspace.selector.show_place(passage.place)

    def _table(self, rows: Ints | None) -> TableMaker:
        assert self._rows.passages
        passages = self._rows.passages
        return passages.table if rows is None else passages.take(rows).table
