"""What the menus and the toolbar do, with the questions that they have to ask."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

import polars as pl
from PySide6.QtCore import QObject, QRectF, QSize
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from core.language import tr
from core.model.build import Build
from core.progress import Progress
from core.reading import SUFFIXES
from core.saving import results
from core.saving.methods import methods_paragraph
from core.saving.project import SUFFIX
from core.studies.groups import group_columns
from ui.dialogs.groups import GroupsDialog
from ui.dialogs.texts import show_to_copy
from ui.exporting import TableMaker, ask_path, export_figure, export_table, last_folder, remember_folder
from ui.panels.dimensions import paint_spectrum
from ui.samples import Sample
from ui.state.files import Files
from ui.state.model import Model, typed_text

Button = QMessageBox.StandardButton


class _SpectrumFigure:
    def __init__(self, model: Model) -> None:
        self._model = model

    def size(self) -> QSize:
        return QSize(520, 300)

    def paint_figure(self, painter: QPainter) -> None:
        paint_spectrum(painter, QRectF(0, 0, self.size().width(), self.size().height()), self._model.build)


class Commands(QObject):
    def __init__(self, window: QWidget, files: Files) -> None:
        super().__init__(window)
        self._window, self._workspace, self._files = window, files.workspace, files

    def confirm(self, then: Callable[[], None]) -> None:
        """Goes on only once unsaved work is saved or given up."""
        answer = Button.Discard
        if self._files.has_unsaved_work:
            question = tr("Your changes are not saved. Save them as a project first?")
            choices = Button.Save | Button.Discard | Button.Cancel
            answer = QMessageBox.question(self._window, tr("Unsaved work"), question, choices, Button.Save)
        if answer == Button.Save:
            self.save(lambda: self.confirm(then))
        elif answer == Button.Discard:
            then()

    def new(self) -> None:
        self.confirm(lambda: self._files.show_corpus(typed_text(), tr("New text")))

    def open_sample(self, sample: Sample) -> None:
        self.confirm(lambda: self._files.show_sample(sample))

    def open(self, paths: Sequence[Path]) -> None:
        if paths:
            self.confirm(lambda: self._files.open(paths, self.confirm))

    def open_files(self) -> None:
        self.open(self._ask_files(tr("Open texts or a project"), [*SUFFIXES, SUFFIX]))

    def add_files(self) -> None:
        if paths := self._ask_files(tr("Add texts"), [*SUFFIXES]):
            self._files.add(paths)

    def open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, tr("Open a folder of texts"), str(last_folder())):
            remember_folder(Path(name))
            self.open([Path(name)])

    def save(self, then: Callable[[], None] = lambda: None, *, anew: bool = False) -> None:
        path = None if anew else self._files.path
        if path is None:
            name = Path(self._files.name).stem
            chosen = ask_path(self._window, tr("Save the project"), name, {tr("Lexiscope project"): SUFFIX})
            path = chosen[0] if chosen else None
        if path:
            self._files.save(path, then)

    def export_vectors(self, *, of_selection: bool = False) -> None:
        def source() -> TableMaker | None:
            build, rows = self._workspace.model.build, self._selected_rows() if of_selection else None
            return (lambda _: results.vectors(build, rows)) if build and rows != [] else None

        export_table(self._window, self._workspace, tr("vectors"), source, vectors=True)

    def export_table(
        self, name: str, make: Callable[[Build, Progress], pl.DataFrame], *, vectors: bool = False
    ) -> None:
        def source() -> TableMaker | None:
            return partial(make, build) if (build := self._workspace.model.build) else None

        export_table(self._window, self._workspace, name, source, vectors=vectors)

    def export_spectrum(self) -> None:
        export_figure(self._window, self._workspace, tr("singular values"), _SpectrumFigure(self._workspace.model))

    def show_methods(self) -> None:
        if build := self._workspace.model.build:
            lead = tr("Paste this into a paper, so that others can repeat the result.")
            show_to_copy(self._window, tr("Methods paragraph"), lead, methods_paragraph(build))

    def choose_groups(self) -> None:
        build, groups = self._workspace.model.build, self._workspace.groups
        report = self._workspace.notices.reporter("comparison")
        if build is None or not group_columns(build.corpus):
            report(tr("To compare two groups, open several files, or a table that has a column to split by."))
            return
        dialog = GroupsDialog(self._window, build, groups.grouping)
        dialog.accepted.connect(lambda: groups.choose(dialog.grouping()))
        dialog.finished.connect(dialog.deleteLater)
        dialog.open()

    def undo_rule(self) -> None:
        self._workspace.model.remove_rules(*self._workspace.model.settings.rules[-1:])

    def _selected_rows(self) -> list[int]:
        """The words that the user listed for the map, or else the selection and its neighbours."""
        build, found, listed = (
            self._workspace.model.build,
            self._workspace.selector.found,
            self._workspace.chart.choice.only,
        )
        if build and listed:
            rows = dict.fromkeys(build.lexicon.find(word) for word in listed)
            return [row for row in rows if row is not None and row < len(build.words)]
        return list(dict.fromkeys([*(found.items if found.document is None else []), *found.words.rows.tolist()]))

    def _ask_files(self, title: str, endings: list[str]) -> list[Path]:
        kinds = f"{tr('Texts and tables')} ({' '.join('*' + ending for ending in endings)});;{tr('All files')} (*)"
        names, _ = QFileDialog.getOpenFileNames(self._window, title, str(last_folder()), kinds)
        if names:
            remember_folder(Path(names[0]))
        return [Path(name) for name in names]
