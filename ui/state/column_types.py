"""Asks about dates that can be read in two ways, and lists the cells that do not fit their column."""

from functools import partial

from PySide6.QtCore import QObject

from core.columns.column_types import TYPES, misfits, with_column_type
from core.columns.columns import column_names, column_scale
from core.dates import UnclearDatesError
from core.language import paragraph, phrase, tr
from core.metadata import ColumnType
from core.progress import Progress
from ui.jobs import Jobs, Task
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis
from ui.state.history import WorkHistory

_QUESTION, _MISFITS = "date order", "misfits"
_COLUMNS_LISTED = 3
_ORDERS = {"dmy": phrase("Day first"), "mdy": phrase("Month first"), "ymd": phrase("Year first")}


class ColumnTypes(QObject):
    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, history: WorkHistory, analysis: Analysis) -> None:
        super().__init__(parent)
        self._notices, self._history, self._analysis = notices, history, analysis
        self._task = Task(jobs, "column types", is_shown=False)
        self._checked: object = None
        analysis.indexed.connect(self._check)

    def choose(self, column: str, given: ColumnType | None) -> None:
        step = tr("Read “{column}” as {type}", column=column, type=tr(TYPES[given]))
        self._history.decide(step, corpus=with_column_type(self._history.work.corpus, column, given))

    def _check(self) -> None:
        if (index := self._analysis.index) is None:
            return
        documents, corpus = index.documents.everything, index.corpus
        names = column_names(documents)
        inputs = names, corpus.column_types, corpus.date_order, [(s.label, s.columns) for s in corpus.sources]
        if inputs == self._checked:
            return
        self._checked = inputs

        def check(progress: Progress) -> tuple[list[Notice], list[str]]:
            questions, odd = [], []
            for name in names:
                progress("", 0)
                try:
                    column_scale(documents, name)
                    odd.append(misfits(documents, name))
                except UnclearDatesError as error:
                    questions.append(self._question(name, error))
            return questions, list(filter(None, odd))

        self._notices.clear(_QUESTION)
        self._task.start(check, lambda found: self._tell(*found))

    def _tell(self, questions: list[Notice], odd: list[str]) -> None:
        self._notices.post(_MISFITS, Notice(paragraph(odd[:_COLUMNS_LISTED])))
        if questions:
            self._notices.post(_QUESTION, questions[0])

    def _question(self, column: str, error: UnclearDatesError) -> Notice:
        answers: dict[ColumnType, str] = {order: tr(_ORDERS[order]) for order in error.orders}
        answers["text"] = tr("Not dates")
        buttons = tuple((text, partial(self.choose, column, given)) for given, text in answers.items())
        return Notice(paragraph([error.doubt, tr("How is “{column}” written?", column=column)]), True, buttons)
