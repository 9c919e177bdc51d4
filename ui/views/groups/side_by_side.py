"""One word in each group: how often it is used, what stands near it, and what it is used like."""

from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr
from core.statistics.group_usage import GroupUsage
from ui import theme
from ui.comparing.comparison_text import rate
from ui.comparing.usage_columns import ROW, TITLES, UsageColumn, UsagePainter
from ui.comparing.word_columns import grid
from ui.drawing.surface import CENTRE, Drawing, Spot, Surface, em

# All in ems.
_NARROWEST, _HEADING = 7.5, 4.2
_FEWEST_WORDS = 7


@dataclass(frozen=True, eq=False)
class SideBySide(Drawing):
    usages: list[GroupUsage]
    painter: UsagePainter

    def parts(self) -> list[str]:
        return [usage.text.labels[usage.groups[0]] for usage in self.usages]

    def without(self, hidden: set[str]) -> "SideBySide":
        kept = [usage for usage, label in zip(self.usages, self.parts(), strict=True) if label not in hidden]
        return replace(self, usages=kept or self.usages)

    def least_height(self, width: float) -> float:
        return self._grid(width)[1] * (_HEADING + TITLES + (_FEWEST_WORDS + 0.5) * ROW) * em()

    def paint(self, surface: Surface) -> None:
        across, down = self._grid(surface.width)
        width, height = (surface.width - 8) / across, surface.height / down
        for row, first in enumerate(range(0, len(self.usages), across)):
            columns = []
            for place, usage in enumerate(self.usages[first : first + across]):
                group = int(usage.groups[0])
                colour = theme.group_colour(group)
                columns.append(UsageColumn(usage.text.labels[group], usage, colour, 4 + place * width, width))
                self._paint_heading(surface, columns[-1], row * height)
            self.painter.paint(surface, columns, row * height + _HEADING * surface.em, (row + 1) * height - 4)

    def _grid(self, width: float) -> tuple[int, int]:
        return grid(len(self.usages), width / (_NARROWEST * em()))

    def _paint_heading(self, surface: Surface, column: UsageColumn, top: float) -> None:
        usage, most = column.usage, max(usage.per_million for usage in self.usages)
        title = QRectF(column.left + 4, top + 0.3 * surface.em, column.width - 8, 1.6 * surface.em)
        track = QRectF(title.left(), title.bottom() + 3, title.width(), 1.5 * surface.em)
        surface.text(title, column.label, theme.ink(column.colour), CENTRE, size=1.1, bold=True)
        surface.fill(track, theme.tint(surface.ink, 0.05))
        bar = track.adjusted(0, 0, -track.width() * (1 - usage.per_million / (most or 1)), 0)
        surface.fill(bar, theme.tint(column.colour, 0.36))
        surface.text(track, tr("{rate} per million", rate=rate(usage.per_million)), side=CENTRE, size=0.85)
        about = tr("“{word}” in {group}\nUses: {n:,}", word=usage.name, group=column.label, n=len(usage.matches))
        surface.spots.append(Spot(title.united(track), about, partial(self.painter.list_uses, column)))
