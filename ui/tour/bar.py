"""The strip across the top of the tour's window."""

from collections.abc import Callable, Mapping, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QPushButton, QWidget

from core.language import tr
from ui import theme
from ui.widgets import button, column, holding, label, named, row, show_text, yielding

_ANSWERS = 3


class Bar(QWidget):
    position = 0
    """The number of the step that is shown, from 0."""

    def __init__(self, turn: Callable[[int], None], act: Callable[[int], None], lines: int) -> None:
        """`turn` gets -1 or 1; `act` gets the number of the step's own button that was pressed."""
        super().__init__()
        self._title = yielding(named(label(bold=True), "tourTitle", ""))
        self._text = yielding(named(label(wrap=True), "tourText", ""))
        self._text.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._reply = yielding(named(label(wrap=True, bold=True), "tourReply", ""))
        self._table = QGridLayout()
        self._table.setHorizontalSpacing(12)
        self._table.setVerticalSpacing(2)
        self._choices = [_button(f"tourChoice{n}", "", lambda n=n: act(n)) for n in range(_ANSWERS)]  # type: ignore[misc]
        self._back = _button("tourBack", tr("&Back"), lambda: turn(-1))
        self._next = _button("tourNext", tr("&Next"), lambda: turn(1))
        leave = _button("tourLeave", tr("&Leave the tour"), lambda: self.window().close())
        self._side = holding(column(self._table, *self._choices, None))
        body = row(holding(column(self._text, self._reply, None)), self._side)
        body.addStrut(lines * self.fontMetrics().lineSpacing())  # The window below stays still from step to step.
        body.setSpacing(24)
        body.setStretch(0, 1)
        layout = column(row(self._title, self._back, self._next, leave), body)
        layout.setContentsMargins(12, 6, 8, 4)
        self.setLayout(layout)
        self.show_reply("")
        self.show_choices([])

    def show_step(self, title: str, text: str, steps: int = 0) -> None:
        """`steps` is how many there are, once the tour has begun."""
        if steps:
            title = tr("{n} of {all}", n=self.position + 1, all=steps) + " · " + title
        self._title.setText(title)
        self._text.setText(text)
        self._next.setAccessibleDescription(f"{title} {text}")
        self._back.setEnabled(0 < self.position < steps)
        self._next.setEnabled(self.position + 1 < steps)

    def show_reply(self, reply: str) -> None:
        show_text(self._reply, reply)

    def show_table(self, rows: Mapping[str, Sequence[str]]) -> None:
        for old in self._side.findChildren(QLabel):
            old.setParent(None)
            old.deleteLater()
        for place, (heading, cells) in enumerate(rows.items()):
            for index, text in enumerate((heading, *cells)):
                self._table.addWidget(named(label(text, bold=not index), "tourCell", text), place, index)

    def show_choices(self, texts: Sequence[str]) -> None:
        for index, choice in enumerate(self._choices):
            choice.setText(texts[index] if index < len(texts) else "")
            choice.setAccessibleName(choice.text())
            choice.setVisible(index < len(texts))

    def take_focus(self) -> None:
        """Enter then does the obvious next thing."""
        (
            self._next if self._next.isEnabled() else self._back if self._choices[0].isHidden() else self._choices[0]
        ).setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.tint(theme.negative(), 0.14))


def _button(name: str, text: str, clicked: Callable[[], object]) -> QPushButton:
    made = button(name, text, clicked)
    made.setAccessibleName("")  # Qt then speaks the text, without the mark of its shortcut.
    made.setAutoDefault(True)
    return made
