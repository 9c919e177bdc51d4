"""Where the work came from and where it is saved. The questions are asked by `ui.commands`."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from core.corpus import Corpus
from core.language import tr, tr_count
from core.progress import Progress
from core.reading import read
from core.saving.project import Project, open_project, project_among, save_project
from core.settings import Settings
from ui import preferences
from ui.samples import Sample
from ui.state.backup import Backup, Confirm
from ui.state.notices import Notice
from ui.state.workspace import Workspace


class Files(QObject):
    changed = Signal()

    def __init__(self, workspace: Workspace, *, keeps_work: bool = True) -> None:
        """Without `keeps_work`, the workspace is for trying things out, and nothing in it is worth keeping."""
        super().__init__(workspace)
        self.workspace, self.keeps_work = workspace, keeps_work
        self.path: Path | None = None
        self.name = tr("New text")
        self.sample: Corpus | None = None
        self._sample_settings: Settings | None = None
        self.edits = self._saved_edits = 0
        self._backup = Backup(workspace, lambda: self.has_unsaved_work)
        workspace.model.edited.connect(self._drop_sample_name)
        workspace.model.edited.connect(self.mark_modified)
        workspace.groups.chosen.connect(self.mark_modified)
        workspace.chart.chosen.connect(self._view_changed)

    @property
    def is_modified(self) -> bool:
        return self.edits != self._saved_edits

    @property
    def has_unsaved_work(self) -> bool:
        """Turning the settings of an untouched sample is play, not work."""
        model = self.workspace.model
        is_play = model.corpus is self.sample and not model.settings.rules
        return self.is_modified and self.keeps_work and not is_play

    def mark_modified(self) -> None:
        self.edits += 1
        self._backup.update_soon()
        self.changed.emit()

    def show(self, project: Project, name: str, path: Path | None = None, *, is_sample: bool = False) -> None:
        self.workspace.jobs.cancel("read")
        self.workspace.restore(project)
        self.name, self.path, self.sample = name, path, project.corpus if is_sample else None
        self._sample_settings = project.settings if is_sample else None
        self.edits += 1
        self._mark_saved(self.edits)
        if path is None:  # A project's owner was told when the files were read.
            self._report_skipped(project.corpus)

    def take_over(self, other: "Files") -> None:
        self.show(other.workspace.snapshot(), other.name, other.path)
        self.sample, self._sample_settings = other.sample, other._sample_settings
        if other.is_modified:
            self.mark_modified()

    def show_sample(self, sample: Sample) -> None:
        self.show(sample.project(), tr(sample.label), is_sample=True)

    def show_corpus(self, corpus: Corpus, name: str) -> None:
        """The user's own settings carry over to new text. Those that came with a sample or a project do not."""
        model = self.workspace.model
        settings, preset = model.settings.changed(rules=()), model.preset
        if self.path or settings == self._sample_settings:
            settings, preset = Settings(), "best"
        self.show(Project(corpus, settings, view={"preset": preset}), name)

    def open(self, paths: Sequence[Path], confirm: Confirm) -> None:
        """`confirm` is asked if the user changes the present work while the files are being read."""
        edits = self.edits

        def load(progress: Progress) -> Project | Corpus:
            project = project_among(paths)
            return open_project(project, progress) if project else read(paths, progress)

        def show(loaded: Project | Corpus) -> None:
            if isinstance(loaded, Project):
                preferences.remember_project(paths[0])
                self.show(loaded, paths[0].stem, paths[0])
            else:
                self.show_corpus(
                    loaded, paths[0].absolute().name if len(paths) == 1 else paths[0].absolute().parent.name
                )

        def arrived(loaded: Project | Corpus) -> None:
            show(loaded) if edits == self.edits else confirm(lambda: show(loaded))

        self.workspace.jobs.start("read", load, arrived, self.workspace.notices.reporter("read"))

    def add(self, paths: Sequence[Path]) -> None:
        model = self.workspace.model

        def append(more: Corpus) -> None:
            kept = () if model.is_blank else model.corpus.sources
            model.set_corpus(Corpus(kept + more.sources, model.corpus.skipped + more.skipped))
            self._report_skipped(more)

        failed = self.workspace.notices.reporter("read")
        self.workspace.jobs.start("read", lambda progress: read(paths, progress), append, failed)

    def save(self, path: Path, then: Callable[[], None]) -> None:
        project, edits = self.workspace.snapshot(), self.edits

        def saved(_: None) -> None:
            preferences.remember_project(path)
            if self._saved_edits <= edits:  # Otherwise other work has been opened meanwhile.
                self.path, self.name, self.sample = path, path.stem, None
                self._mark_saved(edits)
            then()

        failed = self.workspace.notices.reporter("save")
        self.workspace.jobs.start(
            f"write {path}", lambda progress: save_project(project, path, progress), saved, failed
        )

    def offer_recovery(self, confirm: Confirm) -> None:
        def show(project: Project) -> None:
            self.show(project, tr("Recovered work"))
            self.mark_modified()

        self._backup.offer(confirm, show)

    def close(self) -> None:
        """After the workspace's jobs have ended."""
        self._backup.close()

    def _drop_sample_name(self) -> None:
        sources = self.workspace.model.corpus.sources
        if self.sample and (len(sources) > len(self.sample.sources) or sources[0].is_edited):
            self.name = tr("New text")

    def _view_changed(self) -> None:
        if self.path:
            self.mark_modified()

    def _mark_saved(self, edits: int) -> None:
        self._saved_edits = edits
        self._backup.update()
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
            self.workspace.notices.post("skipped", Notice(text))
