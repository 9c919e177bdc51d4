"""What the window shows is in sight, and is called what it is."""

import pytest
from driving import User, pause
from helpers import indexed

from core.report.citing import quote_passages
from core.search.passages import Passages
from core.search.queries import find

SPANISH = "Ella dijo que la casa era de los padres.\nEl niño dice que no hay nada en la casa.\n" * 20


def test_a_sentence_with_the_word_twice_is_quoted_once():
    index = indexed("We want freedom from fear and freedom from want. Then freedom came.")
    quoted = quote_passages(Passages(index, find(index, "freedom")))
    assert [each.text for each in quoted] == ["We want freedom from fear and freedom from want.", "Then freedom came."]


def test_a_line_is_named_after_the_word_whose_forms_it_counts(start_with):
    user = start_with(SPANISH)
    user.show_view("trends")
    user.enter("trendsQueries", 'dijo, "dice"')
    lines = user["trendsFigure"].drawing.plot.lines.values()
    assert [(line.name, len(line.matches)) for line in lines] == [("decir", 40), ('"dice"', 20)]


def test_a_narrow_window_shows_the_words_in_their_table(start_with):
    user = start_with(SPANISH)
    user.window.resize(1090, 540)
    user.show_tab("words")
    table = user["wordTable"]
    assert table.fontMetrics().horizontalAdvance("information") < table.columnWidth(0) < table.viewport().width()


def test_the_tour_scrolls_to_what_it_marks(start, desk, dialogs):
    start().menu("startLesson")
    tourist = User(desk.windows[-1], dialogs)
    tourist.window.resize(1090, 540)
    tourist.click("tourNext")
    pause(50)
    marked = tourist["contextList"]
    assert marked.viewport().visibleRegion().boundingRect() == marked.viewport().rect()


def test_a_rule_says_how_many_documents_it_matches(start_with):
    user = start_with("text\n" + "".join(f"{n} late van\n{n} fresh bread\n" for n in range(20)), "sheet.csv")
    user.show_view("themes")
    user.dialogs.answer("Late")
    user.click("themeNew")
    for rule, said in (("late", "matches 20 rows"), ("late and van", "matches 0 rows"), ("", "“Late”")):
        user.enter("themeRule", rule)
        assert user["themeRuleTitle"].text().endswith(said)


@pytest.mark.parametrize(("cell", "is_rating"), [("70{}", False), ("{}.5", True)])
def test_an_id_is_no_rating(start_with, cell, is_rating):
    rows = "".join(f"{cell.format(n)},the {('late van', 'fresh bread')[n % 2]} came again\n" for n in range(10, 90))
    user = start_with("key,text\n" + rows, "sheet.csv")
    user.show_view("themes")
    user.show_tab("rating", "themesModes")
    assert (user["themesFigure"].isVisible(), user["themesReport"].isVisible()) == (is_rating, is_rating)
