"""Asks which encoding a file has, by showing its odd lines under each that it may have."""

from collections.abc import Callable, Mapping

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QDialog, QDialogButtonBox, QListWidget, QListWidgetItem, QWidget

from core.language import tr, tr_count
from core.reading.decoding import encoding_label
from ui.widgets import GAP, button, closing_buttons, column, label, named, row, shortened

ChosenCodecs = dict[str, str | None]


class EncodingDialog(QDialog):
    """It goes through the files in turn. `answered` gets a codec for each, or None for one that is to be skipped."""

    def __init__(
        self, parent: QWidget, files: Mapping[str, Mapping[str, str]], answered: Callable[[ChosenCodecs], None]
    ) -> None:
        super().__init__(parent)
        named(self, "encodingDialog", tr("Encoding")).setWindowTitle(tr("Encoding"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._waiting, self._answers, self._answered = dict(files), ChosenCodecs(), answered
        self._question = named(label(wrap=True, bold=True), "encodingQuestion", tr("Encoding"))
        about = tr("It has a damaged byte, mixed encodings, or too few words to tell. � marks a letter that is lost.")
        self._list = named(QListWidget(), "encodingList", tr("Encoding"))
        self._list.setSpacing(4)
        self._list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self._list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._for_all = named(QCheckBox(), "encodingForAll", tr("The same for the other unclear files"))
        use = button("useEncoding", tr("Use this encoding"), lambda: self._answer(self._chosen()))
        buttons = closing_buttons(self, QDialogButtonBox.StandardButton.Cancel)
        buttons.addButton(use, QDialogButtonBox.ButtonRole.AcceptRole)
        skip = button("skipEncoding", tr("Skip this file"), lambda: self._answer(None))
        parts = self._question, label(about, wrap=True), self._list, self._for_all, row(skip, None, buttons)
        self.setLayout(column(*parts, margin=GAP + 4))
        use.setDefault(True)
        self.resize(680, 440)
        self._ask()

    def _ask(self) -> None:
        name, readings = next(iter(self._waiting.items()))
        self._question.setText(tr("Under which encoding does {file} read right?", file=shortened(name, 80)))
        self._list.clear()
        for codec, lines in readings.items():
            item = QListWidgetItem("\n      ".join([encoding_label(codec), *lines.split("\n")]), self._list)
            item.setData(Qt.ItemDataRole.UserRole, codec)
        self._list.setCurrentRow(0)
        others = len(self._waiting) - 1
        self._for_all.setText(
            tr_count(others, "The same for {n} other unclear file", "The same for {n} other unclear files")
        )
        self._for_all.setVisible(others > 0)

    def _chosen(self) -> str:
        return str(self._list.currentItem().data(Qt.ItemDataRole.UserRole))

    def _answer(self, codec: str | None) -> None:
        for name in list(self._waiting)[: None if self._for_all.isChecked() else 1]:
            self._answers[name] = codec
            del self._waiting[name]
        if self._waiting:
            self._ask()
        else:
            self.accept()
            self._answered(self._answers)
