"""Exports that wait for a result that is still being made."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Qt

from core.language import tr
from ui.jobs import Jobs
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis


@dataclass(frozen=True)
class _Export:
    name: str
    start: Callable[[], None]
    prepare: Callable[[], None]


class Waiting(QObject):
    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, analysis: Analysis) -> None:
        super().__init__(parent)
        self._jobs, self._notices, self._analysis = jobs, notices, analysis
        self.exports: list[_Export] = []
        # Queued, so that one job has started those that follow from it before an export finds none running.
        for signal in (jobs.changed, analysis.status_changed):
            signal.connect(self._release, Qt.ConnectionType.QueuedConnection)

    def add(self, name: str, export: Callable[[], None], prepare: Callable[[], None] = lambda: None) -> None:
        """`prepare` starts the jobs that the export needs. It is called again after them, until it starts no more."""
        self.exports.append(_Export(name, export, prepare))
        self._release()

    def give_up(self) -> None:
        abandoned, self.exports = self.exports, []
        for name in (export.name for export in abandoned):
            text = tr("“{name}” was not written: its result was never finished.", name=name)
            self._notices.post(f"write {name}", Notice(text, is_problem=True))

    def _release(self) -> None:
        while self.exports and not self._must_wait():
            self.exports[0].prepare()
            if self._must_wait():
                return
            self.exports.pop(0).start()
            self._jobs.changed.emit()

    def _must_wait(self) -> bool:
        return self._analysis.is_waiting or any(task.holds_exports for task in self._jobs.running())
