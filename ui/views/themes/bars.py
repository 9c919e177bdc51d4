"""A bar for each theme, beside its typical words and quotations."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QRectF

from core.language import listed, paragraph, tr
from core.usage.uses import count_documents
from core.views.themes.scheme import NO_THEME
from core.views.themes.themes import Theme, Themes
from ui import theme as colours
from ui.drawing.surface import RIGHT, Drawing, Spot, Surface, em

_MARGIN = 8
_LINE, _AIR = 1.35, 0.6
"""In ems."""


def amount(documents: int, share: float) -> str:
    return f"{documents:,} · {percent(share)}"


def percent(share: float) -> str:
    return "<1%" if 0 < share < 0.005 else f"{share:.0%}"


def shown_rows(found: Themes) -> list[tuple[int, Theme]]:
    """Each with its place. A kept theme that none of the present documents holds is left out."""
    return [(place, theme) for place, theme in enumerate(found.rows) if theme.mentions]


@dataclass(frozen=True, eq=False)
class ThemeBars(Drawing):
    found: Themes
    selected: int | None
    opens_all: bool
    """Whether every theme has its phrases and quotations. Otherwise only the selected one has, unless all fit."""
    pick: Callable[[Theme], object]

    def least_height(self, width: float) -> float:
        return sum(self._height(theme) for _, theme in shown_rows(self.found))

    def footnote(self) -> str:
        index = self.found.index
        said = tr("{documents}, by main theme.", documents=count_documents(index, len(index.documents)))
        has_others = any(theme.mentions > theme.documents for theme in self.found.rows)
        return (
            paragraph([said, tr("Pale bars add those that give a theme a fifth of their text.")])
            if has_others
            else said
        )

    def paint(self, surface: Surface) -> None:
        opened = replace(self, opens_all=True)
        if not self.opens_all and opened.least_height(surface.width) <= surface.height:
            opened.paint(surface)  # A few themes would leave most of a slide empty.
            return
        rows = [theme for _, theme in shown_rows(self.found)]
        spare = min(max(surface.height - self.least_height(surface.width), 0) / len(rows), surface.em)
        top = 0.0
        for theme in rows:
            box = QRectF(2, top, surface.width - 4, self._height(theme) + spare)
            if surface.on_screen and (theme.key == self.selected or theme.key == surface.pointed):
                surface.fill(box, colours.tint(colours.positive(), 0.1 if theme.key == self.selected else 0.05), 6)
            if theme is not rows[0]:
                surface.line(box.topLeft(), box.topRight(), surface.rule)
            surface.spots.append(Spot(box, self._about(theme), partial(self.pick, theme), theme.key))
            air = (_AIR * surface.em + spare) / 2
            inner = box.adjusted(_MARGIN, air, -_MARGIN, -air)
            left = min(max(inner.width() * 0.36, 13 * surface.em), inner.width() / 2)
            self._paint_bar(surface, QRectF(inner.left(), inner.top(), left, _LINE * surface.em), theme)
            self._paint_words(surface, inner, left + 1.5 * surface.em, theme)
            top = box.bottom()

    def _paint_bar(self, surface: Surface, line: QRectF, theme: Theme) -> None:
        is_rest, rows = theme.key == NO_THEME, self.found.rows
        surface.text(line, theme.name, surface.quiet if is_rest else surface.ink, bold=True)
        line = line.translated(0, line.height())
        room = max(surface.measure(amount(row.documents, self.found.share(row))) for row in rows) + surface.em / 2
        surface.text(line, amount(theme.documents, self.found.share(theme)), side=RIGHT)
        scale = max(line.width() - room, 0) / max(row.mentions for row in rows)
        colour = colours.group_colour(-1) if is_rest else colours.positive()
        for documents, shade in ((theme.mentions, colours.tint(colour, 0.35)), (theme.documents, colour)):
            width = max(documents * scale, bool(documents))
            surface.fill(QRectF(line.left(), line.center().y() - 0.36 * surface.em, width, 0.72 * surface.em), shade, 2)

    def _paint_words(self, surface: Surface, whole: QRectF, indent: float, theme: Theme) -> None:
        box = whole.adjusted(indent, 0, 0, 0)
        line, is_open = QRectF(box.left(), box.top(), box.width(), _LINE * surface.em), self._is_open(theme)
        if theme.key == NO_THEME:
            surface.text(line, tr("Empty, too vague, or about something else."), surface.quiet, size=0.92)
            return
        for items in (theme.words, theme.phrases) if is_open else (theme.words,):
            fitting = [
                text for n in range(len(items)) if surface.measure(text := " · ".join(items[: n + 1])) < box.width()
            ]
            surface.text(line, fitting[-1] if fitting else "".join(items[:1]), surface.quiet, size=0.92)
            line = line.translated(0, line.height())
        if is_open:  # Below the bar, quotations have the whole width.
            line.setLeft(whole.left())
        for quotation in theme.quotations if is_open else theme.quotations[:1]:
            surface.text(line, f"“{quotation.text}”")
            if is_open:
                surface.spots.append(Spot(line, quotation.text, partial(self.pick, theme), theme.key))
            line = line.translated(0, line.height())

    def _is_open(self, theme: Theme) -> bool:
        return self.opens_all or theme.key == self.selected

    def _height(self, theme: Theme) -> float:
        lines = 2 + len(theme.quotations) * self._is_open(theme)
        return (lines * _LINE + _AIR) * em()

    def _about(self, theme: Theme) -> str:
        counts = tr(
            "The main theme of {main:,} documents. {all:,} mention it.", main=theme.documents, all=theme.mentions
        )
        return theme.name if theme.key == NO_THEME else "\n".join([theme.name, counts, listed(theme.words)])
