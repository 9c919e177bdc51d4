"""Every word of the text, beside the user's rules about words."""

import polars as pl
from PySide6.QtWidgets import QLineEdit

from core.language import tr
from core.usage.vocabulary import vocabulary_table
from core.usage.word_classes import ClassChoice
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.panels.words.phrases import Phrases
from ui.panels.words.rules import RulesPanel
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, Order, thousands
from ui.widgets import GAP, column, combo, fill, link, named, row, snug
from ui.word_menu import ask_to_merge, ignore


class WordsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "words", is_shown=False, holds_exports=True)
        self._filter = named(QLineEdit(clearButtonEnabled=True), "wordFilter", tr("Filter the words"))
        self._filter.setPlaceholderText(tr("Filter the words"))
        self._filter.setMaximumWidth(180)
        self._filter.textChanged.connect(self.refresh)
        self.table = table = FrameTable(workspace, "wordTable", tr("Words"), "word")
        table.picked.connect(self._select)
        table.entered.connect(self._select)
        self._actions = (
            link(
                "ignoreWords",
                tr("Ignore"),
                lambda: ignore(workspace, table.selected_words()),
                tr("Leave the selected words out of the counts. Hold Ctrl or Shift to select several."),
            ),
            link(
                "mergeWords",
                tr("Merge…"),
                lambda: ask_to_merge(self, workspace, table.selected_words()),
                tr("Count the selected words as one. Hold Ctrl or Shift to select several."),
            ),
        )
        table.selectionModel().selectionChanged.connect(self._offer_actions)
        table.frames.modelReset.connect(self._offer_actions)
        self._offer_actions()
        self._phrases = Phrases(workspace)
        self._phrases.hide()
        self._filter.textChanged.connect(self._phrases.filter_by)
        self._kind = snug(combo("wordsOrPhrases", tr("Words or phrases")))
        fill(self._kind, {"words": tr("Words"), "phrases": tr("Phrases")}.items())
        self._kind.currentIndexChanged.connect(self._show_kind)
        self.controls.setLayout(row(None, self._kind, self._filter, *self._actions))

        self._rules = RulesPanel(workspace)
        self.setLayout(row(column(table, self._phrases), self._rules, spacing=2 * GAP, stretch={0: 4, 1: 3}))
        self.follow(workspace.analysis.built)
        workspace.choices.changed.connect(self._follow_choice)

    def catch_up(self) -> None:
        super().catch_up()
        self._rules.catch_up()

    def refresh(self) -> None:
        model = self.workspace.analysis.model
        if model is None:
            self._task.drop()
            self.table.clear_rows()
            return
        fields = [
            Field("word", tr("Word"), 14),
            Field("count", tr("Uses"), 7, thousands),
            Field("documents", tr("Documents"), 7, thousands),
            Field("left_out", tr("Left out")),
        ]
        typed, classes = self._filter.text(), self.workspace.choices.get(ClassChoice)
        self._task.start(
            lambda progress: vocabulary_table(model, typed, classes.allows(model, progress)).with_columns(
                faint=pl.col("left_out") != ""
            ),
            lambda frame: self.table.show_frame(frame, fields, Order("count")),
        )

    def _follow_choice(self, kind: type) -> None:
        if kind is ClassChoice:
            self.invalidate()

    def _show_kind(self) -> None:
        has_phrases = self._kind.currentData() == "phrases"
        for widget in (self.table, self._rules, *self._actions):
            widget.setVisible(not has_phrases)
        self._phrases.setVisible(has_phrases)

    def _select(self, row: int) -> None:
        self.workspace.selector.select_word(self.table.value(row, "word"))

    def _offer_actions(self) -> None:
        for action in self._actions:
            action.setEnabled(self.table.selectionModel().hasSelection())
