"""Ways to compute a value once: for an object, and for a stage of the pipeline."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar, cast
from weakref import WeakKeyDictionary

T = TypeVar("T")
Owner = TypeVar("Owner")
Rest = ParamSpec("Rest")


class cached(Generic[T]):
    """A property that is computed on first use.

    On Python 3.11, `functools.cached_property` holds one lock for all instances of a class while it computes, so a
    long build in one window would freeze every other. Here two threads may both compute the value, which is harmless.
    """

    def __init__(self, compute: Callable[[Any], T]) -> None:
        self._compute, self.__doc__ = compute, compute.__doc__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        if instance is None:
            return cast(T, self)
        return cast(T, vars(instance).setdefault(self._compute.__name__, self._compute(instance)))


def cached_for(compute: Callable[Concatenate[Owner, Rest], T]) -> Callable[Concatenate[Owner, Rest], T]:
    """Keeps a function's result while its first argument lives. The result must not refer to that argument.

    Further arguments, such as `progress`, must not affect the result.
    """
    kept: WeakKeyDictionary[Owner, T] = WeakKeyDictionary()

    @wraps(compute)
    def get(owner: Owner, /, *args: Rest.args, **named: Rest.kwargs) -> T:
        return kept[owner] if owner in kept else kept.setdefault(owner, compute(owner, *args, **named))

    return get


class StageCache:
    """Each stage's last inputs and result. Two threads may both compute a stage, and each gets its own.

    A stage's inputs are its parent's result, which compares by identity, and its own settings.
    """

    def __init__(self) -> None:
        self._stages: dict[str, tuple[tuple[Any, ...], Any]] = {}

    def get(self, stage: str, inputs: tuple[Any, ...], make: Callable[[], T]) -> T:
        known = self._stages.get(stage)
        if known is None or known[0] != inputs:
            del known  # The old result's memory is free before the new one needs it.
            self.forget(stage)
            known = self._stages[stage] = inputs, make()
        return cast(T, known[1])

    def put(self, stage: str, inputs: tuple[Any, ...], result: object) -> None:
        self._stages[stage] = inputs, result

    def last(self, stage: str) -> Any:
        """The stage's latest result, whatever it was made from, or None."""
        return self._stages.get(stage, ((), None))[1]

    def forget(self, stage: str) -> None:
        self._stages.pop(stage, None)

    def clear(self) -> None:
        self._stages.clear()

    def copy(self) -> "StageCache":
        other = StageCache()
        other._stages = dict(self._stages)
        return other
