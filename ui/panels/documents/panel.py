"""The list of documents, under its heading."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.language import tr
from ui.panels.documents.contents_list import DocumentList
from ui.state.workspace import Workspace
from ui.widgets import column, heading, link, row


class DocumentsPanel(QWidget):
    table_wanted = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self.list = DocumentList(workspace)
        self.list.setMinimumHeight(40)
        help = tr("See the documents with their columns, and sort, edit or export them.")
        table = link("showDocumentTable", tr("Table"), self.table_wanted.emit, help)
        self.setLayout(column(row(heading(tr("Documents")), None, table), self.list))
        self.list.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        corpus = self._workspace.analysis.corpus
        is_needed = bool(self.list.model().rowCount() > 1 or corpus.filter or corpus.left_out)
        if self.parent() or not is_needed:  # Without a parent it would show as a window of its own.
            self.setVisible(is_needed)
