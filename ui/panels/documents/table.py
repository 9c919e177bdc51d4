"""The table of the documents with their columns, which can be sorted, edited and exported."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QInputDialog, QMenu

from core.arrays import Ints
from core.columns.column_types import TYPES
from core.columns.columns import given_names, type_given
from core.columns.whole_columns import without_column
from core.contents.document_listing import DocumentListing, table_of
from core.language import tr, tr_count
from core.names import folded
from core.progress import Progress
from core.saving.workbook import MOST_CHARACTERS
from ui import theme
from ui.exporting import TableMaker, export_table
from ui.jobs import Task
from ui.panels.documents.picked import Picked
from ui.state.workspace import Workspace
from ui.tables.table import LEFT, RIGHT, LazyModel, ModelIndex, Role, Table
from ui.widgets import literal, shortened, tooltip

_WORDS, _ROWS_MEASURED, _WIDEST = 1, 200, 26
_NARROWEST_TEXT = 12
_AIR = "\u2003"
"""It keeps the right-aligned numbers apart from the next column."""


class _Rows(LazyModel):
    edited = Signal(int, int, str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.listing: DocumentListing | None = None
        self.order: Ints = np.zeros(0, np.int64)
        """The document of each row."""
        self.typed: dict[tuple[int, int], str] = {}
        """Cells that were typed since the listing was made, by row and column."""

    def show(self, listing: DocumentListing | None, order: Ints) -> None:
        """The selection and an open editor stay as long as each cell is about the same thing."""
        headings = listing.headings if listing else []
        is_same = headings == self.headings and np.array_equal(order, self.order)
        if not is_same:
            self.beginResetModel()
        self.listing, self.order, self.headings, self.rows, self.typed = listing, order, headings, len(order), {}
        if not is_same:
            self.endResetModel()

    def cell(self, row: int, column: int, role: int) -> Any:
        if self.listing is None:
            return None
        document = int(self.order[row])
        if role == Role.TextAlignmentRole:
            return RIGHT if column == _WORDS else LEFT
        if role == Role.ForegroundRole and self.listing.is_left_out[document]:
            return theme.colour(theme.Role.PlaceholderText)
        if role not in (Role.DisplayRole, Role.EditRole, Role.ToolTipRole):
            return None
        value = self.typed.get((row, column), self.listing.cells[column][document])
        if column == _WORDS:
            value = tr("left out") if value is None else f"{value:,}"
            return value + _AIR if role == Role.DisplayRole else None
        if role == Role.ToolTipRole:
            return tooltip(shortened(value, 400)) if len(value) > _WIDEST else None
        return value if role == Role.EditRole else " ".join(value[:400].split())

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if section == _WORDS else LEFT
        if role == Role.DisplayRole and section == _WORDS and orientation == Qt.Orientation.Horizontal and self.listing:
            return self.headings[section] + _AIR
        return super().headerData(section, orientation, role)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        is_editable = self.listing is not None and self.listing.column_at(index.column()) is not None
        return super().flags(index) | Qt.ItemFlag.ItemIsEditable if is_editable else super().flags(index)

    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.EditRole and value != index.data(role):
            self.edited.emit(index.row(), index.column(), value)
        return role == Role.EditRole


class DocumentTable(Table):
    opened = Signal(int, int)
    """It carries a source, and the row or character at which the document to be read starts."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "documentTable", tr("Documents"))
        self._task = Task(workspace.jobs, "document table", is_shown=False, holds_exports=True)
        self._rows = _Rows(self)
        self._order: tuple[int, str, bool] | None = None
        """The place and the heading of the column that the user has sorted by, and whether it falls."""
        self.setModel(self._rows)
        triggers = Table.EditTrigger
        self.setEditTriggers(triggers.EditKeyPressed | triggers.AnyKeyPressed)
        self.horizontalHeader().setStretchLastSection(True)
        self.deleted.connect(self._empty_cells)
        self.allow_sorting(self._sort)
        self._rows.edited.connect(self._take_edit)
        self._rows.modelReset.connect(self._fit_columns)
        self.entered.connect(self._enter)
        workspace.loaded.connect(self._start_over)

    def refresh(self) -> None:
        index, old, order = self._workspace.analysis.index, self._rows.listing, self._order
        if index is None:
            self._task.drop()
            self._rows.show(None, self._rows.order[:0])
            return

        def work(progress: Progress) -> tuple[DocumentListing, Ints, int]:
            listing = old if old and old.index is index else DocumentListing.of(index, progress)
            if order and listing.headings[order[0] : order[0] + 1] == [order[1]]:
                return listing, listing.sorted_by(order[0], order[2]), order[0]
            return listing, listing.listed, -1

        def show(result: tuple[DocumentListing, Ints, int]) -> None:
            listing, rows, sorted_by = result
            self._rows.show(listing, rows)
            self.show_order(sorted_by, bool(order and order[2]))
            self.viewport().update()

        self._task.start(work, show)

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        if (listing := self._rows.listing) is None:
            return
        picked, columns = self._picked(listing), self._workspace.columns
        if name := listing.column_at(column):
            title = literal(shortened(name))
            if count := len(picked.chosen):
                text = tr_count(count, "Set “{column}”…", "Set “{column}” for these {n} documents…", column=title)
                menu.addAction(text, partial(self._ask_for_value, picked, name))
            _add_types(menu, self._workspace, name)
            if folded(name) in given_names(listing.documents) and name not in listing.documents.derived:
                step, remove = tr("Remove the column “{column}”", column=name), partial(without_column, column=name)
                menu.addAction(literal(shortened(step, 60)), lambda: columns.change(step, remove))
        menu.addAction(tr("Add columns…"), columns.ask_to_add)
        menu.addSeparator()
        picked.fill_menu(menu)
        super().fill_menu(menu, row, column)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.state() != Table.State.EditingState:  # The editor passes on the Enter that closes it.
            super().keyPressEvent(event)

    def export(self) -> None:
        export_table(self, self._workspace, tr("documents"), self._table)

    def content(self, rows: Ints | None = None) -> TableMaker | None:
        """The clipboard goes to a spreadsheet, whose cells hold only so much text."""
        return self._table(rows, MOST_CHARACTERS // 2)

    def _empty_cells(self) -> None:
        listing = self._rows.listing
        if listing and (name := listing.column_at(self.currentIndex().column())):
            self._workspace.columns.set_cells(listing.documents, self._picked(listing).chosen, name, "")

    def _picked(self, listing: DocumentListing) -> Picked:
        documents, chosen = listing.documents, np.sort(self._rows.order[self.selected_rows()])
        return Picked(self._workspace, documents, chosen, bool(documents.are_entries(chosen).all()))

    def _ask_for_value(self, picked: Picked, name: str) -> None:
        value, is_given = QInputDialog.getText(self, tr("Edit a column"), tooltip(name))
        if is_given:
            self._workspace.columns.set_cells(picked.documents, picked.chosen, name, value)

    def _take_edit(self, row: int, column: int, value: str) -> None:
        listing, chosen = self._rows.listing, self._rows.order[row : row + 1]
        name = listing.column_at(column) if listing else None
        if listing and name and self._workspace.columns.set_cells(listing.documents, chosen, name, value):
            self._rows.typed[row, column] = value.strip()

    def _enter(self, row: int, column: int) -> None:
        listing, document = self._rows.listing, self._rows.order[row]
        if listing and listing.column_at(column) is None:
            self.opened.emit(int(listing.documents.sources[document]), int(listing.documents.outline.starts[document]))
        else:
            self.edit(self._rows.index(row, column))

    def _sort(self, column: int, falling: bool) -> None:
        if 0 <= column < len(self._rows.headings):
            self._order = column, self._rows.headings[column], falling
            self.refresh()

    def _start_over(self) -> None:
        self._order = None

    def _fit_columns(self) -> None:
        """Only some rows are measured, as a table may have half a million."""
        if listing := self._rows.listing:
            sample = self._rows.order[:: len(self._rows.order) // _ROWS_MEASURED + 1]
            longest = (max(map(len, map(str, cells.gather(sample))), default=0) for cells in listing.cells)
            lengths = (max(length, len(heading) + 2) for length, heading in zip(longest, listing.headings, strict=True))
            self.set_widths([*[min(max(length + 1, 8), _WIDEST) for length in lengths][:-1], _NARROWEST_TEXT])

    def _table(self, rows: Ints | None = None, most: int | None = None) -> TableMaker | None:
        listing, order = self._rows.listing, self._rows.order
        return partial(table_of, listing.index, order if rows is None else order[rows], most=most) if listing else None


def _add_types(menu: QMenu, workspace: Workspace, column: str) -> None:
    """The submenu in which the user says what a column holds."""
    types = QMenu(tr("Read as"), menu)
    for given, name in TYPES.items():
        action = types.addAction(tr(name), partial(workspace.column_types.choose, column, given))
        action.setCheckable(True)
        action.setChecked(given == type_given(workspace.work.corpus, column))
    menu.addMenu(types)
