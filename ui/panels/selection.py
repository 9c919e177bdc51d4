"""The selected word or document: what is used like it, what it appears with, and why."""

import numpy as np
import polars as pl
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QSpinBox, QWidget

from core.explore.evidence import appears_with, context_table, shared_contexts
from core.explore.lookup import Found
from core.explore.passages import opening_of_document, place_of_document
from core.language import tr, tr_count
from core.model.build import FEW_USES, Build
from core.saving import results
from ui.state.selector import MOST_LISTED
from ui.state.workspace import Workspace
from ui.widgets.basics import (
    button,
    column,
    flat_button,
    holding,
    label,
    literal,
    named,
    row,
    shortened,
    silenced,
    yielding,
)
from ui.widgets.tables import Field, FrameTable, decimals, percent, thousands


class SelectionPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._selector = workspace, workspace.selector
        self._title = yielding(named(label(bold=True), "selectedWord", tr("Selection")))
        font = self._title.font()
        font.setPointSizeF(font.pointSizeF() * 1.5)
        self._title.setFont(font)
        self._uses = flat_button("showPassages", "", self._read, tr("Read it in the text"))
        self._remark = yielding(named(label(wrap=True, quiet=True), "selectionRemark", tr("About the selection")))
        self._remark.setAlignment(Qt.AlignmentFlag.AlignTop)
        self._spellings = [button("nearSpelling", "", lambda i=i: self._respell(i)) for i in range(5)]  # type: ignore[misc]

        self.neighbours = FrameTable(workspace, "neighbourList", tr("Neighbours"), "neighbour")
        self.neighbours.selectionModel().currentRowChanged.connect(self._explain)
        self.neighbours.entered.connect(lambda index: self._selector.select_item(self.neighbours.value(index, "row")))
        self._count = named(QSpinBox(), "neighbourCount", tr("How many to list"), tr("How many to list"))
        self._count.setRange(1, MOST_LISTED)
        help = tr("Hide words used fewer than {n} times: their places owe much to chance.", n=FEW_USES)
        self._hide_rare = named(QCheckBox(tr("Hide rare")), "hideRare", tr("Hide rare words"), help)
        self._count.valueChanged.connect(self._set_listing)
        self._hide_rare.toggled.connect(self._set_listing)
        help = tr("Builds the vectors again from random halves of the text, and counts how often each neighbour stays.")
        self._check = button("checkNeighbours", tr("Check these neighbours"), workspace.stability.check, help)
        self._heading = yielding(label(bold=True))
        self._near = holding(column(row(self._heading, self._hide_rare, self._count), self.neighbours, self._check))

        self.contexts = FrameTable(workspace, "contextList", tr("Contexts"))
        self.contexts.picked.connect(self._read_context)
        self.contexts.entered.connect(self._read_context)
        self._why = yielding(named(label(bold=True), "contextsHeading", tr("What the contexts are")))
        self._close_why = flat_button("closeWhy", "×", self._stop_explaining, tr("Back to what the word appears with"))
        self._company = holding(column(row(self._why, self._close_why), self.contexts))
        self._compared: list[int] = []

        self.documents = FrameTable(workspace, "nearDocuments", tr("Nearest documents"))
        self.documents.picked.connect(self._open_document)
        self.documents.entered.connect(self._select_document)
        self._documents = holding(column(label(tr("Nearest documents"), bold=True), self.documents))

        layout = column(row(self._title, self._uses), self._remark, *self._spellings, margin=6)
        for section, share in ((self._near, 600), (self._company, 500), (self._documents, 500)):
            layout.addWidget(section, share)
        layout.addStretch(1)
        self.setLayout(layout)
        self._selector.changed.connect(self._refresh)
        workspace.stability.changed.connect(self._show_trust)
        workspace.jobs.changed.connect(self._enable_check)
        self._shown = Found()
        self._tally = [0]
        self._refresh()

    def _refresh(self) -> None:
        build, found = self._workspace.model.build, self._selector.found
        self._shown = found
        self._title.setText(shortened(found.title, 60) or tr("Nothing selected"))
        with silenced(self._count, self._hide_rare):
            self._count.setValue(self._selector.count)
            self._hide_rare.setChecked(self._selector.hide_rare)
        for index, spelling in enumerate(self._spellings):
            spelling.setVisible(index < len(found.spellings))
            spelling.setText(literal(shortened(found.spellings[index], 24)) if index < len(found.spellings) else "")
            spelling.setAccessibleName(spelling.text() or tr("A similar spelling"))
        self._uses.setVisible(found.word is not None or found.document is not None)
        self._near.setVisible(bool(found.word is not None or len(found.words.rows)))
        self._heading.setText(tr("Used like") if found.word is not None else tr("Nearest words"))
        self._documents.setVisible(bool(len(found.documents.rows)))
        if build:
            uses = 0 if found.word is None else int(build.uses[found.word])
            self._uses.setText(tr_count(uses, "{n} passage", "{n} passages") if uses else tr("Open"))
            self._show_neighbours(build)
            self._show_documents(build)
        self._explain(QModelIndex())
        self._show_trust()

    def _show_neighbours(self, build: Build) -> None:
        found, self._tally = self._shown, self._workspace.stability.tally
        done, *stayed = self._tally
        uses = build.uses[found.words.rows].tolist()
        tips = [
            tr_count(n, "Used once: too few to trust.", "Used {n} times: too few to trust.")
            if n < FEW_USES
            else tr("Used {n:,} times.", n=n)
            for n in uses
        ]
        frame = results.neighbours(build, found.title, found.words).with_columns(
            row=found.words.rows,
            uses=pl.Series(uses, dtype=pl.Int64),
            faint=build.uses[found.words.rows] < FEW_USES,
            tip=pl.Series(
                [tip + " " + tr("Click for why they are close; double-click to go there.") for tip in tips],
                dtype=pl.String,
            ),
        )
        fields = [
            Field("neighbour", tr("Word")),
            Field(
                "cosine",
                tr("Cosine"),
                7,
                decimals,
                1,
                tr("1 for words used in just the same way, 0 for unrelated ones."),
            ),
        ]
        if done and len(stayed) == len(frame):
            frame = frame.with_columns(stability=np.array(stayed) / done)
            help = tr("How often it stayed in the top ten when the vectors were made from a random half of the text.")
            show = lambda share: tr("{n} of {all}", n=round(share * done), all=done)  # noqa: E731
            fields.append(Field("stability", tr("Stayed"), 7, show, 1, help))
        else:
            fields.append(
                Field("uses", tr("Uses"), 6, thousands, help=tr("Words with too few uses to trust are grey."))
            )
        self.neighbours.show_frame(frame, fields)

    def _show_documents(self, build: Build) -> None:
        rows, scores = self._shown.documents.rows, self._shown.documents.scores
        texts = pl.Series([opening_of_document(build, int(document)) for document in rows], dtype=pl.String)
        names = build.document_names(rows)
        frame = pl.DataFrame(
            {"document": names, "text": texts, "score": scores, "row": rows, "tip": names + "\n" + texts}
        )
        name = Field("document", "#", 8 if len(build.corpus.sources) > 1 else 3)
        self.documents.show_frame(frame, [name, Field("text", tr("Text")), Field("score", tr("Score"), 5, decimals, 1)])

    def _show_trust(self) -> None:
        build, found, stability = self._workspace.model.build, self._selector.found, self._workspace.stability
        if found is not self._shown:
            return
        remarks = [found.problem, tr("Did you mean:") if found.spellings else ""]
        if not found.title:
            remarks = [tr("Click a word on the map, or find one above, to see which words are used like it, and why.")]
        if build and found.word is not None:
            if build.uses[found.word] < FEW_USES:
                remarks.append(tr("With so few uses, these neighbours may be chance."))
            if stability.dominant:
                name = build.document_names(np.array([stability.dominant[0]]))[0]
                remarks.append(
                    tr("{share:.0%} of its uses are in document {name}.", share=stability.dominant[1], name=name)
                )
            if stability.tally != self._tally:
                current = self.neighbours.currentIndex().row()
                self._show_neighbours(build)
                if current >= 0:
                    self.neighbours.selectRow(current)
        self._remark.setText(" ".join(filter(None, remarks)))
        self._remark.setVisible(any(remarks))
        self._check.setVisible(found.word is not None and not stability.is_complete)
        self._enable_check()

    def _enable_check(self) -> None:
        build = self._workspace.model.build
        self._check.setEnabled(bool(build and build.counted) and "resamples" not in self._workspace.jobs.running())

    def _explain(self, index: QModelIndex) -> None:
        """What the word shares with the neighbour at `index` or, without one, what it appears with."""
        build, word, selector = self._workspace.model.build, self._shown.word, self._selector
        by_word = build is not None and build.settings.matrix == "words"
        is_shown = build is not None and build.counted is not None and word is not None and (by_word or index.isValid())
        self._company.setVisible(is_shown)
        self._close_why.setVisible(index.isValid())
        if build is None or word is None or not is_shown:
            self.contexts.show_frame(pl.DataFrame(), [])
            return
        self.contexts.words = "context" if by_word else ""
        context = Field("context", tr("Word") if by_word else tr("Document"))
        if not index.isValid():
            self._compared = [word]
            self._why.setText(tr("Appears with"))
            frame = context_table(
                build, appears_with(build, word, selector.count, selector.least_uses), "weight", [word]
            )
            weight = Field("weight", tr("Weight"), 7, decimals, frame["weight"].to_numpy().max(initial=0))
            self.contexts.show_frame(frame, [context, weight, Field("times_1", tr("Times"), 6, thousands)])
            return
        self._compared = pair = [word, self.neighbours.value(index.row(), "row")]
        first, second = (shortened(build.words[member], 14) for member in pair)
        frame = context_table(build, shared_contexts(build, word, pair[1], selector.count, selector.least_uses), "share", pair)
        names = {"first": first, "second": second}
        heading = tr("Why {first} ≈ {second}", **names) if len(frame) else tr("Alike only by way of other words")
        self._why.setText(heading)
        help = tr("How much of the two words' similarity in the weighted matrix comes from this context.")
        share = Field("share", tr("Share"), 5, percent, frame["share"].to_numpy().max(initial=0), help)
        times = [
            Field(f"times_{n}", shortened(name, 6), 4, thousands, help=tr("Times with “{word}”", word=name))
            for n, name in enumerate((first, second), 1)
        ]
        self.contexts.show_frame(
            frame, [Field("context", tr("Both near") if by_word else tr("Both in")), share, *times]
        )

    def _stop_explaining(self) -> None:
        self.neighbours.selectionModel().clear()

    def _set_listing(self) -> None:
        self._selector.set_listing(self._count.value(), self._hide_rare.isChecked())

    def _respell(self, index: int) -> None:
        self._selector.select_word(self._shown.spellings[index])

    def _read(self) -> None:
        build, found = self._workspace.model.build, self._shown
        if found.word is not None:
            self._selector.list_word(found.word)
        elif build and found.document is not None:
            self._selector.show_place(place_of_document(build, found.document))

    def _read_context(self, index: int, column: int) -> None:
        words = [self._compared[column - 2]] if len(self._compared) == 2 and column >= 2 else self._compared
        self._selector.list_cells(words, self.contexts.value(index, "row"))

    def _open_document(self, index: int) -> None:
        if build := self._workspace.model.build:
            self._selector.show_place(place_of_document(build, self.documents.value(index, "row")))

    def _select_document(self, index: int) -> None:
        if build := self._workspace.model.build:
            self._selector.select_item(len(build.words) + self.documents.value(index, "row"))
