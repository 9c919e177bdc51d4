"""Makes the pictures of the guide and the README from the real window: `python -m tests.screenshots`."""

import os
import tempfile
from dataclasses import replace
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

import numpy as np
from PySide6.QtCore import QEventLoop, QSettings, Qt, QTimer
from PySide6.QtGui import QImage, qRgb
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit

import resources
from core.columns.partition import Grouping
from core.views.map.scene import MapChoice
from ui import preferences
from ui.application import opened_desk
from ui.state.samples import SAMPLES

README_PICTURE = Path(__file__).resolve().parents[1] / "docs" / "screenshot.png"
SMALL = 1280, 720
WIDEST = 780  # A view then fits the width of the guide's window.
EVERYDAY = {"en": SAMPLES["everyday"], "zh_CN": replace(SAMPLES["everyday"], file="everyday-zh.txt")}


def settle(window):
    workspace, loop, calm = window.workspace, QEventLoop(), 0
    while calm < 3:
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        calm = 0 if workspace.is_busy or workspace.jobs.running() else calm + 1


def show(window, sample, width, height):
    window.files.show_sample(sample)
    settle(window)
    window.resize(width, height)
    settle(window)


def write(picture, path):
    """In its commonest colours and some greys, which makes the file a third as large."""
    image = picture.toImage().convertToFormat(QImage.Format.Format_RGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint32), return_counts=True)
    palette = colours[np.argsort(-counts)[:224]].tolist() + [qRgb(grey, grey, grey) for grey in range(0, 256, 8)]
    assert image.convertToFormat(QImage.Format.Format_Indexed8, palette).save(str(path))


def save(window, view):
    window.panes.show_view(view)
    window.resize(*SMALL)
    settle(window)
    panel = window.panes.views
    for _ in range(5):  # The side panes take a part of each change.
        window.resize(window.width() - max(panel.width() - WIDEST, 0), window.height())
        settle(window)
    area = panel.rect().translated(panel.mapTo(window, panel.rect().topLeft()))
    write(window.grab(area), resources.path("help", f"{view}-{preferences.text('language')}.png"))


def take_guide(window, language):
    show(window, EVERYDAY[language], *SMALL)
    window.workspace.choices.choose(MapChoice, words=120)
    save(window, "map")
    save(window, "network")

    show(window, SAMPLES["groceries"], *SMALL)
    window.workspace.history.decide("Groups", grouping=Grouping("values", "region"))
    save(window, "themes")
    save(window, "groups")
    window.panes.show_view("trends")
    settle(window)
    words = window.findChild(QLineEdit, "trendsQueries")
    words.setText("plastic, paper")
    QTest.keyClick(words, Qt.Key.Key_Return)
    save(window, "trends")


def take_readme(window):
    show(window, SAMPLES["groceries"], 1440, 900)
    window.panes.show_view("map")
    window.workspace.selector.read("driver")
    window.panes.text.show_from(0, 3)
    settle(window)
    write(window.grab(), README_PICTURE)


def main():
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        for language in EVERYDAY:
            preferences.stored().clear()
            preferences.stored().setValue("language", language)
            preferences.stored().setValue("appearance", "light")
            with opened_desk() as desk:
                window = desk.start([])
                take_guide(window, language)
                if language == "en":
                    take_readme(window)
                window.close_without_asking()


if __name__ == "__main__":
    main()
