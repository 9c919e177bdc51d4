"""What every view of the text has in common. The list of views is in `ui.views.listing`."""

from collections.abc import Callable, Collection, Sequence
from typing import ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QWidget

from core.language import paragraph, tr
from core.matrix.matrix_view import MatrixView
from core.saving.all_results import Results
from ui.exporting import TableMaker
from ui.figures import Figure
from ui.framework.panel import Panel
from ui.widgets import button, column, label, named, row


class View(Panel):
    """A view computes in tasks of its own, keeps its options in `workspace.choices`, and draws the result."""

    folded: ClassVar[Collection[str]] = ("left", "tables")
    """Which of the panes `left`, `tables` and `right` are folded away beside this view until the user opens them."""
    uses_vectors: ClassVar[bool] = False
    """Whether the vectors' settings change this view. If not, they take no room."""
    side: QWidget | None = None
    """A widget that takes the place of the selection's panel."""

    result_changed = Signal()
    """The view sends it when `figure`, `matrices`, `tables` or `methods` would answer differently."""

    @property
    def is_seen(self) -> bool:
        """A view also counts as seen through its side, which stays while the text takes the figure's place."""
        return self.isVisible() or (self.side is not None and self.side.isVisible())

    def figure(self) -> Figure | None:
        """What Export saves as a picture, or None while there is nothing to see."""
        raise NotImplementedError

    def matrices(self) -> Sequence[MatrixView]:
        """What the Matrix tab offers while this view is open."""
        raise NotImplementedError

    def tables(self) -> dict[str, TableMaker]:
        """The results on hand, by title. Each maker runs in the worker."""
        raise NotImplementedError

    def methods(self) -> list[str]:
        """The sentences that say how the result on the screen was made."""
        raise NotImplementedError

    def methods_without(self, hidden: set[str]) -> list[str]:
        """The sentences of `methods` for an exported figure that leaves out these parts."""
        return self.methods()

    @property
    def is_in_workbook(self) -> bool:
        """A view that needs groups or periods is in the workbook of all results only once the user has chosen them."""
        return True

    def results(self) -> Results:
        """What that workbook holds of this view. It must not depend on the mode that is open."""
        return Results(self.tables(), [paragraph(self.methods())])

    def subject(self) -> str:
        """What the report calls the result on the screen, if not by the view's name."""
        return ""


class Invitation(QWidget):
    """It stands in for a figure, and says in one sentence what is needed, with the button that supplies it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self._text = named(label(wrap=True, quiet=True), name, "")
        self._text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._act: Callable[[], object] | None = None
        self._button = button(name + "Button", "", lambda: self._act and self._act())
        self.setLayout(column(None, self._text, row(None, self._button, None), None, margin=40))
        self.say("")

    def say(self, text: str, button_text: str = "", act: Callable[[], object] | None = None) -> None:
        self._act = act
        for widget, words in ((self._text, text), (self._button, button_text)):
            widget.setText(words)
            widget.setAccessibleName(words or tr("What this view needs"))
        self._button.setVisible(act is not None)
