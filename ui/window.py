"""The main window: where the panels go, and how it closes."""

from pathlib import Path

from PySide6.QtCore import QByteArray, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QLineEdit, QMainWindow, QSplitter, QTabWidget, QWidget

from core.language import tr
from ui import preferences
from ui.commands import Commands
from ui.dialogs.texts import show_error
from ui.fonts import warn_of_missing_font
from ui.map.panel import MapPanel
from ui.menus import Menus
from ui.panels.comparison import ComparisonPanel
from ui.panels.dimensions import DimensionsPanel
from ui.panels.matrix import MatrixPanel
from ui.panels.passages import PassagesPanel
from ui.panels.search import SearchBar
from ui.panels.selection.panel import SelectionPanel
from ui.panels.settings import SettingsPanel
from ui.panels.status import NoticeBar, StatusLine
from ui.panels.text.panel import TextPanel
from ui.panels.words import WordsPanel
from ui.state.files import Files
from ui.state.notices import Notice
from ui.widgets.basics import column, holding, named
from ui.widgets.tables import Table

_TITLE_BAR = 40


class Window(QMainWindow):
    closed = Signal()
    language_changed = Signal()
    map_enlarged = Signal(bool)
    tour_wanted = Signal()

    def __init__(self, files: Files) -> None:
        """The work in `files` may be under way already."""
        super().__init__()
        self.setAcceptDrops(True)
        self._may_close = self._waits_to_close = False
        self.files = files
        self.workspace = workspace = files.workspace
        workspace.setParent(self)
        self.commands = Commands(self, files)
        self.search, self.text, self.settings = SearchBar(workspace), TextPanel(workspace), SettingsPanel(workspace)
        self.map, self.selection = MapPanel(workspace), SelectionPanel(workspace)
        self.matrix, self.dimensions = MatrixPanel(workspace), DimensionsPanel(workspace)
        self.words, self.passages = WordsPanel(workspace), PassagesPanel(workspace)
        self.comparison = ComparisonPanel(workspace, self.commands.choose_groups)
        self._arrange()
        self.setStatusBar(StatusLine(workspace))
        Menus(self)
        self.files.changed.connect(self._show_title)
        self.settings.expanded.connect(self._make_room_for_settings)
        workspace.selector.passages_changed.connect(self._show_passages)
        workspace.selector.place_wanted.connect(self._leave_large_map)
        workspace.groups.changed.connect(self._offer_comparison)
        workspace.groups.chosen.connect(self._show_comparison)
        workspace.model.built.connect(lambda: warn_of_missing_font(workspace))
        workspace.jobs.crashed.connect(self.report_error)
        workspace.jobs.changed.connect(self._close_once_written)
        workspace.model.loaded.connect(self._invite_typing)
        for box in self.findChildren(QLineEdit):
            box.setAcceptDrops(False)  # It would take a dropped file's address for text.
        workspace.model.announce()
        self._restore_layout()
        self._show_title()
        self.search.box.setFocus()

    def tabs_by_title(self) -> dict[str, QWidget]:
        return {
            tr("Matrix"): self.matrix,
            tr("Dimensions"): self.dimensions,
            tr("Words"): self.words,
            tr("Passages"): self.passages,
        }

    def show_tab(self, panel: QWidget, *, focus: bool = False) -> None:
        self._leave_large_map()
        self._tabs.setCurrentWidget(panel)
        if focus and (table := panel.findChild(Table)):
            table.setFocus()

    def export_tab(self) -> None:
        self._tabs.currentWidget().table.export()  # type: ignore[attr-defined]

    def toggle_large_map(self) -> None:
        shown = self._tabs.isHidden()
        self._tabs.setVisible(shown)
        self._left.setVisible(shown)
        self.map_enlarged.emit(not shown)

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
        self._waits_to_close, self._known_problems = self._is_writing(), self._write_problems()
        if self._waits_to_close or not (self._may_close or self._agrees_to_close()):
            event.ignore()
            return
        self._store_layout()
        self.workspace.close()
        self.files.close()
        event.accept()
        self.closed.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        # A question asked during the drop would leave the file manager waiting.
        QTimer.singleShot(0, self, lambda: self.commands.open(paths))

    def _arrange(self) -> None:
        self._tabs = named(QTabWidget(), "tabs", tr("Tables"))
        self._tabs.tabBar().setAccessibleName(tr("Tables"))
        for title, panel in (*self.tabs_by_title().items(), (tr("Comparison"), self.comparison)):
            self._tabs.addTab(panel, title)
        self._offer_comparison()
        self._left_column = column(self.text, self.settings, margin=6)
        self._left = holding(self._left_column)
        self._make_room_for_settings(False)
        self._rows = _splitter("rows", Qt.Orientation.Vertical, {self.map: 420, self._tabs: 210})
        middle = column(NoticeBar(self.workspace), self._rows)
        middle.setContentsMargins(0, 6, 0, 4)
        middle.setStretch(1, 1)
        sizes = {self._left: 280, holding(middle): 720, self.selection: 280}
        self._columns = _splitter("columns", Qt.Orientation.Horizontal, sizes)
        self._columns.setStretchFactor(1, 1)
        self._outer = column(self._columns)
        self._outer.setStretch(0, 1)
        self.setCentralWidget(holding(self._outer))

    def _make_room_for_settings(self, expanded: bool) -> None:
        self._left_column.setStretch(0, 1)
        self._left_column.setStretch(1, 2 * expanded)

    def _invite_typing(self) -> None:
        if self.text.editor.document().isEmpty():
            self.text.editor.setFocus()

    def _leave_large_map(self) -> None:
        if self._tabs.isHidden():
            self.toggle_large_map()

    def _show_title(self) -> None:
        self.setWindowTitle(f"{self.files.name.replace('[*]', '')}[*] — Lexiscope")
        self.setWindowModified(self.files.is_modified and self.files.keeps_work)

    def _show_passages(self) -> None:
        if self.workspace.selector.passages_asked_for:
            self.show_tab(self.passages)

    def _offer_comparison(self) -> None:
        self._tabs.setTabVisible(self._tabs.indexOf(self.comparison), self.workspace.groups.grouping is not None)

    def _show_comparison(self) -> None:
        if self.workspace.groups.grouping:
            self.show_tab(self.comparison)
            above, below = self._rows.sizes()
            wanted = max(below, (above + below) * 45 // 100)
            self._rows.setSizes([above + below - wanted, wanted])

    def _agrees_to_close(self) -> bool:
        """If the work has to be saved first, it does not; the window tries again once that is done."""
        is_asking, is_agreed = True, False

        def agree() -> None:
            nonlocal is_agreed
            is_agreed = True
            if not is_asking:
                QTimer.singleShot(0, self, self.close)

        self.commands.confirm(agree)
        is_asking = False
        return is_agreed

    def _is_writing(self) -> bool:
        lanes = self.workspace.jobs.running()
        return bool(self.workspace.waiting.exports) or any(lane.startswith("write") for lane in lanes)

    def _close_once_written(self) -> None:
        if self._waits_to_close:
            QTimer.singleShot(0, self, self._close_unless_failed)  # An export that waited starts first.

    def _close_unless_failed(self) -> None:
        if self._waits_to_close and not self._is_writing():
            self._waits_to_close = False
            if self._may_close or not self._write_problems() - self._known_problems:
                self.close()

    def _write_problems(self) -> set[Notice]:
        return {notice for topic, notice in self.workspace.notices.shown.items() if topic in ("save", "export")}

    def _restore_layout(self) -> None:
        stored, room = preferences.stored(), self.screen().availableSize()
        self.resize(max(1280, room.width() * 3 // 4), max(720, room.height() * 4 // 5))
        if room.width() >= 1000:
            self.resize(self.size().boundedTo(room))
            if self.height() + _TITLE_BAR > room.height():  # Or the status line would be below the screen's edge.
                self.setWindowState(Qt.WindowState.WindowMaximized)
        for key, restore in (
            ("geometry", self.restoreGeometry),
            ("rows", self._rows.restoreState),
            ("columns", self._columns.restoreState),
        ):
            if isinstance(saved := stored.value(key), QByteArray):
                restore(saved)

    def _store_layout(self) -> None:
        if self.files.keeps_work:
            stored = preferences.stored()
            stored.setValue("geometry", self.saveGeometry())
            if not self._tabs.isHidden():
                stored.setValue("rows", self._rows.saveState())
                stored.setValue("columns", self._columns.saveState())


def _splitter(name: str, orientation: Qt.Orientation, sizes: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(orientation, childrenCollapsible=False)
    splitter.setObjectName(name)
    for widget in sizes:
        splitter.addWidget(widget)
    splitter.setSizes(list(sizes.values()))
    return splitter
