"""Everything that can be exported."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

import polars as pl
from PySide6.QtWidgets import QMenu

from core.language import tr
from core.model.build import Build
from core.progress import Progress
from core.saving import results
from ui.actions import Actions

if TYPE_CHECKING:
    from ui.window import Window


def export_menu(window: "Window", actions: Actions) -> QMenu:
    menu, commands = QMenu(tr("&Export"), window), window.commands
    model, selector, chart = window.workspace.model, window.workspace.selector, window.workspace.chart
    add = partial(actions.add, menu)

    def built() -> object:
        return model.build

    def has_neighbours() -> object:
        return len(selector.found.words.rows)

    def add_counted(name: str, text: str, file: str, make: Callable[[Build, Progress], pl.DataFrame]) -> None:
        add(name, text, partial(commands.export_table, file, make), when=lambda: model.build and model.build.counted)

    add("exportMap", tr("&Map as a figure…"), window.map.export, when=lambda: chart.picture)
    add("exportSpectrum", tr("Singular values as a &figure…"), commands.export_spectrum, when=built)
    menu.addSeparator()
    add("exportVectors", tr("&Vectors of all words…"), commands.export_vectors, "Ctrl+Shift+E", built)
    some = partial(commands.export_vectors, of_selection=True)
    add("exportSomeVectors", tr("Vectors of the &selection…"), some, when=lambda: has_neighbours() or chart.choice.only)
    add(
        "exportDocumentVectors",
        tr("Vectors of the &documents…"),
        lambda: commands.export_table(tr("document vectors"), lambda b, _: results.document_vectors(b), vectors=True),
        when=lambda: model.build and model.build.space.documents,
    )
    menu.addSeparator()
    add("exportNeighbours", tr("&Neighbours…"), window.selection.neighbours.export, when=has_neighbours)
    add("exportTab", tr("The &table below the map…"), window.export_tab, when=built)
    add_counted("exportWords", tr("&Word counts…"), tr("words"), lambda build, _: results.vocabulary(build))
    add_counted(
        "exportCounts", tr("All &counts of the matrix…"), tr("counts"), lambda b, p: results.cells(b, "counts", p)
    )
    add_counted(
        "exportWeights", tr("All w&eights of the matrix…"), tr("weights"), lambda b, p: results.cells(b, "weights", p)
    )
    menu.addSeparator()
    add("showMethods", tr("Methods &paragraph…"), commands.show_methods, when=built)
    return menu
