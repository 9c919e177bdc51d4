"""Random actions of an impatient user.

LEXISCOPE_STRESS_ACTIONS and LEXISCOPE_STRESS_SEED make a longer or another run.
"""

import gc
import os
import random
import re
import weakref
from collections import Counter, defaultdict
from difflib import SequenceMatcher
from functools import partial
from itertools import count

import numpy as np
import psutil
import pytest
from driving import Button, Key, User, pause
from PySide6.QtCore import QObject, QPoint
from PySide6.QtGui import QContextMenuEvent, QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QComboBox,
    QDialog,
    QLineEdit,
    QListWidget,
    QMenu,
    QSpinBox,
    QTabBar,
    QWidget,
)
from shiboken6 import isValid

import resources
from core.columns.anchoring import texts_of
from core.errors import UserError
from core.similarity.lookup import look_up
from ui.framework.drawn_view import DrawnView
from ui.notices import Notice
from ui.tables.table import Table
from ui.views.listing import VIEWS

ACTIONS = int(os.environ.get("LEXISCOPE_STRESS_ACTIONS", 200))
SEED = int(os.environ.get("LEXISCOPE_STRESS_SEED", 1))
LINES = resources.path("samples", "everyday-en.txt").read_text("utf-8").splitlines()
ODD = [
    "",
    " ",
    "?!",
    "hello",
    "red green blue",
    "我喜欢手机。我喜欢电脑。",
    "<b>a&b</b> =1+1 🙂 x",
    "a - b + c",
    "שלום עולם",
]
COMMANDS = (  # noqa: SIM905
    "newText openFiles addFiles lectureSample gadgetsSample reviewsSample saveProject saveProjectAs exportFigure "
    "addToReport addToReport showReport "
    "exportWorkbook exportVectors exportSomeVectors exportDocumentVectors exportNeighbours exportTab exportWords "
    "exportCounts exportWeights showMethods undoAction undoAction undoAction redoAction redoAction cut copy paste "
    "table:matrix table:dimensions table:words table:lists table:documents table:passages readText fold:left "
    "fold:tables fold:right figureAlone back forward check check compareGroups compareGroups cancelWork appearance:dark"
).split() + [f"view:{key}" for key in VIEWS]
KEYS = [Key.Key_Up, Key.Key_Down, Key.Key_Return, Key.Key_Space, Key.Key_Plus, Key.Key_Escape, Key.Key_Backspace]


class HandWork:
    """Gives documents cells of their own, and follows the words that each was given to."""

    def __init__(self, dialogs):
        self.dialogs, self.numbers, self.held, self.checked = dialogs, count(), {}, {}

    def give(self, user, chance):
        if (index := user.workspace.analysis.index) and len(documents := index.documents.everything):
            chosen = np.array([chance.randrange(len(documents))])
            user.workspace.columns.set_cells(documents, chosen, "hand", f"v{next(self.numbers)}")

    def check_step(self, history):
        """A value may go only with a question, with its deleted words, or by an edit of its own column."""
        step, asked = history.steps.done[-1], sum("did by hand" in text for text in self.dialogs.questions)
        warned = sum("without the changes that you made" in text for text in self.dialogs.questions)
        now = self._held(step.work)
        is_redone = id(step.work) in self.checked  # Its questions were asked the first time.
        self.checked[id(step.work)] = step.work
        if not is_redone and len(history.steps.done) > 1 and history.steps.done[-2].work is self.held.get("work"):
            before = self.held["values"]
            was_deleted = step.name == "Typing" and _size(step.work) < _size(self.held["work"])
            was_edited = "“hand”" in step.name
            for value in set(before) - set(now):
                was_replaced = step.name == "Typing" and not _has(step.work, before[value])
                assert asked > self.held["asked"] or was_deleted or was_replaced or was_edited, before[value]
            for value in set(before) & set(now):
                is_typed_in_whole = step.name == "Typing" and any(own.are_whole.any() for own in step.work.corpus.cells)
                same = SequenceMatcher(None, before[value], now[value], autojunk=False).find_longest_match().size
                was_typed_in = step.name == "Typing" and (same or is_typed_in_whole)
                # A new value for one sentence takes it out of the paragraph that had the old one.
                gave_way = was_edited and _is_left_of(now[value], before[value])
                # A row that was typed in keeps its value when it gets the file's text back.
                was_restored = warned > self.held["warned"] and any(
                    source.is_edited and before[value] in "".join(source.pages)
                    for source in self.held["work"].corpus.sources
                )
                assert before[value] == now[value] or was_typed_in or gave_way or was_restored, step.name
        self.held = {"work": step.work, "values": now, "asked": asked, "warned": warned}

    @staticmethod
    def _held(work):
        held = defaultdict(str)
        for cells in (cells for cells in work.corpus.cells if cells.name == "hand"):
            for value, text in zip(cells.values, texts_of(work.corpus, cells), strict=True):
                held[value] += text
        return {value: text.strip() for value, text in held.items() if re.fullmatch(r"v\d+", value) and text.strip()}


def _size(work):
    return sum(len("".join(page.split())) for source in work.corpus.sources for page in source.pages)


def _has(work, text):
    return any(text in page for source in work.corpus.sources for page in source.pages)


def _is_left_of(part, whole):
    """Whether characters were only taken away."""
    rest = iter(whole)
    return all(letter in rest for letter in part)


class Monkey:
    def __init__(self, desk, dialogs, folder):
        self.desk, self.dialogs, self.folder, self.chance = desk, dialogs, folder, random.Random(SEED)
        self.pick = self.chance.choice
        dialogs.next = self.answer
        self.hand, self.dialog, self.reached = HandWork(dialogs), None, Counter()
        (folder / "texts").mkdir()
        for number in range(6):
            (folder / "texts" / f"{number}.txt").write_text("\n".join(LINES[number * 70 :][:15]), "utf-8")
        (folder / "texts" / "photo.txt").write_bytes(bytes(range(256)))
        rows = resources.path("samples", "reviews-en.csv").read_text("utf-8").splitlines()[:60]
        rows = [f"{1980 + number % 30 if number else 'year'},{row}" for number, row in enumerate(rows)]
        (folder / "reviews.csv").write_text("\n".join(rows), "utf-8")
        self.sit_at(desk.start([folder / "reviews.csv"]))

    def sit_at(self, window, is_new_work=True):
        self.user = User(window, self.dialogs)
        self.user.is_patient = False
        if is_new_work:
            self.note_start()
        window.workspace.loaded.connect(self.note_start)
        window.workspace.history.changed.connect(partial(self.hand.check_step, window.workspace.history))

    def note_start(self):
        self.start = self.user.workspace.work

    def answer(self, title, text):
        self.dialogs.questions.append(text)
        if title.startswith(("Open", "Add", "Import", "Themes of")):
            return self.pick([None, self.some_input(), self.some_input()])
        if title.startswith(("Save the", "Export")) and "Replace it?" not in text:
            endings = {
                "Export a table": [".csv", ".xlsx", ".tsv"],
                "Export all results": [".xlsx"],
                "Export the report": [".docx"],
                "Export a figure": [".svg", ".pdf", ".png"],
            }
            name = self.pick("ab") + self.pick(endings.get(title, [".lexiscope"]))
            return self.pick([None, self.folder / "missing" / name, *[self.folder / name] * 6])
        if title == "Unsaved work":
            return self.pick([Button.Save, Button.Cancel, Button.Discard, Button.Discard])
        return self.pick([Button.Yes, Button.No])

    def some_input(self):
        return self.folder / self.pick(
            ["texts", "texts/0.txt", "reviews.csv", "reviews.csv", "a.lexiscope", "b.lexiscope"]
        )

    def some_word(self):
        return self.pick(self.user.model.words.to_list() if self.user.model and self.chance.random() < 0.8 else ODD)

    def some(self, kind):
        within = self.dialog if self.dialog is not None and isValid(self.dialog) else self.user.window
        found = [w for w in within.findChildren(kind) if w.isVisible() and w.isEnabled()]
        return self.pick(found) if found else None

    def offers(self, name):
        return any(w.isVisible() and w.isEnabled() for w in self.user.window.findChildren(QWidget, name))

    def click(self, name):
        if self.offers(name):
            self.user.click(name)

    def somewhere(self, widget):
        return QPoint(
            self.chance.randrange(1, max(widget.width(), 2)), self.chance.randrange(1, max(widget.height(), 2))
        )

    def act(self):
        weights = {
            self.edit: 8, self.turn: 8, self.choose: 12, self.push: 12, self.find: 10, self.click_table: 14,
            self.click_drawing: 8,
            self.click_map: 7, self.use_context_menu: 5,
            self.filter: 3, self.command: 20, self.drop: 2, self.restart: 0.6,
            self.set_cell: 8, self.move_text: 4, self.read_again: 2,
            self.switch_tab: 6, self.code_themes: 8, self.study_word: 5, self.make_periods: 3,
            self.read_phrases: 4, self.change_likeness: 3, self.write_report: 3,
        }  # fmt: skip
        self.chance.choices(list(weights), list(weights.values()))[0]()
        self.use_menu()
        pause(self.pick([0, 0, 0, 5, 20, 70]))
        if (dialog := self.some(QDialog)) is not None:
            self.use_dialog(dialog)

    def use_menu(self):
        """Picks from the menu that is open, or from one of its submenus."""
        if isinstance(menu := QApplication.activePopupWidget(), QMenu):
            menu.close()
            pause(self.pick([0, 80]))  # A build may end while a menu is open.
            while (action := self.pick(menu.actions())).menu() and action.isEnabled():
                menu = action.menu()
            action.trigger()

    def use_dialog(self, dialog):
        self.dialog = dialog
        for _ in range(self.pick([0, 2, 5])):
            if isValid(dialog) and dialog.isVisible():
                self.pick([self.push, self.choose, self.click_table, self.fill_in])()
                pause(self.pick([0, 20]))
        self.dialog = None
        if isValid(dialog) and dialog.isVisible():
            QTest.keyClick(dialog, Key.Key_Return)
            dialog.reject() if dialog.isVisible() else None
        self.user.window.activateWindow()

    def switch_tab(self):
        if (tabs := self.some(QTabBar)) is not None and tabs.count():
            self.user.click_at(tabs, tabs.tabRect(self.chance.randrange(tabs.count())).center())

    def code_themes(self):
        self.user["view:themes"].trigger()
        self.user.wait()
        page = self.pick(["teach", "check"])
        self.user.show_tab(page, "themesSide")
        for _ in range(self.pick([1, 3, 6])):
            pause(self.pick([0, 20, 70]))
            if self.offers(f"{page}Ticks"):
                self.user.type(f"{page}Ticks", self.pick(["", "1", "2", "13"]) + "\n")
        if self.offers("themeRule") and self.chance.random() < 0.5:
            self.user.enter("themeRule", self.some_query())
        self.click(self.pick([f"{page}Back", f"{page}Keep", "themeLearns", "themeNew", "themesMore", "themesMore"]))

    def study_word(self):
        self.user.find(self.some_word())
        self.user.wait()
        self.click(self.pick(["pinNeighbours", "openCollocates"]))

    def open_beside_the_map(self, pane):
        self.user["view:map"].trigger()
        self.user.window.panes.fold(pane, False)
        self.user.wait()

    def read_phrases(self):
        if self.chance.random() < 0.3:
            self.user["view:groups"].trigger()
            self.user.wait()
            self.click("groupsPhrases")
            return
        self.open_beside_the_map("tables")
        self.user["table:words"].trigger()
        if self.offers("wordsOrPhrases"):
            self.user.choose("wordsOrPhrases", "phrases")
            self.user.wait()
        if self.offers("phraseTable") and (rows := self.user["phraseTable"].model().rowCount()):
            self.reached["phrases"] += 1
            self.user.click_cell("phraseTable", self.chance.randrange(rows))
            self.user[self.pick(["addToReport", "exportTab", "table:passages"])].trigger()

    def change_likeness(self):
        self.open_beside_the_map("left")
        if self.offers("alikeBox"):
            self.reached["alike"] += 1
            self.user.choose("alikeBox", self.pick(["subject", "both", "role"]))

    def write_report(self):
        self.user["addToReport"].trigger()
        self.user.wait()
        self.user["showReport"].trigger()
        self.click(self.pick(["reportUp", "reportRestore", "reportShow", "reportExport", "reportExport"]))

    def make_periods(self):
        self.user["view:trends"].trigger()
        self.user.wait()
        if not self.offers("applyPeriods"):
            self.click("ownPeriods")
        if self.offers(end := self.pick(["periodFrom0", "periodTo0", "periodFrom1"])):
            self.user.enter(end, self.pick(["", "3", "1990", "2001-05", self.some_word()]))
        self.click(self.pick(["addPeriod", "restPeriod", "allPeriods"]))
        self.click("applyPeriods")

    def edit(self):
        lines = "\n".join(self.chance.sample(LINES, self.pick([2, 10, 30])))
        if self.chance.random() < 0.3:
            self.user.paste(self.pick([lines, lines, self.pick(ODD)]))
        else:
            self.user.type("corpusEditor", self.some_word() + self.pick(" \n."))

    def set_cell(self):
        self.hand.give(self.user, self.chance)

    def move_text(self):
        self.user.unlock_text()
        editor, moves = self.user["corpusEditor"], QTextCursor.MoveOperation
        editor.moveCursor(moves.Start)
        for _ in range(self.chance.randrange(4)):
            editor.moveCursor(moves.NextBlock)
        editor.moveCursor(moves.NextBlock, QTextCursor.MoveMode.KeepAnchor)
        editor.cut()
        editor.moveCursor(self.pick([moves.Start, moves.NextBlock]))
        editor.paste()

    def read_again(self):
        if self.user["showPreview"].isVisible():
            self.user.click("showPreview")
            if (rows := self.user["headerRowsSpin"]).isEnabled():
                rows.setValue(self.pick([0, 1, 2]))

    def turn(self):
        spin = self.pick([self.some(QSpinBox), self.user["powerSpin"]]) or self.user["skipSpin"]
        self.user.press(spin.objectName(), self.pick([Key.Key_Up, Key.Key_Down]))

    def choose(self):
        if (box := self.some(QComboBox)) is not None and box.count():
            self.user.choose(box.objectName(), box.itemData(self.chance.randrange(box.count())))

    def push(self):
        if (button := self.some(QAbstractButton)) is not None and button.objectName() not in (
            "",
            "openButton",
            "exportButton",
            "filterButton",
            "dismissNotice",
        ):
            self.user.click_at(button, QPoint(8, button.height() // 2))

    def find(self):
        self.user.find(self.some_query()) if self.chance.random() < 0.5 else self.fill_in()

    def fill_in(self):
        if (box := self.some(QLineEdit)) is not None and not box.objectName().startswith("qt_"):
            self.user.enter(box.objectName(), self.some_query())

    def some_query(self):
        words = [self.some_word() for _ in range(self.pick([1, 1, 1, 3]))]
        return self.pick([" ", " + ", ", ", " | ", " * ", "*", " NEAR ", " NOT "]).join(words)

    def click_table(self):
        if (table := self.some(Table)) is not None:
            self.user.click_at(table.viewport(), self.somewhere(table.viewport()), double=self.chance.random() < 0.2)
            if self.chance.random() < 0.3:
                self.user.press(table.objectName(), self.pick(KEYS))

    def click_map(self):
        view = self.user["wordMap"]
        point = (
            self.user.place_on_map(self.pick(self.user.scene.items))
            if view.isVisible() and self.user.scene
            else QPoint(9, 9)
        )
        QTest.mouseMove(view.viewport(), point)
        self.user.click_at(view.viewport(), point)
        if self.chance.random() < 0.3:
            self.user.press("wordMap", self.pick(KEYS))

    def click_drawing(self):
        if (view := self.some(DrawnView)) is not None:
            if self.chance.random() < 0.4:
                view.modes.setCurrentIndex(self.chance.randrange(max(view.modes.count(), 1)))
            elif view.canvas.isVisible() and view.canvas.spots:
                self.user.click_at(view.canvas.viewport(), view.canvas.position_of(self.pick(view.canvas.spots)))
                self.user.press(view.canvas.objectName(), self.pick(KEYS))

    def use_context_menu(self):
        target = self.pick([self.some(Table), self.some(Table), self.user["corpusEditor"]]) or self.user["wordMap"]
        point = self.somewhere(target.viewport())
        QApplication.sendEvent(target.viewport(), QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, point))

    def filter(self):
        self.user["openFilter"].trigger()
        box = QApplication.activePopupWidget()
        columns, values = box.findChild(QListWidget), box.findChild(Table)
        columns.setCurrentRow(self.chance.randrange(columns.count() or 1))
        for _ in range(self.pick([1, 1, 3])):
            pause(self.pick([5, 20]))
            if not isValid(box):  # A dialog that waited for a result, such as the methods, has closed it.
                return
            self.user.click_at(values.viewport(), QPoint(self.pick([9, values.width() - 30]), self.pick([9, 30])))
        box.close()
        self.user.window.activateWindow()

    def command(self):
        self.user[self.pick(COMMANDS)].trigger()

    def drop(self):
        self.user.drop(self.some_input())

    def restart(self):
        """Closes the window in the middle of a build, or has it made anew by a change of language."""
        window = self.user.window
        self.edit()
        pause(35)
        if self.chance.random() < 0.3:
            self.user["language:en"].trigger()
        else:
            window.close()
        self.user.wait()
        pause(20)
        if not (isValid(window) and window.isVisible()):
            self.sit_at(self.desk.windows[0], False) if self.desk.windows else self.sit_at(
                self.desk.start([self.some_input()])
            )

    def check(self):
        """Once the work has ended, what is shown is right, or is marked as out of date with the reason.

        Nothing is started here that the window does not itself offer, or a lost update would go unseen.
        """
        user, workspace = self.user, self.user.workspace
        user.wait()
        assert not user["buildProgress"].isVisible()
        self.accept_offers()
        analysis, selector = workspace.analysis, workspace.selector
        editor = user["corpusEditor"]
        assert editor.toPlainText() == (editor.listed.text if editor.listed else editor.source.pages[editor.page])
        assert not editor.listed or editor.listed.source is editor.source
        if not analysis.is_current:
            assert analysis.model is None or user["statusLine"].text().startswith("Out of date")
            with pytest.raises(UserError) as refusal:
                user.build_afresh()
            if not analysis.corpus.is_blank:
                assert str(refusal.value) in workspace.notices.shown.get("build", Notice("")).text
            return
        user.assert_current()
        found = look_up(user.model, selector.selection, selector.count, selector.least_uses, workspace.work.lists)
        assert sorted(user.column("neighbourList")) == sorted(user.model.words.gather(found.words.rows))

    def accept_offers(self):
        """Presses the buttons with which the window offers to do cancelled work again."""
        while offers := [
            act
            for notice in self.user.workspace.notices.shown.values()
            for text, act in notice.buttons
            if "again" in text
        ]:
            offers[0]()
            self.user.wait()
        for key in VIEWS:
            self.click(f"{key}Resume")
        self.user.wait()

    def undo_and_redo_everything(self):
        user, history = self.user, self.user.workspace.history
        start, present, steps = self.start, history.work, 0
        while user["undoAction"].isEnabled():
            user["undoAction"].trigger()
            steps += 1
        assert history.work == start
        self.check()
        for _ in range(steps):
            user["redoAction"].trigger()
        assert history.work == present


def test_random_actions_leave_no_error_and_no_stale_result(desk, dialogs, tmp_path, monkeypatch):
    monkey = Monkey(desk, dialogs, tmp_path)
    monkeypatch.setattr("PySide6.QtWidgets.QInputDialog.getText", lambda *_, **__: (monkey.some_word(), True))
    for number in range(1, ACTIONS + 1):
        monkey.act()
        if dialogs.crashes:
            raise dialogs.crashes[0]
        if number % 20 == 0:
            monkey.check()
            if number % 40 == 0:
                monkey.undo_and_redo_everything()
            gc.collect(0)
    monkey.check()
    assert ACTIONS < 1000 or set(monkey.reached) == {"phrases", "alike"}


def test_memory_stays_flat_over_two_hundred_rebuilds(start_with):
    user = start_with("\n".join(LINES[:6]))
    user.find("soup")
    builds, sizes, objects = [], [], []
    for number in range(1, 201):
        user.workspace.history.change_setting("window", 1 + number % 5)
        user.workspace.analysis.rebuild()
        user.wait()
        builds.append(weakref.ref(user.model))
        if number % 50 == 0:
            gc.collect()
            sizes.append(psutil.Process().memory_info().rss)
            # Qt's own layout animations come and go.
            objects.append(sum(not child.inherits("QAbstractAnimation") for child in user.window.findChildren(QObject)))
    assert sum(model() is not None for model in builds) <= 3
    assert objects[-1] <= objects[0]
    assert sizes[-1] - sizes[0] < 20e6
