"""What the Groups and Trends views have in common: counts by group, the tests that follow, and a figure in modes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any

import polars as pl
from PySide6.QtWidgets import QCheckBox

from core.arrays import Ints
from core.columns.partition import Grouping
from core.headings import column_title
from core.language import tr
from core.model.model import Model
from core.progress import Progress
from core.saving.methods import vectors_in_brief
from core.search.absence import find_or_explain
from core.statistics.context_change import find_changes
from core.statistics.group_usage import GroupUsage, find_usage, with_neighbours
from core.statistics.grouped_text import GroupedText, WordCounts, count_words
from core.text.index import Index
from core.usage.content_words import content_words
from core.views.comparison import change_methods, change_table, usage_methods
from ui.comparing.comparison_text import headed
from ui.exporting import TableMaker
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import named


class ComparingView(DrawnView):
    def __init__(self, workspace: Workspace, name: str, choice: type, modes: Mapping[str, str]) -> None:
        super().__init__(workspace, name, choice, modes)
        self._counts: Task[WordCounts] = self.task("counts")
        self._changes: Task[pl.DataFrame] = self.task("changes")
        self._usage: Task[list[GroupUsage]] = self.task("company")
        help = tr("Also lists function words, such as “the” and “we”, and numbers.")
        self.all_words = named(QCheckBox(tr("Small words")), f"{name}AllWords", tr("Small words"), help)
        self.all_words.clicked.connect(lambda is_on: self.choose(all_words=is_on))
        self.follow(workspace.analysis.built, workspace.selector.changed)

    def refresh(self) -> None:
        choice: Any = self.workspace.choices.get(self._choice)
        self.all_words.setChecked(choice.all_words)
        super().refresh()

    @property
    def model(self) -> Model | None:
        """The model, once it is of the same text as the index."""
        model = self.workspace.analysis.model
        return model if model and model.matrices and model.index is self.workspace.analysis.index else None

    # Results

    def counts(self, index: Index, grouping: Grouping, group: Callable[[Progress], GroupedText]) -> WordCounts | None:
        def count(progress: Progress) -> WordCounts:
            content_words(index)  # It is kept with the index, and too slow for the window's thread.
            return count_words(group(progress), progress)

        if (counts := self.needed(self._counts, (index, grouping), count)) is None:
            self.forget_results()
        return counts

    def forget_results(self) -> None:
        """Stops and drops all that was made from the last counts."""
        for task in self._tasks:
            if task not in (self._offers, self._counts):
                task.drop()

    def change_tables(self) -> dict[str, TableMaker]:
        changes, counts = self._changes.result, self._counts.result
        return {} if changes is None or not counts else {tr("Used differently"): lambda _: headed(changes, counts.text)}

    def change_methods(self) -> list[str]:
        counts = self._counts.result
        is_shown = counts and self._changes.result is not None
        return [*change_methods(counts.text), *self._of_vectors()] if counts and is_shown else []

    def usage_methods(self) -> list[str]:
        counts, usages = self._counts.result, self._usage.result
        is_shown = usages and any(usage.near for usage in usages)
        return [*usage_methods(counts.text), *self._of_vectors()] if counts and is_shown else []

    def _of_vectors(self) -> list[str]:
        return [vectors_in_brief(self.model)] if self.model else []

    def subject(self) -> str:
        counts, shown = self._counts.result, self.shown_by_mode().get(self.mode, super().subject())
        column = counts.text.grouping.column if counts else ""
        return tr("{shown}, by {column}", shown=shown, column=column_title(column)) if column else shown

    def shown_by_mode(self) -> dict[str, str]:
        """For each mode whose tab does not say what it shows, the words that do."""
        return {}

    def changes(self, counts: WordCounts) -> pl.DataFrame | None:
        if (model := self.model) is None:
            return None
        return self._changes.get((model, counts), lambda p: [change_table(find_changes(model, counts, p), counts)])

    def usage(self, counts: WordCounts, query: str, columns: Sequence[Ints]) -> list[GroupUsage] | None:
        model, lists = self.model, self.workspace.work.lists

        def work(progress: Progress) -> Iterator[list[GroupUsage]]:
            matches, _ = find_or_explain(counts.text.index, query, lists, progress)
            yield (usages := find_usage(counts.text, matches, columns, progress))
            if model:
                yield with_neighbours(usages, counts, model, progress)

        return self.streamed(self._usage, (counts, model, query, lists), work)
