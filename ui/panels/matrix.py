"""The Matrix tab: the counts, weights or vectors behind a view, in the order that the user chooses."""

from collections.abc import Sequence
from functools import partial

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QPoint, Qt, Signal
from PySide6.QtWidgets import QHeaderView, QMenu

from core.arrays import Ints
from core.language import tr
from core.matrix.matrix_order import ORDERS, Arranged, MatrixChoice, arrange, listed_words
from core.matrix.matrix_view import MatrixView
from core.progress import Progress
from core.similarity.lookup import Selection
from core.views.map.scene import MapChoice
from ui.exporting import TableMaker
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.grid import GridHeader, GridModel, OutlinedSelection
from ui.tables.table import Table
from ui.widgets import Caption, column, combo, fill, link, pop_up, row, snug, tooltip
from ui.word_menu import add_word_actions

_ROWS_SHOWN = 7
_SMALL = 12
"""A matrix with at most this many rows is shown whole."""
_FEW_COLUMNS = 100
_QUICK = 500
"""A matrix with shorter sides than this is put in order at once."""


class MatrixPanel(Panel):
    reshaped = Signal()
    """Sent when `wanted_height` changes."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "matrix order", is_shown=False, holds_exports=True)
        self._kind = snug(combo("matrixKind", tr("What the matrix shows")))
        self._kind.currentIndexChanged.connect(self._choose)
        order_help = tr("What comes first. Strength is that of the cells in the selected word's row.")
        self._order = snug(combo("matrixOrder", tr("Order of the matrix"), order_help))
        self._order.currentIndexChanged.connect(lambda: self._set(order=self._order.currentData()))
        self._list = snug(combo("matrixWords", tr("Words of the matrix"), tr("Show only the words of a word list.")))
        self._list.currentIndexChanged.connect(lambda: self._set(word_list=self._list.currentData()))
        self._arranged_from: tuple[object, ...] = ()
        self._matrices: Sequence[MatrixView] = ()
        self._wanted = "counts"
        self._recount = link("countAgain", tr("Count again"), workspace.analysis.rebuild)
        self._hint = Caption("matrixHint", tr("Matrix"))
        self._hint.is_optional = True
        self.table = Table(workspace, "matrixTable", tr("Matrix"))
        rows = GridHeader(Qt.Orientation.Vertical, self.table)
        rows.setMinimumSectionSize(1)
        rows.setDefaultSectionSize(self.fontMetrics().height() + 4)
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setHighlightSections(True)
        self.table.setVerticalHeader(rows)
        self.table.setHorizontalHeader(GridHeader(Qt.Orientation.Horizontal, self.table))
        self._model = GridModel(self)
        self.table.setModel(self._model)
        self.table.setItemDelegate(OutlinedSelection(self.table))
        self.table.setShowGrid(True)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.table.table, self.table.word_at = self._table, lambda row, _: self._word(0, row)
        self.table.picked.connect(self._pick_cell)
        self.table.entered.connect(self._pick_cell)
        for axis, header in enumerate((self.table.verticalHeader(), self.table.horizontalHeader())):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setSectionsClickable(True)
            header.sectionClicked.connect(lambda section, axis=axis: self._pick(axis, section))
            header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            header.customContextMenuRequested.connect(lambda at, axis=axis: self._header_menu(axis, at))
        self.controls.setLayout(row(self._hint, self._recount, self._list, self._order, self._kind))
        self.setLayout(column(self.table))
        workspace.loaded.connect(lambda: self.table.scrollTo(self._model.index(0, 0)))
        workspace.selector.picked.connect(self._follow_selection)
        workspace.choices.changed.connect(self._arrange)
        workspace.lists.changed.connect(self._arrange)
        workspace.jobs.changed.connect(self._offer_recount)

    @property
    def is_small(self) -> bool:
        return 0 < self._model.rows <= _SMALL

    @property
    def wanted_height(self) -> int:
        table, rows = self.table, max(self._model.rows * self.is_small, _ROWS_SHOWN)
        around = table.horizontalHeader().sizeHint().height() + table.horizontalScrollBar().sizeHint().height()
        return rows * table.verticalHeader().defaultSectionSize() + around + 2

    def show_matrices(self, matrices: Sequence[MatrixView]) -> None:
        if list(matrices) != list(self._matrices):
            self._matrices = matrices
            self.refresh()

    def refresh(self) -> None:
        fill(self._kind, ((matrix.key, matrix.title) for matrix in self._matrices), self._wanted)
        self._kind.setVisible(len(self._matrices) > 1)
        self._arrange()
        self._offer_recount()

    def _set(self, **changes: str) -> None:
        self.workspace.choices.choose(MatrixChoice, **changes)

    def _arrange(self) -> None:
        """Puts the matrix in order, unless it is so already. The last one stays until a large one is ready."""
        workspace, matrix = self.workspace, self._matrices[self._kind.currentIndex()] if self._matrices else None
        order, queries = self._offer_choices(matrix)
        index, lists = workspace.analysis.index, workspace.history.work.lists
        selected = workspace.selector.found.title if order == "strength" else ""
        inputs = matrix, order, selected, queries and (queries, lists, index)
        if inputs == self._arranged_from:
            return
        self._arranged_from = inputs
        self._task.drop()
        if matrix is None:
            self._show(None)
        elif not queries and not matrix.rows.telling and (order in ("telling", "given") or max(matrix.shape) < _QUICK):
            self._show(arrange(matrix, order, None, selected))
        else:

            def work(progress: Progress) -> Arranged:
                listed = listed_words(index, queries, lists, progress) if queries and index else None
                return arrange(matrix, order, listed, selected)

            self._task.start(work, self._show)

    def _offer_choices(self, matrix: MatrixView | None) -> tuple[str, tuple[str, ...]]:
        """Fills the boxes, and returns the order and the queries that they stand for."""
        choice, lists = self.workspace.choices.get(MatrixChoice), self.workspace.history.work.lists
        has_words = matrix is not None and matrix.rows.holds_words
        orders = {key: tr(title) for key, title in ORDERS.items()}
        if matrix is None or not matrix.rows.telling:
            del orders["telling"]
        if matrix is None or not (matrix.is_of_model or matrix.rows.telling):
            orders["given"] = tr("As drawn")
        fill(self._order, orders.items(), choice.order)
        on_map = self.workspace.choices.get(MapChoice).only if matrix and matrix.is_of_model else ()
        everything = tr("As on the map") if on_map else tr("All words")
        fill(self._list, [("", everything), *((own.name, own.name) for own in lists)], choice.word_list)
        self._order.setVisible(has_words)
        self._list.setVisible(has_words and bool(lists or on_map))
        if not has_words:
            return "given", ()
        return self._order.currentData(), (name,) if (name := self._list.currentData()) else on_map

    def _show(self, grid: Arranged | None) -> None:
        height = self.wanted_height
        self._model.set_grid(grid)
        if height != self.wanted_height:
            self.reshaped.emit()
        self.table.horizontalHeader().setDefaultSectionSize(self._column_width(grid))
        self._offer_recount()
        if self._order.currentData() == "strength":
            self.table.scrollTo(self._model.index(0, 0))
        self._show_selection()

    def _column_width(self, grid: Arranged | None) -> int:
        """Words get a narrow column. Groups, periods and themes are few, and their names differ only at the end."""
        metrics = self.fontMetrics()
        digit, columns = metrics.horizontalAdvance("0"), grid.matrix.columns if grid else None
        if columns is None or len(columns.names) > (_SMALL if columns.holds_words else _FEW_COLUMNS):
            return 8 * digit + 4
        widest = max(map(metrics.horizontalAdvance, columns.names), default=0)
        return min(max((6 if self.is_small else 8) * digit + 4, widest + 2 * digit), 14 * digit)

    def _follow_selection(self) -> None:
        self._arrange()
        self._show_selection()

    def _choose(self) -> None:
        self._wanted = self._kind.currentData()
        self.refresh()

    def _offer_recount(self) -> None:
        analysis, grid = self.workspace.analysis, self._model.grid
        is_needed = analysis.model is not None and not analysis.model.matrices and not analysis.is_building
        self._recount.setVisible(is_needed)
        saved = tr("These are the saved vectors. To see counts, the text must be counted again, which replaces them.")
        self._hint.setText(saved if is_needed else grid.matrix.hint if grid else "")
        self._recount.setToolTip(tooltip(saved))
        self._kind.setToolTip(tooltip(grid.matrix.hint if grid else ""))

    def show_kind(self, kind: str) -> None:
        self._kind.setCurrentIndex(self._kind.findData(kind))

    def show_cell(self, row: int, column: int) -> None:
        """Selects a cell, given by its row and column in the matrix, if it is shown."""
        if grid := self._model.grid:
            rows, columns = np.flatnonzero(grid.rows == row), np.flatnonzero(grid.columns == column)
            if len(rows) and len(columns):
                index = self._model.index(int(rows[0]), int(columns[0]))
                self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
                self.table.scrollTo(index)
                return
        self.table.clearSelection()

    def _selection(self, axis: int, section: int) -> Selection | None:
        entry = self._model.entry(axis, section)
        return entry[0].select(entry[1]) if entry and entry[0].select else None

    def _word(self, axis: int, section: int) -> str:
        entry, selection = self._model.entry(axis, section), self._selection(axis, section)
        if entry is None or not entry[0].holds_words:
            return ""
        return selection.text if selection else str(entry[0].names[entry[1]])

    def _pick(self, axis: int, section: int) -> None:
        if selection := self._selection(axis, section):
            self.workspace.selector.select(selection)

    def _pick_cell(self, shown_row: int, shown_column: int) -> None:
        if grid := self._model.grid:
            matrix, row, column = grid.matrix, int(grid.rows[shown_row]), int(grid.columns[shown_column])
            self._pick(0, shown_row)
            if matrix.passages and matrix.value(row, column):
                title = f"{matrix.rows.names[row]} × {matrix.columns.names[column]}"
                self.workspace.selector.list_passages(title, partial(matrix.passages, row, column))

    def _show_selection(self) -> None:
        grid, found = self._model.grid, self.workspace.selector.found
        wanted = None
        if grid and found.title and len(grid.rows) and len(grid.columns):
            wanted = found.document if grid.matrix.key == "documents" else grid.matrix.rows.names.index_of(found.title)
        if grid is None or wanted is None:
            self.table.clearSelection()
        elif (current := self.table.currentIndex().row()) < 0 or wanted != grid.rows[current]:
            self.show_cell(wanted, int(grid.columns[max(self.table.columnAt(0), 0)]))

    def _header_menu(self, axis: int, at: QPoint) -> None:
        header = self.table.horizontalHeader() if axis else self.table.verticalHeader()
        if word := self._word(axis, header.logicalIndexAt(at)):
            menu = QMenu(self)
            add_word_actions(menu, self, self.workspace, word)
            pop_up(menu, header.mapToGlobal(at))

    def _table(self, rows: Ints | None) -> TableMaker:
        assert self._model.grid
        return partial(self._model.grid.table, rows)
