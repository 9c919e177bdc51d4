"""Each group's typical words, side by side, with bars."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QPointF, QRectF

from core.language import tr, tr_count
from core.statistics.grouped_text import GroupedText
from core.views.groups.typical import TypicalWord
from ui import theme
from ui.components.comparing import rate, verdict
from ui.components.labels import ink
from ui.components.sheet import RIGHT, Drawing, Sheet, Spot, em

# All in ems.
_NARROWEST, _ROW, _HEADING, _GAP, _MARGIN = 9.5, 1.6, 3.4, 1.2, 0.6
_NUMBERS = 13.5
"""The width of the three columns of numbers, which are shown if a group has twice as much."""
_FEWEST_WORDS = 6


@dataclass(frozen=True, eq=False)
class Bars(Drawing):
    text: GroupedText
    lists: dict[int, list[TypicalWord]]
    selected: int | None
    list_word: Callable[[int, int], None]
    """It takes a word of the lexicon and a group."""
    set_against_rest: Callable[[int], None] | None
    note: str

    def footnote(self) -> str:
        return self.note

    def least_height(self, width: float) -> float:
        return self._grid(width)[1] * (_HEADING + _FEWEST_WORDS * _ROW + _GAP) * em()

    def paint(self, sheet: Sheet) -> None:
        across, down = self._grid(sheet.width)
        margin, gap = _MARGIN * sheet.em, _GAP * sheet.em
        width, height = (sheet.width - 2 * margin + gap) / across, (sheet.height + gap / 2) / down
        for place, group in enumerate(self.lists):
            box = QRectF(margin + place % across * width, place // across * height, width - gap, height - gap / 2)
            self._paint_group(sheet, box, group)

    def _grid(self, width: float) -> tuple[int, int]:
        """The numbers of columns and of rows, with the rows as equally full as they can be."""
        down = math.ceil(len(self.lists) / max(int(width / ((_NARROWEST + _GAP) * em())), 1))
        return math.ceil(len(self.lists) / down), down

    def _paint_group(self, sheet: Sheet, box: QRectF, group: int) -> None:
        step, top = _ROW * sheet.em, box.top() + _HEADING * sheet.em
        numbers = _NUMBERS * sheet.em if box.width() > 1.9 * _NUMBERS * sheet.em else 0
        self._paint_heading(sheet, box, group, numbers)
        words = self.lists[group][: int((box.bottom() - top) / step)]
        if not words:
            sheet.text(QRectF(box.left(), top, box.width(), step), tr("No typical words"), sheet.quiet)
        for place, word in enumerate(words):
            line = QRectF(box.left(), top + place * step, box.width(), step - 2)
            self._paint_word(sheet, line.adjusted(0, 0, -numbers, 0), group, word)
            if numbers:
                figures = f"{word.uses:,}", f"{word.log_likelihood:,.1f}", f"{word.log_ratio:.2f}"
                _paint_numbers(sheet, line, figures, 0.92)
            act, name = partial(self.list_word, word.row, group), self.text.index.lexicon.words[word.row]
            sheet.spots.append(Spot(line, self._about(group, word), act, word.row, name))

    def _paint_heading(self, sheet: Sheet, box: QRectF, group: int, numbers: float) -> None:
        colour, label = theme.group_colour(group), self.text.labels[group]
        title = QRectF(box.left(), box.top() + 0.2 * sheet.em, box.width(), 1.5 * sheet.em)
        below = QRectF(box.left(), title.bottom(), box.width(), 1.2 * sheet.em)
        sheet.text(title, label, ink(colour), size=1.1, bold=True)
        if self.set_against_rest and sheet.pointed == ("group", group):
            sheet.text(below, tr("Set against the rest"), theme.colour(theme.Role.Link), size=0.85)
        else:
            size = tr_count(int(self.text.words[group]), "{n} word", "{n} words")
            sheet.text(below.adjusted(0, 0, -numbers, 0), size, sheet.quiet, size=0.85)
        if numbers:
            _paint_numbers(sheet, below, (tr("uses"), tr("log-lik."), tr("log ratio")), 0.85)
        y = round(below.bottom() + 2)
        sheet.line(QPointF(box.left(), y), QPointF(box.right(), y), colour, 1.5)
        if self.set_against_rest:
            about = tr("Click to set “{label}” against all the other groups.", label=label)
            sheet.spots.append(
                Spot(title.united(below), about, partial(self.set_against_rest, group), ("group", group))
            )

    def _paint_word(self, sheet: Sheet, line: QRectF, group: int, word: TypicalWord) -> None:
        colour, share = theme.group_colour(group), word.typicality / (self.lists[group][0].typicality or 1)
        bar = QRectF(line.left(), line.top(), max(line.width() * share, 2), line.height())
        sheet.fill(bar, theme.tint(colour, 0.36 if word.significant else 0.12))
        if sheet.on_screen and word.row in (self.selected, sheet.pointed):
            sheet.outline(line, sheet.ink if word.row == self.selected else colour, 3)
        name = word.spelling + " *" * bool(word.significant)
        sheet.text(line.adjusted(5, 0, -3, 0), name)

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
        return f"{counts}\n{verdict(word.significant)}"


def _paint_numbers(sheet: Sheet, line: QRectF, texts: tuple[str, ...], size: float) -> None:
    width = _NUMBERS * sheet.em / len(texts)
    for place, text in enumerate(reversed(texts), 1):
        sheet.text(
            QRectF(line.right() - place * width, line.top(), width, line.height()), text, sheet.quiet, RIGHT, size=size
        )
