"""What can be done to the documents that are selected in the list or in the table."""

from dataclasses import dataclass

from PySide6.QtWidgets import QMenu

from core.arrays import Ints
from core.columns.partition import Grouping
from core.documents import Documents
from core.language import tr
from ui.state.columns import leaving_step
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
            menu.addSeparator()

    def leave_out(self, is_left_out: bool) -> None:
        columns = self.workspace.columns
        if self.are_entries and self.documents.corpus.has_entries_of(self.workspace.work.corpus):
            columns.change(leaving_step(is_left_out), lambda corpus: corpus.leaving_out(*self._entries(), is_left_out))
        else:
            columns.leave_out(self.documents, self.chosen, is_left_out)

    def remove(self) -> None:
        if len(self.chosen) and self.are_entries and self.documents.corpus.has_entries_of(self.workspace.work.corpus):
            self.workspace.columns.remove(*self._entries())

    def _compare(self) -> None:
        pairs = zip(*(own.tolist() for own in self._entries()), strict=True)
        self.workspace.history.decide(
            tr("Choose groups"), grouping=Grouping("picked", picked=tuple(dict.fromkeys(pairs)))
        )
        self.workspace.view_wanted.emit("groups")

    def _entries(self) -> tuple[Ints, Ints]:
        return self.documents.sources[self.chosen], self.documents.entries[self.chosen]
