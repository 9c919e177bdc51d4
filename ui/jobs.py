"""Runs work off the window's thread. No other module of the window knows about threads."""

import gc
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any, TypeVar

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from core.errors import CancelledError, UserError
from core.language import tr
from core.progress import Progress

T = TypeVar("T")


@dataclass(eq=False)
class _Job:
    lane: str
    each: Callable[[Any], None]
    failed: Callable[[str], None]
    quiet: bool
    cancelled: bool = False
    step: str = ""
    share: float = 0.0
    reported: float = 0.0


class Jobs(QObject):
    """Each lane runs one job at a time. A newer job cancels the older one, whose results are then dropped."""

    changed = Signal()
    crashed = Signal(object)
    _posted = Signal(object, str, object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._threads: dict[str, ThreadPoolExecutor] = {}
        self._current: dict[str, _Job] = {}
        self._closed = False
        self._posted.connect(self._deliver, Qt.ConnectionType.QueuedConnection)

    def start(
        self,
        lane: str,
        work: Callable[[Progress], T],
        done: Callable[[T], None],
        failed: Callable[[str], None],
        *,
        quiet: bool = False,
        delay: float = 0,
    ) -> None:
        """A `quiet` job shows no progress, and the Cancel button leaves it alone.

        A `delay`, in seconds, leaves the cores to something that the user should see first.
        """

        def run(progress: Progress) -> list[T]:
            time.sleep(delay)
            progress("", 0)
            return [work(progress)]

        self.stream(lane, run, done, failed, quiet=quiet)

    def stream(
        self,
        lane: str,
        work: Callable[[Progress], Iterable[T]],
        each: Callable[[T], None],
        failed: Callable[[str], None],
        *,
        quiet: bool = False,
    ) -> None:
        if self._closed:
            return
        if lane in self._current:
            self._current[lane].cancelled = True
        job = self._current[lane] = _Job(lane, each, failed, quiet)
        if lane not in self._threads:
            self._threads[lane] = ThreadPoolExecutor(1, f"lexiscope-{lane}")
        self._threads[lane].submit(self._run, job, work)
        self.changed.emit()

    def cancel(self, *lanes: str) -> None:
        for lane in lanes:
            if lane in self._current:
                self._current.pop(lane).cancelled = True
        self.changed.emit()

    def wait(self, lane: str) -> None:
        """Cancels a lane's job, and returns once it has stopped."""
        self.cancel(lane)
        if lane in self._threads:
            self._threads.pop(lane).shutdown()

    def running(self, *, quiet_too: bool = False) -> list[str]:
        return [lane for lane, job in self._current.items() if quiet_too or not job.quiet]

    def status(self) -> tuple[str, float]:
        """The step and progress of the newest job that shows any."""
        lanes = self.running()
        return (self._current[lanes[-1]].step, self._current[lanes[-1]].share) if lanes else ("", 0.0)

    def close(self) -> None:
        self._closed = True
        self.cancel(*self._current)
        for lane in list(self._threads):
            self.wait(lane)

    def _run(self, job: _Job, work: Callable[[Progress], Iterable[Any]]) -> None:
        def progress(step: str, share: float) -> None:
            if job.cancelled:
                raise CancelledError
            if step and not job.quiet and time.monotonic() - job.reported > 0.05:
                job.step, job.share, job.reported = step, share, time.monotonic()
                self._posted.emit(job, "progress", None)

        try:
            progress("", 0)
            for result in work(progress):
                self._posted.emit(job, "result", [result])
                progress("", 0)
        except CancelledError:
            pass
        except UserError as error:
            self._posted.emit(job, "failed", str(error))
        except MemoryError:
            self._posted.emit(
                job, "failed", tr("There is not enough free memory. Close other programs or use less text.")
            )
        except BaseException as error:  # A panic in a Rust library is not an Exception.
            self._posted.emit(job, "crashed", error)
        else:
            self._posted.emit(job, "ended", None)

    def _deliver(self, job: _Job, kind: str, value: Any) -> None:
        if self._current.get(job.lane) is not job:
            return
        if kind == "result":
            job.each(value[0])
        elif kind != "progress":
            del self._current[job.lane]
        if kind == "failed":
            job.failed(value)
        elif kind == "crashed":
            job.failed(tr("Something unexpected went wrong. Your work is unchanged."))
            self.crashed.emit(value)
        self.changed.emit()


class Collector(QObject):
    """Collects garbage on the window's thread only: Qt objects must not be destroyed on a worker's."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        gc.freeze()  # The libraries' objects would make every collection slow enough to feel.
        self._timer = QTimer(self, interval=1000)
        self._timer.timeout.connect(self._collect)
        self._timer.start()

    def _collect(self) -> None:
        if gc.get_count()[0] > 500:
            gc.collect()

    def stop(self) -> None:
        self._timer.stop()
        gc.unfreeze()
        gc.enable()
