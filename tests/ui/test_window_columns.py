"""The list and the table of documents, their columns, and the filter."""

import csv

import numpy as np
import pytest
from driving import Button, Key
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QLineEdit

from core.columns.columns import column_values

SPEECHES = {"1945-Truman": "war and peace", "1953-Eisenhower": "roads and peace", "2001-GWBush-1": "tax and war now"}
PARTIES = "president,party\nTruman,Democratic\nEisenhower,Republican\nGWBush,Republican\nObama,Democratic\n"
ODD = "^2 or more$"
BOOK = "".join(
    f"Chapter {n}\n\nThe {animal} eats fish.\n\nThe {animal} sleeps.\n\n"
    for n, animal in enumerate(["cat", "dog", "hen"], 1)
)


@pytest.fixture
def union(tmp_path):
    (tmp_path / "union").mkdir()
    for name, text in SPEECHES.items():
        (tmp_path / "union" / f"{name}.txt").write_text(text)
    (tmp_path / "parties.csv").write_text(PARTIES)
    return tmp_path / "union"


@pytest.fixture
def survey(start_with):
    rows = zip(["cat", "dog", "hen", "fox"], ["10", "9", "", "100"], ["a", "b", "a", "c"], strict=True)
    user = start_with(f"text,{ODD},*\n" + "".join(f"the {a} eats fish all day,{b},{c}\n" for a, b, c in rows), "t.csv")
    user.click("showDocumentTable")
    return user


def shown(user, heading):
    return user.column("documentTable", user["documentTable"].model().headings.index(heading))


def filter_by(user, column):
    user.click("filterButton")
    columns = user["filterColumns"]
    item = columns.findItems(column, Qt.MatchFlag.MatchStartsWith)[0]
    user.click_at(columns.viewport(), columns.visualItemRect(item).center())


def close_filter(user):
    QTest.keyClick(QApplication.activePopupWidget(), Key.Key_Escape)
    user.window.activateWindow()
    user.wait()


def test_a_dropped_sheet_gives_the_speeches_their_party_in_one_click(start, union):
    user = start(union)
    space = user.model.space
    user.drop(union.parent / "parties.csv")
    assert "3 of 3 documents matched" in user["sheetReport"].text()
    user.click("addColumnsButton")
    assert user["documentTable"].model().headings == ["Name", "Word count", "president", "year", "party", "Text"]
    assert shown(user, "party") == ["Democratic", "Republican", "Republican"]
    assert user.model.space is space
    user.menu("undoAction")
    assert user["documentTable"].model().headings == ["Name", "Word count", "year", "Text"]


def test_an_added_sheet_can_still_be_text_and_one_in_the_folder_is_offered(start, union):
    user = start(union)
    user.menu("addFiles", union.parent / "parties.csv")
    user.click("sheetAsText")
    assert len(user.column("documentList")) == 7
    assert "seems to describe" in user.notices
    user.click("noticeButton")
    assert user.column("documentList") == list(SPEECHES)
    assert shown(user, "party")[0] == "Democratic"
    assert "seems to describe" not in user.notices
    for dialog in user.window.findChildren(QDialog):
        dialog.reject()


def test_columns_come_from_names_and_by_hand_and_can_go_again(start, union):
    user = start(union)
    user.workspace.columns.ask_to_add()
    user["columnWays"].setCurrentIndex(1)
    user.enter("namePart2", "who")
    assert shown(user, "who") == ["Truman", "Eisenhower", "GWBush"]
    user.click("addColumns")
    user["columnWays"].setCurrentIndex(2)
    user.enter("newColumnName", "WHO")
    assert "already" in user["columnsProblem"].text()
    user.enter("newColumnName", "mood")
    user.window.activateWindow()
    table = user["documentTable"]
    table.selectAll()
    user.context_menu(table.viewport(), user.place_of("documentTable", 0, 4), "Set “mood” for these 3", "calm")
    assert shown(user, "mood") == ["calm"] * 3
    user.context_menu(table.viewport(), user.place_of("documentTable", 0, 2), "Remove the column “who”")
    assert table.model().headings[2:-1] == ["year", "mood"]


def test_the_table_sorts_edits_and_exports_with_odd_column_names(survey, tmp_path):
    user = survey
    user.sort_by("documentTable", ODD)
    assert shown(user, ODD) == ["9", "10", "100", ""]
    user.click_cell("documentTable", 0, 3, double=True)
    editor = user["documentTable"].findChild(QLineEdit)
    QTest.keyClicks(editor, "new")
    QTest.keyClick(editor, Key.Key_Return)
    user.wait()
    assert shown(user, "*") == ["new", "a", "c", "a"]
    assert user["undoAction"].text() == "&Undo: Edit “*”"
    user.click_cell("documentTable", 2)
    user.cell_menu("documentTable", 2, "Leave out")
    user.menu("exportTab", tmp_path / "out.csv")
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[:2] == [
        ["Document", "Name", "Word count", ODD, "*", "Text"],
        ["2", "2", "6", "9", "new", "the dog eats fish all day"],
    ]
    assert len(rows) == 4
    user.menu("exportWorkbook", tmp_path / "all.xlsx")
    assert (tmp_path / "all.xlsx").exists()


def test_the_filter_takes_three_clicks_and_shows_in_the_top_bar(survey):
    user = survey
    assert user["filterButton"].text().strip() == "All 4 rows"
    filter_by(user, "*")
    user.click_cell("filterValues", 1)
    assert user["filterButton"].text().strip() == "3 of 4 rows · * is not b"
    user.click_cell("filterValues", 0, 2)
    assert {"cat", "hen"} == {"cat", "dog", "hen", "fox"} & set(user.model.words)
    assert (shown(user, "Name"), len(user.column("documentList"))) == (["1", "3"], 2)
    close_filter(user)
    filter_by(user, ODD)
    assert dict(zip(user.column("filterValues"), user.column("filterValues", 1), strict=True)) == {
        "9": "0",
        "10": "1",
        "100": "0",
        "(empty)": "1",
    }
    user.enter("filterFrom", "many")
    assert "not a number" in user["filterProblem"].text()
    user.enter("filterFrom", "10")
    assert shown(user, "Name") == ["1"]
    user.assert_current()
    user.click("clearFilter")
    close_filter(user)
    assert len(shown(user, "Name")) == 4
    user.menu("undoAction")
    assert user["filterButton"].isChecked()


def test_a_book_is_listed_by_chapter_and_one_can_be_read_or_left_out(start_with):
    user = start_with(BOOK)
    assert user.column("documentList") == ["Chapter 1", "Chapter 2", "Chapter 3"]
    assert user["filterButton"].text().strip() == "All 3 chapters"
    user.click_cell("documentList", 1)
    assert user["corpusEditor"].textCursor().block().text() == "Chapter 2"
    user.press("documentList", Key.Key_Space)
    assert "dog" not in user.model.words
    assert user["filterButton"].text().strip() == "2 of 3 chapters"
    user.click("showDocumentTable")
    user.choose("documentUnit", "chapter")
    assert [words.strip() for words in shown(user, "Word count")] == ["9", "left out", "9"]
    user.click_cell("documentTable", 2, double=True)
    assert user["corpusEditor"].textCursor().block().text() == "Chapter 3"
    assert user["documentList"].currentIndex().row() == 2


def test_documents_are_removed_as_a_step_and_an_edited_one_is_marked(start, union):
    user = start(union)
    user.click_cell("documentList", 1)
    user.type("corpusEditor", "new ")
    assert user.column("documentList")[1] == "✎ 1953-Eisenhower"
    user.click_cell("documentList", 0)
    user.press("documentList", Key.Key_Delete)
    assert user.column("documentList") == ["✎ 1953-Eisenhower", "2001-GWBush-1"]
    user["documentList"].selectAll()
    user.cell_menu("documentList", 0, "Remove")
    assert user.workspace.work.corpus.is_blank
    user.menu("undoAction")
    user.menu("undoAction")
    assert len(user.column("documentList")) == 3
    user.assert_current()
    user.drop(union / "1945-Truman.txt", Button.Cancel)


def test_groups_invites_to_add_columns_and_then_groups_by_an_odd_one(start_with, tmp_path):
    user = start_with("text\n" + "the cat eats fish all day\nthe dog eats meat all day\n" * 3, "t.csv")
    user.show_view("groups")
    user.click("groupsInvitationButton")
    user["columnWays"].setCurrentIndex(2)
    user.enter("newColumnName", ODD)
    for row in range(6):
        user["documentTable"].model().setData(user["documentTable"].model().index(row, 2), "ab"[row % 2])
    user.wait()
    assert not user["groupsInvitation"].isVisible()
    user.find("cat")
    user.menu("exportWorkbook", tmp_path / "all.xlsx")
    assert (tmp_path / "all.xlsx").exists()


def test_the_reader_leaves_a_document_that_the_filter_excludes(survey):
    user = survey
    filter_by(user, "*")
    user.click_cell("filterValues", 1, 2)
    assert user["corpusEditor"].toPlainText() == "the dog eats fish all day"
    user.click("clearFilter")
    close_filter(user)
    assert user["corpusEditor"].toPlainText() == "the dog eats fish all day"


def test_a_long_report_of_a_join_is_not_cut_off(start, union):
    user = start(union)
    (sheet := union.parent / "few.csv").write_text(PARTIES + "".join(f"Someone {n} else,None\n" for n in range(9)))
    user.window.workspace.columns.ask_to_add()
    user.dialogs.answer(sheet)
    user.click("chooseSheet")
    report = user["sheetReport"]
    assert "matched" in report.text() and report.height() >= report.heightForWidth(report.width())


def test_groups_names_the_filter_that_leaves_nothing_to_compare(start_with):
    user = start_with("text,kind\n" + "the cat eats fish,a\nthe dog eats meat,b\n" * 3, "t.csv")
    filter_by(user, "kind")
    user.click_cell("filterValues", 0, 2)
    close_filter(user)
    user.show_view("groups")
    assert "The filter leaves" in user["groupsInvitation"].text()


def test_a_whole_long_column_is_emptied_as_one_step(start_with):
    user = start_with("code,text\n" + "a,the cat eats fish\nb,the dog eats meat\n" * 10_001, "a.csv")
    documents = user.workspace.analysis.index.documents
    user.workspace.columns.set_cells(documents, np.arange(len(documents)), "code", "")
    user.wait()
    assert set(column_values(user.workspace.analysis.index.documents, "code")) == {""}
    user.menu("undoAction")
    assert set(column_values(user.workspace.analysis.index.documents, "code")) == {"a", "b"}
