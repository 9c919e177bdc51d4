"""Makers for plain widgets. None of them lets Qt read a user's text as HTML."""

import re
from collections.abc import Callable, Container, Iterable, Iterator, Mapping
from contextlib import contextmanager
from html import escape
from typing import TypeVar

from PySide6.QtCore import QObject, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QPalette, QTextLayout, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QHBoxLayout,
    QInputDialog,
    QLabel,
    QLayout,
    QLineEdit,
    QListWidget,
    QMenu,
    QMessageBox,
    QPushButton,
    QSizePolicy,
    QTabBar,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from core.rules import typed_terms
from ui.icons import icon

GAP = 10
"""The space between panes, in pixels. Within a pane it is half of this."""
_CLAUSE_END = re.compile("[.,;](?= )|[。，；]")
_STUB_LETTERS, _LONGEST_CAPTION = 14, 400
_COMBO_FRAME = 36
"""The pixels of a combo box's border, padding and arrow."""
MOST_LAID_OUT = 2000
"""No line or tooltip shows more characters than this. Qt would take seconds over a word of megabytes."""

W = TypeVar("W", bound=QWidget)
Cell = QWidget | QLayout | None


def tooltip(text: str) -> str:
    """Rich text, so that it wraps, with every character shown as itself."""
    return "<p>" + escape(shortened(text, MOST_LAID_OUT)).replace("\n", "<br>") + "</p>" if text else ""


def literal(text: str) -> str:
    """Escapes text for a menu item or a button, where an ampersand would mark a shortcut."""
    return text.replace("&", "&&")


def shortened(text: str, length: int = 40) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def named(widget: W, name: str, spoken: str, help: str = "") -> W:
    widget.setObjectName(name)
    widget.setAccessibleName(spoken)
    widget.setToolTip(tooltip(help))
    return widget


def label(text: str = "", *, wrap: bool = False, quiet: bool = False, bold: bool = False) -> QLabel:
    made = QLabel(text, wordWrap=wrap, textFormat=Qt.TextFormat.PlainText)
    if quiet:
        made.setForegroundRole(QPalette.ColorRole.PlaceholderText)
    if bold:
        font = made.font()
        font.setBold(True)
        made.setFont(font)
    return made


class Caption(QLabel):
    """Quiet text that takes the room which is left, on up to two lines. The tooltip has all of it.

    Its height never changes, because a figure above it would be laid out again for each new caption.
    """

    is_optional = False
    """An optional caption is left out if not even its first clause fits."""

    def __init__(self, name: str, spoken: str, side: Qt.AlignmentFlag = Qt.AlignmentFlag.AlignRight) -> None:
        super().__init__(textFormat=Qt.TextFormat.PlainText)
        self.setForegroundRole(QPalette.ColorRole.PlaceholderText)
        self.setAlignment(side | Qt.AlignmentFlag.AlignVCenter)
        yielding(named(self, name, spoken))

    def setText(self, text: str) -> None:
        super().setText(text)
        self.setToolTip(tooltip(text))

    def sizeHint(self) -> QSize:
        return QSize(0, 2 * self.fontMetrics().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def lines(self) -> list[str]:
        """What is shown: all of the text, or else as many whole clauses as fit. A mere stub is left out."""
        text = self.text()[:MOST_LAID_OUT]
        starts = [re.sub("[,;，；]$", "…", text[: end.end()]) for end in _CLAUSE_END.finditer(text[:_LONGEST_CAPTION])]
        for start in (text, *reversed(starts)):
            if (lines := self._wrapped(start)) == self._elided(lines):
                return lines
        is_stub = self.width() < _STUB_LETTERS * self.fontMetrics().averageCharWidth()
        return [] if self.is_optional or is_stub else self._elided(self._wrapped(text))

    def _wrapped(self, text: str) -> list[str]:
        layout = QTextLayout(text, self.font())
        layout.beginLayout()
        (first := layout.createLine()).setLineWidth(self.width())
        layout.endLayout()
        units, cut = text.encode("utf-16-le"), 2 * first.textLength()
        return [part.decode("utf-16-le").strip() for part in (units[:cut], units[cut:]) if part]

    def _elided(self, lines: list[str]) -> list[str]:
        return [self.fontMetrics().elidedText(line, Qt.TextElideMode.ElideRight, self.width()) for line in lines]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), "\n".join(self.lines()))


def show_text(target: QLabel, text: str) -> None:
    """Without a text, the label takes no room."""
    target.setText(text)
    target.setVisible(bool(text))


def yielding(widget: W) -> W:
    """Lets a widget shrink, so that however long its text is, it never makes the window wider."""
    policy = widget.sizePolicy()
    policy.setHorizontalPolicy(QSizePolicy.Policy.Ignored)
    policy.setHorizontalStretch(1)
    widget.setSizePolicy(policy)
    return widget


def button(name: str, text: str, clicked: Callable[[], object], help: str = "") -> QPushButton:
    made = named(QPushButton(text, autoDefault=False), name, text, help)
    made.clicked.connect(lambda: clicked())
    return made


def heading(text: str) -> QLabel:
    """The title of a section."""
    return label(text, quiet=True, bold=True)


def tool_button(name: str, text: str, clicked: Callable[[], object], help: str = "") -> QToolButton:
    """A small button, for a row of controls. A click leaves the focus where it is."""
    made = named(QToolButton(), name, text or help, help)
    made.setText(text)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    made.clicked.connect(lambda: clicked())
    return made


def link(name: str, text: str, clicked: Callable[[], object], help: str = "") -> QToolButton:
    """A button that is only a word in the accent colour, to stand beside a heading."""
    made = tool_button(name, text, clicked, help)
    made.setProperty("kind", "link")
    return made


def icon_button(name: str, picture: str, clicked: Callable[[], object], help: str) -> QToolButton:
    """`picture` is the name of a Lucide icon."""
    made = link(name, "", clicked, help)
    made.setIcon(icon(picture))
    return made


def mode_bar(name: str, spoken: str, titles: Mapping[str, str]) -> QTabBar:
    """Small tabs inside a view. Each tab's data is its key."""
    bar = named(QTabBar(drawBase=False, expanding=False), name, spoken)
    bar.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    bar.setProperty("kind", "modes")
    for key, title in titles.items():
        bar.setTabData(bar.addTab(title), key)
    return bar


class _Combo(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling past a box must not change a setting.

    def sizeHint(self) -> QSize:
        hint = super().sizeHint()
        if self.property("snug"):
            hint.setWidth(self.fontMetrics().horizontalAdvance(self.currentText()) + _COMBO_FRAME)
        return hint

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def showPopup(self) -> None:
        """The list is as wide as its longest item, however narrow the box."""
        self.view().setMinimumWidth(self.view().sizeHintForColumn(0) + 2 * GAP)
        super().showPopup()


def combo(name: str, spoken: str, help: str = "", letters: int = 0) -> QComboBox:
    """A combo box. With `letters`, it is that wide whatever it lists."""
    made = named(_Combo(), name, spoken, help)
    policy = QComboBox.SizeAdjustPolicy
    made.setSizeAdjustPolicy(policy.AdjustToMinimumContentsLengthWithIcon if letters else policy.AdjustToContents)
    made.setMinimumContentsLength(letters)
    made.setMaxVisibleItems(16)
    return made


def snug(box: QComboBox) -> QComboBox:
    """Makes a combo box only as wide as its chosen item, for a row that is short of room."""
    box.setProperty("snug", True)
    box.currentIndexChanged.connect(box.updateGeometry)
    return box


def fill(box: QComboBox, choices: Iterable[tuple[object, str]], current: object = None) -> None:
    """Sets the items, as data and text, without signalling a choice."""
    wanted = [(data, shortened(text)) for data, text in choices]
    with silenced(box):
        if wanted != [(box.itemData(index), box.itemText(index)) for index in range(box.count())]:
            box.clear()
            for data, text in wanted:
                box.addItem(text, data)
        box.setCurrentIndex(next((index for index, (data, _) in enumerate(wanted) if data == current), 0))
    box.updateGeometry()


class TermsEdit(QLineEdit):
    """A box for a list with commas between its terms."""

    entered = Signal(object)
    """The terms, once the user has changed and finished them."""

    def __init__(self, name: str, spoken: str, placeholder: str, help: str = "") -> None:
        super().__init__(placeholderText=placeholder)
        named(self, name, spoken, help)
        self._settled = ""
        self.editingFinished.connect(self.enter)

    def enter(self) -> None:
        self.setModified(False)
        if self.text() != self._settled:
            self._settled = self.text()
            self.entered.emit(typed_terms(self.text()))

    def show_terms(self, terms: tuple[str, ...]) -> None:
        """What the user is still typing stays."""
        if not self.isModified() and typed_terms(self.text()) != terms:
            self._settled = ", ".join(terms)
            self.setText(self._settled)


class TickList(QListWidget):
    """Texts to tick, each of which stands for a key."""

    def __init__(self, name: str, spoken: str, help: str = "") -> None:
        super().__init__()
        named(self, name, spoken, help)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.keys: list[str] = []

    @property
    def ticked(self) -> list[str]:
        return [key for row, key in enumerate(self.keys) if self.item(row).checkState() == Qt.CheckState.Checked]

    def show_rows(self, texts: Mapping[str, str], ticked: Container[str] = ()) -> None:
        """`texts` are by key. Neither this nor `tick` signals a change."""
        self.keys = list(texts)
        with silenced(self):
            self.clear()
            self.addItems(list(texts.values()))
        self.tick(ticked)

    def tick(self, keys: Container[str]) -> None:
        with silenced(self):
            for row, key in enumerate(self.keys):
                self.item(row).setCheckState(Qt.CheckState.Checked if key in keys else Qt.CheckState.Unchecked)


@contextmanager
def silenced(*objects: QObject) -> Iterator[None]:
    before = [target.blockSignals(True) for target in objects]
    try:
        yield
    finally:
        for target, blocked in zip(objects, before, strict=True):
            target.blockSignals(blocked)


def row(*cells: Cell, margin: int = 0, spacing: int = GAP // 2, stretch: Mapping[int, int] | None = None) -> QBoxLayout:
    """Lays cells out side by side. The spare room goes to each `None`, and by the shares in `stretch` to its places."""
    return _filled(QHBoxLayout(), cells, margin, spacing, stretch or {})


def column(
    *cells: Cell, margin: int = 0, spacing: int = GAP // 2, stretch: Mapping[int, int] | None = None
) -> QBoxLayout:
    return _filled(QVBoxLayout(), cells, margin, spacing, stretch or {})


def holding(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def _filled(
    layout: QBoxLayout, cells: Iterable[Cell], margin: int, spacing: int, stretch: Mapping[int, int]
) -> QBoxLayout:
    layout.setContentsMargins(margin, margin, margin, margin)
    layout.setSpacing(spacing)
    for cell in cells:
        if cell is None:
            layout.addStretch(1)
        elif isinstance(cell, QLayout):
            layout.addLayout(cell)
        else:
            layout.addWidget(cell)
    for place, share in stretch.items():
        layout.setStretch(place, share)
    return layout


def pop_up(menu: QMenu, position: QPoint) -> None:
    # A menu is deleted only with the next one, because an action may open a dialog that outlasts it.
    for old in menu.parent().findChildren(QMenu, "popUp", Qt.FindChildOption.FindDirectChildrenOnly):  # type: ignore[union-attr]
        old.deleteLater()
    menu.setObjectName("popUp")
    menu.popup(position)


def ask_text(parent: QWidget, title: str, question: str, start: str = "") -> str:
    answer, accepted = QInputDialog.getText(parent, title, question, text=start)
    return answer.strip() if accepted else ""


def agrees(parent: QWidget, title: str, question: str) -> bool:
    return QMessageBox.question(parent, title, question) == QMessageBox.StandardButton.Yes


def closing_buttons(dialog: QDialog, kind: QDialogButtonBox.StandardButton) -> QDialogButtonBox:
    """A box with Close or Cancel, which Enter does not press."""
    buttons = QDialogButtonBox(kind)
    buttons.button(kind).setAutoDefault(False)
    buttons.rejected.connect(dialog.reject)
    return buttons
