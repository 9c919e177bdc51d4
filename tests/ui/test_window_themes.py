import csv
from collections import Counter
from xml.etree import ElementTree

import numpy as np
import openpyxl
import pytest
from driving import Button, Key, pause
from PySide6.QtCore import QUrl
from PySide6.QtGui import QContextMenuEvent, QTextCursor
from PySide6.QtWidgets import QApplication

import resources
from core.columns.columns import column_values
from core.metadata import Condition

ROWS = resources.path("samples", "groceries-en.csv").read_text("utf-8").splitlines()


@pytest.fixture
def user(start_with):
    user = start_with("\n".join(ROWS[::5]), "groceries.csv")
    user.show_view("themes")
    return user


def found(user):
    user.wait()
    return user.window.panes.views.panel("themes").found


def side(user):
    return user.window.panes.views.panel("themes").side


def sizes(user):
    return {theme.name: theme.count for theme in found(user).rows if theme.count}


def click_spot(user, start):
    canvas = user["themesFigure"]
    canvas.viewport().repaint()
    user.click_at(canvas.viewport(), canvas.position_of(next(s for s in canvas.spots if s.text.startswith(start))))


def pick(user, *path, answers=()):
    """From the menu that is open, through its submenus, the items whose texts have these starts."""
    pause()
    menu = top = QApplication.activePopupWidget()
    for start in path:
        action = next(action for action in menu.actions() if action.text().startswith(start))
        menu = action.menu()
    assert action.isEnabled()
    top.close()
    user.dialogs.answer(*answers)
    action.trigger()
    user.window.activateWindow()
    user.wait()


def more(user, *path, answers=()):
    user.click("themesMore")
    pick(user, *path, answers=answers)


def press_menu_key(widget):
    point = widget.rect().center()
    QApplication.sendEvent(widget, QContextMenuEvent(QContextMenuEvent.Reason.Keyboard, point, point))


def filter_by(user, column, *values):
    user.workspace.columns.filter_by(column, Condition(column, values))
    user.wait()


def theme_cells(user):
    user.wait()
    return column_values(user.workspace.analysis.index.documents, "theme").to_list()


def test_edits_are_steps_and_survive_a_rebuild_and_a_save(user, start, tmp_path):
    before = sizes(user)
    first, second, *_ = before
    either = len({*found(user).members(0), *found(user).members(1)})
    more(user, "Rename", answers=["<b>Mine</b>"])
    click_spot(user, second)
    more(user, "Merge into", "<b>Mine")
    assert sizes(user)["<b>Mine</b>"] == either
    assert first not in sizes(user) and second not in sizes(user)
    more(user, "Split")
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


def test_a_theme_filters_every_view_also_after_a_save(user, start, tmp_path):
    name, documents = next(iter(sizes(user).items()))
    more(user, "Only this")
    assert sizes(user)[name] == len(user.model.documents) == documents
    assert "themes include" in user["filterButton"].text()
    user.menu("saveProject", tmp_path / "themes.lexiscope")
    assert len(start(tmp_path / "themes.lexiscope").workspace.analysis.index.documents) == documents
    user.window.activateWindow()
    more(user, "Start from", "A new automatic")
    user.enter("themesCount", "3")
    assert (len(found(user).rows), user.workspace.work.corpus.filter) == (3 + 1, ())


def test_teaching_by_the_keyboard_and_taking_it_back(user):
    more(user, "Start from", "Names", answers=["Late, Lost items，Fresh"])
    teacher, units = side(user).teacher, []
    for typed, keys in (("1", [0]), ("lost3", [1, 2])):
        units.append(teacher.card.unit)
        assert user["teachText"].toPlainText() == teacher.card.text
        user.type("teachTicks", "".join(str(key + 1) for key in teacher.ticks.ticked) + typed + "\n")
        assert found(user).coding.has[units[-1]].nonzero()[0].tolist() == keys
    user.click("teachSkip")
    user.menu("undoAction")
    assert (teacher.card.unit, teacher.ticks.ticked) == (units[-1], [1, 2])
    assert found(user).coding.decided.is_known.nonzero()[0].tolist() == units[:1]
    more(user, "Start from", "A new automatic", answers=[Button.No])
    assert "Late" in sizes(user)


def test_the_next_document_does_not_wait_for_the_learning(user):
    user.show_tab("teach", "themesSide")
    user.is_patient, shown = False, set()
    for _ in range(5):
        shown.add(side(user).teacher.card.unit)
        user["teachConfirm"].click()
    assert set(found(user).coding.decided.is_known.nonzero()[0]) == shown and len(shown) == 5


def test_a_check_has_no_suggestions_gives_intervals_and_goes_out_of_date(user):
    filter_by(user, "region", "North", "City")
    user.show_tab("check", "themesSide")
    assert "unchecked" in user["themesFigure"].drawing.footnote()
    for _ in range(30):
        assert not side(user).checker.ticks.ticked
        user.type("checkTicks", "1" * ("late" in user["checkText"].toPlainText()) + "\n")
    assert all(theme.check.low <= theme.share <= theme.check.high for theme in found(user).rows[:-1])
    assert "random sample of 30 rows" in " ".join(user.window.panes.view.methods())
    user.workspace.columns.clear_filter()
    assert not found(user).rows[0].check and "out of date" in user["checkInvitation"].text()
    user.click("checkInvitationButton")
    assert side(user).checker.card and found(user).coding.decided.is_known.sum() == 30


def test_a_rule_gives_a_theme_and_one_that_is_not_understood_says_so(user):
    user.dialogs.answer("Eggs")
    user.click("themeNew")
    user.enter("themeRule", "eggs -broken")
    assert "not understood" in user.notices
    user.enter("themeRule", "eggs")
    assert sizes(user)["Eggs"] == sum("eggs" in row.lower() for row in ROWS[::5]) > 0
    assert "not understood" not in user.notices


def test_read_lists_whole_documents_at_random_and_corrects_them(user):
    reader, (name, other, *_) = side(user).reader, sizes(user)
    units = [card.unit for card in reader.cards]
    assert units != sorted(units) and set(units) <= set(found(user).members(0))
    assert all(
        card.text in ROWS[::5][card.unit + 1] and card.text in user["themeDocuments"].toPlainText()
        for card in reader.cards
    )
    for theme in [name] + [other] * (units[0] not in found(user).members(1)):
        user["themeDocuments"].anchorClicked.emit(QUrl("correct:0"))
        pick(user, theme)
    assert units[0] in found(user).members(1) and units[0] not in found(user).members(0)
    assert [card.unit for card in reader.cards] == units
    user.choose("readOrder", "text")
    assert [card.unit for card in reader.cards] == found(user).members(0)[:20].tolist()


def test_corrected_cells_are_counted_and_outlast_only_this_and_split(user):
    more(user, "Keep these")
    name, *_ = before = sizes(user)
    rows = [row for row in range(len(ROWS[::5]) - 1) if row not in found(user).members(0)][:5]
    user.window.panes.show_table("documents")
    user.wait()
    model = user["documentTable"].model()
    for row in rows:
        model.setData(model.index(row, model.headings.index("theme")), name)
        user.wait()
    assert set(rows) <= set(found(user).members(0)) and sizes(user)[name] > before[name]
    more(user, "Only this")
    more(user, "Split")
    user.workspace.columns.clear_filter()
    cells = theme_cells(user)
    assert [cells[row] for row in rows] == [name] * 5
    assert list(filter(None, cells)) == [found(user).rows[n].name for n in found(user).coding.main[found(user).base]]


def test_a_passage_is_corrected_where_it_is_listed(user):
    user.workspace.selector.read("eggs")
    user.wait()
    document = user.workspace.selector.passages[0].document
    user["passageTable"].setCurrentIndex(user["passageTable"].model().index(0, 0))
    press_menu_key(user["passageTable"])
    pick(user, "Themes", "New theme", answers=["Eggs"])
    assert document in found(user).members(user.workspace.work.themes.named("Eggs").key)


def test_a_selected_stretch_is_given_a_theme_and_counted_by_speaker(start_with):
    turns = [
        f"{name}: I walked to work that year. We paid the rent {n} times." for n in range(12) for name in ("Ann", "Bo")
    ]
    user = start_with("\n\n".join(turns), "interview.txt")
    editor = user["corpusEditor"]
    assert editor.find("We paid the rent")
    press_menu_key(editor)
    pick(user, "Themes of the selection", "New theme", answers=["Housing"])
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    assert [mark.cursor.selectedText() for mark in editor.extraSelections()] == ["We paid the rent"]
    user.show_view("themes")
    user.show_tab("by", "themesModes")
    breakdown = user["themesFigure"].drawing.breakdown
    assert (breakdown.groups.labels, breakdown.counts[0].tolist()) == (("Ann", "Bo"), [1, 0])


def test_a_selection_runs_over_turns_while_the_side_follows(start_with):
    turns = [f"{name}: We paid the rent {n} times, and walked to work." for n in range(12) for name in ("Ann", "Bo")]
    user = start_with("\n\n".join(turns), "interview.txt")
    user.show_view("themes")
    more(user, "Start from", "Names", answers=["Housing"])
    user.show_tab("read", "themesSide")
    user.window.panes.show_reader(True)
    editor = user["corpusEditor"]
    cursor, text = editor.textCursor(), editor.toPlainText()
    cursor.setPosition(text.index("rent 1 "))
    cursor.setPosition(text.index("rent 2 ") + 4, QTextCursor.MoveMode.KeepAnchor)
    editor.setTextCursor(cursor)
    press_menu_key(editor)
    pick(user, "Themes of the selection", "Housing")
    assert found(user).members(0).tolist() == sorted(card.unit for card in side(user).reader.cards) == [2, 3, 4]
    assert "We paid the rent" in [mark.cursor.selectedText() for mark in editor.extraSelections()]


def test_a_new_file_keeps_its_themes_when_the_old_one_is_removed(user, tmp_path):
    more(user, "Keep these")
    (tmp_path / "new.csv").write_text("\n".join([ROWS[0], *ROWS[1::10]]), "utf-8")
    user.menu("addFiles", tmp_path / "new.csv")
    old = len(ROWS[::5]) - 1
    cells = theme_cells(user)[old:]
    user.workspace.columns.remove(np.zeros(old, int), np.arange(old))
    assert theme_cells(user) == cells and len(set(cells)) > 3


def test_themes_start_from_a_column_and_go_to_next_months_file(user, start_with, tmp_path):
    more(user, "Start from", "A column", "region")
    assert Counter(theme_cells(user)) == Counter(row.split(",")[1] for row in ROWS[5::5])
    user.menu("saveProject", tmp_path / "themes.lexiscope")
    later = start_with("\n".join([ROWS[0], *ROWS[1::10]]), "later.csv")
    later.show_view("themes")
    more(later, "Start from", "Another project", answers=[tmp_path / "themes.lexiscope"])
    assert set(sizes(later)) >= set(sizes(user))


def test_a_cell_lists_its_documents_and_the_export_has_every_one(user, tmp_path):
    counts = sizes(user)
    user.show_tab("by", "themesModes")
    breakdown = user["themesFigure"].drawing.breakdown
    assert breakdown.groups.labels == ("City", "Coast", "North", "South")
    click_spot(user, f"{next(iter(counts))}: ")
    assert len(side(user).reader.cards) == breakdown.counts[0, 0]
    more(user, "Export documents", answers=[tmp_path / "documents.csv"])
    rows = list(csv.DictReader((tmp_path / "documents.csv").read_text("utf-8-sig").splitlines()))
    assert {"date", "region", "stars", "Text", "Main theme"} < set(rows[0])
    assert all(sum(int(row[name]) for row in rows) == count for name, count in counts.items() if name != "No theme")


def test_the_effect_on_a_rating_quotes_both_ends_and_claims_no_cause(user, tmp_path):
    user.show_tab("rating", "themesModes")
    effects = user["themesFigure"].drawing.effects
    assert effects.rating.column == "stars" and "not cause" in user["themesCaption"].text()
    user.export_figure(tmp_path / "effects.svg")
    text = "".join(ElementTree.parse(tmp_path / "effects.svg").getroot().itertext())
    assert [quoted[:10] in text for _, quoted in effects.quotations[0]] == [True, True]
    user.choose("themesRatingValue", "5")
    assert 0 < user["themesFigure"].drawing.effects.without[0] < 1


def test_the_workbook_has_the_themes_of_documents_too_long_for_a_cell(start_with, tmp_path):
    user = start_with(
        "\n".join([*ROWS[:160], "2023-02-01,North,1," + "The driver was late again. " * 1300]), "long.csv"
    )
    user.show_view("themes")
    user.menu("exportWorkbook", tmp_path / "all.xlsx")
    book = openpyxl.load_workbook(tmp_path / "all.xlsx")
    head, *_, last = book["Documents"].values
    assert last[head.index("Text")].endswith("…") and last[head.index("Main theme")] in sizes(user)


def test_kept_themes_warn_when_they_meet_other_documents(user):
    filter_by(user, "region", "North", "City")
    more(user, "Rename", answers=["Mine"])
    filter_by(user, "region", "North")
    assert "Mine" in sizes(user) and "were made where" not in user.notices
    filter_by(user, "region", "South")
    assert "were made where region is North or City" in user.notices
    user.click("noticeButton")
    assert "Mine" not in sizes(user) and "were made where" not in user.notices


def test_looking_around_does_not_modify_a_project(user, tmp_path):
    user.menu("saveProject", tmp_path / "themes.lexiscope")
    user.show_tab("by", "themesModes")
    user.show_tab("teach", "themesSide")
    user.press("teachTicks", Key.Key_1)
    assert not user.window.files.is_modified
