"""The Documents tab: the table, what a document is, and the way to more columns."""

from core.language import tr
from core.settings import SPECS
from ui.framework.panel import Panel
from ui.panels.documents.table import DocumentTable
from ui.state.workspace import Workspace
from ui.widgets import column, combo, fill, link, row


class DocumentsTab(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.table = DocumentTable(workspace)
        self.setLayout(column(self.table))
        spec = SPECS["document"]
        self._unit = combo("documentUnit", tr(spec.label), tr(spec.help))
        self._unit.activated.connect(lambda: workspace.history.change_setting("document", self._unit.currentData()))
        help = tr("Take columns from a sheet or from the files' names, or make an empty one.")
        add = link("addColumns", tr("Add columns…"), workspace.columns.ask_to_add, help)
        self.controls.setLayout(row(None, self._unit, add))
        self.follow(workspace.analysis.indexed)

    def refresh(self) -> None:
        self.table.refresh()
        index = self.workspace.analysis.index
        self._unit.setVisible(index is not None and not all(source.is_table for source in index.corpus.sources))
        units = {
            "file": tr("By file"),
            "chapter": tr("By chapter"),
            "paragraph": tr("By paragraph"),
            "line": tr("By line"),
        }
        fill(self._unit, units.items(), index.documents.unit if index else None)
