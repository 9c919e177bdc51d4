"""Exports that wait for a result that is still being made."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Qt

from core.language import tr
from ui.jobs import Jobs
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis


class Waiting(QObject):
    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, analysis: Analysis) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._analysis = jobs, notices, analysis
        self.exports: list[tuple[str, Callable[[], None]]] = []
        """Each is the name of its file, and the function that starts it."""
        # Queued, so that one job has started those that follow from it before an export finds none running.
        for signal in (jobs.changed, analysis.status_changed):
            signal.connect(self._release, Qt.ConnectionType.QueuedConnection)

    def add(self, name: str, export: Callable[[], None]) -> None:
        self.exports.append((name, export))
        self._release()

    def give_up(self) -> None:
        abandoned, self.exports = self.exports, []
        for name, _ in abandoned:
            text = tr("“{name}” was not written: its result was never finished.", name=name)
            self._notices.post(f"write {name}", Notice(text, is_problem=True))

    def _release(self) -> None:
        while self.exports and not self._must_wait():
            self.exports.pop(0)[1]()
            self._jobs.changed.emit()

    def _must_wait(self) -> bool:
        return self._analysis.is_waiting or any(kind.holds_exports for kind in self._jobs.running())
