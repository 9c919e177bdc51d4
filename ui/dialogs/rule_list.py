"""Asks what a typed or imported list is, and shows the rules that it would make."""

from collections.abc import Iterator
from contextlib import suppress

import polars as pl
from PySide6.QtWidgets import QPlainTextEdit, QRadioButton, QWidget

from core.caching import StageCache
from core.errors import UserError
from core.language import phrase, tr
from core.progress import Progress
from core.rules import Rule
from core.text.rule_lists import ListKind, likely_kind, rules_from, uses_if_added
from ui.dialogs.proposal import Proposal
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.rule_table import RuleTable, rule_frame
from ui.widgets import GAP, column, heading, label, named, row

_KINDS: dict[ListKind, tuple[str, str]] = {
    "ignore": (phrase("Words to ignore"), phrase("Stop words: one a line, or with commas between them.")),
    "keep": (phrase("Terms to keep whole"), phrase("Such as “united nations”: one a line. Each counts as one word.")),
    "synonyms": (phrase("Synonyms"), phrase("A set a line, with commas. All are counted as the first.")),
    "rules": (phrase("Exported rules"), phrase("“word” ignores, “word -> other” merges, “+ two words” keeps whole.")),
}


class RuleListDialog(Proposal):
    def __init__(self, parent: QWidget, workspace: Workspace, text: str = "") -> None:
        super().__init__(parent, "ruleList", tr("Add word rules"), tr("Add the rules"))
        self._task = Task(workspace.jobs, "rule preview", is_shown=False)
        self._workspace, self._cache, self._is_guessing = workspace, StageCache(), True
        self._text = named(QPlainTextEdit(text, tabChangesFocus=True), "ruleListText", tr("The list"))
        self._text.setPlaceholderText(tr("Type or paste the list here."))
        self._kinds = {
            kind: named(QRadioButton(tr(title)), f"{kind}Kind", tr(title), tr(help))
            for kind, (title, help) in _KINDS.items()
        }
        self._help, self._summary = label(quiet=True), named(label(wrap=True), "ruleListSummary", tr("Summary"))
        self._preview = RuleTable(workspace, "rulePreview", tr("Rules that it makes"))
        lists = row(self._text, self._preview, stretch={0: 2, 1: 3})
        kinds = row(*self._kinds.values(), None, spacing=2 * GAP)
        question = heading(tr("What is this list?"))
        self.setLayout(column(question, kinds, self._help, lists, self._summary, self.buttons, margin=GAP + 4))
        self.resize(700, 460)

        self._text.textChanged.connect(self._show_preview)
        for choice in self._kinds.values():
            choice.clicked.connect(self._choose)
        self.accepted.connect(lambda: workspace.history.add_rules(*self._preview.rules))
        self.finished.connect(self._task.drop)
        self._text.setFocus()
        self._show_preview()

    def _choose(self) -> None:
        self._is_guessing = False
        self._show_preview()

    def _show_preview(self) -> None:
        lines, work, cache = self._text.toPlainText().splitlines(), self._workspace.work, self._cache
        if self._is_guessing:
            self._kinds[likely_kind(lines)].setChecked(True)
        kind = next(kind for kind, choice in self._kinds.items() if choice.isChecked())
        self._help.setText(tr(_KINDS[kind][1]))
        self.accept_button.setEnabled(False)

        def preview(progress: Progress) -> Iterator[tuple[tuple[Rule, ...], pl.DataFrame]]:
            rules = rules_from(lines, kind)
            yield rules, rule_frame(rules, [None] * len(rules))
            if rules:
                with suppress(UserError):  # Rules can be made before there is any text to count.
                    yield rules, rule_frame(rules, uses_if_added(work.corpus, work.settings, rules, progress, cache))

        self._task.stream(preview, lambda found: self._show(*found), failed=self._refuse)

    def _show(self, rules: tuple[Rule, ...], frame: pl.DataFrame) -> None:
        self._preview.show_rules(rules, frame)
        self.accept_button.setEnabled(bool(rules))
        summary = tr(
            "Rules that change something in this text: {n:,} of {all:,}.", n=frame["faint"].not_().sum(), all=len(rules)
        )
        self._summary.setText(summary if rules and not frame["uses"].has_nulls() else "")

    def _refuse(self, problem: str) -> None:
        self._show((), rule_frame((), ()))
        self._summary.setText(problem)
