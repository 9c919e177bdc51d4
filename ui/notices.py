"""Messages shown inside the window."""

from collections.abc import Callable
from dataclasses import dataclass

from PySide6.QtCore import QObject, Signal


@dataclass(frozen=True)
class Notice:
    text: str
    is_problem: bool = False
    """A problem gets a banner. Any other notice waits behind a link in the status line."""
    buttons: tuple[tuple[str, Callable[[], object]], ...] = ()


class Notices(QObject):
    """At most one notice on each topic."""

    changed = Signal()
    flashed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: dict[str, Notice] = {}

    def post(self, topic: str, notice: Notice) -> None:
        if not notice.text:
            self.clear(topic)
        elif self.shown.get(topic) != notice:
            self.shown[topic] = notice
            self.changed.emit()

    def flash(self, text: str) -> None:
        """Shows good news briefly, since it needs no answer."""
        self.flashed.emit(text)

    def reporter(self, topic: str) -> Callable[[str], None]:
        """Clears the topic, and returns a function that posts a problem on it."""
        self.clear(topic)
        return lambda text: self.post(topic, Notice(text, is_problem=True))

    def clear(self, *topics: str) -> None:
        if [topic for topic in topics if self.shown.pop(topic, None)]:
            self.changed.emit()
