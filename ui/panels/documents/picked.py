"""What can be done to the documents that are selected in the list or in the table."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtWidgets import QMenu

from core.anchors import WHOLE, Anchors
from core.arrays import Ints
from core.columns.anchoring import anchored
from core.columns.partition import Grouping
from core.documents import Documents
from core.language import tr
from ui.dialogs.theme_menu import add_theme_menu
from ui.state.workspace import Workspace


@dataclass(frozen=True, eq=False)
class Picked:
    workspace: Workspace
    documents: Documents
    chosen: Ints
    """In ascending order."""
    are_entries: bool
    """Whether they make up whole files and rows, and not chapters or paragraphs."""

    def fill_menu(self, menu: QMenu) -> None:
        if len(self.chosen):
            menu.addAction(tr("Leave out"), lambda: self.leave_out(True))
            menu.addAction(tr("Include"), lambda: self.leave_out(False))
            if self.are_entries:
                menu.addAction(tr("Remove from this work"), self.remove)
            menu.addAction(tr("Compare these with the rest"), self._compare)
            if self.documents.corpus.has_text_of(self.workspace.work.corpus):
                add_theme_menu(menu, self.workspace, self._anchors())
            menu.addSeparator()

    def leave_out(self, is_left_out: bool) -> None:
        self.workspace.columns.leave_out(self.documents, self.chosen, is_left_out, self.are_entries)

    def remove(self) -> None:
        if len(self.chosen) and self.are_entries and self.documents.corpus.has_entries_of(self.workspace.work.corpus):
            self.workspace.columns.remove(*self._entries())

    def _compare(self) -> None:
        if self.documents.corpus.has_text_of(self.workspace.work.corpus):
            grouping = Grouping("picked", picked=self._anchors())
            self.workspace.history.decide(tr("Choose groups"), grouping=grouping)
            self.workspace.view_wanted.emit("groups")

    def _anchors(self) -> Anchors:
        if self.are_entries:
            sources, entries = np.unique(self._entries(), axis=1)
            return Anchors("picked").holding(sources, entries, 0, WHOLE, "")
        return anchored(self.documents, self.chosen, "", "picked")

    def _entries(self) -> tuple[Ints, Ints]:
        return self.documents.sources[self.chosen], self.documents.entries[self.chosen]
