"""A result that a job makes from given inputs, and makes again when they change."""

from collections.abc import Callable, Iterable
from typing import Generic, TypeVar

from core.language import tr
from core.progress import Progress
from ui.jobs import JobKind, Jobs

T = TypeVar("T")


class Task(Generic[T]):
    """A panel asks for what it needs each time it refreshes, and `changed` makes it refresh again."""

    def __init__(self, jobs: Jobs, name: str, changed: Callable[[], None]) -> None:
        self._jobs, self._changed, self._kind = jobs, changed, JobKind(name, holds_exports=True)
        self._inputs: tuple[object, ...] | None = None
        self.result: T | None = None
        self.problem = ""
        """Why the job did not end, if it failed or was cancelled."""
        self.was_cancelled = False

    def get(self, inputs: tuple[object, ...], work: Callable[[Progress], Iterable[T]]) -> T | None:
        """The latest result for these inputs, or None until there is one. `work` may yield better and better ones."""
        if inputs != self._inputs:
            self._inputs, self.result, self.problem, self.was_cancelled = inputs, None, "", False
            self._jobs.stream(self._kind, work, self._accept, failed=self._fail, cancelled=self._cancel)
        return self.result

    def forget(self) -> None:
        if self._inputs is not None:
            self._inputs, self.result, self.problem, self.was_cancelled = None, None, "", False
            self._jobs.drop(self._kind)

    def _accept(self, result: T) -> None:
        self.result = result
        self._changed()

    def _fail(self, reason: str) -> None:
        self.problem = reason
        self._changed()

    def _cancel(self) -> None:
        self.was_cancelled = True
        self._fail(tr("Cancelled."))
