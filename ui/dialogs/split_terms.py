"""Offers frequent terms that were split, to accept with a tick."""

import polars as pl
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.rules import Rule
from core.text.index import Index
from core.usage.phrase_list import phrase_list
from ui.dialogs.ticking import TickingDialog
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import link, tooltip


class SplitTermsDialog(TickingDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, index: Index) -> None:
        tick_all = link("tickAllTerms", tr("Tick all"), self._tick_all)
        title, lead = tr("Terms that were split"), tr("Looking for split terms") + "…"
        super().__init__(parent, "splitTerms", title, lead, tick_all, action=tr("Keep the ticked terms whole"))
        self._list.setObjectName("splitTermList")
        self._all, self._task = tick_all, Task(workspace.jobs, "split terms", is_shown=False)
        self._all.setEnabled(False)
        self.accepted.connect(lambda: workspace.history.add_rules(*(Rule("keep", term) for term in self._list.ticked)))
        self.finished.connect(self._task.drop)
        self._task.start(lambda progress: phrase_list(index, progress).terms, self._show)

    def _show(self, found: pl.DataFrame) -> None:
        texts = {term: tr("{term}  (split {uses:,} times)", term=term, uses=uses) for term, _, uses in found.rows()}
        self._fill(texts, ())
        for place, pieces in enumerate(dict(found["term", "pieces"].rows()).values()):
            self._list.item(place).setToolTip(tooltip(tr("Now split as: {pieces}", pieces=" / ".join(pieces))))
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
        super()._follow_ticks()
        self._all.setText(tr("Tick none") if self._list.ticked == self._list.keys else tr("Tick all"))
