"""The Trends view: lines over time with one query's company, and the words that rose, fell and changed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import polars as pl

from core.columns.offers import first_periods, still_offered, through_the_text
from core.columns.partition import Grouping
from core.language import paragraph, tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress
from core.saving.all_results import Results
from core.search.queries import sum_terms
from core.statistics.context_change import change_test
from core.statistics.grouped_text import GroupedText
from core.statistics.trend_test import trend_test
from core.text.index import Index
from core.views.comparison import matches_in
from core.views.trends.lines import Lines, TrendLine, rates_method
from core.views.trends.movers import Mover, Movers
from core.views.trends.timeline import group_in_order
from ui.comparing.column_chooser import ColumnChooser
from ui.comparing.comparing_view import ComparingView
from ui.comparing.comparison_text import headed
from ui.comparing.group_editor import GroupEditor
from ui.comparing.usage_columns import UsagePainter
from ui.comparing.word_columns import WordColumn
from ui.exporting import TableMaker
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.views.trends.bar_plot import BarPlot
from ui.views.trends.chart import TrendChart
from ui.views.trends.line_plot import LinePlot
from ui.views.trends.sparklines import Sparklines
from ui.widgets import TermsEdit, column, link, row


@dataclass(frozen=True)
class TrendsChoice:
    mode: str = "lines"
    all_words: bool = False
    periods: Grouping | None = None
    queries: tuple[str, ...] = ()


class TrendsPanel(ComparingView):
    def __init__(self, workspace: Workspace) -> None:
        chooser = ColumnChooser("trends", tr("Over"), lambda offer: offer.as_periods)
        editor = GroupEditor(chooser, lambda periods: self.choose(periods=periods), are_periods=True)
        modes = {"lines": tr("Lines"), "movers": tr("What changed")}
        super().__init__(workspace, "trends", TrendsChoice, modes, editor)
        self._movers: Task[Movers] = self.task("movers")
        self._lines: Task[Lines] = self.task("lines")
        help = tr("Words, phrases, patterns such as terror*, or names of word lists, with commas between them.")
        self._queries = TermsEdit(
            "trendsQueries", tr("Words to draw"), tr("Words to draw, with commas between them"), help
        )
        self._queries.setClearButtonEnabled(True)
        self._queries.entered.connect(lambda queries: self.choose(queries=queries))
        self._queries.textEdited.connect(lambda text: None if text else self._queries.enter())
        help = tr("Adds the selected word to those typed.")
        self._keep = link("keepLine", tr("Keep this line"), self._keep_selection, help)
        controls = self.modes, None, self._queries, self._keep, self.all_words, editor.reset, editor.toggle
        figure, foot = row(self.canvas, self.invitation), row(self.caption, self.resume)
        self.setLayout(column(row(*controls, stretch={2: 50}), editor, figure, foot, margin=2, stretch={2: 1}))
        self._show_controls()

    def present(self, index: Index) -> None:
        if (offers := self.offers(index)) is None:
            return
        periods = still_offered(self.workspace.choices.get(TrendsChoice).periods, offers) or first_periods(offers)
        self.editor.show_choice(offers, periods, [(through_the_text(), tr("the text"))])
        self._show_controls()
        if counts := self.counts(index, periods, group_in_order):

            def work(progress: Progress) -> Iterator[Movers]:
                yield (found := Movers.of(counts))
                yield found.tested(progress)

            if movers := self.streamed(self._movers, (counts,), work):
                self._show_lines(movers) if self.mode == "lines" else self._show_movers(movers)

    def matrices(self) -> Sequence[MatrixView]:
        drawn = [self._lines.result.matrix] if self._lines.result and self.mode == "lines" else []
        return [*drawn, self._movers.result.matrix] if self._movers.result else []

    def tables(self) -> dict[str, TableMaker]:
        found: dict[str, TableMaker] = {}
        if lines := self._lines.result:
            found[tr("Trends")] = lambda _: headed(lines.table(), lines.text)
        if (movers := self._movers.result) and movers.timeline.is_ordered:
            found[tr("Rose and fell")] = lambda _: headed(movers.table(), movers.counts.text)
        return found | self.change_tables()

    def methods(self) -> list[str]:
        return self.methods_without(set())

    def methods_without(self, hidden: set[str]) -> list[str]:
        if (movers := self._movers.result) is None:
            return []
        text, divided = movers.counts.text, movers.timeline.method()
        if self.mode == "movers":
            return [divided, *movers.methods(), *self.change_methods(text)]
        if not isinstance(self.canvas.drawing, TrendChart):
            return []
        chart = self.canvas.drawing.without(hidden)
        names = {line.query: line.name for line in chart.plot.lines.values()}
        rates = rates_method(text, names, has_intervals=chart.plot.has_bands)
        return [divided, rates, *(self.usage_methods(text) if chart.usages else [])]

    def subject(self) -> str:
        is_lines = self.mode == "lines"
        return self.by_column(tr("Uses per million words" if is_lines else "Words that rose, fell or changed in use"))

    @property
    def is_in_workbook(self) -> bool:
        return self.workspace.choices.get(TrendsChoice).periods is not None or bool(self._typed)

    def results(self) -> Results:
        if (movers := self._movers.result) is None:
            return Results({}, [])
        text, queries, lists, title = movers.counts.text, self._typed, self.workspace.work.lists, tr("Rose and fell")
        tables = {own: make for own, make in self.tables().items() if own == title}
        said = [movers.timeline.method(), *movers.methods()]
        if queries:
            tables[tr("Trends")] = lambda progress: headed(Lines.of(text, queries, lists, progress).table(), text)
            said.append(rates_method(text, {query: query for query in queries}))
        return Results(tables, [paragraph(said)])

    def _show_lines(self, movers: Movers) -> None:
        counts, timeline, selector = movers.counts, movers.timeline, self.workspace.selector
        text, lists, typed = counts.text, self.workspace.work.lists, self._typed
        queries = tuple(dict.fromkeys(filter(None, (*typed, self._unkept)))) or movers.examples
        if not queries:
            self.invite(tr("Type words above, or search for one, to see how often they are used."))
        elif found := self.needed(self._lines, (counts, queries, lists), partial(Lines.of, text, queries, lists)):
            focus = found.place_of(selector.selection.text)
            line = found.lines[focus]
            usages = self.usage(counts, line.query, [era.groups for era in timeline.eras], line.name)
            if usages is None:
                return
            kind, lines = LinePlot if timeline.is_ordered else BarPlot, dict(enumerate(found.lines))
            plot = kind(timeline, lines, focus, partial(self._list_uses, text), selector.select_word)
            shown = usages if any(usage.near for usage in usages) else []
            chart = TrendChart(plot, shown, UsagePainter(selector))
            self.show_figure(chart, *found.absences(), chart.footnote())

    def _show_movers(self, movers: Movers) -> None:
        text, timeline, all_words = movers.counts.text, movers.timeline, self.all_words.isChecked()
        changes = self.changes(movers.counts)
        columns: list[WordColumn[Mover]] = []
        if timeline.is_ordered:
            for title, rose in ((tr("Rose"), True), (tr("Fell"), False)):
                words = movers.moved(rose=rose, all_words=all_words)
                columns.append(WordColumn(len(columns), title, timeline.label, words, trend_test(text)))
        words = [] if changes is None else movers.listed(changes, all_words=all_words)
        about = tr("Not tested against chance yet.") if changes is None else tr("Other words stand around them")
        columns.append(WordColumn(len(columns), tr("Used differently"), about, words, change_test(text)))
        test = max((own.test for own in columns), key=lambda test: test.is_possible)
        verdicts = [word.significant for own in columns for word in own.words]
        is_waiting = changes is None and not any(verdicts)
        said = [*test.legend(pl.Series([None] if is_waiting else verdicts, dtype=pl.Boolean)), *text.notices]
        unordered = "" if timeline.is_ordered else tr("These values have no order, so nothing can rise or fall.")
        drawing = Sparklines(columns, paragraph(said), timeline, self._follow)
        self.show_figure(drawing, unordered, *said, tr("Click a word to follow it."))

    @property
    def _typed(self) -> tuple[str, ...]:
        return self.workspace.choices.get(TrendsChoice).queries

    @property
    def _unkept(self) -> str:
        """The selected query, unless it is among those typed, or is a sum and so has no uses."""
        selected, index = self.workspace.selector.selection.text, self.workspace.analysis.index
        if index and sum_terms(index.lexicon, selected, self.workspace.work.lists):
            return ""
        return "" if selected.casefold() in map(str.casefold, self._typed) else selected

    def _show_controls(self) -> None:
        self._queries.show_terms(self._typed)
        self._queries.setVisible(self.mode == "lines")
        self._keep.setVisible(self.mode == "lines" and bool(self._unkept))
        self.all_words.setVisible(self.mode != "lines")

    def _keep_selection(self) -> None:
        self.choose(queries=(*self._typed, self._unkept))

    def _follow(self, word: str) -> None:
        self.workspace.selector.select_word(word)
        self.choose(mode="lines")

    def _list_uses(self, text: GroupedText, line: TrendLine, group: int) -> None:
        title = tr("“{word}” in {group}", word=line.query, group=text.labels[group])
        self.workspace.selector.list_passages(title, lambda: matches_in(text, line.matches, [group]))
