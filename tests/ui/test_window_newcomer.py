"""What a newcomer meets first: a blank text, a file that cannot be read, a small screen."""

import random

import pytest
from PySide6.QtCore import QPoint, QSize, Qt
from PySide6.QtGui import QScreen
from PySide6.QtWidgets import QPushButton, QStyleOptionViewItem

from core.metadata import Condition
from ui import preferences, translation
from ui.panes import TABLES
from ui.tables.table import Table
from ui.views.listing import VIEWS

PETS = "the cat eats fish\nthe dog eats meat\nthe cat drinks milk\nthe dog drinks water\n"


def offered(user):
    return [offer.text() for offer in user.window.findChildren(QPushButton, "wordToTry") if offer.isVisible()]


def test_a_new_text_shows_nothing_of_the_old_one(start_with):
    user = start_with(PETS)
    user.find("cat")
    user.show_tab("words")
    user.menu("newText")
    assert (user.notices, user.scene, offered(user), user["wordSearch"].text()) == ("", None, [], "")
    for panel in TABLES:
        user.show_tab(panel)
        assert not any(table.model().rowCount() for table in user.window.panes.tables.current.findChildren(Table))
    assert user["mapInvitation"].isVisible()
    assert not user["exportVectors"].isEnabled()
    user.paste(PETS)
    user.assert_current()
    assert not user["mapInvitation"].isVisible()


def test_the_old_map_fades_while_other_text_is_counted(start_with, held_builds):
    user = start_with(PETS)
    user.find("cat")
    with held_builds(user):
        user.menu("lectureSample")
        assert user["wordMap"].is_stale
        assert (offered(user), user["wordSearch"].text()) == ([], "")
    assert "learning" in offered(user)


def test_a_photo_at_the_start_leaves_a_reason_and_a_way_on(start, tmp_path):
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n" + bytes(200))
    user = start(tmp_path / "photo.png")
    assert "photo.png" in user.notices
    assert user["mapInvitation"].isVisible()
    assert user.window.windowTitle().startswith("New text")
    assert not [name for name in ("nextPage", "selectionRemark") if user[name].isVisible()]
    user.paste(PETS)
    user.assert_current()


@pytest.mark.parametrize(("typed", "names"), [("", ["pets"]), (PETS, ["文本", "pets"])])
def test_typed_text_is_listed_in_the_users_language_unless_blank(qapp, start, tmp_path, typed, names):
    preferences.stored().setValue("language", "zh_CN")
    translation.install(qapp)
    (tmp_path / "pets.txt").write_text(PETS)
    user = start()
    user.menu("newText")
    user.type("corpusEditor", typed)
    user.menu("addFiles", tmp_path / "pets.txt")
    assert user.column("documentList") == names


def test_typing_after_a_click_in_the_search_box_replaces_the_word(start_with):
    user = start_with(PETS)
    user.click_word("cat")
    user["wordMap"].setFocus()
    user["wordSearch"].setFocus(Qt.FocusReason.MouseFocusReason)
    user.click("wordSearch")
    user.type("wordSearch", "dog\n")
    assert user.selected == "dog"


def test_a_long_word_is_shown_whole(start_with):
    user = start_with(PETS.replace("cat", "responsibilities"))
    user.window.resize(1280, 720)
    user.find("responsibilities")
    title = user["selectedWord"]
    assert title.fontMetrics().horizontalAdvance(title.text()) <= title.width()


def test_names_are_offered_first_and_never_a_title_or_a_mark(start_with):
    chance = random.Random(1)
    plain = [f"word{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"] + ["the", "and", "with", "was"]
    names = ["Emma", "Mr Knightley", "Mr Weston"]
    lines = (" ".join([*chance.sample(plain, 4), chance.choice(names), *chance.sample(plain, 2)]) for _ in range(400))
    user = start_with(".\n".join(lines))
    assert offered(user)[0] in ("Emma", "Knightley", "Weston")
    user.menu("lectureSample")
    assert offered(user)
    assert "." not in offered(user)


def test_files_of_a_folder_are_told_apart_by_their_ends(start, tmp_path):
    for name in ("first", "second"):
        (tmp_path / f"letters-of-the-family-{name}.txt").write_text(PETS)
    user = start(tmp_path)
    for name in ("documentList", "passageTable"):
        user.find("cat")
        user.show_tab("passages")
        table, option = user[name], QStyleOptionViewItem()
        index = table.model().index(0, 0)
        table.initViewItemOption(option)
        table.itemDelegateForIndex(index).initStyleOption(option, index)
        assert option.textElideMode == Qt.TextElideMode.ElideLeft


def test_a_project_does_not_repeat_which_files_were_skipped(start, tmp_path):
    (tmp_path / "pets.txt").write_text(PETS)
    (tmp_path / "empty.txt").touch()
    user = start(tmp_path)
    assert "was skipped" in user.notices
    user.menu("saveProject", tmp_path / "work.lexiscope")
    user.menu("openFiles", tmp_path / "work.lexiscope")
    assert "was skipped" not in user.notices


def test_other_text_starts_at_the_top_of_the_matrix(user):
    user.find("violin")
    assert user["matrixTable"].rowAt(0) > 0
    user.menu("reviewsSample")
    assert user["matrixTable"].rowAt(0) == 0


def test_a_map_of_documents_does_not_call_them_words(user):
    user.menu("reviewsSample")
    user.choose("showBox", "documents")
    assert "of neighbours stay nearest" in user["mapCaption"].text()


@pytest.mark.parametrize(("room", "is_maximized"), [((1280, 720), True), ((1920, 1080), False)])
def test_the_window_fills_a_small_screen_and_no_more(start_with, monkeypatch, room, is_maximized):
    monkeypatch.setattr(QScreen, "availableSize", lambda _: QSize(*room))
    assert start_with(PETS).window.isMaximized() == is_maximized


def test_an_empty_check_box_can_be_seen_in_the_dark(start_with):
    user = start_with(PETS)
    user.menu("appearance:dark")
    box = user["showWords"]
    image = user.window.grab().toImage()
    shades = [image.pixelColor(box.mapTo(user.window, QPoint(x, box.height() // 2))).lightness() for x in range(14)]
    user.menu("appearance:light")
    assert max(shades) - min(shades) > 70


def test_a_preset_for_examples_is_questioned_when_a_book_is_opened(start_with, tmp_path):
    user = start_with(PETS)
    user.choose("presetBox", "textbook")
    (tmp_path / "book.txt").write_text(PETS * 1000)
    user.window.files.open([tmp_path / "book.txt"], None)
    user.wait()
    assert "for short examples" in user.notices
    user.click("noticeButton")
    assert user.workspace.work.preset == "best" and "for short examples" not in user.notices


def test_uses_inside_longer_words_are_one_click_away(start_with):
    user = start_with("服务很好。\n服务员很多，服务员很忙。\n" * 2)
    user.find("服务")
    assert (user["showPassages"].text()[:6], user["widerQuery"].text()) == ("2 uses", "4 more in longer words")
    user.click("widerQuery")
    assert user["showPassages"].text().startswith("6 uses") and user["widerQuery"].isHidden()


@pytest.mark.parametrize("cells", [["?!", "…"], ["cat", "?!"], ["www.a.org", "www.b.org"]])
def test_every_view_copes_with_a_table_of_hardly_any_words(start_with, cells):
    user = start_with(
        "year,text\n" + "".join(f"{2000 + n % 2},{cells[n % 2]}\n" for n in range(60)) + "1999,a", "t.csv"
    )
    user.workspace.columns.filter_by("year", Condition("year", ("2000", "2001")))
    for view in VIEWS:
        user.show_view(view)
        modes = getattr(user.window.panes.view, "modes", None)
        for place in range(modes.count() if modes else 0):
            modes.setCurrentIndex(place)
            user.wait()
    assert not user.dialogs.crashes
