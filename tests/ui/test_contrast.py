"""Paints each kind of control in each state, and measures the contrast of its text as WCAG 2 defines it."""

import numpy as np
import pytest
from driving import pause
from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QStandardItem, QStandardItemModel
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QCheckBox,
    QCompleter,
    QLineEdit,
    QListWidget,
    QMenu,
    QPlainTextEdit,
    QRadioButton,
    QSpinBox,
    QTabBar,
    QTableView,
)

from ui import theme, widgets
from ui.framework.arrangement import FoldStrip

TEXT = "HHHHHH"
LEAST, LEAST_DISABLED = 4.5, 3


def contrast(widget, area):
    """Between the commonest colour of an area, which is its background, and the next, which is its text's."""
    pause(0)
    corner = widget.mapTo(widget.window(), area.topLeft())
    image = widget.window().grab(QRect(corner, area.size())).toImage().convertToFormat(QImage.Format.Format_RGB32)
    colours, counts = np.unique(np.frombuffer(image.constBits(), np.uint8).reshape(-1, 4), axis=0, return_counts=True)
    shares = colours[:, :3] / 255
    light = np.where(shares <= 0.04045, shares / 12.92, ((shares + 0.055) / 1.055) ** 2.4) @ [0.0722, 0.7152, 0.2126]
    background = light[counts.argmax()] + 0.05
    # A gradient has many colours. The text's is the one furthest from the background that a stroke's worth has.
    return max(max(each / background, background / each) for each in light[counts >= 40] + 0.05)


def with_kind(widget, kind):
    widget.setProperty("kind", kind)
    return widget


def tabs(kind=""):
    bar = with_kind(QTabBar(drawBase=False), kind)
    for _ in range(2):
        bar.addTab(TEXT)
    return bar


def combo():
    widgets.fill(box := widgets.combo("box", "Box"), [(0, TEXT), (1, TEXT)])
    return box


def listing():
    (made := QListWidget()).addItems([TEXT, TEXT])
    return made


def table():
    made = QTableView(showGrid=False)
    made.setModel(model := QStandardItemModel(made))
    for _ in range(2):
        model.appendRow(QStandardItem(TEXT))
    made.resizeColumnsToContents()
    return made


def nothing():
    pass


CONTROLS = {
    "button": lambda: widgets.button("", TEXT, nothing),
    "line": lambda: with_kind(widgets.button("", TEXT, nothing), "line"),
    "tool": lambda: widgets.tool_button("", TEXT, nothing),
    "primary": lambda: with_kind(widgets.tool_button("", TEXT, nothing), "primary"),
    "link": lambda: widgets.link("", TEXT, nothing),
    "strip": lambda: FoldStrip("", TEXT, opens_rightwards=True),
    "check": lambda: QCheckBox(TEXT),
    "radio": lambda: QRadioButton(TEXT),
    "quiet": lambda: widgets.label(TEXT, quiet=True),
    "field": lambda: QLineEdit(TEXT),
    "placeholder": lambda: QLineEdit(placeholderText=TEXT),
    "editor": lambda: QPlainTextEdit(TEXT),
    "spin": lambda: QSpinBox(maximum=10**6, value=444444),
    "combo": combo,
    "tabs": tabs,
    "modes": lambda: tabs("modes"),
    "list": listing,
    "table": table,
}


@pytest.fixture(params=["light", "dark"])
def show(request, qapp):
    """Shows a control in letters so thick that they have their full colour."""
    theme.apply(request.param)
    font, windows = qapp.font(), []
    thick = qapp.font()
    thick.setPixelSize(30)
    thick.setBold(True)

    def show(control):
        control.setFont(thick)
        windows.append(window := widgets.holding(widgets.column(control, QLineEdit(), margin=8)))
        window.resize(420, 330)
        window.show()
        window.activateWindow()
        window.layout().itemAt(1).widget().setFocus()
        pause()
        return control

    qapp.setFont(thick)
    yield show
    qapp.setFont(font)
    for window in windows:
        window.close()
        window.deleteLater()


def texts(control):
    """Each widget and area that has a text, without its frame."""
    if isinstance(control, QTabBar):
        areas = [(control, control.tabRect(n)) for n in range(2)]
    elif isinstance(control, QListWidget | QTableView):
        areas = [(control.viewport(), control.visualRect(control.model().index(n, 0))) for n in range(2)]
    elif isinstance(control, QLineEdit | QPlainTextEdit):
        areas = [(control, QRect(8, 4, control.fontMetrics().horizontalAdvance(TEXT), 34))]
    else:
        areas = [(control, control.rect().adjusted(18 * isinstance(control, QCheckBox | QRadioButton), 0, 0, 0))]
    return [(widget, area.adjusted(3, 3, -3, -3)) for widget, area in areas]


def states(control):
    yield "at rest"
    target, area = texts(control)[-1]
    QTest.mouseMove(control.window().windowHandle(), target.mapTo(control.window(), area.center()))
    yield "under the mouse"
    control.setFocus()
    yield "with the focus"
    if hasattr(control, "selectAll"):
        control.selectAll()
        yield "selected"
        control.window().layout().itemAt(1).widget().setFocus()
        yield "selected, without the focus"
    if hasattr(control, "setDown"):
        control.setDown(True)
        yield "pressed"
        control.setDown(False)
        control.setCheckable(True)
        control.setChecked(True)
        yield "checked"
    control.setEnabled(False)
    yield "disabled"


@pytest.mark.parametrize("kind", CONTROLS)
def test_a_control_can_be_read_in_every_state(show, kind):
    control = show(CONTROLS[kind]())
    for state in states(control):
        for widget, area in texts(control):
            assert contrast(widget, area) >= (LEAST_DISABLED if state == "disabled" else LEAST), state


def test_the_highlighted_item_of_a_list_can_be_read_and_stands_out(show):
    box, field = show(combo()), show(QLineEdit())
    field.setCompleter(QCompleter([TEXT, TEXT + "H"], field))
    for open_list, view in ((box.showPopup, box.view()), (field.completer().complete, field.completer().popup())):
        open_list()
        view.setCurrentIndex(view.model().index(0, 0))
        rows = [view.visualRect(view.model().index(n, 0)).adjusted(2, 2, -2, -2) for n in range(2)]
        assert all(contrast(view.viewport(), row) >= LEAST for row in rows)
        image = view.viewport().grab().toImage()
        lit, plain = (image.pixelColor(row.topRight()).lightness() for row in rows)
        assert abs(lit - plain) > 60
        view.window().hide()


def test_a_menus_items_can_be_read(show):
    menu = QMenu(show(QLineEdit()))
    lit, plain, disabled = (menu.addAction(TEXT) for _ in range(3))
    disabled.setEnabled(False)
    menu.popup(QPoint(20, 20))
    menu.setActiveAction(lit)
    for action, least in ((lit, LEAST), (plain, LEAST), (disabled, LEAST_DISABLED)):
        assert contrast(menu, menu.actionGeometry(action).adjusted(3, 3, -3, -3)) >= least
    menu.close()
