"""Checking neighbours, and comparing two groups."""

import random
import re

import polars as pl
import pytest
from driving import Key
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest


@pytest.fixture
def eras(start_with):
    """From 1950, a mouse keeps the company of computers."""
    chance = random.Random(1)
    animals, machines = ["cat", "dog", "fur", "tail", "paw"], ["screen", "cable", "key", "chip", "disk"]
    rows = ["era,year,text"]
    for year in range(1850, 2050):
        for theme in (animals, machines):
            words = chance.choices(theme, k=8) + ["mouse"] * ((theme is machines) == (year >= 1950))
            rows.append(f"{'late' if year >= 1950 else 'early'},{year},{' '.join(chance.sample(words, len(words)))}")
    return start_with("\n".join(rows), "eras.csv")


def test_checking_adds_a_column_that_a_rebuild_takes_away(eras):
    eras.find("cat")
    eras.click("checkNeighbours")
    assert all(re.fullmatch(r"\d+ of 20", cell) for cell in eras.column("neighbourList", 2))
    eras.find("chip")
    assert eras.column("neighbourList", 2)[0] == "20 of 20"
    eras.enter("windowSpin", "2")
    assert eras.column("neighbourList", 2)[0].isdigit()
    assert eras["checkNeighbours"].isVisible()


@pytest.mark.parametrize(("column", "kind"), [("era", "values"), ("year", "ranges")])
def test_comparing_by_a_column(eras, column, kind):
    eras.shortcut("Ctrl+G")
    eras.choose("groupColumn", column)
    if kind == "ranges":
        first_end = eras["groupTo0"].text()
        eras.enter("groupTo0", "soon")
        assert "soon" in eras["groupsProblem"].text()
        eras["groupTo0"].setText(first_end)
    QTest.keyClick(eras["groupsDialog"], Key.Key_Return)
    eras.wait()
    assert eras.workspace.groups.grouping.kind == kind
    assert eras.column("changeTable")[0] == "mouse"
    eras.click_cell("changeTable", 0)
    assert eras.column("sideTable0", 1)[0] in "cat dog fur tail paw"
    assert eras.column("sideTable1", 1)[0] in "screen cable key chip disk"
    assert len(eras["wordMap"].labels.marks.groups) == 2
    eras.choose("comparisonKind", "frequencies")
    assert eras["comparisonSummary"].text().startswith("0 of")
    eras.click("sidePassages1")
    assert len(eras.column("passageTable")) == 100
    eras.enter("windowSpin", "2")
    eras.show_tab("comparison")
    eras.choose("comparisonKind", "changes")
    assert eras.column("changeTable")[0] == "mouse"
    eras.click("endComparison")
    assert not eras["changeTable"].isVisible()


def test_an_exported_comparison_names_its_groups(eras, tmp_path):
    eras.type("corpusEditor", "zebra " * 30)
    eras.menu("compareGroups")
    QTest.keyClick(eras["groupsDialog"], Key.Key_Return)
    eras.wait()
    uses = ["Uses in the first group (era: early)", "Uses in the second group (era: late)"]
    eras.menu("exportTab", tmp_path / "changes.csv")
    table = pl.read_csv(tmp_path / "changes.csv")
    assert table.columns == ["Word", "Change", *uses, "Beyond chance", "Evidence", "p-value"]
    eras.choose("comparisonKind", "frequencies")
    assert eras.column("changeTable", 1)[eras.column("changeTable").index("zebra")] == "early"
    eras.menu("exportTab", tmp_path / "frequencies.csv")
    zebra = pl.read_csv(tmp_path / "frequencies.csv").filter(Word="zebra")
    assert zebra.select("More in", *uses).row(0) == ("era: early", 30, 0)


def test_the_two_sides_have_room_for_long_words(eras):
    eras.window.resize(1280, 720)
    eras.menu("compareGroups")
    QTest.keyClick(eras["groupsDialog"], Key.Key_Return)
    eras.find("mouse")
    for table in (eras["sideTable0"], eras["sideTable1"]):
        assert table.columnWidth(0) >= table.fontMetrics().horizontalAdvance("recommended") + 8


def test_comparing_picked_documents(eras):
    eras.click_cell("documentList", 0)
    eras.click_cell("documentList", 199, modifiers=Qt.KeyboardModifier.ShiftModifier)
    eras.context_menu(eras["documentList"], None, "Compare these")
    eras.press("changeTable", Key.Key_Home, Qt.KeyboardModifier.ControlModifier)
    eras.press("changeTable", Key.Key_Return)
    assert eras.selected == "mouse"


def test_a_rare_word_is_not_judged_and_survives_a_rebuild_with_more_words(eras):
    eras.type("corpusEditor", "zebra zebra zebra zebra zebra ")
    eras.menu("compareGroups")
    QTest.keyClick(eras["groupsDialog"], Key.Key_Return)
    eras.find("zebra")
    assert "“zebra” is too rare to judge" in eras["comparisonSummary"].text()
    eras.type("corpusEditor", "ant bee " * 6)
    assert "“zebra” is too rare to judge" in eras["comparisonSummary"].text()


def test_one_text_has_no_groups(start_with):
    user = start_with("the cat eats fish\nthe dog eats meat")
    user.menu("compareGroups")
    assert "open several files" in user.notices
