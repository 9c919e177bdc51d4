"""The matrix: counts, weights or vectors, shaded by value."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Any

from PySide6.QtCore import QItemSelectionModel, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QMenu

from core.arrays import Ints
from core.explore.matrix_view import Axis, MatrixView
from core.language import tr
from ui import theme
from ui.components.panel import Panel
from ui.components.tables import RIGHT, ROOT, Index, LazyModel, Role, Table
from ui.components.word_menu import add_word_actions, pop_up
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.widgets import Caption, column, combo, fill, link, row, shortened, tooltip


class _GridModel(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.grid: MatrixView | None = None

    def set_grid(self, grid: MatrixView | None) -> None:
        self.beginResetModel()
        self.grid, self.rows = grid, grid.shape[0] if grid else 0
        self.endResetModel()

    def columnCount(self, parent: Index = ROOT) -> int:
        return self.grid.shape[1] if self.grid and not parent.isValid() else 0

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT
        if self.grid is None or role not in (Role.DisplayRole, Role.BackgroundRole, Role.ForegroundRole):
            return None
        value = self.grid.value(row, column)
        if role == Role.DisplayRole:
            return "" if value is None else _number(value, self.grid.holds_counts)
        if not value:
            return theme.tint(theme.colour(theme.Role.Text), 0.3) if role == Role.ForegroundRole else None
        shade = theme.tint(theme.positive() if value > 0 else theme.negative(), 0.08 + 0.7 * self.grid.strength(value))
        return shade if role == Role.BackgroundRole else theme.text_on(shade)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        axis = int(orientation == Qt.Orientation.Horizontal)
        if self.grid and role in (Role.DisplayRole, Role.ToolTipRole) and 0 <= section < self.grid.shape[axis]:
            name = (self.grid.columns if axis else self.grid.rows).names[section]
            return name if role == Role.DisplayRole else tooltip(shortened(name, 200))
        return None


def _number(value: float, is_whole: bool) -> str:
    if is_whole or not value:
        return f"{value:,.0f}"
    return f"{round(value, 3) + 0:,.{min(max(3 - math.floor(math.log10(abs(value))), 0), 3)}f}"


class _Header(QHeaderView):
    def sizeHint(self) -> QSize:
        """Qt's own reads hundreds of headings, each time the matrix changes."""
        return QSize(12 * self.fontMetrics().horizontalAdvance("0"), self.fontMetrics().height() + 6)


class MatrixPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._kind = combo("matrixKind", tr("What the matrix shows"))
        self._kind.currentIndexChanged.connect(self._choose)
        self._matrices: Sequence[MatrixView] = ()
        self._wanted = "counts"
        self._recount = link("countAgain", tr("Count again"), workspace.analysis.rebuild)
        self._hint = Caption("matrixHint", tr("Matrix"))
        self.table = Table(workspace, "matrixTable", tr("Matrix"))
        rows = _Header(Qt.Orientation.Vertical, self.table)
        rows.setMinimumSectionSize(1)
        rows.setDefaultSectionSize(self.table.verticalHeader().defaultSectionSize())
        rows.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        rows.setHighlightSections(True)
        self.table.setVerticalHeader(rows)
        self.table.setHorizontalHeader(_Header(Qt.Orientation.Horizontal, self.table))
        self._model = _GridModel(self)
        self.table.setModel(self._model)
        self.table.setShowGrid(True)
        self.table.setSelectionBehavior(Table.SelectionBehavior.SelectItems)
        self.table.table, self.table.word_at = self._table, lambda row, _: self._word(0, row)
        self.table.picked.connect(self._pick_cell)
        self.table.entered.connect(self._pick_cell)
        digit = self.fontMetrics().horizontalAdvance("0")
        self.table.horizontalHeader().setDefaultSectionSize(8 * digit + 4)
        for axis, header in enumerate((self.table.verticalHeader(), self.table.horizontalHeader())):
            header.setTextElideMode(Qt.TextElideMode.ElideRight)
            header.setSectionsClickable(True)
            header.sectionClicked.connect(lambda section, axis=axis: self._pick(axis, section))
            header.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
            header.customContextMenuRequested.connect(lambda at, axis=axis: self._header_menu(axis, at))
        self.controls.setLayout(row(self._hint, self._recount, self._kind))
        self.setLayout(column(self.table))
        workspace.loaded.connect(lambda: self.table.scrollTo(self._model.index(0, 0)))
        workspace.selector.picked.connect(self._show_selection)
        workspace.jobs.changed.connect(self._offer_recount)

    def show_matrices(self, matrices: Sequence[MatrixView]) -> None:
        if list(matrices) != list(self._matrices):
            self._matrices = matrices
            self.refresh()

    def refresh(self) -> None:
        fill(self._kind, ((matrix.key, matrix.title) for matrix in self._matrices), self._wanted)
        self._kind.setVisible(len(self._matrices) > 1)
        self._model.set_grid(self._matrices[self._kind.currentIndex()] if self._matrices else None)
        self._offer_recount()
        self._show_selection()

    def _choose(self) -> None:
        self._wanted = self._kind.currentData()
        self.refresh()

    def _offer_recount(self) -> None:
        analysis, grid = self.workspace.analysis, self._model.grid
        is_needed = analysis.model is not None and not analysis.model.matrices and not analysis.is_building
        self._recount.setVisible(is_needed)
        saved = tr("These are the saved vectors. To see counts, the text must be counted again, which replaces them.")
        self._hint.setText(saved if is_needed else grid.hint if grid else "")

    def show_kind(self, kind: str) -> None:
        self._kind.setCurrentIndex(self._kind.findData(kind))

    def show_cell(self, row: int, column: int) -> None:
        index = self._model.index(row, column)
        self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.table.scrollTo(index)

    def _axis(self, axis: int) -> Axis | None:
        grid = self._model.grid
        return (grid.columns if axis else grid.rows) if grid else None

    def _word(self, axis: int, section: int) -> str:
        found = self._axis(axis)
        return found.names[section] if found and found.holds_words and section >= 0 else ""

    def _pick(self, axis: int, section: int) -> None:
        if (found := self._axis(axis)) and found.select:
            self.workspace.selector.select(found.select(section))

    def _pick_cell(self, row: int, column: int) -> None:
        grid = self._model.grid
        self._pick(0, row)
        if grid and grid.passages and grid.value(row, column):
            title = f"{grid.rows.names[row]} × {grid.columns.names[column]}"
            self.workspace.selector.list_passages(title, partial(grid.passages, row, column))

    def _show_selection(self) -> None:
        grid, found = self._model.grid, self.workspace.selector.found
        wanted = None
        if grid and found.title:
            wanted = found.document if grid.key == "documents" else grid.rows.names.index_of(found.title)
        if wanted is None:
            self.table.clearSelection()
        elif wanted != self.table.currentIndex().row():
            self.show_cell(wanted, max(self.table.columnAt(0), 0))

    def _header_menu(self, axis: int, at: QPoint) -> None:
        header = self.table.horizontalHeader() if axis else self.table.verticalHeader()
        if word := self._word(axis, header.logicalIndexAt(at)):
            menu = QMenu(self)
            add_word_actions(menu, self, self.workspace, word)
            pop_up(menu, header.mapToGlobal(at))

    def _table(self, rows: Ints | None) -> TableMaker:
        assert self._model.grid
        return partial(self._model.grid.table, rows)
