"""The window on a laptop's screen: what fits, what folds away, what is remembered, and the order of Tab."""

from itertools import pairwise

import pytest
from driving import LEFT, Key, User, run_on_another_screen
from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QScrollArea,
    QTabBar,
    QToolButton,
    QWidget,
)

from ui import preferences, translation
from ui.panes import TABLES
from ui.tour.steps import STEPS
from ui.views.listing import VIEWS
from ui.views.map.labelling import NOTHING

LAPTOP = 1090, 540
"""What 1366 by 768 pixels at 125% leave for a window."""


def resized(user, width, height):
    user.window.resize(width, height)
    user.wait()
    return user


def whole_cells(table):
    """How many rows and columns are shown whole."""
    model, room = table.model(), table.viewport().rect()
    rows = sum(table.rowViewportPosition(n) + table.rowHeight(n) <= room.height() for n in range(model.rowCount()))
    ends = (table.columnViewportPosition(n) + table.columnWidth(n) for n in range(model.columnCount()))
    return rows, sum(end <= room.width() for end in ends)


def scrolls(widget):
    return widget is not None and (isinstance(widget, QScrollArea) or scrolls(widget.parentWidget()))


def clipped(window):
    """The names of the controls that are smaller than their text needs, or partly out of sight."""
    names = []
    for widget in window.findChildren(QWidget):
        is_control = isinstance(widget, QAbstractButton | QComboBox | QAbstractSpinBox | QTabBar)
        if is_control and widget.isVisible() and (name := widget.objectName()) and not name.startswith("qt_"):
            needed = widget.sizeHint() if isinstance(widget, QTabBar | QToolButton) else widget.minimumSizeHint()
            needed = needed.boundedTo(widget.maximumSize())
            seen = widget.visibleRegion().boundingRect()
            is_small = widget.height() < needed.height() or widget.width() < needed.width()
            is_yielding = widget.sizePolicy().horizontalPolicy() == widget.sizePolicy().Policy.Ignored
            is_cut = seen.width() not in (0, widget.width()) or (seen.size() != widget.size() and not scrolls(widget))
            if is_cut or (is_small and not is_yielding and not hasattr(widget, "wanted_width")):
                names.append(name)
    return names


def every_screen(user):
    user.choose("layoutBox", "own")
    yield "own axes"
    user.choose("layoutBox", "svd")
    user.choose("presetBox", "documents")
    user.choose("showBox", "both")
    user.find("driver")
    user.click_cell("neighbourList", 0)
    for table in TABLES:
        user.show_tab(table)
        yield table
    user.click("moreSettings")
    yield "more"
    user.click("moreSettings")
    user.choose("presetBox", "best")
    for view in VIEWS:
        user.show_view(view)
        modes = user.window.panes.view.modes
        for mode in range(modes.count()):
            modes.setCurrentIndex(mode)
            user.wait()
            yield f"{view} {mode}"
        user.menu("table:passages")
        yield f"{view} with passages"


@pytest.mark.parametrize("language", ["en", "zh_CN"])
def test_nothing_is_clipped_on_a_laptop(qapp, start, language):
    preferences.stored().setValue("language", language)
    translation.install(qapp)
    user = resized(start(), *LAPTOP)
    user.menu("groceriesSample")
    for screen in every_screen(user):
        assert (screen, user.window.size().toTuple(), clipped(user.window)) == (screen, LAPTOP, [])


def test_nothing_is_clipped_at_a_scale_of_125_percent():
    run_on_another_screen(test_the_lesson_on_the_matrix_shows_its_rows_on_a_laptop, QT_SCALE_FACTOR="1.25")


def test_the_lesson_on_the_matrix_shows_its_rows_on_a_laptop(user, desk, dialogs):
    user.menu("startLesson")
    pupil = resized(User(desk.windows[-1], dialogs), *LAPTOP)
    for step in STEPS:
        assert (step.title, pupil.window.size().toTuple(), clipped(pupil.window)) == (step.title, LAPTOP, [])
        text = pupil["tourText"]
        assert text.heightForWidth(text.width()) <= text.height()
        if step.title == "Counting in a window":
            table = pupil["matrixTable"]
            assert table.viewport().height() >= 5 * table.rowHeight(0)
        pupil["tourNext"].click()
        pupil.wait()


def test_the_first_launch_shows_seven_rows_of_the_matrix_and_a_small_one_whole(user):
    resized(user, 1280, 690)  # The rest of 720 is the title bar's.
    assert whole_cells(user["matrixTable"])[0] >= 7
    assert all(user[name].isVisible() for name in ("corpusEditor", "windowSpin", "wordMap"))
    user.menu("lectureSample")
    assert whole_cells(user["matrixTable"]) == user.model.counts.shape == (8, 8)


def test_a_view_folds_away_what_does_not_change_it(reviews):
    user = resized(reviews, 1280, 720)
    on_map = user.window.panes.views.size()
    user.show_view("groups")
    assert not any(user[name].isVisible() for name in ("corpusEditor", "windowSpin", "matrixTable"))
    assert user.window.panes.views.width() > on_map.width() + 150
    assert user.window.panes.views.height() > on_map.height() + 100
    user.click("leftStrip")
    assert user["corpusEditor"].isVisible() and not user["windowSpin"].isVisible()
    user.click("moreSettings")
    assert user["windowSpin"].isVisible() and user["splitBox"].isVisible()
    user.show_tab("matrix")
    assert user["matrixTable"].isVisible()
    user.click("foldTables")
    assert not user["matrixTable"].isVisible()


@pytest.mark.parametrize("view", ["map", "groups"])
def test_a_search_opens_the_passages_with_room_to_read_and_the_cross_clears_it(user, view):
    resized(user, 1280, 720).show_view(view)
    user.find("soup")
    assert user["passageTable"].isVisible()
    assert whole_cells(user["passageTable"])[0] >= 9
    cross = next(button for button in user["wordSearch"].findChildren(QToolButton) if button.x() > 100)
    user.click_at(cross, cross.rect().center())
    assert user.workspace.selector.selection.text == user["wordSearch"].text() == ""


def test_each_views_arrangement_is_remembered(start):
    user = resized(start(), 1280, 720)
    handle = user["rows"].handle(1)
    QTest.mousePress(handle, LEFT, pos=QPoint(9, 4))
    QTest.mouseMove(handle, QPoint(9, -96))
    QTest.mouseRelease(handle, LEFT, pos=QPoint(9, 4))
    height = user.window.panes.tables.height()
    user.show_view("network")
    user.click("leftStrip")
    user.find("soup")
    user.window.close()
    user = resized(start(), 1280, 720)
    assert user.window.panes.tables.height() == pytest.approx(height, abs=2)
    user.show_view("network")
    assert user["corpusEditor"].isVisible() and not user["matrixTable"].isVisible()
    user.menu("resetPanes")
    assert not user["corpusEditor"].isVisible()
    user.show_view("map")
    user.menu("resetPanes")
    assert user.window.panes.tables.height() == pytest.approx(height - 100, abs=3)


def test_a_damaged_arrangement_is_passed_over(start):
    preferences.stored().setValue("arrangements/map", '{"left": "wide"')
    assert start()["corpusEditor"].isVisible()


def test_tab_follows_the_order_on_screen(user):
    resized(user, 1280, 720)["wordSearch"].setFocus()
    reached = []
    while not reached or reached[-1] is not user["wordSearch"]:
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        reached.append(QApplication.focusWidget())
    names = [widget.objectName() for widget in reached]
    wanted = ["exportButton", "corpusEditor", "presetBox", "windowSpin", "viewTabs", "wordMap", "tableTabs"]
    assert [name for name in names if name in [*wanted, "matrixTable"]] == [*wanted, "matrixTable"]
    assert names.index("windowSpin") < 12
    panes = user.window.panes
    for pane in (panes.settings, panes.views, panes.tables):
        boxes = [QRect(each.mapTo(pane, QPoint()), each.size()) for each in reached if pane.isAncestorOf(each)]
        for one, later in pairwise(boxes):
            assert later.top() > one.bottom() or later.left() > one.right()


def test_a_laptop_shows_rows_of_the_matrix_every_islands_name_and_whole_captions(user):
    resized(user, *LAPTOP)
    assert whole_cells(user["matrixTable"])[0] >= 4
    user.find("soup")
    assert whole_cells(user["passageTable"])[0] >= 6
    assert sum(each.label.key < NOTHING for each in user.picture.placed) == len(user.scene.clusters)
    assert "passages" in " ".join(user["passagesTitle"].lines())
    assert user["mapCaption"].lines()[-1].endswith(".")
    assert {each.label.text for each in user.picture.placed} >= set(user.scene.labels[:10])


def test_a_laptop_labels_every_word_of_a_few_unrelated_sentences(user):
    resized(user, *LAPTOP).paste("Rain fell all night.\nThe river rose.\nFarmers moved sheep uphill.")
    user.change(window=1)
    assert (user.scene.first, user.picture.unlabelled) == (11, 0)


def test_a_sheets_rows_get_the_room_that_one_row_would_leave_empty(reviews):
    panes = resized(reviews, 1280, 720).window.panes
    assert panes.documents.height() > panes.text.height()
