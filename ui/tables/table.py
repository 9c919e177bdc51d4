"""Tables that read their cells on demand, and can all be copied and exported."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import (
    QAbstractItemModel,
    QAbstractTableModel,
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    Qt,
    Signal,
)
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QHeaderView, QMenu, QTableView

from core.arrays import Ints, without_repeats
from core.headings import column_title
from core.language import tr
from core.search.passages import Passages
from ui.exporting import TableMaker, copy_table, export_table, report_empty
from ui.state.workspace import Workspace
from ui.widgets import MOST_LAID_OUT, literal, named, pop_up, shortened, silenced
from ui.word_menu import add_actions_for_several, add_word_actions

ModelIndex = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_MOST_SORT_KEYS = 30
_ARROW = 26
_EXTENDING = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


class LazyModel(QAbstractTableModel):
    """Subclasses set the size and the headings, and answer `cell`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = 0
        self.headings: Sequence[str] = ()

    def cell(self, row: int, column: int, role: int) -> Any:
        raise NotImplementedError

    def rowCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: ModelIndex, role: int = Role.DisplayRole) -> Any:
        value = self.cell(index.row(), index.column(), role) if index.isValid() else None
        return shortened(value, MOST_LAID_OUT) if type(value) is str and role == Role.DisplayRole else value

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.headings):
            return column_title(self.headings[section])
        return None


class Table(QTableView):
    """`table` makes what is copied or exported, of the given rows or of all. `word_at` names a cell's word."""

    picked = Signal(int, int)
    """It carries the row and the column of a click or the space bar."""
    entered = Signal(int, int)
    """It carries the row and the column of a double click or Enter."""
    deleted = Signal()
    """Delete was pressed, or Backspace, which is all that most Mac keyboards have."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        named(self, name, spoken)
        self._workspace, self._extends_selection = workspace, False
        self.table: Callable[[Ints | None], TableMaker] | None = None
        self.subject: Callable[[], str] = self.accessibleName
        """What the report calls this table. The next three also serve the report."""
        self.methods: Callable[[], list[str]] = list
        self.uses_vectors = False
        self.passages: Callable[[Ints], Passages] | None = None
        """For a table whose rows are quoted, and not kept as cells."""
        self.word_at: Callable[[int, int], str] = lambda row, column: ""
        self.setSelectionMode(QTableView.SelectionMode.ExtendedSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 7)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.clicked.connect(self._pick)
        self.doubleClicked.connect(lambda index: self.entered.emit(index.row(), index.column()))

    def setModel(self, model: QAbstractItemModel | None) -> None:
        super().setModel(model)
        # A header asks its selection model about every row before it paints, so it gets one that stays empty.
        for header in (self.horizontalHeader(), self.verticalHeader()):
            if model and not header.highlightSections():
                header.setSelectionModel(QItemSelectionModel(model, header))

    def allow_sorting(self, sort: Callable[[int, bool], None]) -> None:
        """A click on a header calls `sort` with the column and whether it is to fall. The arrow says the order."""
        header = self.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        self.show_order(-1, False)
        header.sortIndicatorChanged.connect(lambda column, order: sort(column, order == Qt.SortOrder.DescendingOrder))

    def show_order(self, column: int, falling: bool) -> None:
        """Sets the arrow without sorting. Column -1 shows none."""
        with silenced(self.horizontalHeader()):
            order = Qt.SortOrder.DescendingOrder if falling else Qt.SortOrder.AscendingOrder
            self.horizontalHeader().setSortIndicator(column, order)

    def selected_rows(self) -> Ints:
        """The selected rows in ascending order. Qt's `selectedRows` would visit every cell."""
        spans = (np.arange(span.top(), span.bottom() + 1) for span in self.selectionModel().selection().toList())
        return without_repeats(np.sort(np.concatenate([np.empty(0, int), *spans])))

    def selected_words(self, column: int = 0) -> list[str]:
        words = (self.word_at(row, column) for row in self.selected_rows().tolist())
        return list(dict.fromkeys(filter(None, words)))

    def _pick(self, index: ModelIndex) -> None:
        """A click with Ctrl or Shift only extends the selection of rows."""
        if not self._extends_selection:
            self.picked.emit(index.row(), index.column())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._extends_selection = bool(event.modifiers() & _EXTENDING)
        super().mousePressEvent(event)

    def set_widths(self, letters: Sequence[int]) -> None:
        """Each column's width in digits. Those with 0 share the room that is left."""
        header = self.horizontalHeader()
        for column, count in enumerate(letters):
            header.setSectionResizeMode(
                column, QHeaderView.ResizeMode.Interactive if count else QHeaderView.ResizeMode.Stretch
            )
            if count:
                heading = self.fontMetrics().horizontalAdvance(
                    str(self.model().headerData(column, Qt.Orientation.Horizontal))
                )
                arrow = _ARROW if header.sortIndicatorSection() == column and header.isSortIndicatorShown() else 0
                header.resizeSection(
                    column, max(self.fontMetrics().horizontalAdvance("0" * count), heading + arrow) + 12
                )

    def export(self) -> None:
        if self.model().rowCount():
            export_table(self, self._workspace, self.accessibleName().lower(), self.content)
        else:
            report_empty(self._workspace)

    def copy(self) -> None:
        """Copies the selected rows or, if none is selected, all."""
        rows = self.selected_rows()
        if make := self.content(rows if len(rows) else None):
            copy_table(self._workspace, make)

    def content(self, rows: Ints | None = None) -> TableMaker | None:
        return self.table(rows) if self.table and self.model().rowCount() else None

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        if row >= 0 and (word := self.word_at(row, column)):
            if len(rows := self.selected_rows()) > 1 and row in rows:
                add_actions_for_several(menu, self, self._workspace, partial(self.selected_words, column))
            else:
                add_word_actions(menu, self, self._workspace, word)
        if (header := self.horizontalHeader()).isSortIndicatorShown():  # Keys cannot reach a header.
            sorting = menu.addMenu(tr("Sort by"))
            for place in range(min(self.model().columnCount(), _MOST_SORT_KEYS)):
                title = literal(shortened(str(self.model().headerData(place, Qt.Orientation.Horizontal))))
                sorting.addAction(title, partial(self._sort_by, header, place))
        menu.addAction(tr("Copy the selected rows") if self.selectionModel().hasSelection() else tr("Copy"), self.copy)
        menu.addAction(tr("Export this table…"), self.export)
        menu.addAction(tr("Add to the report"), lambda: self._workspace.report_wanted.emit(self))

    def _sort_by(self, header: QHeaderView, column: int) -> None:
        """Does what a click on that header does."""
        order = self.model().headerData(column, Qt.Orientation.Horizontal, Role.InitialSortOrderRole)
        falling = order == Qt.SortOrder.DescendingOrder.value
        if header.sortIndicatorSection() == column:
            falling = header.sortIndicatorOrder() == Qt.SortOrder.AscendingOrder
        header.setSortIndicator(column, Qt.SortOrder.DescendingOrder if falling else Qt.SortOrder.AscendingOrder)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        index = self.indexAt(event.pos()) if by_mouse else self.currentIndex()
        if self.model().rowCount():
            menu = QMenu(self)
            self.fill_menu(menu, index.row(), index.column())
            pop_up(menu, event.globalPos())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        index = self.currentIndex()
        if event.matches(QKeySequence.StandardKey.Copy):
            self.copy()
        elif index.isValid() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.entered.emit(index.row(), index.column())
        elif index.isValid() and event.key() == Qt.Key.Key_Space:
            self.picked.emit(index.row(), index.column())
        elif event.key() in (Qt.Key.Key_Delete, Qt.Key.Key_Backspace):
            self.deleted.emit()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, text: str) -> None:
        """Does nothing, because Qt's own search would visit every row."""
