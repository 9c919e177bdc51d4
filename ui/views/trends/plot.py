"""What the two plots of uses per million have in common: their series, the scale of rates and the tooltips."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor

from core.language import tr
from core.views.trends.lines import TrendLine
from core.views.trends.timeline import Timeline
from ui import theme
from ui.comparing.comparison_text import rate
from ui.drawing.axes import AxisScale, Frame
from ui.drawing.surface import Spot, Surface, round_step

_HIGHEST_BAND = 1.35
"""The axis ends at about this many times the highest rate, however far a small period's interval reaches."""


@dataclass(frozen=True, eq=False)
class Plot:
    timeline: Timeline
    lines: dict[int, TrendLine]
    """The key is the line's number, which sets its colour and its dashes."""
    focus: int
    """The line whose company is shown."""
    list_uses: Callable[[TrendLine, int], None]
    select: Callable[[str], None]
    has_bands: bool = True

    def least_height(self) -> float:
        raise NotImplementedError

    def paint(self, surface: Surface, area: QRectF) -> None:
        raise NotImplementedError

    def colour(self, number: int) -> QColor:
        return theme.group_colour(number)

    def time_frame(self, surface: Surface, area: QRectF) -> Frame | None:
        """The frame across which time runs, if it does."""
        return None

    def rates_scale(self, lines: Sequence[TrendLine], most_steps: int = 6) -> AxisScale:
        rates = np.array([line.rates.per_million for line in lines])
        highest = float(rates[:, self.timeline.sets_scale].max() or rates.max())
        bands = max(float(line.rates.high.max()) for line in lines) * self.has_bands
        top = max(min(bands, highest * _HIGHEST_BAND), highest) or 1
        step = round_step(top, most_steps)
        return AxisScale(0, max(top, step * math.ceil(highest / step)), text=rate)

    def paint_name(self, surface: Surface, box: QRectF, number: int) -> None:
        line = self.lines[number]
        surface.text(box, line.name, theme.ink(self.colour(number)), bold=number == self.focus)
        about = tr("Click to see the company of “{word}” below.", word=line.query)
        surface.spots.append(Spot(box, about, partial(self.select, line.query), ("line", number)))

    def add_spot(self, surface: Surface, box: QRectF, number: int, group: int) -> None:
        if not surface.on_screen:
            return
        line, text = self.lines[number], self.timeline.text
        about = tr(
            "“{word}” in {group}\nUses: {uses:,} in {words:,} words\nDocuments: {documents:,}\n"
            "Per million: {rate} (95% interval: {low} to {high})",
            word=line.query,
            group=text.labels[group],
            uses=line.rates.uses[group],
            words=text.words[group],
            documents=self.timeline.documents[group],
            rate=rate(line.rates.per_million[group]),
            low=rate(line.rates.low[group]),
            high=rate(line.rates.high[group]),
        )
        surface.spots.append(Spot(box, about, partial(self.list_uses, line, group), ("point", number, group)))
