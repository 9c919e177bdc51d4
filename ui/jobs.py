"""Runs work off the window's thread. No other module of the window knows about threads."""

import gc
import threading
import time
from collections.abc import Callable, Iterable
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from dataclasses import KW_ONLY, dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from core.errors import CancelledError, UserError
from core.language import tr
from core.progress import Progress
from ui.notices import Notices

if TYPE_CHECKING:  # A task that keeps no result needs no type. Python's own TypeVar has a default only from 3.13.
    import typing_extensions

    T = typing_extensions.TypeVar("T", default=Any)
else:
    T = TypeVar("T")
R = TypeVar("R")
_SECONDS_BETWEEN_REPORTS = 0.05
_CLOSING_SECONDS = 0.1
_MOST_UNCOLLECTED = 200_000


def _nothing() -> None:
    pass


@dataclass(eq=False)
class Task(Generic[T]):
    """The one way to run work in the background. Each start is a job, and tasks of one name share a thread.

    `start` and `stream` call back with each result. `get` keeps the result, and runs again only for other inputs.
    """

    jobs: "Jobs"
    name: str
    """It is also the topic of the notice that a failure posts."""
    _: KW_ONLY
    queues: bool = False
    """Whether a job waits behind the earlier ones. Otherwise it replaces them, and their results are dropped."""
    is_shown: bool = True
    """Whether the status line shows its progress, and the Cancel button stops it."""
    holds_exports: bool = False
    """Whether it makes a result that an export must wait for."""
    writes: bool = False
    """Closing waits for such a job. After Cancel it still reports how it really ended, because it may have finished."""
    changed: Callable[[], None] = _nothing
    """It is called when `get` has a new result or a `problem`."""
    result: T | None = field(default=None, init=False)
    problem: str = field(default="", init=False)
    """Why the job of `get` did not end, if it failed or was cancelled."""
    was_cancelled: bool = field(default=False, init=False)
    _inputs: tuple[object, ...] | None = field(default=None, init=False)

    @property
    def is_running(self) -> bool:
        return any(task.name == self.name for task in self.jobs.running())

    def start(
        self,
        work: Callable[[Progress], R],
        done: Callable[[R], None],
        *,
        failed: Callable[[str], None] | None = None,
        cancelled: Callable[[], None] = _nothing,
    ) -> None:
        """A failure becomes a notice unless `failed` takes it. `cancelled` is called if the user stops the job."""
        self.stream(lambda progress: [work(progress)], done, failed=failed, cancelled=cancelled)

    def stream(
        self,
        work: Callable[[Progress], Iterable[R]],
        each: Callable[[R], None],
        *,
        failed: Callable[[str], None] | None = None,
        cancelled: Callable[[], None] = _nothing,
    ) -> None:
        """Like `start`, for work that yields several results, such as a sketch and then the finished picture."""
        self.jobs.submit(_Job(self, each, failed or self.jobs.notices.reporter(self.name), cancelled), work)

    def get(self, inputs: tuple[object, ...], work: Callable[[Progress], Iterable[T]]) -> T | None:
        """The latest result for these inputs, or None until there is one. `work` may yield better and better ones."""
        if inputs != self._inputs:
            self._start_over(inputs)
            self.stream(work, self._accept, failed=self._fail, cancelled=self._cancel)
        return self.result

    def drop(self) -> None:
        """Stops its jobs without a word and forgets its result, because they are no longer wanted."""
        self._start_over(None)
        self.jobs.drop(self)

    def _start_over(self, inputs: tuple[object, ...] | None) -> None:
        self._inputs, self.result, self.problem, self.was_cancelled = inputs, None, "", False

    def _accept(self, result: T) -> None:
        self.result = result
        self.changed()

    def _fail(self, reason: str) -> None:
        self.problem = reason
        self.changed()

    def _cancel(self) -> None:
        self.was_cancelled = True
        self._fail(tr("Cancelled."))


@dataclass(eq=False)
class _Job:
    task: Task[Any]
    each: Callable[[Any], None]
    failed: Callable[[str], None]
    cancelled: Callable[[], None]
    must_stop: bool = False
    step: str = ""
    share: float = 0.0
    reported: float = 0.0


class Jobs(QObject):
    """The threads and the running jobs of one window."""

    changed = Signal()
    crashed = Signal(object)
    _posted = Signal(object, object, bool)

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self.notices = notices
        self._threads: dict[str, ThreadPoolExecutor] = {}
        self._writers: set[str] = set()
        self._live: list[_Job] = []
        self._closed, self._posting = False, threading.Lock()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def submit(self, job: _Job, work: Callable[[Progress], Iterable[Any]]) -> None:
        name = job.task.name
        if self._closed:
            return
        if not job.task.queues:
            self._drop({name})
        if job.task.writes:
            self._writers.add(name)
        if name not in self._threads:
            self._threads[name] = ThreadPoolExecutor(1, f"lexiscope-{name}")
        self._live.append(job)
        self._threads[name].submit(self._run, job, work)
        self.changed.emit()

    def drop(self, *tasks: Task[Any]) -> None:
        names = {task.name for task in tasks}
        if any(job.task.name in names for job in self._live):
            self._drop(names)
            self.changed.emit()

    def cancel(self) -> None:
        """Stops all that the status line shows, as the Cancel button does."""
        for job in [job for job in self._live if job.task.is_shown]:
            job.must_stop = True
            if not job.task.writes and job in self._live:
                self._live.remove(job)
                job.cancelled()
        self.changed.emit()

    def wait(self, task: Task[Any]) -> None:
        """Drops a task's jobs, and returns once its thread has stopped."""
        task.drop()
        if task.name in self._threads:
            self._threads.pop(task.name).shutdown()

    def running(self) -> list[Task[Any]]:
        return [job.task for job in self._live]

    def status(self) -> tuple[str, float] | None:
        """The step and progress of the newest job that the status line shows, if any runs."""
        shown = [job for job in self._live if job.task.is_shown]
        started = [job for job in shown if job.step] or shown
        return (started[-1].step, started[-1].share) if shown else None

    def close(self) -> None:
        """Stops all jobs. One that only computes, and is slow to notice, is left to run out unheard."""
        with self._posting:
            if self._closed:
                return
            self._closed = True
        self.drop(*self.running())
        ends = {name: thread.submit(_nothing) for name, thread in self._threads.items()}
        futures.wait(ends.values(), _CLOSING_SECONDS)
        for name, end in ends.items():
            self._threads[name].shutdown(wait=name in self._writers or end.done())

    def _drop(self, names: set[str]) -> None:
        for job in self._live:
            job.must_stop |= job.task.name in names
        self._live = [job for job in self._live if job.task.name not in names]

    def _run(self, job: _Job, work: Callable[[Progress], Iterable[Any]]) -> None:
        def post(call: Callable[[], None], *, is_last: bool = False) -> None:
            with self._posting:  # Once it is closed, this object may be destroyed at any moment.
                if not self._closed:
                    self._posted.emit(job, call, is_last)

        def progress(step: str, share: float) -> None:
            if job.must_stop:
                raise CancelledError
            if step and job.task.is_shown and time.monotonic() - job.reported > _SECONDS_BETWEEN_REPORTS:
                job.step, job.share, job.reported = step, share, time.monotonic()
                post(_nothing)

        try:
            progress("", 0)
            for result in work(progress):
                post(partial(job.each, result))
                if not job.task.writes:
                    progress("", 0)
        except CancelledError:
            post(job.cancelled, is_last=True)
        except (UserError, MemoryError) as error:
            no_memory = tr("There is not enough free memory. Close other programs or use less text.")
            post(partial(job.failed, str(error) if isinstance(error, UserError) else no_memory), is_last=True)
        except BaseException as error:  # A panic in a Rust library is not an Exception.
            post(partial(self._report_crash, job, error), is_last=True)
        else:
            post(_nothing, is_last=True)

    def _deliver(self, job: _Job, call: Callable[[], None], is_last: bool) -> None:
        if job in self._live:
            if is_last:
                self._live.remove(job)
            call()
            self.changed.emit()

    def _report_crash(self, job: _Job, error: BaseException) -> None:
        job.failed(tr("Something unexpected went wrong. Your work is unchanged."))
        self.crashed.emit(error)


class Collector(QObject):
    """Collects garbage on the window's thread only: Qt objects must not be destroyed on a worker's.

    A collection visits every cell of a new table, which can take tenths of a second. Results hold no reference cycles
    and are freed without one, so it waits until the user turns to another program, or small objects have piled up.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()  # The libraries' objects need never be visited.
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._collect)
        self._timer.start()
        self._was_active = False

    def _collect(self) -> None:
        is_active = QGuiApplication.applicationState() == Qt.ApplicationState.ApplicationActive
        if (self._was_active and not is_active) or gc.get_count()[0] > _MOST_UNCOLLECTED:
            gc.collect()
        self._was_active = is_active

    def stop(self) -> None:
        self._timer.stop()
        gc.unfreeze()
        gc.enable()
