"""What holds for every widget: names, sizes, colours, sound item models, and users' text as text."""

import os

import pytest
from driving import Key
from PySide6.QtCore import QAbstractItemModel, Qt
from PySide6.QtGui import QAction, QKeySequence, QTextDocumentFragment
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QLabel,
    QPushButton,
    QTableView,
    QWidget,
)

from ui import theme
from ui.panes import TABLES

HTML = "<b>R&D</b>"
TABLE = (
    f"<i>kind</i>,text\n<u>a&b</u>,{HTML} eats fish =1+1\n<u>a&b</u>,dog eats meat\nc,{HTML} eats meat\nc,dog eats\n"
)


def show_everything(user):
    """Yields whenever other widgets have come into view."""
    user.click("moreSettings")
    user.click("listButton")
    user.choose("layoutBox", "own")
    yield
    user.choose("layoutBox", "svd")
    user.choose("presetBox", "documents")
    user.choose("showBox", "both")
    user.find("coffee")
    user.click_cell("neighbourList", 0)
    for panel in TABLES:
        user.show_tab(panel)
        yield
    user.menu("compareGroups")
    yield
    user.click("ownGroups")
    user.show_tab("changes", "groupsModes")
    yield


def test_whatever_takes_focus_has_a_name_and_tab_reaches_it(reviews):
    for _ in show_everything(reviews):
        for widget in reviews.window.findChildren(QWidget):
            is_part = widget.focusProxy() or isinstance(widget.parent(), QAbstractSpinBox | QComboBox)
            if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not is_part:
                assert widget.accessibleName() or (isinstance(widget, QPushButton) and widget.text()), widget
    reviews.window.activateWindow()
    reviews.wait()
    reached = set()
    for _ in range(90):
        QTest.keyClick(QApplication.focusWidget(), Key.Key_Tab)
        reached.add(QApplication.focusWidget().objectName())
    assert reached > {
        "leftStrip",
        "wordSearch",
        "neighbourList",
        "groupsTable",
        "groupsFigure",
    }


def test_no_shortcut_is_one_that_a_text_box_takes_for_itself(reviews):
    editing = [key for key in QKeySequence.StandardKey if key.name.startswith(("Move", "Select", "Delete"))]
    taken = {keys.toString() for key in editing for keys in QKeySequence.keyBindings(key)}
    taken |= {"Ctrl+E", "Ctrl+K", "Ctrl+U", "Ctrl+D"}  # On X11.
    shortcuts = [action.shortcut().toString() for action in reviews.window.findChildren(QAction)]
    shortcuts = [keys for keys in shortcuts if keys and keys not in ("Alt+Left", "Alt+Right")]
    assert len(shortcuts) == len(set(shortcuts) - taken) > 15


def test_the_dark_palette_reaches_every_part(start_with):
    user = start_with("red green blue\nred green black\nlonely")
    user.change(skip=9)
    for appearance in ("dark", "light"):
        user.menu(f"appearance:{appearance}")
        assert theme.is_dark() == (appearance == "dark")
        for name in ("wordMap", "corpusEditor", "notice"):
            image = user.window.grab().toImage()
            widget = next(widget for widget in user.window.findChildren(QWidget, name) if widget.isVisible())
            corner = widget.mapTo(user.window, widget.rect().bottomRight())
            assert (image.pixelColor(corner.x() - 4, corner.y() - 4).lightness() < 128) == theme.is_dark(), name


@pytest.fixture
def marked_up(start_with):
    user = start_with(TABLE, "<a&b>.csv" if os.name == "posix" else "a&b.csv")
    user.click("moreSettings")
    user.choose("splitBox", "spaces")
    user.press("lowerCaseCheck", Key.Key_Space)
    user.click("moreSettings")
    user.find(HTML)
    user.show_tab("words")
    return user


def test_every_item_model_is_sound(marked_up, qtmodeltester):
    user = marked_up
    for preset in ("best", "documents"):
        user.show_view("map")
        user.choose("presetBox", preset)
        user.find("dog")
        user.click_cell("documentList", 0)
        user.context_menu(user["documentList"], None, "Compare these")
        models = user.window.findChildren(QAbstractItemModel)
        assert {table.model() for table in user.window.findChildren(QTableView)} <= set(models)
        for analysis in models:
            if type(analysis).__module__.startswith("ui."):
                qtmodeltester.check(analysis)


def test_markup_in_a_text_stays_text(marked_up):
    user = marked_up
    assert user.selected == HTML
    assert HTML in user.column("wordTable")
    for label in user.window.findChildren(QLabel):
        assert "<" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    matrix = user["matrixTable"].model()
    names = [matrix.headerData(row, Qt.Orientation.Vertical) for row in range(matrix.rowCount())]
    tips = [matrix.headerData(names.index(HTML), Qt.Orientation.Vertical, Qt.ItemDataRole.ToolTipRole)]
    tips += [
        user[name].model().index(0, column).data(Qt.ItemDataRole.ToolTipRole)
        for name, column in (("passageTable", 1), ("documentList", 0))
    ]
    for tip, text in zip(tips, (HTML, HTML, "<i>kind</i>: <u>a&b</u>"), strict=True):
        assert text in QTextDocumentFragment.fromHtml(tip).toPlainText()
    user.choose("layoutBox", "own")
    for number, word in enumerate((HTML, "dog", "fish", "meat")):
        user.enter(f"pole{number}", word)
    assert HTML in user.scene.axes.titles[0]
    user.find(HTML + "x")
    assert user["nearSpelling"].text() == "<b>R&&D</b>"
    user.cell_menu("wordTable", user.column("wordTable").index(HTML), "Ignore “<b>R&&D</b>”")
    assert user.column("ruleTable") == [f"Ignore “{HTML}”"]


@pytest.mark.parametrize("view", ["map", "network", "themes", "groups", "trends"])
def test_a_caption_is_whole_on_a_small_screen(reviews, view):
    reviews.window.resize(1280, 720)
    reviews.show_view(view)
    caption = reviews[f"{view}Caption"]
    assert " ".join(caption.lines()) == caption.text() != ""
    assert "…" not in "".join(reviews["matrixHint"].lines())


def test_the_export_icon_has_the_colour_of_its_text_in_both_themes(user):
    for appearance in ("dark", "light"):
        user.menu(f"appearance:{appearance}")
        image = user["exportButton"].icon().pixmap(48).toImage()
        colours = (image.pixelColor(x, y) for x in range(image.width()) for y in range(image.height()))
        solid = {colour.name() for colour in colours if colour.alpha() == 255}
        assert solid == {theme.colour(theme.Role.HighlightedText).name()}
