"""The stability check of the selected word's neighbours."""

from collections.abc import Iterator

import numpy as np
from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from core.model.space import Space, Vectors
from core.progress import Progress
from core.statistics.stability import RESAMPLES, NeighbourTally, dominant_document, note_units, resamples, stayed
from ui.jobs import Jobs, Task
from ui.state.analysis import Analysis
from ui.state.selector import Selector


class Stability(QObject):
    """A finished tally is kept among the model's results. An unfinished one is shown only while the check runs."""

    changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, analysis: Analysis, selector: Selector) -> None:
        super().__init__(parent)
        self._resampling = Task(jobs, "resample", holds_exports=True)
        self._tally_task = Task(jobs, "tally", is_shown=False, holds_exports=True)
        self._dominant_task = Task(jobs, "dominant", is_shown=False)
        self._jobs, self._analysis, self._selector = jobs, analysis, selector
        self._space: Space | None = None
        self._resamples: list[Vectors] = []
        self._unfinished: NeighbourTally | None = None
        self.dominant: tuple[int, float] | None = None
        selector.followers.append(self._follow_selection)

    @property
    def tally(self) -> NeighbourTally | None:
        model = self._selector.found.model
        kept = model.results.get(self._key()) if model else None
        return self._unfinished if kept is None else NeighbourTally(int(kept[0]), kept[1:])

    @property
    def is_complete(self) -> bool:
        return len(self._resamples) >= RESAMPLES or bool(self.tally and self.tally.resamples >= RESAMPLES)

    @property
    def can_check(self) -> bool:
        found = self._selector.found
        return bool(found.model and found.model.matrices) and found.word is not None and not self._resampling.is_running

    def check(self) -> None:
        if model := self._analysis.model:
            self._forget()
            self._resampling.stream(
                lambda progress: resamples(model, RESAMPLES, progress), self._add, cancelled=self._forget
            )

    def _forget(self) -> None:
        self._resamples, self._unfinished = [], None
        self._resampling.drop()
        self._tally_task.drop()
        self.changed.emit()

    def _add(self, resample: Vectors) -> None:
        if self._analysis.model and not self._resamples:
            note_units(self._analysis.model)
        self._resamples.append(resample)
        self._count()

    def _key(self) -> str:
        found = self._selector.found
        key = f"stability {found.word} {self._selector.count} {self._selector.least_uses}"
        return f"{key} with forms on one line" if found.forms else key

    def _follow_selection(self) -> None:
        model, row = self._analysis.model, self._selector.found.word
        self.dominant = self._unfinished = None
        self._tally_task.drop()
        self._dominant_task.drop()
        if (space := model.space if model else None) is not self._space:
            self._space, self._resamples = space, []
            self._resampling.drop()
        if model and model.matrices and row is not None:
            self._dominant_task.start(lambda _: dominant_document(model, row), self._set_dominant)
            self._count()

    def _set_dominant(self, dominant: tuple[int, float] | None) -> None:
        self.dominant = dominant
        self.changed.emit()

    def _count(self) -> None:
        found, least_uses, key = self._selector.found, self._selector.least_uses, self._key()
        start = self.tally or NeighbourTally(0, np.zeros(len(found.words.rows), int))
        model, waiting, row = found.model, self._resamples[start.resamples :], found.word
        if model is None or row is None or not waiting:
            return

        def count(_: Progress) -> Iterator[NeighbourTally]:
            totals: Ints = start.stays
            for number, resample in enumerate(waiting, start.resamples + 1):
                totals = totals + stayed(model, resample, row, found.words.rows, least_uses)
                yield NeighbourTally(number, totals)

        def show(tally: NeighbourTally) -> None:
            self._unfinished = tally
            if tally.resamples == RESAMPLES:
                model.results[key] = np.append(tally.resamples, tally.stays)
            self.changed.emit()

        self._tally_task.stream(count, show)
