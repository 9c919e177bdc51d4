"""The cells and headers of a matrix, shaded by value and read on demand."""

import math
from typing import Any

from PySide6.QtCore import QObject, QSize, Qt
from PySide6.QtGui import QPainter, QPen
from PySide6.QtWidgets import QHeaderView, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from core.matrix.matrix_order import Arranged
from core.matrix.matrix_view import Axis
from ui import theme
from ui.tables.table import RIGHT, ROOT, LazyModel, ModelIndex, Role
from ui.widgets import shortened, tooltip


class GridModel(LazyModel):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.grid: Arranged | None = None

    def set_grid(self, grid: Arranged | None) -> None:
        self.beginResetModel()
        self.grid, self.rows = grid, len(grid.rows) if grid else 0
        self.endResetModel()

    def columnCount(self, parent: ModelIndex = ROOT) -> int:
        return len(self.grid.columns) if self.grid and not parent.isValid() else 0

    def entry(self, axis: int, section: int) -> tuple[Axis, int] | None:
        """The rows (axis 0) or the columns of the matrix, and which of them a section of the header shows."""
        if self.grid is None or not 0 <= section < len(shown := self.grid.columns if axis else self.grid.rows):
            return None
        return self.grid.matrix.columns if axis else self.grid.matrix.rows, int(shown[section])

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT
        if self.grid is None or role not in (Role.DisplayRole, Role.BackgroundRole, Role.ForegroundRole):
            return None
        matrix = self.grid.matrix
        value = matrix.value(int(self.grid.rows[row]), int(self.grid.columns[column]))
        if role == Role.DisplayRole:
            return "" if value is None else _number(value, matrix.holds_counts)
        if not value:
            return theme.tint(theme.colour(theme.Role.Text), 0.3) if role == Role.ForegroundRole else None
        shade = theme.tint(theme.positive() if value > 0 else theme.negative(), 0.08 + 0.7 * matrix.strength(value))
        return shade if role == Role.BackgroundRole else theme.text_on(shade)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = Role.DisplayRole) -> Any:
        entry = self.entry(int(orientation == Qt.Orientation.Horizontal), section)
        if entry and role in (Role.DisplayRole, Role.ToolTipRole):
            name = entry[0].names[entry[1]]
            return shortened(name, 200) if role == Role.DisplayRole else tooltip(shortened(name, 200))
        return None


def _number(value: float, is_whole: bool) -> str:
    if is_whole or not value:
        return f"{value:,.0f}"
    return f"{round(value, 3) + 0:,.{min(max(3 - math.floor(math.log10(abs(value))), 0), 3)}f}"


class GridHeader(QHeaderView):
    def sizeHint(self) -> QSize:
        """A fixed size, because Qt's own hint reads hundreds of headings each time the matrix changes."""
        return QSize(12 * self.fontMetrics().horizontalAdvance("0"), self.fontMetrics().height() + 8)


class OutlinedSelection(QStyledItemDelegate):
    """A selected cell keeps its shade, which is its value, and gets an outline."""

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        plain = QStyleOptionViewItem(option)
        plain.state &= ~QStyle.StateFlag.State_Selected
        super().paint(painter, plain, index)
        if option.state & QStyle.StateFlag.State_Selected:
            painter.save()
            painter.setPen(QPen(theme.colour(theme.Role.Text), 2))
            painter.drawRect(option.rect.adjusted(1, 1, -1, -1))
            painter.restore()
