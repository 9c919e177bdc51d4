"""The user's word lists, the words of the open one, and words that would fit it."""

import polars as pl
from PySide6.QtCore import Qt

from core.language import tr
from core.search.word_lists import WordList, read_lists, tidy_name
from core.usage.list_shares import list_shares
from ui.exporting import export_lines, import_file
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.panels.lists.members import Members
from ui.panels.lists.suggestions import Suggestions
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, percent, thousands
from ui.widgets import GAP, ask_text, button, column, holding, label, link, row


class ListsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "lists", is_shown=False, holds_exports=True)
        self._lists = workspace.lists
        self._table = FrameTable(workspace, "listTable", tr("Word lists"))
        self._table.picked.connect(self._select)
        self._table.entered.connect(self._select)
        self._table.selectionModel().currentRowChanged.connect(lambda index: self._open(index.row()))
        self._table.frames.modelReset.connect(self._mark_open_list)
        self._table.deleted.connect(self._delete)
        self._members, self._suggestions = Members(workspace), Suggestions(workspace)
        links = row(
            link("newList", tr("New…"), self._start),
            link("renameList", tr("Rename…"), self._rename),
            link("deleteList", tr("Delete"), self._delete),
            None,
            spacing=0,
        )
        columns = row(column(self._table, links), self._members, self._suggestions, spacing=GAP + GAP // 2)
        for place, share in enumerate((8, 4, 8)):
            columns.setStretch(place, share)
        self._columns = holding(columns)

        lead = label(tr("Count an idea, not one word: “delivery” could be courier, late and ship*."), wrap=True)
        lead.setAlignment(Qt.AlignmentFlag.AlignCenter)
        first = button("firstList", tr("Start a word list…"), self._start)
        self._invitation = holding(column(None, lead, row(None, first, None), None))
        self.setLayout(column(self._columns, self._invitation))

        help = tr("One list a line, as “name: word, word”.")
        counted = tr("Makes this list the rule of a theme, to count it by group or time, and to teach it more.")
        self._as_theme = link("listAsTheme", tr("Make it a theme"), self._make_theme, counted)
        self._export = link("exportLists", tr("Export…"), self._export_lists, help)
        imported = link("importLists", tr("Import…"), self._import_lists, help)
        self.controls.setLayout(row(None, self._as_theme, imported, self._export))
        self.follow(self._lists.changed, workspace.analysis.indexed)
        self._lists.started.connect(self._members.take_focus, Qt.ConnectionType.QueuedConnection)

    def catch_up(self) -> None:
        super().catch_up()
        self._members.catch_up()

    def refresh(self) -> None:
        lists, index = self._lists.all, self.workspace.analysis.index
        self._columns.setVisible(bool(lists))
        self._invitation.setVisible(not lists)
        self._export.setEnabled(bool(lists))
        self._as_theme.setEnabled(bool(lists) and index is not None)

        def show(frame: pl.DataFrame) -> None:
            fields = [
                Field("list", tr("List")),
                Field("documents", tr("Documents"), 6, thousands, help=tr("Documents with any word of the list.")),
                Field(
                    "share",
                    tr("Share"),
                    6,
                    percent,
                    1,
                    tr("Their share of all documents, apart from blanks and non-answers."),
                ),
            ]
            unshown = {"all_documents": tr("Out of"), "uses": tr("Uses")}  # Exports have these columns too.
            self._table.show_frame(frame.rename(unshown, strict=False), fields)

        if index is None:
            self._task.drop()
            names = pl.DataFrame({"list": [own.name for own in lists]}, {"list": str})
            show(names.with_columns(documents=None, share=None))
        else:
            self._task.start(lambda progress: list_shares(index, lists, None, progress), show)

    def _open(self, row: int) -> None:
        if row >= 0:
            self._lists.open(self._table.value(row, "list"))

    def _mark_open_list(self) -> None:
        names, current = self._table.frames.frame["list"].to_list(), self._lists.current
        if current and current.name in names:
            self._table.selectRow(names.index(current.name))

    def _select(self, row: int) -> None:
        self.workspace.selector.select_word(self._table.value(row, "list"))

    def _ask_name(self, title: str, start: str = "") -> str:
        return tidy_name(ask_text(self, title, tr("Name of the list:"), start))

    def _start(self) -> None:
        if name := self._ask_name(tr("Start a word list")):
            self._lists.start(name)

    def _rename(self) -> None:
        if (current := self._lists.current) and (name := self._ask_name(tr("Rename the list"), current.name)):
            self._lists.rename(current.name, name)

    def _delete(self) -> None:
        if current := self._lists.current:
            self._lists.delete(self._table.selected_values("list") or [current.name])

    def _make_theme(self) -> None:
        if current := self._lists.current:
            names = self._table.selected_values("list") or [current.name]
            self.workspace.themes.add_lists([own for own in self._lists.all if own.name in names])
            self.workspace.view_wanted.emit("themes")

    def _import_lists(self) -> None:
        import_file(self, self.workspace, tr("Import word lists"), read_lists, self._lists.take_in)

    def _export_lists(self) -> None:
        lines = map(WordList.line, self._lists.all)
        export_lines(self, self.workspace, tr("Export word lists"), tr("word lists"), lines)
