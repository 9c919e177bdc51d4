"""Paints a query's collocates and the words that it is used like in columns, one for each group or era."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath

from core.language import tr, tr_count
from core.statistics.group_usage import LEAST_MATCHES, GroupUsage, RelatedWord
from core.views.comparison import word_in
from ui import theme
from ui.drawing.surface import CENTRE, Spot, Surface
from ui.state.selector import Selector

ROW = 1.55
"""The height of one word, in ems."""
TITLES = 3.6
"""The height that the titles of the two lists take, in ems."""


@dataclass(frozen=True, eq=False)
class UsageColumn:
    label: str
    usage: GroupUsage
    colour: QColor
    left: float
    width: float


@dataclass(frozen=True)
class UsagePainter:
    """A word that sets a column apart is coloured. A thread joins a word to itself in the next column."""

    selector: Selector

    def list_uses(self, column: UsageColumn) -> None:
        title = tr("“{word}” in {group}", word=column.usage.name, group=column.label)
        self.selector.list_passages(title, column.usage.passages)

    def paint(self, surface: Surface, columns: Sequence[UsageColumn], top: float, bottom: float) -> None:
        rows = max(int(((bottom - top) / surface.em - TITLES) / ROW), 2)
        has_vectors = any(column.usage.used_like != [] for column in columns)  # They may be still to come.
        alike_rows = max(rows // 3, 1) if has_vectors else 0
        near_rows = max(min(rows - alike_rows, max(len(column.usage.near) for column in columns)), 1)
        top = self._paint_title(surface, columns, top, tr("Words near “{word}”", word=columns[0].usage.name))
        for column in columns:
            if len(column.usage.matches) < LEAST_MATCHES:
                box = QRectF(column.left, top, column.width, ROW * surface.em)
                surface.text(box, tr("too few uses"), surface.quiet, CENTRE, size=0.85)
        self._paint_lists(surface, columns, top, near_rows, is_near=True)
        if has_vectors:
            top = self._paint_title(surface, columns, top + near_rows * ROW * surface.em, tr("Used like"))
            self._paint_lists(surface, columns, top, rows - near_rows, is_near=False)

    def _paint_title(self, surface: Surface, columns: Sequence[UsageColumn], top: float, title: str) -> float:
        left, right, height = columns[0].left + 4, columns[-1].left + columns[-1].width - 4, TITLES / 2 * surface.em
        surface.text(QRectF(left, top, right - left, height), title, surface.quiet, size=0.88)
        start, y = left + surface.measure(title, size=0.88) + 8, round(top + height / 2) + 0.5
        if start < right:
            surface.line(QPointF(start, y), QPointF(right, y), surface.rule)
        return top + height

    def _paint_lists(
        self, surface: Surface, columns: Sequence[UsageColumn], top: float, rows: int, *, is_near: bool
    ) -> None:
        lists = [(column.usage.near if is_near else column.usage.used_like or [])[:rows] for column in columns]
        boxes = [_boxes(surface, column, words, top) for column, words in zip(columns, lists, strict=True)]
        for before, after in pairwise(boxes):
            for shared in sorted(before.keys() & after.keys()):
                colour = theme.faded(surface.ink, 0.7 if surface.pointed == ("word", shared) else 0.17)
                surface.stroke(_thread(before[shared], after[shared]), colour, 1.4)
        for column, words, own in zip(columns, lists, boxes, strict=True):
            for word in words:
                box, key = own[word.word], ("word", word.word)
                if word.stands_out:
                    surface.fill(box, theme.tint(column.colour, 0.17), 5)
                if surface.pointed == key:
                    surface.outline(box, surface.ink, 5)
                surface.text(box, word.spelling, theme.ink(column.colour) if word.stands_out else surface.ink, CENTRE)
                act = partial(self._list_near if is_near else self._list_own, column, word)
                name = column.usage.text.index.lexicon.words[word.word]
                surface.spots.append(Spot(box, self._about(column, word, is_near=is_near), act, key, name))

    def _about(self, column: UsageColumn, word: RelatedWord, *, is_near: bool) -> str:
        names = {"other": word.spelling, "word": column.usage.name, "group": column.label}
        if is_near:
            return tr_count(
                word.passages,
                "{group}: “{other}” stands near “{word}” in {n} passage.",
                "{group}: “{other}” stands near “{word}” in {n} passages.",
                **names,
            )
        return tr(
            "{group}: “{word}” is used as “{other}” usually is. Click for its {n:,} uses.", n=word.passages, **names
        )

    def _list_near(self, column: UsageColumn, word: RelatedWord) -> None:
        title = tr(
            "“{word}” near “{other}” in {group}", word=column.usage.name, other=word.spelling, group=column.label
        )
        self.selector.list_passages(title, lambda: column.usage.passages(word))

    def _list_own(self, column: UsageColumn, word: RelatedWord) -> None:
        title = tr("“{word}” in {group}", word=word.spelling, group=column.label)
        self.selector.list_passages(title, lambda: word_in(column.usage.text, word.word, column.usage.groups))


def _boxes(surface: Surface, column: UsageColumn, words: list[RelatedWord], top: float) -> dict[int, QRectF]:
    boxes, step = {}, ROW * surface.em
    for place, word in enumerate(words):
        width = min(surface.measure(word.spelling) + 0.8 * surface.em, column.width - 4)
        boxes[word.word] = QRectF(column.left + (column.width - width) / 2, top + place * step + 1, width, step - 2)
    return boxes


def _thread(before: QRectF, after: QRectF) -> QPainterPath:
    start, end = QPointF(before.right(), before.center().y()), QPointF(after.left(), after.center().y())
    # It bends only between the columns, so that it crosses no other word.
    middle = (before.center().x() + after.center().x()) / 2
    bend = min(middle - start.x(), end.x() - middle, 14)
    path = QPainterPath(start)
    path.lineTo(middle - bend, start.y())
    path.cubicTo(middle, start.y(), middle, end.y(), middle + bend, end.y())
    path.lineTo(end)
    return path
