"""Keeps a copy of unsaved work for a crash, and offers the copies that earlier crashes left."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer

from core.language import tr
from core.saving.project import Project
from core.saving.recovery import Origin, Recovery
from ui import preferences
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace

DELAY_MS = 1500
Confirm = Callable[[Callable[[], None]], None]
"""Calls its argument once unsaved work is saved or given up."""


class Backup(QObject):
    def __init__(self, workspace: Workspace, unsaved: Callable[[], Origin | None]) -> None:
        """`unsaved` gives the origin of the work, if it has changes that are not saved."""
        super().__init__(workspace)
        self.opening = Task(workspace.jobs, "open")
        self._copy_task = Task(workspace.jobs, "copy for a crash", is_shown=False)
        self._workspace, self._unsaved = workspace, unsaved
        self._own = Recovery(preferences.recovery_folder())
        self._offered: Recovery | None = None
        self._timer = QTimer(self, singleShot=True, interval=DELAY_MS)
        self._timer.timeout.connect(self.update)

    def update_soon(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def update(self) -> None:
        own, workspace, origin = self._own, self._workspace, self._unsaved()
        if origin and self._copy_task.is_running:
            self._timer.start()  # Replacing that job would keep a long text from ever being copied.
            return
        project = replace(workspace.snapshot(), model=None)

        def failed(reason: str) -> None:
            workspace.notices.post(self._copy_task.name, Notice(tr("No copy is kept for a crash.") + " " + reason))

        self._copy_task.start(
            lambda progress: own.save(project, origin, progress) if origin else own.discard(),
            lambda _: workspace.notices.clear(self._copy_task.name),
            failed=failed,
        )

    def offer(self, confirm: Confirm, show: Callable[[Project, Origin | None], None]) -> None:
        jobs, notices = self._workspace.jobs, self._workspace.notices
        notices.clear("recovery")
        found = self._offered = Recovery.claim_abandoned(preferences.recovery_folder())
        if found is None:
            return

        def recovered(opened: tuple[Project, Origin | None]) -> None:
            show(*opened)
            # The recovered file becomes this window's own, so that the work is never without a copy.
            jobs.wait(self._copy_task)
            _give_up(self._own)
            self._own = found
            self.offer(confirm, show)

        def recover() -> None:
            self.opening.start(found.open, recovered)

        def discard() -> None:
            _give_up(found)
            self.offer(confirm, show)

        buttons = (tr("Recover"), lambda: confirm(recover)), (tr("Discard"), discard)
        notices.post("recovery", Notice(tr("Lexiscope ended last time with work that was not saved."), True, buttons))

    def close(self) -> None:
        """Call this after the workspace has been closed."""
        self._timer.stop()
        self._workspace.jobs.wait(self._copy_task)
        _give_up(self._own)
        if self._offered:
            self._offered.close()


def _give_up(recovery: Recovery) -> None:
    recovery.discard()
    recovery.close()
