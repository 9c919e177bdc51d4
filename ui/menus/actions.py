"""Makes the menus' actions, and enables each only while it can do something."""

from collections.abc import Callable

from PySide6.QtCore import QObject
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu

Keys = QKeySequence.StandardKey


class Actions(QObject):
    def __init__(self, window: QObject) -> None:
        super().__init__(window)
        self._conditions: dict[QAction, Callable[[], object]] = {}

    def add(
        self,
        menu: QMenu,
        name: str,
        text: str,
        do: Callable[[], object],
        keys: Keys | str = "",
        when: Callable[[], object] | None = None,
    ) -> QAction:
        action = QAction(text, self)
        action.setObjectName(name)
        action.setShortcut(QKeySequence(keys))
        action.triggered.connect(lambda: do())
        menu.addAction(action)
        if when:
            self._conditions[action] = when
        return action

    def refresh(self) -> None:
        for action, condition in self._conditions.items():
            action.setEnabled(bool(condition()))
