"""Names the selection, and puts the lists about it together."""

import numpy as np
import polars as pl
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.explore.lookup import words_to_try
from core.explore.passages import opening_of_document, place_of_document
from core.language import tr, tr_count
from core.model.build import FEW_USES, Build
from ui.panels.selection.contexts import Contexts
from ui.panels.selection.neighbours import Neighbours
from ui.panels.selection.offers import Offers
from ui.state.workspace import Workspace
from ui.widgets.basics import column, flat_button, holding, label, named, row, shortened, yielding
from ui.widgets.tables import Field, FrameTable, decimals

_SUGGESTED = 6


class SelectionPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self._title = yielding(named(label(wrap=True, bold=True), "selectedWord", tr("Selection")))
        self._uses = flat_button("showPassages", "", self._read, tr("Read it in the text"))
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

        layout = column(row(self._title, self._uses), self._remark, self._spellings, self._suggestions, margin=6)
        for section, share in ((self._near, 600), (self._company, 500), (self._documents, 500)):
            layout.addWidget(section, share)
        layout.addStretch(1)
        self.setLayout(layout)
        self._selector.changed.connect(self._refresh)
        workspace.stability.changed.connect(self._show_trust)
        workspace.model.built.connect(self._find_words_to_try)
        workspace.model.built.connect(self._show_remarks)
        workspace.model.loaded.connect(self._forget_words_to_try)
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
        build, found = self._workspace.model.build, self._selector.found
        self._shown = found
        self._title.setText(shortened(found.title, 60) or tr("Nothing selected"))
        self._spellings.show_words(found.spellings)
        self._suggest(self._to_try)
        self._uses.setVisible(found.word is not None or found.document is not None)
        self._near.setVisible(bool(found.word is not None or len(found.words.rows)))
        self._documents.setVisible(bool(len(found.documents.rows)))
        self._near.refresh()
        self._company.refresh(None)
        if build:
            uses = 0 if found.word is None else int(build.uses[found.word])
            self._uses.setText(tr_count(uses, "{n} passage", "{n} passages") if uses else tr("Open"))
        if build and (len(found.documents.rows) or self.documents.frames.rows):  # An empty list is left as it is.
            self._show_documents(build)
        self._fit_title()

    def _forget_words_to_try(self) -> None:
        self._workspace.jobs.cancel("offers")
        self._suggest([])

    def _find_words_to_try(self) -> None:
        if build := self._workspace.model.build:
            failed = self._workspace.notices.reporter("offers")
            self._workspace.jobs.start(
                "offers", lambda _: words_to_try(build, _SUGGESTED), self._suggest, failed, quiet=True
            )

    def _suggest(self, words: list[str]) -> None:
        self._to_try = words
        self._suggestions.show_words([] if self._shown.title else words)
        self._show_remarks()

    def _show_documents(self, build: Build) -> None:
        rows, scores = self._shown.documents.rows, self._shown.documents.scores
        texts = pl.Series([opening_of_document(build, int(document)) for document in rows], dtype=pl.String)
        names = build.document_names(rows)
        frame = pl.DataFrame(
            {"document": names, "text": texts, "score": scores, "row": rows, "tip": names + "\n" + texts}
        )
        name = Field("document", "#", 8 if len(build.corpus.sources) > 1 else len(str(len(build.documents))))
        self.documents.show_frame(frame, [name, Field("text", tr("Text")), Field("score", tr("Score"), 5, decimals, 1)])

    def _show_trust(self) -> None:
        if self._selector.found is self._shown:  # The studies hear of a new selection before this panel does.
            self._near.show_stability()
            self._show_remarks()

    def _show_remarks(self) -> None:
        build, found, dominant = self._workspace.model.build, self._shown, self._workspace.stability.dominant
        remarks = [found.problem, tr("Did you mean:") if found.spellings else ""]
        if build and not found.title:
            remarks = [
                tr("Click a word on the map, or find one above, to see which words are used like it, and why."),
                tr("Or try one of these:") if self._to_try else "",
            ]
        if build and found.word is not None:
            if build.uses[found.word] < FEW_USES:
                remarks.append(tr("With so few uses, these neighbours may be chance."))
            if dominant:
                name = build.document_names(np.array([dominant[0]]))[0]
                remarks.append(tr("{share:.0%} of its uses are in document {name}.", share=dominant[1], name=name))
        self._remark.setText(" ".join(filter(None, remarks)))
        self._remark.setVisible(any(remarks))

    def _explain(self, index: QModelIndex) -> None:
        self._company.refresh(self.neighbours.value(index.row(), "row") if index.isValid() else None)

    def _read(self) -> None:
        build, found = self._workspace.model.build, self._shown
        if found.word is not None:
            self._selector.list_word(found.word)
        elif build and found.document is not None:
            self._selector.show_place(place_of_document(build, found.document))

    def _open_document(self, index: int) -> None:
        if build := self._workspace.model.build:
            self._selector.show_place(place_of_document(build, self.documents.value(index, "row")))

    def _select_document(self, index: int) -> None:
        if build := self._workspace.model.build:
            self._selector.select_item(len(build.words) + self.documents.value(index, "row"))
