"""What the user did by hand stays with its document."""

import numpy as np
from driving import Button, Key
from helpers import topical_lines
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QDialog

from core.columns.columns import column_values
from core.columns.partition import partition
from core.contents.document_table import document_table
from core.metadata import Condition

CONTROL = Qt.KeyboardModifier.ControlModifier
LINES = ["the harbour was quiet", "nobody saw the ferry leave", "the gulls followed her home", "later it rained"]


def documents(user):
    return user.workspace.analysis.index.documents


def give_cells(user, values):
    for number, value in enumerate(values):
        user.workspace.columns.set_cells(documents(user).everything, np.array([number]), "code", value)
    user.wait()


def cells(user):
    return column_values(documents(user).everything, "code").to_list()


def test_cells_follow_a_paragraph_through_the_clipboard(start_with):
    user = start_with("\n".join(LINES) + "\n")
    give_cells(user, "abcd")
    user.unlock_text()
    editor = user["corpusEditor"]
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    editor.moveCursor(QTextCursor.MoveOperation.NextBlock, QTextCursor.MoveMode.KeepAnchor)
    user.press("corpusEditor", Key.Key_X, CONTROL)
    editor.moveCursor(QTextCursor.MoveOperation.End)
    user.press("corpusEditor", Key.Key_V, CONTROL)
    assert cells(user) == list("bcda")


def test_the_user_is_asked_before_cells_are_lost(start_with):
    user = start_with(text := "\n".join(LINES))
    give_cells(user, "abcd")
    user.dialogs.answer(Button.No)
    user.paste("cats eat fish\ndogs eat meat")
    assert "4 cells of “code”" in user.dialogs.questions[-1]
    assert user["corpusEditor"].toPlainText() == text and cells(user) == list("abcd")
    user.dialogs.answer(Button.Yes)
    user.paste("cats eat fish\ndogs eat meat")
    assert cells(user) == ["", ""]
    user.menu("undoAction")
    assert cells(user) == list("abcd")


def test_chapters_stay_left_out_and_stay_chapters_when_a_text_is_added(start_with, tmp_path):
    user = start_with("".join(f"Chapter {n}\n" + "\n".join(topical_lines(8, 30, seed=n)) + "\n" for n in range(1, 5)))
    for row in (0, 2):
        user.click_cell("documentList", row, 1)
        user.cell_menu("documentList", row, "Leave out")
    (other := tmp_path / "other.txt").write_text("\n".join(LINES))
    user.menu("addFiles", other)
    names = {name.partition(" #")[0] for name in documents(user).names()}
    assert names == {"text: Chapter 2", "text: Chapter 4", "other"}


def test_a_table_read_again_keeps_its_cells_exclusions_and_text_column(start_with):
    rows = [f"{number},{line} again and again,{line}" for number, line in enumerate(LINES)]
    user = start_with("\n".join(["id,long,short", *rows]), "a.csv")
    user.click("showPreview")
    user["preview"]._choose_columns(["short"])
    user.wait()
    give_cells(user, "abcd")
    user.workspace.columns.leave_out(documents(user), np.array([1]), True)
    user.press("headerRowsSpin", Key.Key_Down)
    assert user.workspace.work.corpus.sources[0].pages == ("short", *LINES)
    assert cells(user) == ["", *"abcd"] and documents(user).among_everything.tolist() == [0, 1, 3, 4]
    user["preview"].reject()


def test_a_picked_file_stays_picked_when_a_sheet_among_the_files_becomes_columns(start, tmp_path):
    for name, line in zip("abcd", LINES, strict=True):
        (tmp_path / f"{name}.txt").write_text(line)
    (tmp_path / "about.csv").write_text(
        "file,remark\n" + "".join(f"{name}.txt,it is about {name}\n" for name in "abcd")
    )
    user = start(tmp_path)
    if user.window.findChild(QDialog, "preview"):
        user["preview"].reject()
    user.click_cell("documentList", row := user.column("documentList").index("b"), 1)
    user.cell_menu("documentList", row, "Compare these")
    ((_, use),) = next(
        notice.buttons for notice in user.workspace.notices.shown.values() if "seems to describe" in notice.text
    )
    use()
    user.wait()
    members = partition(documents(user), user.workspace.work.grouping).members(0)
    assert len(members) == 4 and documents(user).names().filter(members).to_list() == ["b"]


def test_a_document_has_one_number_and_name_whatever_the_filter(reviews):
    everything = document_table(reviews.workspace.analysis.index)
    column = everything.columns[3]
    reviews.workspace.columns.filter_by(column, Condition(column, (everything[column][0],), is_negated=True))
    reviews.wait()
    some = document_table(reviews.workspace.analysis.index)
    assert 0 < len(some) < len(everything) and some.equals(everything[some["document"] - 1])


def test_words_typed_into_a_view_count_as_work(start_with, tmp_path):
    user = start_with("\n".join(LINES))
    user.show_view("network")
    user.window.panes.view.choose(mode="listed", listed=("harbour", "ferry"))
    user.menu("openFiles", tmp_path / "text.txt", Button.Cancel)
    assert user.dialogs.questions[-1].startswith("Unsaved work")


def test_keeping_themes_does_not_make_them_the_groups(start_with):
    rows = [f"{1900 + number},{line}" for number, line in enumerate(topical_lines(80, 30))]
    user = start_with("\n".join(["year,text", *rows]), "years.csv")
    user.show_view("themes")
    user.dialogs.answer("Mine")
    user.click("themeNew")
    user.show_view("groups")
    assert user["groupsColumn"].findData("theme") >= 0 and user["groupsColumn"].currentText() == "year"
