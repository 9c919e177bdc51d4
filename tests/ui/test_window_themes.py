import csv
from collections import Counter
from xml.etree import ElementTree

import openpyxl
import pytest
from driving import pause
from PySide6.QtWidgets import QApplication

import resources
from core.metadata import Condition


@pytest.fixture
def user(start_with):
    rows = resources.path("samples", "groceries-en.csv").read_text("utf-8").splitlines()
    user = start_with("\n".join(rows[::5]), "groceries.csv")
    user.show_view("themes")
    return user


def sizes(user):
    user.wait()
    return {theme.name: theme.documents for theme in user["themesFigure"].drawing.found.rows if theme.documents}


def click_spot(user, start):
    canvas = user["themesFigure"]
    canvas.viewport().repaint()
    user.click_at(canvas.viewport(), canvas.position_of(next(s for s in canvas.spots if s.text.startswith(start))))


def test_edits_are_steps_and_survive_a_rebuild_and_a_save(user, start, tmp_path):
    before = sizes(user)
    first, second, *_ = before
    assert not user["themeRename"].isEnabled()
    click_spot(user, first)
    assert user["passageTable"].model().rowCount() == before[first]
    user.dialogs.answer("<b>Mine</b>")
    user.click("themeRename")
    click_spot(user, second)
    user.click("themeMerge")
    pause()
    menu = QApplication.activePopupWidget()
    user.click_at(menu, menu.actionGeometry(menu.actions()[0]).center())
    user.window.activateWindow()
    merged = sizes(user)
    assert merged["<b>Mine</b>"] == before[first] + before[second]
    assert user.workspace.selector.passages_title != second
    click_spot(user, list(merged)[1])
    user.click("themeSplit")
    edited = sizes(user)
    assert len(edited) == len(before)

    user.change(window=3)
    user.menu("saveProject", tmp_path / "themes.lexiscope")
    for _ in range(4):
        user.menu("undoAction")
    assert sizes(user) == before
    again = start(tmp_path / "themes.lexiscope")
    again.show_view("themes")
    assert sizes(again) == edited


def test_a_theme_filters_every_view_and_can_be_divided_afresh(user):
    name, documents = next(iter(sizes(user).items()))
    click_spot(user, name)
    user.click("themeOnly")
    assert sizes(user) == {name: documents}
    assert len(user.model.documents) == documents
    user.click("themesAgain")
    user.enter("themesCount", "3")
    assert len(user["themesFigure"].drawing.found.themes) == 3
    assert sum(sizes(user).values()) == documents


def test_a_cell_lists_its_documents_and_the_export_has_every_one(user, tmp_path):
    found = sizes(user)
    user.show_tab("by", "themesModes")
    breakdown = user["themesFigure"].drawing.breakdown
    assert breakdown.groups.labels == ("City", "Coast", "North", "South")
    click_spot(user, f"{breakdown.names[0]}: ")
    assert user["passageTable"].model().rowCount() == breakdown.counts[0, 0]
    user.dialogs.answer(tmp_path / "documents.csv")
    user.click("themesExport")
    rows = list(csv.DictReader((tmp_path / "documents.csv").read_text("utf-8-sig").splitlines()))
    assert {"date", "region", "stars", "Text"} < set(rows[0])
    assert Counter(row["Main theme"] for row in rows) == found


def test_the_workbook_has_themes_by_group_whichever_mode_is_open(user, tmp_path):
    user.menu("exportWorkbook", tmp_path / "all.xlsx")
    sheet = openpyxl.load_workbook(tmp_path / "all.xlsx")["Themes by group"]
    assert set(sizes(user)) <= {cell for row in sheet.values for cell in row}


def test_a_few_themes_fill_a_slide_with_their_quotations(user, tmp_path):
    user["themesCount"].setValue(3)
    user.wait()
    user.export_figure(tmp_path / "themes.svg")
    text = "".join(ElementTree.parse(tmp_path / "themes.svg").getroot().itertext())
    quotations = [quotation.text for theme in user["themesFigure"].drawing.found.rows for quotation in theme.quotations]
    assert len(quotations) > 3
    assert all(quotation[:20] in text for quotation in quotations)


def test_the_workbook_has_the_themes_of_documents_too_long_for_a_cell(start_with, tmp_path):
    rows = resources.path("samples", "groceries-en.csv").read_text("utf-8").splitlines()[:60]
    user = start_with("\n".join([*rows, "2023-02-01,North,1," + "The driver was late again. " * 1300]), "long.csv")
    user.show_view("themes")
    user.menu("exportWorkbook", tmp_path / "all.xlsx")
    *_, text, theme, _ = list(openpyxl.load_workbook(tmp_path / "all.xlsx")["Documents with themes"].values)[-1]
    assert text.endswith("…") and theme in sizes(user)


def test_kept_themes_warn_when_they_meet_other_documents(user):
    def filter_by(column, *values):
        user.workspace.columns.filter_by(column, Condition(column, values))
        user.wait()

    filter_by("region", "North", "City")
    click_spot(user, next(iter(sizes(user))))
    user.dialogs.answer("Mine")
    user.click("themeRename")
    filter_by("region", "North")
    assert "Mine" in sizes(user) and "were found where" not in user.notices
    filter_by("region", "South")
    assert "were found where region is North or City" in user.notices
    user.click("noticeButton")
    assert "Mine" not in sizes(user) and "were found where" not in user.notices


def test_looking_at_another_mode_does_not_modify_a_project(user, tmp_path):
    user.menu("saveProject", tmp_path / "themes.lexiscope")
    user.show_tab("by", "themesModes")
    assert not user.window.files.is_modified
