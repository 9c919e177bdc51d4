"""Each scene arranges the window for a step, once its text is built, and returns what to point at."""

from collections.abc import Callable

from PySide6.QtWidgets import QSpinBox, QWidget

from core.similarity.evidence import shared_contexts
from core.views.lessons import Example
from core.views.map.scene import MapChoice
from ui.tables.table import Table
from ui.window import Window

Arranger = Callable[[Window, Example], list[QWidget]]


def text(window: Window, example: Example) -> list[QWidget]:
    window.panes.show_table("words")
    return [window.panes.text.editor]


def neighbours(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "vectors")
    return [window.panes.selection.neighbours]


def shared_company(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    window.panes.selection.neighbours.selectRow(0)
    return [window.panes.selection.contexts]


def counted_cell(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    selector = window.workspace.selector
    twin = int(selector.found.words.rows[0])
    context = int(shared_contexts(example.model, example.row, twin, 1).rows[0])
    window.panes.matrix.show_cell(example.row, context)
    selector.list_cells([example.row], context)
    return [window.panes.matrix.table, window.panes.text.editor]


def counts(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    return [window.panes.matrix.table]


def word_vectors(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "vectors")
    return [window.panes.matrix.table]


def document_vectors(window: Window, example: Example) -> list[QWidget]:
    window.panes.show_table("matrix")
    window.panes.matrix.show_kind("documents")
    window.workspace.choices.choose(MapChoice, show="documents")
    window.workspace.selector.select_item(len(example.model.words))
    return [window.panes.matrix.table]


def dimensions(window: Window, example: Example) -> list[QWidget]:
    window.panes.show_table("dimensions")
    table = window.panes.tables.current.findChild(Table)
    assert table
    return [table]


def window_setting(window: Window, example: Example) -> list[QWidget]:
    return [*neighbours(window, example), *window.findChildren(QSpinBox, "windowSpin")]


def skip_setting(window: Window, example: Example) -> list[QWidget]:
    return [*neighbours(window, example), *window.findChildren(QSpinBox, "skipSpin")]


def weights(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts" if example.model.resolved.weighting == "counts" else "weights")
    return [window.panes.selection.neighbours, window.panes.selection.contexts]


def _show_matrix(window: Window, example: Example, kind: str) -> None:
    window.panes.show_table("matrix")
    window.panes.matrix.show_kind(kind)
    window.workspace.selector.select_word(example.word)
