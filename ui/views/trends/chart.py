"""Lines of uses per million over the periods, with their intervals, and under them one query's company in each era."""

from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from core.language import tr_count
from core.statistics.group_usage import GroupUsage
from core.views.trends.timeline import Era
from ui import theme
from ui.comparing.usage_columns import ROW, TITLES, UsageColumn, UsagePainter
from ui.drawing.surface import CENTRE, Drawing, Spot, Surface, em
from ui.views.trends.plot import Plot, TimeAxis

# All in ems.
_LOWEST_PLOT, _FUNNEL, _HEADING = 11, 1.3, 2.9
_FEWEST_WORDS = 5
_PLOT_SHARE = 0.46


@dataclass(frozen=True, eq=False)
class TrendChart(Drawing):
    plot: Plot
    usages: list[GroupUsage]
    """One for each era, or none."""
    painter: UsagePainter
    note: str

    def footnote(self) -> str:
        return self.note

    def least_height(self, width: float) -> float:
        return (_LOWEST_PLOT + _FUNNEL + _HEADING + TITLES + (_FEWEST_WORDS + 0.2) * ROW) * em()

    def paint(self, surface: Surface) -> None:
        if not self.usages:
            self.plot.paint(surface, surface.height)
            return
        eras, colour = self.plot.timeline.eras, theme.group_colour(self.plot.focus)
        rest = self.least_height(surface.width) - _LOWEST_PLOT * surface.em
        bottom = min(max(surface.height * _PLOT_SHARE, _LOWEST_PLOT * surface.em), surface.height - rest)
        axis, width = self.plot.axis(surface, bottom), (surface.width - 8) / len(eras)
        columns = [
            UsageColumn(era.label, usage, colour, 4 + place * width, width)
            for place, (era, usage) in enumerate(zip(eras, self.usages, strict=True))
        ]
        for place, (era, column) in enumerate(zip(eras, columns, strict=True)):
            self._paint_era(surface, axis, era, column, bottom, is_shaded=place % 2 == 0)
        self.plot.paint(surface, bottom)
        self.painter.paint(surface, columns, bottom + (_FUNNEL + _HEADING) * surface.em, surface.height)

    def _paint_era(
        self, surface: Surface, axis: TimeAxis, era: Era, column: UsageColumn, top: float, *, is_shaded: bool
    ) -> None:
        """A band runs from the era's stretch of the plot down to its column's heading."""
        heading = QRectF(column.left, top + _FUNNEL * surface.em, column.width, _HEADING * surface.em).adjusted(
            2, 0, -2, 0
        )
        left, right, key = axis.x(era.first - 0.5), axis.x(era.last + 0.5), ("era", era.first)
        middle = (top + heading.top()) / 2
        band = QPainterPath(QPointF(left, axis.box.top()))
        band.lineTo(left, top)
        band.cubicTo(left, middle, heading.left(), middle, heading.left(), heading.top())
        band.lineTo(heading.bottomLeft())
        band.lineTo(heading.bottomRight())
        band.lineTo(heading.topRight())
        band.cubicTo(heading.right(), middle, right, middle, right, top)
        band.lineTo(right, axis.box.top())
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
