"""The checks that the user has asked for: stability of neighbours, and a comparison of two groups."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from core.model.build import Build
from core.model.space import Space, Vectors
from core.progress import Progress
from core.studies.groups import Grouping
from core.studies.stability import RESAMPLES, dominant_document, resamples, stayed
from ui.jobs import Jobs
from ui.state.model import Model
from ui.state.notices import Notice, Notices
from ui.state.selector import Selector

if TYPE_CHECKING:
    from core.studies.comparison import Comparison
    from core.studies.sides import WordInGroup


class Stability(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, model: Model, selector: Selector) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._model, self._selector = jobs, notices, model, selector
        self._space: Space | None = None
        self._resamples: list[Vectors] = []
        self.tallies: dict[str, list[int]] = {}
        """For each list of neighbours that was checked: the number of resamples, then how often each stayed."""
        self.dominant: tuple[int, float] | None = None
        selector.changed.connect(self._follow_selection)

    @property
    def tally(self) -> list[int]:
        return self.tallies.get(self._key(), [0])

    @property
    def is_complete(self) -> bool:
        return self.tally[0] >= RESAMPLES or len(self._resamples) >= RESAMPLES

    @property
    def can_check(self) -> bool:
        build, word = self._model.build, self._selector.found.word
        return bool(build and build.counted) and word is not None and "resamples" not in self._jobs.running()

    def reset(self, space: Space | None, tallies: dict[str, list[int]]) -> None:
        self._jobs.cancel("resamples", "tally")
        self._space, self._resamples, self.tallies = space, [], tallies

    def check(self) -> None:
        if build := self._model.build:
            self._resamples = []
            failed = self._notices.reporter("stability")
            self._jobs.stream("resamples", lambda progress: resamples(build, RESAMPLES, progress), self._add, failed)
            self.changed.emit()

    def _add(self, resample: Vectors) -> None:
        self._resamples.append(resample)
        self._count()

    def _key(self) -> str:
        return f"{self._selector.found.word} {self._selector.count} {self._selector.least_uses}"

    def _follow_selection(self) -> None:
        build, row = self._model.build, self._selector.found.word
        self.dominant = None
        self._jobs.cancel("tally", "dominant")
        if build and build.space is not self._space:
            self.reset(build.space, {})
        if build and build.counted and row is not None:
            failed = self._notices.reporter("dominant")
            self._jobs.start(
                "dominant", lambda _: dominant_document(build, row), self._set_dominant, failed, quiet=True
            )
            self._count()
        self.changed.emit()

    def _set_dominant(self, dominant: tuple[int, float] | None) -> None:
        self.dominant = dominant
        self.changed.emit()

    def _count(self) -> None:
        build, found, least_uses = self._model.build, self._selector.found, self._selector.least_uses
        key, (done, *counts) = self._key(), self.tally
        waiting, row = self._resamples[done:], found.word
        if build is None or row is None or not waiting:
            return

        def count(_: Progress) -> Iterator[list[int]]:
            totals = counts or [0] * len(found.words.rows)
            for number, resample in enumerate(waiting, done + 1):
                totals = (stayed(build, resample, row, found.words.rows, least_uses) + totals).tolist()
                yield [number, *totals]

        def show(tally: list[int]) -> None:
            self.tallies[key] = tally
            self.changed.emit()

        self._jobs.stream("tally", count, show, self._notices.reporter("tally"), quiet=True)


class Groups(QObject):
    changed = Signal()
    word_changed = Signal()
    chosen = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, model: Model, selector: Selector) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._model, self._selector = jobs, notices, model, selector
        self.grouping: Grouping | None = None
        self.comparison: Comparison | None = None
        self.word: tuple[WordInGroup, WordInGroup] | None = None
        self.why_not_judged: str | None = None
        """Of the word. Kept with it, because the selection's row may already be one of a newer build."""
        self._build: Build | None = None
        model.built.connect(self._follow_build)
        selector.changed.connect(self._follow_selection)

    def reset(self, grouping: Grouping | None) -> None:
        self.grouping, self._build = grouping, None
        self._jobs.cancel("comparison")
        self._notices.clear("comparison")
        self._show(None)

    def choose(self, grouping: Grouping | None) -> None:
        self.reset(grouping)
        self._follow_build()
        self.chosen.emit()

    def _follow_build(self) -> None:
        build, grouping = self._model.build, self.grouping
        if build is self._build or grouping is None:
            return
        self._build = build
        self._show(None)
        if build and build.counted:

            def work(progress: Progress) -> "Comparison":
                from core.studies.comparison import compare  # Its statistics would slow every start.

                return compare(build, grouping, progress)

            self._jobs.start("comparison", work, self._show, self._notices.reporter("comparison"))

    def _show(self, comparison: "Comparison | None") -> None:
        self.comparison, self.word, self.why_not_judged = comparison, None, None
        self._notices.post("groups", Notice(" ".join(comparison.notices()) if comparison else ""))
        self.word_changed.emit()
        self.changed.emit()
        self._follow_selection()

    def _follow_selection(self) -> None:
        comparison, row, count = self.comparison, self._selector.found.word, self._selector.count
        self._jobs.cancel("sides")
        self.why_not_judged = None
        self._show_word(None)
        if comparison and row is not None and self._build is self._model.build:
            self.why_not_judged = comparison.why_not_judged(row)
            failed = self._notices.reporter("sides")
            self._jobs.start("sides", lambda _: comparison.word(row, count), self._show_word, failed, quiet=True)

    def _show_word(self, word: "tuple[WordInGroup, WordInGroup] | None") -> None:
        if word or self.word:
            self.word = word
            self.word_changed.emit()
