"""Lines of uses per million over the periods, with their intervals."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import groupby

import numpy as np
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainterPath

from core.language import tr
from core.views.trends.lines import Line
from core.views.trends.timeline import Timeline
from ui import theme
from ui.comparing.comparison_text import rate
from ui.drawing.surface import CENTRE, RIGHT, Spot, Surface, around, path_through, round_step

_HIGHEST_BAND = 1.35
"""The axis ends at this many times the highest rate, however far a small period's interval reaches."""
_ARROWHEAD = (QPointF(-5, 5), QPointF(0, -2), QPointF(5, 5))


@dataclass(frozen=True)
class TimeAxis:
    box: QRectF
    first: float
    last: float

    def x(self, time: float) -> float:
        return self.box.left() + (time - self.first) / (self.last - self.first) * self.box.width()


@dataclass(frozen=True, eq=False)
class Plot:
    timeline: Timeline
    lines: list[Line]
    focus: int
    """The line whose company is shown."""
    title: str
    list_uses: Callable[[Line, int], None]
    select: Callable[[str], None]

    def axis(self, surface: Surface, bottom: float) -> TimeAxis:
        left = surface.measure(rate(self._ticks()[-1]), size=0.85) + 1.2 * surface.em
        names = max(surface.measure(line.query, bold=True) for line in self.lines) + 1.2 * surface.em
        box = QRectF(
            left, 1.9 * surface.em, surface.width - left - min(names, surface.width / 5), bottom - 3.5 * surface.em
        )
        return TimeAxis(box, self.timeline.times[0] - 0.5, self.timeline.times[-1] + 0.5)

    def paint(self, surface: Surface, bottom: float) -> None:
        axis, ticks = self.axis(surface, bottom), self._ticks()

        def y(per_million: float) -> float:
            return axis.box.bottom() - per_million / ticks[-1] * axis.box.height()

        surface.text(QRectF(8, 0, surface.width - 16, 1.4 * surface.em), self.title, surface.quiet, size=0.88)
        for tick in ticks:
            height, colour = round(y(tick)) + 0.5, surface.rule if tick else theme.tint(surface.ink, 0.4)
            surface.line(QPointF(axis.box.left(), height), QPointF(axis.box.right(), height), colour)
            surface.text(QRectF(0, height - 9, axis.box.left() - 6, 18), rate(tick), surface.quiet, RIGHT, size=0.85)
        self._paint_times(surface, axis)
        order = sorted(range(len(self.lines)), key=lambda number: number == self.focus)
        for number in order:
            self._paint_band(surface, axis, y, number)
        for number in order:
            self._paint_line(surface, axis, y, number)
        self._paint_names(surface, axis, y)

    def _ticks(self) -> list[float]:
        rates = np.array([line.rates.per_million for line in self.lines])
        highest = float(rates[:, self.timeline.sets_scale].max() or rates.max())
        top = min(max(float(line.rates.high.max()) for line in self.lines), highest * _HIGHEST_BAND) or 1
        step = round_step(top, 6)
        return [step * count for count in range(max(int(top / step), math.ceil(highest / step), 1) + 1)]

    def _paint_times(self, surface: Surface, axis: TimeAxis) -> None:
        """As many periods are named as fit, at round intervals."""
        timeline = self.timeline
        first, last = int(timeline.times[0]), int(timeline.times[-1])
        width = min(max(surface.measure(timeline.tick(time), size=0.85) for time in timeline.times) + 2, 7 * surface.em)
        stride = max(round(round_step(last - first + 1, max(int(axis.box.width() / (width + 0.5 * surface.em)), 1))), 1)
        for time in range(first + -first % stride, last + 1, stride):
            box = QRectF(axis.x(time) - width / 2, axis.box.bottom() + 3, width, 1.2 * surface.em)
            surface.text(box, timeline.tick(time), surface.quiet, CENTRE, size=0.85)
            surface.line(QPointF(axis.x(time), axis.box.bottom()), QPointF(axis.x(time), box.top()), surface.quiet)

    def _paint_band(self, surface: Surface, axis: TimeAxis, y: Callable[[float], float], number: int) -> None:
        rates, times = self.lines[number].rates, self.timeline.times
        colour = theme.faded(theme.group_colour(number), 0.17 if number == self.focus else 0.08)
        inside = QPainterPath()
        inside.addRect(axis.box)
        for run in self.timeline.runs:
            xs, run = [axis.x(times[group]) for group in run], list(run)
            if len(run) == 1:  # A period on its own gets a short bar.
                xs, run = [xs[0] - 3, xs[0] + 3], run * 2
            highs = [QPointF(x, y(rates.high[group])) for x, group in zip(xs, run, strict=True)]
            lows = [QPointF(x, y(rates.low[group])) for x, group in zip(xs, run, strict=True)]
            band = path_through(highs + lows[::-1])
            band.closeSubpath()
            surface.painter.fillPath(band.intersected(inside), colour)

    def _paint_line(self, surface: Surface, axis: TimeAxis, y: Callable[[float], float], number: int) -> None:
        line, colour, times = self.lines[number], theme.group_colour(number), self.timeline.times
        radius = float(np.clip(axis.box.width() / (axis.last - axis.first) / 5, 1.2, 3))
        edge = axis.box.top() - 0.5
        for run in self.timeline.runs:
            points = [QPointF(axis.x(times[group]), y(line.rates.per_million[group])) for group in run]
            # A point beyond the axis is joined to nothing, and stands at the top edge as an arrowhead.
            for is_beyond, piece in groupby(points, lambda point: point.y() < edge):
                if not is_beyond:
                    surface.stroke(path_through(list(piece)), colour, 2.4 if number == self.focus else 1.5)
            for group, point in zip(run, points, strict=True):
                key = ("point", number, group)
                if point.y() < edge:
                    point.setY(edge)
                    surface.stroke(path_through([point + step for step in _ARROWHEAD]), colour, 2.4)
                else:
                    surface.dot(point, 5 if surface.pointed == key else radius if len(run) > 1 else 3, colour)
                if surface.on_screen:
                    surface.spots.append(
                        Spot(around(point, 8), self._about(line, group), partial(self.list_uses, line, group), key)
                    )

    def _paint_names(self, surface: Surface, axis: TimeAxis, y: Callable[[float], float]) -> None:
        """Each name stands beside the end of its line, moved up as far as it must to clear the one below."""
        last, height = self.timeline.runs[-1][-1], 1.3 * surface.em
        ends = sorted((y(line.rates.per_million[last]), number) for number, line in enumerate(self.lines))
        floor = axis.box.bottom() + height / 2
        for place, (wanted, number) in reversed(list(enumerate(ends))):
            floor = min(max(wanted, (place + 0.5) * height), floor - height * (place + 1 < len(ends)))
            box = QRectF(axis.box.right() + 5, floor - height / 2, surface.width - axis.box.right() - 7, height)
            query = self.lines[number].query
            surface.text(box, query, theme.ink(theme.group_colour(number)), bold=number == self.focus)
            about = tr("Click to see the company of “{word}” below.", word=query)
            surface.spots.append(Spot(box, about, partial(self.select, query), ("line", number)))

    def _about(self, line: Line, group: int) -> str:
        rates, text = line.rates, self.timeline.text
        return tr(
            "“{word}” in {group}\nUses: {uses:,} in {words:,} words\n"
            "Per million: {rate} (95% interval: {low} to {high})",
            word=line.query,
            group=text.labels[group],
            uses=rates.uses[group],
            words=text.words[group],
            rate=rate(rates.per_million[group]),
            low=rate(rates.low[group]),
            high=rate(rates.high[group]),
        )
