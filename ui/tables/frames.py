"""Tables that show a data frame, and sort by their headers."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

import polars as pl
from PySide6.QtCore import QObject, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from core.arrays import Ints
from core.collation import sort_keys
from core.headings import heading_of
from ui import theme
from ui.exporting import TableMaker
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.table import LEFT, RIGHT, LazyModel, ModelIndex, Role, Table
from ui.widgets import tooltip

BAR = Role.UserRole
_SORTED_AT_ONCE = 20_000
"""A longer table is sorted in the worker."""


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
    is_link: bool = False


@dataclass(frozen=True)
class Order:
    name: str
    falling: bool = True

    def applied_to(self, frame: pl.DataFrame) -> pl.DataFrame:
        keys = frame[self.name].alias("key")  # Under its own name, polars could take it for a pattern.
        keys = sort_keys(keys) if keys.dtype == pl.String else keys
        order = (
            keys.to_frame().with_row_index().sort("key", descending=self.falling, nulls_last=True, maintain_order=True)
        )
        return frame[order["index"]]


class FrameModel(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.frame = pl.DataFrame()
        self.fields: Sequence[Field] = ()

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
        if role == BAR and field.bar:
            return (values[row] or 0) / field.bar
        if role == Role.ForegroundRole and field.is_link:
            return theme.colour(theme.Role.Link)
        if role == Role.ForegroundRole and "faint" in self._columns and self._columns["faint"][row]:
            return theme.colour(theme.Role.PlaceholderText)
        if role == Role.ToolTipRole:
            is_long = values.dtype == pl.String and len(values[row] or "") > 16
            return tooltip(self._columns["tip"][row] if "tip" in self._columns else values[row] if is_long else "")
        return None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        if orientation == Qt.Orientation.Horizontal and 0 <= section < len(self.fields):
            if role == Role.DisplayRole:
                return self.fields[section].heading
            if role == Role.ToolTipRole:
                return tooltip(self.fields[section].help)
            is_numeric = self._columns[self.fields[section].name].dtype.is_numeric()
            if role == Role.TextAlignmentRole:
                return RIGHT if is_numeric else LEFT
            if role == Role.InitialSortOrderRole:
                return (Qt.SortOrder.DescendingOrder if is_numeric else Qt.SortOrder.AscendingOrder).value
        return None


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
        self._chosen_order: Order | None = None
        self._sorting = Task(workspace.jobs, f"sort {name}", is_shown=False, holds_exports=True)
        self.allow_sorting(self._sort)

    def show_frame(self, frame: pl.DataFrame, fields: Sequence[Field], order: Order | None = None) -> None:
        """`order` is the one that the frame is in. One that the user has chosen takes its place while it can."""
        names, chosen = [field.name for field in fields], self._chosen_order
        self._sorting.drop()
        if chosen is None or chosen == order or chosen.name not in names:
            self._set(frame, fields, order)
        elif len(frame) <= _SORTED_AT_ONCE:
            self._set(chosen.applied_to(frame), fields, chosen)
        else:
            self._sorting.start(lambda _: chosen.applied_to(frame), lambda done: self._set(done, fields, chosen))

    def value(self, row: int, name: str) -> Any:
        return self.frames.frame[name][row]

    def selected_values(self, name: str) -> list[Any]:
        rows = self.selected_rows()
        return self.frames.frame[name].gather(rows).to_list() if len(rows) else []

    def clear_rows(self) -> None:
        self.frames.set_frame(self.frames.frame.clear(), self.frames.fields)

    def _set(self, frame: pl.DataFrame, fields: Sequence[Field], order: Order | None) -> None:
        self.frames.set_frame(frame, fields)
        names = [field.name for field in fields]
        self.show_order(names.index(order.name) if order and order.name in names else -1, bool(order and order.falling))
        self.set_widths([field.letters for field in fields])

    def _sort(self, column: int, falling: bool) -> None:
        if 0 <= column < len(self.frames.fields):
            self._chosen_order = Order(self.frames.fields[column].name, falling)
            self.show_frame(self.frames.frame, self.frames.fields)

    def _shown(self, rows: Ints | None) -> TableMaker:
        """Columns that are shown get their headings, in the interface's language."""
        frame, headings = self.frames.frame, {field.name: field.heading for field in self.frames.fields}
        columns: dict[str, pl.Series] = {}
        for name, values in frame.to_dict().items():
            if name not in ("row", "faint", "tip"):
                heading = headings.get(name) or heading_of(name)
                columns[name if heading in columns else heading] = values
        return lambda _: pl.DataFrame({name: v if rows is None else v.gather(rows) for name, v in columns.items()})


class _Bars(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        if share := index.data(BAR):
            box = QRectF(option.rect).adjusted(2, 3, -2, -3)
            box.setWidth(box.width() * min(abs(share), 1))
            painter.fillRect(box, theme.tint(theme.positive() if share > 0 else theme.negative(), 0.28))
        super().paint(painter, option, index)


def thousands(value: int) -> str:
    return f"{value:,}"


def percent(value: float) -> str:
    return f"{value:.1%}"
