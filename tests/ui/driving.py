"""Works a window as a person does: with the mouse and the keys, by the widgets' names."""

import os
import subprocess
import sys
import time
import warnings

import numpy as np
from PySide6.QtCore import QEvent, QEventLoop, QMimeData, QObject, QPoint, QPointF, Qt, QTimer, QUrl
from PySide6.QtGui import QContextMenuEvent, QDragEnterEvent, QDropEvent, QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QInputDialog, QLabel, QMenu, QMessageBox
from shiboken6 import isValid

from core.caching import StageCache
from core.model import pipeline
from core.progress import silent
from core.text.index import Indexer
from core.views.themes.column import derive_columns

Key, Button = Qt.Key, QMessageBox.StandardButton
LEFT, PLAIN = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier


def pause(milliseconds=2):
    """Unlike QTest.qWait, it lets the workers have the GIL."""
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()


def wait_until(condition):
    deadline = time.monotonic() + 90
    while not condition():
        assert time.monotonic() < deadline, "It hangs."
        pause()


def run_on_another_screen(test, **variables):
    """Runs a test in a process of its own, because Qt reads a screen's scale and resolution only as it starts."""
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    name = f"{test.__code__.co_filename}::{test.__name__}"
    done = subprocess.run([*command, name], env=os.environ | variables, capture_output=True)
    assert done.returncode == 0, done.stdout.decode(errors="replace")


class Dialogs:
    """An answer is a path, a path and the start of a file type's name, a text, a button, or None to cancel."""

    def __init__(self, monkeypatch):
        self.answers, self.questions, self.crashes = [], [], []
        for owner, name, reply in (
            (QFileDialog, "getSaveFileName", self._save_as),
            (QFileDialog, "getOpenFileName", lambda answer, _: (str(answer or ""), "")),
            (QFileDialog, "getOpenFileNames", lambda answer, _: ([str(answer)] if answer else [], "")),
            (QFileDialog, "getExistingDirectory", lambda answer, _: str(answer or "")),
            (QInputDialog, "getText", lambda answer, _: (answer or "", answer is not None)),
            (QMessageBox, "question", lambda answer, _: answer or Button.Cancel),
        ):
            monkeypatch.setattr(owner, name, lambda *asked, reply=reply, **_: reply(self.next(*asked[1:3]), asked))

    def answer(self, *answers):
        self.answers += answers

    def next(self, title, text):
        self.questions.append(f"{title}: {text}")
        assert self.answers, f"An unexpected question. {title}: {text}"
        return self.answers.pop(0)

    @staticmethod
    def _save_as(answer, asked):
        path, kind = answer if isinstance(answer, tuple) else (answer, "")
        return str(path or ""), next(name for name in asked[3].split(";;") if name.startswith(kind))


class User:
    """Each action returns once the work that it started is done, unless `is_patient` is off."""

    def __init__(self, window, dialogs):
        self.window, self.workspace, self.dialogs = window, window.workspace, dialogs
        self.is_patient = True
        self.workspace.jobs.crashed.connect(dialogs.crashes.append)
        window.activateWindow()
        self.wait()

    def __getitem__(self, name):
        found = self.window.findChild(QObject, name)
        assert found is not None, name
        return found

    def wait(self):
        """Events that are left over when a job ends can start another, so the last look comes after them."""

        def is_idle():
            return not (isValid(self.window) and self._is_busy())

        def stays_idle():
            was_idle = is_idle()
            pause(0)
            return was_idle and is_idle()

        pause(0)
        wait_until(stays_idle)

    def _is_busy(self):
        return self.workspace.is_busy or self.workspace.jobs.running() or self.workspace.waiting.exports

    def _done(self):
        if self.is_patient:
            self.wait()

    # What is shown

    @property
    def model(self):
        return self.workspace.analysis.model

    @property
    def map(self):
        return self.window.panes.views.panel("map")

    @property
    def picture(self):
        """The map as it is laid out on screen."""
        self["wordMap"].grab()
        return self.map.drawing.picture

    @property
    def scene(self):
        return self.map.scene

    @property
    def selected(self):
        return self["selectedWord"].text()

    @property
    def notices(self):
        """The banners, and the notes behind the status line's link."""
        banners = [label.text() for label in self.window.findChildren(QLabel, "notice") if label.isVisible()]
        notes = [notice.text for notice in self.workspace.notices.shown.values() if not notice.is_problem]
        return " ".join(banners + notes)

    def column(self, table, column=0):
        model = self[table].model()
        return [model.index(row, column).data() for row in range(model.rowCount())]

    def row_of(self, word):
        return self.model.words.to_list().index(word)

    def build_afresh(self):
        """The themes come first, as the filter may ask about them."""
        work, cache = self.workspace.work, StageCache()
        derive_columns(Indexer(work.corpus, work.settings, silent, cache), work.themes, work.lists, StageCache())
        return pipeline.build(work.corpus, work.settings, silent, cache)

    def assert_current(self):
        """What is shown is what a fresh build of the text and settings gives."""
        analysis = self.workspace.analysis
        fresh = self.build_afresh()
        assert analysis.is_current
        assert self.model.words.to_list() == fresh.words.to_list()
        assert (self.model.counts != fresh.counts).nnz == 0
        shown, wanted = (model.space.words.unit(slice(200)) for model in (self.model, fresh))
        np.testing.assert_allclose(shown @ shown.T, wanted @ wanted.T, atol=0.02)
        if self["wordMap"].isVisible():
            assert self.window.panes.view.matrices()[0].values is self.model.counts
            assert self["matrixTable"].model().grid.matrix in self.window.panes.view.matrices()
            assert self.scene is None or self.scene.model.space is self.model.space

    # The keyboard

    def press(self, name, key, modifiers=PLAIN):
        self[name].setFocus()
        QTest.keyClick(self[name], key, modifiers)
        self._done()

    def shortcut(self, keys):
        QTest.keySequence(self.window, QKeySequence(keys))
        self._done()

    def unlock_text(self):
        if self.window.panes.is_folded("left") and self["leftStrip"].isVisible():
            QTest.mouseClick(self["leftStrip"], LEFT)
        if self["editText"].isVisible() and not self["editText"].isChecked():
            QTest.mouseClick(self["editText"], LEFT)

    def type(self, name, text):
        if name == "corpusEditor":
            self.unlock_text()
        self[name].setFocus()
        for letter in text:  # QTest.keyClicks knows only ASCII.
            key = Key.Key_Return if letter == "\n" else Key.Key_unknown
            QApplication.sendEvent(self[name], QKeyEvent(QEvent.Type.KeyPress, key, PLAIN, letter.replace("\n", "\r")))
        self._done()

    def enter(self, name, text):
        self[name].selectAll()
        if not text:
            QTest.keyClick(self[name], Key.Key_Delete)
        self.type(name, text + "\n")

    def find(self, text):
        self.enter("wordSearch", text)

    def paste(self, text):
        """In place of all that the editor shows."""
        self.unlock_text()
        QApplication.clipboard().setText(text)
        self["corpusEditor"].selectAll()
        self.press("corpusEditor", Key.Key_V, Qt.KeyboardModifier.ControlModifier)

    # The mouse

    def click(self, name):
        widget = self[name]
        assert widget.isVisible() and widget.isEnabled(), name
        QTest.mouseClick(widget, LEFT, pos=QPoint(8, widget.height() // 2))
        self._done()

    def click_at(self, widget, point, *, double=False, modifiers=PLAIN):
        QTest.mouseClick(widget, LEFT, modifiers, point)
        if double:
            QTest.mouseDClick(widget, LEFT, modifiers, point)
        self._done()

    def click_cell(self, table, row, column=0, **how):
        self.click_at(self[table].viewport(), self.place_of(table, row, column), **how)

    def click_word(self, word):
        self.click_at(self["wordMap"].viewport(), self.place_on_map(self.row_of(word)))

    def place_on_map(self, key):
        """Where to click for an item or a cluster."""
        frame, canvas = self.picture.frame, self["wordMap"]
        spot = next((spot for spot in canvas.spots if spot.key == key), None)
        return (
            canvas.position_of(spot)
            if spot
            else QPoint(*map(round, frame.pixels(self.scene.locate(np.array([key])))[0]))
        )

    def place_of(self, table, row, column=0):
        index = self[table].model().index(row, column)
        assert index.isValid() and self[table].isVisible(), table
        self[table].scrollTo(index)
        return self[table].visualRect(index).center()

    def choose(self, name, data):
        """From a combo box's list."""
        box = self[name]
        assert box.findData(data) >= 0, data
        box.showPopup()
        box.view().setCurrentIndex(box.model().index(box.findData(data), 0))
        QTest.keyClick(box.view(), Key.Key_Return)
        box.window().activateWindow()  # Off screen, nothing does that when a list closes.
        self._done()

    def menu(self, action, *answers):
        """From the menu bar, with the answers to what it will ask."""
        assert self[action].isEnabled(), action
        self.dialogs.answer(*answers)
        self[action].trigger()
        self._done()

    def context_menu(self, widget, point, start, *answers):
        """Right-clicks, or without a point presses the menu key, and picks the item whose text has this start."""
        reason = QContextMenuEvent.Reason.Keyboard if point is None else QContextMenuEvent.Reason.Mouse
        point = widget.rect().center() if point is None else point
        QApplication.sendEvent(widget, QContextMenuEvent(reason, point, widget.mapToGlobal(point)))
        menu = QApplication.activePopupWidget()
        assert isinstance(menu, QMenu), widget
        actions = [action for action in menu.actions() if action.text().startswith(start)]
        assert actions, [action.text() for action in menu.actions()]
        self.dialogs.answer(*answers)
        self.click_at(menu, menu.actionGeometry(actions[0]).center())
        self.window.activateWindow()

    def sort_by(self, table, heading):
        """By the keyboard's way, through the table's menu."""
        point = self[table].rect().center()
        QApplication.sendEvent(self[table], QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, point, point))
        menu = QApplication.activePopupWidget()
        next(action for action in menu.findChild(QMenu).actions() if action.text() == heading).trigger()
        menu.close()
        self.window.activateWindow()
        self._done()

    def change(self, **settings):
        """Several settings as one step."""
        self.workspace.history.decide("Settings", settings=self.workspace.work.settings.changed(**settings))
        self._done()

    def export_figure(self, path, **typed):
        """Through the figure dialog, with text typed into its boxes, such as `figureTitle="A title"`."""
        self.menu("exportFigure")
        for name, text in typed.items():
            self[name].selectAll()
            self.type(name, text)
        self.dialogs.answer(path)
        self.click("saveFigure")
        self.window.activateWindow()

    def cell_menu(self, table, row, start, *answers):
        self.context_menu(self[table].viewport(), self.place_of(table, row), start, *answers)

    def drop(self, path, *answers, on="corpusEditor"):
        data = QMimeData()
        data.setUrls([QUrl.fromLocalFile(str(path))])
        how = Qt.DropAction.CopyAction, data, LEFT, PLAIN
        target, point = self.window.windowHandle(), self[on].mapTo(self.window, self[on].rect().center())
        self.dialogs.answer(*answers)
        # The newest Qt wants a QPointF here, which older ones do not take.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            QApplication.sendEvent(target, QDragEnterEvent(point, *how))
        QApplication.sendEvent(target, QDropEvent(QPointF(point), *how))
        self._done()

    def show_tab(self, key, bar="tableTabs"):
        tabs = self[bar]
        place = next(place for place in range(tabs.count()) if tabs.tabData(place) == key)
        self.click_at(tabs, tabs.tabRect(place).center())

    def show_view(self, key):
        self.show_tab(key, "viewTabs")
