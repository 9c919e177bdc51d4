"""The Groups and Trends views."""

import re
from pathlib import Path

import polars as pl
import pytest
from driving import Key, wait_until
from PySide6.QtCore import Qt

from core.usage.word_classes import ClassChoice
from ui.figures import FigureStyle, render

ANIMALS, MACHINES = "cat dog fur tail paw", "screen cable key chip disk"
THINGS = {"country": "red barn", "town": "tall tower"}


def spots(user, view, start=""):
    user[f"{view}Figure"].viewport().repaint()
    return [spot for spot in user[f"{view}Figure"].spots if spot.text.startswith(start)]


def click(user, view, start):
    canvas = user[f"{view}Figure"]
    spot = spots(user, view, start)[0]
    user.click_at(canvas.viewport(), canvas.position_of(spot))
    return spot


def labels(user):
    return user.window.panes.view.matrices()[-1].columns.names.to_list()


def listed(user):
    return len(user.workspace.selector.passages)


def test_a_sensible_column_shows_at_once_and_a_bar_lists_its_passages(eras):
    eras.shortcut("Ctrl+G")
    assert labels(eras) == ["early", "late"]
    assert not eras.window.isWindowModified()
    assert "could be chance" in eras["groupsCaption"].text()
    bar = click(eras, "groups", "“")
    assert listed(eras) == int(re.search(r"Uses: (\d+)", bar.text)[1])
    assert eras.workspace.selector.selection.text == bar.word
    eras.show_tab("matrix")
    eras.click_cell("matrixTable", 2, 1)
    assert listed(eras) == int(eras.column("matrixTable", 1)[2])


def test_a_step_one_against_the_rest_and_undo(eras):
    eras.show_view("groups")
    eras.choose("groupsColumn", "year")
    eras.enter("groupsStep", "100")
    assert labels(eras) == ["1850–1899", "1900–1999", "2000–2049"]
    click(eras, "groups", "Click to set “2000")
    assert labels(eras) == ["2000–2049", "All others"]
    eras.menu("undoAction")
    click(eras, "groups", "Click to set “1900")
    assert labels(eras) == ["1900–1999", "All others"]
    eras.click("allGroups")
    assert len(labels(eras)) == 3
    eras.menu("undoAction")
    assert len(labels(eras)) == 2


def test_own_ranges_and_one_word_side_by_side(eras, tmp_path):
    eras.show_view("groups")
    eras.choose("groupsColumn", "year")
    eras.click("ownGroups")
    eras.enter("groupTo0", "soon")
    assert "soon" in eras["groupsInvitation"].text()
    eras.enter("groupTo0", "1949")
    eras.click("ownGroups")
    eras.show_tab("changes", "groupsModes")
    assert eras.column("groupsTable")[0] == "mouse"
    eras.click_cell("groupsTable", 0)
    assert spots(eras, "groups", "1850 to 1949: ")[0].word in ANIMALS
    near = click(eras, "groups", "1950 to 2049: ")
    assert near.word in MACHINES
    assert listed(eras) == int(re.search(r"in (\d+) passages", near.text)[1])
    eras.context_menu(eras["groupsTable"], None, "Export", tmp_path / "changes.csv")
    assert pl.read_csv(tmp_path / "changes.csv")["Uses in the second group (1950 to 2049)"][0] == 100


def test_picked_documents_stand_against_the_rest(eras):
    eras.click_cell("documentList", 0)
    eras.click_cell("documentList", 199, modifiers=Qt.KeyboardModifier.ShiftModifier)
    eras.context_menu(eras["documentList"], None, "Compare these")
    eras.show_tab("changes", "groupsModes")
    assert labels(eras) == ["Picked documents", "Other documents"]
    assert eras.column("groupsTable")[0] == "mouse"


def test_a_rare_word_is_not_judged_and_survives_a_rebuild_with_more_words(eras):
    eras.type("corpusEditor", "zebra zebra zebra zebra zebra ")
    eras.show_view("groups")
    eras.show_tab("changes", "groupsModes")
    eras.find("zebra")
    assert "“zebra” is too rare to judge" in eras["groupsCaption"].text()
    eras.type("corpusEditor", "ant bee " * 6)
    assert "“zebra” is too rare to judge" in eras["groupsCaption"].text()


def test_a_version_1_project_keeps_its_groups(start):
    user = start(Path(__file__).parents[1] / "saving" / "version-1-groups.lexiscope")
    user.show_view("groups")
    assert labels(user) == ["5", "1, 4"]


def test_counts_show_before_the_vectors(eras, held_builds):
    eras.show_view("trends")
    eras.click("leftStrip")
    with held_builds(eras):
        eras.type("corpusEditor", "zebra ")
        eras.enter("trendsQueries", "zebra")
        wait_until(lambda: spots(eras, "trends", "“zebra” in 1850–1859\nUses: 1 "))


def test_a_text_without_columns_is_compared_by_its_parts(start_with):
    user = start_with("the cat eats fish\n" * 30 + "the dog eats meat\n" * 30)
    user.menu("compareGroups")
    assert user["groupsInvitationButton"].isVisible()
    user.choose("groupsColumn", "(parts)")
    assert spots(user, "groups", "“dog” in Part 4")
    user.show_view("trends")
    user.show_tab("movers", "trendsModes")
    assert "star because, when the paragraphs are shuffled" in click(user, "trends", "“dog”").text
    assert spots(user, "trends", "“dog” in Part 12\nUses: 5 in 20 words")


def test_lines_for_any_query_with_the_company_of_each_era(eras):
    eras.show_view("trends")
    eras.enter("trendsStep", "50")
    eras.enter("trendsQueries", "mouse, c* | dog, unicorn")
    assert "“unicorn” does not occur" in eras["trendsCaption"].text()
    assert spots(eras, "trends", "1850–1899: “")[0].word in ANIMALS
    assert spots(eras, "trends", "2000–2049: “")[0].word in MACHINES
    point = click(eras, "trends", "“c* | dog” in 1900")
    assert listed(eras) == int(re.search(r"Uses: (\d+)", point.text)[1])
    eras.find("paw")
    eras.click("keepLine")
    assert eras["trendsQueries"].text().endswith("unicorn, paw")


def test_the_keyboard_reaches_a_bar(eras):
    eras.show_view("groups")
    first, second = spots(eras, "groups", "“")[:2]
    for key in (Key.Key_Down, Key.Key_Down, Key.Key_Return):
        eras.press("groupsFigure", key)
    assert eras.workspace.selector.selection.text == second.word != first.word


@pytest.mark.parametrize(("view", "modes"), [("groups", "typical map changes"), ("trends", "lines movers")])
def test_every_figure_and_table_can_be_exported(eras, view, modes):
    eras.show_view(view)
    for mode in modes.split():
        eras.show_tab(mode, f"{view}Modes")
        panel = eras.window.panes.view
        for style in (FigureStyle(), FigureStyle(3, 2)):
            assert b"<text" in render(panel.figure(), style, ".svg")()
    assert [len(make(lambda *_: None)) > 0 for make in panel.tables().values()] == [True] * 3
    assert "Westfall" in " ".join(panel.methods())


def test_awkward_columns_show_a_figure(start_with):
    columns = {
        "^id$": range(70),
        "day": [f"2020-{1 + n % 12:02}-{1 + n % 27:02}" for n in range(70)],
        "score": ["n/a" if n == 3 else n / 7 - 4 for n in range(70)],
        "<b>": ["", "<img src=x>", "a&b " * 30, "empty", "", "", ""] * 10,
    }
    texts = ["..." if n % 7 == 3 else f"red apples and {['pears', 'plums', 'limes'][n % 3]} grow" for n in range(70)]
    rows = (",".join(map(str, cells)) for cells in zip(texts, *columns.values(), strict=True))
    user = start_with("\n".join([",".join(["text", *columns]), *rows]), "odd.csv")
    user.find("apples")
    for view, modes in (("groups", "map changes table typical"), ("trends", "movers lines")):
        user.show_view(view)
        for name in columns:
            user.choose(f"{view}Column", name)
            for mode in modes.split():
                user.show_tab(mode, f"{view}Modes")
                assert mode in ("table", "movers") or spots(user, view), (name, mode)
                assert not user[f"{view}Invitation"].isVisible()


def test_a_title_page_does_not_flatten_the_lines_of_a_book(start_with):
    line = "Emma walked to the house and saw the garden there.\n\n"
    rest = "They talked of the weather and the roads all day.\n\n"
    user = start_with("Emma\n\n" + "".join(f"Chapter {n}\n\n" + line * 5 * n + rest * 20 for n in (1, 2, 3)))
    user.show_view("trends")
    user.enter("trendsQueries", "Emma")
    title, first, last = (spots(user, "trends", f"“Emma” in {n}\nUses")[0].box.center().y() for n in (0, 1, 3))
    assert 0 < title < last < first - 20
    click(user, "trends", "“Emma” in 0\nUses")
    assert listed(user) == 1
    user.find("house - garden + roads")
    assert not spots(user, "trends", "“house - garden")
    user.show_view("network")
    assert user["togetherBox"].itemText(2) == "in a paragraph"


def test_trends_takes_the_users_own_periods(eras):
    eras.show_view("trends")
    eras.enter("trendsQueries", "mouse")
    eras.click("ownPeriods")
    eras.enter("periodTo0", "1899")
    assert labels(eras) == ["1850 to 1899", "1950 to 2049"]
    assert spots(eras, "trends", "“mouse” in 1850 to 1899")
    eras.click("allPeriods")
    assert len(labels(eras)) > 2


def test_names_get_bars_and_many_lines_a_row_each(eras):
    eras.show_view("trends")
    eras.enter("trendsQueries", "cat, dog, fur, key, chip")
    rows = [[spot.box.center().y() for spot in spots(eras, "trends", f"“{word}” in")] for word in ("cat", "dog")]
    assert max(rows[0]) < min(rows[1])
    eras.choose("trendsColumn", "era")
    early, late = (spots(eras, "trends", f"“cat” in {name}")[0].box for name in ("early", "late"))
    assert early.left() == late.left() and early.bottom() <= late.top() + 0.01
    eras.show_tab("movers", "trendsModes")
    assert "no order" in eras["trendsCaption"].text()


def test_trends_says_when_all_could_be_chance(start_with):
    rows = [f"{1900 + n // 4},the {'cat' if n % 2 else 'dog'} sat here" for n in range(120)]
    user = start_with("\n".join(["year,text", *rows]), "flat.csv")
    user.show_view("trends")
    user.show_tab("movers", "trendsModes")
    assert "could be chance" in user["trendsCaption"].text()


def test_an_exported_chart_can_leave_out_bands_lines_and_the_lower_panel(eras):
    eras.show_view("trends")
    eras.enter("trendsQueries", "mous*, cat")
    chart = eras.window.panes.view.figure()
    assert chart.parts() == ["95% intervals", "Lower panel", "mouse", "cat"]
    whole, bare = (render(own, FigureStyle(), ".svg")() for own in (chart, chart.without({*chart.parts()} - {"mouse"})))
    for text in (b"Words near", b"95%", b">cat<"):
        assert text in whole and text not in bare
    assert b">mouse<" in bare and b"mous*" not in bare and b"mous*" not in whole
    assert "“mouse” (the query mous*), “cat” were" in " ".join(eras.window.panes.view.methods())
    assert b"dasharray" in render(chart, FigureStyle(is_grey=True), ".svg")()


def test_groups_show_typical_phrases(start_with):
    rows = [f"{side},we saw the {thing} on day {n}" for n in range(30) for side, thing in THINGS.items()]
    user = start_with("\n".join(["side,text", *rows]), "things.csv")
    user.show_view("groups")
    user.click("groupsPhrases")
    bar = click(user, "groups", "“")
    assert "red barn" in bar.word and listed(user) == 30
    user.show_tab("table", "groupsModes")
    assert user.column("groupsTable", 1)[0] == bar.word


def test_groups_follow_the_choice_of_word_classes(start_with):
    rows = [f"{side},we saw the {thing} on day {n}" for n in range(30) for side, thing in THINGS.items()]
    user = start_with("\n".join(["side,text", *rows]), "things.csv")
    user.show_view("groups")
    assert {spot.word for spot in spots(user, "groups", "“")} == {"red", "barn", "tall", "tower"}
    user.workspace.choices.choose(ClassChoice, adjective=True)
    user.wait()
    assert {spot.word for spot in spots(user, "groups", "“")} == {"red", "tall"}
    assert "Only adjectives" in user["groupsCaption"].text()
    user.show_tab("map", "groupsModes")
    assert {spot.word for spot in spots(user, "groups", "“")} == {"red", "tall"}
