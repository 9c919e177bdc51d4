"""The list of documents, under its heading."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from core.language import tr
from ui.panels.documents.entries import DocumentList
from ui.state.workspace import Workspace
from ui.widgets import column, heading, row


class DocumentsPanel(QWidget):
    chosen = Signal(int, int)
    """It carries a source and one of its entries."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._list = DocumentList(workspace)
        self._list.setMinimumHeight(40)
        self._list.chosen.connect(self.chosen)
        self.setLayout(column(row(heading(tr("Documents")), None), self._list))
        workspace.analysis.corpus_changed.connect(self._refresh)
        self._refresh()

    def show_entry(self, source: int, entry: int) -> None:
        self._list.show_entry(source, entry)

    def _refresh(self) -> None:
        corpus = self._workspace.analysis.corpus
        entries = sum(source.entries for source in corpus.sources) + len(corpus.skipped)
        is_needed = entries > 1 or any(source.left_out for source in corpus.sources)
        if self.parent() or not is_needed:  # Without a parent it would show as a window of its own.
            self.setVisible(is_needed)
