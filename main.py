"""Lexiscope: opens the window, or with `export` does the same work without it."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager


def main(argv: Sequence[str] | None = None) -> int:
    configure_libraries()
    _prepare_streams()
    atexit.register(gc.freeze)  # Or Python would search the libraries for garbage as it ends, several times over.
    arguments = list(sys.argv[1:] if argv is None else argv)
    try:
        return _export(arguments[1:]) if arguments[:1] == ["export"] else _open_window(arguments)
    except SystemExit as stop:  # argparse ends so, after printing its help or its complaint.
        return int(stop.code or 0)
    except KeyboardInterrupt:
        return 130


def configure_libraries() -> None:
    """Sets what NumPy and polars read from the environment as they are imported."""
    # The work is spread over the cores by core.parallel. OpenBLAS's own threads would compete with it.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    import numpy as np

    # polars comes in two builds. It takes the one for old processors unless it is told that the faster one will run.
    if {"AVX2", "X86_V3"} & set(np.show_config("dicts")["SIMD Extensions"].get("found", [])):
        os.environ.setdefault("POLARS_PREFER_PKG", "32")


def _prepare_streams() -> None:
    """On Windows, a program without a console has no streams, and a pipe takes only the letters of one code page."""
    for name in ("stdout", "stderr"):
        if (stream := getattr(sys, name)) is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8", errors="replace"))  # noqa: PTH123, SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Importing makes many objects and no garbage, so collecting meanwhile only delays the start."""
    was_collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_collecting:
            gc.enable()


def _export(arguments: list[str]) -> int:
    with _without_collecting():
        from core.commands.export import run

    gc.freeze()  # The libraries stay to the end, so no collection need search them.
    return run(arguments)


def _open_window(arguments: list[str]) -> int:
    from core.commands.arguments import window_parser
    from resources.qt_libraries import missing_packages

    inputs = window_parser().parse_args(arguments).inputs if arguments else []
    if packages := missing_packages():
        print("Lexiscope needs system libraries that are missing. On Debian or Ubuntu, run:", file=sys.stderr)
        print("  sudo apt install", *packages, file=sys.stderr)
        return 2

    with _without_collecting():
        # Once PySide6 is loaded it inspects the source of every module that is imported, so the large ones go first.
        import core.saving.project  # noqa: F401
        from ui.application import run

    return run(inputs)


if __name__ == "__main__":
    sys.exit(main())
