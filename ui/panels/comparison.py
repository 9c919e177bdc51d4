"""Two groups of documents side by side."""

import polars as pl
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QWidget

from core.arrays import Ints
from core.explore.passages import of_word
from core.language import tr
from ui import theme
from ui.components.frames import Field, FrameTable
from ui.components.panel import Panel
from ui.exporting import TableMaker
from ui.state.groups import COMPARE
from ui.state.workspace import Workspace
from ui.widgets import (
    column,
    combo,
    fill,
    holding,
    icon_button,
    label,
    link,
    named,
    row,
    yielding,
)


class _Side(QWidget):
    def __init__(self, workspace: Workspace, side: int) -> None:
        super().__init__()
        self._workspace, self._side = workspace, side
        self._name = yielding(label(bold=True))
        self._read = link(f"sidePassages{side}", "", self._list_passages, tr("Read it in the text"))
        self._table = FrameTable(workspace, f"sideTable{side}", tr("The word in one group"))
        self._table.word_at = lambda index, at: self._table.value(index, ("used_like", "appears_with")[at]) or ""
        self._table.entered.connect(lambda *cell: workspace.selector.select_word(self._table.word_at(*cell)))
        self.setLayout(column(row(self._name, self._read), self._table))

    def refresh(self) -> None:
        groups, model, palette = self._workspace.groups, self._workspace.analysis.model, self._name.palette()
        palette.setColor(theme.Role.WindowText, theme.group_colour(self._side))
        self._name.setPalette(palette)
        self._name.setText(groups.grouping.labels[self._side] if groups.grouping else "")
        self._read.setEnabled(groups.word is not None)
        if not (model and groups.word):
            self._read.setText(tr("Read"))
            self._table.show_frame(pl.DataFrame({"none": []}), [Field("none", tr("Click a word on the left"))])
            return
        word = groups.word[self._side]
        self._read.setText(tr("Read {n:,}", n=word.uses))
        lists = {"used_like": word.neighbours.rows, "appears_with": word.contexts.rows}
        longest = max(map(len, lists.values()))
        frame = pl.DataFrame(
            {name: model.words.gather(rows).extend_constant(None, longest - len(rows)) for name, rows in lists.items()}
        )
        self._table.show_frame(frame, [Field("used_like", tr("Used like")), Field("appears_with", tr("Near"))])

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.refresh()

    def _list_passages(self) -> None:
        selector, comparison = self._workspace.selector, self._workspace.groups.comparison
        if comparison and (model := selector.found.model) and (word := selector.found.word) is not None:
            title = tr("“{word}” in {group}", word=selector.found.title, group=comparison.labels[self._side])
            selector.list_passages(title, lambda: of_word(model, word).only_in(comparison.sides == self._side))


class ComparisonPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._workspace, self._groups = workspace, workspace.groups
        self._kind = combo("comparisonKind", tr("Which differences to list"))
        fill(self._kind, {"changes": tr("Used differently"), "frequencies": tr("Just more frequent")}.items())
        self._kind.currentIndexChanged.connect(self.refresh)
        self._summary = yielding(named(label(wrap=True, quiet=True), "comparisonSummary", tr("About the comparison")))
        self.table = FrameTable(workspace, "changeTable", tr("Differences"), "word")
        self.table.table = self._table
        self.table.picked.connect(self._select)
        self.table.entered.connect(self._select)
        self._sides = [_Side(workspace, side) for side in (0, 1)]
        buttons = (
            link("exportChanges", tr("Export…"), self.table.export),
            icon_button("endComparison", "x", lambda: self._groups.choose(None), tr("End the comparison")),
        )
        body = row(self.table, holding(row(*self._sides)))
        body.setStretch(0, 6)
        body.setStretch(1, 11)
        layout = column(row(self._kind, self._summary, *buttons), body, margin=4)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._groups.changed.connect(self.refresh)
        self._groups.word_changed.connect(self._show_word)
        workspace.jobs.changed.connect(self._summarise)
        self.refresh()

    def refresh(self) -> None:
        self._list_differences()
        self._show_word()

    def _list_differences(self) -> None:
        comparison = self._groups.comparison
        if comparison is None:
            self.table.show_frame(pl.DataFrame(), [])
            return
        if self._kind.currentData() == "changes":
            frame = comparison.changes
            help = tr("How much its company differs. At 1 it differs as much as that of two unrelated words.")
            fields = [Field("change", tr("Change"), 7, "{:.2f}".format, 1, help)]
        else:
            frame = comparison.frequencies
            frame = frame.with_columns(side=pl.Series(comparison.labels).gather(frame["side"]))
            help = tr("How many times as frequent it is in the group that uses it more.")
            fields = [
                Field("side", tr("More in"), 6, lambda group: group.rpartition(": ")[2]),
                Field("times", tr("Ratio"), 6, lambda times: f"{times:.{int(times < 100)}f}×", help=help),
            ]
        verdict = (
            pl.when("significant")
            .then(pl.lit(tr("More than chance would give.")))
            .otherwise(pl.lit(tr("Could be chance.")))
        )
        frame = frame.with_columns(faint=~pl.col("significant"), tip=verdict)
        self.table.show_frame(frame, [Field("word", tr("Word")), *fields])

    def _table(self, rows: Ints | None) -> TableMaker:
        """With headings that make sense away from the window."""
        assert self._groups.comparison
        first, second = self._groups.comparison.labels
        headings = {
            "word": tr("Word"),
            "change": tr("Change"),
            "side": tr("More in"),
            "times": tr("Ratio"),
            "uses_a": tr("Uses in the first group ({group})", group=first),
            "uses_b": tr("Uses in the second group ({group})", group=second),
            "significant": tr("Beyond chance"),
            "evidence": tr("Evidence"),
            "p_value": tr("p-value"),
        }
        frame = self.table.frames.frame if rows is None else self.table.frames.frame[rows]
        return lambda _: frame.select(pl.col(name).alias(text) for name, text in headings.items() if name in frame)

    def _summarise(self) -> None:
        comparison = self._groups.comparison
        if comparison is None:
            is_running = COMPARE in self._workspace.jobs.running()
            self._summary.setText(tr("Comparing…") if is_running else tr("No result. Press Groups… to start again."))
            return
        frame = self.table.frames.frame
        found = tr(
            "{found:,} of {judged:,} words differ beyond chance; the others are grey.",
            found=frame["significant"].sum() if len(frame) else 0,
            judged=len(frame),
        )
        if self._kind.currentData() == "changes":
            found += " " + tr("{n:,} are too rare to judge.", n=comparison.too_rare)
        self._summary.setText(self._groups.why_not_judged or found)

    def _show_word(self) -> None:
        for side in self._sides:
            side.refresh()
        self._summarise()

    def _select(self, index: int) -> None:
        self._workspace.selector.select_word(self.table.value(index, "word"))
