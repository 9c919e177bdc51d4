"""Every word of the text, and the user's rules about them."""

from functools import partial
from pathlib import Path

import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QLineEdit, QMenu

from core.explore.word_list import word_list
from core.language import tr
from core.reading import read_lines
from core.rules import parse_rules
from ui.exporting import last_folder
from ui.state.workspace import Workspace
from ui.widgets.basics import button, column, holding, named, row
from ui.widgets.panel import Panel
from ui.widgets.tables import Field, FrameTable, thousands
from ui.widgets.word_menu import ask_for_phrase


class _WordTable(FrameTable):
    def fill_menu(self, menu: QMenu, row: int, column: int) -> None:
        """The keyboard cannot reach the headings, which sort."""
        for index, field in enumerate(self.frames.fields):
            order = Qt.SortOrder.AscendingOrder if field.name == "word" else Qt.SortOrder.DescendingOrder
            sort = partial(self.horizontalHeader().setSortIndicator, index, order)
            menu.addAction(tr("Sort by “{column}”", column=field.heading), sort)
        menu.addSeparator()
        super().fill_menu(menu, row, column)


class WordsPanel(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self._filter = named(QLineEdit(clearButtonEnabled=True), "wordFilter", tr("Filter the words"))
        self._filter.setPlaceholderText(tr("Filter the words"))
        self._filter.textChanged.connect(self.refresh)
        self.table = _WordTable(workspace, "wordTable", tr("Words"), "word")
        header = self.table.horizontalHeader()
        header.setSectionsClickable(True)
        header.setSortIndicatorShown(True)
        self.table.frames.centres_headings = True  # Clear of the sort arrow.
        header.setSortIndicator(1, Qt.SortOrder.DescendingOrder)
        header.sortIndicatorChanged.connect(self.refresh)
        self.table.picked.connect(self._select)
        self.table.entered.connect(self._select)

        self._rules = FrameTable(workspace, "ruleTable", tr("Word rules"))
        self._undo = button(
            "undoRule", tr("Undo"), self._undo_rule, tr("Remove the chosen rule, or else the last one.")
        )
        phrase = button(
            "addPhrase", tr("Phrase…"), lambda: ask_for_phrase(self, workspace), tr("Keep a phrase together")
        )
        help = tr("Read rules from a text file, one a line:\nword (to ignore it)\nword -> other word\n+ a phrase")
        imported = button("importRules", tr("Import…"), self._import, help)
        rules = holding(column(row(phrase, imported, self._undo), self._rules))
        rules.setFixedWidth(max(250, rules.minimumSizeHint().width()))
        self.setLayout(row(column(self._filter, self.table), rules, margin=4))
        workspace.model.built.connect(self.invalidate)
        workspace.model.settings_changed.connect(self._show_rules)
        self._show_rules()

    def refresh(self) -> None:
        build, header = self.workspace.model.build, self.table.horizontalHeader()
        if build is None:
            self.workspace.jobs.cancel("words")
            self.table.frames.set_frame(self.table.frames.frame.clear(), self.table.frames.fields)
            return
        fields = [
            Field("word", tr("Word")),
            Field("count", tr("Count"), 8, thousands),
            Field("documents", tr("Documents"), 8, thousands),
            Field("left_out", tr("Left out"), 11),
        ]
        by, falling = fields[header.sortIndicatorSection()].name, header.sortIndicatorOrder()
        typed = self._filter.text()
        self.workspace.jobs.start(
            "words",
            lambda _: word_list(build, typed, by, falling == Qt.SortOrder.DescendingOrder),
            lambda frame: self.table.show_frame(frame.with_columns(faint=pl.col("left_out") != ""), fields),
            self.workspace.notices.reporter("words"),
            quiet=True,
        )

    def _select(self, index: int) -> None:
        self.workspace.selector.select_word(self.table.value(index, "word"))

    def _show_rules(self) -> None:
        rules = [rule.describe() for rule in self.workspace.model.settings.rules]
        heading = tr("Your word rules") if rules else tr("Right-click a word to add a rule")
        self._rules.show_frame(pl.DataFrame({"rule": rules}, {"rule": pl.String}), [Field("rule", heading)])
        self._undo.setEnabled(bool(rules))

    def _undo_rule(self) -> None:
        model = self.workspace.model
        model.remove_rules(model.settings.rules[self._rules.currentIndex().row()])

    def _import(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Import word rules"), str(last_folder()))
        if name:
            self.workspace.jobs.start(
                "rules",
                lambda _: parse_rules(read_lines(Path(name))),
                lambda rules: self.workspace.model.add_rules(*rules),
                self.workspace.notices.reporter("rules"),
            )
