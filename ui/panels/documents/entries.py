"""The list of what was read: each file or row, then the files that were skipped."""

from itertools import accumulate
from typing import Any

import numpy as np
import polars as pl
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QStyleOptionViewItem

from core.arrays import Ints, containing
from core.columns.partition import Grouping
from core.corpus import Corpus
from core.language import tr
from ui import theme
from ui.components.tables import LEFT, RIGHT, Index, LazyModel, Role, Table
from ui.exporting import TableMaker
from ui.state.workspace import Workspace
from ui.widgets import tooltip


class _Entries(LazyModel):
    def __init__(self, parent: QObject, workspace: Workspace) -> None:
        super().__init__(parent)
        self._analysis, self._history = workspace.analysis, workspace.history
        self.headings = [tr("Document"), tr("Words")]
        self.corpus, self.starts = Corpus(()), np.zeros(1, int)

    def follow(self) -> None:
        corpus = self._analysis.corpus
        starts = np.array([0, *accumulate(source.entries for source in corpus.sources)])
        if np.array_equal(starts, self.starts) and corpus.skipped == self.corpus.skipped:
            self.corpus = corpus
            return
        self.beginResetModel()
        self.corpus, self.starts, self.rows = corpus, starts, int(starts[-1]) + len(corpus.skipped)
        self.endResetModel()

    def entry(self, row: int) -> tuple[int, int] | None:
        source = int(containing(self.starts, row))
        return (source, row - int(self.starts[source])) if 0 <= row < self.starts[-1] else None

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if column == 1 else LEFT
        if (found := self.entry(row)) is None:
            skipped = self.corpus.skipped[row - int(self.starts[-1])]
            shown = (f"{skipped.name}: {skipped.reason}", tr("skipped"))[column]
            answers = {Role.DisplayRole: shown, Role.ForegroundRole: theme.negative()}
            return tooltip(f"{skipped.name}\n{skipped.reason}") if role == Role.ToolTipRole else answers.get(Role(role))
        index, entry = found
        source = self.corpus.sources[index]
        if role == Role.CheckStateRole and column == 0:
            return Qt.CheckState.Unchecked if entry in source.left_out else Qt.CheckState.Checked
        if role == Role.ToolTipRole:
            cells = [f"{name}: {values[entry][:80]}" for name, values in list(source.columns.items())[:12]]
            return tooltip("\n".join([source.label, *cells]))
        if role != Role.DisplayRole:
            return None
        if column == 0:
            name = f"{entry + 1}  {' '.join(source.pages[entry][:80].split())}" if source.is_table else source.label
            return f"✎ {name}" if entry in source.edited and not source.is_typed else name
        if (built := self._analysis.index) is None or built.corpus != self.corpus or entry in source.left_out:
            return ""
        own = built.documents.in_source(index)
        return f"{built.document_lengths[own][built.documents.entries[own] == entry].sum():,}"

    def leave_out(self, entries: list[tuple[int, int]], left_out: bool) -> None:
        step = tr("Leave out documents") if left_out else tr("Include documents")
        self._history.decide(
            step,
            corpus=self.corpus.leaving_out(
                np.array([s for s, _ in entries]), np.array([e for _, e in entries]), left_out
            ),
        )

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsUserCheckable if index.column() == 0 and self.entry(index.row()) else flags

    def setData(self, index: Index, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole and (found := self.entry(index.row())):
            self.leave_out([found], Qt.CheckState(value) != Qt.CheckState.Checked)
            self.dataChanged.emit(index, index)
            return True
        return False


class _Names(QStyledItemDelegate):
    """Cuts a file's name at its start, because the files of a folder differ at the end."""

    def __init__(self, entries: _Entries) -> None:
        super().__init__(entries)
        self._entries = entries

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        found = self._entries.entry(index.row())
        if found and not self._entries.corpus.sources[found[0]].is_table:
            option.textElideMode = Qt.TextElideMode.ElideLeft


class DocumentList(Table):
    chosen = Signal(int, int)
    """A source, and one of its entries."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "documentList", tr("Documents"))
        self._analysis = workspace.analysis
        self._entries = _Entries(self, workspace)
        self.setModel(self._entries)
        self.setSelectionMode(Table.SelectionMode.ExtendedSelection)
        self.setItemDelegateForColumn(0, _Names(self._entries))
        self.horizontalHeader().setDefaultAlignment(LEFT)
        self.set_widths([0, 7])
        self.table = self._table
        self.selectionModel().currentRowChanged.connect(self._choose)
        self._analysis.corpus_changed.connect(self._refresh)
        self._analysis.built.connect(self.viewport().update)
        self._refresh()

    def show_entry(self, source: int, entry: int) -> None:
        self._entries.follow()
        row = int(self._entries.starts[source]) + entry
        if row != self.currentIndex().row():
            self.selectRow(row)
            self.scrollTo(self._entries.index(row, 0))

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        if self._picked():
            menu.addAction(tr("Leave out"), lambda: self._leave_out(True))
            menu.addAction(tr("Include"), lambda: self._leave_out(False))
            menu.addAction(tr("Compare these with the rest"), self._compare)
            menu.addSeparator()
        super().fill_menu(menu, row, column)

    def _compare(self) -> None:
        self._workspace.history.decide(tr("Choose groups"), grouping=Grouping("picked", picked=tuple(self._picked())))
        self._workspace.view_wanted.emit("groups")

    def _picked(self) -> list[tuple[int, int]]:
        rows = self.selected_rows()
        rows = rows[rows < self._entries.starts[-1]]
        sources = containing(self._entries.starts, rows)
        return list(zip(sources.tolist(), (rows - self._entries.starts[sources]).tolist(), strict=True))

    def _leave_out(self, left_out: bool) -> None:
        self._entries.leave_out(self._picked(), left_out)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Space and (found := self._entries.entry(self.currentIndex().row())):
            self._leave_out(found[1] not in self._analysis.corpus.sources[found[0]].left_out)
        else:
            super().keyPressEvent(event)

    def _choose(self, index: Index) -> None:
        if found := self._entries.entry(index.row()):
            self.chosen.emit(*found)

    def _refresh(self) -> None:
        self._entries.follow()
        self.viewport().update()

    def _table(self, chosen: Ints | None) -> TableMaker:
        corpus, model = self._analysis.corpus, self._analysis.model if self._analysis.is_current else None

        def words(source: int, entry: int) -> int | None:
            return (
                int(
                    model.index.document_lengths[
                        (model.documents.sources == source) & (model.documents.entries == entry)
                    ].sum()
                )
                if model and model.matrices
                else None
            )

        def make(_: object) -> pl.DataFrame:
            rows: list[tuple[Any, ...]] = [
                (s.label, entry + 1 if s.is_table else None, words(index, entry),
                 s.encoding, tr("Left out") if entry in s.left_out else "")
                for index, s in enumerate(corpus.sources)
                for entry in range(s.entries)
            ]  # fmt: skip
            rows += [(skipped.name, None, None, None, skipped.reason) for skipped in corpus.skipped]
            schema = {"file": pl.String, "row": pl.Int64, "words": pl.Int64, "encoding": pl.String, "note": pl.String}
            table = pl.DataFrame(rows, schema, orient="row")
            return table if chosen is None else table[chosen]

        return make
