"""The list of what was read: each file, row or chapter, then the files that were skipped."""

from functools import partial
from typing import Any

import numpy as np
from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QStyleOptionViewItem

from core.arrays import Ints
from core.contents.document_listing import table_of
from core.contents.table_of_contents import Contents
from core.corpus import Corpus
from core.documents import NO_CHAPTER
from core.language import tr
from core.metadata import Condition
from ui import theme
from ui.exporting import TableMaker
from ui.jobs import Task
from ui.panels.documents.picked import Picked
from ui.state.workspace import Workspace
from ui.tables.table import LEFT, RIGHT, LazyModel, ModelIndex, Role, Table
from ui.widgets import tooltip

_COLUMNS_IN_TIP = 12


class _Items(LazyModel):
    ticked = Signal(int, bool)

    def __init__(self, parent: QObject, corpus: Corpus) -> None:
        super().__init__(parent)
        self.headings = [tr("Document"), tr("Word count")]
        self.corpus, self.contents = corpus, Contents.of_corpus(corpus)
        self.rows = len(self.contents) + len(corpus.skipped)

    def show(self, corpus: Corpus, contents: Contents) -> None:
        """The selection stays as long as the same items are listed."""
        rows = len(contents) + len(corpus.skipped)
        is_same = rows == self.rows and (contents is self.contents or _have_same_items(contents, self.contents))
        if not is_same:
            self.beginResetModel()
        self.corpus, self.contents, self.rows = corpus, contents, rows
        if not is_same:
            self.endResetModel()

    def is_left_out(self, item: int) -> bool:
        """A file or row shows its new state at once. A chapter's state comes with the next index."""
        source, entry = self.contents.entry(item)
        is_whole_out = self.corpus.entries_left_out[self.corpus.first_entries[source] + entry]
        return bool(is_whole_out or (self.contents.chapters[item] != NO_CHAPTER and self.contents.is_left_out[item]))

    def cell(self, row: int, column: int, role: int) -> Any:
        if role == Role.TextAlignmentRole:
            return RIGHT if column == 1 else LEFT
        if row >= len(self.contents):
            skipped = self.corpus.skipped[row - len(self.contents)]
            shown = (f"{skipped.name}: {skipped.reason}", tr("skipped"))[column]
            answers = {Role.DisplayRole: shown, Role.ForegroundRole: theme.negative()}
            return tooltip(f"{skipped.name}\n{skipped.reason}") if role == Role.ToolTipRole else answers.get(Role(role))
        if role == Role.CheckStateRole and column == 0:
            return Qt.CheckState.Unchecked if self.is_left_out(row) else Qt.CheckState.Checked
        if role == Role.ForegroundRole and (column == 1 or self.is_left_out(row)):
            return theme.colour(theme.Role.PlaceholderText)
        if role == Role.ToolTipRole:
            return tooltip(self._tip(row, column)) if self.rows > 1 else None
        if role == Role.DisplayRole and column == 1:
            words = self.contents.words
            return "" if words is None or self.is_left_out(row) else f"{words[row]:,}"
        return self._name(row) if role == Role.DisplayRole else None

    def _name(self, item: int) -> str:
        index, entry = self.contents.entry(item)
        source, chapter = self.corpus.sources[index], int(self.contents.chapters[item])
        if chapter != NO_CHAPTER:
            return self.contents.documents.chapter_name(index, chapter)
        name = self.corpus.titles[index]
        if source.is_table:
            name = f"{entry + 1}  {' '.join(source.pages[entry][:80].split())}"
        return f"✎ {name}" if entry in source.edited and not source.is_typed else name

    def _tip(self, item: int, column: int) -> str:
        index, entry = self.contents.entry(item)
        source = self.corpus.sources[index]
        if column:
            return tr("Word count")
        lines = [source.label if self.contents.chapters[item] == NO_CHAPTER else self._name(item)]
        lines += [f"{name}: {cells[entry][:80]}" for name, cells in list(source.columns.items())[:_COLUMNS_IN_TIP]]
        if entry in source.edited and not source.is_typed:
            lines.append(tr("You have edited this text. The file itself is unchanged."))
        return "\n".join(lines)

    def flags(self, index: ModelIndex) -> Qt.ItemFlag:
        is_tickable = index.column() == 0 and index.row() < len(self.contents)
        return super().flags(index) | Qt.ItemFlag.ItemIsUserCheckable if is_tickable else super().flags(index)

    def setData(self, index: ModelIndex, value: Any, role: int = Role.EditRole) -> bool:
        if role == Role.CheckStateRole:
            self.ticked.emit(index.row(), Qt.CheckState(value) == Qt.CheckState.Checked)
        return role == Role.CheckStateRole


def _have_same_items(one: Contents, other: Contents) -> bool:
    def keys(contents: Contents) -> list[Ints]:
        return [contents.documents.sources[contents.firsts], contents.documents.entries[contents.firsts]]

    return all(map(np.array_equal, keys(one), keys(other)))


class _Names(QStyledItemDelegate):
    """Cuts a file's name at its start, because the files of a folder differ at the end."""

    def __init__(self, items: _Items) -> None:
        super().__init__(items)
        self._items = items

    def initStyleOption(self, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        super().initStyleOption(option, index)
        contents, row = self._items.contents, index.row()
        is_whole = row < len(contents) and contents.chapters[row] == NO_CHAPTER
        if is_whole and not self._items.corpus.sources[contents.entry(row)[0]].is_table:
            option.textElideMode = Qt.TextElideMode.ElideLeft


class DocumentList(Table):
    chosen = Signal(int, int)
    """It carries a source, and one of its rows or characters."""
    changed = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "documentList", tr("Documents"))
        self._task = Task(workspace.jobs, "contents", is_shown=False)
        self._analysis = workspace.analysis
        self._items = _Items(self, self._analysis.corpus)
        self._place, self._is_following = (0, 0), False
        self._filter: tuple[Condition, ...] = ()
        self.setModel(self._items)
        self.setItemDelegateForColumn(0, _Names(self._items))
        self.horizontalHeader().hide()
        self.set_widths([0, 6])
        self.deleted.connect(lambda: self._picked().remove())
        self._items.ticked.connect(lambda row, is_ticked: self._picked(np.array([row])).leave_out(not is_ticked))
        self.selectionModel().currentRowChanged.connect(self._choose)
        self._analysis.corpus_changed.connect(self._follow_corpus)
        self._analysis.indexed.connect(self._follow_index)
        self._follow_index()

    def show_place(self, source: int, place: int) -> None:
        """Marks the item that the reader is in."""
        self._place = source, place
        self._follow_corpus(with_place=False)
        row = self._items.contents.item_at(source, place)
        if row is not None and row != self.currentIndex().row():
            self._is_following = True
            self.setCurrentIndex(self._items.index(row, 0))
            self._is_following = False

    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        self._picked().fill_menu(menu)
        super().fill_menu(menu, row, column)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        row = self.currentIndex().row()
        if event.key() == Qt.Key.Key_Space and 0 <= row < len(self._items.contents):
            self._picked().leave_out(not self._items.is_left_out(row))
        else:
            super().keyPressEvent(event)

    def _picked(self, rows: Ints | None = None) -> Picked:
        contents, rows = self._items.contents, self.selected_rows() if rows is None else rows
        rows = rows[rows < len(contents)]
        are_entries = bool((contents.chapters[rows] == NO_CHAPTER).all())
        return Picked(self._workspace, contents.documents, contents.documents_of(rows), are_entries)

    def _choose(self, index: ModelIndex) -> None:
        contents, row = self._items.contents, index.row()
        if not self._is_following and 0 <= row < len(contents):
            self.chosen.emit(contents.entry(row)[0], contents.start(row))

    def _follow_corpus(self, with_place: bool = True) -> None:
        """Until the new index comes, the old items stay if they are of the same files and rows."""
        corpus, contents = self._analysis.corpus, self._items.contents
        if corpus is not self._items.corpus:
            is_same = corpus.has_entries_of(self._items.corpus)
            self._task.drop()
            self._show(corpus, contents if is_same else Contents.of_corpus(corpus), with_place)

    def _follow_index(self) -> None:
        corpus, index = self._analysis.corpus, self._analysis.index
        self._task.drop()
        if index is None or index.corpus != corpus:
            self._show(corpus, Contents.of_corpus(corpus))
        else:
            self._task.start(lambda _: Contents.of_index(index), lambda new: self._show_counted(corpus, new))

    def _show_counted(self, corpus: Corpus, contents: Contents) -> None:
        """The reader leaves a document that a new filter has excluded."""
        is_new_filter, self._filter = corpus.filter != self._filter, corpus.filter
        self._show(corpus, contents)
        if is_new_filter and corpus.filter and len(contents) and contents.item_at(*self._place) is None:
            self.chosen.emit(contents.entry(0)[0], contents.start(0))

    def _show(self, corpus: Corpus, contents: Contents, with_place: bool = True) -> None:
        self._items.show(corpus, contents)
        if with_place and not self.currentIndex().isValid():
            self.show_place(*self._place)
        self.viewport().update()
        self.changed.emit()

    def content(self, rows: Ints | None = None) -> TableMaker | None:
        contents, index = self._items.contents, self._analysis.index
        if index is None or contents.documents is not index.documents.everything:
            return None
        items = np.arange(len(contents)) if rows is None else rows[rows < len(contents)]
        return partial(table_of, index, contents.documents_of(items))
