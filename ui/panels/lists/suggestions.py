"""Words of the text that would fit the open list, to accept or reject by key."""

from collections.abc import Callable, Sequence

import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from core.language import tr
from core.search.passages import Passage
from core.search.word_lists import other_lists
from core.usage.list_growth import suggestions
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable
from ui.tables.passage_line import paint_passage
from ui.tables.table import ModelIndex
from ui.widgets import Caption, column, link, row


class Suggestions(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "suggestions", is_shown=False)
        self.controls.hide()
        self._name, self._has_decided = "", False
        self._shown: dict[str, Passage] = {}
        self._table = FrameTable(workspace, "suggestionTable", tr("Suggested words"))
        self._table.setItemDelegate(_PassagePainter(self, lambda row: self._shown[self._table.value(row, "word")]))
        self._table.picked.connect(lambda row: workspace.selector.select_word(self._table.value(row, "word")))
        self._table.entered.connect(self._accept)
        self._table.deleted.connect(self._reject)
        self._actions = (
            link("acceptWord", tr("Accept (Enter)"), self._accept, tr("Add the word to the list.")),
            link("rejectWord", tr("Reject (Delete)"), self._reject, tr("Do not suggest it again for this list.")),
        )
        self._note = Caption("suggestionNote", tr("About the suggestions"), Qt.AlignmentFlag.AlignRight)
        self.setLayout(column(self._table, row(*self._actions, self._note)))
        self._show({})
        self.follow(workspace.lists.changed, workspace.lists.opened, workspace.analysis.built)

    def refresh(self) -> None:
        current, model = self.workspace.lists.current, self.workspace.analysis.model
        goes_on, self._has_decided = self._has_decided, False
        self._task.drop()
        self._note.setText("")
        if current is None or model is None or not model.matrices:
            self._show({})
            return
        if current.name != self._name:
            self._name = current.name
            self._show({})

        def show(found: dict[str, Passage]) -> None:
            # The rows down to the marked one stay, so that a key never acts on a word that has only just appeared.
            place = self._table.currentIndex().row() if goes_on else -1
            staying = {word: self._shown[word] for word in self._table.frames.frame["word"][: place + 1]}
            self._show(staying | {word: found[word] for word in found if word not in staying}, max(place, 0))
            if not found:
                self._note.setText(tr("Add a word that the text uses often."))
            elif model.shows_only_trends:
                self._note.setText(tr("A small text gives rough suggestions."))

        others = other_lists(self.workspace.lists.all, current.name)
        self._task.start(lambda progress: suggestions(model, current, others, progress=progress), show)

    def _show(self, passages: dict[str, Passage], place: int = 0) -> None:
        self._shown, texts = passages, [passage.text for passage in passages.values()]
        frame = pl.DataFrame({"word": list(passages), "passage": texts}, {"word": str, "passage": str})
        help = tr("Words that this text uses like those of the list, the most alike first.")
        fields = [Field("word", tr("Suggested words, each in a passage"), help=help)]
        self._table.show_frame(frame.with_columns(tip=pl.col("passage")), fields)
        self._table.selectRow(min(place, len(frame) - 1))
        for action in self._actions:
            action.setEnabled(len(frame) > 0)

    def _accept(self) -> None:
        self._decide(self.workspace.lists.add)

    def _reject(self) -> None:
        self._decide(self.workspace.lists.reject)

    def _decide(self, change: Callable[[str, Sequence[str]], None]) -> None:
        if words := self._table.selected_values("word"):
            rest = {word: passage for word, passage in self._shown.items() if word not in words}
            self._show(rest, int(self._table.selected_rows()[0]))
            self._has_decided = True
            change(self._name, words)


class _PassagePainter(QStyledItemDelegate):
    def __init__(self, parent: QWidget, passage_at: Callable[[int], Passage]) -> None:
        super().__init__(parent)
        self._passage_at = passage_at

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: ModelIndex) -> None:
        x = option.rect.left() + option.rect.width() // 3
        paint_passage(painter, option, self._passage_at(index.row()), x, 4)
