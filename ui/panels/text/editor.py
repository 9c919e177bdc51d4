"""Edits one part of one source. The corpus itself lives outside the widget."""

import re
from bisect import bisect_left
from dataclasses import replace

import polars as pl
from PySide6.QtCore import QMimeData, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QContextMenuEvent, QInputMethodEvent, QMouseEvent, QResizeEvent, QTextCursor
from PySide6.QtWidgets import QMenu, QPlainTextEdit, QTextEdit

from core.corpus import PART_SIZE, Source
from core.explore.passages import Place, word_spans
from core.language import tr
from core.reading.wrapping import looks_wrapped
from core.rules import Rule
from ui import theme
from ui.state.workspace import Workspace
from ui.widgets.basics import literal, named, shortened, silenced
from ui.widgets.word_menu import add_word_actions, pop_up

_MOST_LIT = 40


class Editor(QPlainTextEdit):
    moved = Signal()
    """It shows another part, or its source has changed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(tabChangesFocus=True)
        named(self, "corpusEditor", tr("Text"))
        self.setPlaceholderText(tr("Type or paste text here, or drop files on the window."))
        self._workspace, self._model = workspace, workspace.model
        self.source_index = self.part = 0
        self._text, self._as_shown = "", ""
        self._shows_words = False
        self._joined_by_hand: set[int] = set()
        self._spans: pl.DataFrame | None = None
        self._lit: list[tuple[int, int]] = []
        self.textChanged.connect(self._take_edit)
        # Setting marks lays the text out, which can scroll or resize it. To set them again just then crashes Qt.
        self._mark_soon = QTimer(self, singleShot=True)
        self._mark_soon.timeout.connect(self._mark)
        self.verticalScrollBar().valueChanged.connect(lambda: self._mark_soon.start())
        self._model.loaded.connect(self._start_over)
        self._model.corpus_changed.connect(self._follow_corpus)
        self._model.built.connect(self._follow_build)
        workspace.selector.place_wanted.connect(self.show_place)
        workspace.selector.passages_changed.connect(self._light_passages)

    @property
    def source(self) -> Source:
        return self._model.corpus.sources[self.source_index]

    def show_part(self, source: int, part: int) -> None:
        sources = self._model.corpus.sources
        source = min(source, len(sources) - 1)
        part = min(part, len(sources[source].parts) - 1)
        text = sources[source].parts[part]
        if (source, part, text) != (self.source_index, self.part, self._text):
            self.source_index, self.part, self._text, self._spans, self._lit = source, part, text, None, []
            # A table's cell is never cut into parts, and Qt takes long to lay out a huge one.
            self.setReadOnly(len(text) > 3 * PART_SIZE)
            rest = "\n\n" + tr("(This cell is too long to show or edit in full. All of it is counted.)")
            with silenced(self):
                self.setPlainText(text[:PART_SIZE] + rest if self.isReadOnly() else text)
            self._as_shown = self.toPlainText()
            self._mark()
        self.moved.emit()

    def show_place(self, place: Place) -> None:
        build, sources = self._model.build, self._model.corpus.sources
        if build is None or place.source >= len(sources):
            return
        self.show_part(place.source, place.part)
        if self._is_counted():
            self.setTextCursor(self._cursor(place.start, place.end))
            self.centerCursor()

    def show_words(self, shown: bool) -> None:
        self._shows_words = shown
        self._mark()

    def join_lines(self, joined: bool) -> None:
        self._joined_by_hand.add(self.source_index)
        self._model.set_corpus(self._model.corpus.with_source(self.source_index, replace(self.source, wrapped=joined)))

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return not _holds_files(data) and super().canInsertFromMimeData(data)

    def insertFromMimeData(self, data: QMimeData) -> None:
        pasted = data.text()
        if len(pasted) <= PART_SIZE:
            super().insertFromMimeData(data)
        elif not self.isReadOnly():  # Too much to lay out: it goes straight to the corpus.
            cursor, text = self.textCursor(), self.toPlainText()
            start, end = (self._offset(at) for at in (cursor.selectionStart(), cursor.selectionEnd()))
            self._store(text[:start] + re.sub("\r\n?", "\n", pasted) + text[end:])

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self._model.hold(bool(event.preeditString()))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(event)
        if word := self._word_at(event.position().toPoint()):
            self._workspace.selector.select_word(word)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu, chosen = QMenu(self), " ".join(self.textCursor().selectedText().split())
        if 1 < len(chosen) <= 60:
            text = tr("Keep “{word}” together", word=literal(shortened(chosen, 24)))
            menu.addAction(text, lambda: self._model.add_rules(Rule("keep", chosen)))
        by_mouse = event.reason() == QContextMenuEvent.Reason.Mouse
        if word := self._word_at(event.pos() if by_mouse else self.cursorRect().center()):
            add_word_actions(menu, self, self._workspace, word)
        standard = self.createStandardContextMenu()
        standard.setParent(menu, Qt.WindowType.Popup)
        menu.addActions(standard.actions())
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
        source = self.source.with_part(self.part, re.sub("[\ud800-\udfff\0]", "\ufffd", text))
        is_mostly_new = 2 * _inserted(self.source.parts[self.part], text) > sum(map(len, source.parts))
        if is_mostly_new and not source.is_table and self.source_index not in self._joined_by_hand:
            source = replace(source, wrapped=looks_wrapped(source.parts))
        self._spans, self._lit = None, []
        self.setExtraSelections([])
        self._model.set_corpus(self._model.corpus.with_source(self.source_index, source), typing=True)

    def _start_over(self) -> None:
        self._text = "\0"  # Never a part's text, so the editor's undo history cannot reach into other work.
        self._joined_by_hand.clear()
        self.show_part(0, 0)

    def _follow_corpus(self) -> None:
        self.show_part(self.source_index, self.part)

    def _follow_build(self) -> None:
        self._spans = None
        self._mark()

    def _is_counted(self) -> bool:
        """Whether the last build saw the text that is shown."""
        build = self._model.build
        sources = build.corpus.sources[self.source_index : self.source_index + 1] if build and build.counted else ()
        return any(source.parts[self.part : self.part + 1] == (self._text,) for source in sources)

    def _words(self) -> pl.DataFrame | None:
        if self._spans is None and self._model.build and self._is_counted():
            self._spans = word_spans(self._model.build, self.source_index, self.part)
        return self._spans

    def _word_at(self, point: QPoint) -> str:
        spans, build, at = self._words(), self._model.build, self._offset(self.cursorForPosition(point).position())
        if spans is None or build is None:
            return ""
        found = spans.filter((pl.col("start") <= at) & (pl.col("end") >= at))["word"]
        return str(build.lexicon.words[found[-1]]) if len(found) else ""

    def _light_passages(self) -> None:
        selector = self._workspace.selector
        passages = selector.passages
        is_few = passages is not None and selector.passages_asked_for and len(passages) <= _MOST_LIT
        places = passages.places_in(self.source_index, self.part) if passages and is_few and self._is_counted() else []
        self._lit = [(place.start, place.end) for place in places]
        self._mark()

    def _mark(self) -> None:
        """Only what is in view is marked, so the cost does not depend on the part's length."""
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
    return len(new) - _shared_start(old, new) - _shared_start(old[::-1], new[::-1])


def _shared_start(old: str, new: str) -> int:
    return bisect_left(range(len(new)), True, key=lambda last: not old.startswith(new[: last + 1]))


def _holds_files(data: QMimeData) -> bool:
    return any(url.isLocalFile() for url in data.urls())
