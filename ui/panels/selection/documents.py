"""The documents that are nearest to the selection."""

import polars as pl
from PySide6.QtWidgets import QWidget

from core.language import tr
from core.matrix.model_passages import openings_of_documents, place_of_document
from ui.panels.selection.pane_list import PaneList, two_decimals
from ui.state.selector import Selector
from ui.state.workspace import Workspace
from ui.tables.frames import Field, Order
from ui.widgets import column, heading


class NearDocuments(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._selector: Selector = workspace.selector
        self.table = PaneList(workspace, "nearDocuments", tr("Nearest documents"), most_rows=10)
        self.table.uses_vectors = True
        self.table.picked.connect(self._open)
        self.table.entered.connect(self._select)
        self.setLayout(column(heading(tr("Nearest documents")), self.table))

    def refresh(self) -> None:
        model, found = self._selector.found.model, self._selector.found.documents
        self.setVisible(bool(len(found.rows)))
        if model is None or not len(found.rows):
            self.table.show_frame(pl.DataFrame(), [])
            return
        names, texts = model.documents.names(found.rows), pl.Series(openings_of_documents(model, found.rows))
        columns = {"document": names, "text": texts, "score": found.scores, "row": found.rows}
        help = tr("From 0 to 1: how alike in meaning (cosine) and, for several words, how well the words match.")
        fields = [
            Field("document", "#", min(max(map(len, names)), 8)),
            Field("text", tr("Text")),
            Field("score", tr("Likeness"), 5, two_decimals, 1, help),
        ]
        self.table.show_frame(pl.DataFrame({**columns, "tip": names + "\n" + texts}), fields, Order("score"))

    def _open(self, row: int) -> None:
        if model := self._selector.found.model:
            self._selector.show_place(place_of_document(model, self.table.value(row, "row")))

    def _select(self, row: int) -> None:
        if model := self._selector.found.model:
            self._selector.select_item(len(model.words) + self.table.value(row, "row"), model)
