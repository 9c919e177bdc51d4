"""The index and the model that were last made from the work. They follow each change of the text or the settings."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from core.caching import StageCache
from core.columns.columns import column_names
from core.corpus import Corpus
from core.language import tr
from core.model import pipeline
from core.model.model import Model
from core.progress import Progress
from core.settings import Settings
from core.text.index import Index, Indexer
from core.work import Work
from ui.jobs import Jobs, Task
from ui.notices import Notice, Notices
from ui.state.history import WorkHistory

if TYPE_CHECKING:
    from core.views.themes.coding import Coding

TYPING_PAUSE_MS = 350
_SETTING_PAUSE_MS = 60


class Analysis(QObject):
    """A build gives a new `index` first and the `model` later, so the two can be of different texts for a while.

    Whatever needs both takes `model.index`.
    """

    corpus_changed = Signal()
    settings_changed = Signal()
    indexed = Signal()
    """There is a new index, or no longer any."""
    built = Signal()
    """There is a new model, or no longer any."""
    status_changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, notices: Notices, history: WorkHistory) -> None:
        super().__init__(parent)
        self._building = Task(jobs, "build", holds_exports=True)
        self._jobs, self._notices, self._history = jobs, notices, history
        self._work = history.work
        self.index: Index | None = None
        self.model: Model | None = None
        self.coding: Coding | None = None
        """How the user's own themes apply to the index's documents, which have them as a column."""
        self.coded_texts = StageCache()
        self._indexed_work: Work | None = None
        self.followers: list[Callable[[], None]] = []
        """State that depends on the index or the model. It is brought up to date before any signal is sent."""
        self._cache = StageCache()
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self.rebuild)

    @property
    def corpus(self) -> Corpus:
        return self._history.work.corpus

    @property
    def settings(self) -> Settings:
        return self._history.work.settings

    @property
    def is_current(self) -> bool:
        return self.model is not None and self.model.is_of(self.corpus, self.settings)

    @property
    def is_indexed(self) -> bool:
        """Whether the index is of the present text and settings."""
        work = self._indexed_work
        return work is not None and (work.corpus, work.settings) == (self.corpus, self.settings)

    @property
    def is_waiting(self) -> bool:
        return self._pause.isActive()

    @property
    def is_building(self) -> bool:
        return self.is_waiting or self._building.is_running

    def follow_work(self) -> None:
        before, self._work = self._work, self._history.work
        if (before.corpus, before.settings) != (self.corpus, self.settings):
            self._pause.start(_SETTING_PAUSE_MS if self._history.typing_in is None else TYPING_PAUSE_MS)
            self._building.drop()
        elif _themes_of(before) != _themes_of(self._work):
            self._building.drop()
            if not self.is_waiting:
                self._pause.start(0)
        if before.corpus != self.corpus:
            self.corpus_changed.emit()
        if (before.settings, before.preset) != (self.settings, self._work.preset):
            self.settings_changed.emit()
        self.status_changed.emit()

    def forget(self) -> None:
        """Other work is about to be shown, and nothing of this one may appear under its title."""
        self._building.drop()
        self._cache, self.coded_texts, self.coding = StageCache(), StageCache(), None
        self._show(None, None)

    def start_from(self, saved: Model | None) -> None:
        """Shows a project's saved model at once, and then counts its text again."""
        self._pause.stop()
        if saved:
            self._show(None, saved)
            self._start(lambda progress, cache: [pipeline.recount(saved, progress, cache)])
        elif not self.corpus.is_blank:
            self.rebuild()
        self.status_changed.emit()

    def hold(self, composing: bool) -> None:
        """Holds builds back while an input method has a half-typed word."""
        if composing:
            self._pause.stop()
        elif not self.is_current and not self.is_building:
            self._pause.start(TYPING_PAUSE_MS)
        self.status_changed.emit()

    def rebuild(self) -> None:
        corpus, settings = self.corpus, self.settings
        if corpus.is_blank and self.model is None:
            self._pause.stop()
            self.status_changed.emit()
        else:
            self._start(partial(_models, corpus, settings, self.model is None))

    def stop_waiting(self) -> None:
        if self.is_waiting:
            self._pause.stop()
            self._cancelled()

    def _start(self, make_models: Callable[[Progress, StageCache], Iterable[Model]]) -> None:
        own, cache, texts = self._history.work, self._cache, self.coded_texts

        def work(progress: Progress) -> Iterator["tuple[Work, Coding | None, Index] | Model"]:
            indexer = Indexer(own.corpus, own.settings, progress, cache)
            coding = _coding(indexer, own, texts)
            column_names(indexer.documents)  # Finding the chapters takes too long for the window's thread.
            yield own, coding, indexer.index
            yield from make_models(progress, cache)

        self._pause.stop()
        self._building.stream(work, self._accept, failed=self._report, cancelled=self._cancelled)

    def _accept(self, result: "tuple[Work, Coding | None, Index] | Model") -> None:
        if isinstance(result, tuple):
            self._indexed_work, self.coding, index = result
            self._show(index, self.model)
        else:
            self._notices.clear(self._building.name)
            self._show(self.index, result)
            if not result.matrices:
                said = tr(
                    "These are the saved vectors. This version finds other words in the text than they were made of."
                )
                self._notices.post(self._building.name, Notice(said, True, ((tr("Count again"), self.rebuild),)))

    def _show(self, index: Index | None, model: Model | None) -> None:
        is_new_index, is_new_model = index is not self.index, model is not self.model
        self.index, self.model = index, model
        for follow in self.followers if is_new_index or is_new_model else ():
            follow()
        for topic, result in (("index", index), ("model", model)):
            self._notices.post(topic, Notice("\n".join(result.notices()) if result else ""))
        if is_new_index:
            self.indexed.emit()
        if is_new_model:
            self.built.emit()
        self.status_changed.emit()

    def _cancelled(self) -> None:
        is_coded = self._indexed_work is not None and _themes_of(self._indexed_work) == _themes_of(self._work)
        if not (self.is_current and self.model and self.model.has_counts and is_coded):
            self._report(tr("Cancelled."), (tr("Build again"), self.rebuild))

    def _report(self, text: str, *buttons: tuple[str, Callable[[], None]]) -> None:
        staleness = " " + tr("What you see is the last result that was finished.") if self.model else ""
        self._notices.post(self._building.name, Notice(text + staleness, True, buttons))
        self.status_changed.emit()


def _models(
    corpus: Corpus, settings: Settings, is_first: bool, progress: Progress, cache: StageCache
) -> Iterator[Model]:
    if is_first and (draft := pipeline.draft(corpus, settings, progress, cache)):
        yield draft
    yield pipeline.build(corpus, settings, progress, cache)


def _themes_of(work: Work) -> object:
    """What the column of themes depends on, beside the text."""
    return (work.themes, work.lists) if work.themes.is_kept else None


def _coding(indexer: Indexer, work: Work, texts: StageCache) -> "Coding | None":
    if not work.themes.is_kept:
        indexer.derive({})
        return None
    from core.views.themes.column import derive_columns  # Most launches never need it.

    return derive_columns(indexer, work.themes, work.lists, texts)
