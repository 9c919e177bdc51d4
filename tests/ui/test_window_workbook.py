import openpyxl
import pytest

from core.columns.partition import Grouping
from core.metadata import Condition
from core.search.word_lists import WordList
from ui.views.listing import VIEWS


def workbook(user, tmp_path, action="exportWorkbook"):
    (tmp_path / "all.xlsx").unlink(missing_ok=True)
    user.menu(action, tmp_path / "all.xlsx")
    user.wait()
    return openpyxl.load_workbook(tmp_path / "all.xlsx")


def cells(book):
    return {sheet.title: list(sheet.values) for sheet in book}


def test_it_holds_the_same_tables_whichever_views_were_visited(reviews, tmp_path):
    fresh = cells(workbook(reviews, tmp_path))
    assert next(iter(fresh)) == "Summary" and {"Words", "Map", "Themes", "Documents", "Methods"} <= set(fresh)
    assert not {"Typical words", "Rose and fell", "Themes by group"} & set(fresh)
    reviews.find("coffee")
    for key in VIEWS:
        reviews.show_view(key)
        modes = reviews.window.panes.view.modes
        for place in [] if key == "network" else range(modes.count()):  # The network's modes choose its words.
            modes.setCurrentIndex(place)
            reviews.wait()
    assert cells(workbook(reviews, tmp_path)) == fresh


@pytest.mark.parametrize("is_patient", [True, False])
def test_it_states_its_base_and_has_the_groups_that_were_chosen(reviews, tmp_path, is_patient):
    reviews.show_view("themes")
    reviews.show_view("map")
    reviews.is_patient = is_patient
    reviews.workspace.history.decide("", grouping=Grouping("values", "stars"), lists=(WordList("drinks", ("tea",)),))
    reviews.workspace.columns.filter_by("stars", Condition("stars", ("1", "5")))
    book = workbook(reviews, tmp_path)
    summary, count = dict(book["Summary"].values), len(reviews.model.documents)
    assert summary["Filter"] == "stars is 1 or 5" and summary["Documents"].startswith(f"{count} of ")
    assert book["Documents"].max_row == count + 1
    assert {row[0] for row in book["Typical words"].values} == {"Group", "1", "5"}
    assert [cell.number_format for cell in book["Word lists"][2]] == ["General"] * 2 + ["0.0%"] + ["General"] * 2
    assert any(text.startswith("Rayson, P.") for (text,) in book["Methods"].values)


def test_it_says_when_it_cuts_a_text(start_with, tmp_path):
    user = start_with("the cat eats fish " * 1000 + "\nthe dog eats meat")
    assert "1 text is too long" in dict(workbook(user, tmp_path)["Summary"].values)["Note"]
    assert "1 text is too long" in user.notices


def test_the_numbers_of_any_figure_can_be_exported(reviews, tmp_path):
    reviews.show_view("trends")
    assert "Trends" in workbook(reviews, tmp_path, "exportFigureTables").sheetnames


def test_it_states_the_base_of_the_themes(reviews, tmp_path):
    summary = dict(workbook(reviews, tmp_path)["Summary"].values)
    assert summary["Base of the shares of themes"] == f"{len(reviews.model.documents)} rows"
