"""Makes the pictures of the guide and the README from the real window: `python -m tests.screenshots`."""

import os
import tempfile
from pathlib import Path

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEventLoop, QSettings, QTimer

import resources
from core.views.map.scene import MapChoice
from ui import preferences
from ui.application import opened_desk
from ui.state.samples import SAMPLES

README_PICTURE = Path(__file__).resolve().parents[1] / "docs" / "screenshot.png"
SMALL = 1220, 600  # The map then fits the width of the guide's window.
FIRST_EXAMPLES = {"en": ("everyday", "violin"), "zh_CN": ("gadgets", "手机")}


def settle(window):
    workspace, loop, calm = window.workspace, QEventLoop(), 0
    while calm < 3:
        QTimer.singleShot(20, loop.quit)
        loop.exec()
        calm = 0 if workspace.is_busy or workspace.jobs.running() else calm + 1


def show(window, sample, width, height):
    window.resize(width, height)
    window.files.show_sample(SAMPLES[sample])
    settle(window)


def select(window, text):
    window.workspace.selector.select_word(text)
    settle(window)


def save(window, name, panel):
    settle(window)
    area = panel.rect().translated(panel.mapTo(window, panel.rect().topLeft()))
    assert window.grab(area).save(str(resources.path("help", f"{name}-{preferences.text('language')}.png")))


def take_all(window, language):
    sample, word = FIRST_EXAMPLES[language]
    show(window, sample, 1280, 720)
    select(window, word)
    window.panes.selection.neighbours.selectRow(0)
    settle(window)
    if language == "en":
        assert window.grab().save(str(README_PICTURE))
    window.resize(*SMALL)
    save(window, "map", window.panes.views)
    save(window, "neighbours", window.panes.selection)

    show(window, "reviews", *SMALL)
    window.workspace.choices.choose(MapChoice, show="documents", column="place")
    save(window, "documents", window.panes.views)


def main():
    with tempfile.TemporaryDirectory() as folder:
        QSettings.setPath(QSettings.Format.IniFormat, QSettings.Scope.UserScope, folder)
        for language in FIRST_EXAMPLES:
            preferences.stored().clear()
            preferences.stored().setValue("language", language)
            preferences.stored().setValue("appearance", "light")
            with opened_desk() as desk:
                window = desk.start([])
                take_all(window, language)
                window.close_without_asking()


if __name__ == "__main__":
    main()
