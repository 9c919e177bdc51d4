"""Where the work came from and where it is saved. The questions are asked by `ui.commands`."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.corpus import Corpus
from core.language import tr, tr_count
from core.progress import Progress
from core.reading import Encodings, UnclearFilesError, read
from core.saving.project import Project, fingerprint, open_project, project_among, save_project
from core.saving.recovery import Origin
from core.work import History, Work
from ui import preferences
from ui.jobs import Task
from ui.notices import Notice
from ui.state.backup import Backup, Confirm
from ui.state.samples import SampleText
from ui.state.workspace import Workspace
from ui.state.writing import write_file

_FOR_EXAMPLES, _LONGEST_EXAMPLE = ("textbook", "lecture"), 50_000
_Loaded = tuple[Project, str | None] | Corpus | UnclearFilesError


class Files(QObject):
    changed = Signal()
    encodings_wanted = Signal(object, object)
    """It carries the files of an `UnclearFilesError`, and what to call with the user's answers."""

    def __init__(self, workspace: Workspace, *, keeps_work: bool = True) -> None:
        """Without `keeps_work`, the workspace is for trying things out, and nothing in it is worth keeping."""
        super().__init__(workspace)
        self._task = Task(workspace.jobs, "add", queues=True, holds_exports=True)
        self.workspace, self.keeps_work = workspace, keeps_work
        self.origin = Origin(tr("New text"))
        self._saved: Project | None = Project(workspace.work)
        """The work and view as they were opened or last saved. Recovered work has none."""
        self._sample: Work | None = None
        self._opened = object()
        """It is replaced whenever other work is shown, so that a save which ends later can tell."""
        self._own_save: str | None = None
        """The fingerprint of this window's latest save. The worker sets it, as a second save may follow at once."""
        self._backup = Backup(workspace, lambda: self.origin if self.has_unsaved_work else None)
        workspace.history.changed.connect(self._follow_change)
        workspace.choices.changed.connect(self._follow_change)

    @property
    def path(self) -> Path | None:
        return Path(self.origin.path) if self.origin.path else None

    @property
    def name(self) -> str:
        pages = [source.pages for source in self.workspace.work.corpus.sources]
        is_rewritten = self._sample and pages != [source.pages for source in self._sample.corpus.sources]
        return tr("New text") if is_rewritten else self.origin.name

    @property
    def is_modified(self) -> bool:
        saved, workspace = self._saved, self.workspace
        return (
            not saved or workspace.work != saved.work or bool(self.path and workspace.choices.differs_from(saved.view))
        )

    @property
    def has_unsaved_work(self) -> bool:
        """Turning the settings of a sample, or trying groups on it, is play and not work. Typed words are work."""
        if self._saved and self.workspace.choices.has_words_not_in(self._saved.view):
            return self.keeps_work
        work, sample = self.workspace.work, self._sample
        is_play = sample is not None and not work.settings.rules
        if sample and is_play:
            is_play = replace(work, settings=sample.settings, preset=sample.preset, grouping=sample.grouping) == sample
        return self.is_modified and self.keeps_work and not is_play

    def show(self, project: Project, origin: Origin, *, is_sample: bool = False, steps: History | None = None) -> None:
        self._backup.opening.drop()
        self.origin, self._sample, self._opened = origin, project.work if is_sample else None, object()
        self._saved = replace(project, model=None)
        self.workspace.restore(project, steps)
        self._backup.update()
        self.changed.emit()
        if not origin.path:  # A project's owner was told when the files were read.
            self._report_skipped(project.work.corpus)

    def take_over(self, other: "Files") -> None:
        self.show(other.workspace.snapshot(), other.origin, steps=other.workspace.history.steps)
        self._sample, self._saved = other._sample, other._saved
        self._follow_change()

    def show_sample(self, sample: SampleText) -> None:
        self.show(Project(sample.work()), Origin(tr(sample.label)), is_sample=True)

    def show_corpus(self, corpus: Corpus, name: str) -> None:
        """The user's own settings carry over to new text. Those that came with a sample or a project do not."""
        last = self.workspace.work
        settings = last.settings.changed(rules=())
        is_own = not self.path and not (self._sample and settings == self._sample.settings)
        self.show(Project(Work(corpus, settings, last.preset) if is_own else Work(corpus)), Origin(name))
        if self.workspace.work.preset in _FOR_EXAMPLES:
            self._offer_best(corpus)

    def open(self, paths: Sequence[Path], confirm: Confirm, encodings: Encodings | None = None) -> None:
        """`confirm` is asked if the user changes the present work while the files are being read."""
        given_up, first = self.workspace.work, paths[0].absolute()

        def load(progress: Progress) -> _Loaded:
            if project := project_among(paths):
                # The fingerprint is taken before reading, so that a save in between is not taken for this one.
                stamp = fingerprint(project)
                return open_project(project, progress), stamp
            return _read(paths, progress, encodings)

        def show(loaded: _Loaded) -> None:
            if isinstance(loaded, UnclearFilesError):
                self.encodings_wanted.emit(loaded.files, partial(self.open, paths, confirm))
            elif isinstance(loaded, Corpus):
                self.show_corpus(loaded, first.name if len(paths) == 1 else first.parent.name)
            else:
                preferences.remember_project(first)
                self.show(loaded[0], Origin(first.stem, str(first), loaded[1]))

        def arrived(loaded: _Loaded) -> None:
            show(loaded) if self.workspace.work == given_up else confirm(partial(show, loaded))

        self._backup.opening.start(load, arrived)

    def add(self, paths: Sequence[Path], encodings: Encodings | None = None) -> None:
        history = self.workspace.history

        def append(more: Corpus | UnclearFilesError) -> None:
            if isinstance(more, UnclearFilesError):
                self.encodings_wanted.emit(more.files, partial(self.add, paths))
                return
            corpus = history.work.corpus
            kept = () if corpus.is_blank else corpus.sources
            corpus = replace(corpus, sources=kept + more.sources, skipped=corpus.skipped + more.skipped)
            history.decide(tr("Add files"), corpus=corpus)
            self._report_skipped(more)

        def failed(reason: str) -> None:  # Each notice has a topic of its own, so that the next Add does not clear it.
            self.workspace.notices.post(f"add {paths[0]}", Notice(reason, is_problem=True))

        self._task.start(lambda progress: _read(paths, progress, encodings), append, failed=failed)

    def save(self, path: Path, then: Callable[[], None], conflict: Callable[[], None] | None = None) -> None:
        """If `conflict` is given and someone else has saved the file since it was opened, it is called instead."""
        project, opened, origin = self.workspace.snapshot(), self._opened, self.origin

        def write(progress: Progress) -> str | None:
            if conflict and fingerprint(path) not in (None, origin.fingerprint, self._own_save):
                return None
            save_project(project, path, progress)
            self._own_save = fingerprint(path)
            return self._own_save

        def saved(stamp: str | None) -> None:
            if stamp is None and conflict:
                return conflict()
            preferences.remember_project(path)
            if opened is self._opened:
                self.origin, self._sample = Origin(path.stem, str(path.absolute()), stamp), None
                self._saved = replace(project, model=None)
                self._backup.update()
                self.changed.emit()
            return then()

        write_file(self.workspace, path, write, saved)

    def offer_recovery(self, confirm: Confirm) -> None:
        def show(project: Project, origin: Origin | None) -> None:
            self.show(project, origin or Origin(tr("Recovered work")))
            self._saved = None
            self._follow_change()

        self._backup.offer(confirm, show)

    def close(self) -> None:
        """Call this after the workspace has been closed."""
        self._backup.close()

    def _offer_best(self, corpus: Corpus) -> None:
        if sum(sum(map(len, source.pages)) for source in corpus.sources) <= _LONGEST_EXAMPLE:
            return
        choose = partial(self.workspace.history.apply_preset, "best")
        text = tr("The preset is still one for short examples, which gives poor results for a real text.")
        self.workspace.notices.post(
            "preset", Notice(text, is_problem=True, buttons=((tr("Use Best results"), choose),))
        )

    def _follow_change(self) -> None:
        if self.workspace.work.preset not in _FOR_EXAMPLES:
            self.workspace.notices.clear("preset")
        self._backup.update_soon()
        self.changed.emit()

    def _report_skipped(self, corpus: Corpus) -> None:
        if skipped := corpus.skipped:
            text = tr_count(
                len(skipped),
                "“{name}” was skipped. {reason}",
                "{n} files were skipped. The end of the document list says why.",
                name=skipped[0].name,
                reason=skipped[0].reason,
            )
            self.workspace.notices.post("skipped", Notice(text, is_problem=True))


def _read(paths: Sequence[Path], progress: Progress, encodings: Encodings | None) -> Corpus | UnclearFilesError:
    try:
        return read(paths, progress, encodings=encodings)
    except UnclearFilesError as error:
        return error.with_traceback(None)
