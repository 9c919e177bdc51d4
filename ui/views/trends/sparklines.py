"""The words that rose, fell and changed, each with a small line of its use over the periods."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor

from core.language import tr
from core.views.comparison import star_reason
from core.views.trends.movers import Mover
from core.views.trends.timeline import Timeline
from ui import theme
from ui.comparing.comparison_text import starred
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.surface import Drawing, Spot, Surface, path_through
from ui.views.trends.line_plot import time_scale

# All in ems.
_ROW, _HEADING, _GAP = 1.9, 3.6, 2


@dataclass(frozen=True, eq=False)
class MoverList:
    title: str
    subtitle: str
    words: list[Mover]
    can_test: bool


@dataclass(frozen=True, eq=False)
class Sparklines(Drawing):
    timeline: Timeline
    lists: list[MoverList]
    follow: Callable[[str], None]
    note: str

    def footnote(self) -> str:
        return self.note

    def parts(self) -> list[str]:
        words = (mover.spelling for movers in self.lists for mover in movers.words)
        return list(dict.fromkeys([*(movers.title for movers in self.lists), *words]))

    def without(self, hidden: set[str]) -> "Sparklines":
        kept = [movers for movers in self.lists if movers.title not in hidden] or self.lists
        lists = [replace(own, words=[mover for mover in own.words if mover.spelling not in hidden]) for own in kept]
        return replace(self, lists=lists)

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
            name, split = starred(mover.spelling, mover.significant), 0.45 * line.width()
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
            reason = star_reason(self.timeline.text, mover.significant, mover.p_value, can_test=movers.can_test)
            surface.spots.append(Spot(line, f"{about}\n{reason}", partial(self.follow, mover.word), key, mover.word))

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
