"""Tables that read their cells on demand, and can all be copied and exported."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl
from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, QRectF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence, QPainter
from PySide6.QtWidgets import QHeaderView, QMenu, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from core.language import tr
from ui import theme
from ui.exporting import TableMaker, copy_table, export_table, report_empty
from ui.state.workspace import Workspace
from ui.widgets.basics import named, tooltip
from ui.widgets.word_menu import add_word_actions, pop_up

Index = QModelIndex | QPersistentModelIndex
ROOT = QModelIndex()
Role = Qt.ItemDataRole
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
_BAR = Role.UserRole


class LazyModel(QAbstractTableModel):
    """Subclasses set the size and the headings, and answer `cell`."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.rows = 0
        self.headings: Sequence[str] = ()

    def cell(self, row: int, column: int, role: int) -> Any:
        raise NotImplementedError

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else self.rows

    def columnCount(self, parent: Index = ROOT) -> int:
        return 0 if parent.isValid() else len(self.headings)

    def data(self, index: Index, role: int = Role.DisplayRole) -> Any:
        return self.cell(index.row(), index.column(), role) if index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if role == Role.DisplayRole and orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.headings):
            return self.headings[section]
        return None


class Table(QTableView):
    """`table` makes what is copied or exported, and `word_at` says which word a cell is about."""

    picked = Signal(int, int)
    """A row and a column, by a click or the space bar."""
    entered = Signal(int, int)
    """By a double click or Enter."""

    def __init__(self, workspace: Workspace, name: str, spoken: str) -> None:
        super().__init__(showGrid=False, wordWrap=False)
        self.setTabKeyNavigation(False)
        named(self, name, spoken)
        self._workspace = workspace
        self.table: Callable[[], TableMaker] | None = None
        self.word_at: Callable[[int, int], str] = lambda row, column: ""
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setCornerButtonEnabled(False)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.verticalHeader().hide()
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.verticalHeader().setMinimumSectionSize(1)
        self.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 4)
        self.horizontalHeader().setHighlightSections(False)
        self.horizontalHeader().setSectionsClickable(False)
        self.clicked.connect(lambda index: self.picked.emit(index.row(), index.column()))
        self.doubleClicked.connect(lambda index: self.entered.emit(index.row(), index.column()))

    def set_widths(self, letters: Sequence[int]) -> None:
        """Each column's width in digits. Those with 0 share the room that is left."""
        header = self.horizontalHeader()
        room = 28 if header.isSortIndicatorShown() else 12
        for column, count in enumerate(letters):
            header.setSectionResizeMode(
                column, QHeaderView.ResizeMode.Interactive if count else QHeaderView.ResizeMode.Stretch
            )
            if count:
                heading = self.fontMetrics().horizontalAdvance(
                    str(self.model().headerData(column, Qt.Orientation.Horizontal))
                )
                header.resizeSection(column, max(self.fontMetrics().horizontalAdvance("0" * count), heading) + room)

    def export(self) -> None:
        if self.model().rowCount():
            export_table(self, self._workspace, self.accessibleName().lower(), self._content)
        else:
            report_empty(self._workspace)

    def copy(self) -> None:
        if make := self._content():
            copy_table(self._workspace, make)

    def _content(self) -> TableMaker | None:
        return self.table() if self.table and self.model().rowCount() else None

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        if row >= 0 and (word := self.word_at(row, column)):
            add_word_actions(menu, self, self._workspace, word)
        menu.addAction(tr("Copy this table"), self.copy)
        menu.addAction(tr("Export this table…"), self.export)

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
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, text: str) -> None:
        """Qt's would visit every row."""


@dataclass(frozen=True)
class Field:
    """How one column of a data frame is shown."""

    name: str
    heading: str
    letters: int = 0
    show: Callable[[Any], str] = str
    bar: float = 0
    """The value that fills the cell with a bar, if there is to be one."""
    help: str = ""


class FrameModel(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = pl.DataFrame()
        self.fields: Sequence[Field] = ()
        self.centres_headings = False

    def set_frame(self, frame: pl.DataFrame, fields: Sequence[Field]) -> None:
        """A column `faint` greys its rows, and a column `tip` explains them."""
        self.beginResetModel()
        self.frame, self.fields, self.rows = frame, fields, len(frame)
        self.headings = [field.heading for field in fields]
        self._columns = frame.to_dict()
        self.endResetModel()

    def cell(self, row: int, column: int, role: int) -> Any:
        field = self.fields[column]
        values = self._columns[field.name]
        if role == Role.DisplayRole:
            return "" if values[row] is None else field.show(values[row])
        if role == Role.TextAlignmentRole:
            return RIGHT if values.dtype.is_numeric() else LEFT
        if role == _BAR and field.bar:
            return (values[row] or 0) / field.bar
        if role == Role.ForegroundRole and "faint" in self._columns and self._columns["faint"][row]:
            return theme.colour(theme.Role.PlaceholderText)
        if role == Role.ToolTipRole:
            is_long = values.dtype == pl.String and len(values[row] or "") > 16
            return tooltip(self._columns["tip"][row] if "tip" in self._columns else values[row] if is_long else "")
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.fields):
            if role == Role.ToolTipRole:
                return tooltip(self.fields[section].help)
            if role == Role.TextAlignmentRole and not self.centres_headings:
                return RIGHT if self._columns[self.fields[section].name].dtype.is_numeric() else LEFT
        return super().headerData(section, orientation, role)


class FrameTable(Table):
    """Shows a data frame. Its exports leave out the columns `row`, `faint` and `tip`, which serve the window."""

    def __init__(self, workspace: Workspace, name: str, spoken: str, words: str = "") -> None:
        super().__init__(workspace, name, spoken)
        self.frames = FrameModel(self)
        self.setModel(self.frames)
        self.setItemDelegate(_Bars(self))
        self.words = words
        """The column that holds words, if one does."""
        self.table = self._shown
        self.word_at = lambda row, column: self.value(row, self.words) if self.words else ""

    def show_frame(self, frame: pl.DataFrame, fields: Sequence[Field]) -> None:
        self.frames.set_frame(frame, fields)
        self.set_widths([field.letters for field in fields])

    def value(self, row: int, name: str) -> Any:
        return self.frames.frame[name][row]

    def _shown(self) -> TableMaker:
        frame = self.frames.frame.drop("row", "faint", "tip", strict=False)
        return lambda _: frame


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        if share := index.data(_BAR):
            box = QRectF(option.rect).adjusted(2, 3, -2, -3)
            box.setWidth(box.width() * min(abs(share), 1))
            painter.fillRect(box, theme.tint(theme.positive() if share > 0 else theme.negative(), 0.28))
        super().paint(painter, option, index)


def thousands(value: int) -> str:
    return f"{value:,}"


def decimals(value: float) -> str:
    return f"{round(value, 3) + 0:.3f}"


def percent(value: float) -> str:
    return f"{value:.1%}"
