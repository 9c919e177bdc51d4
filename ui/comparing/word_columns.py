"""Lists of words side by side, each under a heading, in as many rows as the width needs."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Generic, Protocol, Self, TypeVar

from PySide6.QtCore import QPointF, QRectF

from core.caching import cached
from core.language import tr
from core.statistics.statements import ChanceTest
from ui import theme
from ui.drawing.surface import Drawing, Surface, em, text_width

# All in ems.
_NARROWEST, _ROW, _HEADING, _GAP, _MARGIN = 9.5, 1.6, 3.4, 1.2, 0.6
_FEWEST_WORDS = 6


class _Spelled(Protocol):
    @property
    def spelling(self) -> str: ...


Word = TypeVar("Word", bound=_Spelled)


@dataclass(frozen=True, eq=False)
class WordColumn(Generic[Word]):
    number: int
    """It sets the colour."""
    title: str
    subtitle: str
    words: Sequence[Word]
    test: ChanceTest


@dataclass(frozen=True, eq=False)
class WordColumns(Drawing, Generic[Word]):
    columns: Sequence[WordColumn[Word]]
    note: str

    def footnote(self) -> str:
        return self.note

    def parts(self) -> list[str]:
        words = (word.spelling for column in self.columns for word in column.words)
        return list(dict.fromkeys([*(column.title for column in self.columns), *words]))

    def without(self, hidden: set[str]) -> Self:
        kept = [column for column in self.columns if column.title not in hidden] or self.columns
        columns = [replace(own, words=[word for word in own.words if word.spelling not in hidden]) for own in kept]
        return replace(self, columns=columns)

    def least_height(self, width: float) -> float:
        return self._grid(width)[1] * (_HEADING + _FEWEST_WORDS * _ROW + _GAP) * em()

    def paint(self, surface: Surface) -> None:
        across, down = self._grid(surface.width)
        margin, gap, step = _MARGIN * surface.em, _GAP * surface.em, _ROW * surface.em
        width, height = (surface.width - 2 * margin + gap) / across, (surface.height + gap / 2) / down
        for place, column in enumerate(self.columns):
            heading = QRectF(margin + place % across * width, place // across * height, width - gap, 2.9 * surface.em)
            self._paint_heading(surface, heading, column)
            line = QRectF(heading.left(), heading.top() + _HEADING * surface.em, heading.width(), step - 2)
            if not column.words:
                surface.text(line, tr("No words"), surface.quiet)
            for row, word in enumerate(column.words[: max(int((height - gap / 2 - _HEADING * surface.em) / step), 0)]):
                self.paint_word(surface, line.translated(0, row * step), column, word)

    def paint_word(self, surface: Surface, line: QRectF, column: WordColumn[Word], word: Word) -> None:
        raise NotImplementedError

    def paint_subtitle(self, surface: Surface, line: QRectF, column: WordColumn[Word]) -> None:
        surface.text(line, column.subtitle, surface.quiet, size=0.85)

    @cached
    def narrowest(self) -> float:
        """The least width of a column, in ems. Phrases need more room than words."""
        words = (word for column in self.columns for word in column.words[:_FEWEST_WORDS])
        return min(max([_NARROWEST, *(text_width(word.spelling) / em() + 1.5 for word in words)]), 2 * _NARROWEST)

    def _grid(self, width: float) -> tuple[int, int]:
        return grid(len(self.columns), width / ((self.narrowest + _GAP) * em()))

    def _paint_heading(self, surface: Surface, box: QRectF, column: WordColumn[Word]) -> None:
        colour, title = theme.group_colour(column.number), box.adjusted(0, 0.2 * surface.em, 0, -1.2 * surface.em)
        surface.text(title, column.title, theme.ink(colour), size=1.1, bold=True)
        self.paint_subtitle(surface, QRectF(title.bottomLeft(), box.bottomRight()), column)
        y = round(box.bottom() + 2)
        surface.line(QPointF(box.left(), y), QPointF(box.right(), y), colour, 1.5)


def grid(cells: int, most_across: float) -> tuple[int, int]:
    """The numbers of columns and of rows, with the rows as equally full as they can be."""
    down = math.ceil(cells / max(int(most_across), 1))
    return math.ceil(cells / down), down


def starred(word: str, significant: bool | None) -> str:
    return f"{word} *" if significant else word
