"""A part of the window that does its work only while it can be seen."""

from PySide6.QtCore import SignalInstance
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from ui.state.workspace import Workspace


class Panel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self.workspace = workspace
        self.controls = QWidget(self)
        """What stands beside the panel's tab while it is open. Give it a layout to fill it."""
        self._is_behind = True

    def refresh(self) -> None:
        raise NotImplementedError

    @property
    def is_seen(self) -> bool:
        return self.isVisible()

    def follow(self, *signals: SignalInstance) -> None:
        """Refreshes after each of these signals: at once if the panel can be seen, and otherwise when it next can."""
        for signal in signals:
            signal.connect(self.invalidate)

    def invalidate(self) -> None:
        self._is_behind = True
        if self.is_seen:
            self.catch_up()

    def catch_up(self) -> None:
        if self._is_behind:
            self._is_behind = False
            self.refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self.catch_up()
        super().showEvent(event)
