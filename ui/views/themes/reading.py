"""Lists a theme's documents whole, a page at a time, each with its themes to correct."""

from collections.abc import Iterable
from functools import partial

import numpy as np
from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QCursor, QTextBlockFormat, QTextCharFormat, QTextCursor
from PySide6.QtWidgets import QFrame, QMenu, QTextBrowser, QWidget

from core.arrays import Ints
from core.language import tr
from core.progress import Progress
from core.views.themes.cards import Card, CharacterRange, make_cards, theme_units
from core.views.themes.codebook import no_theme
from core.views.themes.themes import Themes
from ui import theme
from ui.dialogs.theme_menu import fill_with_themes
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import Caption, column, combo, fill, link, named, pop_up, row, shortened

PAGE = 20


class ThemeReader(QWidget):
    """A page stays as it is while its documents are corrected, so that nothing moves under the user's eyes."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._task = workspace, Task(workspace.jobs, "themes read", is_shown=False)
        self._found: Themes | None = None
        self._key = 0
        self._among: tuple[str, Ints] | None = None
        self._inputs: tuple[object, ...] = ()
        self.cards: list[Card] = []
        self._first = self._total = 0
        self._order = combo("readOrder", tr("Order"), tr("The clearest documents flatter a theme. Judge it at random."))
        fill(
            self._order,
            {"random": tr("At random"), "clearest": tr("Clearest first"), "text": tr("In text order")}.items(),
        )
        self._order.activated.connect(lambda: self._load(0))
        self._caption = Caption("readCaption", tr("Which documents are listed"), Qt.AlignmentFlag.AlignLeft)
        self._previous = link("readPrevious", tr("Previous page"), lambda: self._load(self._first - PAGE))
        self._next = link("readNext", tr("Next page"), lambda: self._load(self._first + PAGE))
        self._text = named(QTextBrowser(openLinks=False), "themeDocuments", tr("The theme's documents"))
        self._text.setFrameShape(QFrame.Shape.NoFrame)
        self._text.anchorClicked.connect(self._follow)
        self.setLayout(column(row(self._caption, self._previous, self._next, self._order), self._text))

    def present(self, found: Themes | None, key: int, among: tuple[str, Ints] | None) -> None:
        """`among` is the name and the units of a group."""
        before, self._found, self._key, self._among = self._found, found, key, among
        if found is None:
            self.start_over()
            return
        codebook = found.coding.codebook
        rules = [(own.key, own.rule, own.learns) for own in codebook.themes]
        listed = found.counted_units, key, among and among[0]
        inputs = *listed, rules, codebook.stretches, found.coding.machine.main.tobytes()
        if inputs != self._inputs or (found is not before and not self.cards):
            self._inputs = inputs
            self._load(0)
        elif found is not before:
            self._write()

    def start_over(self) -> None:
        self._task.drop()
        self._inputs, self.cards = (), []
        self._text.clear()

    def _load(self, first: int) -> None:
        found, key, order = self._found, self._key, self._order.currentData()
        among = self._among[1] if self._among else None

        def work(progress: Progress) -> tuple[list[Card], int]:
            assert found
            units = theme_units(found, key, order, among, progress)
            return make_cards(found, units[first : first + PAGE], progress), len(units)

        if found:
            self._task.start(work, partial(self._take, first))

    def _take(self, first: int, page: tuple[list[Card], int]) -> None:
        self._first, (self.cards, self._total) = first, page
        self._text.verticalScrollBar().setValue(0)
        self._write()

    def _write(self) -> None:
        assert self._found
        last, scrolled = self._first + len(self.cards), self._text.verticalScrollBar().value()
        said = tr("{first:,} to {last:,} of {total:,}", first=self._first + 1, last=last, total=self._total)
        said = said if self.cards else tr("No documents")
        self._caption.setText(f"{self._among[0]}: {said}" if self._among else said)
        self._previous.setVisible(self._first > 0)
        self._next.setVisible(last < self._total)
        self._text.clear()
        cursor, coding = QTextCursor(self._text.document()), self._found.coding
        cursor.beginEditBlock()
        for number, card in enumerate(self.cards):
            if number:
                heading = QTextBlockFormat()
                heading.setTopMargin(12)
                cursor.insertBlock(heading)
            names = [
                shortened(coding.codebook.theme(key).name, 20)
                for key in coding.labels.verdict(card.unit, coding.codebook.keys).has
            ]
            by_hand = " ✓" if coding.decided.is_known[card.unit] or coding.checked.is_known[card.unit] else ""
            cursor.insertText(
                card.source, _link(f"open:{number}", theme.Role.PlaceholderText, tr("Shows it in the text."))
            )
            cursor.insertText("   ", QTextCharFormat())
            themes = (tr("; ").join(names) or no_theme()) + by_hand + "\u00a0▾"
            cursor.insertText(themes, _link(f"correct:{number}", theme.Role.Link, tr("Corrects its themes.")))
            cursor.insertBlock(QTextBlockFormat())
            write_marked(cursor, card.text, card.stretches.get(self._key, ()))
        cursor.endEditBlock()
        self._text.moveCursor(QTextCursor.MoveOperation.Start)
        self._text.verticalScrollBar().setValue(scrolled)

    def _follow(self, url: QUrl) -> None:
        card = self.cards[int(url.path())]
        if url.scheme() == "open":
            self._workspace.selector.show_place(card.place)
        else:
            fill_with_themes(menu := QMenu(self), self._workspace, np.array([card.unit]))
            menu.addAction(tr("Keep as quotation"), lambda: self._workspace.report_wanted.emit(card.place))
            at_cursor = self._text.mapToGlobal(self._text.cursorRect().bottomLeft())
            pop_up(menu, QCursor.pos() if self._text.underMouse() else at_cursor)


def write_marked(cursor: QTextCursor, text: str, spans: Iterable[CharacterRange]) -> None:
    """Writes plain text with some of it marked."""
    plain, marked, written = QTextCharFormat(), QTextCharFormat(), 0
    marked.setBackground(theme.marker())
    for start, end in sorted(spans):
        cursor.insertText(text[written:start], plain)
        cursor.insertText(text[max(start, written) : end], marked)
        written = max(end, written)
    cursor.insertText(text[written:], plain)


def _link(target: str, role: theme.Role, help: str) -> QTextCharFormat:
    style = QTextCharFormat()
    style.setAnchor(True)
    style.setAnchorHref(target)
    style.setToolTip(help)
    style.setForeground(theme.colour(role))
    return style
