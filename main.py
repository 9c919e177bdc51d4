"""Lexiscope: opens the window, or with `export` does the same work without it."""

import atexit
import builtins
import gc
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from core import importing


def main(argv: Sequence[str] | None = None) -> int:
    # The work is spread over the cores by core.parallel. OpenBLAS's own threads would compete with it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    atexit.register(gc.freeze)  # Or Python would search the libraries for garbage as it ends, several times over.
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        return _export(arguments[1:]) if arguments[:1] == ["export"] else _open_window(arguments)
    except SystemExit as stop:  # argparse ends so, after printing its help or its complaint.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130


def _export(arguments: list[str]) -> int:
    from core.commands.arguments import export_parser

    options = export_parser().parse_intermixed_args(arguments)

    with importing.quickly():
        from core.commands.export import run

    return run(options)


def _open_window(arguments: list[str]) -> int:
    from core.commands.arguments import window_parser
    from resources.qt_libraries import missing_packages

    inputs = window_parser().parse_args(arguments).inputs if arguments else []
    if packages := missing_packages():
        print("Lexiscope needs system libraries that are missing. On Debian or Ubuntu, run:", file=sys.stderr)
        print("  sudo apt install", *packages, file=sys.stderr)
        return 2

    return load_window()(inputs)


def load_window() -> Callable[[Sequence[Path]], int]:
    with importing.quickly():
        import PySide6  # noqa: F401

        # PySide6 has hooked every later import to read the module's source, for a `__feature__` that is not used here.
        builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
        from ui.application import run
    return run


if __name__ == "__main__":
    sys.exit(main())
