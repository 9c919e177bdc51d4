"""Turns typing and pasting into steps of the work's history, and shows where Undo has changed the text."""

import re
from dataclasses import replace

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QInputMethodEvent, QKeyEvent

from core.corpus import PAGE_SIZE, shared_start
from core.language import tr
from core.reading.wrapping import looks_wrapped
from core.work import Work
from ui.panels.text.reader import Reader
from ui.state.workspace import Workspace
from ui.widgets import named

_LONGEST_KEYSTROKE = 4
"""An input method can enter several characters at once."""


class Editor(Reader):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        named(self, "corpusEditor", tr("Text"))
        self.setPlaceholderText(tr("Type or paste text here, or drop files on the window."))
        self.joined_by_hand: set[int] = set()
        self._typed_up_to = -1
        self._run_of_typing = object()
        self.setUndoRedoEnabled(False)  # Typing is undone through the history of the whole work.
        self.textChanged.connect(self._take_edit)
        workspace.loaded.connect(self._start_over)
        workspace.history.stepped.connect(self._show_change)
        self._start_over()

    def _load(self, source: int, page: int, text: str) -> None:
        self._typed_up_to = -1
        super()._load(source, page, text)

    def _start_over(self) -> None:
        self.is_unlocked = False
        self.joined_by_hand.clear()
        self.show_page(0, 0)
        if self.document().isEmpty():
            self.setFocus()

    def unlock(self, is_unlocked: bool) -> None:
        self.is_unlocked = is_unlocked
        self._follow_corpus()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        if self.isReadOnly() and not self._is_too_long and event.text().isprintable() and event.text().strip():
            self._workspace.notices.flash(tr("Press Edit to change this text."))

    def canInsertFromMimeData(self, data: QMimeData) -> bool:
        return not _holds_files(data) and super().canInsertFromMimeData(data)

    def insertFromMimeData(self, data: QMimeData) -> None:
        pasted = data.text()
        if len(pasted) <= PAGE_SIZE:
            self._wrap_for(pasted)
            super().insertFromMimeData(data)
        elif not self.isReadOnly():  # Too much to lay out: it goes straight to the corpus.
            cursor, text = self.textCursor(), self.toPlainText()
            start, end = (self._offset(at) for at in (cursor.selectionStart(), cursor.selectionEnd()))
            self._store(text[:start] + re.sub("\r\n?", "\n", pasted) + text[end:])

    def inputMethodEvent(self, event: QInputMethodEvent) -> None:
        super().inputMethodEvent(event)
        self._analysis.hold(bool(event.preeditString()))

    def _take_edit(self) -> None:
        text = self.toPlainText()
        if text != self._as_shown and not self.listed:
            self._text = self._as_shown = text
            self._store(text)

    def _store(self, text: str) -> None:
        is_plain = text.isascii() and "\0" not in text
        source = self.source.with_page(self.page, text if is_plain else re.sub("[\ud800-\udfff\0]", "\ufffd", text))
        old = self.source.pages[self.page]
        is_mostly_new = 2 * _inserted(old, text) > sum(map(len, source.pages))
        if is_mostly_new and not source.is_table and self.source_index not in self.joined_by_hand:
            source = replace(source, wrapped=looks_wrapped(source.pages))
        self._spans, self._lit = None, []
        self.setExtraSelections([])
        corpus = self._analysis.corpus.with_source(self.source_index, source)
        if not self._workspace.history.decide(tr("Typing"), typing_in=self._run_of(old, text), corpus=corpus):
            self._follow_corpus()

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


def _inserted(old: str, new: str) -> int:
    """How many characters of `new` lie between the start and the end that it shares with `old`."""
    head, tail = new[: len(old)], new[max(len(new) - len(old), 0) :]  # A paste can be far longer than the old text.
    return len(new) - shared_start(old, head) - shared_start(old[::-1], tail[::-1])


def _holds_files(data: QMimeData) -> bool:
    return any(url.isLocalFile() for url in data.urls())
