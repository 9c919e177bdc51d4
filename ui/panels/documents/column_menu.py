"""The menu in which the user says what a column holds."""

from functools import partial

from PySide6.QtWidgets import QMenu

from core.columns.column_types import TYPES
from core.columns.columns import type_given
from core.language import tr
from ui.state.workspace import Workspace


def add_types(menu: QMenu, workspace: Workspace, column: str) -> None:
    types = QMenu(tr("Read as"), menu)
    for given, name in TYPES.items():
        action = types.addAction(tr(name), partial(workspace.column_types.choose, column, given))
        action.setCheckable(True)
        action.setChecked(given == type_given(workspace.work.corpus, column))
    menu.addMenu(types)
