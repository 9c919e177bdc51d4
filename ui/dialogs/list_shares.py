"""Shows each word list's documents and share, by group."""

from dataclasses import dataclass

import polars as pl
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from core.columns.offers import ColumnOffer, column_offers, first_groups, through_the_text
from core.columns.partition import Grouping, partition
from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.search.passages import Passages
from core.search.queries import find
from core.search.word_lists import WordList
from core.text.index import Index
from core.usage.list_shares import list_shares
from ui.comparing.column_chooser import ColumnChooser
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, percent, thousands
from ui.widgets import GAP, button, column, label, named, row


@dataclass(frozen=True)
class ListGroups:
    grouping: Grouping | None = None


@dataclass(frozen=True, eq=False)
class _Counted:
    index: Index
    lists: tuple[WordList, ...]
    offers: list[ColumnOffer]
    grouping: Grouping
    table: pl.DataFrame


class ListSharesDialog(QDialog):
    """It stays open beside the window, so that a row can lead to its passages."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Word lists by group"))
        named(self, "listSharesDialog", self.windowTitle())
        self.shares = _Shares(workspace)
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Close)
        buttons.rejected.connect(self.reject)
        export = button("exportListShares", tr("Export…"), self.shares.table.export)
        self.setLayout(column(self.shares, row(export, buttons), margin=GAP + 4))
        self.resize(680, 460)


class _Shares(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "list shares", is_shown=False, holds_exports=True)
        self.controls.hide()
        self._counted: _Counted | None = None
        self._chooser = ColumnChooser("listGroups", tr("Group by"), lambda offer: offer.as_groups)
        self._chooser.chosen.connect(self._choose)
        self.table = FrameTable(workspace, "listShareTable", tr("Word lists by group"))
        self.table.picked.connect(self._list_passages)
        self.table.entered.connect(self._list_passages)
        hint = label(tr("A document counts if it has any word of the list. Click a row for its passages."), quiet=True)
        self.setLayout(column(row(self._chooser, None), self.table, hint))
        self.follow(workspace.lists.changed, workspace.analysis.indexed)

    def refresh(self) -> None:
        index, lists = self.workspace.analysis.index, self.workspace.work.lists
        wanted = self.workspace.choices.get(ListGroups).grouping or self.workspace.work.grouping
        if index is None:
            self._task.drop()
            self.table.clear_rows()
            return

        def count(progress: Progress) -> _Counted:
            offers = column_offers(index.documents, progress)
            usual = first_groups(offers) or through_the_text()
            try:
                grouping, groups = wanted or usual, partition(index.documents, wanted or usual)
            except UserError:  # The chosen column is no longer there.
                grouping, groups = usual, partition(index.documents, usual)
            return _Counted(index, lists, offers, grouping, list_shares(index, lists, groups, progress))

        self._task.start(count, self._show)

    def _choose(self, grouping: Grouping) -> None:
        self.workspace.choices.choose(ListGroups, grouping=grouping)
        self.refresh()

    def _show(self, counted: _Counted) -> None:
        self._counted = counted
        self._chooser.show_choice(counted.offers, counted.grouping, [(through_the_text(), tr("Through the text"))])
        longest_bar = max(counted.table["share"], default=0) or 1
        fields = [
            Field("list", tr("List")),
            Field("group", tr("Group")),
            Field("documents", tr("Documents"), 8, thousands),
            Field("share", tr("Share"), 14, percent, longest_bar, tr("Of the group's documents.")),
            Field("all_documents", tr("Out of"), 8, thousands, help=tr("All the documents of the group.")),
            Field("uses", tr("Uses"), 8, thousands),
        ]
        self.table.show_frame(counted.table, fields)

    def _list_passages(self, row: int) -> None:
        if (counted := self._counted) is None:
            return
        name, group = self.table.value(row, "list"), self.table.value(row, "group")

        def passages() -> Passages:
            groups = partition(counted.index.documents, counted.grouping)
            found = Passages(counted.index, find(counted.index, name, counted.lists))
            return found.only_in(groups.members(groups.labels.index(group)))

        self.workspace.selector.list_passages(tr("“{word}” in {group}", word=name, group=group), passages)
