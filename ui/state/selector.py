"""The one selection that every panel shows, its history, and the passages listed for it."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.language import tr
from core.matrix.model_passages import of_cell
from core.model.model import FEW_USES, Model
from core.search.passages import Passages
from core.search.queries import sum_terms
from core.similarity.contexts import cell_title
from core.similarity.lookup import Found, Selection, is_slow, look_up
from core.text.index import Index
from core.text.locating import TextPlace
from core.usage.uses import Uses, find_uses, prepare
from core.usage.word_classes import ClassChoice
from ui.jobs import Jobs, Task
from ui.state.analysis import Analysis
from ui.state.choices import ViewChoices
from ui.state.history import WorkHistory

MOST_LISTED = 100
_HISTORY = 200


@dataclass(frozen=True)
class Listing:
    """How neighbours are listed."""

    count: int = 10
    hide_rare: bool = False


class Selector(QObject):
    """`uses` comes from the index and `found` from the model, so either can be there before the other."""

    changed = Signal()
    """There is a new `found`."""
    uses_changed = Signal()
    picked = Signal()
    """The user chose something, as opposed to a rebuild finding it again."""
    passages_changed = Signal()
    place_wanted = Signal(object)

    def __init__(
        self, parent: QObject, jobs: Jobs, analysis: Analysis, choices: ViewChoices, history: WorkHistory
    ) -> None:
        super().__init__(parent)
        self._uses_task = Task(jobs, "uses", is_shown=False, holds_exports=True)
        self._preparing_task = Task(jobs, "prepare search", is_shown=False)
        self._neighbours_task = Task(jobs, "neighbours", is_shown=False, holds_exports=True)
        self._passages_task = Task(jobs, "passages", is_shown=False, holds_exports=True)
        self._jobs, self._analysis, self._choices = jobs, analysis, choices
        self._history, self._at = [Selection()], 0
        self._work, self._lists = history, history.work.lists
        self._index: Index | None = None
        self._lists_uses = self._wants_uses = False
        self.found = Found()
        self.uses: Uses | None = None
        self.followers: list[Callable[[], None]] = []
        """State that depends on the selection. It is brought up to date before `changed` is sent."""
        self.passages: Passages | None = None
        self.passages_title = ""
        self.passages_asked_for = False
        history.changed.connect(self._follow_lists)
        choices.changed.connect(self._follow_choice)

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
        is_new_model = self.found.model is not self._analysis.model
        # Passages that were listed for a figure or a cell belong to the model that is now gone.
        if self._index is not self._analysis.index or (is_new_model and not self._lists_uses):
            self._find_uses()
        if is_new_model:
            self._find_neighbours()

    def _follow_lists(self) -> None:
        before, self._lists = self._lists, self._work.work.lists
        if before != self._lists:
            self._find()

    def _follow_choice(self, kind: type) -> None:
        if kind is ClassChoice:
            self._find_uses()

    def select(self, selection: Selection) -> None:
        if selection != self.selection:
            self._history = [*self._history[: self._at + 1], selection][-_HISTORY:]
            self._at = len(self._history) - 1
        self._find(picked=True)

    def select_word(self, word: str) -> None:
        self.select(Selection(word.strip()))

    def select_item(self, item: int, model: Model | None = None) -> None:
        """`model` is the one that numbered the item, if that is not the latest."""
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
        self._find_neighbours()

    def show_place(self, place: TextPlace) -> None:
        self.place_wanted.emit(place)

    def list_passages(self, title: str, find: Callable[[], Passages]) -> None:
        """Opens the Passages tab on what `find` gives. It runs in the worker."""
        self._lists_uses = False
        self._passages_task.start(lambda _: find(), lambda passages: self._show_passages(passages, title, True))

    def list_uses(self, *, asked_for: bool = True) -> None:
        """Lists the selection's own passages, now or as soon as they are found."""
        self._passages_task.drop()
        has_any = self.uses is not None and len(self.uses.matches) > 0
        self._lists_uses, self._wants_uses = True, asked_for and not has_any
        if self.uses:
            self._show_passages(self.uses.passages, tr("“{word}”", word=self.selection.text), asked_for and has_any)
        elif self.passages is not None:
            self._show_passages(None, "", False)

    def read(self, query: str) -> None:
        """Selects a query and opens its passages."""
        self.select_word(query)
        self.list_uses()

    @property
    def are_passages_complete(self) -> bool:
        """False while only the first passages of a large text are listed."""
        return not self._lists_uses or self.uses is None or self.uses.is_complete

    def list_cells(self, rows: list[int], column: int) -> None:
        """The passages in which any of these words has this context."""
        if model := self._analysis.model:
            title = cell_title(model, rows, column)
            self.list_passages(title, lambda: Passages.joined([of_cell(model, row, column) for row in rows]))

    def _find(self, *, picked: bool = False) -> None:
        self._choices.remember(self.selection)
        self._wants_uses = False
        self._find_uses()
        self._find_neighbours(picked)

    def _find_neighbours(self, picked: bool = False) -> None:
        model, selection = self._analysis.model, self.selection
        self._neighbours_task.drop()
        if model is None:
            self._show(Found(selection.text), picked)
            return
        find = partial(look_up, model, selection, self.count, self.least_uses, self._lists)
        if is_slow(model, selection, self._lists):
            self._show(Found(selection.text, model=model), False)
            self._neighbours_task.start(find, lambda found: self._show(found, picked))
        else:
            self._show(find(), picked)

    def _show(self, found: Found, picked: bool) -> None:
        self.found = found
        for follow in self.followers:
            follow()
        self.changed.emit()
        if picked:
            self.picked.emit()

    def _find_uses(self) -> None:
        index, query, lists = self._analysis.index, self.selection.text, self._lists
        is_new, self._index = index is not self._index, index
        self._uses_task.drop()
        self._passages_task.drop()
        self.uses, self._lists_uses = None, True
        self._show_passages(None, "", False)
        self.uses_changed.emit()
        if index and is_new:
            self._preparing_task.start(lambda _: prepare(index), lambda _: None)
        if index and query and not sum_terms(index.lexicon, query, lists):
            self._uses_task.stream(
                partial(find_uses, index, query, lists, classes=self._choices.get(ClassChoice)), self._show_uses
            )

    def _show_uses(self, uses: Uses) -> None:
        before, self.uses = self.uses, uses
        if self._lists_uses and (before is None or before.matches is not uses.matches):
            self.list_uses(asked_for=self._wants_uses)
        self.uses_changed.emit()

    def _show_passages(self, passages: Passages | None, title: str, asked_for: bool) -> None:
        self.passages, self.passages_title, self.passages_asked_for = passages, title, asked_for
        self.passages_changed.emit()
