"""The user's word rules, and the ways to add and remove them."""

import polars as pl

from core.language import tr
from core.progress import Progress
from core.reading import read_lines
from ui.dialogs.rule_list import RuleListDialog
from ui.dialogs.split_terms import SplitTermsDialog
from ui.exporting import import_file
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.rule_table import RuleTable, rule_frame
from ui.widgets import column, link, row


class RulesPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "rules", is_shown=False, holds_exports=True)
        self.controls.hide()
        self._table = RuleTable(workspace, "ruleTable", tr("Word rules"))
        add = link("addRules", tr("Add…"), self._add, tr("Type words to ignore, terms to keep whole, or synonyms."))
        self._suggest = link(
            "suggestTerms", tr("Split terms…"), self._offer_terms, tr("See frequent terms that were cut into pieces.")
        )
        imported = link("importRules", tr("Import…"), self._import, tr("Read stop words, terms, synonyms or rules."))
        self._export = link("exportRules", tr("Export…"), self._table.export, tr("Save the rules for another text."))
        self._remove = link("removeRules", tr("Remove"), self._remove_chosen, tr("Remove the selected rules."))
        self._table.deleted.connect(self._remove_chosen)
        links = row(add, self._suggest, imported, self._export, None, self._remove, spacing=0)
        self.setLayout(column(self._table, links))
        self._table.selectionModel().selectionChanged.connect(self._offer_actions)
        self._table.frames.modelReset.connect(self._offer_actions)
        analysis = workspace.analysis
        self.follow(analysis.settings_changed, analysis.indexed, analysis.built)

    def refresh(self) -> None:
        analysis = self.workspace.analysis
        rules, model = analysis.settings.rules, analysis.model if analysis.is_current else None

        def describe(_: Progress) -> pl.DataFrame:
            return rule_frame(rules, (model and model.lexicon.rule_uses) or [None] * len(rules))

        self._task.start(describe, lambda frame: self._table.show_rules(rules, frame))

    def _offer_actions(self) -> None:
        self._suggest.setEnabled(self.workspace.analysis.index is not None)
        for action in (self._export, self._remove):  # Without rules, the words need the room.
            action.setVisible(bool(self._table.rules))
        self._remove.setEnabled(self._table.selectionModel().hasSelection())

    def _add(self, text: str = "") -> None:
        RuleListDialog(self, self.workspace, text).open()

    def _import(self) -> None:
        import_file(self, self.workspace, tr("Import word rules"), lambda path: "\n".join(read_lines(path)), self._add)

    def _offer_terms(self) -> None:
        if index := self.workspace.analysis.index:
            SplitTermsDialog(self, self.workspace, index).open()

    def _remove_chosen(self) -> None:
        self.workspace.history.remove_rules(*self._table.chosen())
