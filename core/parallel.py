"""Spreads work over the cores. NumPy, SciPy's sparse products and polars release the GIL, so threads are enough."""

import os
import threading
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor, wait
from typing import TypeVar

from core.progress import Progress, silent, unseen

Item = TypeVar("Item")
Result = TypeVar("Result")

CORES = min(os.cpu_count() or 1, 8)
"""More threads than this add memory faster than they add speed."""

_PATIENCE = 0.05
"""Seconds between two chances to cancel."""
_NAME = "lexiscope-core"
_pool = ThreadPoolExecutor(CORES, _NAME)


def results(
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress = silent, step: str = ""
) -> Iterator[Result]:
    """`map` on all cores. Only a few items run ahead, which bounds both memory and the work after a cancel."""
    # A pool thread that waited for the pool could wait for ever.
    inline = len(items) == 1 or threading.current_thread().name.startswith(_NAME)
    running: deque[Future[Result]] = deque()
    try:
        for done, item in enumerate(items):
            progress(step, done / len(items))
            if inline:
                yield work(item)
                continue
            running.extend(_pool.submit(work, ahead) for ahead in items[done + len(running) : done + CORES + 1])
            yield _awaited(running.popleft(), progress)
    finally:
        for future in running:
            future.cancel()


def run_all(
    work: Callable[[Item], Result], items: Sequence[Item], progress: Progress = silent, step: str = ""
) -> list[Result]:
    return list(results(work, items, progress, step))


def in_background(work: Callable[[], Result], progress: Progress) -> Result:
    """Makes one long library call that cannot be interrupted. A cancel returns at once and leaves it to run out."""
    helper = ThreadPoolExecutor(1, _NAME)
    future = helper.submit(work)
    helper.shutdown(wait=False)
    return _awaited(future, progress)


def _awaited(future: Future[Result], progress: Progress) -> Result:
    while not wait([future], _PATIENCE).done:
        unseen(progress)("", 0)
    return future.result()


def slices(length: int, size: int) -> list[slice]:
    """Consecutive slices of at most `size` that cover `length`. There is always at least one."""
    return [slice(start, min(start + size, length)) for start in range(0, max(length, 1), size)]
