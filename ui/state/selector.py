"""The one selection that every panel shows, its history, and the passages listed for it."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal

from core.explore.contexts import cell_title
from core.explore.lookup import Found, Selection, is_query, look_up
from core.explore.passages import of_cell, of_word
from core.language import tr
from core.model.model import FEW_USES, Model
from core.search.passages import Passages
from core.text.locating import Place
from ui.jobs import JobKind, Jobs
from ui.state.analysis import Analysis
from ui.state.choices import Choices

MOST_LISTED = 100
_HISTORY = 200
_SEARCH = JobKind("search", is_shown=False, holds_exports=True)
_PASSAGES = JobKind("passages", is_shown=False, holds_exports=True)


@dataclass(frozen=True)
class Listing:
    """How neighbours are listed."""

    count: int = 10
    hide_rare: bool = False


class Selector(QObject):
    changed = Signal()
    picked = Signal()
    """The user chose something, as opposed to a rebuild finding it again."""
    passages_changed = Signal()
    place_wanted = Signal(object)

    def __init__(self, parent: QObject, jobs: Jobs, analysis: Analysis, choices: Choices) -> None:
        super().__init__(parent)
        self._jobs, self._analysis, self._choices = jobs, analysis, choices
        self._history, self._at = [Selection()], 0
        self.found = Found()
        self.followers: list[Callable[[], None]] = []
        """State that depends on the selection. It is brought up to date before `changed` is sent."""
        self.passages: Passages | None = None
        self.passages_title = ""
        self.passages_asked_for = False

    @property
    def selection(self) -> Selection:
        return self._history[self._at]

    @property
    def count(self) -> int:
        return min(max(self._choices.get(Listing).count, 1), MOST_LISTED)

    @property
    def hide_rare(self) -> bool:
        return self._choices.get(Listing).hide_rare

    @property
    def least_uses(self) -> int:
        return FEW_USES if self.hide_rare else 1

    def start_over(self) -> None:
        self._history, self._at = [self._choices.get(Selection)], 0

    def follow_analysis(self) -> None:
        if self.found.model is not self._analysis.model:
            self._find()

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self._history = [*self._history[: self._at + 1], selection][-_HISTORY:]
            self._at = len(self._history) - 1
        self._find(picked=True)

    def select_word(self, word: str) -> None:
        self.select(Selection(word.strip()))

    def select_item(self, item: int, model: Model | None = None) -> None:
        """`build` is the one that numbered the item, if that is not the latest."""
        if model := model or self._analysis.model:
            self.select(Selection.of_item(model, item))

    def can_step(self, step: int) -> bool:
        return 0 <= self._at + step < len(self._history)

    def step(self, step: int) -> None:
        if self.can_step(step):
            self._at += step
            self._find(picked=True)

    def set_listing(self, count: int, hide_rare: bool) -> None:
        self._choices.remember(Listing(count, hide_rare))
        self._find()

    def show_place(self, place: Place) -> None:
        self.place_wanted.emit(place)

    def list_passages(self, title: str, find: Callable[[], Passages], *, asked_for: bool = True) -> None:
        """`find` runs in the worker. If the user `asked_for` them, the Passages tab opens."""

        def show(passages: Passages) -> None:
            self.passages, self.passages_title, self.passages_asked_for = passages, title, asked_for
            self.passages_changed.emit()

        self._jobs.start(_PASSAGES, lambda _: find(), show)

    def list_word(self, row: int, *, asked_for: bool = True) -> None:
        if (model := self._analysis.model) and model.matrices:
            title = tr("“{word}”", word=model.words[row])
            self.list_passages(title, lambda: of_word(model, row), asked_for=asked_for)

    def list_cells(self, rows: list[int], column: int) -> None:
        """The passages in which any of these words has this context."""
        if model := self._analysis.model:
            title = cell_title(model, rows, column)
            self.list_passages(title, lambda: Passages.joined([of_cell(model, row, column) for row in rows]))

    def _find(self, *, picked: bool = False) -> None:
        model, selection, count, least_uses = self._analysis.model, self.selection, self.count, self.least_uses
        self._choices.remember(selection)
        self._jobs.drop(_SEARCH, _PASSAGES)
        if model and is_query(model, selection):
            self._show(Found(selection.text, model=model), False)
            self._jobs.start(
                _SEARCH, lambda _: look_up(model, selection, count, least_uses), lambda found: self._show(found, picked)
            )
        else:
            self._show(look_up(model, selection, count, least_uses) if model else Found(), picked)

    def _show(self, found: Found, picked: bool) -> None:
        self.found = found
        for follow in self.followers:
            follow()
        self.passages, self.passages_title, self.passages_asked_for = None, "", False
        self.passages_changed.emit()
        if found.word is not None:
            self.list_word(found.word, asked_for=False)
        self.changed.emit()
        if picked:
            self.picked.emit()
