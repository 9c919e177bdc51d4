"""Each group's typical words, side by side, with bars."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import tr, tr_count
from core.statistics.grouped_text import GroupedText
from core.statistics.sampling_units import SamplingUnits
from core.views.groups.typical import TypicalWord
from ui import theme
from ui.comparing.comparison_text import rate
from ui.comparing.word_columns import WordColumn, WordColumns, starred
from ui.drawing.surface import RIGHT, Spot, Surface

_NUMBERS = 16
"""The width in ems of the four columns of numbers, which are shown if there is room for the bars too."""
Group = WordColumn[TypicalWord]


def group_column(text: GroupedText, group: int, words: list[TypicalWord]) -> Group:
    size = tr_count(int(text.words[group]), "{n} word", "{n} words")
    test = replace(text.test, has_enough_units=bool(text.testable[group]))
    return WordColumn(group, text.labels[group], size, words, test)


@dataclass(frozen=True, eq=False)
class KeywordBars(WordColumns[TypicalWord]):
    text: GroupedText
    selected: str
    list_word: Callable[[int, int], None]
    """It takes a row and a group."""
    set_against_rest: Callable[[int], None] | None

    def paint_subtitle(self, surface: Surface, line: QRectF, column: Group) -> None:
        key, titles = ("group", column.number), (tr("uses"), tr("log ratio"), tr("docs"), tr("others"))
        rest = self._paint_numbers(surface, line, titles, 0.8)
        if surface.pointed == key:
            surface.text(rest, tr("Set against the rest"), theme.colour(theme.Role.Link), size=0.85)
        else:
            super().paint_subtitle(surface, rest, column)
        if self.set_against_rest:
            about = tr("Click to set “{label}” against all the other groups.", label=column.title)
            heading = line.adjusted(0, -1.5 * surface.em, 0, 0)
            surface.spots.append(Spot(heading, about, partial(self.set_against_rest, column.number), key))

    def paint_word(self, surface: Surface, line: QRectF, column: Group, word: TypicalWord) -> None:
        figures = f"{word.uses:,}", f"{word.log_ratio:.2f}", f"{word.documents:,}", f"{word.documents_elsewhere:,}"
        rest = self._paint_numbers(surface, line, figures, 0.92)
        colour, share = theme.group_colour(column.number), word.typicality / (column.words[0].typicality or 1)
        bar = QRectF(rest.left(), rest.top(), max(rest.width() * share, 2), rest.height())
        surface.fill(bar, theme.tint(colour, 0.36 if word.significant else 0.12))
        if surface.on_screen and word.name in (self.selected, surface.pointed):
            surface.outline(rest, surface.ink if word.name == self.selected else colour, 3)
        surface.text(rest.adjusted(5, 0, -3, 0), starred(word.spelling, word.significant))
        act = partial(self.list_word, word.row, column.number)
        surface.spots.append(Spot(line, self._about(column, word), act, word.name, word.name))

    def _paint_numbers(self, surface: Surface, line: QRectF, texts: tuple[str, ...], size: float) -> QRectF:
        """Paints them at the end of the line if there is room, and returns the rest of the line."""
        if line.width() <= (self.narrowest + _NUMBERS) * surface.em:
            return line
        rest, width = line.adjusted(0, 0, -_NUMBERS * surface.em, 0), _NUMBERS * surface.em / len(texts)
        for place, text in enumerate(texts):
            box = QRectF(rest.right() + place * width, line.top(), width, line.height())
            surface.text(box, text, surface.quiet, RIGHT, size=size)
        return rest

    def _about(self, column: Group, word: TypicalWord) -> str:
        counts = tr(
            "“{word}” in {group}\nUses: {uses:,} ({rate} per million), and {elsewhere:,} in the rest\n"
            "Log-likelihood: {likelihood:,.1f}\nLog ratio: {ratio:.2f}",
            word=word.spelling,
            group=column.title,
            uses=word.uses,
            rate=rate(word.per_million),
            elsewhere=word.uses_elsewhere,
            likelihood=word.log_likelihood,
            ratio=word.log_ratio,
        )
        text, group = self.text, column.number
        spread = [_spread(tr("documents"), word.documents, word.documents_elsewhere, text.as_documents, group)]
        if len(text.units) != len(text.as_documents):
            spread.append(_spread(text.units.name, word.units, word.units_elsewhere, text.units, group))
        if word.negated:
            spread.append(tr("Negated uses: {n:,}", n=word.negated))
        return "\n".join([counts, *spread, column.test.reason(word.significant, word.p_value)])


def _spread(name: str, here: int, elsewhere: int, units: SamplingUnits, group: int) -> str:
    return tr(
        "In {here:,} of its {own:,} {units}, and in {elsewhere:,} of the other {others:,}",
        here=here,
        own=units.sizes[group],
        units=name,
        elsewhere=elsewhere,
        others=len(units) - units.sizes[group],
    )
