"""Runs work off the window's thread. No other module of the window knows about threads."""

import gc
import threading
import time
from collections.abc import Callable, Iterable
from concurrent import futures
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, Literal, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtGui import QGuiApplication

from core.errors import CancelledError, UserError
from core.language import tr
from core.progress import Progress
from ui.notices import Notices

T = TypeVar("T")
_Event = Literal["progress", "result", "ended", "cancelled", "failed", "crashed"]
_SECONDS_BETWEEN_REPORTS = 0.05
_CLOSING_SECONDS = 0.1
_MOST_UNCOLLECTED = 200_000


@dataclass(frozen=True)
class JobKind:
    """A kind of job and its policy, declared once beside the code that starts it. Each kind has a thread of its own."""

    name: str
    """It is also the topic of the notice that a failure posts."""
    queues: bool = False
    """Whether a job waits behind others of its kind. Otherwise it replaces them, and their results are dropped."""
    is_shown: bool = True
    """Whether the status line shows its progress, and the Cancel button stops it."""
    holds_exports: bool = False
    """Whether it makes a result that an export must wait for."""
    writes: bool = False
    """Closing waits for such a job. After Cancel it still reports how it really ended, because it may have finished."""


@dataclass(eq=False)
class _Job:
    kind: JobKind
    each: Callable[[Any], None]
    failed: Callable[[str], None]
    cancelled: Callable[[], None]
    must_stop: bool = False
    step: str = ""
    share: float = 0.0
    reported: float = 0.0


def _nothing() -> None:
    pass


class Jobs(QObject):
    changed = Signal()
    crashed = Signal(object)
    _posted = Signal(object, str, object)

    def __init__(self, parent: QObject, notices: Notices) -> None:
        super().__init__(parent)
        self._notices = notices
        self._threads: dict[JobKind, ThreadPoolExecutor] = {}
        self._live: list[_Job] = []
        self._closed, self._posting = False, threading.Lock()
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        kind: JobKind,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        *,
        failed: Callable[[str], None] | None = None,
        cancelled: Callable[[], None] = _nothing,
    ) -> None:
        """A failure becomes a notice unless `failed` takes it. `cancelled` is called if the user stops the job."""
        self.stream(kind, lambda progress: [work(progress)], done, failed=failed, cancelled=cancelled)

    def stream(
        self,
        kind: JobKind,
        work: Callable[[Progress], Iterable[T]],
        each: Callable[[T], None],
        *,
        failed: Callable[[str], None] | None = None,
        cancelled: Callable[[], None] = _nothing,
    ) -> None:
        """Like `start`, for work that yields several results, such as a sketch and then the finished picture."""
        if self._closed:
            return
        if not kind.queues:
            self._drop(kind)
        self._live.append(job := _Job(kind, each, failed or self._notices.reporter(kind.name), cancelled))
        if kind not in self._threads:
            self._threads[kind] = ThreadPoolExecutor(1, f"lexiscope-{kind.name}")
        self._threads[kind].submit(self._run, job, work)
        self.changed.emit()

    def drop(self, *kinds: JobKind) -> None:
        """Stops the jobs of these kinds without a word, because their results are no longer wanted."""
        if any(job.kind in kinds for job in self._live):
            self._drop(*kinds)
            self.changed.emit()

    def cancel(self) -> None:
        """Stops all that the status line shows, as the Cancel button does."""
        for job in [job for job in self._live if job.kind.is_shown]:
            job.must_stop = True
            if not job.kind.writes and job in self._live:
                self._live.remove(job)
                job.cancelled()
        self.changed.emit()

    def wait(self, kind: JobKind) -> None:
        """Drops the jobs of a kind, and returns once its thread has stopped."""
        self.drop(kind)
        if kind in self._threads:
            self._threads.pop(kind).shutdown()

    def running(self) -> list[JobKind]:
        return [job.kind for job in self._live]

    def status(self) -> tuple[str, float] | None:
        """The step and progress of the newest job that the status line shows, if any runs."""
        shown = [job for job in self._live if job.kind.is_shown]
        started = [job for job in shown if job.step] or shown
        return (started[-1].step, started[-1].share) if shown else None

    def close(self) -> None:
        """Stops all jobs. One that only computes, and is slow to notice, is left to run out unheard."""
        with self._posting:
            if self._closed:
                return
            self._closed = True
        self.drop(*self._threads)
        ends = {kind: thread.submit(_nothing) for kind, thread in self._threads.items()}
        futures.wait(ends.values(), _CLOSING_SECONDS)
        for kind, end in ends.items():
            self._threads[kind].shutdown(wait=kind.writes or end.done())

    def _drop(self, *kinds: JobKind) -> None:
        for job in self._live:
            job.must_stop |= job.kind in kinds
        self._live = [job for job in self._live if job.kind not in kinds]

    def _run(self, job: _Job, work: Callable[[Progress], Iterable[Any]]) -> None:
        def post(event: _Event, value: object = None) -> None:
            """The value travels in a list, because Qt would convert a tuple or a dictionary."""
            with self._posting:  # Once it is closed, this object may be destroyed at any moment.
                if not self._closed:
                    self._posted.emit(job, event, [value])

        def progress(step: str, share: float) -> None:
            if job.must_stop:
                raise CancelledError
            if step and job.kind.is_shown and time.monotonic() - job.reported > _SECONDS_BETWEEN_REPORTS:
                job.step, job.share, job.reported = step, share, time.monotonic()
                post("progress")

        try:
            progress("", 0)
            for result in work(progress):
                post("result", result)
                if not job.kind.writes:
                    progress("", 0)
        except CancelledError:
            post("cancelled")
        except UserError as error:
            post("failed", str(error))
        except MemoryError:
            post("failed", tr("There is not enough free memory. Close other programs or use less text."))
        except BaseException as error:  # A panic in a Rust library is not an Exception.
            post("crashed", error)
        else:
            post("ended")

    def _deliver(self, job: _Job, event: _Event, values: list[Any]) -> None:
        if job not in self._live:
            return
        if event not in ("progress", "result"):
            self._live.remove(job)
        if event == "result":
            job.each(values[0])
        elif event == "cancelled":
            job.cancelled()
        elif event == "failed":
            job.failed(values[0])
        elif event == "crashed":
            job.failed(tr("Something unexpected went wrong. Your work is unchanged."))
            self.crashed.emit(values[0])
        self.changed.emit()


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
