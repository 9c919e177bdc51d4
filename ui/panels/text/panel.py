"""Puts the document list, the reading choices and the editor together."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QMessageBox, QSplitter, QWidget

from core.corpus import Source
from core.language import tr
from core.reading import ENCODINGS, reread, with_text_column
from ui.panels.text.documents import DocumentList
from ui.panels.text.editor import Editor
from ui.state.workspace import Workspace
from ui.widgets.basics import column, combo, fill, flat_button, holding, label, named, row, silenced, yielding


class TextPanel(QWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._workspace, self._model = workspace, workspace.model
        self._list = DocumentList(workspace)
        self.editor = editor = Editor(workspace)
        help = tr("Shade each word as it was split from the text, and strike through those that were left out.")
        words = named(QCheckBox(tr("Show words")), "showWords", tr("Show words"), help)
        words.toggled.connect(editor.show_words)

        self._column = combo("columnBox", tr("Text column"), tr("The column of the table that holds the text."), 6)
        self._column.activated.connect(self._set_column)
        self._column_row = holding(row(label(tr("Text column")), yielding(self._column)))
        help = tr("How the file's bytes are read as letters. If the text below looks garbled, choose another.")
        self._encoding = combo("encodingBox", tr("Encoding"), help, 6)
        self._encoding.activated.connect(self._set_encoding)
        help = tr("Tick this if the text breaks its lines in mid-sentence, as books and PDFs do.")
        self._wrapped = named(QCheckBox(tr("Join lines")), "joinLines", tr("Join lines"), help)
        self._wrapped.toggled.connect(editor.join_lines)

        self._earlier = flat_button("previousPart", "←", lambda: self._turn(-1), tr("Previous part"))
        self._later = flat_button("nextPart", "→", lambda: self._turn(1), tr("Next part"))
        self._page = yielding(named(label(quiet=True), "partLabel", tr("Which part is shown")))
        self._page.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._pager = holding(row(self._earlier, self._page, self._later))

        reading = row(self._encoding, self._wrapped)
        reading.setStretch(0, 1)
        splitter = QSplitter(Qt.Orientation.Vertical, childrenCollapsible=False)
        splitter.addWidget(self._list)
        splitter.addWidget(holding(column(self._column_row, reading, editor, self._pager)))
        splitter.setSizes([160, 240])
        for widget in (editor, self._list):
            widget.setMinimumHeight(40)
        layout = column(row(label(tr("Text"), bold=True), None, words))
        layout.addWidget(splitter, 1)
        self.setLayout(layout)
        self._list.chosen.connect(self._show_entry)
        editor.moved.connect(self._refresh)
        self._model.settings_changed.connect(self._refresh)
        self._refresh()

    def _show_entry(self, source: int, entry: int) -> None:
        if source != self.editor.source_index or self.editor.source.is_table:
            self.editor.show_part(source, entry)

    def _turn(self, step: int) -> None:
        self.editor.show_part(self.editor.source_index, self.editor.part + step)

    def _refresh(self) -> None:
        source, part = self.editor.source, self.editor.part
        self._list.show_entry(self.editor.source_index, part if source.is_table else 0)
        self._column_row.setVisible(source.is_table)
        fill(
            self._column,
            ((name, name) for name in sorted([source.text_column or "", *source.columns])),
            source.text_column,
        )
        self._encoding.setVisible(source.encoding is not None)
        self._encoding.setEnabled(source.path is not None)
        names = {source.encoding: source.encoding or ""} | {codec: tr(name) for codec, name in ENCODINGS.items()}
        fill(self._encoding, names.items(), source.encoding)
        with silenced(self._wrapped):
            self._wrapped.setChecked(source.wrapped and self._model.settings.joins_lines)
        self._wrapped.setEnabled(self._model.settings.joins_lines)
        self._wrapped.setVisible(not source.is_table and source.parts != ("",))
        self._pager.setVisible(not source.is_table and len(source.parts) > 1)
        self._page.setText(tr("Part {n:,} of {all:,}; all are counted", n=part + 1, all=len(source.parts)))
        self._earlier.setEnabled(part > 0)
        self._later.setEnabled(part < len(source.parts) - 1)

    def _set_column(self) -> None:
        if self._column.currentData() != self.editor.source.text_column:
            source = with_text_column(self.editor.source, self._column.currentData())
            self._model.set_corpus(self._model.corpus.with_source(self.editor.source_index, source))

    def _set_encoding(self) -> None:
        source, encoding = self.editor.source, self._encoding.currentData()
        self._refresh()  # The box shows the new encoding only once the file has been read in it.
        if encoding == source.encoding or (source.is_edited and not self._may_lose_edits()):
            return

        def swap(new: Source) -> None:
            corpus = self._model.corpus
            if source in corpus.sources:
                self._model.set_corpus(corpus.with_source(corpus.sources.index(source), new))

        failed = self._workspace.notices.reporter("read")
        self._workspace.jobs.start("reread", lambda progress: reread(source, encoding, progress), swap, failed)

    def _may_lose_edits(self) -> bool:
        question = tr("The file will be read again, without the changes that you made to its text here. Go on?")
        return QMessageBox.question(self, tr("Encoding"), question) == QMessageBox.StandardButton.Yes
