"""A bar for each theme: its share, how sure that is, and how well it is coded."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from core.coding.estimates import Estimate
from core.language import listed, paragraph, tr
from core.views.themes.codebook import NO_THEME
from core.views.themes.themes import Tally, Themes
from ui import theme as colours
from ui.drawing.surface import LEFT, RIGHT, Drawing, Spot, Surface, em

MARGIN = 8
HEAD, LINE, _ROW, _TALLEST_ROW = 2.2, 1.35, 3.1, 4.2
"""In ems."""
_LEAST_CASES = 5
"""Fewer documents of the sample say too little about how often a theme is right."""


def whole_percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


@dataclass(frozen=True, eq=False)
class ThemeRows(Drawing):
    """A figure with a row for each theme. The export can leave some out."""

    found: Themes
    selected: int | None
    pick: Callable[[int], object]
    hidden: frozenset[str] = frozenset()

    @property
    def rows(self) -> list[tuple[int, Tally]]:
        """Each with its place among the themes' rows."""
        rows = enumerate(self.found.rows)
        return [(n, row) for n, row in rows if row.name not in self.hidden and (row.share or row.key != NO_THEME)]

    def parts(self) -> list[str]:
        return [row.name for _, row in self.rows]

    def without(self, hidden: set[str]) -> Drawing:
        return replace(self, hidden=frozenset(hidden))

    def least_height(self, width: float) -> float:
        return (HEAD + _ROW * len(self.rows)) * em()

    def lay_out(self, surface: Surface, opened: float = 0) -> list[QRectF]:
        """Paints the ground of each row, makes it a spot, and returns the box of its two lines.

        The selected row is higher by `opened`, for further lines below those.
        """
        top, boxes = HEAD * surface.em, []
        height = min((surface.height - top - opened) / max(len(self.rows), 1), _TALLEST_ROW * surface.em)
        for place, row in self.rows:
            box = QRectF(2, top, surface.width - 4, height + opened * (row.key == self.selected))
            if surface.on_screen and row.key in (self.selected, surface.pointed):
                surface.fill(box, colours.tint(colours.positive(), 0.1 if row.key == self.selected else 0.05), 6)
            surface.spots.append(Spot(box, self.about(place), partial(self.pick, row.key), row.key))
            air = height / 2 - LINE * surface.em
            boxes.append(QRectF(2 + MARGIN, top + air, box.width() - 2 * MARGIN, height - 2 * air))
            top = box.bottom()
        return boxes

    def methods(self) -> list[str]:
        """What this figure adds to the methods of the themes."""
        return []

    def about(self, place: int) -> str:
        raise NotImplementedError


def two_lines(surface: Surface, box: QRectF, first: str, second: str, *, right: bool = False) -> None:
    upper = QRectF(box.left(), box.top(), box.width(), box.height() / 2)
    side = RIGHT if right else LEFT
    surface.text(upper, first, side=side, bold=True)
    surface.text(upper.translated(0, upper.height()), second, surface.quiet, side, size=0.88)


@dataclass(frozen=True, eq=False, kw_only=True)
class ThemeBars(ThemeRows):
    words: Mapping[int, Sequence[str]]
    look_further: Callable[[], object]

    def footnote(self) -> str:
        if self.found.is_checked:
            sample = self.found.count_units(len(self.found.sampled))
            sureness = tr("Shares are corrected by a random check of {sample}, with 95% intervals.", sample=sample)
        else:
            sureness = tr("Shares are unchecked.")
        return paragraph([tr("A document can have several themes."), self.found.left_out(), sureness])

    def paint(self, surface: Surface) -> None:
        titles = [tr("Share"), tr("Coded right"), tr("Missed")] if self.found.is_checked else [tr("Unchecked")]
        column = max(5 * surface.em, *(surface.measure(title, size=0.85) + surface.em for title in titles))
        right = surface.width - 2 - MARGIN - column * len(titles)
        head = QRectF(2 + MARGIN, 0, right - MARGIN, HEAD * surface.em)
        surface.text(head, tr("Share of {base}", base=self.found.count_units(len(self.found.base))), bold=True)
        for number, title in enumerate(titles):
            box = QRectF(right + number * column, 0, column, head.height())
            surface.text(box, title, surface.quiet, RIGHT, size=0.85)
        left = 2 + MARGIN + min(0.52 * right, 24 * surface.em)
        longest = max((row.check.high if row.check else row.share for _, row in self.rows), default=1) or 1
        for box, (_, row) in zip(self.lay_out(surface), self.rows, strict=True):
            self._paint_name(surface, QRectF(box.topLeft(), QPointF(left - surface.em, box.bottom())), row)
            self._paint_bar(surface, QPointF(left, box.center().y()), max(right - left, 0) / longest, row)
            cell = QRectF(right, box.top(), column, box.height())
            below = _interval(row.check) if row.check else f"{row.count:,}"
            if self.found.is_checked and not row.check:
                below = tr("unchecked")
            two_lines(surface, cell, whole_percent(row.share), below, right=True)
            for number, text in enumerate(_accuracy(row.check) if row.check else (), 1):
                surface.text(cell.translated(number * column, 0), text, side=RIGHT, size=0.92)

    def _paint_name(self, surface: Surface, box: QRectF, row: Tally) -> None:
        words = self.words.get(row.key, ())
        fitting = [
            text for n in range(len(words)) if surface.measure(text := listed(words[: n + 1]), size=0.88) < box.width()
        ]
        two_lines(surface, box, row.name, fitting[-1] if fitting else "")
        if row.key == NO_THEME and surface.on_screen:
            text = tr("Look for new themes in these")
            link = QRectF(
                box.left(), box.center().y(), min(surface.measure(text, size=0.88) + 2, box.width()), box.height() / 2
            )
            surface.text(link, text, colours.colour(colours.Role.Link), size=0.88)
            surface.spots.append(Spot(link, text, self.look_further))

    def _paint_bar(self, surface: Surface, start: QPointF, scale: float, row: Tally) -> None:
        half = 0.55 * surface.em
        colour = colours.tint(surface.ink, 0.3) if row.key == NO_THEME else colours.positive()
        surface.fill(QRectF(start.x(), start.y() - half, max(row.share * scale, bool(row.count)), 2 * half), colour, 3)
        if row.check:
            low, high = (start + QPointF(end * scale, 0) for end in (row.check.low, row.check.high))
            surface.line(low, high, surface.ink, 1.3)
            for end in (low, high):
                surface.line(end - QPointF(0, 0.7 * half), end + QPointF(0, 0.7 * half), surface.ink, 1.3)

    def about(self, place: int) -> str:
        row = self.found.rows[place]
        lines = [row.name, tr("Coded in {documents}.", documents=self.found.count_units(row.count))]
        if check := row.check:
            lines.append(
                tr(
                    "Corrected by the check: {share}, from {interval}.",
                    share=whole_percent(row.share),
                    interval=_interval(check),
                )
            )
            right, missed = _accuracy(check)
            lines.append(
                tr("Coded right (precision): {right}. Missed (1 − recall): {missed}.", right=right, missed=missed)
            )
        return "\n".join(filter(None, [*lines, listed(self.words.get(row.key, ()))]))


def _interval(check: Estimate) -> str:
    return tr("{low} to {high}", low=f"{100 * check.low:.0f}", high=f"{100 * check.high:.0f}")


def _accuracy(check: Estimate) -> list[str]:
    """How often the machine is right when it gives the theme, and how much of the theme it misses."""
    pairs = (check.precision, check.suggested), (1 - check.recall, check.found)
    return [
        tr("too few") if math.isnan(share) or cases < _LEAST_CASES else tr("{n} in 10", n=round(10 * share))
        for share, cases in pairs
    ]
