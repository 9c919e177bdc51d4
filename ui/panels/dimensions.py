"""The singular values, as a chart and as a table with the words at each dimension's ends."""

from dataclasses import dataclass

import polars as pl
from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.language import listed, tr
from core.model.model import Model
from core.progress import Progress
from core.saving.results import singular_values
from core.similarity.evidence import dimension_ends
from ui import theme
from ui.dialogs.figure import FigureDialog
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, Order, percent
from ui.tables.table import LEFT, RIGHT
from ui.widgets import Caption, link, named, row


def _use(model: Model, dimension: int) -> str:
    if dimension < model.space.used.start:
        return tr("skipped")
    return tr("used") if dimension < model.space.used.stop else tr("not used")


def _colour(use: str) -> QColor:
    return {tr("skipped"): theme.negative(), tr("used"): theme.positive()}.get(use, theme.group_colour(-1))


class _Spectrum(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named(self, "singularValues", tr("Chart of the singular values"))
        self._analysis = workspace.analysis
        self.setFixedWidth(190)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_spectrum(painter, QRectF(self.rect()), self._analysis.model)


def paint_spectrum(painter: QPainter, frame: QRectF, model: Model | None) -> None:
    painter.fillRect(frame, theme.colour(theme.Role.Base))
    if model is None:
        return
    painter.setFont(theme.figure_font())
    metrics, values = QFontMetricsF(painter.font()), model.factors.s.tolist()
    line, top = metrics.height(), f"{values[0]:,.4g}" if values[0] < 1e4 else f"{values[0]:,.0f}"
    plot = frame.adjusted(metrics.horizontalAdvance(top) + 10, line + 10, -8, -line - 6)
    step = plot.width() / len(values)
    for index, value in enumerate(values):
        height = plot.height() * value / values[0]
        width = step * 0.8 if step > 4 else max(step, 1.5)
        painter.fillRect(
            QRectF(plot.left() + index * step, plot.bottom() - height, width, height), _colour(_use(model, index))
        )
    painter.setPen(theme.colour(theme.Role.PlaceholderText))
    painter.drawText(frame.adjusted(5, 3, 0, 0), Qt.AlignmentFlag.AlignLeft, tr("Singular value"))
    for text, y in ((top, plot.top()), ("0", plot.bottom())):
        painter.drawText(QRectF(frame.left(), y - line / 2, plot.left() - frame.left() - 4, line), RIGHT, text)
    below = QRectF(plot.left(), plot.bottom() + 2, plot.width(), line)
    for text, side in (("1", LEFT), (tr("Dimension"), Qt.AlignmentFlag.AlignCenter), (str(len(values)), RIGHT)):
        painter.drawText(below, side, text)
    for place, name in enumerate(dict.fromkeys(_use(model, index) for index in range(len(values)))):
        painter.setPen(_colour(name))
        painter.drawText(QRectF(plot.left(), frame.top() + 3 + place * line, plot.width(), line), RIGHT, name)


@dataclass(frozen=True, eq=False)
class SpectrumFigure:
    model: Model

    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        paint_spectrum(painter, QRectF(0, 0, size.width(), size.height()), self.model)


class DimensionsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "dimensions", is_shown=False, holds_exports=True)
        self._summary = Caption("varianceSummary", tr("Share of the variance"))
        self._chart = _Spectrum(workspace)
        self.table = FrameTable(workspace, "dimensionTable", tr("Dimensions"))
        self._export = link(
            "exportSpectrum", tr("Figure…"), self._export_chart, tr("Export the chart of the singular values.")
        )
        self.controls.setLayout(row(self._summary, self._export))
        self.setLayout(row(self._chart, self.table))
        self.follow(workspace.analysis.built)

    def refresh(self) -> None:
        model = self.workspace.analysis.model
        self._chart.update()
        self._summary.clear()
        self._export.setEnabled(model is not None)
        self.table.show_frame(pl.DataFrame(), [])
        self._task.drop()
        if model:
            share = percent(float(model.factors.shares[model.space.used].sum()))
            self._summary.setText(tr("The dimensions in use keep {share} of the matrix's variance.", share=share))
            self._task.start(lambda progress: _described(model, progress), self._show)

    def _export_chart(self) -> None:
        def figure() -> SpectrumFigure | None:
            return SpectrumFigure(model) if (model := self.workspace.analysis.model) else None

        FigureDialog(self, self.workspace, tr("singular values"), figure).open()

    def _show(self, frame: pl.DataFrame) -> None:
        digits = 3 if frame["singular_value"][0] < 1000 else 0
        fields = [
            Field("dimension", "#", 3),
            Field("singular_value", tr("Strength"), 6, lambda value: f"{value:,.{digits}f}", help=tr("Singular value")),
            Field("variance_share", tr("Share"), 5, percent, help=tr("Share of the variance")),
            Field("used", tr("Use"), 7),
            Field("low_end", tr("Words at one end")),
            Field("high_end", tr("Words at the other end")),
        ]
        self.table.show_frame(frame, fields, Order("dimension", falling=False))


def _described(model: Model, progress: Progress) -> pl.DataFrame:
    rows = []
    for dimension in range(len(model.factors.s)):
        progress("", 0)
        rows.append([_use(model, dimension), *map(listed, dimension_ends(model, dimension))])
    return singular_values(model).drop("used").hstack(pl.DataFrame(rows, ["used", "low_end", "high_end"], orient="row"))
