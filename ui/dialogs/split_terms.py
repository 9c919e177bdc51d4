"""Offers frequent terms that were split, to accept with a tick."""

import polars as pl
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.rules import Rule
from core.text.index import Index
from core.usage.phrase_list import phrase_list
from ui.dialogs.proposal import Proposal
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import GAP, TickList, column, label, link, row, tooltip


class SplitTermsDialog(Proposal):
    def __init__(self, parent: QWidget, workspace: Workspace, index: Index) -> None:
        super().__init__(parent, "splitTerms", tr("Terms that were split"), tr("Keep the ticked terms whole"))
        self._task = Task(workspace.jobs, "split terms", is_shown=False)
        self._lead = label(tr("Looking for split terms") + "…", wrap=True)
        self._list = TickList("splitTermList", tr("Terms that were split"))
        self._list.setSpacing(2)
        self._list.itemChanged.connect(self._follow_ticks)
        self._all = link("tickAllTerms", tr("Tick all"), self._tick_all)
        self._all.setEnabled(False)
        self.setLayout(column(self._lead, self._list, row(self._all, None, self.buttons), margin=GAP + 4))
        self.resize(460, 520)
        self.accepted.connect(lambda: workspace.history.add_rules(*(Rule("keep", term) for term in self._list.ticked)))
        self.finished.connect(self._task.drop)
        self._task.start(lambda progress: phrase_list(index, progress).terms, self._show)

    def _show(self, found: pl.DataFrame) -> None:
        texts = {term: tr("{term}  (split {uses:,} times)", term=term, uses=uses) for term, _, uses in found.rows()}
        self._list.show_rows(texts)
        for place, pieces in enumerate(dict(found["term", "pieces"].rows()).values()):
            self._list.item(place).setToolTip(tooltip(tr("Now split as: {pieces}", pieces=" / ".join(pieces))))
        self._list.setCurrentRow(0)
        self._all.setEnabled(bool(self._list.keys))
        self._lead.setText(
            tr("These words often stand together. Tick each term that should count as one word.")
            if self._list.keys
            else tr("No frequent term seems to be split.")
        )

    def _tick_all(self) -> None:
        self._list.tick(() if self._list.ticked == self._list.keys else self._list.keys)
        self._follow_ticks()

    def _follow_ticks(self) -> None:
        self.accept_button.setEnabled(bool(self._list.ticked))
        self._all.setText(tr("Tick none") if self._list.ticked == self._list.keys else tr("Tick all"))
