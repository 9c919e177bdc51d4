"""What the selected word appears with, or what it shares with a neighbour."""

from collections.abc import Callable

import polars as pl
from PySide6.QtWidgets import QWidget

from core.explore.evidence import appears_with, context_table, shared_contexts
from core.language import tr
from core.model.model import Model
from ui.components.frames import Field, FrameTable, percent, thousands
from ui.state.workspace import Workspace
from ui.widgets import column, icon_button, label, named, row, shortened, yielding


class Contexts(QWidget):
    def __init__(self, workspace: Workspace, forget_neighbour: Callable[[], None]) -> None:
        super().__init__()
        self._analysis, self._selector = workspace.analysis, workspace.selector
        self.table = FrameTable(workspace, "contextList", tr("Contexts"))
        self.table.picked.connect(self._read)
        self.table.entered.connect(self._read)
        self._heading = yielding(named(label(bold=True), "contextsHeading", tr("What the contexts are")))
        self._close = icon_button("closeWhy", "x", forget_neighbour, tr("Back to what the word appears with"))
        self.setLayout(column(row(self._heading, self._close), self.table))
        self._words: list[int] = []

    def refresh(self, neighbour: int | None) -> None:
        model, word = self._analysis.model, self._selector.found.word
        by_word = model is not None and model.settings.matrix == "words"
        self.table.words = "context" if by_word else ""
        self._close.setVisible(neighbour is not None)
        if model is None or model.matrices is None or word is None or (neighbour is None and not by_word):
            self.table.show_frame(pl.DataFrame(), [])
            self.hide()
            return
        self._words = [word] if neighbour is None else [word, neighbour]
        self._show_own(model, word) if neighbour is None else self._show_shared(model, word, neighbour)
        self.show()

    def _show_own(self, model: Model, word: int) -> None:
        contexts = appears_with(model, word, self._selector.count, self._selector.least_uses)
        frame = context_table(model, contexts, "strength", self._words)
        self._heading.setText(tr("Appears with"))
        help = tr("How clearly the two meet more often than chance would have it (log-likelihood).")
        strength = Field(
            "strength", tr("Strength"), 7, "{:,.1f}".format, frame["strength"].to_numpy().max(initial=0), help
        )
        self.table.show_frame(
            frame, [Field("context", tr("Word")), strength, Field("times_1", tr("Times"), 6, thousands)]
        )

    def _show_shared(self, model: Model, word: int, neighbour: int) -> None:
        contexts = shared_contexts(model, word, neighbour, self._selector.count, self._selector.least_uses)
        frame = context_table(model, contexts, "share", self._words)
        first, second = (shortened(model.words[member], 14) for member in self._words)
        why = tr("Why {first} ≈ {second}", first=first, second=second)
        self._heading.setText(why if len(frame) else tr("Alike only by way of other words"))
        help = tr("How much of the two words' similarity in the weighted matrix comes from this context.")
        share = Field("share", tr("Share"), 5, percent, frame["share"].to_numpy().max(initial=0), help)
        times = [
            Field(f"times_{n}", shortened(name, 6), 4, thousands, help=tr("Times with “{word}”", word=name))
            for n, name in enumerate((first, second), 1)
        ]
        context = Field("context", tr("Both near") if model.settings.matrix == "words" else tr("Both in"))
        self.table.show_frame(frame, [context, share, *times])

    def _read(self, index: int, column: int) -> None:
        words = [self._words[column - 2]] if len(self._words) == 2 and column >= 2 else self._words
        self._selector.list_cells(words, self.table.value(index, "row"))
