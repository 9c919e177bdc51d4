"""The forms that the selected word stands for, each of which one click makes a word of its own."""

from functools import partial

import polars as pl

from core.language import tr
from core.progress import Progress
from core.rules import Rule
from core.search.queries import word_of
from core.text.index import Index
from core.text.inflections import forms_of
from ui.jobs import Task
from ui.panels.selection.pane_list import PaneList
from ui.state.workspace import Workspace
from ui.tables.frames import Field, thousands

_SEPARATING = 2
"""The column whose cells separate their form."""


class WordForms(PaneList):
    """It is hidden while the selection is no word, or is always written as it is shown."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace, "wordForms", tr("Forms of the word"), most_rows=3)
        self._finding = Task(workspace.jobs, "forms", is_shown=False)
        self.hide()
        self.picked.connect(self._click)
        self.entered.connect(self._enter)
        workspace.selector.uses_changed.connect(self._find)

    def _find(self) -> None:
        if uses := self._workspace.selector.uses:
            self._finding.start(partial(_forms, uses.index, uses.title), self._show)
        else:
            self._finding.drop()
            self._show(pl.DataFrame())

    def _show(self, forms: pl.DataFrame) -> None:
        help = tr("Count this form as a word of its own. Undo takes that back.")
        fields = [
            Field("form", tr("Forms: {n:,}", n=len(forms)), help=tr("Double-click a form to find only that spelling.")),
            Field("uses", tr("Uses"), 6, thousands),
            Field("action", "", 8, help=help, is_link=True),
        ]
        self.show_frame(forms, fields if len(forms) else [])
        self.setVisible(len(forms) > 0)

    def _click(self, row: int, column: int) -> None:
        if column == _SEPARATING and self.value(row, "action"):
            self._separate(self.value(row, "form"))

    def _enter(self, row: int, column: int) -> None:
        if column != _SEPARATING:
            self._workspace.selector.read(f'"{self.value(row, "form")}"')

    def _separate(self, form: str) -> None:
        """A form that the user's own rule brought here leaves with that rule."""
        history = self._workspace.history
        rules = history.work.settings.rules
        if own := [rule for rule in rules if rule.action == "merge" and rule.word.lower() == form.lower()]:
            history.remove_rules(*own)
        else:
            history.add_rules(Rule("separate", form))
        self._workspace.notices.flash(tr("“{word}” is now a word of its own.", word=form))


def _forms(index: Index, query: str, progress: Progress) -> pl.DataFrame:
    word = word_of(index, query)
    if word is None:
        return pl.DataFrame()
    forms = forms_of(index, word)
    if not forms["can_separate"].any() and len(forms) < 2:
        return pl.DataFrame()
    return forms.with_columns(action=pl.when("can_separate").then(pl.lit(tr("Separate"))).otherwise(pl.lit("")))
