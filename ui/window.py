"""The main window: its parts, dropped files, and how it closes."""

from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QWidget

from core.language import tr
from ui import preferences
from ui.commands import Commands
from ui.dialogs.texts import show_error
from ui.framework.tab_order import order_as_shown
from ui.menus.bar import Menus
from ui.notices import Notice
from ui.panels.status import StatusLine
from ui.panes import Panes
from ui.state.files import Files
from ui.state.fonts import warn_of_missing_font
from ui.state.writing import is_writing, write_problems
from ui.widgets import column, holding

_TITLE_BAR = 40


class Window(QMainWindow):
    closed = Signal()

    def __init__(self, files: Files) -> None:
        """The work in `files` may be under way already."""
        super().__init__()
        self.setAcceptDrops(True)
        self._may_close = self._waits_to_close = False
        self.files = files
        self.workspace = workspace = files.workspace
        workspace.setParent(self)
        self.commands = Commands(self, files)
        self.panes = Panes(workspace, is_for_tour=not files.keeps_work)
        self._outer = column(self.panes, stretch={0: 1})
        self.setCentralWidget(holding(self._outer))
        self.setStatusBar(StatusLine(workspace))
        self.menus = Menus(self, workspace, self.commands, self.panes)

        files.changed.connect(self._show_title)
        workspace.analysis.built.connect(lambda: warn_of_missing_font(workspace))
        workspace.jobs.crashed.connect(self.report_error)
        workspace.jobs.changed.connect(self._close_once_written)
        for box in self.findChildren(QLineEdit):
            box.setAcceptDrops(False)  # It would take a dropped file's address for text.
        self._restore_layout()
        self._show_title()
        self.menus.search.box.setFocus()

    def add_banner(self, banner: QWidget) -> None:
        """Puts a widget across the top of the window."""
        self._outer.insertWidget(0, banner)

    def report_error(self, error: BaseException) -> None:
        details = ((tr("Details…"), lambda: show_error(self, error)),)
        self.workspace.notices.post(
            "error", Notice(tr("Something unexpected went wrong. Your work is unchanged."), True, details)
        )

    def close_without_asking(self) -> None:
        self._may_close = True
        self.close()

    def closeEvent(self, event: QCloseEvent) -> None:
        self._waits_to_close, self._known_problems = is_writing(self.workspace), write_problems(self.workspace)
        if self._waits_to_close or not (self._may_close or self._agrees_to_close()):
            event.ignore()
            return
        self._store_layout()
        self.workspace.close()
        self.files.close()
        event.accept()
        self.closed.emit()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        order_as_shown(self)
        return super().focusNextPrevChild(forwards)

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # A question asked during the drop would leave the file manager waiting.
        QTimer.singleShot(0, self, lambda: self.commands.open_or_join(paths))

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.files.name.replace('[*]', '')}[*] — Lexiscope")
        self.setWindowModified(self.files.is_modified and self.files.keeps_work)

    def _agrees_to_close(self) -> bool:
        """Returns False while the work has to be saved first. The window closes again once that is done."""
        is_asking, is_agreed = True, False

        def agree() -> None:
            nonlocal is_agreed
            is_agreed = True
            if not is_asking:
                QTimer.singleShot(0, self, self.close)

        self.commands.confirm(agree)
        is_asking = False
        return is_agreed

    def _close_once_written(self) -> None:
        if self._waits_to_close:
            QTimer.singleShot(0, self, self._close_unless_failed)

    def _close_unless_failed(self) -> None:
        if self._waits_to_close and not is_writing(self.workspace):
            self._waits_to_close = False
            if self._may_close or not write_problems(self.workspace) - self._known_problems:
                self.close()

    def _restore_layout(self) -> None:
        stored, room = preferences.stored(), self.screen().availableSize()
        self.resize(max(1280, room.width() * 3 // 4), max(720, room.height() * 5 // 6))
        if room.width() >= 1000:
            self.resize(self.size().boundedTo(room))
            if self.height() + _TITLE_BAR > room.height():  # Or the status line would be below the screen's edge.
                self.setWindowState(Qt.WindowState.WindowMaximized)
        if isinstance(saved := stored.value("geometry"), QByteArray):
            self.restoreGeometry(saved)

    def _store_layout(self) -> None:
        if self.files.keeps_work:
            preferences.stored().setValue("geometry", self.saveGeometry())
            self.panes.store_arrangements()
