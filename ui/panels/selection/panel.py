"""Names the selection, and puts the sections about it together."""

import numpy as np
import polars as pl
from PySide6.QtCore import QModelIndex, Qt
from PySide6.QtGui import QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QFrame, QLayout, QScrollArea, QWidget

from core.language import paragraph, tr
from core.matrix.model_passages import place_of_document
from core.model.model import FEW_USES
from core.search.queries import alternatives
from core.search.word_lists import list_named
from ui.panels.selection.chips import Chips
from ui.panels.selection.collocates import Collocates
from ui.panels.selection.contexts import Contexts
from ui.panels.selection.documents import NearDocuments
from ui.panels.selection.forms import WordForms
from ui.panels.selection.neighbours import Neighbours
from ui.panels.selection.overview import OverviewSection
from ui.panels.selection.pane_list import PaneList
from ui.panels.selection.strip import Strip
from ui.state.workspace import Workspace
from ui.tables.frames import Field, Order, thousands
from ui.widgets import GAP, button, column, heading, holding, label, named, shortened, yielding


class _Sections(QWidget):
    def __init__(self, layout: QLayout) -> None:
        super().__init__()
        self.setLayout(layout)
        self._layout = layout

    def heightForWidth(self, width: int) -> int:
        """Asks for the least height. With the preferred height, the pane would scroll before its lists had shrunk."""
        return self._layout.minimumHeightForWidth(width)


class SelectionPanel(QScrollArea):
    """Its lists shrink to fit. Only in a very low window does the whole pane scroll."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(widgetResizable=True)
        named(self, "selectionPane", tr("About the selection"))
        self._workspace, self._selector = workspace, workspace.selector
        self._title = yielding(named(label(wrap=True, bold=True), "selectedWord", tr("Selection")))
        self._count = button("showPassages", "", self._read, tr("Read it in the text"))
        self._count.setProperty("kind", "line")
        self._wider = button("widerQuery", "", self._widen, tr("Search for these too"))
        self._wider.setProperty("kind", "line")
        self._remark = yielding(named(label(wrap=True, quiet=True), "selectionRemark", tr("About the selection")))
        self._spellings = Chips("nearSpelling", tr("Did you mean"), 5, self._select_spelling)
        self._overview = OverviewSection(workspace)

        self._strip = Strip()
        self._strip.picked.connect(self._read_part)
        self._spread = holding(column(heading(tr("Through the text")), self._strip))
        self._matched = PaneList(workspace, "matchedWords", tr("Words found"), "word", most_rows=5)
        self._matched.fewest_rows = 3
        self._matched.entered.connect(lambda at: self._selector.select_word(self._matched.value(at, "word")))
        self._near = Neighbours(workspace)
        self._why = Contexts(workspace, self._near.table.selectionModel().clear)
        self._collocates = Collocates(workspace)
        self._documents = NearDocuments(workspace)
        help = tr("Collect words on one subject, with suggestions, and search for them all at once.")
        self._start_list = yielding(button("startList", tr("Start a word list from this"), self._list_it, help))
        self.neighbours = self._near.table
        self.neighbours.selectionModel().currentRowChanged.connect(self._explain)

        head = column(self._title, yielding(self._count), yielding(self._wider), spacing=0)
        sections = self._overview, self._spread, self._matched, self._remark, self._spellings, self._documents
        layout = column(
            head,
            *sections,
            self._near,
            self._why,
            self._collocates,
            WordForms(workspace),
            self._start_list,
            spacing=GAP,
        )
        layout.addStretch()
        self.setWidget(_Sections(layout))
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setMinimumWidth(238)
        self._selector.changed.connect(self._show_found)
        self._selector.uses_changed.connect(self._show_uses)
        workspace.stability.changed.connect(self._show_trust)
        self._show_found()
        self._show_uses()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_title()

    def _fit_title(self) -> None:
        """Sets the title in the largest type that fits on one line."""
        font = self._title.font()
        for scale in (1.7, 1.3, 1):
            font.setPointSizeF(self.font().pointSizeF() * scale)
            if QFontMetrics(font).horizontalAdvance(self._title.text()) <= self.viewport().width() - GAP:
                break
        self._title.setFont(font)

    def _show_found(self) -> None:
        self._shown = self._selector.found
        self._near.refresh()
        self._documents.refresh()
        self._explain(QModelIndex())
        self._show_head()

    def _show_uses(self) -> None:
        uses = self._selector.uses
        self._strip.show_spread(uses.spread if uses else None)
        self._spellings.show_words(uses.spellings if uses else [])
        matched = uses.matched if uses else None
        self._matched.setVisible(matched is not None)
        if uses is None or matched is None:
            self._matched.show_frame(pl.DataFrame(), [])
        else:
            is_all, n = matched["uses"].sum() == len(uses.matches), len(matched)
            words = Field("word", tr("Words found: {n:,}", n=n) if is_all else tr("The commonest {n:,} found", n=n))
            self._matched.show_frame(matched, [words, Field("uses", tr("Uses"), 7, thousands)], Order("uses"))
        self._show_head()

    def _show_head(self) -> None:
        found, uses = self._selector.found, self._selector.uses
        title = uses.title if uses and not self._selector.selection.document else found.title
        self._title.setText(shortened(title, 60) or tr("This text"))
        self._fit_title()
        self._overview.setVisible(not title)
        # A word's uses follow at once, so their room is kept and nothing jumps.
        has_uses = bool(len(uses.matches)) if uses else found.word is not None
        counted = uses.describe() if uses and uses.is_complete else "…"
        self._count.setText(counted if has_uses else tr("Read this document"))
        self._count.setAccessibleName(self._count.text())
        self._count.setVisible(has_uses or found.document is not None)
        if wider := uses.wider if uses else None:
            self._wider.setText(tr("{n:,} more in longer words", n=wider.more_uses))
            self._wider.setAccessibleName(self._wider.text())
        self._wider.setVisible(wider is not None)
        self._spread.setVisible(has_uses)
        self._start_list.setVisible(has_uses and not list_named(self._workspace.work.lists, title))
        self._show_remarks()

    def _show_trust(self) -> None:
        if self._selector.found is self._shown:  # The stability check hears of a new selection before this pane does.
            self._near.show_stability()
            self._show_remarks()

    def _show_remarks(self) -> None:
        found, uses, dominant = self._selector.found, self._selector.uses, self._workspace.stability.dominant
        # While a new model is on its way, the last one's reasons are about another text.
        model, index = found.model, self._workspace.analysis.index
        is_behind = bool(model and model.matrices and model.index is not index)
        remarks = [uses.problem if uses and uses.problem else "" if is_behind else found.problem]
        if uses and 0 < len(uses.matches) < FEW_USES and len(found.words.rows):
            remarks.append(tr("With so few uses, these neighbours may be chance."))
        if found.model and found.word is not None and dominant:
            name = found.model.documents.names(np.array([dominant[0]]))[0]
            remarks.append(tr("{share:.0%} of its uses are in document {name}.", share=dominant[1], name=name))
        self._remark.setText(shortened(paragraph(remarks), 400))
        self._remark.setVisible(any(remarks))

    def _explain(self, index: QModelIndex) -> None:
        """Shows the contexts that the selection shares with a neighbour, in place of its collocates."""
        self._why.refresh(self.neighbours.value(index.row(), "row") if index.isValid() else None)
        self._collocates.setVisible(self._why.isHidden())

    def _read(self) -> None:
        found = self._selector.found
        if found.model and found.document is not None:
            self._selector.show_place(place_of_document(found.model, found.document))
        else:
            self._selector.list_uses()

    def _widen(self) -> None:
        if (uses := self._selector.uses) and uses.wider:
            self._selector.select_word(uses.wider.query)

    def _list_it(self) -> None:
        if index := self._workspace.analysis.index:
            self._workspace.lists.start_from(
                alternatives(index, self._selector.selection.text, self._workspace.work.lists)
            )

    def _read_part(self, part: int) -> None:
        if uses := self._selector.uses:
            self._selector.show_place(uses.passages[uses.in_part(part)].place)

    def _select_spelling(self, place: int) -> None:
        if uses := self._selector.uses:
            self._selector.select_word(uses.spellings[place])
