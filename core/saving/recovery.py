"""Keeps unsaved work through a crash.

Each window has a folder of its own, and a lock beside it that the system releases when the process ends. Names are
never used twice, and a folder is made only once its lock is held. So a folder whose lock is free has been abandoned.
"""

import os
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from core.corpus import Corpus
from core.progress import Progress, silent
from core.saving.atomic import write_error
from core.saving.project import SUFFIX, Project, fingerprint, open_project, save_project

if TYPE_CHECKING:
    from filelock import BaseFileLock

_PREFIX, _CHANGES = "window-", "changes-"
_FILE = f"recovery{SUFFIX}"


@dataclass(frozen=True)
class Origin:
    """Where a window's work came from."""

    name: str
    path: str = ""
    """The project's file, if the work has one."""
    fingerprint: str | None = None
    """The file's fingerprint when this window opened or last saved it."""


@dataclass(frozen=True)
class _Kept:
    origin: Origin | None = None


class Recovery:
    """One window's recovery file. Nothing is made before the first save. Any thread may use it, one at a time."""

    def __init__(self, folder: Path) -> None:
        self._home = folder / f"{_PREFIX}{os.urandom(8).hex()}"
        self._lock: BaseFileLock | None = None
        self._copied: Corpus | None = None
        """The corpus in the full copy. Later saves write only what differs from it, until that is half as much."""

    @property
    def path(self) -> Path:
        return self._home / _FILE

    def save(self, project: Project, origin: Origin, progress: Progress = silent) -> None:
        try:
            self._home.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._acquire()
            self._home.mkdir(0o700, exist_ok=True)
        except OSError as error:
            raise write_error(self.path, error) from error
        # Only this private copy records the path. It travels in the view, so that one rename makes both whole.
        kept = replace(project, view=project.view.with_choice(_Kept(origin)))
        if self._copied and self.path.exists():
            save_project(kept, changes := self._changes_path(), progress, private=True, earlier=self._copied)
            if changes.stat().st_size < self.path.stat().st_size / 2:
                return
        self._copied = None
        save_project(kept, self.path, progress, private=True)
        self._copied = project.work.corpus
        self._remove_changes()

    def open(self, progress: Progress = silent) -> tuple[Project, Origin | None]:
        project = open_project(self.path, progress)
        if (changes := self._changes_path()).exists():
            project = open_project(changes, progress, earlier=project.work.corpus)
        return replace(project, view=project.view.without(_Kept)), project.view.get(_Kept).origin

    def discard(self) -> None:
        """Deletes the copy of work that has been saved or given up."""
        self._copied = None
        if self._lock:
            with suppress(OSError):
                self.path.unlink()
            self._remove_changes()

    def _changes_path(self) -> Path:
        """It is named after the copy that it builds on, so it can never be applied to another."""
        return self._home / f"{_CHANGES}{str(fingerprint(self.path))[:16]}"

    def _remove_changes(self) -> None:
        for path in self._home.glob(f"{_CHANGES}*"):
            with suppress(OSError):
                path.unlink()

    def close(self) -> None:
        """Gives up the lock. Work that has not been discarded will be offered again."""
        import shutil

        if lock := self._lock:
            self._lock = None
            if is_spent := not self.path.exists():
                shutil.rmtree(self._home, ignore_errors=True)
            lock.release()
            if is_spent:
                with suppress(OSError):
                    Path(lock.lock_file).unlink()

    @staticmethod
    def claim_abandoned(folder: Path) -> "Recovery | None":
        """Takes over the newest abandoned file, which stays until it is discarded. Call again for the next one."""
        for home in sorted(filter(Path.is_dir, folder.glob(f"{_PREFIX}*")), key=_saved_at, reverse=True):
            recovery = Recovery(folder)
            recovery._home = home
            # The lock's timeout is an OSError too.
            with suppress(OSError):
                recovery._acquire()
                if recovery.path.exists():
                    return recovery
            recovery.close()
        return None

    def _acquire(self) -> None:
        if self._lock is None:
            from filelock import FileLock

            lock = FileLock(self._home.with_suffix(".lock"), timeout=0, mode=0o600, thread_local=False)
            lock.acquire()
            self._lock = lock


def _saved_at(home: Path) -> float:
    try:
        return (home / _FILE).stat().st_mtime
    except OSError:
        # With nothing to offer it comes first, to be cleared away.
        return float("inf")
