"""The matrix: counts, weights or vectors, shaded by value."""

import math
from typing import Any

import numpy as np
from PySide6.QtCore import QItemSelectionModel, QObject, QPoint, QSize, Qt
from PySide6.QtWidgets import QHeaderView, QMenu

from core.explore.grids import Grid, make_grid
from core.language import tr
from ui import theme
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.widgets.basics import column, combo, fill, label, row, shortened, tooltip, yielding
from ui.widgets.panel import Panel
from ui.widgets.tables import RIGHT, ROOT, Index, LazyModel, Role, Table
from ui.widgets.word_menu import add_word_actions, pop_up


class _GridModel(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.grid: Grid | None = None

    def set_grid(self, grid: Grid | None) -> None:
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
            return "" if value is None else _number(value, self.grid.kind == "counts")
        if not value:
            return theme.tint(theme.colour(theme.Role.Text), 0.3) if role == Role.ForegroundRole else None
        shade = theme.tint(theme.positive() if value > 0 else theme.negative(), 0.08 + 0.7 * self.grid.strength(value))
        return shade if role == Role.BackgroundRole else theme.text_on(shade)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        axis = int(orientation == Qt.Orientation.Horizontal)
        if self.grid and role in (Role.DisplayRole, Role.ToolTipRole) and 0 <= section < self.grid.shape[axis]:
            name = self.grid.names(axis, np.array([section]))[0]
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
        self._kind.currentIndexChanged.connect(self.refresh)
        self._hint = yielding(label(quiet=True))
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
        self.table.table, self.table.word_at = self._visible_part, lambda row, _: self._word(0, row)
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
        self.setLayout(column(row(self._kind, self._hint), self.table, margin=4))
        workspace.model.built.connect(self.refresh)
        workspace.model.loaded.connect(lambda: self.table.scrollTo(self._model.index(0, 0)))
        workspace.selector.picked.connect(self._show_selection)

    def refresh(self) -> None:
        build = self.workspace.model.build
        kinds = {"counts": tr("Counts"), "weights": tr("Weights"), "vectors": tr("Word vectors (U)")}
        if build and build.space.documents:
            kinds["documents"] = tr("Document vectors (V)")
        fill(self._kind, kinds.items(), self._kind.currentData())
        kind = self._kind.currentData()
        by_word = build is None or build.settings.matrix == "words"
        hints = {
            "counts": tr("How often two words stand near each other. Click a number for its passages.")
            if by_word
            else tr("How often a word occurs in a document. Click a number for its passages."),
            "weights": tr("The counts, adjusted so that common words matter less. The SVD works on these."),
            "vectors": tr("Each word as a few numbers. Similar rows make neighbours."),
            "documents": tr("Each document as a few numbers."),
        }
        self._hint.setText(hints[kind])
        self._model.set_grid(make_grid(build, kind) if build else None)
        self._show_selection()

    def show_kind(self, kind: str) -> None:
        self._kind.setCurrentIndex(self._kind.findData(kind))

    def show_cell(self, row: int, column: int) -> None:
        index = self._model.index(row, column)
        self.table.selectionModel().setCurrentIndex(index, QItemSelectionModel.SelectionFlag.ClearAndSelect)
        self.table.scrollTo(index)

    def _word(self, axis: int, section: int) -> str:
        grid = self._model.grid
        item = grid.item(axis, section) if grid and section >= 0 else None
        return grid.build.words[item] if grid and item is not None and item < len(grid.build.words) else ""

    def _pick(self, axis: int, section: int) -> None:
        if self._model.grid and (item := self._model.grid.item(axis, section)) is not None:
            self.workspace.selector.select_item(item)

    def _pick_cell(self, row: int, column: int) -> None:
        grid = self._model.grid
        self._pick(0, row)
        if grid and grid.kind in ("counts", "weights") and grid.value(row, column):
            self.workspace.selector.list_cells([row], column)

    def _show_selection(self) -> None:
        grid, found = self._model.grid, self.workspace.selector.found
        wanted = found.document if grid and grid.kind == "documents" else found.word
        if wanted is None or grid is None:
            self.table.clearSelection()
        elif wanted != self.table.currentIndex().row():
            self.show_cell(wanted, max(self.table.columnAt(0), 0))

    def _header_menu(self, axis: int, at: QPoint) -> None:
        header = self.table.horizontalHeader() if axis else self.table.verticalHeader()
        if word := self._word(axis, header.logicalIndexAt(at)):
            menu = QMenu(self)
            add_word_actions(menu, self, self.workspace, word)
            pop_up(menu, header.mapToGlobal(at))

    def _visible_part(self) -> TableMaker:
        grid, table, size = self._model.grid, self.table, self.table.viewport().size()
        assert grid
        rows = np.arange(max(table.rowAt(0), 0), table.rowAt(size.height() - 1) % grid.shape[0] + 1)
        columns = np.arange(max(table.columnAt(0), 0), table.columnAt(size.width() - 1) % grid.shape[1] + 1)
        return lambda _: grid.table(rows, columns)
