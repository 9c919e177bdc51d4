"""The words that the selection appears with, comes after and comes before."""

from functools import partial

from PySide6.QtWidgets import QWidget

from core.language import tr
from core.search.collocates import NEAR, Side, collocate_passages
from ui.panels.selection.chips import Chips
from ui.state.selector import Selector
from ui.widgets import GAP, column


class Collocates(QWidget):
    def __init__(self, selector: Selector) -> None:
        super().__init__()
        self._selector = selector
        near = tr(
            "Words that stand within {n} words of it more often than chance would have it (collocates, by "
            "log-likelihood), and how many times. Click one to read the passages.",
            n=NEAR,
        )
        beside = tr("The commonest words right beside it, and how many times. Click one to read the passages.")
        self._sections: dict[Side, Chips] = {
            "near": Chips("appearsWith", tr("Appears with"), 2, partial(self._read, "near"), near),
            "left": Chips("comesAfter", tr("Comes after"), 1, partial(self._read, "left"), beside),
            "right": Chips("comesBefore", tr("Comes before"), 1, partial(self._read, "right"), beside),
        }
        layout = column(*self._sections.values())
        layout.setSpacing(GAP)
        self.setLayout(layout)
        selector.uses_changed.connect(self._refresh)
        selector.changed.connect(self._refresh)

    def _refresh(self) -> None:
        collocates = self._selector.uses.collocates if self._selector.uses else {}
        is_brief = len(self._selector.found.documents.rows) > 0  # The nearest documents need the room.
        for side, chips in self._sections.items():
            found = [] if is_brief and side != "near" else collocates.get(side, [])
            chips.show_words([word.spelling for word in found], [word.times for word in found])

    def _read(self, side: Side, place: int) -> None:
        if uses := self._selector.uses:
            other = uses.collocates[side][place]
            names = {"word": uses.title, "context": other.spelling}
            title = {
                "near": tr("“{word}” near “{context}”", **names),
                "left": tr("“{word}” after “{context}”", **names),
                "right": tr("“{word}” before “{context}”", **names),
            }[side]
            self._selector.list_passages(title, partial(collocate_passages, uses.index, uses.matches, side, other.word))
