"""The words that rose, fell and changed, each with a small line of its use over the periods."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from core.language import tr
from core.views.trends.movers import Mover
from core.views.trends.timeline import Timeline
from ui import theme
from ui.comparing.word_columns import WordColumn, WordColumns, starred
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.surface import Spot, Surface, path_through
from ui.views.trends.line_plot import time_scale


@dataclass(frozen=True, eq=False)
class Sparklines(WordColumns[Mover]):
    timeline: Timeline
    follow: Callable[[str], None]

    def paint_word(self, surface: Surface, line: QRectF, column: WordColumn[Mover], word: Mover) -> None:
        colour, split, is_starred = theme.group_colour(column.number), 0.45 * line.width(), word.significant
        if surface.pointed == word.word:
            surface.fill(line, theme.tint(colour, 0.1))
        name = line.adjusted(3, 0, split - line.width(), 0)
        surface.text(name, starred(word.spelling, is_starred), surface.ink if is_starred else surface.quiet)
        colour = colour if is_starred else theme.tint(colour, 0.45)
        self._paint_line(surface, line.adjusted(split, 1, -3, -1), word, colour)
        about = tr("“{word}”\nUses: {n:,}", word=word.spelling, n=word.uses)
        reason = column.test.reason(word.significant, word.p_value)
        surface.spots.append(Spot(line, f"{about}\n{reason}", partial(self.follow, word.word), word.word, word.word))

    def _paint_line(self, surface: Surface, box: QRectF, mover: Mover, colour: QColor) -> None:
        timeline = self.timeline
        frame = Frame(box, time_scale(timeline), AxisScale(0, mover.per_million.max()))
        for run in timeline.runs:
            points = [QPointF(frame.x(timeline.middles[group]), frame.y(mover.per_million[group])) for group in run]
            if len(points) == 1 or not timeline.is_ordered:
                for point in points:
                    width = min(0.7 * frame.unit_lengths[0], 12) if not timeline.is_ordered else 1.5
                    surface.fill(QRectF(point.x() - width / 2, point.y(), width, box.bottom() - point.y()), colour, 0)
                continue
            area = path_through([QPointF(points[0].x(), box.bottom()), *points, QPointF(points[-1].x(), box.bottom())])
            surface.painter.fillPath(area, theme.faded(colour, 0.16))
            surface.stroke(path_through(points), colour, 1.3)
