"""The start of a file as it is counted: a table's first rows, or a text's first paragraphs."""

import polars as pl
from PySide6.QtWidgets import QPlainTextEdit, QStackedWidget

from core.corpus import Source
from core.language import tr
from core.reading.joining import VANISH, join_wrapped
from ui.state.workspace import Workspace
from ui.tables.frames import Field, FrameTable
from ui.widgets import named, shortened

_ROWS, _COLUMNS, _CHARACTERS, _CELL = 100, 40, 6000, 300


class PreviewSample(QStackedWidget):
    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._table = FrameTable(workspace, "previewTable", tr("The first rows"))
        self._text = named(
            QPlainTextEdit(readOnly=True, tabChangesFocus=True), "previewText", tr("The start of the text")
        )
        self.addWidget(self._table)
        self.addWidget(self._text)

    def show_source(self, source: Source, may_join: bool) -> None:
        self.setCurrentWidget(self._table if source.is_table else self._text)
        if source.is_table:
            self._show_rows(source)
            return
        start = source.pages[0][:_CHARACTERS]
        if source.wrapped and may_join:
            (start,) = join_wrapped([start], every_line=source.layout.kind == "pdf")
        self._text.setPlainText(start.replace(VANISH, ""))

    def _show_rows(self, source: Source) -> None:
        text = tr("Text: {column}", column=source.text_column) if source.layout.kind == "table" else tr("Text")
        columns = [(text, source.pages), *source.columns.items()][:_COLUMNS]
        cells = {str(n): [" ".join(cell[:_CELL].split()) for cell in own[:_ROWS]] for n, (_, own) in enumerate(columns)}
        frame = pl.DataFrame(cells).with_columns(
            faint=pl.int_range(pl.len()).is_in(source.left_out & set(range(_ROWS)))
        )
        fields = [
            Field(key, shortened(name), 46 if key == "0" else min(max(map(len, [name, *own])) + 4, 22), help=name)
            for (key, own), (name, _) in zip(cells.items(), columns, strict=True)
        ]
        self._table.show_frame(frame, fields)
