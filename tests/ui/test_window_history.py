"""One history for all that the user decides."""

import pytest
from driving import Button, Key
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from core.rules import Rule

PETS = "the cat eats fish\nthe dog eats meat\nthe cats drink milk\nthe dog drinks water\n"


@pytest.fixture
def two_files(start, tmp_path):
    for name, text in (("a.txt", PETS), ("b.txt", "a bird eats seeds\n")):
        (tmp_path / name).write_text(text, "utf-8")
    return start(tmp_path / "a.txt", tmp_path / "b.txt")


def text_of(user):
    return user["corpusEditor"].toPlainText()


@pytest.mark.parametrize("focus", ["presetBox", "corpusEditor", "wordSearch", "windowSpin", "wordMap"])
def test_undo_takes_back_the_last_decision_wherever_the_focus_is(start_with, focus):
    user = start_with(PETS)
    user.find("dog")
    user.workspace.history.add_rules(rule := Rule("merge", "cats", "cat"))
    user.choose("presetBox", "textbook")
    assert "Textbook" in user["undoAction"].text()
    user.press(focus, Key.Key_Z, Qt.KeyboardModifier.ControlModifier)
    assert user["presetBox"].currentData() == "best"
    assert user.model.settings.rules == (rule,)
    assert "cats" in user["undoAction"].text()
    user.press(focus, Key.Key_Y, Qt.KeyboardModifier.ControlModifier)
    assert user["presetBox"].currentData() == "textbook"
    user.assert_current()


def test_each_change_of_a_spin_box_is_a_step(user):
    for _ in range(2):
        user.press("skipSpin", Key.Key_Up)
    for value in (2, 1):
        user.menu("undoAction")
        assert user["skipSpin"].value() == user.model.settings.skip == value
    assert not user["undoAction"].isEnabled()
    assert not user.window.isWindowModified()
    user.press("skipSpin", Key.Key_Down)
    assert not user["redoAction"].isEnabled()


@pytest.mark.parametrize("comes_back", [True, False])
def test_a_typo_is_undone_after_another_document_was_shown(two_files, comes_back):
    user = two_files
    user.type("corpusEditor", "typo ")
    user.click_cell("documentList", 1)
    if comes_back:
        user.click_cell("documentList", 0)
    user.shortcut("Ctrl+Z")
    assert text_of(user) == PETS
    assert "typo" not in user.model.words
    assert not user.window.isWindowModified()
    user.menu("redoAction")
    assert text_of(user) == "typo " + PETS


def test_typing_is_undone_a_line_at_a_time(user):
    before = text_of(user)
    user.type("corpusEditor", "one two\nthree four")
    user.menu("undoAction")
    assert text_of(user) == "one two\n" + before
    user.menu("undoAction")
    assert text_of(user) == before


def test_a_file_is_read_only_until_edit_and_is_then_marked(two_files):
    user = two_files
    QTest.keyClicks(user["corpusEditor"], "x")
    assert text_of(user) == PETS
    assert "Press Edit" in user["statusStep"].text()
    user.click("editText")
    QTest.keyClicks(user["corpusEditor"], "x")
    user.wait()
    assert text_of(user) == "x" + PETS
    assert "edited" in user["textTitle"].text()
    user.click_cell("documentList", 1)
    assert "edited" not in user["textTitle"].text()
    user.menu("lectureSample", Button.Discard)
    assert not user["corpusEditor"].isReadOnly()
    assert not user["editText"].isVisible()


def test_adding_and_leaving_out_documents_are_steps(two_files, tmp_path):
    user = two_files
    (tmp_path / "c.txt").write_text("a horse eats hay", "utf-8")
    user.menu("addFiles", tmp_path / "c.txt")
    user.cell_menu("documentList", 0, "Leave out")
    for present, absent in (("horse", "cat"), ("cat", "owl"), ("cat", "horse")):
        assert present in user.model.words
        assert absent not in user.model.words
        user["undoAction"].trigger()
        user.wait()
