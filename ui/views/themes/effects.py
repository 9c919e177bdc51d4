"""Each theme's size, beside the rating of the documents with it and without it."""

import math
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from core.language import paragraph, tr
from core.views.themes.codebook import NO_THEME
from core.views.themes.comparing import SMALL_GROUP, Effects
from core.views.themes.themes import Tally
from ui import theme as colours
from ui.drawing.surface import CENTRE, LEFT, RIGHT, Surface, around, em
from ui.views.themes.bars import HEAD, LINE, MARGIN, ThemeRows, two_lines, whole_percent

_DIFFERENCE = 7.5
"""The width of the last column, which holds “+100 points” in bold."""


@dataclass(frozen=True, eq=False, kw_only=True)
class RatingEffects(ThemeRows):
    effects: Effects

    @property
    def rows(self) -> list[tuple[int, Tally]]:
        """The themes that go with the lowest ratings come first, and "No theme" stays last."""
        differences = np.nan_to_num(self.effects.with_theme - self.effects.without)
        return sorted(super().rows, key=lambda pair: (pair[1].key == NO_THEME, differences[pair[0]]))

    def least_height(self, width: float) -> float:
        return super().least_height(width) + 2 * LINE * em()

    def footnote(self) -> str:
        base = tr("Based on {base} with a rating.", base=self.found.count_units(self.effects.rated))
        return paragraph([base, tr("This is association, not cause: the documents may differ in other ways too.")])

    def methods(self) -> list[str]:
        said = tr(
            "“{column}” was compared between the documents with and without each theme, with no adjustment for others.",
            column=self.effects.rating.column,
        )
        return [said]

    def paint(self, surface: Surface) -> None:
        effects, rows, unit = self.effects, self.rows, surface.em
        name_end, right = MARGIN + min(0.3 * surface.width, 18 * unit), surface.width - MARGIN - _DIFFERENCE * unit
        left = name_end + 0.24 * (right - name_end) + 4 * unit
        is_large = effects.counts >= SMALL_GROUP
        means = np.concatenate([effects.with_theme[is_large], effects.without[is_large], [np.nanmean(effects.ratings)]])
        low, span = np.nanmin(means), (np.nanmax(means) - np.nanmin(means)) or 1
        self._paint_head(surface, name_end, left, right)
        boxes = self.lay_out(surface, opened=2 * LINE * unit)
        for box, (place, row) in zip(boxes, rows, strict=True):
            middle, count = box.center().y(), int(effects.counts[place])
            names = QRectF(box.topLeft(), QPointF(name_end - unit, box.bottom()))
            two_lines(surface, names, row.name, f"{count:,} · {whole_percent(count / effects.rated)}")
            length = (left - name_end - 4 * unit) * count / effects.counts.max()
            surface.fill(QRectF(name_end, middle - 0.4 * unit, length, 0.8 * unit), colours.tint(surface.ink, 0.3), 2)
            if row.key == self.selected:
                self._paint_quotations(surface, box.bottom(), row)
            pair = float(effects.with_theme[place]), float(effects.without[place])
            result = QRectF(right, box.top(), _DIFFERENCE * unit, box.height())
            if count < SMALL_GROUP or math.isnan(pair[1]):
                surface.text(result, tr("too few"), surface.quiet, RIGHT, size=0.88)
                continue
            own, others = (QPointF(left + (right - left - 3 * unit) * (mean - low) / span, middle) for mean in pair)
            self._paint_pair(surface, own, others, pair)
            surface.text(result, self._written(pair[0] - pair[1], "+"), side=RIGHT, bold=True)

    def _paint_head(self, surface: Surface, sizes: float, left: float, right: float) -> None:
        rating, height = self.effects.rating, HEAD * surface.em
        if rating.value is None:
            title = tr("Mean of “{column}”", column=rating.column)
        else:
            title = tr("Share with “{column}” {value}", column=rating.column, value=rating.value)
        surface.text(QRectF(2 + MARGIN, 0, sizes - 2 * MARGIN, height), title, bold=True)
        for box, text, side in (
            (QRectF(sizes, 0, left - sizes, height), tr("Theme's size"), LEFT),
            (QRectF(left - 3 * surface.em, 0, right - left + 3 * surface.em, height), tr("● with   ○ without"), CENTRE),
            (QRectF(right, 0, _DIFFERENCE * surface.em, height), tr("Difference"), RIGHT),
        ):
            surface.text(box, text, surface.quiet, side, size=0.85)

    def _paint_pair(self, surface: Surface, own: QPointF, others: QPointF, means: tuple[float, float]) -> None:
        colour, radius = colours.negative() if means[0] < means[1] else colours.positive(), 0.33 * surface.em
        surface.line(own, others, colour, 1.6)
        surface.dot(others, radius, surface.paper)
        surface.outline(around(others, radius), surface.quiet, radius)
        surface.dot(own, radius + 0.5, colour)
        for point, mean, is_left in ((own, means[0], means[0] < means[1]), (others, means[1], means[0] >= means[1])):
            box = around(point, surface.em).adjusted(-surface.em, 0, surface.em, 0)
            box.translate((-2.6 if is_left else 2.6) * surface.em, 0)
            ink = surface.ink if point is own else surface.quiet
            surface.text(box, self._written(mean), ink, RIGHT if is_left else LEFT, size=0.85)

    def _paint_quotations(self, surface: Surface, top: float, row: Tally) -> None:
        line = QRectF(2 + MARGIN, top, surface.width - 2 * MARGIN, LINE * surface.em)
        for rating, text in self.effects.quotations.get(row.key, ()):
            surface.text(line, f"{rating} · “{text}”", size=0.92)
            line.translate(0, line.height())

    def _written(self, mean: float, sign: str = "") -> str:
        if self.effects.rating.value is None:
            return f"{mean:{sign},.{2 if abs(mean) < 100 else 0}f}".replace("-", "−")
        return (tr("{n} points", n=f"{100 * mean:+.0f}") if sign else whole_percent(mean)).replace("-", "−")

    def about(self, place: int) -> str:
        means = (self.effects.with_theme[place], self.effects.without[place])
        own, others = ("–" if math.isnan(mean) else self._written(mean) for mean in means)
        row = self.found.rows[place]
        said = tr("{theme}: {own} with it, and {others} without", theme=row.name, own=own, others=others)
        return "\n".join([said, *(f"{rating} · “{text}”" for rating, text in self.effects.quotations.get(row.key, ()))])
