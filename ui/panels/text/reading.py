"""How the file that is shown was read: its text column, its encoding and its line ends."""

from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QMessageBox, QWidget

from core.corpus import Source
from core.language import tr
from core.reading import ENCODINGS, reread, with_text_columns
from ui.jobs import JobKind
from ui.panels.text.editor import Editor
from ui.state.workspace import Workspace
from ui.widgets import column, combo, fill, holding, label, named, row, silenced, yielding

_REREAD = JobKind("reread", holds_exports=True)


class ReadingChoices(QWidget):
    def __init__(self, workspace: Workspace, editor: Editor) -> None:
        super().__init__()
        self._workspace, self._analysis, self._editor = workspace, workspace.analysis, editor
        self._column = combo("columnBox", tr("Text column"), tr("The column of the table that holds the text."), 6)
        self._column.activated.connect(self._set_column)
        self._column_row = holding(row(label(tr("Text column")), yielding(self._column)))
        help = tr("How the file's bytes are read as letters. If the text below looks garbled, choose another.")
        self._encoding = combo("encodingBox", tr("Encoding"), help, 6)
        self._encoding.activated.connect(self._set_encoding)
        help = tr("Tick this if the text breaks its lines in mid-sentence, as books and PDFs do.")
        self._wrapped = named(QCheckBox(tr("Join lines")), "joinLines", tr("Join lines"), help)
        self._wrapped.toggled.connect(self._join_lines)
        self.setLayout(column(self._column_row, row(yielding(self._encoding), self._wrapped)))
        editor.moved.connect(self._refresh)
        self._analysis.settings_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        source = self._editor.source
        self._column_row.setVisible(source.is_table)
        names = sorted([source.text_column or "", *source.columns])
        fill(self._column, ((name, name) for name in names), source.text_column)
        self._encoding.setVisible(source.encoding is not None)
        self._encoding.setEnabled(source.path is not None)
        codecs = {source.encoding: source.encoding or ""} | {codec: tr(name) for codec, name in ENCODINGS.items()}
        fill(self._encoding, codecs.items(), source.encoding)
        with silenced(self._wrapped):
            self._wrapped.setChecked(source.wrapped and self._analysis.settings.joins_lines)
        self._wrapped.setEnabled(self._analysis.settings.joins_lines)
        self._wrapped.setVisible(not source.is_table and source.pages != ("",))

    def _swap(self, step: str, old: Source, new: Source) -> None:
        corpus = self._analysis.corpus
        if old in corpus.sources:
            self._workspace.history.decide(step, corpus=corpus.with_source(corpus.sources.index(old), new))

    def _join_lines(self, joined: bool) -> None:
        self._editor.joined_by_hand.add(self._editor.source_index)
        self._swap(tr("Join lines"), self._editor.source, replace(self._editor.source, wrapped=joined))

    def _set_column(self) -> None:
        source, chosen = self._editor.source, self._column.currentData()
        if chosen != source.text_column:
            self._swap(tr("Text column"), source, with_text_columns(source, [chosen]))

    def _set_encoding(self) -> None:
        source, encoding = self._editor.source, self._encoding.currentData()
        self._refresh()  # The box shows the new encoding only once the file has been read in it.
        if encoding != source.encoding and (not source.is_edited or self._may_lose_edits()):
            self._workspace.jobs.start(
                _REREAD,
                lambda progress: reread(source, replace(source.layout.choices, encoding=encoding), progress)[0],
                lambda new: self._swap(tr("Encoding"), source, new),
            )

    def _may_lose_edits(self) -> bool:
        question = tr("The file will be read again, without the changes that you made to its text here. Go on?")
        return QMessageBox.question(self, tr("Encoding"), question) == QMessageBox.StandardButton.Yes
