"""Starts Qt, opens the windows, and runs until the last has closed."""

from __future__ import annotations

import os
import sys
import traceback
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from types import TracebackType

from PySide6.QtCore import QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QFileOpenEvent, QIcon
from PySide6.QtWidgets import QApplication

import resources
from core.reading.finding import printable_name
from ui import preferences, theme, translation
from ui.jobs import Collector
from ui.state.files import Files
from ui.state.samples import SAMPLES
from ui.state.workspace import Workspace
from ui.window import Window


def run(paths: Sequence[Path]) -> int:
    with opened_desk() as desk:
        desk.finished.connect(QApplication.exit)
        desk.start(paths)
        QApplication.exec()
    return 0


@contextmanager
def opened_desk() -> Iterator[Desk]:
    """Sets up the process for windows, and puts it back as it was."""
    application = _application()
    application.setApplicationName("Lexiscope")
    application.setWindowIcon(QIcon(str(resources.path("icon.svg"))))
    desk = Desk(application)
    hook, interval = sys.excepthook, sys.getswitchinterval()
    sys.excepthook = desk.report_error
    # The window gets the GIL back from a worker this much sooner, each time it has let go of it.
    sys.setswitchinterval(0.001 if os.name == "nt" else 0.0005)  # Windows would round half a millisecond to none.
    collector = Collector(desk)
    try:
        yield desk
    finally:
        desk.close()
        collector.stop()
        sys.excepthook = hook
        sys.setswitchinterval(interval)


class _Application(QApplication):
    file_opened = Signal(str)

    def event(self, event: QEvent) -> bool:
        """On macOS, a file that is opened from the Finder arrives as an event and not as an argument."""
        if isinstance(event, QFileOpenEvent):
            self.file_opened.emit(event.file())
        return super().event(event)


def _application() -> QApplication:
    existing = QApplication.instance()
    if isinstance(existing, QApplication):
        existing.setStyle("Fusion")
        return existing
    # macOS also sends each argument as a file to open, even `main.py`. Qt passes over the arguments that it knows.
    arguments = [printable_name(argument) for argument in sys.orig_argv[1:] if not argument.startswith("-")]
    # The option is quicker than `setStyle`, which makes PySide's QStyle.
    return _Application(["lexiscope", "-style", "Fusion", *arguments])


class Desk(QObject):
    """The open windows: the user's own, and the tour's."""

    finished = Signal()

    def __init__(self, application: QApplication) -> None:
        super().__init__()
        self._application = application
        self.windows: list[Window] = []
        translation.install(application)
        theme.apply_palette(preferences.text("appearance"))
        application.styleHints().colorSchemeChanged.connect(self._apply_theme)
        self._handed_over: list[Path] = []
        if isinstance(application, _Application):
            application.file_opened.connect(self._collect_file)

    def start(self, paths: Sequence[Path]) -> Window:
        window = self._open(Files(Workspace(self)))
        if paths:
            window.commands.open(paths)
        else:
            window.files.show_sample(SAMPLES["gadgets" if translation.current() == "zh_CN" else "everyday"])
        window.show()
        window.files.offer_recovery(window.commands.confirm)
        return window

    def close(self) -> None:
        """Closes the windows that are open when Qt is told to quit. Unsaved work stays for recovery."""
        for window in self.windows:
            window.workspace.close()
        translation.uninstall(self._application)
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def report_error(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        traceback.print_exception(error)
        if isinstance(error, KeyboardInterrupt):
            self.finished.emit()
        elif self.windows:
            self.windows[-1].report_error(error)

    def _collect_file(self, name: str) -> None:
        """Several files come as several events, and are opened together."""
        self._handed_over.append(Path(name))
        QTimer.singleShot(0, self, self._open_handed_over)

    def _open_handed_over(self) -> None:
        paths, self._handed_over = self._handed_over, []
        if window := next((window for window in self.windows if window.files.keeps_work), None):
            window.commands.open(paths)

    def _apply_theme(self) -> None:
        theme.apply(preferences.text("appearance"))

    def _open(self, files: Files) -> Window:
        window = Window(files)
        self._apply_theme()  # Under a style sheet, Qt would style a widget anew each time that it gets a parent.
        self.windows.append(window)
        window.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        window.closed.connect(lambda: self._forget(window))
        window.menus.language_changed.connect(lambda: QTimer.singleShot(0, self, self._change_language))
        window.menus.tour_wanted.connect(self._start_tour)
        return window

    def _forget(self, window: Window) -> None:
        if window in self.windows:
            self.windows.remove(window)
        if not any(other.files.keeps_work for other in self.windows):
            for tour_window in list(self.windows):
                tour_window.close_without_asking()
        if not self.windows:
            self.finished.emit()

    def _change_language(self) -> None:
        """Each window is made anew in the new language, with the same work."""
        translation.install(self._application)
        for old in list(self.windows):
            if old.files.keeps_work:
                old.panes.store_arrangements()
                new = self._open(Files(Workspace(self)))
                new.files.take_over(old.files)
                new.restoreGeometry(old.saveGeometry())
                new.show()
            else:
                self._start_tour(old.objectName(), old)
            old.close_without_asking()
            if old.files.keeps_work:  # Only now has the old window let go of the copy that it offered.
                new.files.offer_recovery(new.commands.confirm)

    def _start_tour(self, name: str, replaced: Window | None = None) -> None:
        """A tour that is open already comes to the front, unless its window is to be `replaced` by a new one."""
        from ui.tour.bar import Bar  # Most launches never need the tours.
        from ui.tour.first_steps import FirstSteps
        from ui.tour.how_it_works import HowItWorks

        window = next((window for window in self.windows if window.objectName() == name), None)
        if window and not replaced:
            window.setWindowState(window.windowState() & ~Qt.WindowState.WindowMinimized)
        else:
            before, earlier = replaced or self.windows[-1], replaced.findChild(Bar) if replaced else None
            window = self._open(Files(Workspace(self), keeps_work=False))
            window.setObjectName(name)
            window.restoreGeometry(before.saveGeometry())
            tour = FirstSteps if name == "firstSteps" else HowItWorks
            window.add_banner(tour(window, earlier.position if earlier else 0))
            window.show()
        window.raise_()
        window.activateWindow()
