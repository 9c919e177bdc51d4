"""Exports that wait for the result that is still being made."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from core.language import tr
from ui.jobs import Jobs
from ui.state.model import Model
from ui.state.notices import Notice, Notices

_RESULT_LANES = frozenset({"build", "reread", "rules", "search", "passages", "words", "comparison"})


class Waiting(QObject):
    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, model: Model) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._model = jobs, notices, model
        self.exports: list[tuple[frozenset[str], Callable[[], None]]] = []
        jobs.changed.connect(self._release)
        model.status_changed.connect(self._release)

    def add(self, export: Callable[[], None], *, for_map: bool = False) -> None:
        self.exports.append((_RESULT_LANES | {"map"} if for_map else _RESULT_LANES, export))
        self._release()

    def give_up(self) -> None:
        if self.exports:
            self.exports = []
            self._notices.post("export", Notice(tr("Nothing was exported: its result was never finished."), True))

    def _release(self) -> None:
        running = self._jobs.running(quiet_too=True) if self.exports else []
        ready = [] if self._model.is_waiting else [entry for entry in self.exports if entry[0].isdisjoint(running)]
        if ready:  # One at a time: starting it calls this again.
            self.exports.remove(ready[0])
            ready[0][1]()
            self._release()
