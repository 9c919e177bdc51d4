import openpyxl
import pytest
from driving import Key
from PySide6.QtWidgets import QMenu

from core.search.word_lists import WordList

ORDERS = """shop,text
north,the courier was late today
north,the driver was late today
north,the soup was tasty today
south,the courier was rude again
south,the rice was tasty again
south,the soup was cold again
south,shipping was late
"""


@pytest.fixture
def user(start_with):
    user = start_with(ORDERS, "orders.csv")
    user.show_tab("lists")
    user.dialogs.answer("delivery")
    user.click("firstList")
    assert user["listWordBox"].hasFocus()
    user.enter("listWordBox", "courier,ship*, parcel")
    return user


def rows(user, table):
    return list(zip(*(user.column(table, place) for place in range(user[table].model().columnCount())), strict=True))


def delivery(user):
    return user.workspace.work.lists[0]


def test_a_list_shows_its_documents_and_what_each_query_finds(user):
    assert rows(user, "listTable") == [("delivery", "3", "42.9%")]
    assert rows(user, "listWordTable") == [("parcel", "0"), ("ship*", "1"), ("courier", "2")]
    user.click_cell("listWordTable", 1)
    user.press("listWordTable", Key.Key_Delete)
    assert rows(user, "listTable") == [("delivery", "2", "28.6%")]


def test_suggestions_are_accepted_and_rejected_by_key_and_each_is_undone(user):
    first, second, third = user.column("suggestionTable")[:3]
    assert first in user["suggestionTable"].value(0, "passage")
    user.press("suggestionTable", Key.Key_Return)
    assert user.column("suggestionTable")[0] == second, "The word under the mark does not change unseen."
    user.press("suggestionTable", Key.Key_Delete)
    assert (delivery(user).queries[-1], delivery(user).rejected) == (first, (second,))
    assert user.column("suggestionTable")[0] == third
    assert not {first, second} & set(user.column("suggestionTable"))
    user.shortcut("Ctrl+Z")
    user.shortcut("Ctrl+Z")
    assert delivery(user) == WordList("delivery", ("courier", "ship*", "parcel"))
    assert user.column("suggestionTable")[:2] == [first, second]


def test_a_list_becomes_a_theme_that_is_counted_by_group(user):
    user.click("listAsTheme")
    user.show_tab("by", "themesModes")
    table = user["themesFigure"].drawing.breakdown.table().select("theme", "group", "documents", "out_of")
    assert table.rows()[:2] == [("delivery", "north", 1, 3), ("delivery", "south", 2, 4)]


def test_lists_are_renamed_exported_deleted_and_imported(user, tmp_path):
    user.dialogs.answer("sending:, all", tmp_path / "lists.txt")
    user.click("renameList")
    user.click("exportLists")
    assert (tmp_path / "lists.txt").read_text() == "sending all: courier, ship*, parcel\n"
    lists = user.workspace.work.lists
    user.click("deleteList")
    assert user["firstList"].isVisible()
    user.dialogs.answer(tmp_path / "lists.txt")
    user.click("importLists")
    assert user.workspace.work.lists == lists
    user.dialogs.answer(tmp_path / "orders.csv")
    user.click("importLists")
    assert "is no word list" in user.notices
    assert user.workspace.work.lists == lists


def test_a_project_keeps_its_lists_and_what_was_rejected(user, start, tmp_path):
    user.press("suggestionTable", Key.Key_Delete)
    user.menu("saveProjectAs", tmp_path / "kept.lexiscope")
    assert start(tmp_path / "kept.lexiscope").workspace.work.lists == user.workspace.work.lists
    assert delivery(user).rejected


def test_the_word_menu_adds_to_a_list_or_starts_one(user):
    for word, choice in (("driver", "delivery"), ("soup", "A new list")):
        user.show_tab("words")
        table = user["wordTable"]
        menu = QMenu(table)
        table.fill_menu(menu, user.column("wordTable").index(word), 0)
        lists = next(own for own in menu.findChildren(QMenu) if own.title() == "Add to a list")
        next(action for action in lists.actions() if action.text() == choice).trigger()
        user.wait()
    assert [own.line() for own in user.workspace.work.lists] == [
        "delivery: courier, ship*, parcel, driver",
        "soup words: soup",
    ]
    assert user.column("listWordTable") == ["soup"]
    user.press("listTable", Key.Key_Up)
    assert user.column("listWordTable")[0] == "driver"


def test_a_list_is_started_from_the_selection(user):
    user.find("soup | rice")
    user.show_tab("matrix")
    user.click("startList")
    assert user.workspace.work.lists[1].queries == ("soup", "rice")
    assert user["listWordTable"].isVisible()
    assert rows(user, "listTable")[1][1] == "3"


def test_a_name_works_wherever_a_word_does_and_follows_the_list(user):
    """Each view is open while the list grows by a word with one use."""
    selector, panes = user.workspace.selector, user.window.panes
    user.workspace.lists.start("hot food", ["soup", "rice"])
    user.wait()

    def before_and_after(read):
        before = read()
        user.workspace.lists.add("delivery", ["driver"])
        user.wait()
        after = read()
        user.menu("undoAction")
        assert read() == before
        return before, after

    user.find("Delivery")
    assert before_and_after(lambda: len(selector.passages)) == (3, 4)
    assert user.column("neighbourList")

    user.choose("layoutBox", "own")
    for place, end in enumerate(("cold", "delivery", "late", "hot food")):
        user.enter(f"pole{place}", end)

    def across(word):
        scene = user.scene
        assert scene.layout_kind == "own"
        return dict(scene.table().select("word", "x").rows())[word]

    assert across("cold") < 0 < across("courier")
    before, after = before_and_after(lambda: across("driver"))
    assert before != after

    user.show_view("trends")
    user.enter("trendsQueries", "hot food, Delivery")
    assert before_and_after(lambda: panes.view.matrices()[0].values.sum()) == (6, 7)

    user.show_view("groups")
    user.show_tab("changes", "groupsModes")
    assert before_and_after(lambda: [len(own.matches) for own in panes.view._usage.result]) == ([1, 2], [2, 2])

    user.show_view("network")
    user.show_tab("listed", "networkModes")
    user.enter("networkList", "delivery, late")
    assert before_and_after(lambda: panes.view.matrices()[0].values[0, 1]) == (2, 3)


def test_the_workbook_heads_every_column_of_the_lists_in_words(user, tmp_path):
    user.menu("exportWorkbook", tmp_path / "all")
    headings, counts = openpyxl.load_workbook(tmp_path / "all.xlsx")["Word lists"].values
    assert headings == ("List", "Documents", "Share", "Out of", "Uses") and counts[3:] == (7, 3)


def test_a_list_inside_another_is_marked_and_counted_whole(user):
    user.dialogs.answer("service")
    user.click("newList")
    user.enter("listWordBox", "Delivery, driver")
    assert rows(user, "listWordTable") == [("driver", "1"), ("Delivery (list)", "3")]
    assert user.column("listTable", 1) == ["3", "4"]
