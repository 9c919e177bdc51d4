"""The Groups view: typical words, the group map, and the words that groups use differently."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from PySide6.QtWidgets import QCheckBox, QSpinBox

from core.arrays import Flags
from core.columns.offers import ColumnOffer, first_groups, still_offered
from core.columns.partition import Grouping
from core.language import paragraph, tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress
from core.saving.all_results import Results
from core.statistics.grouped_text import GroupedText, group_text
from core.text.index import Index
from core.usage.word_classes import ALL_WORDS, ClassChoice
from core.views.comparison import (
    allowed_words,
    change_summary,
    documents_of,
    groups_method,
    only,
    with_periods_in_the_data,
    word_in,
)
from core.views.groups.group_map import USUAL_WORDS, GroupMap, group_map
from core.views.groups.phrases import key_phrases
from core.views.groups.typical import Keywords, TypicalWord
from ui.comparing.column_chooser import ColumnChooser
from ui.comparing.comparing_view import ComparingView
from ui.comparing.comparison_text import describe_grouping, headed
from ui.comparing.group_editor import GroupEditor
from ui.comparing.usage_columns import UsagePainter
from ui.drawing.labels import Placed
from ui.drawing.surface import Drawing
from ui.exporting import TableMaker
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.views.groups.bars import KeywordBars, group_column
from ui.views.groups.biplot import Biplot
from ui.views.groups.side_by_side import SideBySide
from ui.views.groups.tables import GroupsTable
from ui.widgets import column, holding, label, named, row, silenced

_LISTING_MODES = ("typical", "table")
_PARTS = Grouping("parts", step=4)


@dataclass(frozen=True)
class GroupsChoice:
    """The groups themselves are `Work.grouping`."""

    mode: str = "typical"
    all_words: bool = False
    words: int = USUAL_WORDS
    phrases: bool = False


class GroupsPanel(ComparingView):
    def __init__(self, workspace: Workspace) -> None:
        modes = {
            "typical": tr("Typical words"),
            "map": tr("Group map"),
            "changes": tr("Used differently"),
            "table": tr("Table"),
        }
        editor = GroupEditor(ColumnChooser("groups", tr("By"), lambda offer: offer.as_groups), self._group_by)
        super().__init__(workspace, "groups", GroupsChoice, modes, editor)
        self._keywords: Task[Keywords] = self.task("keywords")
        self._listed: Task[Flags] = self.task("listed")
        self._lists: Task[dict[int, list[TypicalWord]]] = self.task("lists")
        self._map: Task[GroupMap] = self.task("map")
        self._placed: dict[object, list[Placed]] = {}
        self._words = named(QSpinBox(minimum=10, maximum=300, singleStep=10), "groupsWords", tr("Words on the map"))
        self._words.setKeyboardTracking(False)
        self._words.valueChanged.connect(lambda words: self.choose(words=words))
        self._count = holding(row(label(tr("Words"), quiet=True), self._words))
        self._table = GroupsTable(workspace, self._list_typical)
        help = tr("Lists typical phrases of two to six words, in place of single words.")
        self._phrases = named(QCheckBox(tr("Phrases")), "groupsPhrases", tr("Phrases"), help)
        self._phrases.clicked.connect(lambda is_on: self.choose(phrases=is_on))
        options = row(self.modes, None, self._count, self.all_words, self._phrases, editor.reset, editor.toggle)
        figure, foot = row(self._table, self.canvas, self.invitation), row(self.caption, self.resume, self.fit_button())
        self.setLayout(column(options, editor, figure, foot, margin=2, stretch={2: 1}))
        self._show_controls([], None)

    def present(self, index: Index) -> None:
        if (offers := self.offers(index)) is None:
            return
        grouping = still_offered(self.workspace.work.grouping, offers) or first_groups(offers)
        self._show_controls(offers, grouping)
        if grouping is None:
            self.forget_results()
            if index.corpus.filter:
                sentence = tr("The filter leaves no column that divides the documents into groups.")
                self.invite(sentence, tr("Clear the filter"), self.workspace.columns.clear_filter)
            else:
                sentence = tr("Groups need a column that says which group each document is in.")
                self.invite(sentence, tr("Add columns…"), self.workspace.columns.ask_to_add)
        elif counts := self.counts(index, grouping, lambda *asked: with_periods_in_the_data(group_text(*asked))):
            are_phrases = self._lists_phrases

            def work(progress: Progress) -> Iterator[Keywords]:
                yield (found := key_phrases(counts.text, progress) if are_phrases else Keywords.of(counts, progress))
                yield found.tested(progress)

            keywords = self.streamed(self._keywords, (counts, are_phrases), work)
            wanted = index, self.all_words.isChecked() or self.mode == "map", self._classes
            allowed = self.needed(self._listed, wanted, partial(allowed_words, *wanted))
            if keywords and allowed is not None:
                shows = {"map": self._show_map, "changes": self._show_changes, "table": self._show_table}
                shows.get(self.mode, self._show_typical)(keywords, None if are_phrases else allowed)

    def show_figure(self, drawing: Drawing | None, *sentences: str) -> None:
        super().show_figure(drawing, *sentences, *self._class_remarks() if sentences else ())
        self._table.setVisible(bool(sentences) and self.mode in ("changes", "table"))

    def start_over(self) -> None:
        super().start_over()
        self._table.forget()
        self._placed.clear()

    def matrices(self) -> Sequence[MatrixView]:
        mapped = [self._map.result.matrix] if self._map.result and self.mode == "map" else []
        return [*mapped, self._keywords.result.matrix] if self._keywords.result else []

    def tables(self) -> dict[str, TableMaker]:
        found: dict[str, TableMaker] = {}
        if keywords := self._keywords.result:
            found[keywords.title] = lambda _: headed(keywords.table(), keywords.counts.text)
        if mapped := self._map.result:
            found[tr("Group map")] = lambda _: headed(mapped.table(), mapped.keywords.counts.text)
        return found | self.change_tables()

    def methods(self) -> list[str]:
        if (keywords := self._keywords.result) is None:
            return []
        text = keywords.counts.text
        said = [groups_method(text), *self._class_remarks()]
        if self.mode == "changes":
            return [*said, *self.change_methods(text), *self.usage_methods(text)]
        mapped = tr("The groups were mapped by correspondence analysis (Greenacre 2007), in principal coordinates.")
        return [*said, mapped] if self.mode == "map" else [*said, *keywords.methods()]

    def subject(self) -> str:
        return self.by_column(tr("Typical words") if self.mode == "table" else super().subject())

    @property
    def is_in_workbook(self) -> bool:
        return self.workspace.work.grouping is not None

    def results(self) -> Results:
        keywords = self._keywords.result
        if keywords is None or keywords.counts.text.grouping != self.workspace.work.grouping:
            return Results({}, [])
        methods = paragraph([groups_method(keywords.counts.text), *keywords.methods()])
        return Results({keywords.title: self.tables()[keywords.title]}, [methods])

    # The four modes

    def _show_typical(self, keywords: Keywords, allowed: Flags | None) -> None:
        text, inputs = keywords.counts.text, (keywords, self.all_words.isChecked(), self._classes)
        if (lists := self.needed(self._lists, inputs, lambda _: keywords.lists(allowed))) is None:
            return
        single_out = partial(self._single_out, text) if len(text) > 2 and text.grouping.column else None
        bars = tr("Bars rank each group's words, and favour those used throughout it.")
        note = paragraph([describe_grouping(text.grouping), bars, *keywords.remarks(), *self._class_remarks()])
        row, selected = self._selected(text), self.workspace.selector.selection.text
        selected = selected if row is None else text.index.lexicon.words[row]
        columns = [group_column(text, group, words) for group, words in lists.items()]
        drawing = KeywordBars(columns, note, text, selected, self._list_typical, single_out)
        hint = tr("Click a group's name to set it against the rest.") if single_out else ""
        self.show_figure(drawing, *keywords.remarks(), bars, hint)

    def _show_map(self, keywords: Keywords, allowed: Flags | None) -> None:
        text, words = keywords.counts.text, self._words.value()
        inputs = keywords.counts, words, self._classes
        if found := self.needed(self._map, inputs, lambda _: group_map(keywords, words, allowed)):
            list_word, list_group = partial(self._list_word, text), partial(self._list_group, text)
            self.show_figure(
                Biplot(found, self._selected(text), list_word, list_group, self._placed, self.canvas.zoom),
                tr("Groups that lie close use these words alike. A word lies towards the groups that favour it."),
                tr("Each axis has its own scale."),
                tr("Scroll to zoom."),
            )

    def _show_changes(self, keywords: Keywords, allowed: Flags | None) -> None:
        counts, changes = keywords.counts, self.changes(keywords.counts)
        self._table.show_changes(counts.text, changes, allowed)
        query = self.workspace.selector.selection.text or next(iter(self._table.frames.frame["word"]), "")
        summary = tr("Not tested against chance yet.")
        if changes is not None:
            summary = change_summary(changes, counts.text, query, only(changes, allowed))
        if not query:
            self.show_figure(None, summary)
            self.invitation.say(tr("Search for a word to see it in each group."))
            self.invitation.show()
        elif usage := self.usage(counts, query, list(keywords.groups_shown[:, None])):
            self.show_figure(SideBySide(usage, UsagePainter(self.workspace.selector)), summary)

    def _show_table(self, keywords: Keywords, allowed: Flags | None) -> None:
        self._table.show_keywords(keywords, allowed)
        test = keywords.counts.text.test
        greyed = tr("Grey rows could be chance: a star needs an adjusted p of {level} or less.", level=test.level)
        self.show_figure(None, greyed if test.is_possible else "", test.legend(keywords.cells["significant"])[-1])

    # Controls

    def _show_controls(self, offers: list[ColumnOffer], grouping: Grouping | None) -> None:
        picked = [(grouping, tr("Picked documents"))] if grouping and grouping.kind == "picked" else []
        self.editor.show_choice(offers, grouping, [*picked, (_PARTS, tr("parts of the text"))])
        with silenced(self._words):
            self._words.setValue(self.workspace.choices.get(GroupsChoice).words)
        self._count.setVisible(self.mode == "map")
        self._phrases.setChecked(self.workspace.choices.get(GroupsChoice).phrases)
        self._phrases.setVisible(self.mode in _LISTING_MODES)
        self.all_words.setVisible(self.mode != "map" and not self._lists_phrases)

    @property
    def _lists_phrases(self) -> bool:
        return self._phrases.isChecked() and self.mode in _LISTING_MODES

    def _group_by(self, grouping: Grouping) -> None:
        self.workspace.history.decide(tr("Choose groups"), grouping=grouping)

    def _single_out(self, text: GroupedText, group: int) -> None:
        self._group_by(replace(text.grouping, singled_out=text.partition.labels[group]))

    @property
    def _classes(self) -> ClassChoice:
        return ALL_WORDS if self._lists_phrases else self.classes

    def _class_remarks(self) -> list[str]:
        return self._classes.remarks(index) if (index := self.workspace.analysis.index) else []

    def _selected(self, text: GroupedText) -> int | None:
        return text.index.lexicon.find(self.workspace.selector.selection.text)

    def _list_typical(self, row: int, group: int) -> None:
        if keywords := self._keywords.result:
            name, selector = keywords.names(np.array([row]))[0], self.workspace.selector
            selector.select_word(name)
            title = tr("“{word}” in {group}", word=name, group=keywords.counts.text.labels[group])
            selector.list_passages(title, lambda: keywords.passages(row, group))

    def _list_word(self, text: GroupedText, row: int) -> None:
        word, selector = text.index.lexicon.words[row], self.workspace.selector
        selector.select_word(word)
        selector.list_passages(tr("“{word}”", word=word), lambda: word_in(text, row, range(len(text))))

    def _list_group(self, text: GroupedText, group: int) -> None:
        self.workspace.selector.list_passages(text.labels[group], lambda: documents_of(text, group))
