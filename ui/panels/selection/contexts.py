"""What the selected word appears with, or what it shares with a neighbour."""

from collections.abc import Callable

import polars as pl
from PySide6.QtWidgets import QWidget

from core.explore.evidence import appears_with, context_table, shared_contexts
from core.language import tr
from core.model.build import Build
from ui.state.workspace import Workspace
from ui.widgets.basics import column, flat_button, label, named, row, shortened, yielding
from ui.widgets.tables import Field, FrameTable, percent, thousands


class Contexts(QWidget):
    def __init__(self, workspace: Workspace, forget_neighbour: Callable[[], None]) -> None:
        super().__init__()
        self._model, self._selector = workspace.model, workspace.selector
        self.table = FrameTable(workspace, "contextList", tr("Contexts"))
        self.table.picked.connect(self._read)
        self.table.entered.connect(self._read)
        self._heading = yielding(named(label(bold=True), "contextsHeading", tr("What the contexts are")))
        self._close = flat_button("closeWhy", "×", forget_neighbour, tr("Back to what the word appears with"))
        self.setLayout(column(row(self._heading, self._close), self.table))
        self._words: list[int] = []

    def refresh(self, neighbour: int | None) -> None:
        build, word = self._model.build, self._selector.found.word
        by_word = build is not None and build.settings.matrix == "words"
        self.table.words = "context" if by_word else ""
        self._close.setVisible(neighbour is not None)
        if build is None or build.counted is None or word is None or (neighbour is None and not by_word):
            self.table.show_frame(pl.DataFrame(), [])
            self.hide()
            return
        self._words = [word] if neighbour is None else [word, neighbour]
        self._show_own(build, word) if neighbour is None else self._show_shared(build, word, neighbour)
        self.show()

    def _show_own(self, build: Build, word: int) -> None:
        contexts = appears_with(build, word, self._selector.count, self._selector.least_uses)
        frame = context_table(build, contexts, "strength", self._words)
        self._heading.setText(tr("Appears with"))
        help = tr("How clearly the two meet more often than chance would have it (log-likelihood).")
        strength = Field(
            "strength", tr("Strength"), 7, "{:,.1f}".format, frame["strength"].to_numpy().max(initial=0), help
        )
        self.table.show_frame(
            frame, [Field("context", tr("Word")), strength, Field("times_1", tr("Times"), 6, thousands)]
        )

    def _show_shared(self, build: Build, word: int, neighbour: int) -> None:
        contexts = shared_contexts(build, word, neighbour, self._selector.count, self._selector.least_uses)
        frame = context_table(build, contexts, "share", self._words)
        first, second = (shortened(build.words[member], 14) for member in self._words)
        why = tr("Why {first} ≈ {second}", first=first, second=second)
        self._heading.setText(why if len(frame) else tr("Alike only by way of other words"))
        help = tr("How much of the two words' similarity in the weighted matrix comes from this context.")
        share = Field("share", tr("Share"), 5, percent, frame["share"].to_numpy().max(initial=0), help)
        times = [
            Field(f"times_{n}", shortened(name, 6), 4, thousands, help=tr("Times with “{word}”", word=name))
            for n, name in enumerate((first, second), 1)
        ]
        context = Field("context", tr("Both near") if build.settings.matrix == "words" else tr("Both in"))
        self.table.show_frame(frame, [context, share, *times])

    def _read(self, index: int, column: int) -> None:
        words = [self._words[column - 2]] if len(self._words) == 2 and column >= 2 else self._words
        self._selector.list_cells(words, self.table.value(index, "row"))
