"""What the Groups and Trends views have in common: the choice of groups, their counts, and the tests that follow."""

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
from core.views.comparison import change_methods, change_table, query_name, usage_method
from ui.comparing.comparison_text import headed
from ui.comparing.group_editor import GroupEditor
from ui.exporting import TableMaker
from ui.framework.drawn_view import DrawnView
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import named, row


class ComparingView(DrawnView):
    def __init__(
        self, workspace: Workspace, name: str, choice: type, modes: Mapping[str, str], editor: GroupEditor
    ) -> None:
        super().__init__(workspace, name, choice, modes)
        self._counts: Task[WordCounts] = self.task("counts")
        self._changes: Task[pl.DataFrame] = self.task("changes")
        self._usage: Task[list[GroupUsage]] = self.task("company")
        help = tr("Also lists function words, such as “the” and “we”, and numbers.")
        self.all_words = named(QCheckBox(tr("Small words")), f"{name}AllWords", tr("Small words"), help)
        self.all_words.clicked.connect(lambda is_on: self.choose(all_words=is_on))
        self.editor = editor
        self.controls.setLayout(row(None, editor.chooser))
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

    def counts(
        self, index: Index, grouping: Grouping, group: Callable[[Index, Grouping, Progress], GroupedText]
    ) -> WordCounts | None:
        def count(progress: Progress) -> WordCounts:
            content_words(index)  # It is kept with the index, and too slow for the window's thread.
            return count_words(group(index, grouping, progress), progress)

        if (counts := self.needed(self._counts, (index, grouping), count)) is None:
            self.forget_results()
        return counts

    def forget_results(self) -> None:
        """Stops and drops all that was made from the last counts."""
        for task in self._tasks:
            if task not in (self._offers, self._counts):
                task.drop()

    def changes(self, counts: WordCounts) -> pl.DataFrame | None:
        if (model := self.model) is None:
            return None
        return self._changes.get((model, counts), lambda p: [change_table(find_changes(model, counts, p), counts)])

    def usage(self, counts: WordCounts, query: str, columns: Sequence[Ints], name: str = "") -> list[GroupUsage] | None:
        """Without a `name`, the query is called after what it finds."""
        model, index, lists = self.model, counts.text.index, self.workspace.work.lists

        def work(progress: Progress) -> Iterator[list[GroupUsage]]:
            matches, _ = find_or_explain(index, query, lists, progress)
            called = name or query_name(index, query, lists, matches, progress)
            yield (usages := find_usage(counts.text, matches, columns, progress, called))
            if model:
                yield with_neighbours(usages, counts, model, progress)

        return self.streamed(self._usage, (counts, model, query, name, lists), work)

    def change_tables(self) -> dict[str, TableMaker]:
        changes, counts = self._changes.result, self._counts.result
        return {} if changes is None or not counts else {tr("Used differently"): lambda _: headed(changes, counts.text)}

    def change_methods(self, text: GroupedText) -> list[str]:
        return [] if self._changes.result is None else [*change_methods(text), *self._of_vectors()]

    def usage_methods(self, text: GroupedText) -> list[str]:
        is_shown = any(usage.near for usage in self._usage.result or ())
        return [usage_method(text), *self._of_vectors()] if is_shown else []

    def by_column(self, shown: str) -> str:
        """What is shown, with the column that makes the groups, as the report calls it."""
        column = self._counts.result.text.grouping.column if self._counts.result else ""
        return tr("{shown}, by {column}", shown=shown, column=column_title(column)) if column else shown

    def _of_vectors(self) -> list[str]:
        return [vectors_in_brief(self.model)] if self.model else []
