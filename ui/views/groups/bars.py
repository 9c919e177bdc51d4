"""Each group's typical words, side by side, with bars."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from core.caching import cached
from core.language import tr, tr_count
from core.statistics.grouped_text import GroupedText
from core.statistics.sampling_units import SamplingUnits
from core.views.comparison import star_reason
from core.views.groups.typical import TypicalWord
from ui import theme
from ui.comparing.comparison_text import rate, starred
from ui.drawing.surface import RIGHT, Drawing, Spot, Surface, em, text_width

# All in ems.
_NARROWEST, _ROW, _HEADING, _GAP, _MARGIN = 9.5, 1.6, 3.4, 1.2, 0.6
_NUMBERS = 16
"""The width of the four columns of numbers, which are shown if there is room for the bars too."""
_FEWEST_WORDS = 6


@dataclass(frozen=True, eq=False)
class KeywordBars(Drawing):
    text: GroupedText
    lists: dict[int, list[TypicalWord]]
    selected: str
    list_word: Callable[[int, int], None]
    """It takes a row and a group."""
    set_against_rest: Callable[[int], None] | None
    note: str

    def footnote(self) -> str:
        return self.note

    def parts(self) -> list[str]:
        words = (word.spelling for own in self.lists.values() for word in own)
        return list(dict.fromkeys([*(self.text.labels[group] for group in self.lists), *words]))

    def without(self, hidden: set[str]) -> "KeywordBars":
        groups = [group for group in self.lists if self.text.labels[group] not in hidden] or self.lists
        return replace(self, lists={g: [word for word in self.lists[g] if word.spelling not in hidden] for g in groups})

    def least_height(self, width: float) -> float:
        return self._grid(width)[1] * (_HEADING + _FEWEST_WORDS * _ROW + _GAP) * em()

    def paint(self, surface: Surface) -> None:
        across, down = self._grid(surface.width)
        margin, gap = _MARGIN * surface.em, _GAP * surface.em
        width, height = (surface.width - 2 * margin + gap) / across, (surface.height + gap / 2) / down
        for place, group in enumerate(self.lists):
            box = QRectF(margin + place % across * width, place // across * height, width - gap, height - gap / 2)
            self._paint_group(surface, box, group)

    @cached
    def _narrowest(self) -> float:
        """Phrases need more room than words."""
        widths = [
            text_width(word.spelling) / em() + 1.5 for words in self.lists.values() for word in words[:_FEWEST_WORDS]
        ]
        return min(max([_NARROWEST, *widths]), 2 * _NARROWEST)

    def _grid(self, width: float) -> tuple[int, int]:
        """The numbers of columns and of rows, with the rows as equally full as they can be."""
        down = math.ceil(len(self.lists) / max(int(width / ((self._narrowest + _GAP) * em())), 1))
        return math.ceil(len(self.lists) / down), down

    def _paint_group(self, surface: Surface, box: QRectF, group: int) -> None:
        step, top = _ROW * surface.em, box.top() + _HEADING * surface.em
        numbers = _NUMBERS * surface.em if box.width() > (self._narrowest + _NUMBERS) * surface.em else 0
        self._paint_heading(surface, box, group, numbers)
        words = self.lists[group][: int((box.bottom() - top) / step)]
        if not words:
            surface.text(QRectF(box.left(), top, box.width(), step), tr("No typical words"), surface.quiet)
        for place, word in enumerate(words):
            line = QRectF(box.left(), top + place * step, box.width(), step - 2)
            self._paint_word(surface, line.adjusted(0, 0, -numbers, 0), group, word)
            if numbers:
                figures = (
                    f"{word.uses:,}",
                    f"{word.log_ratio:.2f}",
                    f"{word.documents:,}",
                    f"{word.documents_elsewhere:,}",
                )
                _paint_numbers(surface, line, figures, 0.92)
            act = partial(self.list_word, word.row, group)
            surface.spots.append(Spot(line, self._about(group, word), act, word.name, word.name))

    def _paint_heading(self, surface: Surface, box: QRectF, group: int, numbers: float) -> None:
        colour, label = theme.group_colour(group), self.text.labels[group]
        title = QRectF(box.left(), box.top() + 0.2 * surface.em, box.width(), 1.5 * surface.em)
        below = QRectF(box.left(), title.bottom(), box.width(), 1.2 * surface.em)
        surface.text(title, label, theme.ink(colour), size=1.1, bold=True)
        if self.set_against_rest and surface.pointed == ("group", group):
            surface.text(below, tr("Set against the rest"), theme.colour(theme.Role.Link), size=0.85)
        else:
            size = tr_count(int(self.text.words[group]), "{n} word", "{n} words")
            surface.text(below.adjusted(0, 0, -numbers, 0), size, surface.quiet, size=0.85)
        if numbers:
            _paint_numbers(surface, below, (tr("uses"), tr("log ratio"), tr("docs"), tr("others")), 0.8)
        y = round(below.bottom() + 2)
        surface.line(QPointF(box.left(), y), QPointF(box.right(), y), colour, 1.5)
        if self.set_against_rest:
            about = tr("Click to set “{label}” against all the other groups.", label=label)
            surface.spots.append(
                Spot(title.united(below), about, partial(self.set_against_rest, group), ("group", group))
            )

    def _paint_word(self, surface: Surface, line: QRectF, group: int, word: TypicalWord) -> None:
        colour, share = theme.group_colour(group), word.typicality / (self.lists[group][0].typicality or 1)
        bar = QRectF(line.left(), line.top(), max(line.width() * share, 2), line.height())
        surface.fill(bar, theme.tint(colour, 0.36 if word.significant else 0.12))
        if surface.on_screen and word.name in (self.selected, surface.pointed):
            surface.outline(line, surface.ink if word.name == self.selected else colour, 3)
        name = starred(word.spelling, word.significant)
        surface.text(line.adjusted(5, 0, -3, 0), name)

    def _about(self, group: int, word: TypicalWord) -> str:
        counts = tr(
            "“{word}” in {group}\nUses: {uses:,} ({rate} per million), and {elsewhere:,} in the rest\n"
            "Log-likelihood: {likelihood:,.1f}\nLog ratio: {ratio:.2f}",
            word=word.spelling,
            group=self.text.labels[group],
            uses=word.uses,
            rate=rate(word.per_million),
            elsewhere=word.uses_elsewhere,
            likelihood=word.log_likelihood,
            ratio=word.log_ratio,
        )
        text = self.text
        spread = [_spread(tr("documents"), word.documents, word.documents_elsewhere, text.as_documents, group)]
        if len(text.units) != len(text.as_documents):
            spread.append(_spread(text.units.name, word.units, word.units_elsewhere, text.units, group))
        if word.negated:
            spread.append(tr("Negated uses: {n:,}", n=word.negated))
        reason = star_reason(text, word.significant, word.p_value, can_test=text.testable[group])
        return "\n".join([counts, *spread, reason])


def _spread(name: str, here: int, elsewhere: int, units: SamplingUnits, group: int) -> str:
    return tr(
        "In {here:,} of its {own:,} {units}, and in {elsewhere:,} of the other {others:,}",
        here=here,
        own=units.sizes[group],
        units=name,
        elsewhere=elsewhere,
        others=len(units) - units.sizes[group],
    )


def _paint_numbers(surface: Surface, line: QRectF, texts: tuple[str, ...], size: float) -> None:
    width = _NUMBERS * surface.em / len(texts)
    for place, text in enumerate(reversed(texts), 1):
        surface.text(
            QRectF(line.right() - place * width, line.top(), width, line.height()),
            text,
            surface.quiet,
            RIGHT,
            size=size,
        )
