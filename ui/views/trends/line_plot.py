"""Lines of uses per million over the periods, with their intervals. Many lines get a row each."""

from dataclasses import dataclass
from itertools import groupby

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from core.views.trends.timeline import Timeline
from ui import theme
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.surface import Surface, around, em, path_through
from ui.views.trends.plot import Plot

_MOST_TOGETHER = 4
# All in ems.
_LOWEST, _ROW, _ROW_GAP, _NUMBERS = 9, 3.4, 0.9, 1.4
_ARROWHEAD = (QPointF(-5, 5), QPointF(0, -2), QPointF(5, 5))
_MOST_WHISKERS = 30
"""Over more periods than this, whiskers would hide the lines."""


@dataclass(frozen=True, kw_only=True)
class _TimeScale(AxisScale):
    timeline: Timeline

    def ticks(self, most_steps: float = 8) -> dict[float, str]:
        return self.timeline.ticks(max(int(most_steps), 2))


def time_scale(timeline: Timeline) -> AxisScale:
    return _TimeScale(timeline.spans[0, 0], timeline.spans[-1, 1], has_grid=False, timeline=timeline)


class LinePlot(Plot):
    @property
    def has_rows(self) -> bool:
        return len(self.lines) > _MOST_TOGETHER

    def colour(self, number: int) -> QColor:
        """Lines in rows of their own need no greys to tell them apart, and a pale one would print badly."""
        return super().colour(0 if self.has_rows and theme.is_grey() else number)

    def least_height(self) -> float:
        return (len(self.lines) * _ROW + _NUMBERS if self.has_rows else _LOWEST) * em()

    def time_frame(self, surface: Surface, area: QRectF) -> Frame:
        names = max(surface.measure(line.name, bold=True) for line in self.lines.values())
        names += (3 if theme.is_grey() else 1) * surface.em
        rates = self.rates_scale(list(self.lines.values()))
        return Frame.inside(area.adjusted(0, 0, -min(names, area.width() / 4), 0), time_scale(self.timeline), rates)

    def paint(self, surface: Surface, area: QRectF) -> None:
        whole = self.time_frame(surface, area)
        if not self.has_rows:
            self._paint_frame(surface, whole, list(self.lines))
            return
        gap = _ROW_GAP * surface.em
        step = (whole.box.height() + gap) / len(self.lines)
        for place, (number, line) in enumerate(self.lines.items()):
            box = QRectF(whole.box.left(), whole.box.top() + place * step, whole.box.width(), step - gap)
            is_last = place == len(self.lines) - 1
            across = whole.across if is_last else AxisScale(whole.across.low, whole.across.high, text=None)
            self._paint_frame(surface, Frame(box, across, self.rates_scale([line], 2)), [number])

    def _paint_frame(self, surface: Surface, frame: Frame, numbers: list[int]) -> None:
        """Only one line has a band, because bands that overlap turn to mud. The others have whiskers."""
        frame.paint(surface)
        *others, first = order = sorted(numbers, key=lambda number: (number == self.focus, -number))
        if self.has_bands:
            self._paint_band(surface, frame, first)
            for place, number in enumerate(others if len(self.timeline.text) <= _MOST_WHISKERS else ()):
                self._paint_whiskers(surface, frame, number, 2.5 * (place - (len(others) - 1) / 2))
        for number in order:
            self._paint_line(surface, frame, number)
        self._paint_names(surface, frame, numbers)

    def _paint_band(self, surface: Surface, frame: Frame, number: int) -> None:
        rates, inside = self.lines[number].rates, QPainterPath()
        inside.addRect(frame.box)
        for run in self.timeline.runs:
            xs = [frame.x(self.timeline.middles[group]) for group in run]
            if len(run) == 1:  # A period on its own gets a short bar.
                xs, run = [xs[0] - 3, xs[0] + 3], run * 2
            highs = [QPointF(x, frame.y(rates.high[group])) for x, group in zip(xs, run, strict=True)]
            lows = [QPointF(x, frame.y(rates.low[group])) for x, group in zip(xs, run, strict=True)]
            band = path_through(highs + lows[::-1])
            band.closeSubpath()
            surface.painter.fillPath(band.intersected(inside), theme.faded(self.colour(number), 0.16))

    def _paint_whiskers(self, surface: Surface, frame: Frame, number: int, shift: float) -> None:
        rates, colour = self.lines[number].rates, theme.faded(self.colour(number), 0.5)
        for group in np.flatnonzero((self.timeline.text.words > 0) & (rates.low < frame.up.high)):
            x, top = frame.x(self.timeline.middles[group]) + shift, min(rates.high[group], frame.up.high)
            surface.line(QPointF(x, frame.y(rates.low[group])), QPointF(x, frame.y(top)), colour)

    def _paint_line(self, surface: Surface, frame: Frame, number: int) -> None:
        timeline, colour, edge = self.timeline, self.colour(number), frame.box.top() - 0.5
        rates, series = self.lines[number].rates.per_million, 0 if self.has_rows else number
        radius = float(np.clip(frame.box.width() / (np.ptp(timeline.numbers) + 1) / 4, 1.2, 3.2))
        for run in timeline.runs:
            points = [QPointF(frame.x(timeline.middles[group]), frame.y(rates[group])) for group in run]
            # A point beyond the axis is joined to nothing, and stands at the top edge as an arrowhead.
            for is_beyond, piece in groupby(points, lambda point: point.y() < edge):
                if not is_beyond:
                    width = 2.2 if number == self.focus and not self.has_rows else 1.5
                    surface.stroke(path_through(list(piece)), colour, width, series=series)
            for group, point in zip(run, points, strict=True):
                size = 5 if surface.pointed == ("point", number, group) else radius if len(run) > 1 else 3
                if point.y() < edge:
                    point.setY(edge)
                    surface.stroke(path_through([point + step for step in _ARROWHEAD]), colour, 2.4)
                elif timeline.is_hollow[group]:
                    surface.dot(point, size + 1.2, colour, series=series)
                    surface.dot(point, size - 0.2, surface.paper, series=series)
                else:
                    surface.dot(point, size, colour, series=series)
                self.add_spot(surface, around(point, 8), number, group)

    def _paint_names(self, surface: Surface, frame: Frame, numbers: list[int]) -> None:
        """Each name stands beside the end of its line, moved up as far as it must to clear the one below."""
        last, height, box = self.timeline.runs[-1][-1], 1.3 * surface.em, frame.box
        ends = sorted((frame.y(self.lines[number].rates.per_million[last]), number) for number in numbers)
        floor = box.bottom() + height
        for place, (wanted, number) in reversed(list(enumerate(ends))):
            floor = box.center().y() if self.has_rows else min(max(wanted, box.top() + place * height), floor - height)
            left, colour = box.right() + 5, self.colour(number)
            if theme.is_grey() and not self.has_rows:  # Without colour, a sample ties the name to its line.
                surface.line(QPointF(left, floor), QPointF(left + 1.8 * surface.em, floor), colour, 1.5, series=number)
                surface.dot(QPointF(left + 0.9 * surface.em, floor), 3, colour, series=number)
                left += 2.1 * surface.em
            self.paint_name(surface, QRectF(left, floor - height / 2, surface.width - left, height), number)
