"""Themes by group, as a table of shaded shares, or over time, as a line for each."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from core.language import paragraph, tr
from core.views.themes.codebook import NO_THEME
from core.views.themes.comparing import SMALL_GROUP, Breakdown
from core.views.themes.themes import Tally
from ui import theme as colours
from ui.comparing.comparison_text import describe_grouping
from ui.drawing.surface import CENTRE, Spot, Surface, em
from ui.views.themes.bars import MARGIN, ThemeRows, whole_percent

_HEAD, _ROW, _TALLEST_ROW, _TALLEST_LINE, _WIDEST_CELL = 2.8, 2.8, 4.5, 9, 10
"""In ems."""
_MARKS = {1: "▲", -1: "▼", 0: ""}


@dataclass(frozen=True, eq=False, kw_only=True)
class ByGroup(ThemeRows):
    breakdown: Breakdown
    is_time: bool
    pick_cell: Callable[[int, int], object]

    @property
    def rows(self) -> list[tuple[int, Tally]]:
        """The units without a theme have no place on the lines' scale."""
        return [(place, row) for place, row in super().rows if row.key != NO_THEME or not self.is_time]

    def least_height(self, width: float) -> float:
        return (_HEAD + _ROW * len(self.rows)) * em()

    def footnote(self) -> str:
        return paragraph([describe_grouping(self.breakdown.grouping), self.caption()])

    def methods(self) -> list[str]:
        tested = self.breakdown.marks.methods() if self.breakdown.marks else []
        scaled = tr("A theme's odds in all groups were scaled by one factor, to agree with its corrected share.")
        corrected = scaled if self.found.is_checked else tr("Shares within groups were not corrected.")
        return [describe_grouping(self.breakdown.grouping), corrected, *tested]

    def caption(self) -> str:
        breakdown = self.breakdown
        shown, groups = len(breakdown.shown), int(np.count_nonzero(breakdown.sizes))
        sentences = [tr("The {n} largest of {all:,} groups.", n=shown, all=groups)] if shown < groups else []
        corrected = tr("Each theme's share of the group (n), scaled to the random check. Counts are as coded.")
        sentences.append(corrected if self.found.is_checked else tr("Each theme's unchecked share of the group (n)."))
        if self.is_time:
            sentences.append(tr("Each line runs from 0 to {share}.", share=whole_percent(breakdown.highest_share)))
        if (breakdown.sizes[breakdown.shown] < SMALL_GROUP).any():
            sentences.append(tr("A group of fewer than {n} has only its count.", n=SMALL_GROUP))
        if breakdown.marks:
            sentences += [tr("▲ and ▼ differ from the others beyond chance."), breakdown.marks.remark()]
        return paragraph(sentences)

    def paint(self, surface: Surface) -> None:
        rows, groups = self.rows, self.breakdown.shown.tolist()
        if not (rows and groups):
            return
        left = min(max(surface.measure(row.name) for _, row in rows) + 2 * surface.em, surface.width * 0.3)
        width = (surface.width - left - MARGIN) / len(groups)
        width = width if self.is_time else min(width, _WIDEST_CELL * surface.em)
        tallest = _TALLEST_LINE if self.is_time else _TALLEST_ROW
        height = min((surface.height - _HEAD * surface.em) / len(rows), tallest * surface.em)
        self._paint_head(surface, left, width)
        for line, (place, row) in enumerate(rows):
            name = QRectF(2, _HEAD * surface.em + line * height, left - 6, height)
            if surface.on_screen and row.key == self.selected:
                surface.fill(name, colours.tint(colours.positive(), 0.1), 6)
            surface.text(name.adjusted(6, 0, 0, 0), row.name)
            surface.spots.append(Spot(name, row.name, partial(self.pick, row.key), row.key))
            cells = {group: QRectF(left + n * width, name.top(), width, height) for n, group in enumerate(groups)}
            (self._paint_line if self.is_time else self._paint_cells)(surface, place, cells)
            for group, cell in cells.items():
                act = partial(self.pick_cell, row.key, group)
                surface.spots.append(Spot(cell, self._about(place, group), act, row.key))

    def _paint_cells(self, surface: Surface, place: int, cells: dict[int, QRectF]) -> None:
        breakdown = self.breakdown
        for group, cell in cells.items():
            share, count = float(breakdown.shares[place, group]), f"{breakdown.counts[place, group]:,}"
            if breakdown.sizes[group] < SMALL_GROUP:
                surface.text(cell, count, surface.quiet, CENTRE, size=0.8)
                continue
            is_theme = self.found.rows[place].key != NO_THEME
            shade = colours.tint(colours.positive(), 0.03 + 0.87 * share / breakdown.highest_share * is_theme)
            surface.fill(cell.adjusted(0.5, 1, -0.5, -1), shade, 2)
            mark = _MARKS[int(breakdown.signs[place, group])]
            upper = QRectF(cell.left(), cell.center().y() - 1.15 * surface.em, cell.width(), 1.2 * surface.em)
            for box, texts, size in (
                (upper, (whole_percent(share) + mark, mark), 0.9),
                (upper.translated(0, upper.height()), (count,), 0.75),
            ):
                text = next((text for text in texts if surface.measure(text, size=size) < box.width()), "")
                surface.text(box, text, colours.text_on(shade), CENTRE, size=size)

    def _paint_line(self, surface: Surface, place: int, cells: dict[int, QRectF]) -> None:
        """The line breaks at a period that is too small to have a share."""
        breakdown, last = self.breakdown, None
        for group, cell in cells.items():
            floor, room = cell.bottom() - 3, cell.height() - 1.3 * surface.em
            surface.line(QPointF(cell.left(), floor), QPointF(cell.right(), floor), surface.rule)
            if breakdown.sizes[group] < SMALL_GROUP:
                last, text = None, f"{breakdown.counts[place, group]:,}"
                point, mark = QPointF(cell.center().x(), floor), ""
            else:
                share, mark = float(breakdown.shares[place, group]), _MARKS[int(breakdown.signs[place, group])]
                point, text = (
                    QPointF(cell.center().x(), floor - room * share / breakdown.highest_share),
                    whole_percent(share),
                )
                surface.line(last or point, point, colours.positive(), 1.6)
                surface.dot(last := point, 2.2, colours.positive())
            text = text + mark if surface.measure("00%▲", size=0.75) < cell.width() else mark
            above = QRectF(cell.center().x() - 2 * surface.em, point.y() - 1.2 * surface.em, 4 * surface.em, surface.em)
            surface.text(above, text, surface.ink if mark else surface.quiet, CENTRE, size=0.75)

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
            "{theme}: {count:,} of {total} in {group}",
            theme=self.found.rows[place].name,
            count=self.breakdown.counts[place, group],
            total=self.found.count_units(int(self.breakdown.sizes[group])),
            group=self.breakdown.groups.labels[group],
        )
