"""Shows how a file was understood. Each change is made at once, as a step that Undo takes back."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QDialogButtonBox, QWidget

from core.carrying.carry import Carried, carry
from core.corpus import Source
from core.file_layout import Choices
from core.language import paragraph, tr, tr_count
from core.progress import Progress
from core.reading import rereading
from core.reading.notices import doubts, dropped_parts
from ui.dialogs.preview_form import PreviewForm
from ui.dialogs.preview_sample import PreviewSample
from ui.jobs import Task
from ui.state.workspace import Workspace
from ui.widgets import GAP, agrees, button, closing_buttons, column, label, named, row, shortened, show_text


class Preview(QDialog):
    joined_by_hand = Signal()

    def __init__(self, parent: QWidget, workspace: Workspace, shown_source: Callable[[], Source]) -> None:
        """It follows `shown_source` whenever `refresh` is called."""
        super().__init__(parent)
        self._task = Task(workspace.jobs, "reread", holds_exports=True)
        named(self, "preview", tr("Preview"))
        self._workspace, self._shown_source = workspace, shown_source
        self._summary = named(label(wrap=True, bold=True), "previewSummary", tr("How the file was understood"))
        self._remark = named(label(wrap=True), "previewRemark", tr("What to check"))
        self._form, self._sample = PreviewForm(), PreviewSample(workspace)
        self._form.chosen.connect(self._choose)
        self._form.columns_chosen.connect(self._choose_columns)
        self._form.joining_chosen.connect(self._join_lines)

        help = tr("Take this file out of the work. The file itself stays as it is.")
        self._remove = button("removeFile", tr("Remove this file"), self._remove_file, help)
        help = tr("Read the other files of this kind with the choices that you have made here.")
        self._apply = button("applyToSimilar", tr("Do the same for similar files"), self._apply_to_similar, help)
        closing = closing_buttons(self, QDialogButtonBox.StandardButton.Close)
        body = row(self._form, self._sample, spacing=2 * GAP, stretch={1: 1})
        layout = column(self._summary, self._remark, body, row(self._remove, self._apply, None, closing), margin=14)
        layout.setSpacing(GAP)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.resize(900, 520)
        workspace.loaded.connect(self.reject)

    def present(self) -> None:
        self._fill()  # Before it is shown, or it would grow to hold the controls that do not apply.
        self.show()
        self.raise_()
        self.activateWindow()

    def refresh(self) -> None:
        if self.isVisible():
            self._fill()

    def _fill(self) -> None:
        source, work = self._shown_source(), self._workspace.work
        self.setWindowTitle(tr("Preview of {file}", file=shortened(source.label, 60)))
        self._summary.setText(_summary(source))
        show_text(self._remark, _remark(source))
        self._form.show_source(source, rereading.of_same_file(work.corpus, source), work.settings.joins_lines)
        self._sample.show_source(source, work.settings.joins_lines)
        self._remove.setVisible(not source.is_typed or len(work.corpus.sources) > 1)
        similar = source.layout.choices != Choices() and rereading.similar_files(work.corpus, source)
        self._apply.setVisible(bool(similar))

    def _choose(self, step: str, changes: dict[str, Any]) -> None:
        source = self._shown_source()
        # Other choices give the columns other names, so the text is then guessed again.
        kept = source.layout.choices.columns if "sheets" in changes else ()
        self._read_again(step, {source: replace(source.layout.choices, columns=kept, **changes)})

    def _apply_to_similar(self) -> None:
        source = self._shown_source()
        files = rereading.similar_files(self._workspace.work.corpus, source)
        self._read_again(tr("Read similar files alike"), files)

    def _read_again(self, step: str, files: dict[Source, Choices]) -> None:
        corpus, title = self._workspace.work.corpus, tr("Reading files")
        is_edited = any(sheet.is_edited for file in files for sheet in rereading.of_same_file(corpus, file))
        question = tr("The file will be read again, without the changes that you made to its text here. Go on?")
        if is_edited and not agrees(self, step, question):
            self.refresh()
            return

        def failed(reason: str) -> None:
            self.refresh()
            show_text(self._remark, reason)

        self._replace(step, lambda progress: rereading.read_again(corpus, files, title, progress), failed)

    def _choose_columns(self, names: list[str]) -> None:
        corpus, source = self._workspace.work.corpus, self._shown_source()
        self._replace(tr("Text columns"), lambda _: rereading.with_other_text(corpus, source, names))

    def _replace(
        self, step: str, read: Callable[[Progress], rereading.Replacements], failed: Callable[[str], None] | None = None
    ) -> None:
        """Matching the rows of a long table takes too long for the window's thread, so the job carries the anchors."""
        before = self._workspace.work

        def work(progress: Progress) -> tuple[rereading.Replacements, Carried]:
            new = read(progress)
            return new, carry(before, replace(before, corpus=rereading.replaced(before.corpus, new)))

        def done(result: tuple[rereading.Replacements, Carried]) -> None:
            if self._workspace.work is before:
                self._workspace.history.take(step, result[1])
                self.refresh()
            else:
                self._decide(step, result[0])

        self._task.start(work, done, failed=failed, cancelled=self.refresh)

    def _join_lines(self, is_joined: bool) -> None:
        source = self._shown_source()
        self.joined_by_hand.emit()
        self._decide(tr("Join lines"), {source: (replace(source, wrapped=is_joined),)})

    def _remove_file(self) -> None:
        sheets = rereading.of_same_file(self._workspace.work.corpus, self._shown_source())
        self.reject()
        self._decide(tr("Remove a file"), dict.fromkeys(sheets, ()))

    def _decide(self, step: str, replacements: rereading.Replacements) -> None:
        self._workspace.history.decide(step, corpus=rereading.replaced(self._workspace.work.corpus, replacements))
        self.refresh()


def _summary(source: Source) -> str:
    if source.layout.kind == "turns":
        return tr_count(source.entries, "A transcript with {n} turn.", "A transcript with {n} turns, each a document.")
    if source.layout.kind == "articles":
        return tr_count(source.entries, "A text split into {n} document.", "A text split into {n} documents.")
    if source.is_table:
        return tr_count(source.entries, "A table with {n} document.", "A table with {n} documents.")
    return tr("Running text.")


def _remark(source: Source) -> str:
    kept = tr("The project holds the text but not the file. To change the greyed choices, open the file again.")
    advice = [kept] if source.path is None and not source.is_typed else doubts([source])
    return paragraph([*advice, *dropped_parts([source])])
