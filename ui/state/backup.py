"""Keeps a copy of unsaved work for a crash, and offers the copies that earlier crashes left."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from core.language import tr
from core.saving.project import Project
from core.saving.recovery import Recovery
from ui import preferences
from ui.state.notices import Notice
from ui.state.workspace import Workspace

DELAY_MS = 1500
Confirm = Callable[[Callable[[], None]], None]
"""Calls its argument once unsaved work is saved or given up."""


class Backup(QObject):
    def __init__(self, workspace: Workspace, is_needed: Callable[[], bool]) -> None:
        super().__init__(workspace)
        self._workspace, self._is_needed = workspace, is_needed
        self._own = Recovery(preferences.recovery_folder())
        self._offered: Recovery | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self.update)

    def update_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def update(self) -> None:
        own, workspace = self._own, self._workspace
        if self._is_needed() and "recovery" in workspace.jobs.running(quiet_too=True):
            self._timer.start()  # Cancelling would keep a long text from ever being copied.
            return
        project = replace(workspace.snapshot(), build=None, arrays={}) if self._is_needed() else None
        workspace.jobs.start(
            "recovery",
            lambda progress: own.save(project, progress) if project else own.discard(),
            lambda _: workspace.notices.clear("copy"),
            lambda reason: workspace.notices.post("copy", Notice(tr("No copy is kept for a crash.") + " " + reason)),
            quiet=True,
        )

    def offer(self, confirm: Confirm, show: Callable[[Project], None]) -> None:
        jobs, notices = self._workspace.jobs, self._workspace.notices
        notices.clear("recovery")
        found = self._offered = Recovery.claim_abandoned(preferences.recovery_folder())
        if found is None:
            return

        def recovered(project: Project) -> None:
            show(project)
            # The recovered file becomes this window's own, so that the work is never without a copy.
            jobs.wait("recovery")
            _give_up(self._own)
            self._own = found
            self.offer(confirm, show)

        def recover() -> None:
            jobs.start("read", found.open, recovered, notices.reporter("read"))

        def discard() -> None:
            _give_up(found)
            self.offer(confirm, show)

        buttons = (tr("Recover"), lambda: confirm(recover)), (tr("Discard"), discard)
        notices.post("recovery", Notice(tr("Lexiscope ended last time with work that was not saved."), True, buttons))

    def close(self) -> None:
        """After the workspace's jobs have ended."""
        self._timer.stop()
        _give_up(self._own)
        if self._offered:
            self._offered.close()


def _give_up(recovery: Recovery) -> None:
    recovery.discard()
    recovery.close()
