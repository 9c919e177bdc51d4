"""A plot of uses per million, and under it one query's company in each era."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from core.headings import column_title
from core.language import paragraph, tr, tr_count
from core.statistics.group_usage import GroupUsage
from core.views.trends.timeline import Era
from ui import theme
from ui.comparing.usage_columns import ROW, TITLES, UsageColumn, UsagePainter
from ui.drawing.axes import Frame
from ui.drawing.surface import CENTRE, Drawing, Spot, Surface, em
from ui.views.trends.line_plot import LinePlot
from ui.views.trends.plot import Plot

# All in ems.
_TITLE, _FUNNEL, _HEADING = 2, 1.1, 2.9
_FEWEST_WORDS = 5
_PLOT_SHARE = 0.46


@dataclass(frozen=True, eq=False)
class TrendChart(Drawing):
    plot: Plot
    usages: list[GroupUsage]
    """One for each era, or none."""
    painter: UsagePainter

    def footnote(self) -> str:
        timeline = self.plot.timeline
        said = timeline.remarks()
        if self.plot.has_bands:
            said.append(
                tr("Bands and whiskers are 95% intervals, from how the {units} differ.", units=timeline.text.units.name)
            )
        if any(word.stands_out for usage in self.usages for word in usage.near):
            said.append(tr("Highlighted words stand out in their column beyond chance."))
        if self.usages and not timeline.is_ordered and len(timeline.eras) < len(timeline.text):
            said.append(tr("The company is that of the {n} largest groups.", n=len(timeline.eras)))
        return paragraph(said)

    def parts(self) -> list[str]:
        lower = [tr("Lower panel")] if self.usages else []
        return [tr("95% intervals"), *lower, *(line.name for line in self.plot.lines.values())]

    def without(self, hidden: set[str]) -> "TrendChart":
        """The last line cannot be hidden. The company goes with its line."""
        lines = {number: line for number, line in self.plot.lines.items() if line.name not in hidden}
        plot = replace(self.plot, lines=lines or self.plot.lines, has_bands=tr("95% intervals") not in hidden)
        has_company = tr("Lower panel") not in hidden and plot.focus in plot.lines
        return replace(self, plot=plot, usages=self.usages if has_company else [])

    def least_height(self, width: float) -> float:
        return _TITLE * em() + self.plot.least_height() + self._company_height()

    def paint(self, surface: Surface) -> None:
        top, eras = _TITLE * surface.em, self.plot.timeline.eras
        surface.text(QRectF(8, 0, surface.width - 16, 1.4 * surface.em), self._title(), surface.quiet, size=0.88)
        bottom = surface.height - self._company_height()
        if self.usages:
            bottom = min(bottom, max(surface.height * _PLOT_SHARE, top + self.plot.least_height()))
        area = QRectF(4, top, surface.width - 4, bottom - top)
        frame, colour = self.plot.time_frame(surface, area), theme.group_colour(self.plot.focus)
        columns, width = [], (surface.width - 8) / len(eras)
        for place, (era, usage) in enumerate(zip(eras, self.usages, strict=False)):
            columns.append(UsageColumn(era.label, usage, colour, 4 + place * width, width))
            self._paint_era(surface, frame, era, columns[-1], bottom, is_shaded=place % 2 == 0)
        self.plot.paint(surface, area)
        if columns:
            self.painter.paint(surface, columns, bottom + (_FUNNEL + _HEADING) * surface.em, surface.height)

    def _company_height(self) -> float:
        return (_FUNNEL + _HEADING + TITLES + (_FEWEST_WORDS + 0.2) * ROW) * em() if self.usages else 0

    def _title(self) -> str:
        column = self.plot.timeline.text.grouping.column
        title = tr("Uses per million words, through the text")
        if column:
            title = tr("Uses per million words, by {column}", column=column_title(column))
        has_rows = isinstance(self.plot, LinePlot) and self.plot.has_rows
        return tr("{title} (each row has its own scale)", title=title) if has_rows else title

    def _paint_era(
        self, surface: Surface, frame: Frame | None, era: Era, column: UsageColumn, top: float, *, is_shaded: bool
    ) -> None:
        heading = QRectF(column.left, top + _FUNNEL * surface.em, column.width, _HEADING * surface.em).adjusted(
            2, 0, -2, 0
        )
        key, band = ("era", era.label), QPainterPath()
        if frame is None:
            band.addRect(heading)
        else:
            spans = self.plot.timeline.spans[era.groups]
            band = _funnel(frame.x(spans[0, 0]), frame.x(spans[-1, 1]), frame.box.top(), top, heading)
        is_lit = surface.pointed == key
        surface.painter.fillPath(
            band,
            theme.faded(column.colour, 0.12) if is_lit else theme.faded(surface.ink, 0.045 if is_shaded else 0.015),
        )
        title, uses = (
            heading.adjusted(0, 0, 0, -1.3 * surface.em),
            tr_count(len(column.usage.matches), "{n} use", "{n} uses"),
        )
        surface.text(title, era.label, theme.ink(column.colour), CENTRE, bold=True)
        surface.text(heading.adjusted(0, 1.4 * surface.em, 0, -2), uses, surface.quiet, CENTRE, size=0.85)
        surface.spots.append(Spot(heading, f"{era.label}: {uses}", partial(self.painter.list_uses, column), key))


def _funnel(left: float, right: float, top: float, bottom: float, heading: QRectF) -> QPainterPath:
    """A band that runs from an era's stretch of the plot down to its column's heading."""
    middle = (bottom + heading.top()) / 2
    band = QPainterPath(QPointF(left, top))
    band.lineTo(left, bottom)
    band.cubicTo(left, middle, heading.left(), middle, heading.left(), heading.top())
    band.lineTo(heading.bottomLeft())
    band.lineTo(heading.bottomRight())
    band.lineTo(heading.topRight())
    band.cubicTo(heading.right(), middle, right, middle, right, bottom)
    band.lineTo(right, top)
    return band
