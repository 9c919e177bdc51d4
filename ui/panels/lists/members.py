"""The words of the open list, with a box that adds more."""

import polars as pl
from PySide6.QtWidgets import QLineEdit

from core.language import tr
from core.rules import typed_terms
from core.search.queries import query_problem
from core.search.word_lists import list_named, other_lists
from core.usage.list_growth import query_uses
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.notices import Notice
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, thousands
from ui.widgets import column, icon_button, named, row, yielding


class Members(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "list words", is_shown=False, holds_exports=True)
        self.controls.hide()
        self._name = ""
        self._table = FrameTable(workspace, "listWordTable", tr("Words of the list"))
        self._table.picked.connect(self._select)
        self._table.entered.connect(self._select)
        help = tr("Words, phrases or patterns such as ship*, with commas between them. Press Enter to add them.")
        self._box = yielding(named(QLineEdit(placeholderText=tr("Add words")), "listWordBox", tr("Add words"), help))
        self._box.returnPressed.connect(self._add)
        self._remove = icon_button("removeListWords", "minus", self._remove_chosen, tr("Remove the selected words"))
        self._table.deleted.connect(self._remove_chosen)
        self._table.selectionModel().selectionChanged.connect(self._offer_removal)
        self._table.frames.modelReset.connect(self._offer_removal)
        self.setLayout(column(self._table, row(self._box, self._remove)))
        self.follow(workspace.lists.changed, workspace.lists.opened, workspace.analysis.indexed)

    def take_focus(self) -> None:
        self._box.setFocus()

    def refresh(self) -> None:
        current, index = self.workspace.lists.current, self.workspace.analysis.index
        name, queries = (current.name, current.queries) if current else ("", ())
        self._task.drop()
        if name != self._name or index is None:
            self._name = name
            self._show(
                pl.DataFrame({"query": queries}, {"query": str}).with_columns(
                    uses=pl.lit(None, pl.Int64), problem=pl.lit("")
                )
            )
        if index is not None:
            others = other_lists(self.workspace.lists.all, name)
            self._task.start(lambda progress: query_uses(index, queries, others, progress), self._show)

    def _show(self, frame: pl.DataFrame) -> None:
        """The newest words come first, so that each is seen to arrive."""
        others = other_lists(self.workspace.lists.all, self._name)

        def shown(query: str) -> str:
            return tr("{name} (list)", name=query) if list_named(others, query) else query

        fields = [Field("query", tr("In the list"), show=shown), Field("uses", tr("Uses"), 5, thousands)]
        self._table.show_frame(frame.drop("problem").reverse().with_columns(faint=pl.col("uses") == 0), fields)
        self._say(next(filter(None, frame["problem"]), ""))

    def _say(self, problem: str) -> None:
        self.workspace.notices.post("list query", Notice(problem, is_problem=True))

    def _select(self, row: int) -> None:
        self.workspace.selector.select_word(self._table.value(row, "query"))

    def _add(self) -> None:
        """If a query is not understood, all stay in the box to be corrected."""
        queries, index = typed_terms(self._box.text()), self.workspace.analysis.index
        problems = (query_problem(index.lexicon if index else None, query) for query in queries)
        self._say(problem := next(filter(None, problems), ""))
        if not problem:
            self.workspace.lists.add(self._name, queries)
            self._box.clear()

    def _remove_chosen(self) -> None:
        self.workspace.lists.remove(self._name, self._table.selected_values("query"))

    def _offer_removal(self) -> None:
        self._remove.setEnabled(self._table.selectionModel().hasSelection())
