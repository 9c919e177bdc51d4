"""Lexiscope: opens the window, or with `export` does the same work without it."""

import gc
import os
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    # The work is spread over the cores by core.parallel. OpenBLAS's own threads would compete with it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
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

    with _importing():
        from core.commands.export import run

    return run(options)


def _open_window(arguments: list[str]) -> int:
    from core.commands.arguments import window_parser
    from resources.qt_libraries import missing_packages

    options = window_parser().parse_args(arguments)
    if packages := missing_packages():
        print("Lexiscope needs system libraries that are missing. On Debian or Ubuntu, run:", file=sys.stderr)
        print("  sudo apt install", *packages, file=sys.stderr)
        return 2

    return load_window()(options.inputs)


def load_window() -> Callable[[Sequence[Path]], int]:
    with _importing():
        # Before Qt, because PySide6 inspects every module that is imported after it.
        import core.explore.picture
        import core.model.pipeline  # noqa: F401
        from ui.application import run
    return run


@contextmanager
def _importing() -> Iterator[None]:
    """Importing makes many objects and no garbage, so collecting meanwhile only delays the start."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            # This makes the new objects old, or the very next collection would visit them all.
            gc.freeze()
            gc.unfreeze()
            gc.enable()


if __name__ == "__main__":
    sys.exit(main())
