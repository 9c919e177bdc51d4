"""The document list, the choices about reading, and the word rules."""

import pytest
from driving import Key
from PySide6.QtCore import QPoint, Qt

CHINESE = "我喜欢手机。我喜欢电脑。这个手机的电池很好，那个电脑的屏幕很清楚。快递小哥送货很快。"
PETS = "the cat eats fish in new york\nthe dog eats meat in new york\nthe cats drink milk\nthe dog drinks water\n"


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "a.txt").write_text("the cat eats fish", "utf-8")
    (tmp_path / "b.txt").write_text("the dog eats meat every day", "utf-8")
    (tmp_path / "c.txt").write_text(CHINESE, "gbk")
    (tmp_path / "photo.txt").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(range(256)) * 9)
    return tmp_path


def test_a_dropped_folder_is_listed_with_what_was_skipped(user, folder):
    user.drop(folder)
    assert [name.rpartition("/")[2][:5] for name in user.column("documentList")] == ["a", "b", "c", "photo"]
    assert user.column("documentList", 1)[:2] == ["4", "6"]
    assert "photo.txt” was skipped" in user.notices
    user.click_cell("documentList", 1)
    assert user["corpusEditor"].toPlainText() == "the dog eats meat every day"
    user.type("corpusEditor", "now ")
    assert (folder / "b.txt").read_text("utf-8") == "the dog eats meat every day"
    user.press("documentList", Key.Key_Down)
    assert user["corpusEditor"].toPlainText() == CHINESE
    user.assert_current()


def test_a_file_can_be_dropped_anywhere(start_with, folder):
    user = start_with(PETS)
    for widget, name in (("wordSearch", "a.txt"), ("wordMap", "b.txt"), ("matrixTable", "c.txt")):
        user.drop(folder / name, on=widget)
        assert user.window.windowTitle().startswith(name)


def test_a_file_that_is_not_text_leaves_the_work_alone(start_with, folder):
    user = start_with(PETS)
    user.menu("openFiles", folder / "photo.txt")
    assert "photo.txt could not be read" in user.notices
    assert user["corpusEditor"].toPlainText() == PETS
    user.menu("addFiles", folder / "c.txt")
    assert {"cat", "手机"} < set(user.model.words)


def test_documents_are_left_out_by_tick_key_and_menu(start, folder):
    user = start(folder)
    user.click_at(user["documentList"].viewport(), QPoint(10, user.place_of("documentList", 0).y()))
    assert "cat" not in user.model.words
    user.press("documentList", Key.Key_Space)
    assert "cat" in user.model.words
    user.click_cell("documentList", 2, modifiers=Qt.KeyboardModifier.ShiftModifier)
    user.cell_menu("documentList", 1, "Leave out")
    assert "Every document is left out" in user.notices
    user.context_menu(user["documentList"], None, "Include")
    user.assert_current()


def test_the_words_view_filters_sorts_and_selects(start_with):
    user = start_with(PETS)
    user.show_tab("words")
    assert (user.column("wordTable")[0], user.column("wordTable", 1)[0]) == ("the", "4")
    header = user["wordTable"].horizontalHeader()
    user.click_at(header.viewport(), QPoint(20, 8))
    assert user.column("wordTable") == sorted(set(PETS.split()))
    user.sort_by("wordTable", "Uses")
    assert user.column("wordTable")[0] == "the"
    user.type("wordFilter", "CAT")
    assert user.column("wordTable") == ["cat", "cats"]
    user.click_cell("wordTable", 1)
    assert user.selected == "cats"


def test_each_rule_is_made_from_a_menu_listed_and_undone(start_with):
    user = start_with(PETS)
    user.shortcut("Ctrl+4")
    user.cell_menu("wordTable", 0, "Ignore “the”")
    assert "the" not in user.model.words
    user.cell_menu("wordTable", user.column("wordTable").index("cats"), "Merge", "cat")
    assert user.model.uses[user.row_of("cat")] == 2
    view = user["wordMap"]
    user.context_menu(view.viewport(), user.place_on_map(user.row_of("new")), "Keep a phrase", "New York")
    assert "new york" in user.model.words
    assert user.column("ruleTable") == ["Ignore “the”", "Count “cats” as “cat”", "Keep “New York” together"]
    user.click_cell("ruleTable", 0)
    user.click("removeRules")
    assert "the" in user.model.words
    user.shortcut("Ctrl+Z")
    assert user.column("ruleTable")[0] == "Ignore “the”"
    user.assert_current()
