"""What the selected word shares with a neighbour."""

from collections.abc import Callable

import polars as pl
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.similarity.contexts import shared_phrases
from core.similarity.evidence import context_table, shared_contexts, spelling_remark
from ui.panels.selection.pane_list import PaneList
from ui.state.workspace import Workspace
from ui.tables.frames import Field, percent, thousands
from ui.widgets import column, heading, icon_button, label, named, row, shortened, show_text, yielding


class Contexts(QWidget):
    def __init__(self, workspace: Workspace, forget_neighbour: Callable[[], None]) -> None:
        super().__init__()
        self._analysis, self._selector = workspace.analysis, workspace.selector
        self.table = PaneList(workspace, "contextList", tr("Contexts"), most_rows=10)
        self.table.uses_vectors = True
        self.table.picked.connect(self._read)
        self.table.entered.connect(self._read)
        self._heading = yielding(named(heading(""), "contextsHeading", tr("What the contexts are")))
        self._close = icon_button("closeWhy", "x", forget_neighbour, tr("Back to what the word appears with"))
        self._spelling = named(label(wrap=True, quiet=True), "spellingRemark", tr("What spelling added"))
        self.setLayout(column(row(self._heading, self._close), self._spelling, self.table))
        self._words: list[int] = []

    def refresh(self, neighbour: int | None) -> None:
        model, word = self._analysis.model, self._selector.found.word
        by_word = model is not None and model.settings.matrix == "words"
        self.table.words = "context" if by_word else ""
        if model is None or not model.has_counts or word is None or neighbour is None:
            self.table.show_frame(pl.DataFrame(), [])
            self.hide()
            return
        self._words = [word, neighbour]
        contexts = shared_contexts(model, word, neighbour, self._selector.count, self._selector.least_uses)
        frame = context_table(model, contexts, "share", self._words)
        first, second = (shortened(model.words[member], 14) for member in self._words)
        why = tr("Why {first} ≈ {second}", first=first, second=second)
        self._heading.setText(why if len(frame) else tr("Alike only by way of other words"))
        help = tr("How much of the two words' similarity in the weighted matrix comes from this context.")
        share = Field("share", tr("Share"), 5, percent, frame["share"].to_numpy().max(initial=0), help)
        times = [
            Field(f"times_{n}", shortened(name, 5), 2, thousands, help=tr("Times with “{word}”", word=name))
            for n, name in enumerate((first, second), 1)
        ]
        context = Field("context", tr("Both near") if model.settings.matrix == "words" else tr("Both in"))
        if model.resolved.is_positional:
            frame = frame.with_columns(both=shared_phrases(model, contexts.rows))
            context = Field("both", tr("Both…"))
        show_text(self._spelling, spelling_remark(model, word, neighbour))
        self.table.show_frame(frame, [context, share, *times])
        self.show()

    def _read(self, index: int, column: int) -> None:
        words = [self._words[column - 2]] if column >= 2 else self._words
        self._selector.list_cells(words, self.table.value(index, "row"))
