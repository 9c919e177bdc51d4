"""Where the views and panels stand in the window, and how they fold away."""

from dataclasses import dataclass, replace
from typing import Any

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QSplitter, QWidget

from core.language import phrase, tr
from ui.framework.arrangement import Arrangement, FoldStrip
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
from ui.widgets import GAP, column, holding, icon_button, row

TABLES: dict[str, Tab[Panel]] = {
    "passages": Tab(phrase("Passages"), phrase("Each use in its context (a concordance)."), PassagesPanel),
    "matrix": Tab(phrase("Matrix"), phrase("The counts behind the figure."), MatrixPanel),
    "words": Tab(phrase("Words"), phrase("Every word of the text, and your rules about words."), WordsPanel),
    "lists": Tab(phrase("Lists"), phrase("Word lists: several words that you count as one idea."), ListsPanel),
    "documents": Tab(phrase("Documents"), phrase("Each document with its columns (metadata)."), DocumentsTab),
    "dimensions": Tab(phrase("Dimensions"), phrase("The patterns that the SVD found."), DimensionsPanel),
}
FOLDABLE = ("left", "tables", "right")
_TEXT_SIZES = [150, 380]
_LEAST_FIGURE = 350
"""In a low window, the tables give way until the view has so many pixels."""
_USELESS_FIGURE = 190
"""Where enlarged tables leave it less, they take all of the height."""
_LEAST_MATRIX, _LEAST_TABLE = 116, 150
"""The pixels of about four rows of the matrix, and six of another table."""
_NARROWEST_SIDE = 228  # The settings then fit beside a scroll bar.
_SIDE_SHARE, _TABLES_SHARE = 0.4, 0.44


@dataclass(frozen=True)
class OpenView:
    key: str = "map"


class Panes(QWidget):
    """Each view has an arrangement of its own. Tables that open on demand stay open until the view changes."""

    folded = Signal()
    result_changed = Signal()
    """Another view is open, or the open one has another result."""

    def __init__(self, workspace: Workspace, *, is_for_tour: bool) -> None:
        """A tour's window neither uses nor changes the arrangements that are remembered."""
        super().__init__()
        self._workspace, self._is_for_tour = workspace, is_for_tour
        self._arrangements: dict[str, Arrangement] = {}
        self.is_figure_alone = self._tables_are_open = self._tables_are_enlarged = False
        self.documents, self.text = DocumentsPanel(workspace), TextPanel(workspace)
        self.settings, self.selection = SettingsPanel(workspace), SelectionPanel(workspace)
        self.views = TabCard(workspace, "viewTabs", tr("Views"), VIEWS)
        self.tables = TabCard(workspace, "tableTabs", tr("Tables"), TABLES)
        self._texts = _splitter("texts", Qt.Orientation.Vertical, (self.documents, 2), (self.text, 5))
        self._left = holding(left := column(self._texts, self.settings))
        left.setStretch(0, 1)
        self._centre, self._right = column(self.views), holding(column(self.selection))
        self._above = holding(self._centre)
        self._sides: dict[QWidget, QWidget] = {}
        self._rows = _splitter("rows", Qt.Orientation.Vertical, (self._above, 1), (self.tables, 0))
        middle = column(NoticeBar(workspace), self._rows, stretch={1: 1})
        panes = (self._left, 0), (holding(middle), 1), (self._right, 0)
        self._columns = _splitter("columns", Qt.Orientation.Horizontal, *panes)
        self._strips = {
            "left": FoldStrip("leftStrip", tr("Text and settings"), opens_rightwards=True),
            "right": FoldStrip("rightStrip", tr("Selection"), opens_rightwards=False),
        }
        self._fold_tables = icon_button(
            "foldTables", "chevron-down", lambda: self.fold("tables", True), tr("Fold the tables away")
        )
        self.tables.add_to_corner(self._fold_tables)
        self.setLayout(layout := row(self._strips["left"], self._columns, self._strips["right"]))
        layout.setContentsMargins(GAP, GAP // 2, GAP, 0)

        for name, strip in self._strips.items():
            strip.clicked.connect(lambda is_open, name=name: self.fold(name, not is_open))
        self._columns.splitterMoved.connect(self._keep_widths)
        self._rows.splitterMoved.connect(self._keep_height)
        self.views.made.connect(self._take_in)
        self.views.turned.connect(self._follow_view)
        self.tables.bar.tabBarClicked.connect(self._open_tables)
        self.text.enlarged.connect(self.show_reader)
        self.settings.expanded.connect(self._arrange)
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
        self.tables.turned.connect(self._follow_table)
        self.matrix.reshaped.connect(self._size_panes)
        self.tables.reshaped.connect(self._size_panes)
        documents = self.tables.panel("documents")
        assert isinstance(documents, DocumentsTab)
        documents.table.opened.connect(self._read_document)
        self._start_over()

    @property
    def view(self) -> View:
        return self.views.current

    @property
    def matrix(self) -> MatrixPanel:
        panel = self.tables.panel("matrix")
        assert isinstance(panel, MatrixPanel)
        return panel

    def show_view(self, key: str, *, focus: bool = False) -> None:
        self.views.open(key)
        if focus:
            self.view.setFocus()

    def show_table(self, key: str, *, focus: bool = False) -> None:
        self.tables.open(key)
        self._open_tables()
        if focus and (table := self.tables.current.findChild(Table)):
            table.setFocus()

    def enlarge_tables(self) -> None:
        """Gives the tables at least half of the height."""
        self._tables_are_enlarged = True
        self._size_panes()

    def is_folded(self, name: str) -> bool:
        is_open = name == "tables" and self._tables_are_open
        return not is_open and (self.is_figure_alone or name in self._arrangement.folded)

    def fold(self, name: str, folded: bool) -> None:
        others = {each for each in FOLDABLE if self.is_figure_alone or each in self._arrangement.folded} - {name}
        self.is_figure_alone = self._tables_are_enlarged = False
        self._tables_are_open &= name != "tables"
        self._keep(folded=frozenset(others | {name} if folded else others))
        self._arrange()

    def toggle_figure_alone(self) -> None:
        self.is_figure_alone = not self.is_figure_alone
        self._tables_are_open = self._tables_are_enlarged = False
        self.show_reader(False)
        self._arrange()

    def reset_arrangement(self) -> None:
        self._arrangements[self.views.key], self.is_figure_alone = Arrangement(frozenset(self.view.folded)), False
        self._follow_view()

    def show_reader(self, is_shown: bool) -> None:
        """Gives the text the figure's place, or puts it back."""
        if is_shown != self.text.is_enlarged:
            self.views.setVisible(not is_shown)
            self._centre.addWidget(self.text) if is_shown else self._texts.addWidget(self.text)
            self._size_texts()
            self.text.set_enlarged(is_shown)
            self._size_panes()

    def store_arrangements(self) -> None:
        for key, arrangement in () if self._is_for_tour else self._arrangements.items():
            arrangement.store(key)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._size_panes()

    # The arrangement

    @property
    def _arrangement(self) -> Arrangement:
        if (key := self.views.key) not in self._arrangements:
            stored = None if self._is_for_tour else Arrangement.stored(key)
            self._arrangements[key] = stored or Arrangement(frozenset(self.view.folded))
        return self._arrangements[key]

    @property
    def _may_hide_figure(self) -> bool:
        """Only a tour does that. Elsewhere, the views' tabs must stay in reach."""
        return self._tables_are_enlarged and self._is_for_tour and not self.text.is_enlarged

    def _keep(self, **changes: Any) -> None:
        self._arrangements[self.views.key] = replace(self._arrangement, **changes)

    def _keep_widths(self, position: int, handle: int) -> None:
        left, _, right = self._columns.sizes()
        self._keep(left=left) if handle == 1 else self._keep(right=right)

    def _keep_height(self) -> None:
        share, self._tables_are_enlarged = self._rows.sizes()[1] / max(self._rows.height(), 1), False
        if not self.is_folded("tables"):
            self._keep(matrix=share) if self.tables.key == "matrix" else self._keep(tables=share)

    def _open_tables(self) -> None:
        self._tables_are_open = True
        self._arrange()

    def _arrange(self) -> None:
        """A strip or a button that folds a pane is offered where the view starts without that pane."""
        view, is_alone = self.view, self.is_figure_alone
        for name, pane in (("left", self._left), ("right", self._right)):
            pane.setVisible(not self.is_folded(name))
            self._strips[name].setVisible(not is_alone and (self.is_folded(name) or name in view.folded))
            self._strips[name].setChecked(not self.is_folded(name))
        self.tables.setVisible(not (is_alone and self.is_folded("tables")))
        self.tables.fold(self.is_folded("tables"))
        self._fold_tables.setVisible("tables" in view.folded and not self.is_folded("tables"))
        for side, card in {self.selection: self.selection, **self._sides}.items():
            card.setVisible(side is (view.side or self.selection))
        self.settings.show_vector_settings(view.uses_vectors)
        self._texts.setVisible(not self.settings.is_expanded)
        self._size_panes()
        self.folded.emit()

    def _size_texts(self) -> None:
        """Beside the figure, the editor shows a table one row at a time, so the list of rows gets the room."""
        is_table = all(source.is_table for source in self._workspace.work.corpus.sources)
        self._texts.setSizes(_TEXT_SIZES[::-1] if is_table else _TEXT_SIZES)

    def _size_panes(self) -> None:
        for widget in (self._left, self._right, self):  # Their least sizes must be those of what they show now.
            widget.layout().activate()  # type: ignore[union-attr]
        own, width, letter = self._arrangement, self._columns.width(), self.fontMetrics().height()
        side = int(min(max(0.205 * width, _NARROWEST_SIDE), 20 * letter))
        left = max(own.left or side, self.settings.wanted_width)
        right = own.right or (round(_SIDE_SHARE * width) if self.view.side else side)
        left, right = max(left, self._left.minimumSizeHint().width()), max(right, self._right.minimumSizeHint().width())
        taken = sum(size + GAP for name, size in (("left", left), ("right", right)) if not self.is_folded(name))
        self._columns.setSizes([left, max(width - taken, 1), right])
        height = self._rows.height()
        tables = round(self._tables_height(height))
        self._above.setVisible(height - tables >= _USELESS_FIGURE or not self._may_hide_figure)
        self._rows.setSizes([max(height - GAP - tables, 1), tables])

    def _tables_height(self, height: int) -> float:
        own, frame = self._arrangement, self.tables.frame_height
        if self.is_folded("tables"):
            return frame
        if self.tables.key == "matrix":
            wanted, most = frame + self.matrix.wanted_height, max(height - _LEAST_FIGURE, frame + _LEAST_MATRIX)
            is_whole = self.matrix.is_small and wanted <= 0.55 * height
            usual = own.matrix * height or (wanted if is_whole else min(wanted, most))
        else:
            usual = own.tables * height or max(_TABLES_SHARE * height, min(frame + _LEAST_TABLE, 0.52 * height))
        return max(usual, frame + self.matrix.wanted_height, height / 2) if self._tables_are_enlarged else usual

    # What the views and panels ask for

    def _start_over(self) -> None:
        key = self._workspace.choices.get(OpenView).key
        self.show_view(key if key in VIEWS else OpenView().key)
        self._size_texts()

    def _take_in(self, view: View) -> None:
        view.result_changed.connect(self._show_result)
        if view.side:
            self._sides[view.side] = card = QFrame()
            card.setProperty("kind", "card")
            card.setLayout(column(view.side, margin=4))
            self._right.layout().addWidget(card)  # type: ignore[union-attr]

    def _follow_view(self) -> None:
        self.show_reader(False)
        self._tables_are_open = self._tables_are_enlarged = False
        self._workspace.choices.remember(OpenView(self.views.key))
        self._arrange()
        self._show_result()

    def _follow_table(self) -> None:
        self._tables_are_enlarged = False
        self._open_tables()

    def _show_result(self) -> None:
        self.matrix.show_matrices(self.view.matrices())
        self.result_changed.emit()

    def _show_documents(self) -> None:
        self.show_table("documents", focus=True)
        self.enlarge_tables()

    def _read_document(self, source: int, place: int) -> None:
        self.show_reader(True)
        self.text.show_from(source, place)

    def _show_passages(self) -> None:
        if self._workspace.selector.passages_asked_for:
            self.show_table("passages")


def _splitter(name: str, orientation: Qt.Orientation, *panes: tuple[QWidget, int]) -> QSplitter:
    """Each pane comes with its share of any room that is added."""
    splitter = QSplitter(orientation, childrenCollapsible=False, handleWidth=GAP)
    splitter.setObjectName(name)
    for place, (widget, stretch) in enumerate(panes):
        splitter.addWidget(widget)
        splitter.setStretchFactor(place, stretch)
    return splitter
