"""What the user does to the documents: their columns, the filter, leaving out and removing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.arrays import Ints
from core.carrying.carry import Carried, carry, without_entries
from core.columns.editing import leaving_out, set_cells
from core.columns.filtering import filter_without
from core.columns.sheets import Cells, Join, describes, join_sheet, sheet_among
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import paragraph, tr, tr_count
from core.metadata import Condition
from core.parallel import in_background
from core.progress import Progress
from core.reading import read_sheet
from core.text.index import all_documents
from ui.jobs import Jobs, Task
from ui.notices import Notice, Notices
from ui.state.analysis import Analysis
from ui.state.history import WorkHistory

_SHEET_ENDINGS = (".csv", ".tsv", ".xlsx", ".xls", ".ods")
_LARGEST_OFFERED = 20_000_000
"""A larger file is not read twice just to see whether it describes the documents."""
_MOST_AT_ONCE = 20_000


class Columns(QObject):
    adding_wanted = Signal()
    sheet_offered = Signal(object, object)
    """It carries the path of a sheet, and what to call if the user wants it as text after all."""
    added = Signal()
    derived_edited = Signal(object, object, str, str)
    """A cell of a column that follows from the themes was set. It carries the arguments of `set_cells`."""

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, history: WorkHistory, analysis: Analysis) -> None:
        super().__init__(parent)
        self.joining = Task(jobs, "join", holds_exports=True)
        self._remove_task = Task(jobs, "remove", holds_exports=True)
        self._change_task = Task(jobs, "change documents", queues=True, holds_exports=True)
        self._look_task = Task(jobs, "look at a sheet", queues=True, holds_exports=True)
        self._offer_task = Task(jobs, "sheet among the files", is_shown=False)
        self._jobs, self._notices, self._history, self._analysis = jobs, notices, history, analysis
        self._looked_among: object = None
        analysis.corpus_changed.connect(self._offer_sheet_among_files)

    def ask_to_add(self) -> None:
        """Opens the dialog that adds columns."""
        self.adding_wanted.emit()

    def change(self, step: str, make: Callable[[Corpus], Corpus], about: Corpus | None = None) -> bool:
        """One undo step. If it is about the documents of a certain corpus, their text must still be the work's."""
        corpus, report = self._history.work.corpus, self._notices.reporter("columns")
        if about and not about.has_text_of(corpus):
            report(tr("The text is still being counted. Try again when that is done."))
            return False
        try:
            self._history.decide(step, corpus=make(corpus))
        except UserError as error:
            report(str(error))
            return False
        return True

    def _change_for(self, chosen: Ints, step: str, make: Callable[[Corpus], Corpus], about: Corpus) -> bool:
        """As `change`. Anchoring very many documents would freeze the window, so a job does that first."""
        before = self._history.work.corpus
        if len(chosen) <= _MOST_AT_ONCE:
            return self.change(step, make, about)

        def made(corpus: Corpus) -> None:
            self.change(step, lambda now: corpus if now is before else make(now), about)

        self._change_task.start(lambda _: make(before), made)
        return True

    def set_cells(self, documents: Documents, chosen: Ints, column: str, value: str) -> bool:
        if column in documents.derived:
            self.derived_edited.emit(documents, chosen, column, value.strip())
            return True
        make = partial(set_cells, documents, chosen, column, value.strip())
        return self._change_for(chosen, tr("Edit “{column}”", column=column), make, documents.corpus)

    def leave_out(self, documents: Documents, chosen: Ints, is_left_out: bool, are_entries: bool = False) -> None:
        """Whole files and rows are known even while their edited text is being counted."""
        step = tr("Leave out documents") if is_left_out else tr("Include documents")
        if are_entries and documents.corpus.has_entries_of(corpus := self._history.work.corpus):
            places = documents.sources[chosen], documents.entries[chosen]
            self._change_for(chosen, step, lambda old: old.leaving_out(*places, is_left_out), corpus)
        else:
            self._change_for(chosen, step, partial(leaving_out, documents, chosen, is_left_out), documents.corpus)

    def remove(self, sources: Ints, entries: Ints) -> None:
        """Removes files and rows from the work. The files themselves are not touched."""
        before, coding = self._history.work, self._analysis.coding

        def removed(carried: Carried) -> None:
            if self._history.work is before:
                self._history.take(tr_count(len(sources), "Remove a document", "Remove {n} documents"), carried)
            else:
                self._notices.flash(tr("Nothing was removed, because the documents changed meanwhile."))

        def work(progress: Progress) -> Carried:
            themes = coding.with_new_units() if coding and coding.codebook is before.themes else before.themes
            return without_entries(replace(before, themes=themes), sources, entries)

        self._remove_task.start(work, removed)

    def filter_by(self, column: str, condition: Condition | None) -> None:
        def make(corpus: Corpus) -> Corpus:
            return replace(corpus, filter=(*filter_without(corpus, column), *([condition] if condition else [])))

        self.change(tr("Filter by “{column}”", column=column), make)

    def clear_filter(self) -> None:
        self.change(tr("Clear the filter"), lambda corpus: replace(corpus, filter=()))

    def documents_source(self) -> Callable[[Progress], Documents]:
        """A way for a worker to get all the documents of the present work, from the index if that has them."""
        work, index = self._history.work, self._analysis.index
        if index and index.corpus.has_text_of(work.corpus) and not self._analysis.is_building:
            return lambda _: replace(index.documents.everything, corpus=work.corpus)
        return lambda progress: all_documents(work.corpus, work.settings, progress)

    def try_sheet(self, path: Path, done: Callable[[Join], None], failed: Callable[[str], None]) -> None:
        """Works out what joining a sheet would give, without changing the work."""
        documents = self.documents_source()

        def join(progress: Progress) -> Join:
            own, table = documents(progress), read_sheet(path, progress)
            return in_background(lambda: join_sheet(own, path.name, table), progress)

        self.joining.start(join, done, failed=failed, cancelled=lambda: failed(tr("Cancelled.")))

    def accept(self, join: Join, carried: Carried | None = None) -> None:
        """`carried` is the work whose documents were joined, if they are not those of the present one."""
        carried = carried or Carried(self._history.work)
        step = tr("Add columns from {name}", name=join.corpus.sheets[-1].name)
        if not self._history.take(step, replace(carried, work=replace(carried.work, corpus=join.corpus))):
            return
        self._notices.flash(join.report[0])
        self.added.emit()

    def offer_sheet_or(self, paths: list[Path], as_text: Callable[[], None]) -> None:
        """A single table that describes the open documents is offered as their columns. Anything else is text."""
        if len(paths) != 1 or paths[0].suffix.lower() not in _SHEET_ENDINGS or self._history.work.corpus.is_blank:
            return as_text()
        path, documents = paths[0], self.documents_source()

        def look(progress: Progress) -> bool:
            is_small = path.is_file() and path.stat().st_size <= _LARGEST_OFFERED
            return is_small and describes(documents(progress), read_sheet(path, progress))

        def looked(is_sheet: bool) -> None:
            self.sheet_offered.emit(path, as_text) if is_sheet else as_text()

        return self._look_task.start(look, looked, failed=lambda _: as_text())

    def _offer_sheet_among_files(self) -> None:
        corpus = self._history.work.corpus
        if (labels := [source.label for source in corpus.sources]) != self._looked_among:
            self._looked_among = labels
            self._notices.clear(self._offer_task.name)
            self._offer_task.drop()
            if len(labels) > 2:
                self._offer_task.start(lambda _: sheet_among(corpus), self._offer)

    def _offer(self, found: tuple[int, Cells] | None) -> None:
        if found:
            name = self._history.work.corpus.sources[found[0]].name
            text = tr("{name} seems to describe the other files, but its rows are counted as documents.", name=name)
            self._notices.post(
                self._offer_task.name, Notice(text, True, ((tr("Use it as columns"), lambda: self._use(*found)),))
            )

    def _use(self, index: int, table: Cells) -> None:
        work = self._history.work
        sources = work.corpus.sources
        rest = carry(work, replace(work, corpus=replace(work.corpus, sources=sources[:index] + sources[index + 1 :])))

        def join(progress: Progress) -> Join:
            return join_sheet(Documents.of_entries(rest.work.corpus), sources[index].name, table)

        def joined(done: Join) -> None:
            if self._history.work is work:
                self.accept(done, rest)
                self._notices.post("joined", Notice(paragraph(done.report)))

        self.joining.start(join, joined)
