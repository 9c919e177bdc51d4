"""Collocates and phrases lead to their passages, and a list says which of its queries is not understood."""

import csv

import pytest

from ui.panels.passages.rows import AFTER, BEFORE, WORD

ROWS = "text,n\n" + "proud Darcy smiled at the ball,1\n" * 3 + "lively Jane was proud,2\n" * 2 + "Darcy was proud,3\n"


@pytest.fixture
def reader(start_with):
    user = start_with(ROWS + "it rained all day and all night,4\n" * 9, "novel.csv")
    user.find("darcy")
    return user


def test_each_count_leads_to_its_passages(reader):
    reader.click("openCollocates")
    words = reader.column("collocateTable0")
    assert set(words) == {"proud", "smiled", "ball"}
    row = words.index("proud")
    for column, count in ((1, 4), (2, 3), (3, 1)):
        assert reader.column("collocateTable0", column)[row] == str(count)
        reader.click_cell("collocateTable0", row, column)
        assert reader.column("passageTable", WORD) == ["Darcy"] * count
    reader.enter("collocateSpan", "1")
    reader.choose("collocateSide", "after")
    assert reader.column("collocateTable0") == ["smiled"]
    reader.click("allCollocates")
    assert reader.column("collocateTable0") == ["smiled", "was"]


def test_queries_stand_side_by_side_and_are_exported_together(reader, tmp_path):
    reader.click("openCollocates")
    reader.enter("collocateQueries", "darcy, jane, NOT jane")
    assert reader["collocateTitle1"].text() == "jane: 2 uses"
    assert reader.column("collocateTable1") == ["lively", "proud"]
    assert "is not understood" in reader["collocateAbsence2"].text()
    reader.dialogs.answer(tmp_path / "out.csv")
    reader.click("exportCollocates")
    header, *rows = csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines())
    assert header[:3] == ["Query", "Word", "Times"]
    assert [row[0] for row in rows] == ["darcy"] * 3 + ["jane"] * 2


def test_a_list_takes_no_query_that_is_not_understood(reader):
    reader.click("startList")
    reader.enter("listWordBox", "jane, -proud")
    assert "“-proud” is not understood" in reader.notices
    assert reader.workspace.work.lists[0].queries == ("darcy",)
    reader.enter("listWordBox", "jane NOT darcy")
    assert "understood" not in reader.notices
    assert reader.column("listWordTable", 1) == ["2", "4"]


def test_word_classes_narrow_the_company_and_the_table(reader):
    reader.click("openCollocates")
    reader.choose("collocateClasses", 5)
    assert reader["classBox"].currentText() == "Adjectives"
    assert reader.column("collocateTable0") == ["proud"]
    assert {word.spelling for words in reader.workspace.selector.uses.collocates.values() for word in words} == {
        "proud"
    }


def test_the_words_tab_lists_phrases(start_with):
    rows = [f"a{n} saw{n} the ice cream of b{n} and New York,{n}" for n in range(4)]
    user = start_with("\n".join(["text,n", *rows, "ice cream is ice cream,5"]), "sights.csv")
    user.show_tab("words")
    user.choose("wordsOrPhrases", "phrases")
    assert [user.column("phraseTable", place) for place in range(3)] == [
        ["ice cream", "new york"],
        ["6", "4"],
        ["5", "4"],
    ]
    user.type("wordFilter", "York")
    user.click_cell("phraseTable", 0, 1)
    assert user.column("passageTable", WORD) == ["New York"] * 4


def test_passages_keep_most_of_a_narrow_table(user):
    user.window.resize(1090, 540)
    user.menu("groceriesSample")
    user.find("driver")
    table = user["passageTable"]
    assert sum(map(table.columnWidth, (BEFORE, WORD, AFTER))) >= 0.6 * table.viewport().width()
    user.window.resize(1900, 800)
    user.wait()
    assert table.horizontalHeader().length() == pytest.approx(table.viewport().width(), abs=2)
