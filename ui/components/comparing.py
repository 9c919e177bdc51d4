"""What the Groups and Trends views have in common: counts by group, the tests that follow, and a figure in modes."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, TypeVar

import polars as pl
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QTabBar

from core.arrays import Ints
from core.columns.partition import Grouping
from core.columns.suggestions import ColumnOffer, column_offers
from core.explore.content_words import content_words
from core.language import tr
from core.model.model import Model
from core.progress import Progress
from core.search.queries import find
from core.statistics.company import Company, find_company
from core.statistics.comparison import change_table, word_in
from core.statistics.context_change import find_changes
from core.statistics.grouped_text import GroupedText, WordCounts, count_words
from core.text.index import Index
from ui.components.canvas import Canvas
from ui.components.sheet import Drawing
from ui.components.task import Task
from ui.components.view import Invitation, View
from ui.exporting import TableMaker
from ui.figures import Figure
from ui.state.workspace import Workspace
from ui.widgets import Caption, link, named, silenced

T = TypeVar("T")


class ComparingView(View):
    """`present` asks for each result that it needs. While one is being made, the last picture stays."""

    def __init__(self, workspace: Workspace, name: str, choice: type, modes: Mapping[str, str]) -> None:
        super().__init__(workspace)
        self._name, self._choice = name, choice
        self._tasks: list[Task[Any]] = []
        self._offers: Task[list[ColumnOffer]] = self.task("columns")
        self._counts: Task[WordCounts] = self.task("counts")
        self._changes: Task[pl.DataFrame] = self.task("changes")
        self._company: Task[list[Company]] = self.task("company")
        self.canvas, self.invitation = Canvas(workspace, f"{name}Figure", tr("Figure")), Invitation(f"{name}Invitation")
        self.caption = Caption(f"{name}Caption", tr("About this figure"), Qt.AlignmentFlag.AlignLeft)
        self.resume = link(f"{name}Resume", tr("Go on"), self._resume, tr("Starts the work that was cancelled again."))
        self.modes = named(QTabBar(drawBase=False, expanding=False), f"{name}Modes", tr("What to show"))
        self.modes.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.modes.setProperty("kind", "modes")
        for key, title in modes.items():
            self.modes.setTabData(self.modes.addTab(title), key)
        self.modes.currentChanged.connect(lambda place: self.choose(mode=self.modes.tabData(place)))
        help = tr("Also lists function words, such as “the” and “we”, and numbers.")
        self.all_words = named(QCheckBox(tr("Small words")), f"{name}AllWords", tr("Small words"), help)
        self.all_words.clicked.connect(lambda is_on: self.choose(all_words=is_on))
        self.setFocusProxy(self.canvas)
        workspace.loaded.connect(self.start_over)
        workspace.analysis.indexed.connect(self._drop_unseen)
        analysis, selector = workspace.analysis, workspace.selector
        self.follow(workspace.loaded, workspace.history.changed, analysis.indexed, analysis.built, selector.changed)

    def present(self, index: Index, offers: list[ColumnOffer]) -> None:
        raise NotImplementedError

    def task(self, name: str) -> Task[T]:
        self._tasks.append(made := Task[T](self.workspace.jobs, f"{self._name} {name}", self.invalidate))
        return made

    def choose(self, **changes: Any) -> None:
        self.workspace.choices.choose(self._choice, **changes)
        self.invalidate()

    def refresh(self) -> None:
        index, choice = self.workspace.analysis.index, self.workspace.choices.get(self._choice)  # type: ignore[var-annotated]
        keys = [self.modes.tabData(place) for place in range(self.modes.count())]
        with silenced(self.modes):
            self.modes.setCurrentIndex(keys.index(choice.mode) if choice.mode in keys else 0)
        self.all_words.setChecked(choice.all_words)
        if index is None:
            self.start_over()
            self.invite("" if self.workspace.is_busy else tr("Open or type a text to see this view."))
        elif (
            offers := self.needed(self._offers, (index.documents,), lambda p: column_offers(index.documents, p))
        ) is not None:
            self.present(index, offers)
        self.resume.setVisible(any(task.was_cancelled for task in self._tasks))
        self.result_changed.emit()

    def start_over(self) -> None:
        for task in self._tasks:
            task.forget()
        self.canvas.show_drawing(None)

    def figure(self) -> Figure | None:
        return self.canvas.drawing

    @property
    def mode(self) -> str:
        return str(self.modes.tabData(self.modes.currentIndex()))

    @property
    def model(self) -> Model | None:
        """The model, once it is of the same text as the index."""
        model = self.workspace.analysis.model
        return model if model and model.matrices and model.index is self.workspace.analysis.index else None

    # Results

    def needed(self, task: Task[T], inputs: tuple[object, ...], make: Callable[[Progress], T]) -> T | None:
        """A result without which there is no figure."""
        return self.streamed(task, inputs, lambda progress: iter([make(progress)]))

    def streamed(self, task: Task[T], inputs: tuple[object, ...], work: Callable[[Progress], Iterator[T]]) -> T | None:
        if (result := task.get(inputs, work)) is None and task.problem:
            self.invite(task.problem)
        return result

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
                task.forget()

    def change_tables(self) -> dict[str, TableMaker]:
        changes, counts = self._changes.result, self._counts.result
        return {} if changes is None or not counts else {tr("Used differently"): lambda _: headed(changes, counts.text)}

    def changes(self, counts: WordCounts) -> pl.DataFrame | None:
        if (model := self.model) is None:
            return None
        return self._changes.get((model, counts), lambda p: [change_table(find_changes(model, counts, p), counts)])

    def company(self, counts: WordCounts, query: str, columns: Sequence[Ints]) -> list[Company] | None:
        model, lists = self.model, self.workspace.work.lists

        def work(progress: Progress) -> Iterator[list[Company]]:
            matches = find(counts.text.index, query, lists, progress)
            yield find_company(counts, model, matches, columns, progress)

        return self.streamed(self._company, (counts, model, query, lists), work)

    # What is shown

    def show_figure(self, drawing: Drawing | None, *sentences: str) -> None:
        self.canvas.show_drawing(drawing)
        self.canvas.setVisible(drawing is not None)
        self.invitation.hide()
        self.caption.setText(" ".join(filter(None, sentences)))

    def invite(self, text: str, button: str = "", act: Callable[[], object] | None = None) -> None:
        self.show_figure(None)
        self.invitation.say(text, button, act)
        self.invitation.show()

    def list_word(self, text: GroupedText, row: int, group: int | None = None) -> None:
        """Selects a word, and lists its uses in one group or in all."""
        word, selector = text.index.lexicon.words[int(row)], self.workspace.selector
        selector.select_word(word)
        title = (
            tr("“{word}”", word=word)
            if group is None
            else tr("“{word}” in {group}", word=word, group=text.labels[group])
        )
        selector.list_passages(title, lambda: word_in(text, row, range(len(text)) if group is None else [group]))

    def _resume(self) -> None:
        for task in self._tasks:
            if task.was_cancelled:
                task.forget()
        self.invalidate()

    def _drop_unseen(self) -> None:
        """A hidden view must not keep an old text's counts in memory."""
        if not self.isVisible():
            self.start_over()


def headed(table: pl.DataFrame, text: GroupedText) -> pl.DataFrame:
    """The table with headings in the interface's language, which make sense away from the window."""
    headings = {
        "word": tr("Word"),
        "group": tr("Group"),
        "uses": tr("Uses"),
        "uses_a": tr("Uses in the first group ({group})", group=text.labels[0]),
        "uses_b": tr("Uses in the second group ({group})", group=text.labels[-1]),
        "words": tr("Words in the group"),
        "per_million": tr("Per million"),
        "low": tr("95% interval, from"),
        "high": tr("95% interval, to"),
        "log_likelihood": tr("Log-likelihood"),
        "log_ratio": tr("Log ratio"),
        "typicality": tr("Typicality"),
        "change": tr("Change"),
        "rose": tr("Rose"),
        "significant": tr("Beyond chance"),
        "evidence": tr("Evidence"),
        "p_value": tr("p-value"),
        "kind": tr("Kind"),
        "name": tr("Name"),
    }
    return table.drop("row", "faint", "tip", strict=False).rename(headings, strict=False)


def verdict(significant: bool | None) -> str:
    if significant is None:
        return tr("Not tested against chance yet.")
    return tr("More than chance would give.") if significant else tr("Could be chance.")


def rate(per_million: float) -> str:
    return f"{per_million:,.{int(0 < per_million < 10)}f}"
