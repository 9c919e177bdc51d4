"""The singular values, as a chart and as a table with the words at each dimension's ends."""

from dataclasses import dataclass

import polars as pl
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor

from core.language import listed, tr
from core.model.model import Model
from core.progress import Progress
from core.saving.results import singular_values
from core.similarity.evidence import dimension_ends
from ui import theme
from ui.dialogs.figure import FigureDialog
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.canvas import Canvas
from ui.drawing.surface import RIGHT, Drawing, Surface
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, Order, percent
from ui.widgets import Caption, link, row


def _use(model: Model, dimension: int) -> str:
    if dimension < model.space.used.start:
        return tr("skipped")
    return tr("used") if dimension < model.space.used.stop else tr("not used")


def _colour(use: str) -> QColor:
    return {tr("skipped"): theme.negative(), tr("used"): theme.positive()}.get(use, theme.group_colour(-1))


@dataclass(frozen=True, eq=False)
class Spectrum(Drawing):
    """A bar for each singular value (a scree plot)."""

    model: Model

    def paint(self, surface: Surface) -> None:
        values, line = self.model.factors.s.tolist(), 1.3 * surface.em
        across = AxisScale(0.5, len(values) + 0.5, tr("Dimension"), is_whole=True, has_grid=False)
        area = QRectF(0, line + 6, surface.width - 8, surface.height - line - 6)
        frame = Frame.inside(area, across, AxisScale(0, values[0]))
        frame.paint(surface)
        surface.text(QRectF(5, 0, surface.width, line), tr("Singular value"), surface.quiet, size=0.92)
        uses, width = [_use(self.model, index) for index in range(len(values))], frame.unit_lengths[0]
        width = 0.8 * width if width > 4 else max(width, 1.5)
        for number, (value, use) in enumerate(zip(values, uses, strict=True), 1):
            top = frame.y(value)
            surface.fill(QRectF(frame.x(number) - width / 2, top, width, frame.y(0) - top), _colour(use), 0)
        for place, use in enumerate(dict.fromkeys(uses)):
            surface.text(QRectF(0, place * line, area.right(), line), use, theme.ink(_colour(use)), RIGHT, size=0.92)


class DimensionsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "dimensions", is_shown=False, holds_exports=True)
        self._summary = Caption("varianceSummary", tr("Share of the variance"))
        self._chart = Canvas(workspace, "singularValues", tr("Chart of the singular values"))
        self._chart.setFixedWidth(210)
        self._chart.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.table = FrameTable(workspace, "dimensionTable", tr("Dimensions"))
        self.table.uses_vectors = True
        self._export = link(
            "exportSpectrum", tr("Figure…"), self._export_chart, tr("Export the chart of the singular values.")
        )
        self.controls.setLayout(row(self._summary, self._export))
        self.setLayout(row(self._chart, self.table))
        self.follow(workspace.analysis.built)

    def refresh(self) -> None:
        model = self.workspace.analysis.model
        self._chart.show_drawing(Spectrum(model) if model else None)
        self._summary.clear()
        self._export.setEnabled(model is not None)
        self.table.show_frame(pl.DataFrame(), [])
        self._task.drop()
        if model:
            share = percent(float(model.factors.shares[model.space.used].sum()))
            self._summary.setText(tr("The dimensions in use keep {share} of the matrix's variance.", share=share))
            self._task.start(lambda progress: _described(model, progress), self._show)

    def _export_chart(self) -> None:
        def figure() -> Spectrum | None:
            return Spectrum(model) if (model := self.workspace.analysis.model) else None

        FigureDialog(self, self.workspace, tr("singular values"), figure).open()

    def _show(self, frame: pl.DataFrame) -> None:
        digits = 3 if frame["singular_value"][0] < 1000 else 0
        fields = [
            Field("dimension", "#", 3),
            Field("singular_value", tr("Strength"), 6, lambda value: f"{value:,.{digits}f}", help=tr("Singular value")),
            Field("variance_share", tr("Share"), 5, percent, help=tr("Share of the variance")),
            Field("used", tr("Use"), 7),
            Field("low_end", tr("One end"), help=tr("Words at one end")),
            Field("high_end", tr("Other end"), help=tr("Words at the other end")),
        ]
        self.table.show_frame(frame, fields, Order("dimension", falling=False))


def _described(model: Model, progress: Progress) -> pl.DataFrame:
    rows = []
    for dimension in range(len(model.factors.s)):
        progress("", 0)
        rows.append([_use(model, dimension), *map(listed, dimension_ends(model, dimension))])
    return singular_values(model).drop("used").hstack(pl.DataFrame(rows, ["used", "low_end", "high_end"], orient="row"))
