"""The words that the selection appears with, comes after and comes before."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.language import tr
from core.search.collocates import JUST_AFTER, JUST_BEFORE, USUAL_SPAN, Span, collocate_passages
from core.search.syntax import NEAR
from ui.dialogs.collocates import CollocatesDialog, passages_title
from ui.panels.selection.chips import Chips
from ui.state.workspace import Workspace
from ui.widgets import GAP, column, link


class Collocates(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace = workspace
        self._selector = selector = workspace.selector
        self._dialog: CollocatesDialog | None = None
        help = tr("All the words near it, with counts and scores. Several words can be set side by side.")
        self._more = link("openCollocates", tr("Table…"), self._open_table, help)
        near = tr(
            "Words that stand within {n} words of it more often than chance would have it (collocates, by "
            "log-likelihood), and how many times. Click one to read the passages.",
            n=NEAR,
        )
        beside = tr("The commonest words right beside it, and how many times. Click one to read the passages.")
        self._sections: dict[Span, Chips] = {
            USUAL_SPAN: Chips("appearsWith", tr("Appears with"), 2, partial(self._read, USUAL_SPAN), near, self._more),
            JUST_BEFORE: Chips("comesAfter", tr("Comes after"), 1, partial(self._read, JUST_BEFORE), beside),
            JUST_AFTER: Chips("comesBefore", tr("Comes before"), 1, partial(self._read, JUST_AFTER), beside),
        }
        self.setLayout(column(*self._sections.values(), spacing=GAP))
        selector.uses_changed.connect(self._refresh)
        selector.changed.connect(self._refresh)

    def _refresh(self) -> None:
        collocates = self._selector.uses.collocates if self._selector.uses else {}
        is_brief = len(self._selector.found.documents.rows) > 0  # The nearest documents need the room.
        for span, chips in self._sections.items():
            found = [] if is_brief and span != USUAL_SPAN else collocates.get(span, [])
            chips.show_words([word.spelling for word in found], [word.times for word in found])
        # The table can have words where none is strong enough for a chip.
        self._sections[USUAL_SPAN].setVisible(bool(collocates))

    def _open_table(self) -> None:
        self._dialog = self._dialog or CollocatesDialog(self, self._workspace)
        self._dialog.open_with(self._selector.selection.text)

    def _read(self, span: Span, place: int) -> None:
        if uses := self._selector.uses:
            other = uses.collocates[span][place]
            title = passages_title(uses.title, other.spelling, span.side)
            self._selector.list_passages(title, partial(collocate_passages, uses.index, uses.matches, span, other.word))
