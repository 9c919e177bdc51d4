"""The comparison of the groups that the user has chosen."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.columns.partition import Grouping
from core.language import tr
from core.model.model import Model
from core.progress import Progress
from ui.jobs import JobKind, Jobs
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis
from ui.state.history import WorkHistory
from ui.state.selector import Selector

if TYPE_CHECKING:
    from core.statistics.comparison import Comparison
    from core.statistics.group_vectors import WordInGroup

COMPARE = JobKind("comparison", holds_exports=True)
_WORD = JobKind("sides", is_shown=False)


class Groups(QObject):
    changed = Signal()
    word_changed = Signal()
    chosen = Signal()

    def __init__(
        self,
        parent: QObject,
        jobs: Jobs,
        notices: Notices,
        history: WorkHistory,
        analysis: Analysis,
        selector: Selector,
    ) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._history, self._analysis = jobs, notices, history, analysis
        self._selector = selector
        self.comparison: Comparison | None = None
        self.word: tuple[WordInGroup, WordInGroup] | None = None
        self.why_not_judged: str | None = None
        self._compared: tuple[Model | None, Grouping | None] = None, None
        history.changed.connect(self.follow)
        selector.followers.append(self._follow_selection)

    @property
    def grouping(self) -> Grouping | None:
        return self._history.work.grouping

    def choose(self, grouping: Grouping | None) -> None:
        self._compared = None, None  # Choosing the same groups again restarts a cancelled comparison.
        self._history.decide(tr("Choose groups"), grouping=grouping)
        self.follow()
        self.chosen.emit()

    def follow(self) -> None:
        model, grouping = self._analysis.model, self.grouping
        if (model, grouping) == self._compared:
            return
        self._compared = model, grouping
        self._jobs.drop(COMPARE)
        self._notices.clear(COMPARE.name)
        self._show(None)
        if model and model.matrices and grouping:

            def work(progress: Progress) -> "Comparison":
                from core.statistics.comparison import compare  # Its statistics would slow every start.

                return compare(model, grouping, progress)

            self._jobs.start(COMPARE, work, self._show)

    def _show(self, comparison: "Comparison | None") -> None:
        self.comparison, self.word, self.why_not_judged = comparison, None, None
        self._notices.post("groups", Notice(" ".join(comparison.notices()) if comparison else ""))
        self.word_changed.emit()
        self.changed.emit()
        self._follow_selection()

    def _follow_selection(self) -> None:
        comparison, found, count = self.comparison, self._selector.found, self._selector.count
        self._jobs.drop(_WORD)
        self.why_not_judged = None
        self._show_word(None)
        if comparison and (row := found.word) is not None and found.model is self._compared[0]:
            self.why_not_judged = comparison.why_not_judged(row)
            self._jobs.start(_WORD, lambda _: comparison.word(row, count), self._show_word)

    def _show_word(self, word: "tuple[WordInGroup, WordInGroup] | None") -> None:
        if word or self.word:
            self.word = word
            self.word_changed.emit()
