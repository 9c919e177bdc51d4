"""Themes by group or period, as a table of shaded shares."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QRectF

from core.language import paragraph, tr
from core.views.themes.tables import Breakdown
from core.views.themes.themes import Theme, Themes
from ui import theme as colours
from ui.comparing.comparison_text import describe_grouping
from ui.drawing.surface import CENTRE, Drawing, Spot, Surface, em
from ui.views.themes.bars import percent, shown_rows

_HEAD, _ROW, _TALLEST_ROW, _WIDEST_CELL = 2.8, 1.7, 2.8, 10
"""In ems."""


@dataclass(frozen=True, eq=False)
class Heatmap(Drawing):
    found: Themes
    breakdown: Breakdown
    selected: int | None
    pick: Callable[[Theme], object]
    pick_cell: Callable[[Theme, int], object]

    def least_height(self, width: float) -> float:
        return (_HEAD + _ROW * len(shown_rows(self.found))) * em()

    def footnote(self) -> str:
        return paragraph([describe_grouping(self.breakdown.grouping), self.caption()])

    def caption(self) -> str:
        said = tr("The share of each group's documents with that main theme. Small groups (n) differ by chance.")
        shown, groups = len(self.breakdown.shown), len(self.breakdown.groups)
        return said if shown == groups else f"{tr('The {n} largest of {all:,} groups.', n=shown, all=groups)} {said}"

    def paint(self, surface: Surface) -> None:
        rows, groups, shares = shown_rows(self.found), self.breakdown.shown.tolist(), self.breakdown.shares
        left = min(max(surface.measure(theme.name) for _, theme in rows) + 2 * surface.em, surface.width * 0.3)
        width = min((surface.width - left - 8) / len(groups), _WIDEST_CELL * surface.em)
        height = min((surface.height - _HEAD * surface.em) / len(rows), _TALLEST_ROW * surface.em)
        self._paint_head(surface, left, width)
        highest = shares[:, groups].max()
        for line, (place, theme) in enumerate(rows):
            name = QRectF(2, _HEAD * surface.em + line * height, left - 6, height)
            if surface.on_screen and theme.key == self.selected:
                surface.fill(name, colours.tint(colours.positive(), 0.1), 6)
            surface.text(name.adjusted(6, 0, 0, 0), theme.name)
            surface.spots.append(Spot(name, theme.name, partial(self.pick, theme), theme.key))
            for column, group in enumerate(groups):
                cell, share = QRectF(left + column * width, name.top(), width, height), float(shares[place, group])
                shade = colours.tint(colours.positive(), 0.03 + 0.87 * share / highest)
                surface.fill(cell.adjusted(0.5, 1, -0.5, -1), shade, 2)
                if share and width > surface.measure(percent(share), size=0.85):
                    surface.text(cell, percent(share), colours.text_on(shade), CENTRE, size=0.85)
                surface.spots.append(
                    Spot(cell, self._about(place, group), partial(self.pick_cell, theme, group), theme.key)
                )

    def _paint_head(self, surface: Surface, left: float, width: float) -> None:
        """Periods are in order, so where their labels do not fit, some can be left out."""
        groups, shown = self.breakdown.groups, self.breakdown.shown.tolist()
        widest = max(surface.measure(groups.labels[group], size=0.85) for group in shown) + 6
        every = math.ceil(widest / max(width, 1)) if groups.periods else 1
        sizes = [f"{size:,}" for size in self.breakdown.sizes[shown]]
        has_sizes = all(surface.measure(size, size=0.8) < width for size in sizes)
        for column, group in enumerate(shown):
            box = QRectF(left + column * width, 0.2 * surface.em, width, 1.3 * surface.em)
            if column % every == 0 and (every <= 2 or column + every / 2 < len(shown)):
                spread = width * (every - 1) / 2
                surface.text(box.adjusted(-spread, 0, spread, 0), groups.labels[group], side=CENTRE, size=0.85)
            if has_sizes:
                surface.text(box.translated(0, 1.2 * surface.em), sizes[column], surface.quiet, CENTRE, size=0.8)
        if has_sizes:
            surface.text(
                QRectF(left - surface.em, 1.4 * surface.em, surface.em, 1.3 * surface.em), "n", surface.quiet, size=0.8
            )

    def _about(self, place: int, group: int) -> str:
        return tr(
            "{theme}: {count:,} of {total:,} documents in {group}",
            theme=self.breakdown.names[place],
            count=self.breakdown.counts[place, group],
            total=self.breakdown.sizes[group],
            group=self.breakdown.groups.labels[group],
        )
