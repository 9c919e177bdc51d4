"""The singular values, as a chart and as a table with the words at each dimension's ends."""

from functools import lru_cache
from typing import Any

import polars as pl
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.explore.evidence import dimension_ends
from core.language import tr
from core.model.build import Build
from core.progress import Progress
from core.saving.results import singular_values
from ui import theme
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.widgets.basics import column, label, named, row, tooltip, yielding
from ui.widgets.panel import Panel
from ui.widgets.tables import LEFT, RIGHT, LazyModel, Role, Table, percent


def _use(build: Build, dimension: int) -> tuple[str, QColor]:
    if dimension < build.space.used.start:
        return tr("skipped"), theme.negative()
    if dimension < build.space.used.stop:
        return tr("used"), theme.positive()
    return tr("not used"), theme.group_colour(-1)


class _Spectrum(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named(self, "singularValues", tr("Chart of the singular values"))
        self._model = workspace.model
        self.setFixedWidth(190)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_spectrum(painter, QRectF(self.rect()), self._model.build)


def paint_spectrum(painter: QPainter, frame: QRectF, build: Build | None) -> None:
    painter.fillRect(frame, theme.colour(theme.Role.Base))
    if build is None:
        return
    painter.setFont(theme.figure_font())
    metrics, values = QFontMetricsF(painter.font()), build.factors.s.tolist()
    line, top = metrics.height(), f"{values[0]:,.4g}" if values[0] < 1e4 else f"{values[0]:,.0f}"
    plot = frame.adjusted(metrics.horizontalAdvance(top) + 10, line + 10, -8, -line - 6)
    step = plot.width() / len(values)
    for index, value in enumerate(values):
        height = plot.height() * value / values[0]
        width = step * 0.8 if step > 4 else max(step, 1.5)
        painter.fillRect(
            QRectF(plot.left() + index * step, plot.bottom() - height, width, height), _use(build, index)[1]
        )
    painter.setPen(theme.colour(theme.Role.PlaceholderText))
    painter.drawText(frame.adjusted(5, 3, 0, 0), Qt.AlignmentFlag.AlignLeft, tr("Singular value"))
    for text, y in ((top, plot.top()), ("0", plot.bottom())):
        painter.drawText(QRectF(frame.left(), y - line / 2, plot.left() - frame.left() - 4, line), RIGHT, text)
    below = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
    for text, side in (("1", LEFT), (tr("Dimension"), Qt.AlignmentFlag.AlignCenter), (str(len(values)), RIGHT)):
        painter.drawText(below, side, text)
    for place, (name, colour) in enumerate(dict(_use(build, index) for index in range(len(values))).items()):
        painter.setPen(colour)
        painter.drawText(QRectF(plot.left(), frame.top() + 3 + place * line, plot.width(), line), RIGHT, name)


class _DimensionsModel(LazyModel):
    def show_build(self, build: Build | None) -> None:
        self.beginResetModel()
        self.rows = len(build.factors.s) if build else 0
        if build:
            self._build = build
            self._ends = lru_cache(None)(lambda index: [", ".join(end) for end in dimension_ends(build, index)])
        self.headings = ["#", tr("Value"), tr("Share"), tr("Use"), tr("Low end"), tr("High end")]
        self.endResetModel()

    def cell(self, row: int, column: int, role: int) -> Any:
        factors = self._build.factors
        if role == Role.DisplayRole and column < 4:
            value = f"{factors.s[row]:,.{3 if factors.s[0] < 1000 else 0}f}"
            return (str(row + 1), value, percent(factors.shares[row]), _use(self._build, row)[0])[column]
        if role in (Role.DisplayRole, Role.ToolTipRole) and column >= 4:
            words = self._ends(row)[column - 4]
            return words if role == Role.DisplayRole else tooltip(words)
        if role == Role.ForegroundRole and column == 3:
            return _use(self._build, row)[1]
        return (RIGHT if column < 3 else LEFT) if role == Role.TextAlignmentRole else None


class DimensionsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._summary = yielding(named(label(quiet=True), "varianceSummary", tr("Share of the variance")))
        self._chart = _Spectrum(workspace)
        self.table = Table(workspace, "dimensionTable", tr("Dimensions"))
        self._rows = _DimensionsModel(self)
        self.table.setModel(self._rows)
        self.table.table = self._table
        self.setLayout(column(self._summary, row(self._chart, self.table), margin=4))
        workspace.model.built.connect(self.refresh)

    def refresh(self) -> None:
        build = self.workspace.model.build
        self._rows.show_build(build)
        self.table.set_widths([3, 6, 5, 7, 0, 0])
        self._chart.update()
        self._summary.clear()
        if build:
            self._summary.setText(
                tr(
                    "The dimensions that are used hold {share} of the weighted matrix's variance.",
                    share=percent(float(build.factors.shares[build.space.used].sum())),
                )
            )

    def _table(self) -> TableMaker:
        build = self.workspace.model.build
        assert build

        def make(_: Progress) -> pl.DataFrame:
            ends = [[", ".join(end) for end in dimension_ends(build, index)] for index in range(len(build.factors.s))]
            return singular_values(build).hstack(pl.DataFrame(ends, ["low_end", "high_end"], orient="row"))

        return make
