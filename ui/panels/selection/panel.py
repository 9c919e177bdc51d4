"""Names the selection, and puts the lists about it together."""

import numpy as np
import polars as pl
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.explore.lookup import words_to_try
from core.explore.passages import opening_of_document, place_of_document
from core.language import tr, tr_count
from core.model.model import FEW_USES, Model
from ui.components.frames import Field, FrameTable, decimals
from ui.jobs import JobKind
from ui.panels.selection.contexts import Contexts
from ui.panels.selection.neighbours import Neighbours
from ui.panels.selection.offers import Offers
from ui.state.workspace import Workspace
from ui.widgets import column, holding, label, link, named, row, shortened, yielding

_SUGGESTED = 6
_OFFERS = JobKind("offers", is_shown=False)


class SelectionPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self._title = yielding(named(label(wrap=True, bold=True), "selectedWord", tr("Selection")))
        self._uses = link("showPassages", "", self._read, tr("Read it in the text"))
        self._remark = yielding(named(label(wrap=True, quiet=True), "selectionRemark", tr("About the selection")))
        self._remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._spellings = Offers(self._selector, "nearSpelling", 5)
        self._suggestions = Offers(self._selector, "wordToTry", _SUGGESTED)
        self._to_try: list[str] = []

        self._near = Neighbours(workspace)
        self._company = Contexts(workspace, self._near.table.selectionModel().clear)
        self.neighbours, self.contexts = self._near.table, self._company.table
        self.neighbours.selectionModel().currentRowChanged.connect(self._explain)
        self.documents = FrameTable(workspace, "nearDocuments", tr("Nearest documents"))
        self.documents.picked.connect(self._open_document)
        self.documents.entered.connect(self._select_document)
        self._documents = holding(column(label(tr("Nearest documents"), bold=True), self.documents))

        layout = column(row(self._title, self._uses), self._remark, self._spellings, self._suggestions, margin=0)
        for section, share in ((self._near, 600), (self._company, 500), (self._documents, 500)):
            layout.addWidget(section, share)
        layout.addStretch(1)
        self.setLayout(layout)
        self._selector.changed.connect(self._refresh)
        workspace.stability.changed.connect(self._show_trust)
        workspace.analysis.built.connect(self._find_words_to_try)
        workspace.analysis.built.connect(self._show_remarks)
        workspace.loaded.connect(self._forget_words_to_try)
        self._refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_title()

    def _fit_title(self) -> None:
        """As large as there is room for."""
        room = self.width() - 20 - (0 if self._uses.isHidden() else self._uses.sizeHint().width())
        font = self._title.font()
        for scale in (1.5, 1.2, 1):
            font.setPointSizeF(self.font().pointSizeF() * scale)
            if QFontMetrics(font).horizontalAdvance(self._title.text()) <= room:
                break
        self._title.setFont(font)

    def _refresh(self) -> None:
        model, found = self._workspace.analysis.model, self._selector.found
        self._shown = found
        self._title.setText(shortened(found.title, 60) or tr("Nothing selected"))
        self._spellings.show_words(found.spellings)
        self._suggest(self._to_try)
        self._uses.setVisible(found.word is not None or found.document is not None)
        self._near.setVisible(bool(found.word is not None or len(found.words.rows)))
        self._documents.setVisible(bool(len(found.documents.rows)))
        self._near.refresh()
        self._company.refresh(None)
        if model:
            uses = 0 if found.word is None else int(model.uses[found.word])
            self._uses.setText(tr_count(uses, "{n} passage", "{n} passages") if uses else tr("Open"))
        if model and (len(found.documents.rows) or self.documents.frames.rows):  # An empty list is left as it is.
            self._show_documents(model)
        self._fit_title()

    def _forget_words_to_try(self) -> None:
        self._workspace.jobs.drop(_OFFERS)
        self._suggest([])

    def _find_words_to_try(self) -> None:
        if model := self._workspace.analysis.model:
            self._workspace.jobs.start(_OFFERS, lambda _: words_to_try(model, _SUGGESTED), self._suggest)

    def _suggest(self, words: list[str]) -> None:
        self._to_try = words
        self._suggestions.show_words([] if self._shown.title else words)
        self._show_remarks()

    def _show_documents(self, model: Model) -> None:
        rows, scores = self._shown.documents.rows, self._shown.documents.scores
        texts = pl.Series([opening_of_document(model, int(document)) for document in rows], dtype=pl.String)
        names = model.documents.names(rows)
        frame = pl.DataFrame(
            {"document": names, "text": texts, "score": scores, "row": rows, "tip": names + "\n" + texts}
        )
        name = Field("document", "#", 8 if len(model.corpus.sources) > 1 else len(str(len(model.documents))))
        self.documents.show_frame(frame, [name, Field("text", tr("Text")), Field("score", tr("Score"), 5, decimals, 1)])

    def _show_trust(self) -> None:
        if self._selector.found is self._shown:  # The studies hear of a new selection before this panel does.
            self._near.show_stability()
            self._show_remarks()

    def _show_remarks(self) -> None:
        model, found, dominant = self._workspace.analysis.model, self._shown, self._workspace.stability.dominant
        remarks = [found.problem, tr("Did you mean:") if found.spellings else ""]
        if model and not found.title:
            remarks = [
                tr("Click a word on the map, or find one above, to see which words are used like it, and why."),
                tr("Or try one of these:") if self._to_try else "",
            ]
        if model and found.word is not None:
            if model.uses[found.word] < FEW_USES:
                remarks.append(tr("With so few uses, these neighbours may be chance."))
            if dominant:
                name = model.documents.names(np.array([dominant[0]]))[0]
                remarks.append(tr("{share:.0%} of its uses are in document {name}.", share=dominant[1], name=name))
        self._remark.setText(" ".join(filter(None, remarks)))
        self._remark.setVisible(any(remarks))

    def _explain(self, index: QModelIndex) -> None:
        self._company.refresh(self.neighbours.value(index.row(), "row") if index.isValid() else None)

    def _read(self) -> None:
        model, found = self._workspace.analysis.model, self._shown
        if found.word is not None:
            self._selector.list_word(found.word)
        elif model and found.document is not None:
            self._selector.show_place(place_of_document(model, found.document))

    def _open_document(self, index: int) -> None:
        if model := self._workspace.analysis.model:
            self._selector.show_place(place_of_document(model, self.documents.value(index, "row")))

    def _select_document(self, index: int) -> None:
        if model := self._workspace.analysis.model:
            self._selector.select_item(len(model.words) + self.documents.value(index, "row"))
