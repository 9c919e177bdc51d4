"""Everything that can be exported."""

from collections.abc import Callable
from functools import partial

import polars as pl
from PySide6.QtWidgets import QMenu, QWidget

from core.language import tr
from core.model.model import Model
from core.progress import Progress
from core.saving import results
from core.saving.methods import methods_paragraph
from core.views.map.scene import MapChoice
from ui.components.tables import Table
from ui.dialogs.texts import show_to_copy
from ui.exporting import TableMaker, export_figure, export_table
from ui.menus.actions import Actions
from ui.panels.dimensions import SpectrumFigure
from ui.panes import Panes
from ui.state.workspace import Workspace


class ExportMenu(QMenu):
    def __init__(self, window: QWidget, actions: Actions, workspace: Workspace, panes: Panes) -> None:
        super().__init__(tr("&Export"), window)
        self._window, self._workspace, self._panes = window, workspace, panes
        analysis, add = workspace.analysis, partial(actions.add, self)

        def built() -> object:
            return analysis.model

        def add_counted(name: str, text: str, file: str, make: Callable[[Model, Progress], pl.DataFrame]) -> None:
            add(name, text, partial(self._table, file, make), when=lambda: analysis.model and analysis.model.matrices)

        add("exportFigure", tr("This &figure…"), self._figure, when=lambda: panes.view.figure())
        add("exportSpectrum", tr("Singular values as a figure…"), self._spectrum, when=built)
        self.addSeparator()
        vectors = partial(self._table, tr("vectors"), lambda model, _: results.vectors(model), vectors=True)
        add("exportVectors", tr("&Vectors of all words…"), vectors, "Ctrl+Shift+E", built)
        add("exportSomeVectors", tr("Vectors of the &selection…"), self._some_vectors, when=self._selected_rows)
        add(
            "exportDocumentVectors",
            tr("Vectors of the &documents…"),
            partial(self._table, tr("document vectors"), lambda m, _: results.document_vectors(m), vectors=True),
            when=lambda: analysis.model and analysis.model.space.documents,
        )
        self.addSeparator()
        neighbours = panes.selection.neighbours.export
        add("exportNeighbours", tr("&Neighbours…"), neighbours, when=lambda: len(workspace.selector.found.words.rows))
        add("exportTab", tr("The &table below the figure…"), self._open_table, when=built)
        add_counted("exportWords", tr("&Word counts…"), tr("words"), lambda model, _: results.vocabulary(model))
        add_counted(
            "exportCounts", tr("All &counts of the matrix…"), tr("counts"), lambda m, p: results.cells(m, "counts", p)
        )
        add_counted(
            "exportWeights",
            tr("All w&eights of the matrix…"),
            tr("weights"),
            lambda m, p: results.cells(m, "weights", p),
        )
        self.addSeparator()
        add("showMethods", tr("Methods &paragraph…"), self._show_methods, when=built)

    def _figure(self) -> None:
        export_figure(self._window, self._workspace, self._panes.views.key, self._panes.view.figure)

    def _spectrum(self) -> None:
        analysis = self._workspace.analysis
        export_figure(
            self._window,
            self._workspace,
            tr("singular values"),
            lambda: SpectrumFigure(analysis.model) if analysis.model else None,
        )

    def _open_table(self) -> None:
        if table := self._panes.tables.current.findChild(Table):
            table.export()

    def _table(self, name: str, make: Callable[[Model, Progress], pl.DataFrame], *, vectors: bool = False) -> None:
        def source() -> TableMaker | None:
            return partial(make, model) if (model := self._workspace.analysis.model) else None

        export_table(self._window, self._workspace, name, source, vectors=vectors)

    def _some_vectors(self) -> None:
        def source() -> TableMaker | None:
            model, rows = self._workspace.analysis.model, self._selected_rows()
            return (lambda _: results.vectors(model, rows)) if model and rows else None

        export_table(self._window, self._workspace, tr("vectors"), source, vectors=True)

    def _selected_rows(self) -> list[int]:
        """The words that the user listed for the map, or else the selection and its neighbours."""
        model, found = self._workspace.analysis.model, self._workspace.selector.found
        if model and (listed := self._workspace.choices.get(MapChoice).only):
            rows = dict.fromkeys(model.lexicon.find_all(pl.Series(listed)).tolist())
            return [row for row in rows if 0 <= row < len(model.words)]
        return list(dict.fromkeys([*(found.items if found.document is None else []), *found.words.rows.tolist()]))

    def _show_methods(self) -> None:
        if model := self._workspace.analysis.model:
            lead = tr("Paste this into a paper, so that others can repeat the result.")
            show_to_copy(self._window, tr("Methods paragraph"), lead, methods_paragraph(model))
