"""The filter's button in the top bar, and the box that it opens."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QListWidget, QToolButton, QWidget

from core.columns.columns import column_names
from core.columns.file_names import FILE
from core.columns.filter_options import Options
from core.columns.filtering import condition_on, describe_conditions, describe_filter, describe_share, filter_without
from core.headings import column_title
from core.language import tr
from ui import theme
from ui.icons import icon
from ui.jobs import Task
from ui.panels.documents.filter_values import ValuePicker
from ui.state.workspace import Workspace
from ui.widgets import (
    GAP,
    Caption,
    column,
    holding,
    label,
    link,
    literal,
    named,
    row,
    shortened,
    silenced,
    tooltip,
)

_VALUES_NAMED = 3


class FilterButton(QToolButton):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        named(self, "filterButton", tr("Filter"))
        self._workspace = workspace
        self.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.setIcon(icon("funnel"))
        self.setCheckable(True)
        self.clicked.connect(self.open_box)
        for signal in (workspace.analysis.indexed, workspace.analysis.corpus_changed):
            signal.connect(self._refresh)
        self._refresh()

    def nextCheckState(self) -> None:
        """It looks pressed while a filter is on, and a click does not change that."""

    def open_box(self) -> None:
        box = _FilterBox(self, self._workspace)
        box.move(self.mapToGlobal(QPoint(self.width() - box.width(), self.height() + GAP // 2)))
        box.show()

    def _refresh(self) -> None:
        corpus, index = self._workspace.analysis.corpus, self._workspace.analysis.index
        parts = [describe_share(index.documents)] if index and index.corpus.filter == corpus.filter else []
        if corpus.filter:
            parts.append(shortened(describe_conditions(corpus.filter, _VALUES_NAMED), 32))
        self.setText(" " + literal(" · ".join(parts) or tr("Filter")))
        self.setChecked(bool(corpus.filter))
        help = tr("Filter: count only some of the documents, in every view and export.")
        self.setToolTip(tooltip(shortened(describe_filter(corpus), 400) or help))


class _FilterBox(QFrame):
    """Each change applies at once. A click outside, or Escape, closes it."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent, Qt.WindowType.Popup)
        self._task = Task(workspace.jobs, "filter options", is_shown=False)
        named(self, "filterBox", tr("Filter")).setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setFrameShape(QFrame.Shape.Box)
        self.setForegroundRole(theme.Role.PlaceholderText)  # The colour of the frame.
        self._workspace, self._names = workspace, list[str]()
        self._columns = named(QListWidget(), "filterColumns", tr("Column to filter by"))
        self._columns.setFixedWidth(150)
        self._columns.setSpacing(3)
        self._columns.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._columns.currentRowChanged.connect(self._show_column)
        self._picker = ValuePicker(workspace)
        self._choices = holding(row(self._columns, self._picker))
        self._nothing = label(tr("The documents have no columns to filter by yet."), wrap=True, quiet=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._summary = Caption("filterSummary", tr("Filter"), Qt.AlignmentFlag.AlignLeft)
        self._clear = link("clearFilter", tr("Clear the filter"), self._clear_filter)
        add = link("filterAddColumns", tr("Add columns…"), self._add_columns)
        self.setLayout(column(self._choices, self._nothing, row(self._summary, self._clear, add), margin=GAP))
        for signal in (workspace.analysis.indexed, workspace.analysis.corpus_changed):
            signal.connect(self._refresh)
        self._refresh()
        self.resize(520, 380 if self._names else 120)
        (self._columns if self._names else add).setFocus()

    def _refresh(self) -> None:
        corpus, index = self._workspace.analysis.corpus, self._workspace.analysis.index
        names = sorted(column_names(index.documents), key=lambda name: name == FILE) if index else []
        if names != self._names:
            self._names = names
            with silenced(self._columns):
                self._columns.clear()
                self._columns.addItems(names)
            filtered = [place for place, name in enumerate(names) if condition_on(corpus, name)]
            self._columns.setCurrentRow(filtered[-1] if filtered else 0)
        for place, name in enumerate(names):
            self._columns.item(place).setText(column_title(name) + " •" * bool(condition_on(corpus, name)))
        self._choices.setVisible(bool(names))
        self._nothing.setVisible(not names and index is not None)
        self._clear.setVisible(bool(corpus.filter))
        self._summary.setText(describe_conditions(corpus.filter, _VALUES_NAMED))
        self._picker.refresh()

    def _show_column(self, place: int) -> None:
        self._picker.show_options(None)
        if (index := self._workspace.analysis.index) and place >= 0:
            documents, name = index.documents.everything, self._names[place]
            corpus = self._workspace.work.corpus
            others = [each for each in filter_without(corpus, name) if each.column in self._names]
            self._task.start(lambda _: Options.of(documents, name, others), self._picker.show_options)

    def _clear_filter(self) -> None:
        self._workspace.columns.clear_filter()
        self._show_column(self._columns.currentRow())  # Its counts were those under the other conditions.

    def _add_columns(self) -> None:
        self.close()
        self._workspace.columns.ask_to_add()

    def hideEvent(self, event: QHideEvent) -> None:
        self._task.drop()
        super().hideEvent(event)
