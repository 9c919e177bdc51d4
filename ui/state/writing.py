"""Writes the user's files in the worker, one after another, and says so when one was not written."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from core.language import tr
from core.progress import Progress
from core.saving.inputs import check_not_a_source
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace

T = TypeVar("T")


def write_file(workspace: Workspace, path: Path, write: Callable[[Progress], T], done: Callable[[T], None]) -> None:
    corpus, report = workspace.analysis.corpus, workspace.notices.reporter(f"write {path.name}")

    def work(progress: Progress) -> T:
        check_not_a_source(path, corpus)
        return write(progress)

    def cancelled() -> None:
        report(tr("“{name}” was not written, because you cancelled. An earlier file is unchanged.", name=path.name))

    Task(workspace.jobs, "write", queues=True, writes=True).start(work, done, failed=report, cancelled=cancelled)


def is_writing(workspace: Workspace) -> bool:
    return bool(workspace.waiting.exports) or any(task.writes for task in workspace.jobs.running())


def write_problems(workspace: Workspace) -> set[Notice]:
    return {notice for topic, notice in workspace.notices.shown.items() if topic.startswith("write ")}
