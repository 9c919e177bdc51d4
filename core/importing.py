"""Keeps imports, which are most of the time until a first result, from doing work that nobody needs."""

import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from importlib.util import find_spec
from threading import Lock
from types import ModuleType

_SELDOM_USED = (
    # SciPy imports these by copying every name in NumPy.
    *(f"numpy.{name}" for name in ("char", "ctypeslib", "f2py", "polynomial", "rec", "strings", "testing")),
    "importlib.metadata",  # For polars' plug-ins.
)


@contextmanager
def quickly() -> Iterator[None]:
    """Importing makes many objects and no garbage, so collecting meanwhile only delays the start."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        for name in _SELDOM_USED:
            postpone(name)
        yield
    finally:
        if was_collecting:
            # This makes the new objects old, or the very next collection would visit them all.
            gc.freeze()
            gc.unfreeze()
            gc.enable()


def postpone(name: str) -> None:
    """From now on a submodule is loaded when something in it is first used, and not when it is imported.

    `importlib.util.LazyLoader` would not do: it takes an import statement for a use.
    """

    if name in sys.modules or (spec := find_spec(name)) is None:
        return
    package, _, submodule = name.rpartition(".")
    sys.modules[name] = module = _Postponed(name)
    module.__spec__ = spec
    setattr(sys.modules[package], submodule, module)


class _Postponed(ModuleType):
    _leaving = Lock()

    def __getattr__(self, attribute: str) -> object:
        with self._leaving:
            if sys.modules.get(self.__name__) is self:
                del sys.modules[self.__name__]
        return getattr(import_module(self.__name__), attribute)
