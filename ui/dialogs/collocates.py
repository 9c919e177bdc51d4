"""The full table of collocates, for one query or for several side by side."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

import polars as pl
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QFrame, QScrollArea, QSpinBox, QWidget

from core.language import tr, tr_count
from core.progress import Progress
from core.search.collocates import Side, Span, collocate_passages
from core.search.syntax import NEAR, WIDEST_SPAN
from core.usage.company import Company, find_company
from core.usage.word_classes import ClassChoice
from ui.exporting import TableMaker, export_table
from ui.framework.class_box import ClassBox
from ui.framework.panel import Panel
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable, Order, thousands
from ui.widgets import (
    GAP,
    Caption,
    TermsEdit,
    button,
    closing_buttons,
    column,
    combo,
    fill,
    holding,
    label,
    named,
    row,
    shortened,
    show_text,
    silenced,
    yielding,
)

_MOST_QUERIES = 12


@dataclass(frozen=True)
class CollocateChoice:
    queries: tuple[str, ...] = ()
    side: Side = "both"
    words: int = NEAR
    all_words: bool = False

    @property
    def span(self) -> Span:
        return Span(self.side, min(max(self.words, 1), WIDEST_SPAN))


def passages_title(query: str, word: str, side: Side) -> str:
    """`side` is where the word stands, seen from the query."""
    return {
        "both": tr("“{word}” near “{context}”", word=query, context=word),
        "before": tr("“{word}” after “{context}”", word=query, context=word),
        "after": tr("“{word}” before “{context}”", word=query, context=word),
    }[side]


class CollocatesDialog(QDialog):
    """It stays open beside the window, so that a row can lead to its passages."""

    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Appears with (collocates)"))
        named(self, "collocatesDialog", self.windowTitle())
        self._tables = _Tables(workspace)
        buttons = closing_buttons(self, QDialogButtonBox.StandardButton.Close)
        hint = Caption("collocatesHint", tr("Hint"))
        hint.setText(tr("Click a word or a count for its passages. This is a ranking, not a test."))
        export = partial(export_table, self, workspace, tr("collocates"), self._tables.content)
        last_row = row(button("exportCollocates", tr("Export…"), export), hint, buttons)
        self.setLayout(column(self._tables, last_row, margin=GAP))
        # It lies over the figure, and leaves the passages below in sight.
        window = parent.window().geometry()
        self.setGeometry(window.x() + 4 * GAP, window.y() + 4 * GAP, 720, max(window.height() * 11 // 20, 280))

    def open_with(self, query: str) -> None:
        """Queries that stand side by side stay, and this one joins them."""
        listed = self._tables.choice.queries
        self._tables.choose(queries=tuple(dict.fromkeys([*(listed if listed[1:] else ()), query]))[-_MOST_QUERIES:])
        self.show()
        self.activateWindow()


class _Tables(Panel):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.controls.hide()
        self._task: Task[list[Company]] = Task(
            workspace.jobs, "collocates", holds_exports=True, changed=self.invalidate
        )
        help = tr("Words or queries to set side by side, with commas between them: Darcy, Elizabeth | Lizzy")
        self._typed = TermsEdit("collocateQueries", tr("Words to compare"), help, help)
        self._typed.entered.connect(lambda queries: self.choose(queries=queries))
        self._words = named(QSpinBox(minimum=1, maximum=WIDEST_SPAN), "collocateSpan", tr("Span, in words"))
        self._words.setKeyboardTracking(False)
        self._words.valueChanged.connect(lambda words: self.choose(words=words))
        self._side = combo("collocateSide", tr("Side"))
        self._side.activated.connect(lambda: self.choose(side=self._side.currentData()))
        help = tr("Also list words such as “the” and “very”, numbers, and the query's own words.")
        self._all = named(QCheckBox(tr("Small words")), "allCollocates", tr("Small words"), help)
        self._all.clicked.connect(lambda is_on: self.choose(all_words=is_on))
        self._columns: list[_Column] = []
        self._row = row(spacing=GAP)
        area = named(QScrollArea(widgetResizable=True), "collocates", tr("Collocates"))
        area.setFrameShape(QFrame.Shape.NoFrame)
        area.setWidget(holding(self._row))
        self._problem = label(wrap=True, quiet=True)
        options = row(
            label(tr("Within")), self._words, self._side, None, ClassBox(workspace, "collocateClasses"), self._all
        )
        self.setLayout(column(row(label(tr("Words to compare")), self._typed), options, self._problem, area))
        self.follow(workspace.lists.changed, workspace.analysis.indexed, workspace.loaded, workspace.choices.changed)

    @property
    def choice(self) -> CollocateChoice:
        return self.workspace.choices.get(CollocateChoice)

    def choose(self, **changes: object) -> None:
        self.workspace.choices.remember(replace(self.choice, **changes))  # type: ignore[arg-type]
        self.invalidate()

    def refresh(self) -> None:
        choice, index, lists = self.choice, self.workspace.analysis.index, self.workspace.work.lists
        self._show_choice(choice)
        queries, found = choice.queries[:_MOST_QUERIES], None
        classes = self.workspace.choices.get(ClassChoice)
        if index is None:
            self._task.drop()
        else:

            def work(progress: Progress) -> list[list[Company]]:
                return [[find_company(index, query, choice.span, lists, classes, progress) for query in queries]]

            found = self._task.get((index, queries, choice.span, lists, classes), work)
        too_many = tr("The first {n} are shown.", n=_MOST_QUERIES) if queries != choice.queries else ""
        show_text(self._problem, self._task.problem or too_many)
        if found is not None or index is None or self._task.problem:
            self._show(found or [])

    def content(self) -> TableMaker | None:
        """All the tables as one, with the query first."""
        shown = [(own.company.query, own.table.content()) for own in self._columns if own.company]
        makers = [(query, make) for query, make in shown if make]

        def joined(progress: Progress) -> pl.DataFrame:
            name = tr("Query")
            return pl.concat(make(progress).select(pl.lit(query).alias(name), pl.all()) for query, make in makers)

        return joined if makers else None

    def _show_choice(self, choice: CollocateChoice) -> None:
        self._typed.show_terms(choice.queries)
        with silenced(self._words):
            self._words.setValue(choice.span.words)
        sides = {"both": tr("words on each side"), "before": tr("words before"), "after": tr("words after")}
        fill(self._side, sides.items(), choice.side)
        self._all.setChecked(choice.all_words)

    def _show(self, found: list[Company]) -> None:
        while len(self._columns) < len(found):
            self._columns.append(_Column(self.workspace, len(self._columns)))
            self._row.addWidget(self._columns[-1])
        for place, own in enumerate(self._columns):
            own.show_company(found[place] if place < len(found) else None, self.choice.all_words, len(found) > 1)


class _Column(QWidget):
    """One query's table. Beside others it shows fewer columns, and an export has them all."""

    def __init__(self, workspace: Workspace, place: int) -> None:
        super().__init__()
        self._selector = workspace.selector
        self.company: Company | None = None
        self._shown: tuple[object, ...] = ()
        self._title = yielding(named(label(bold=True), f"collocateTitle{place}", tr("Query")))
        self._absence = yielding(named(label(wrap=True, quiet=True), f"collocateAbsence{place}", tr("Query")))
        self.table = FrameTable(workspace, f"collocateTable{place}", tr("Collocates"), "word")
        self.table.setMinimumWidth(self.fontMetrics().horizontalAdvance("0" * 26))
        self.table.methods = lambda: self.company.methods() if self.company else []
        self.table.picked.connect(self._read)
        self.table.entered.connect(self._read)
        self.setLayout(column(self._title, self._absence, self.table))

    def show_company(self, company: Company | None, all_words: bool, is_narrow: bool) -> None:
        if self._shown == (company, all_words, is_narrow):
            return
        self.company, self._shown = company, (company, all_words, is_narrow)
        self.setVisible(company is not None)
        if company is None:
            self.table.clear_rows()
            return
        uses = len(company.matches)
        self._title.setText(tr_count(uses, "{word}: {n} use", "{word}: {n} uses", word=shortened(company.query)))
        self.table.setAccessibleName(tr("Collocates of “{word}”", word=shortened(company.query)))
        show_text(self._absence, shortened(company.absence, 300))
        frame = company.table if all_words else company.table.filter("is_content")
        fields = _fields()
        frame = frame.select(*(field.name for field in fields), "row", faint=pl.min_horizontal("times", "uses") == 1)
        self.table.show_frame(frame, fields, Order("log_likelihood"))
        for place, field in enumerate(fields):
            is_detail = is_narrow and field.name not in ("word", "times", "log_likelihood")
            self.table.setColumnHidden(place, is_detail or (field.name in _SIDES and company.span.side != "both"))

    def _read(self, row: int, column: int) -> None:
        if company := self.company:
            side = _SIDES.get(self.table.frames.fields[column].name, company.span.side)
            found = company.index, company.matches, Span(side, company.span.words), self.table.value(row, "row")
            title = passages_title(company.query, self.table.value(row, "word"), side)
            self._selector.list_passages(title, partial(collocate_passages, *found))


_SIDES: dict[str, Side] = {"before": "before", "after": "after"}


def _fields() -> list[Field]:
    decimal: Callable[[float], str] = "{:,.1f}".format
    likelihood = tr("Log-likelihood (G²): how far the count is above what the word's share of the text would give.")
    dice = tr("14 means always together, and each step down means half as often.")
    return [
        Field("word", tr("Word")),
        Field("times", tr("Times"), 5, thousands, help=tr("Before and after together.")),
        Field("before", tr("Before"), 5, thousands, help=tr("How many of the query's uses have the word before them.")),
        Field("after", tr("After"), 5, thousands, help=tr("How many of the query's uses have the word after them.")),
        Field("uses", tr("In the text"), 7, thousands, help=tr("The word's uses in the whole text.")),
        Field("log_likelihood", tr("G²"), 6, decimal, help=likelihood),
        Field("log_dice", tr("logDice"), 5, decimal, help=dice),
    ]
