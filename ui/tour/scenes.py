"""Each scene arranges the window for a step, once its text is built, and returns what to point at."""

from collections.abc import Callable

from PySide6.QtWidgets import QSpinBox, QWidget

from core.explore.evidence import shared_contexts
from core.explore.lessons import Example
from ui.window import Window

Scene = Callable[[Window, Example], list[QWidget]]


def text(window: Window, example: Example) -> list[QWidget]:
    window.show_tab(window.words)
    return [window.text.editor]


def neighbours(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "vectors")
    return [window.selection.neighbours]


def shared_company(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    window.selection.neighbours.selectRow(0)
    return [window.selection.contexts]


def counted_cell(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    selector = window.workspace.selector
    twin = int(selector.found.words.rows[0])
    context = int(shared_contexts(example.build, example.row, twin, 1).rows[0])
    window.matrix.show_cell(example.row, context)
    selector.list_cells([example.row], context)
    return [window.matrix.table, window.text.editor]


def counts(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts")
    return [window.matrix.table]


def word_vectors(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "vectors")
    return [window.matrix.table]


def document_vectors(window: Window, example: Example) -> list[QWidget]:
    window.show_tab(window.matrix)
    window.matrix.show_kind("documents")
    window.workspace.chart.choose(show="documents")
    window.workspace.selector.select_item(len(example.build.words))
    return [window.matrix.table]


def dimensions(window: Window, example: Example) -> list[QWidget]:
    window.show_tab(window.dimensions)
    window.dimensions.table.selectRow(0)
    return [window.dimensions.table]


def window_setting(window: Window, example: Example) -> list[QWidget]:
    return [*neighbours(window, example), *window.findChildren(QSpinBox, "windowSpin")]


def skip_setting(window: Window, example: Example) -> list[QWidget]:
    return [*neighbours(window, example), *window.findChildren(QSpinBox, "skipSpin")]


def weights(window: Window, example: Example) -> list[QWidget]:
    _show_matrix(window, example, "counts" if example.build.resolved.weighting == "counts" else "weights")
    return [window.selection.neighbours, window.selection.contexts]


def _show_matrix(window: Window, example: Example, kind: str) -> None:
    window.show_tab(window.matrix)
    window.matrix.show_kind(kind)
    window.workspace.selector.select_word(example.word)
