"""Words of the text that would fit the open list, to accept or reject by key."""

from collections.abc import Callable, Sequence

import polars as pl
from PySide6.QtCore import Qt

from core.explore.list_growth import suggestions
from core.language import tr
from ui.components.frames import Field, FrameTable
from ui.components.panel import Panel
from ui.jobs import JobKind
from ui.state.workspace import Workspace
from ui.widgets import Caption, column, link, row

_SUGGEST = JobKind("suggestions", is_shown=False)
_NONE = pl.DataFrame(schema={"word": str, "passage": str})


class Suggestions(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.controls.hide()
        self._name, self._has_decided = "", False
        self._table = FrameTable(workspace, "suggestionTable", tr("Suggested words"))
        self._table.is_result = False
        self._table.picked.connect(lambda row: workspace.selector.select_word(self._table.value(row, "word")))
        self._table.entered.connect(self._accept)
        self._table.deleted.connect(self._reject)
        self._actions = (
            link("acceptWord", tr("Accept (Enter)"), self._accept, tr("Add the word to the list.")),
            link("rejectWord", tr("Reject (Delete)"), self._reject, tr("Do not suggest it again for this list.")),
        )
        self._note = Caption("suggestionNote", tr("About the suggestions"), Qt.AlignmentFlag.AlignRight)
        self.setLayout(column(self._table, row(*self._actions, self._note)))
        self.follow(workspace.lists.changed, workspace.lists.opened, workspace.analysis.built)

    def refresh(self) -> None:
        current, model = self.workspace.lists.current, self.workspace.analysis.model
        goes_on, self._has_decided = self._has_decided, False
        self.workspace.jobs.drop(_SUGGEST)
        self._note.setText("")
        if current is None or model is None or not model.matrices:
            self._show(_NONE)
            return
        if current.name != self._name:
            self._name = current.name
            self._show(_NONE)

        def show(found: pl.DataFrame) -> None:
            # The rows down to the marked one stay, so that a key never acts on a word that has only just appeared.
            place = self._table.currentIndex().row() if goes_on else -1
            staying = self._table.frames.frame.head(place + 1)
            self._show(pl.concat([staying, found]).unique("word", keep="first", maintain_order=True), max(place, 0))
            if found.is_empty():
                self._note.setText(tr("Add a word that the text uses often."))
            elif model.shows_only_trends:
                self._note.setText(tr("A small text gives rough suggestions."))

        self.workspace.jobs.start(_SUGGEST, lambda progress: suggestions(model, current, progress=progress), show)

    def _show(self, frame: pl.DataFrame, place: int = 0) -> None:
        help = tr("Words that this text uses like those of the list, the most alike first.")
        fields = [Field("word", tr("Suggested"), 12, help=help), Field("passage", tr("Passage"))]
        self._table.show_frame(frame, fields)
        self._table.selectRow(min(place, len(frame) - 1))
        for action in self._actions:
            action.setEnabled(len(frame) > 0)

    def _accept(self) -> None:
        self._decide(self.workspace.lists.add)

    def _reject(self) -> None:
        self._decide(self.workspace.lists.reject)

    def _decide(self, change: Callable[[str, Sequence[str]], None]) -> None:
        if words := self._table.selected_values("word"):
            rest = self._table.frames.frame.filter(~pl.col("word").is_in(words))
            self._show(rest, int(self._table.selected_rows()[0]))
            self._has_decided = True
            change(self._name, words)
