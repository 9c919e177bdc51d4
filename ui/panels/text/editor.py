"""Edits one page of one source. The corpus itself lives outside the widget."""

import re
from dataclasses import replace

import polars as pl
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QContextMenuEvent,
    QInputMethodEvent,
    QKeyEvent,
    QMouseEvent,
    QResizeEvent,
    QTextCursor,
)
from PySide6.QtWidgets import QApplication, QMenu, QPlainTextEdit, QTextEdit

from core.corpus import PAGE_SIZE, Source, shared_start
from core.explore.model_passages import word_spans
from core.language import tr
from core.reading.wrapping import looks_wrapped
from core.rules import Rule
from core.text.index import Index
from core.text.locating import TextPlace
from core.work import Work
from ui import theme
from ui.components.word_menu import add_word_actions, pop_up
from ui.state.workspace import Workspace
from ui.widgets import literal, named, shortened, silenced

_MOST_LIT = 40
_LONGEST_KEYSTROKE = 4
"""An input method can enter several characters at once."""


class Editor(QPlainTextEdit):
    moved = Signal()
    """It shows another page, or its source has changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tabChangesFocus=True)
        named(self, "corpusEditor", tr("Text"))
        self.setPlaceholderText(tr("Type or paste text here, or drop files on the window."))
        self._workspace, self._analysis = workspace, workspace.analysis
        self.source_index = self.page = 0
        self._text, self._as_shown = "", ""
        self._shows_words = False
        self.joined_by_hand: set[int] = set()
        self.is_unlocked = False
        """Whether the user has asked to edit the files that were opened."""
        self._typed_up_to = -1
        self._run_of_typing = object()
        self.setUndoRedoEnabled(False)  # Typing is undone through the history of the whole work.
        self.document().setDocumentMargin(8)
        self._spans: pl.DataFrame | None = None
        self._lit: list[tuple[int, int]] = []
        self.textChanged.connect(self._take_edit)
        # Setting marks lays the text out, which can scroll or resize it. To set them again just then crashes Qt.
        self._centre_soon = QTimer(self, singleShot=True)  # The reader may be about to change its width.
        self._centre_soon.timeout.connect(self.centerCursor)
        self._mark_soon = QTimer(self, singleShot=True)
        self._mark_soon.timeout.connect(self._mark)
        self.verticalScrollBar().valueChanged.connect(lambda: self._mark_soon.start())
        workspace.loaded.connect(self._start_over)
        workspace.history.stepped.connect(self._show_change)
        self._analysis.corpus_changed.connect(self._follow_corpus)
        self._analysis.built.connect(self._follow_model)
        workspace.selector.place_wanted.connect(self.show_place)
        workspace.selector.passages_changed.connect(self._light_passages)
        self._start_over()

    @property
    def source(self) -> Source:
        sources = self._analysis.corpus.sources
        return sources[min(self.source_index, len(sources) - 1)]

    def show_page(self, source: int, page: int) -> None:
        sources = self._analysis.corpus.sources
        source = min(source, len(sources) - 1)
        page = min(page, len(sources[source].pages) - 1)
        text = sources[source].pages[page]
        if (source, page, text) != (self.source_index, self.page, self._text):
            self.source_index, self.page, self._text, self._spans, self._lit = source, page, text, None, []
            self._typed_up_to = -1
            rest = "\n\n" + tr("(This cell is too long to show or edit in full. All of it is counted.)")
            with silenced(self):
                self.setPlainText(text[:PAGE_SIZE] + rest if self._is_too_long else text)
            self._as_shown = self.toPlainText()
            self._mark()
        self.setReadOnly(self._is_too_long or not (self.source.is_typed or self.is_unlocked))
        if self.isReadOnly():  # The keyboard can still move through the text and select.
            self.setTextInteractionFlags(self.textInteractionFlags() | Qt.TextInteractionFlag.TextSelectableByKeyboard)
        self.moved.emit()

    @property
    def _is_too_long(self) -> bool:
        """A table's cell is never cut into pages, and Qt takes long to lay out a huge one."""
        return len(self._text) > 3 * PAGE_SIZE

    def unlock(self, is_unlocked: bool) -> None:
        self.is_unlocked = is_unlocked
        self._follow_corpus()

    def set_wide(self, is_wide: bool) -> None:
        """Wide margins and larger letters make a long text easier to read."""
        font = QApplication.font()
        font.setPointSizeF(font.pointSizeF() * (1.2 if is_wide else 1))
        self.setFont(font)
        self.setViewportMargins(*((60, 8, 60, 8) if is_wide else (0, 0, 0, 0)))
        self._centre_soon.start()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if self.isReadOnly() and not self._is_too_long and event.text().isprintable() and event.text().strip():
            self._workspace.notices.flash(tr("This text comes from a file. Press Edit to change it."))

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

    def show_from(self, source: int, page: int, offset: int) -> None:
        """Scrolls the line with this character to the top."""
        with silenced(self):
            self.show_page(source, page)
            self.setTextCursor(cursor := self._cursor(offset, offset))
        self._centre_soon.stop()
        self.verticalScrollBar().setValue(cursor.block().firstLineNumber())
        self.moved.emit()

    def show_words(self, shown: bool) -> None:
        self._shows_words = shown
        self._mark()

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return not _holds_files(data) and super().canInsertFromMimeData(data)

    def insertFromMimeData(self, data: QMimeData) -> None:
        pasted = data.text()
        if len(pasted) <= PAGE_SIZE:
            super().insertFromMimeData(data)
        elif not self.isReadOnly():  # Too much to lay out: it goes straight to the corpus.
            cursor, text = self.textCursor(), self.toPlainText()
            start, end = (self._offset(at) for at in (cursor.selectionStart(), cursor.selectionEnd()))
            self._store(text[:start] + re.sub("\r\n?", "\n", pasted) + text[end:])

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self._analysis.hold(bool(event.preeditString()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if word := self._word_at(event.position().toPoint()):
            self._workspace.selector.select_word(word)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, chosen = QMenu(self), " ".join(self.textCursor().selectedText().split())
        if 1 < len(chosen) <= 60:
            text = tr("Keep “{word}” together", word=literal(shortened(chosen, 24)))
            menu.addAction(text, lambda: self._workspace.history.add_rules(Rule("keep", chosen)))
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if word := self._word_at(event.pos() if by_mouse else self.cursorRect().center()):
            add_word_actions(menu, self, self._workspace, word)
        standard = self.createStandardContextMenu()
        standard.setParent(menu, Qt.WindowType.Popup)
        menu.addActions([action for action in standard.actions() if not action.objectName().endswith(("undo", "redo"))])
        pop_up(menu, event.globalPos())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._mark_soon.start()

    def _take_edit(self) -> None:
        text = self.toPlainText()
        if text != self._as_shown:
            self._text = self._as_shown = text
            self._store(text)

    def _store(self, text: str) -> None:
        source = self.source.with_page(self.page, re.sub("[\ud800-\udfff\0]", "\ufffd", text))
        old = self.source.pages[self.page]
        is_mostly_new = 2 * _inserted(old, text) > sum(map(len, source.pages))
        if is_mostly_new and not source.is_table and self.source_index not in self.joined_by_hand:
            source = replace(source, wrapped=looks_wrapped(source.pages))
        self._spans, self._lit = None, []
        self.setExtraSelections([])
        corpus = self._analysis.corpus.with_source(self.source_index, source)
        self._workspace.history.decide(tr("Typing"), typing_in=self._run_of(old, text), corpus=corpus)

    def _run_of(self, old: str, new: str) -> object:
        """The same object for keys that go on where the last one ended. A paste, a jump or a new line starts anew."""
        inserted, at = _inserted(old, new), self.textCursor().position()
        if inserted > _LONGEST_KEYSTROKE or at - (len(new) - len(old)) != self._typed_up_to:
            self._run_of_typing = object()
        ends_run = inserted > _LONGEST_KEYSTROKE or new.count("\n") > old.count("\n")
        self._typed_up_to = -1 if ends_run else at
        return self._run_of_typing

    def _show_change(self, before: Work) -> None:
        """After Undo or Redo, goes to the place where the text differs."""
        sources, earlier = self._analysis.corpus.sources, before.corpus.sources
        for number, (new, old) in enumerate(zip(sources, earlier, strict=False)):
            if len(sources) == len(earlier) and new.edited | old.edited and new.pages != old.pages:
                pairs = enumerate(zip(new.pages, old.pages, strict=False))
                page = next((page for page, (a, b) in pairs if a != b), 0)
                self.show_page(number, page)
                start = shared_start(old.pages[page], new.pages[page])
                end = start + max(_inserted(old.pages[page], new.pages[page]), 0)
                self.setTextCursor(self._cursor(end, end))
                return

    def _start_over(self) -> None:
        self.is_unlocked = False
        self.joined_by_hand.clear()
        self.show_page(0, 0)
        if self.document().isEmpty():
            self.setFocus()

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
        marks = [self._marked(start, end, theme.marker()) for start, end in self._lit]
        if self._shows_words and (spans := self._words()) is not None:
            corners = QPoint(0, 0), self.viewport().rect().bottomRight()
            first, last = (self._offset(self.cursorForPosition(corner).position()) for corner in corners)
            shades = [theme.tint(theme.positive(), share) for share in (0.14, 0.34)]
            in_view = spans.with_row_index().filter((pl.col("end") >= first) & (pl.col("start") <= last))
            for index, start, end, _, counted in in_view.iter_rows():
                marks.append(self._marked(start, end, shades[index % 2] if counted else None))
        self.setExtraSelections(marks)

    def _marked(self, start: int, end: int, shade: QColor | None) -> QTextEdit.ExtraSelection:
        mark = QTextEdit.ExtraSelection()
        mark.cursor = self._cursor(start, end)
        if shade:
            mark.format.setBackground(shade)
        else:
            mark.format.setFontStrikeOut(True)
            mark.format.setForeground(theme.colour(theme.Role.PlaceholderText))
        return mark

    def _cursor(self, start: int, end: int) -> QTextCursor:
        cursor, last = QTextCursor(self.document()), self.document().characterCount() - 1
        cursor.setPosition(min(self._position(start), last))
        cursor.setPosition(min(self._position(end), last), QTextCursor.MoveMode.KeepAnchor)
        return cursor

    # Qt counts UTF-16 units, in which an emoji is two; Python counts characters.
    def _position(self, offset: int) -> int:
        if self.document().characterCount() - 1 == len(self._as_shown):
            return offset
        return len(self._text[:offset].encode("utf-16-le", "surrogatepass")) // 2

    def _offset(self, position: int) -> int:
        return len(self._as_shown.encode("utf-16-le", "surrogatepass")[: 2 * position].decode("utf-16-le", "ignore"))


def _inserted(old: str, new: str) -> int:
    """How many characters of `new` lie between the start and the end that it shares with `old`."""
    return len(new) - shared_start(old, new) - shared_start(old[::-1], new[::-1])


def _holds_files(data: QMimeData) -> bool:
    return any(url.isLocalFile() for url in data.urls())
