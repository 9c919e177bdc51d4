"""The editor, the settings, and what happens while a build runs."""

import textwrap
import threading

import pytest
from driving import Button, Key, wait_until
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QInputMethodEvent, QTextCursor, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSpinBox, QStyle, QStyleOptionSpinBox

import resources
from core.corpus import PAGE_SIZE
from core.settings import PRESETS, SPECS

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\n"
PROSE = " ".join(resources.path("samples", "everyday-en.txt").read_text("utf-8").splitlines()[:60])
WRAPPED = "\n\n".join([textwrap.fill(PROSE, 70)] * 2)


def place_of_text(editor, text):
    cursor = editor.document().find(text)
    cursor.movePosition(QTextCursor.MoveOperation.Left)
    cursor.movePosition(QTextCursor.MoveOperation.Right)
    editor.setTextCursor(cursor)
    return editor.cursorRect().center()


def test_it_starts_with_a_sample_already_built(user):
    user.assert_current()
    assert len(user.scene.items) > 100
    assert "4,536 words" in user["statusLine"].text()
    assert not user["buildProgress"].isVisible()
    assert not user.window.isWindowModified()


def test_typing_rebuilds_and_the_text_is_no_longer_called_the_sample(user):
    assert "Everyday" in user.window.windowTitle()
    user["corpusEditor"].selectAll()
    user.type("corpusEditor", PETS)
    user.assert_current()
    assert set(user.model.words) == set(PETS.split())
    assert "Everyday" not in user.window.windowTitle() + user.model.corpus.sources[0].name.title()
    assert user.window.isWindowModified()


def test_a_new_text_is_ready_for_typing(start_with):
    user = start_with(PETS)
    user.menu("newText")
    assert user["corpusEditor"].hasFocus()


def test_a_spin_box_steps_from_the_value_that_auto_came_to(start_with):
    user = start_with(PETS)
    spin, automatic = user["windowSpin"], user.model.resolved.window
    assert spin.text() == f"Auto ({automatic})"
    option = QStyleOptionSpinBox()
    QSpinBox.initStyleOption(spin, option)
    up = spin.style().subControlRect(QStyle.ComplexControl.CC_SpinBox, option, QStyle.SubControl.SC_SpinBoxUp, spin)
    user.click_at(spin, up.center())
    assert user.model.resolved.window == automatic + 1
    user.enter("windowSpin", "1")
    assert user.model.resolved.window == 1
    user.press("windowSpin", Key.Key_Down)
    assert spin.text() == f"Auto ({automatic})"
    power = user.model.resolved.power
    user.press("powerSpin", Key.Key_Down)
    assert user.model.resolved.power == pytest.approx(power - 0.05)
    user.type("dimensionsSpin", "3")
    wait_until(lambda: user.model.settings.dimensions == 3)
    user.wait()
    user.assert_current()
    user.click("resetSettings")
    assert user.model.settings == PRESETS["best"].settings


def test_each_preset_fills_in_the_settings(start_with):
    user = start_with(PETS)
    for name in reversed(PRESETS):
        user.choose("presetBox", name)
        assert user.model.settings == PRESETS[name].settings
        assert user["skipSpin"].value() == PRESETS[name].settings.skip
        user.assert_current()


def test_every_control_under_more_changes_its_setting(start_with):
    user = start_with(PETS)
    user.click("moreSettings")
    for name, spec in SPECS.items():
        control, before = name[0] + name.title().replace("_", "")[1:], getattr(user.workspace.analysis.settings, name)
        if spec.kind is bool and not spec.choices:
            if not user[control + "Check"].isEnabled():
                user.change(matrix="words", weighting=None)
            user.press(control + "Check", Key.Key_Space)
        elif spec.choices and user[control + "Box"].isEnabled():
            user.press(control + "Box", Key.Key_Down)
        else:
            continue
        assert getattr(user.workspace.analysis.settings, name) != before, name


def test_scrolling_over_a_box_changes_nothing(start_with):
    user = start_with(PETS)
    user.click("moreSettings")
    turn = QPoint(), QPoint(0, -120), Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier
    event = QWheelEvent(QPointF(5, 5), QPointF(5, 5), *turn, Qt.ScrollPhase.NoScrollPhase, False)
    QApplication.sendEvent(user["matrixBox"], event)
    assert user.workspace.analysis.settings.matrix == "words"


def test_bad_input_keeps_the_text_and_the_last_result(start_with):
    user = start_with(PETS)
    good = user.model
    for text, reason in (("hello", "only one word"), ("?! …", "punctuation"), (" ", "empty")):
        user.paste(text)
        assert reason in user.notices
        assert user["corpusEditor"].toPlainText() == text
        assert user.model is good
        assert user["statusLine"].text().startswith("Out of date")
        assert user["wordMap"].is_stale
    user.find("cat")
    assert user.column("neighbourList")
    user.paste(PETS)
    assert "last result" not in user.notices
    assert not user["wordMap"].is_stale
    user.enter("dimensionsSpin", "100")
    assert "fewer than the 100" in user.notices


def test_cancel_stops_a_build_and_offers_it_again(start_with, held_builds):
    user = start_with(PETS)
    with held_builds(user):
        user.enter("windowSpin", "1")
        wait_until(lambda: user.workspace.analysis.is_building and user.workspace.jobs.running())
        assert user["buildProgress"].isVisible()
        user.click("cancelButton")
        assert not user["buildProgress"].isVisible()
    assert user["statusLine"].text().startswith("Out of date")
    assert user.model.settings.window is None
    user.click("noticeButton")
    user.assert_current()


def test_a_map_that_was_cancelled_can_be_drawn_again(start_with):
    user = start_with(PETS)
    user.is_patient = False
    user.choose("layoutBox", "neighbours")
    user.is_patient = True
    user.shortcut("Ctrl+.")
    assert user.scene.layout_kind == "svd"
    user.click("mapResume")
    assert user.scene.layout_kind == "neighbours"


def test_a_map_that_was_cancelled_after_its_build_stays_dimmed_until_it_is_drawn_again(start_with):
    user = start_with(PETS)
    before = user.scene
    user.workspace.analysis.built.connect(user.workspace.cancel, Qt.ConnectionType.SingleShotConnection)
    user.enter("windowSpin", "1")
    assert user.scene is before and user["wordMap"].is_stale
    user.click("mapResume")
    assert not user["wordMap"].is_stale
    user.assert_current()


def test_closing_during_a_build_leaves_no_thread(start_with, held_builds):
    user = start_with(PETS)
    with held_builds(user):
        user.enter("windowSpin", "1")
        wait_until(lambda: user.workspace.analysis.is_building and user.workspace.jobs.running())
        user.dialogs.answer(Button.Discard)
        assert user.window.close()
        assert not [thread for thread in threading.enumerate() if "build" in thread.name]


def test_a_huge_paste_is_shown_in_parts_and_all_counted(start_with):
    user = start_with(PETS)
    times = 3 * PAGE_SIZE // len(PETS)
    user.paste(PETS * times + "zebra eats grass")
    assert user.model.uses[user.row_of("cat")] == 2 * times
    assert len(user["corpusEditor"].toPlainText()) <= PAGE_SIZE
    user.click("nextPage")
    assert user["pageLabel"].text().startswith("2 / ")
    user.type("corpusEditor", "cat ")
    assert user.model.uses[user.row_of("cat")] == 2 * times + 1


def test_nothing_is_built_in_the_middle_of_an_input_method_composition(start_with):
    user = start_with(PETS)
    editor, before = user["corpusEditor"], user.model
    user.is_patient = False
    user.type("corpusEditor", "cat ")
    QApplication.sendEvent(editor, QInputMethodEvent("shouji", []))
    user.wait()  # It would outlast the pause after typing, and the build that then starts.
    assert user.model is before
    commit = QInputMethodEvent()
    commit.setCommitString("手机 ")
    QApplication.sendEvent(editor, commit)
    user.wait()
    assert "手机" in user.model.words
    assert "shouji" not in user.model.words


def test_pasted_prose_is_joined_unless_the_user_has_chosen(start_with):
    user = start_with(PETS)
    user.paste(WRAPPED)
    user.click("showPreview")
    assert user["joinLines"].isChecked()
    user.menu("undoAction")
    assert not user["joinLines"].isChecked()
    user.menu("redoAction")
    joined = len(user.model.documents)
    user.click("joinLines")
    assert len(user.model.documents) > joined
    user.paste(WRAPPED.upper())
    assert not user["joinLines"].isChecked()


def test_a_double_click_in_the_editor_selects_the_word(start_with):
    user = start_with("🙂🙂🙂🙂🙂🙂 a Zebra eats\n" + PETS)
    editor = user["corpusEditor"]
    user.click_at(editor.viewport(), place_of_text(editor, "Zebra"), double=True)
    assert user.selected == "Zebra"
    user.press("wordMap", Key.Key_X, Qt.KeyboardModifier.ControlModifier)
    assert "Zebra" in editor.toPlainText()


def test_show_words_shades_words_and_strikes_those_left_out(start_with):
    user = start_with(PETS + "我喜欢手机")
    editor = user["corpusEditor"]
    place_of_text(editor, "fish")
    user.context_menu(editor.viewport(), None, "Ignore “fish”")
    user.click("showWords")
    marks = {mark.cursor.selectedText(): mark.format.fontStrikeOut() for mark in editor.extraSelections()}
    assert {"喜欢", "手机", "cat"} < marks.keys()
    assert [word for word, is_struck in marks.items() if is_struck] == ["fish"]
    user.press("showWords", Key.Key_Space)
    assert not editor.extraSelections()


def test_replacing_many_lines_while_words_are_shown(start_with):
    user = start_with(PROSE.replace(". ", ".\n"))
    editor = user["corpusEditor"]
    user.click("showWords")
    for _ in range(3):
        user.press("corpusEditor", Key.Key_End, Qt.KeyboardModifier.ControlModifier)
        assert editor.extraSelections()[-1].cursor.selectionEnd() >= editor.document().characterCount() - 3
        for _ in range(25):
            QTest.keyClick(editor, Key.Key_Up, Qt.KeyboardModifier.ShiftModifier)
        user.wait()
        user.type("corpusEditor", "x")
    user.assert_current()


def test_selected_text_can_be_kept_together(start_with):
    user = start_with(PETS)
    editor = user["corpusEditor"]
    editor.find("cat eats")
    user.context_menu(editor.viewport(), editor.cursorRect().center(), "Keep “cat eats”")
    assert "cat eats" in user.model.words
