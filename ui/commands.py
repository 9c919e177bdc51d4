"""What the menus and the toolbar do, with the questions that they have to ask."""

from collections.abc import Callable, Sequence
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QFileDialog, QMessageBox, QWidget

from core.language import tr
from core.reading import SUFFIXES
from core.saving.project import SUFFIX
from ui.dialogs.columns import ColumnsDialog
from ui.dialogs.encodings import ChosenCodecs, EncodingDialog
from ui.exporting import ask_path, last_folder, remember_folder
from ui.state.files import Files
from ui.state.history import typed_text
from ui.state.samples import SampleText
from ui.widgets import tooltip

Button = QMessageBox.StandardButton


class Commands(QObject):
    def __init__(self, window: QWidget, files: Files) -> None:
        super().__init__(window)
        self._window, self._workspace, self._files = window, files.workspace, files
        columns = files.workspace.columns
        columns.adding_wanted.connect(self._add_columns)
        columns.sheet_offered.connect(self._offer_sheet)
        files.encodings_wanted.connect(self._ask_encodings)

    def confirm(self, then: Callable[[], None]) -> None:
        """Calls its argument once unsaved work is saved or given up."""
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

    def open_sample(self, sample: SampleText) -> None:
        self.confirm(lambda: self._files.show_sample(sample))

    def open(self, paths: Sequence[Path]) -> None:
        if paths:
            self.confirm(lambda: self._files.open(paths, self.confirm))

    def open_or_join(self, paths: list[Path]) -> None:
        self._workspace.columns.offer_sheet_or(paths, lambda: self.open(paths))

    def open_files(self) -> None:
        self.open_or_join(self._ask_files(tr("Open texts or a project"), [*SUFFIXES, SUFFIX]))

    def add_files(self) -> None:
        if paths := self._ask_files(tr("Add texts"), [*SUFFIXES]):
            self._workspace.columns.offer_sheet_or(paths, lambda: self._files.add(paths))

    def open_folder(self) -> None:
        if name := QFileDialog.getExistingDirectory(self._window, tr("Open a folder of texts"), str(last_folder())):
            remember_folder(Path(name))
            self.open([Path(name)])

    def save(self, then: Callable[[], None] = lambda: None) -> None:
        if path := self._files.path:
            self._files.save(path, then, conflict=lambda: self._settle_conflict(path, then))
        else:
            self.save_as(then)

    def save_as(self, then: Callable[[], None] = lambda: None) -> None:
        name = Path(self._files.name).stem
        if chosen := ask_path(self._window, tr("Save the project"), name, {tr("Lexiscope project"): SUFFIX}):
            self._files.save(chosen[0], then)

    def _settle_conflict(self, path: Path, then: Callable[[], None]) -> None:
        question = tr(
            "“{name}” was saved by another window or program after you opened it.\n"
            "Replace it, and lose those changes? Choose No to save your work under another name.",
            name=path.name,
        )
        choices = Button.Yes | Button.No | Button.Cancel
        answer = QMessageBox.question(
            self._window, tr("The project has changed"), tooltip(question), choices, Button.No
        )
        if answer == Button.Yes:
            self._files.save(path, then)
        elif answer == Button.No:
            self.save_as(then)

    def _add_columns(self) -> None:
        ColumnsDialog(self._window, self._workspace).open()

    def _ask_encodings(self, files: dict[str, dict[str, str]], answered: Callable[[ChosenCodecs], None]) -> None:
        EncodingDialog(self._window, files, answered).open()

    def _offer_sheet(self, path: Path, as_text: Callable[[], None]) -> None:
        dialog = ColumnsDialog(self._window, self._workspace)
        dialog.offer(path, as_text)
        dialog.open()

    def _ask_files(self, title: str, endings: list[str]) -> list[Path]:
        kinds = f"{tr('Texts and tables')} ({' '.join('*' + ending for ending in endings)});;{tr('All files')} (*)"
        names, _ = QFileDialog.getOpenFileNames(self._window, title, str(last_folder()), kinds)
        if names:
            remember_folder(Path(names[0]))
        return [Path(name) for name in names]
