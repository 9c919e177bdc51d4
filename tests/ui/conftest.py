"""Real windows, off screen. A Qt warning, an uncaught error, or a window or thread left behind fails a test."""

import gc
import os
import random
import re
import threading
from contextlib import contextmanager
from pathlib import Path

import pytest
from driving import Dialogs, User
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtGui import QFontDatabase
from PySide6.QtWidgets import QApplication, QMainWindow

import resources
from core.model import pipeline
from core.progress import silent
from ui import preferences
from ui.application import Desk
from ui.state import analysis

_HARMLESS_WARNINGS = (
    "This plugin does not support",
    "QFontDatabase: Cannot find font directory",
    "Failed to create a precise timer",  # Windows has only a few, and each new combo box takes one for 20 ms.
)


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.qt_log_level_fail("WARNING"))
            item.add_marker(pytest.mark.qt_log_ignore(*_HARMLESS_WARNINGS))


@pytest.fixture(scope="session", autouse=True)
def chinese_fonts(qapp):
    """Windows keeps them in collections (.ttc), which the off-screen plugin passes over."""
    if os.name == "nt":
        for name in ("msyh.ttc", "simsun.ttc"):
            if (path := Path(os.environ["QT_QPA_FONTDIR"], name)).exists():
                QFontDatabase.addApplicationFont(str(path))


@pytest.fixture(autouse=True)
def settings_folder(qapp, tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("settings")
    QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, str(folder))
    preferences.stored().setValue("language", "en")
    monkeypatch.setattr(analysis, "TYPING_PAUSE_MS", 30)
    qapp.setStyle("Fusion")
    gc.disable()  # As in the app: a worker's collection must not destroy a widget.
    yield folder
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    gc.collect(0)
    gc.enable()
    assert not [widget for widget in qapp.topLevelWidgets() if widget.isVisible() or isinstance(widget, QMainWindow)]
    # The pool of core.parallel serves the whole process.
    for thread in [thread for thread in threading.enumerate() if re.match("lexiscope-(?!core)", thread.name)]:
        thread.join(10)
        assert not thread.is_alive()


@pytest.fixture(autouse=True)
def dialogs(monkeypatch):
    """Answers Qt's ready-made dialogs: `dialogs.answer(...)` before the action that asks."""
    dialogs = Dialogs(monkeypatch)
    yield dialogs
    assert not dialogs.answers, "A question was expected but never asked."


@pytest.fixture
def desk(qapp, settings_folder, dialogs):
    desk = Desk(qapp)
    crashes = dialogs.crashes
    yield desk
    for window in list(desk.windows):
        window.workspace.close()
        window.close_without_asking()
    desk.close()
    desk.deleteLater()
    assert not crashes


@pytest.fixture
def start(desk, dialogs):
    """Starts the app with these files, and returns its `User` once the first map is drawn."""
    return lambda *paths: User(desk.start([Path(path) for path in paths]), dialogs)


@pytest.fixture
def user(start):
    """In front of the app as it starts, with the English sample."""
    return start()


@pytest.fixture
def start_with(start, tmp_path):
    """Starts the app with one file of this text."""

    def start_with(text, name="text.txt"):
        (tmp_path / name).write_text(text, encoding="utf-8")
        return start(tmp_path / name)

    return start_with


@pytest.fixture
def held_builds(monkeypatch):
    """`with held_builds(user):` builds run, as on a huge text, until the block ends or they are cancelled."""
    is_free, build = threading.Event(), pipeline.build
    is_free.set()

    def slow_build(corpus, settings, progress=silent, *more, **options):
        while not is_free.wait(0.002):
            progress("", 0)
        return build(corpus, settings, progress, *more, **options)

    @contextmanager
    def held(user):
        is_free.clear()
        user.is_patient = False
        try:
            yield
        finally:
            is_free.set()
        user.is_patient = True
        user.wait()

    monkeypatch.setattr(pipeline, "build", slow_build)
    return held


@pytest.fixture
def reviews(start):
    """The app with a table of reviews open."""
    return start(resources.path("samples", "reviews-en.csv"))


@pytest.fixture
def eras(start_with):
    """From 1950, a mouse keeps the company of computers."""
    chance = random.Random(1)
    animals, machines = ["cat", "dog", "fur", "tail", "paw"], ["screen", "cable", "key", "chip", "disk"]
    rows = ["era,year,text"]
    for year in range(1850, 2050):
        for theme in (animals, machines):
            words = chance.choices(theme, k=8) + ["mouse"] * ((theme is machines) == (year >= 1950))
            rows.append(f"{'late' if year >= 1950 else 'early'},{year},{' '.join(chance.sample(words, len(words)))}")
    return start_with("\n".join(rows), "eras.csv")
