"""The look that the pane's lists share: no frame, and never taller than their rows."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QSizePolicy

from ui.state.workspace import Workspace
from ui.tables.frames import FrameTable


class PaneList(FrameTable):
    """It asks for the height of `most_rows`, and scrolls if it gets less."""

    fewest_rows = 4

    def __init__(self, workspace: Workspace, name: str, spoken: str, words: str = "", most_rows: int = 20) -> None:
        super().__init__(workspace, name, spoken, words)
        self._most_rows = most_rows
        self.setProperty("kind", "plain")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Maximum)
        self.frames.modelReset.connect(self.updateGeometry)

    def sizeHint(self) -> QSize:
        return self._size_for(self._most_rows)

    def minimumSizeHint(self) -> QSize:
        return self._size_for(self.fewest_rows)

    def _size_for(self, rows: int) -> QSize:
        height = min(rows, self.frames.rows) * self.verticalHeader().defaultSectionSize()
        return QSize(150, height + self.horizontalHeader().sizeHint().height() + 2 * self.frameWidth())


def two_decimals(value: float) -> str:
    """A third would claim more than a text can show."""
    return f"{round(value, 2) + 0:.2f}"
