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
from ui.comparing.comparison_text import verdict
from ui.drawing.surface import Drawing, Spot, Surface, path_through
from ui.views.trends.plot import TimeAxis

# All in ems.
_ROW, _HEADING, _GAP = 1.9, 3.6, 2


@dataclass(frozen=True, eq=False)
class MoverList:
    title: str
    subtitle: str
    words: list[Mover]


@dataclass(frozen=True, eq=False)
class Sparklines(Drawing):
    timeline: Timeline
    lists: list[MoverList]
    follow: Callable[[str], None]
    note: str

    def footnote(self) -> str:
        return self.note

    def paint(self, surface: Surface) -> None:
        gap = _GAP * surface.em
        width = (surface.width - 16 + gap) / len(self.lists)
        for place, movers in enumerate(self.lists):
            box = QRectF(8 + place * width, 0, width - gap, surface.height)
            self._paint_list(surface, box, movers, theme.group_colour(place))

    def _paint_list(self, surface: Surface, box: QRectF, movers: MoverList, colour: QColor) -> None:
        title = QRectF(box.left(), 0.3 * surface.em, box.width(), 1.5 * surface.em)
        surface.text(title, movers.title, theme.ink(colour), size=1.1, bold=True)
        surface.text(title.translated(0, 1.35 * surface.em), movers.subtitle, surface.quiet, size=0.85)
        top, step = _HEADING * surface.em, _ROW * surface.em
        surface.line(QPointF(box.left(), round(top - 4)), QPointF(box.right(), round(top - 4)), colour, 1.5)
        if not movers.words:
            surface.text(QRectF(box.left() + 3, top, box.width(), step), "–", surface.quiet)
        for place, mover in enumerate(movers.words[: int((box.height() - top) / step)]):
            line, key = QRectF(box.left(), top + place * step, box.width(), step), mover.word
            if surface.pointed == key:
                surface.fill(line, theme.tint(colour, 0.1))
            name, split = mover.spelling + " *" * bool(mover.significant), 0.45 * line.width()
            surface.text(
                line.adjusted(3, 0, split - line.width(), 0), name, surface.ink if mover.significant else surface.quiet
            )
            self._paint_line(
                surface,
                line.adjusted(split, 3, -3, -3),
                mover,
                colour if mover.significant else theme.tint(colour, 0.45),
            )
            about = tr("“{word}”\nUses: {n:,}", word=mover.spelling, n=mover.uses)
            surface.spots.append(
                Spot(line, f"{about}\n{verdict(mover.significant)}", partial(self.follow, mover.word), key, mover.word)
            )

    def _paint_line(self, surface: Surface, box: QRectF, mover: Mover, colour: QColor) -> None:
        times, heights = self.timeline.times, mover.per_million / mover.per_million.max() * box.height()
        axis = TimeAxis(box, times[0] - 0.1, times[-1] + 0.1)
        for run in self.timeline.runs:
            points = [QPointF(axis.x(times[group]), box.bottom() - heights[group]) for group in run]
            area = path_through([QPointF(points[0].x(), box.bottom()), *points, QPointF(points[-1].x(), box.bottom())])
            surface.painter.fillPath(area, theme.faded(colour, 0.16))
            if len(points) > 1:
                surface.stroke(path_through(points), colour, 1.3)
            else:
                surface.dot(points[0], 1.3, colour)
