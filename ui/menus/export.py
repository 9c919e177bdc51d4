"""The Export menu: the report, the figure, a workbook of all results, the vectors, and the methods."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Literal

import polars as pl
from PySide6.QtWidgets import QMenu, QWidget

from core.caching import cached
from core.headings import with_headings
from core.language import paragraph, tr
from core.model.model import Model
from core.progress import Progress
from core.saving import results
from core.saving.methods import methods_paragraph
from core.search.queries import rows_named
from core.search.word_lists import describe_lists
from core.views.map.scene import MapChoice
from ui.dialogs.figure import FigureDialog
from ui.dialogs.texts import show_to_copy
from ui.exporting import TableMaker, export_results, export_table
from ui.menus.actions import Actions
from ui.panes import Panes
from ui.report.workbook import all_results, prepare_views, results_on_screen
from ui.state.workspace import Workspace
from ui.tables.table import Table

if TYPE_CHECKING:
    from ui.report.dialog import ReportDialog
    from ui.report.keeper import Keeper


def _cells(which: Literal["counts", "weights"]) -> Callable[[Model, Progress], pl.DataFrame]:
    return lambda model, progress: results.cells(model, which, progress)


class ExportMenu(QMenu):
    def __init__(self, window: QWidget, actions: Actions, workspace: Workspace, panes: Panes) -> None:
        super().__init__(tr("&Export"), window)
        self._window, self._workspace, self._panes = window, workspace, panes
        add = partial(actions.add, self)

        def built() -> object:
            return workspace.analysis.model

        self._report: ReportDialog | None = None
        workspace.report_wanted.connect(self._add_to_report)
        add("addToReport", tr("&Add to the report"), self._add_to_report, "Ctrl+B", built)
        add("showReport", tr("&Report…"), self._show_report, "Ctrl+Shift+B")
        self.addSeparator()
        add("exportFigure", tr("This &figure…"), self._figure, "Ctrl+Shift+F", lambda: panes.view.figure())
        add("exportWorkbook", tr("All results as a &workbook…"), self._workbook, when=built)
        vectors = partial(self._table, tr("vectors"), lambda model, _: results.vectors(model), vectors=True)
        add("exportVectors", tr("Word &vectors…"), vectors, "Ctrl+Shift+E", built)
        self._add_single_tables(partial(actions.add, self.addMenu(tr("One &table"))))
        add("showMethods", tr("Methods &paragraph…"), self._show_methods, when=built)

    def _add_single_tables(self, add: Callable[..., object]) -> None:
        analysis, selector = self._workspace.analysis, self._workspace.selector
        add("exportFigureTables", tr("The numbers of this &figure…"), self._figure_tables, when=lambda: analysis.model)
        add("exportTab", tr("The &table below the figure…"), self._open_table, when=lambda: analysis.model)
        neighbours = self._panes.selection.neighbours.export
        add("exportNeighbours", tr("&Neighbours…"), neighbours, when=lambda: len(selector.found.words.rows))
        add("exportSomeVectors", tr("Vectors of the &selection…"), self._some_vectors, when=self._has_selection)
        add(
            "exportDocumentVectors",
            tr("Vectors of the &documents…"),
            partial(self._table, tr("document vectors"), lambda m, _: results.document_vectors(m), vectors=True),
            when=lambda: analysis.model and analysis.model.space.documents,
        )
        for name, text, file, make in (
            ("exportWords", tr("&Word counts…"), tr("words"), lambda m, _: results.vocabulary(m)),
            ("exportCounts", tr("All &counts of the matrix…"), tr("counts"), _cells("counts")),
            ("exportWeights", tr("All w&eights of the matrix…"), tr("weights"), _cells("weights")),
        ):
            add(name, text, partial(self._table, file, make), when=lambda: analysis.model and analysis.model.matrices)

    @cached
    def _keeper(self) -> "Keeper":
        from ui.report.keeper import Keeper  # A launch is mostly imports.

        return Keeper(self._workspace, self._panes)

    def _add_to_report(self, shown: object = None) -> None:
        self._keeper.add(shown)

    def _show_report(self) -> None:
        from ui.report.dialog import ReportDialog

        self._report = self._report or ReportDialog(self._window, self._workspace, self._keeper.show)
        self._report.present()

    def _figure(self) -> None:
        views = self._panes.views
        FigureDialog(self._window, self._workspace, tr(views.tabs[views.key].title), views.current.figure).open()

    def _workbook(self) -> None:
        panes, workspace = self._panes, self._workspace
        export_results(
            self._window,
            workspace,
            lambda model: all_results(panes, workspace.work, model),
            partial(prepare_views, panes),
        )

    def _figure_tables(self) -> None:
        export_results(self._window, self._workspace, lambda model: results_on_screen(self._panes.view, model))

    def _catch_up(self) -> None:
        """A hidden view may still hold the result of an earlier text or filter."""
        for view in self._panes.views.panels.values():
            view.catch_up()

    def _methods(self) -> list[str]:
        model = self._workspace.analysis.model
        of_views = (paragraph(view.methods()) for view in self._panes.views.panels.values())
        return list(
            filter(
                None, [methods_paragraph(model) if model else "", describe_lists(self._workspace.work.lists), *of_views]
            )
        )

    def _show_methods(self) -> None:
        def show() -> None:
            lead = tr("Paste this into a paper, so that others can repeat the result.")
            if not self._workspace.analysis.is_current:
                lead = tr("This describes the last finished result, from before your latest change.")
            if paragraphs := self._methods():
                show_to_copy(self._window, tr("Methods paragraph"), lead, "\n\n".join(paragraphs))

        self._workspace.waiting.add(tr("Methods paragraph"), show, self._catch_up)

    def _open_table(self) -> None:
        if table := self._panes.tables.current.findChild(Table):
            table.export()

    def _table(self, name: str, make: Callable[[Model, Progress], pl.DataFrame], *, vectors: bool = False) -> None:
        def source() -> TableMaker | None:
            if (model := self._workspace.analysis.model) is None:
                return None
            # Other programs read a file of vectors, so its headings are the same in every language.
            return partial(make, model) if vectors else lambda progress: with_headings(make(model, progress))

        export_table(self._window, self._workspace, name, source, vectors=vectors)

    def _some_vectors(self) -> None:
        def source() -> TableMaker | None:
            if (model := self._workspace.analysis.model) and (rows := self._selected_rows(model)):
                return lambda _: results.vectors(model, rows)
            return None

        export_table(self._window, self._workspace, tr("vectors"), source, vectors=True)

    def _has_selection(self) -> bool:
        return bool(self._workspace.choices.get(MapChoice).only or len(self._workspace.selector.found.words.rows))

    def _selected_rows(self, model: Model) -> list[int]:
        """The words that the user listed for the map, or else those of the selection and its neighbours."""
        selector, listed = self._workspace.selector, self._workspace.choices.get(MapChoice).only
        found = selector.found
        named = rows_named(model, listed or [selector.selection.text], self._workspace.work.lists)
        rows = [row for own in named.values() for row in own]
        if not listed:
            rows += [*(found.items if found.document is None else []), *found.words.rows.tolist()]
        return list(dict.fromkeys(rows))
