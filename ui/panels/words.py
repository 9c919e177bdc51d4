"""Every word of the text, and the user's rules about them."""

from pathlib import Path

import polars as pl
from PySide6.QtWidgets import QFileDialog, QLineEdit

from core.explore.vocabulary import vocabulary_table
from core.language import tr
from core.reading import read_lines
from core.rules import parse_rules
from ui.components.frames import Field, FrameTable, Order, thousands
from ui.components.panel import Panel
from ui.components.word_menu import ask_for_phrase
from ui.exporting import last_folder
from ui.jobs import JobKind
from ui.state.workspace import Workspace
from ui.widgets import button, column, holding, named, row

_LIST = JobKind("words", is_shown=False, holds_exports=True)
_IMPORT = JobKind("rules", queues=True, holds_exports=True)


class WordsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._filter = named(QLineEdit(clearButtonEnabled=True), "wordFilter", tr("Filter the words"))
        self._filter.setPlaceholderText(tr("Filter the words"))
        self._filter.textChanged.connect(self.refresh)
        self.table = FrameTable(workspace, "wordTable", tr("Words"), "word")
        self.table.picked.connect(self._select)
        self.table.entered.connect(self._select)

        self._rules = FrameTable(workspace, "ruleTable", tr("Word rules"))
        self._undo = button(
            "undoRule", tr("Remove"), self._undo_rule, tr("Remove the chosen rule, or else the last one.")
        )
        phrase = button(
            "addPhrase", tr("Phrase…"), lambda: ask_for_phrase(self, workspace), tr("Keep a phrase together")
        )
        help = tr("Read rules from a text file, one a line:\nword (to ignore it)\nword -> other word\n+ a phrase")
        imported = button("importRules", tr("Import…"), self._import, help)
        rules = holding(column(row(phrase, imported, self._undo), self._rules))
        rules.setFixedWidth(max(250, rules.minimumSizeHint().width()))
        self.setLayout(row(column(self._filter, self.table), rules, margin=4))
        workspace.analysis.built.connect(self.invalidate)
        workspace.analysis.settings_changed.connect(self._show_rules)
        self._show_rules()

    def refresh(self) -> None:
        model = self.workspace.analysis.model
        if model is None:
            self.workspace.jobs.drop(_LIST)
            self.table.frames.set_frame(self.table.frames.frame.clear(), self.table.frames.fields)
            return
        fields = [
            Field("word", tr("Word")),
            Field("count", tr("Count"), 8, thousands),
            Field("documents", tr("Documents"), 8, thousands),
            Field("left_out", tr("Left out"), 11),
        ]
        typed = self._filter.text()
        self.workspace.jobs.start(
            _LIST,
            lambda _: vocabulary_table(model, typed),
            lambda frame: self.table.show_frame(
                frame.with_columns(faint=pl.col("left_out") != ""), fields, Order("count")
            ),
        )

    def _select(self, index: int) -> None:
        self.workspace.selector.select_word(self.table.value(index, "word"))

    def _show_rules(self) -> None:
        rules = [rule.describe() for rule in self.workspace.analysis.settings.rules]
        heading = tr("Your word rules") if rules else tr("Right-click a word to add a rule")
        self._rules.show_frame(
            pl.DataFrame({"rule": rules}, {"rule": pl.String}).with_row_index("row"), [Field("rule", heading)]
        )
        self._undo.setEnabled(bool(rules))

    def _undo_rule(self) -> None:
        analysis = self.workspace.analysis
        self.workspace.history.remove_rules(
            analysis.settings.rules[self._rules.value(self._rules.currentIndex().row(), "row")]
        )

    def _import(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Import word rules"), str(last_folder()))
        if name:
            self.workspace.jobs.start(
                _IMPORT,
                lambda _: parse_rules(read_lines(Path(name))),
                lambda rules: self.workspace.history.add_rules(*rules),
            )
