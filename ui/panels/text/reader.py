"""Shows one page of one source, and marks its words and passages. The corpus itself lives outside the widget.

Enlarged, it shows a table's row among the rows around it. The page is then the row that the cursor is in.
"""

import re

import polars as pl
from PySide6.QtCore import QEvent, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QFont,
    QMouseEvent,
    QResizeEvent,
    QTextCharFormat,
    QTextCursor,
    QTextFormat,
    QTextOption,
)
from PySide6.QtWidgets import QApplication, QMenu, QPlainTextEdit, QTextEdit

from core.corpus import PAGE_SIZE, Source
from core.language import tr
from core.matrix.model_passages import word_spans
from core.rules import Rule
from core.text.index import Index
from core.text.locating import TextPlace
from ui import theme
from ui.dialogs.theme_menu import add_themes_at
from ui.panels.text.row_list import RowList, units
from ui.state.workspace import Workspace
from ui.widgets import literal, pop_up, shortened, silenced
from ui.word_menu import add_word_actions

_MOST_LIT = 40
_LINE_LETTERS = 85
_LONGEST_RUN = 1000
_BREAKS = re.compile(r"[\s\u2e80-\ud7af]+")
"""A line can end at a blank, and anywhere in Chinese, Japanese and Korean."""


class Reader(QPlainTextEdit):
    moved = Signal()
    """Sent when another page is shown, or the source changes."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tabChangesFocus=True)
        self._workspace, self._analysis = workspace, workspace.analysis
        self.source_index = self.page = 0
        self._text, self._as_shown = "", ""
        self.listed: RowList | None = None
        self._shows_words = self._is_wide = False
        self.is_unlocked = False
        """Whether the user has asked to edit the files that were opened. A row is then shown on its own."""
        self.document().setDocumentMargin(8)
        self._spans: pl.DataFrame | None = None
        self._lit: list[tuple[int, int]] = []
        self._centre_soon = QTimer(self, singleShot=True)  # The reader may be about to change its width.
        self._centre_soon.timeout.connect(self.centerCursor)
        # Setting marks lays the text out, which can scroll or resize it. To set them again just then crashes Qt.
        self._mark_soon = QTimer(self, singleShot=True)
        self._mark_soon.timeout.connect(self._mark)
        self.verticalScrollBar().valueChanged.connect(lambda: self._mark_soon.start())
        self.cursorPositionChanged.connect(lambda: self._turn_to(self.textCursor().position()))
        self._analysis.corpus_changed.connect(self._follow_corpus)
        self._analysis.indexed.connect(self._list_again)
        self._analysis.built.connect(self._follow_model)
        workspace.selector.place_wanted.connect(self.show_place)
        workspace.selector.passages_changed.connect(self._light_passages)

    @property
    def source(self) -> Source:
        sources = self._analysis.corpus.sources
        return sources[min(self.source_index, len(sources) - 1)]

    def show_page(self, source: int, page: int) -> None:
        sources = self._analysis.corpus.sources
        source = min(source, len(sources) - 1)
        page = min(page, len(sources[source].pages) - 1)
        text = sources[source].pages[page]
        is_listed = self._is_wide and not self.is_unlocked and sources[source].is_table and len(text) <= PAGE_SIZE
        if is_listed and self.listed and self.listed.source is sources[source] and page in self.listed.rows:
            self._set_page(source, page, text)
            self._mark_soon.start()
        elif is_listed:
            self._set_page(source, page, text)
            self._load_rows()
        elif self.listed or (source, page, text) != (self.source_index, self.page, self._text):
            self._load(source, page, text)
        self.setReadOnly(is_listed or self._is_too_long or not (self.source.is_typed or self.is_unlocked))
        if self.isReadOnly():  # The keyboard can still move through the text and select.
            self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.moved.emit()

    def _set_page(self, source: int, page: int, text: str) -> None:
        if (source, page, text) != (self.source_index, self.page, self._text):
            self.source_index, self.page, self._text, self._spans, self._lit = source, page, text, None, []

    def _load(self, source: int, page: int, text: str) -> None:
        self._set_page(source, page, text)
        self.listed = None
        rest = "\n\n" + tr("(This cell is too long to show or edit in full. All of it is counted.)")
        self._show_text(text[:PAGE_SIZE] + rest if self._is_too_long else text)

    def _load_rows(self) -> None:
        index, counted = self._analysis.index, None
        if index and index.corpus == self._analysis.corpus:
            counted = index.documents.entries[index.documents.in_source(self.source_index)]
        self.listed = listed = RowList.around(self.source, self.page, counted)
        self._show_text(listed.text)
        cursor, style = QTextCursor(self.document()), QTextCharFormat()
        style.setFontPointSize(QApplication.font().pointSizeF())
        with silenced(self):
            cursor.beginEditBlock()
            for head, body, speaker in zip(listed.heads, listed.bodies, listed.speakers(), strict=True):
                style.setForeground(theme.ink(theme.group_colour(speaker)))
                style.setFontWeight(QFont.Weight.Bold if speaker >= 0 else QFont.Weight.Normal)
                cursor.setPosition(head)
                cursor.setPosition(body - 1, QTextCursor.MoveMode.KeepAnchor)
                cursor.setCharFormat(style)
            cursor.endEditBlock()
            self.setTextCursor(self._cursor(0, 0))
        self._centre_soon.start()

    def _list_again(self) -> None:
        """Another filter lists other rows."""
        if self.listed and self._analysis.index and self.listed.source is self.source:
            self._load_rows()
            self.moved.emit()

    def _turn_to(self, position: int) -> None:
        if self.listed and (row := self.listed.row_at(position)) != self.page:
            self.show_page(self.source_index, row)

    def _show_text(self, shown: str) -> None:
        with silenced(self):
            self.clear()
            self.setCurrentCharFormat(QTextCharFormat())
            self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
            self._wrap_for(shown)
            self.setPlainText(shown)
        self._as_shown = self.toPlainText()
        self._mark()

    def _wrap_for(self, text: str) -> None:
        """For each line, Qt seeks the word's end. That takes seconds in a long run, which is cut anywhere instead."""
        if max(map(len, _BREAKS.split(text))) > _LONGEST_RUN:
            self.setWordWrapMode(QTextOption.WrapMode.WrapAnywhere)

    @property
    def _is_too_long(self) -> bool:
        """A table's cell is never cut into pages, and Qt takes long to lay out a huge one."""
        return len(self._text) > 3 * PAGE_SIZE

    def set_wide(self, is_wide: bool) -> None:
        """Larger letters, in lines of a limited length, make a long text easier to read."""
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * (1.2 if is_wide else 1))
        self.setFont(font)
        self._is_wide = is_wide
        self._set_margins()
        if self.source.is_table:
            start, end = (self._offset(at) for at in (self.textCursor().anchor(), self.textCursor().position()))
            self._follow_corpus()
            self.setTextCursor(self._cursor(start, end))
        self._centre_soon.start()

    def _set_margins(self) -> None:
        spare = self.width() - _LINE_LETTERS * self.fontMetrics().averageCharWidth()
        side = max(spare // 2, 0) * self._is_wide
        self.setViewportMargins(side, 0, side, 0)

    def show_place(self, place: TextPlace) -> None:
        if place.source >= len(self._analysis.corpus.sources):
            return
        self.show_page(place.source, place.page)
        if self._is_counted() or self._is_in(self._analysis.index):
            self.setTextCursor(self._cursor(place.start, place.end))
            self._centre_soon.start()

    @property
    def place(self) -> int:
        """The row of a table, or the cursor's character in the whole text."""
        return self.source.place_at(self.page, self._offset(self.textCursor().position()))

    @property
    def selected_places(self) -> list[TextPlace]:
        return [place for place in self._places_under(self.textCursor()) if place.start < place.end]

    def show_from(self, source: int, page: int, offset: int) -> None:
        """Scrolls the line with this character to the top."""
        with silenced(self):
            self.show_page(source, page)
            self.setTextCursor(cursor := self._cursor(offset, offset))
        self._centre_soon.stop()
        self.verticalScrollBar().setValue(
            (cursor.block().previous() if self.listed else cursor.block()).firstLineNumber()
        )
        self.moved.emit()

    def show_words(self, shown: bool) -> None:
        self._shows_words = shown
        self._mark()

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if word := self._word_at(event.position().toPoint()):
            self._workspace.selector.select_word(word)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, chosen = QMenu(self), " ".join(self.textCursor().selectedText().split())
        if chosen:
            menu.addAction(tr("Add to the report"), lambda: self._workspace.report_wanted.emit(self))
        if 1 < len(chosen) <= 60:
            text = tr("Keep “{word}” together", word=literal(shortened(chosen, 24)))
            menu.addAction(text, lambda: self._workspace.history.add_rules(Rule("keep", chosen)))
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if word := self._word_at(event.pos() if by_mouse else self.cursorRect().center()):
            add_word_actions(menu, self, self._workspace, word)
        cursor = self.cursorForPosition(event.pos()) if by_mouse and not chosen else self.textCursor()
        add_themes_at(menu, self._workspace, self._places_under(cursor), is_selected=bool(chosen))
        standard = self.createStandardContextMenu()
        standard.setParent(menu, Qt.WindowType.Popup)
        menu.addActions([action for action in standard.actions() if not action.objectName().endswith(("undo", "redo"))])
        pop_up(menu, event.globalPos())

    def _places_under(self, cursor: QTextCursor) -> list[TextPlace]:
        """A selection that runs over several rows has a place in each."""
        ends = cursor.selectionStart(), cursor.selectionEnd()
        if self.listed is None:
            return [TextPlace(self.source_index, self.page, *map(self._offset, ends))]
        first, last = (self.listed.rows.index(self.listed.row_at(end)) for end in ends)
        rows = self.listed.rows[first : last + 1]
        return [TextPlace(self.source_index, row, *(self._offset(end, row) for end in ends)) for row in rows]

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:  # In `resizeEvent` it is too late: Qt would not wrap the lines again.
            self._set_margins()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._mark_soon.start()

    def _follow_corpus(self) -> None:
        self.show_page(self.source_index, self.page)

    def _follow_model(self) -> None:
        self._spans = None
        self._mark()

    def _is_counted(self) -> bool:
        """Whether the last build saw the text that is shown."""
        model = self._analysis.model
        return self._is_in(model.index if model and model.matrices else None)

    def _is_in(self, index: Index | None) -> bool:
        sources = index.corpus.sources[self.source_index : self.source_index + 1] if index else ()
        return any(source.pages[self.page : self.page + 1] == (self._text,) for source in sources)

    def _words(self) -> pl.DataFrame | None:
        if self._spans is None and self._analysis.model and self._is_counted():
            self._spans = word_spans(self._analysis.model, self.source_index, self.page)
        return self._spans

    def _word_at(self, point: QPoint) -> str:
        self._turn_to(self.cursorForPosition(point).position())
        spans, model, at = self._words(), self._analysis.model, self._offset(self.cursorForPosition(point).position())
        if spans is None or model is None:
            return ""
        found = spans.filter((pl.col("start") <= at) & (pl.col("end") >= at))["word"]
        return str(model.lexicon.words[found[-1]]) if len(found) else ""

    def _light_passages(self) -> None:
        selector = self._workspace.selector
        passages = selector.passages
        is_few = passages is not None and selector.passages_asked_for and len(passages) <= _MOST_LIT
        is_lit = passages is not None and is_few and self._is_in(passages.index)
        places = passages.places_in(self.source_index, self.page) if passages and is_lit else []
        self._lit = [(place.start, place.end) for place in places]
        self._mark()

    def _mark(self) -> None:
        """Only what is in view is marked, so the cost does not depend on the page's length."""
        codebook, pages = self._workspace.work.themes, self.listed.rows if self.listed else [self.page]
        marks = [
            self._marked(start, end, theme.tint(theme.positive(), 0.25), page)
            for page in (pages if len(codebook.stretches) else ())
            for start, end, _ in codebook.stretches_on(self._analysis.corpus, self.source_index, page)
        ]
        marks += [self._marked(start, end, theme.marker()) for start, end in self._lit]
        if self.listed:  # A band behind its heading says which row is the page.
            marks.append(band := self._marked(0, 0, theme.tint(theme.colour(theme.Role.Highlight), 0.12)))
            band.cursor = QTextCursor(self.document().findBlock(self._start_and_text()[0] - 1))
            band.format.setProperty(QTextFormat.Property.FullWidthSelection, True)
        if self._shows_words and (spans := self._words()) is not None:
            corners = QPoint(0, 0), self.viewport().rect().bottomRight()
            first, last = (self._offset(self.cursorForPosition(corner).position()) for corner in corners)
            shades = [theme.tint(theme.positive(), share) for share in (0.14, 0.34)]
            in_view = spans.with_row_index().filter((pl.col("end") >= first) & (pl.col("start") <= last))
            for index, start, end, _, counted in in_view.iter_rows():
                marks.append(self._marked(start, end, shades[index % 2] if counted else None))
        self.setExtraSelections(marks)

    def _marked(self, start: int, end: int, shade: QColor | None, page: int | None = None) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(start, end, page)
        if shade:
            mark.format.setBackground(shade)
        else:
            mark.format.setFontStrikeOut(True)
            mark.format.setForeground(theme.colour(theme.Role.PlaceholderText))
        return mark

    def _cursor(self, start: int, end: int, page: int | None = None) -> QTextCursor:
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(min(self._position(start, page), last))
        cursor.setPosition(min(self._position(end, page), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    def _start_and_text(self, page: int | None = None) -> tuple[int, str]:
        """Where the present page, or another of the listed rows, starts in the widget, and its text."""
        if self.listed is None:
            return 0, self._text
        page = self.page if page is None else page
        return self.listed.bodies[self.listed.rows.index(page)], self.listed.source.pages[page]

    def _position(self, offset: int, page: int | None = None) -> int:
        """Where a character of the page is in the widget."""
        start, text = self._start_and_text(page)
        is_plain = self.document().characterCount() - 1 == len(self._as_shown)
        return start + (offset if is_plain else units(text[:offset]))

    def _offset(self, position: int, page: int | None = None) -> int:
        start, text = self._start_and_text(page)
        before = text.encode("utf-16-le", "surrogatepass")[: 2 * max(position - start, 0)]
        return len(before.decode("utf-16-le", "ignore"))
