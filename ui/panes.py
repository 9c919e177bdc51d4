"""Where the views and panels stand in the window, and how they fold away."""

from dataclasses import dataclass

from PySide6.QtCore import QByteArray, QSettings, Qt, Signal
from PySide6.QtWidgets import QSplitter, QWidget

from core.language import phrase, tr
from ui.framework.panel import Panel
from ui.framework.tabs import Tab, TabCard
from ui.framework.view import View
from ui.panels.dimensions import DimensionsPanel
from ui.panels.documents.panel import DocumentsPanel
from ui.panels.documents.tab import DocumentsTab
from ui.panels.lists.panel import ListsPanel
from ui.panels.matrix import MatrixPanel
from ui.panels.passages.panel import PassagesPanel
from ui.panels.selection.panel import SelectionPanel
from ui.panels.settings import SettingsPanel
from ui.panels.status import NoticeBar
from ui.panels.text.panel import TextPanel
from ui.panels.words.panel import WordsPanel
from ui.state.workspace import Workspace
from ui.tables.table import Table
from ui.views.listing import VIEWS
from ui.widgets import GAP, column, holding

TABLES: dict[str, Tab[Panel]] = {
    "passages": Tab(phrase("Passages"), phrase("Each use in its context (a concordance)."), PassagesPanel),
    "matrix": Tab(phrase("Matrix"), phrase("The counts behind the figure."), MatrixPanel),
    "words": Tab(phrase("Words"), phrase("Every word of the text, and your rules about words."), WordsPanel),
    "lists": Tab(phrase("Lists"), phrase("Word lists: several words that you count as one idea."), ListsPanel),
    "documents": Tab(phrase("Documents"), phrase("Each document with its columns (metadata)."), DocumentsTab),
    "dimensions": Tab(phrase("Dimensions"), phrase("The patterns that the SVD found."), DimensionsPanel),
}


@dataclass(frozen=True)
class OpenView:
    key: str = "map"


class Panes(QSplitter):
    folded = Signal()
    result_changed = Signal()
    """Another view is open, or the open one has another result."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(Qt.Orientation.Horizontal, childrenCollapsible=False, handleWidth=GAP)
        self.setObjectName("columns")
        self._workspace = workspace
        self.documents, self.text = DocumentsPanel(workspace), TextPanel(workspace)
        self.settings, self.selection = SettingsPanel(workspace), SelectionPanel(workspace)
        self.views = TabCard(workspace, "viewTabs", tr("Views"), VIEWS)
        self.tables = TabCard(workspace, "tableTabs", tr("Tables"), TABLES)
        self._texts = _splitter("texts", {self.documents: 150, self.text: 380})
        self._left_column = column(self._texts, self.settings)
        self._left = holding(self._left_column)
        self._centre = column(self.views)
        self._rows = _splitter("rows", {holding(self._centre): 600, self.tables: 205})
        middle = column(NoticeBar(workspace), self._rows)
        middle.setStretch(1, 1)
        for pane in (self._left, holding(middle), self.selection):
            self.addWidget(pane)
        self.setSizes([250, 900, 260])
        self.setStretchFactor(1, 1)
        self.setContentsMargins(GAP, GAP // 2, GAP, 0)
        self.foldable: dict[str, QWidget] = {"left": self._left, "tables": self.tables, "right": self.selection}

        self.views.made.connect(lambda view: view.result_changed.connect(self._show_result))
        self.views.turned.connect(self._follow_view)
        self.text.enlarged.connect(self.show_reader)
        self.settings.expanded.connect(self._make_room_for_settings)
        self.documents.list.chosen.connect(self.text.show_from)
        self.text.place_shown.connect(self.documents.list.show_place)
        self.documents.table_wanted.connect(self._show_documents)
        workspace.columns.added.connect(lambda: self.show_table("documents"))
        workspace.selector.passages_changed.connect(self._show_passages)
        workspace.selector.place_wanted.connect(lambda: self.show_reader(True))
        workspace.lists.started.connect(lambda: self.show_table("lists"))
        workspace.view_wanted.connect(self.show_view)
        workspace.loaded.connect(self._start_over)
        for key in TABLES:
            self.tables.panel(key)
        self.tables.open("matrix")
        documents = self.tables.panel("documents")
        assert isinstance(documents, DocumentsTab)
        documents.table.opened.connect(self._read_document)
        self._make_room_for_settings(False)
        self._start_over()

    @property
    def view(self) -> View:
        return self.views.current

    @property
    def matrix(self) -> MatrixPanel:
        panel = self.tables.panel("matrix")
        assert isinstance(panel, MatrixPanel)
        return panel

    @property
    def is_figure_alone(self) -> bool:
        return all(pane.isHidden() for pane in self.foldable.values())

    def show_view(self, key: str, *, focus: bool = False) -> None:
        self.views.open(key)
        if focus:
            self.view.setFocus()

    def show_table(self, key: str, *, focus: bool = False) -> None:
        self.fold("tables", False)
        self.tables.open(key)
        if focus and (table := self.tables.current.findChild(Table)):
            table.setFocus()

    def fold(self, name: str, folded: bool) -> None:
        self.foldable[name].setVisible(not folded)
        self.folded.emit()

    def unfold_all(self) -> None:
        self.show_reader(False)
        for name in self.foldable:
            self.fold(name, False)

    def toggle_figure_alone(self) -> None:
        is_alone = not self.is_figure_alone
        self.show_reader(False)
        for name in self.foldable:
            self.fold(name, is_alone)

    def show_reader(self, is_shown: bool) -> None:
        """Gives the text the figure's place, or puts it back."""
        if is_shown != self.text.is_enlarged:
            self.views.setVisible(not is_shown)
            self._centre.addWidget(self.text) if is_shown else self._texts.addWidget(self.text)
            self._texts.setSizes([150, 380])
            self.text.set_enlarged(is_shown)

    def restore_layout(self, stored: QSettings) -> None:
        for splitter in (self, self._rows):
            if isinstance(saved := stored.value(f"panes/{splitter.objectName()}"), QByteArray):
                splitter.restoreState(saved)

    def store_layout(self, stored: QSettings) -> None:
        if not any(pane.isHidden() for pane in self.foldable.values()):
            for splitter in (self, self._rows):
                stored.setValue(f"panes/{splitter.objectName()}", splitter.saveState())

    def _start_over(self) -> None:
        key = self._workspace.choices.get(OpenView).key
        self.show_view(key if key in VIEWS else OpenView().key)

    def _follow_view(self) -> None:
        self.show_reader(False)
        self._workspace.choices.remember(OpenView(self.views.key))
        self._show_result()

    def _show_result(self) -> None:
        self.matrix.show_matrices(self.view.matrices())
        self.result_changed.emit()

    def _make_room_for_settings(self, expanded: bool) -> None:
        self._left_column.setStretch(0, 1)
        self._left_column.setStretch(1, 2 * expanded)

    def _show_documents(self) -> None:
        self.show_table("documents", focus=True)
        self.enlarge_tables()

    def enlarge_tables(self) -> None:
        """They get half of the height, unless they have more."""
        above, below = self._rows.sizes()
        self._rows.setSizes([1 << 14] * 2 if below < above else [above, below])

    def _read_document(self, source: int, place: int) -> None:
        self.show_reader(True)
        self.text.show_from(source, place)

    def _show_passages(self) -> None:
        if self._workspace.selector.passages_asked_for:
            self.show_table("passages")


def _splitter(name: str, sizes: dict[QWidget, int]) -> QSplitter:
    splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False, handleWidth=GAP)
    splitter.setObjectName(name)
    for place, (widget, size) in enumerate(sizes.items()):
        splitter.addWidget(widget)
        splitter.setStretchFactor(place, size // 50)
    splitter.setSizes(list(sizes.values()))
    return splitter
