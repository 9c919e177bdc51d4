"""The one selection that every panel shows, its history, and the passages listed for it."""

from collections.abc import Callable

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.explore.evidence import context_names
from core.explore.lookup import Found, Selection, is_query, look_up
from core.explore.passages import Passages, Place, of_cell, of_word
from core.language import tr
from core.model.build import FEW_USES, Build
from ui.jobs import Jobs
from ui.state.model import Model
from ui.state.notices import Notices

MOST_LISTED = 100
_HISTORY = 200
_PAINTING = 0.04
"""Seconds that a new selection needs to reach the screen."""


class Selector(QObject):
    changed = Signal()
    picked = Signal()
    """The user chose something, as opposed to a rebuild finding it again."""
    passages_changed = Signal()
    place_wanted = Signal(object)

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, model: Model) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._model = jobs, notices, model
        self._history, self._at = [Selection()], 0
        self.found = Found()
        self.count = 10
        self.hide_rare = False
        self.passages: Passages | None = None
        self.passages_title = ""
        self.passages_asked_for = False
        model.built.connect(self._find)

    @property
    def selection(self) -> Selection:
        return self._history[self._at]

    @property
    def least_uses(self) -> int:
        return FEW_USES if self.hide_rare else 1

    def reset(self, selection: Selection, count: int, hide_rare: bool) -> None:
        self._history, self._at, self.count, self.hide_rare = [selection], 0, count, hide_rare
        self._jobs.cancel("search", "passages")
        self._show(Found(), False)

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self._history = [*self._history[: self._at + 1], selection][-_HISTORY:]
            self._at = len(self._history) - 1
        self._find(picked=True)

    def select_word(self, word: str) -> None:
        self.select(Selection(word.strip()))

    def select_item(self, item: int, build: Build | None = None) -> None:
        """`build` is the one that numbered the item, if that is not the latest."""
        if build := build or self._model.build:
            self.select(Selection.of_item(build, item))

    def can_step(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._history)

    def step(self, step: int) -> None:
        if self.can_step(step):
            self._at += step
            self._find(picked=True)

    def set_listing(self, count: int, hide_rare: bool) -> None:
        self.count, self.hide_rare = count, hide_rare
        self._find()

    def show_place(self, place: Place) -> None:
        self.place_wanted.emit(place)

    def list_passages(self, title: str, find: Callable[[Build], Passages], *, asked_for: bool = True) -> None:
        build = self._model.build
        if build is None or build.counted is None:
            return

        def show(passages: Passages) -> None:
            self.passages, self.passages_title, self.passages_asked_for = passages, title, asked_for
            self.passages_changed.emit()

        failed, delay = self._notices.reporter("passages"), 0 if asked_for else _PAINTING
        self._jobs.start("passages", lambda _: find(build), show, failed, quiet=True, delay=delay)

    def list_word(self, row: int, *, asked_for: bool = True) -> None:
        if self._model.build:
            title = tr("“{word}”", word=self._model.build.words[row])
            self.list_passages(title, lambda build: of_word(build, row), asked_for=asked_for)

    def list_cells(self, rows: list[int], column: int) -> None:
        """The passages in which any of these words has this context."""
        if build := self._model.build:
            names = {
                "word": " / ".join(build.words.gather(rows)),
                "context": context_names(build, np.array([column]))[0],
            }
            by_word = build.settings.matrix == "words"
            title = (
                tr("“{word}” near “{context}”", **names) if by_word else tr("“{word}” in document {context}", **names)
            )
            self.list_passages(title, lambda build: Passages.joined([of_cell(build, row, column) for row in rows]))

    def _find(self, *, picked: bool = False) -> None:
        build, selection, count, least_uses = self._model.build, self.selection, self.count, self.least_uses
        self._jobs.cancel("search", "passages")
        if build and is_query(build, selection):
            self._show(Found(selection.text), False)
            self._jobs.start(
                "search",
                lambda _: look_up(build, selection, count, least_uses),
                lambda found: self._show(found, picked),
                self._notices.reporter("search"),
                quiet=True,
            )
        elif build:
            self._show(look_up(build, selection, count, least_uses), picked)

    def _show(self, found: Found, picked: bool) -> None:
        self.found = found
        self.passages, self.passages_title, self.passages_asked_for = None, "", False
        self.passages_changed.emit()
        if found.word is not None:
            self.list_word(found.word, asked_for=False)
        self.changed.emit()
        if picked:
            self.picked.emit()
