"""The preview's controls. Only those that bear on the file are shown."""

from collections.abc import Collection, Sequence

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidgetItem, QSpinBox, QWidget

from core.corpus import Source
from core.file_layout import ONE_COLUMN
from core.language import tr
from core.reading.column_names import column_names, text_columns
from core.reading.decoding import ENCODINGS, encoding_label
from ui.widgets import TickList, column, combo, fill, heading, holding, named, silenced, tooltip


class PreviewForm(QWidget):
    chosen = Signal(str, object)
    """The name of the step, and the fields of `Choices` that change. The file has to be read again."""
    columns_chosen = Signal(object)
    joining_chosen = Signal(bool)

    def __init__(self) -> None:
        super().__init__()
        self.setFixedWidth(260)
        help = tr("Whether the file is one running text, or has a document in each row, record or turn.")
        self._kind = combo("readAsBox", tr("Read as"), help, 12)
        self._kind.activated.connect(lambda: self._choose(self._kind, read_as=self._kind.currentData()))
        help = tr("How the file's bytes are read as letters. If the text looks garbled, choose another.")
        self._encoding = combo("encodingBox", tr("Encoding"), help, 12)
        self._encoding.activated.connect(lambda: self._choose(self._encoding, encoding=self._encoding.currentData()))
        self._separator = combo("separatorBox", tr("Separator"), tr("What stands between the cells of a row."), 12)
        self._separator.activated.connect(
            lambda: self._choose(self._separator, separator=self._separator.currentData())
        )
        help = tr("How many rows hold titles and the columns' names. Blank rows do not count.")
        self._header = named(QSpinBox(maximum=99), "headerRowsSpin", tr("Header rows"), help)
        self._header.setKeyboardTracking(False)
        self._header.valueChanged.connect(lambda rows: self._choose(self._header, header_rows=rows))
        help = tr("Type a line that stands between the documents, such as *** or Letter 1, or the start of one.")
        self._split = named(QLineEdit(placeholderText=tr("such as ***")), "splitLine", tr("Split at this line"), help)
        self._split.editingFinished.connect(self._take_split)
        self._sheets = _NameList("sheetList", tr("Sheets"), tr("The sheets that are counted."))
        self._sheets.chosen.connect(lambda names: self._choose(self._sheets, sheets=tuple(names)))
        help = tr("The columns that hold the text. With several, each answer of a row is a document.")
        self._columns = _NameList("textColumnList", tr("Text columns"), help)
        self._columns.chosen.connect(self.columns_chosen)
        help = tr("Tick this if the text breaks its lines in mid-sentence, as books and PDFs do.")
        self._wrapped = named(QCheckBox(tr("Join lines")), "joinLines", tr("Join lines"), help)
        self._wrapped.toggled.connect(self.joining_chosen)

        controls = self._kind, self._encoding, self._split, self._separator, self._header, self._sheets, self._columns
        self._rows = {control: holding(column(heading(control.accessibleName()), control)) for control in controls}
        layout = column(*self._rows.values(), self._wrapped, spacing=8)
        layout.setStretchFactor(self._rows[self._columns], 100)
        layout.addStretch(1)
        self._sheets.setMaximumHeight(90)
        self.setLayout(layout)

    def show_source(self, source: Source, sheets: Sequence[Source], may_join: bool) -> None:
        layout = source.layout
        is_read_as_text = layout.choices.read_as == "text"
        kinds: dict[str | None, str] = {None: tr("Automatic"), "text": tr("Running text")}
        fill(self._kind, (kinds | ({"table": tr("Table")} if source.encoding else {})).items(), layout.choices.read_as)
        codecs = dict.fromkeys([*ENCODINGS, source.encoding or "utf-8"])
        fill(self._encoding, ((codec, encoding_label(codec)) for codec in codecs), source.encoding)
        marks = {",": tr("Comma"), ";": tr("Semicolon"), "\t": tr("Tab"), "|": "|", ONE_COLUMN: tr("None: one column")}
        marks.setdefault(mark := layout.separator or ONE_COLUMN, mark)  # A file can declare any other.
        fill(self._separator, marks.items(), mark)
        with silenced(self._header, self._wrapped):
            self._header.setValue(layout.header_rows or 0)
            self._wrapped.setChecked(source.wrapped and may_join)
        self._split.setText(layout.choices.split_at or "")
        self._sheets.show_names(layout.sheets, [sheet.layout.sheet for sheet in sheets])
        self._columns.show_names(column_names(source), text_columns(source))

        bears = {
            self._kind: source.encoding is not None or layout.kind in ("turns", "articles") or is_read_as_text,
            self._encoding: source.encoding is not None,
            self._split: layout.kind not in ("table", "records") and not source.is_typed,
            self._separator: layout.separator is not None,
            self._header: layout.header_rows is not None,
            self._sheets: len(layout.sheets) > 1,
            self._columns: source.is_table and layout.kind not in ("turns", "articles"),
        }
        for control, holder in self._rows.items():
            holder.setVisible(bears[control])
            holder.setEnabled(source.path is not None or control is self._columns)
        self._wrapped.setVisible(not source.is_table)
        self._wrapped.setEnabled(may_join)

    def _take_split(self) -> None:
        if self._split.isModified():
            self._split.setModified(False)
            self._choose(self._split, split_at=self._split.text().strip() or None)

    def _choose(self, control: QWidget, **changes: object) -> None:
        self.chosen.emit(control.accessibleName(), changes)


class _NameList(TickList):
    """Names to tick, of which at least one stays ticked."""

    chosen = Signal(object)

    def __init__(self, name: str, spoken: str, help: str) -> None:
        super().__init__(name, spoken, help)
        self.itemChanged.connect(self._report)

    def show_names(self, names: Sequence[str], ticked: Collection[str]) -> None:
        if list(names) != self.keys:
            self.show_rows({name: name for name in names})
            with silenced(self):
                self.setCurrentRow(next((number for number, name in enumerate(names) if name in ticked), 0))
                for number, name in enumerate(self.keys):
                    self.item(number).setToolTip(tooltip(name))
        self.tick(ticked)

    def _report(self, changed: QListWidgetItem) -> None:
        if self.ticked:
            self.chosen.emit(self.ticked)
        else:
            self.tick([changed.text()])
