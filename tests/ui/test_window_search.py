"""Any query is selected as a word is, and its passages can be sorted, read and cited."""

from dataclasses import replace

import pytest
from driving import Key, wait_until
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QPushButton

from core.corpus import Corpus
from core.model.pipeline import build
from core.saving.project import Project, save_project
from core.settings import Settings
from core.work import Work
from ui.panels.passages.rows import AFTER, BEFORE, COPY, WORD

LETTERS = """text,year
"We met Lady Catherine at home. She was kind.",1813
"They feared Lady Catherine, but liked the vicar at home",1811
"So Lady Catherine came, and they met the vicar",1812
"Kindness and freedom are free",1810
"""


@pytest.fixture
def reader(start_with):
    return start_with(LETTERS, "letters.csv")


def chips(user, name):
    return [chip.accessibleName() for chip in user.window.findChildren(QPushButton, name) if chip.isVisible()]


def test_a_phrase_is_selected_as_a_word_is(reader):
    reader.find("lady catherine")
    assert (reader.selected, reader["showPassages"].text()) == ("Lady Catherine", "3 uses in 3 rows")
    assert reader["useStrip"].spread.sum() == 3
    assert reader.column("neighbourList") and "few uses" in reader["selectionRemark"].text()
    assert reader["passageTable"].isVisible()
    assert reader.column("passageTable", COPY + 1) == ["1813", "1811", "1812"]
    assert chips(reader, "comesAfter")[0] == "met 1"
    reader.press("comesAfter", Key.Key_Space)
    assert reader.column("passageTable", BEFORE) == ["We met"]
    reader.click("showPassages")
    assert reader["passagesTitle"].text() == "“lady catherine”: 3 passages, in text order"


def test_passages_sort_and_say_their_order(reader):
    reader.find("lady catherine")
    header = reader["passageTable"].horizontalHeader()
    reader.click_at(header.viewport(), QPoint(header.sectionViewportPosition(BEFORE) + 30, 10))
    assert reader.column("passageTable", BEFORE) == ["They feared", "We met", "So"]
    assert reader["passagesTitle"].text().endswith("by the words to the left")
    reader.sort_by("passageTable", "year")
    assert reader.column("passageTable") == ["2", "3", "1"]
    reader.sort_by("passageTable", "After")
    reader.find("the vicar")
    assert reader.column("passageTable", AFTER) == ["", "at home"]
    assert reader["passagesTitle"].text().endswith("by the words to the right")
    reader["passageTable"].selectRow(1)
    reader.cell_menu("passageTable", 1, "Copy the selected rows")
    assert [line.split("\t")[0] for line in QApplication.clipboard().text().splitlines()] == ["Document", "2"]


def test_one_click_reads_a_passage_and_one_cites_it(reader):
    reader.find("lady catherine")
    reader.click_cell("passageTable", 0, COPY)
    assert QApplication.clipboard().text() == "We met Lady Catherine at home. (letters, row 1 (year: 1813))"
    assert not reader.window.panes.text.is_enlarged
    reader.click_cell("passageTable", 1, WORD)
    assert reader.window.panes.text.is_enlarged
    assert reader["corpusEditor"].textCursor().selectedText() == "Lady Catherine"
    reader.context_menu(reader["passageTable"], None, "Copy the sentence")
    assert QApplication.clipboard().text().startswith("They feared")
    reader.press("useStrip", Key.Key_Right)
    assert reader["corpusEditor"].textCursor().block().text().startswith("We met")
    reader.click_at(reader["useStrip"], QPoint(reader["useStrip"].width() - 5, 10))
    assert reader["corpusEditor"].textCursor().block().text().startswith("So Lady")


def test_a_pattern_lists_its_words_and_can_start_a_list(reader):
    reader.find("free* | *ness")
    assert reader.column("matchedWords") == ["free", "freedom", "kindness"]
    reader.click("startList")
    (started,) = reader.workspace.work.lists
    assert started.queries == ("free*", "*ness")
    reader.find(started.name)
    reader.workspace.lists.add(started.name, ["vicar"])
    reader.wait()
    assert reader["showPassages"].text() == "5 uses in 3 rows"
    reader.click_cell("matchedWords", 0, double=True)
    assert reader.selected == "vicar"


def test_a_rare_word_has_passages_and_is_said_to_be_too_rare(reader):
    reader.change(min_count=2)
    reader.find("feared")
    assert reader.column("passageTable", WORD) == ["feared"]
    assert "too few" in reader["selectionRemark"].text() and not reader.column("neighbourList")


def test_search_works_before_the_svd_ends(reader, held_builds):
    with held_builds(reader):
        reader.type("corpusEditor", "A zebra crossing. ")
        reader.find("zebra crossing")
        wait_until(lambda: reader.column("passageTable", WORD) == ["zebra crossing"])
        reader.click_cell("passageTable", 0, WORD)
        assert reader["corpusEditor"].textCursor().selectedText() == "zebra crossing"
        wait_until(lambda: reader.workspace.selector.found.problem)  # The last model has no zebra.
        assert "does not occur" not in reader["selectionRemark"].text()
    assert reader.column("neighbourList")


def test_search_works_when_there_can_be_no_svd(start_with):
    user = start_with("echo, echo, echo")
    assert user.model is None and user["textSize"].text() == "3 words in 1 paragraph"
    user.find("echo")
    assert len(user.column("passageTable")) == 3


def test_a_project_whose_words_differ_from_todays_keeps_its_neighbours(start, tmp_path):
    """Version 1 split "COVID-19" in two, as the setting "marks" still does."""
    corpus = Corpus.of_text("the cat had COVID-19 today\nthe dog had flu today\nthe cat had flu")
    saved = build(corpus, Settings(split="marks"))
    saved = replace(saved, settings=Settings(), resolved=replace(saved.resolved, split="auto"))
    save_project(Project(Work(corpus), saved), tmp_path / "old.lexiscope")
    user = start(tmp_path / "old.lexiscope")
    assert user.model.matrices is None
    for word, passages in (("cat", 2), ("covid", 0)):
        user.find(word)
        assert user.column("neighbourList") and len(user.column("passageTable")) == passages
    user.find("had covid-19")
    assert user.column("passageTable", WORD) == ["had COVID-19"]
    assert "saved vectors" in user["selectionRemark"].text()


def test_the_pane_fits_a_low_window(user):
    user.window.resize(1280, 720)
    for query in ("", "soup", "so*"):
        user.find(query)
        assert user["selectionPane"].verticalScrollBar().maximum() == 0, query
