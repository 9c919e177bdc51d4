"""The values of one column, to tick for the filter, and the ends of a range."""

from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent
from PySide6.QtWidgets import QLineEdit, QWidget

from core.arrays import Flags, Ints
from core.columns.filter_options import Options
from core.columns.filtering import condition_on
from core.errors import UserError
from core.language import tr
from core.metadata import Condition
from ui import theme
from ui.state.workspace import Workspace
from ui.tables.table import LEFT, RIGHT, LazyModel, Role, Table
from ui.widgets import column, holding, label, named, row, shortened, tooltip

_VALUE, _DOCUMENTS, _ONLY = range(3)
_FEW_VALUES = 12
"""With more values than this, there is a box to search them."""


class _Values(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.headings = [tr("Value"), tr("Documents"), tr("only")]
        self.options: Options | None = None
        self.shown: Ints = np.zeros(0, np.int64)
        self.ticked: Flags = np.zeros(0, bool)

    def cell(self, row: int, column: int, role: int) -> Any:
        if self.options is None:
            return None
        value = int(self.shown[row])
        text = shortened(self.options.values[value], 200) or tr("(empty)")
        if role == Role.DisplayRole:
            return (text, f"{self.options.documents[value]:,}", self.headings[_ONLY])[column]
        if role == Role.CheckStateRole and column == _VALUE:
            return Qt.CheckState.Checked if self.ticked[value] else Qt.CheckState.Unchecked
        if role == Role.ForegroundRole and column != _VALUE:
            return theme.colour(theme.Role.Link if column == _ONLY else theme.Role.PlaceholderText)
        if role == Role.ToolTipRole:
            return tooltip((text, tr("Documents"), tr("Count only the documents with this value (Enter)."))[column])
        return (LEFT if column == _VALUE else RIGHT) if role == Role.TextAlignmentRole else None


class _ValueTable(Table):
    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        """Two quick clicks on a tick are two clicks."""
        self.mousePressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        """There is nothing here to copy or export."""


class ValuePicker(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._values = workspace, _Values(self)
        self._ticked_for: tuple[Options, Condition | None] | None = None
        self._ends = [named(QLineEdit(), "filterFrom", tr("From")), named(QLineEdit(), "filterTo", tr("To"))]
        for end in self._ends:
            end.editingFinished.connect(self._take_range)
        self._range = holding(row(label(tr("From")), self._ends[0], label(tr("To")), self._ends[1]))
        self._problem = named(label(wrap=True), "filterProblem", tr("What went wrong"))
        self._search = named(QLineEdit(placeholderText=tr("Find a value")), "filterSearch", tr("Find a value"))
        self._search.textChanged.connect(self._list_values)
        self._table = _ValueTable(workspace, "filterValues", tr("Values to count"))
        self._table.setModel(self._values)
        self._table.setSelectionMode(Table.SelectionMode.SingleSelection)
        self._table.horizontalHeader().hide()
        self._table.set_widths([0, 7, 5])
        self._table.picked.connect(lambda row, column: self._pick(row, is_alone=column == _ONLY))
        self._table.entered.connect(lambda row, _: self._pick(row, is_alone=True))
        self.setLayout(column(self._range, self._problem, self._search, self._table))
        self.show_options(None)

    @property
    def _condition(self) -> Condition | None:
        options = self._values.options
        return condition_on(self._workspace.work.corpus, options.column) if options else None

    def show_options(self, options: Options | None) -> None:
        self._values.options, self._ticked_for = options, None
        self._range.setVisible(bool(options and options.scale))
        self._search.setVisible(bool(options and not options.scale and len(options.values) > _FEW_VALUES))
        for end, hint in zip(self._ends, options.ends if options else ("", ""), strict=True):
            end.setPlaceholderText(hint)
            end.clear()
        self.refresh()
        self._search.clear()
        self._list_values()

    def refresh(self) -> None:
        options, condition = self._values.options, self._condition
        self._problem.hide()
        if options and (options, condition) != self._ticked_for:  # Reading a range of dates can wait for a build.
            self._ticked_for = options, condition
            try:
                self._values.ticked = options.ticked(condition)
            except UserError:  # The range is from a time when the column had another type.
                self._values.ticked = options.ticked(None)
            for end, text in zip(
                self._ends, condition.ranges[0] if condition and condition.ranges else ("", ""), strict=True
            ):
                if not end.isModified():
                    end.setText(text)
        self._table.viewport().update()

    def _list_values(self) -> None:
        values = self._values
        values.beginResetModel()
        values.shown = values.options.containing(self._search.text()) if values.options else values.shown[:0]
        values.rows = len(values.shown)
        values.endResetModel()

    def _pick(self, row: int, *, is_alone: bool) -> None:
        if options := self._values.options:
            value = int(self._values.shown[row])
            alone = Condition(options.column, (options.values[value],))
            self._workspace.columns.filter_by(
                options.column, alone if is_alone else options.toggled(self._condition, value)
            )

    def _take_range(self) -> None:
        options, (low, high) = self._values.options, (end.text().strip() for end in self._ends)
        if options is None or not any(end.isModified() for end in self._ends):
            return
        condition = Condition(options.column, ranges=((low, high),)) if low or high else None
        try:
            if not options.ticked(condition).any():
                raise UserError(tr("No document lies in this range."))
        except UserError as error:
            self._problem.setText(str(error))
            self._problem.show()
            return
        for end in self._ends:
            end.setModified(False)
        self._workspace.columns.filter_by(options.column, condition)
