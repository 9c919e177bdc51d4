"""Bars of uses per million for values that have no order: a row for each value, and a column for each query."""

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from ui import theme
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.surface import RIGHT, Surface, em
from ui.views.trends.plot import Plot

# All in ems.
_ROW, _TALLEST_ROW, _HEADING, _NUMBERS, _GAP = 1.35, 2.4, 1.5, 1.4, 3.2


class BarPlot(Plot):
    def least_height(self) -> float:
        return (_HEADING + len(self.timeline.text) * _ROW + _NUMBERS) * em()

    def paint(self, surface: Surface, area: QRectF) -> None:
        labels, gap, heading = self.timeline.text.labels, _GAP * surface.em, _HEADING * surface.em
        step = min((area.height() - heading - _NUMBERS * surface.em) / len(labels), _TALLEST_ROW * surface.em)
        left, top = area.left() + min(max(map(surface.measure, labels)) + 16, area.width() / 4), area.top() + heading
        for group, label in enumerate(labels):
            surface.text(QRectF(0, top + group * step, left - 8, step), label, side=RIGHT)
        width = (area.right() - left) / len(self.lines)
        for place, (number, line) in enumerate(self.lines.items()):
            box = QRectF(left + place * width, top, max(width - gap, 1), step * len(labels))
            frame = Frame(box, self.rates_scale([line]), AxisScale(text=None))
            frame.paint(surface)
            self.paint_name(surface, QRectF(box.left(), area.top(), box.width(), heading), number)
            for group in np.flatnonzero(self.timeline.text.words).tolist():
                self._paint_bar(
                    surface, frame, QRectF(box.left(), top + group * step, box.width(), step), number, group
                )

    def _paint_bar(self, surface: Surface, frame: Frame, row: QRectF, number: int, group: int) -> None:
        rates, colour, y = self.lines[number].rates, theme.group_colour(number), row.center().y()
        low, end, high = (min(frame.x(own[group]), row.right()) for own in (rates.low, rates.per_million, rates.high))
        bar = QRectF(row.left(), row.top() + 0.15 * row.height(), end - row.left(), 0.7 * row.height())
        if self.timeline.is_hollow[group]:
            surface.outline(bar, colour, 2)
        else:
            surface.fill(bar, theme.tint(colour, 0.75 if surface.pointed == ("point", number, group) else 0.5), 2)
        if self.has_bands:
            surface.line(QPointF(low, y), QPointF(high, y), theme.faded(surface.ink, 0.6))
        if rates.per_million[group] > frame.across.high:
            surface.text(row, "›", side=RIGHT, bold=True)
        self.add_spot(surface, row, number, group)
