"""The text's phrases, which take the place of its words in the Words tab."""

import polars as pl

from core.language import tr
from core.search.passages import Passages
from core.usage.phrase_list import PhraseList, phrase_list, phrases_method
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, Order, thousands
from ui.widgets import column, label, named, show_text


class Phrases(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.controls.hide()
        self._task: Task[PhraseList] = Task(workspace.jobs, "phrases", holds_exports=True, changed=self.invalidate)
        self._typed = ""
        self.table = FrameTable(workspace, "phraseTable", tr("Phrases"), "phrase")
        self.table.methods = lambda: [phrases_method()]
        self.table.picked.connect(self._pick)
        self.table.entered.connect(self._read)
        self._remark = named(label(wrap=True, quiet=True), "phraseRemark", tr("About the phrases"))
        self.setLayout(column(self._remark, self.table))
        self.follow(workspace.analysis.indexed)

    def filter_by(self, typed: str) -> None:
        self._typed = typed
        self.invalidate()

    def refresh(self) -> None:
        index = self.workspace.analysis.index
        if index is None:
            self._task.drop()
        found = self._task.get((index,), lambda progress: [phrase_list(index, progress)]) if index else None
        is_empty = found is not None and found.table.is_empty()
        show_text(self._remark, tr("No phrase recurs often enough in this text.") if is_empty else self._task.problem)
        if index is None or found is None:
            self.table.clear_rows()
            return
        wanted = index.lexicon.spell(pl.Series([self._typed]))[0].lower()
        frame = found.table.with_row_index("row").filter(
            pl.col("phrase").str.to_lowercase().str.contains(wanted, literal=True)
        )
        score = tr("How strongly its words hold together (pointwise mutual information), times its uses.")
        fields = [
            Field("phrase", tr("Phrase")),
            Field("uses", tr("Uses"), 8, thousands, help=tr("Click a number for its passages.")),
            Field("documents", tr("Documents"), 8, thousands, help=tr("How many documents have it.")),
            Field("score", tr("Uses × PMI"), 8, "{:,.0f}".format, help=score),
        ]
        self.table.show_frame(frame, fields, Order("score"))

    def _pick(self, row: int, column: int) -> None:
        self.workspace.selector.select_word(self.table.value(row, "phrase"))
        if column:
            self._read(row)

    def _read(self, row: int) -> None:
        if (index := self.workspace.analysis.index) and (found := self._task.result):
            passages = Passages(index, found.matches_of(self.table.value(row, "row")))
            self.workspace.selector.list_passages(
                tr("“{word}”", word=self.table.value(row, "phrase")), lambda: passages
            )
