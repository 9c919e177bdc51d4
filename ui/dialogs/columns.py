"""Adds columns to the documents: from a sheet, from the files' names, or by hand."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtWidgets import QDialog, QDialogButtonBox, QFormLayout, QLineEdit, QTabBar, QWidget

from core.columns.file_names import name_parts
from core.columns.sheets import Join
from core.columns.whole_columns import with_empty_column, with_name_columns
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import listed, tr
from ui.exporting import ask_file
from ui.state.workspace import Workspace
from ui.widgets import GAP, button, closing_buttons, column, holding, label, named, row, shortened

_MOST_PARTS = 6
_SHEET, _NAMES, _BY_HAND = range(3)


class ColumnsDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace) -> None:
        super().__init__(parent)
        named(self, "columnsDialog", tr("Add columns")).setWindowTitle(tr("Add columns"))
        self._workspace, self._corpus = workspace, workspace.work.corpus
        self._join: Join | None = None
        self._ways = named(QTabBar(drawBase=False, expanding=False), "columnWays", tr("Where the columns come from"))
        self._pages = [self._sheet_page(), self._names_page(), self._hand_page()]
        for title in (tr("From a sheet"), tr("From file names"), tr("By hand")):
            self._ways.addTab(title)
        self._ways.setTabVisible(_NAMES, len(self._corpus.sources) > 1)
        self._ways.currentChanged.connect(self._turn)
        self._problem = named(label(wrap=True, bold=True), "columnsProblem", tr("What went wrong"))
        self._buttons = closing_buttons(self, QDialogButtonBox.StandardButton.Cancel)
        self._add = button("addColumnsButton", tr("Add columns"), self._apply)
        self._buttons.addButton(self._add, QDialogButtonBox.ButtonRole.AcceptRole)
        self._add.setDefault(True)
        layout = column(row(self._ways, None), *self._pages, self._problem, None, self._buttons, margin=GAP + 4)
        layout.setSpacing(GAP)
        self.setLayout(layout)
        self.resize(540, 240)
        self.finished.connect(self._finish)
        workspace.analysis.corpus_changed.connect(self.reject)  # What it shows was worked out for the corpus before.
        self._turn()

    def offer(self, path: Path, as_text: Callable[[], None]) -> None:
        """Shows a sheet that the user has added or dropped, which may have been meant as text."""
        self._ways.hide()
        self._choose.hide()
        self._about.setText(tr("{name} seems to describe the documents that are open.", name=path.name))

        def use_as_text() -> None:
            self.reject()
            as_text()

        instead = button("sheetAsText", tr("Use it as text instead"), use_as_text)
        self._buttons.addButton(instead, QDialogButtonBox.ButtonRole.ResetRole)
        self._try(path)

    def _sheet_page(self) -> QWidget:
        about = tr(
            "Choose a sheet with one row for each file, speaker, product or the like. Its first column must hold "
            "the files' names, a part of them, or the values of a column that the documents have."
        )
        self._about = label(about, wrap=True)
        self._choose = button("chooseSheet", tr("Choose a sheet…"), self._ask_for_sheet)
        self._report = named(label(wrap=True), "sheetReport", tr("What matched"))
        return holding(column(self._about, row(self._choose, None), self._report))

    def _names_page(self) -> QWidget:
        names, form = self._corpus.name_columns, QFormLayout()
        self._parts: list[QLineEdit] = []
        parts = name_parts(self._corpus, max(len(names), 2))
        for place, cells in enumerate(parts[: max(_MOST_PARTS, len(names))]):
            examples = listed([shortened(cell, 16) for cell in dict.fromkeys(filter(None, cells))], 3)
            box = QLineEdit(names[place] if place < len(names) else "", placeholderText=tr("not used"))
            self._parts.append(named(box, f"namePart{place + 1}", tr("Column for {examples}", examples=examples)))
            form.addRow(label(examples), box)
        about = tr(
            "These are the parts of names such as {name}. Give a name to each part that you want as a column.",
            name=self._corpus.sources[0].name,
        )
        return holding(column(label(about, wrap=True), form))

    def _hand_page(self) -> QWidget:
        self._name = named(
            QLineEdit(placeholderText=tr("Name of the column")), "newColumnName", tr("Name of the column")
        )
        about = tr("The new column starts empty. Fill it in the table of documents, for one or for many at a time.")
        return holding(column(label(about, wrap=True), self._name))

    def _turn(self) -> None:
        way = self._ways.currentIndex()
        for place, page in enumerate(self._pages):
            page.setVisible(place == way)
        self._problem.clear()
        self._add.setEnabled(way != _SHEET or self._join is not None)

    def _ask_for_sheet(self) -> None:
        kinds = f"{tr('Tables')} (*.csv *.tsv *.xlsx *.xls *.ods);;{tr('All files')} (*)"
        if path := ask_file(self, tr("Add columns"), kinds):
            self._try(path)

    def _try(self, path: Path) -> None:
        self._show_join(None)
        self._workspace.columns.try_sheet(path, self._show_join, self._problem.setText)

    def _show_join(self, join: Join | None) -> None:
        self._join = join
        self._report.clear()
        self._turn()
        if join:
            parts = [name for name in join.corpus.name_columns if name and name not in self._corpus.name_columns]
            new = tr("New columns: {names}.", names=listed([*parts, *list(join.corpus.sheets[-1].columns)[1:]], 12))
            self._report.setText("\n".join([*join.report, "", new]))
            self._add.setFocus()
            self._fit_text()

    def _fit_text(self) -> None:
        """A dialog does not grow by itself for a label that wraps."""
        for page in self._pages:
            page.updateGeometry()
        self.resize(self.width(), max(self.height(), self.heightForWidth(self.width())))

    def _apply(self) -> None:
        columns, way = self._workspace.columns, self._ways.currentIndex()
        try:
            corpus = self._corpus if way == _SHEET else self._changed(way)
        except UserError as error:
            self._problem.setText(str(error))
            return
        self.accept()
        if way == _SHEET and self._join:
            columns.accept(self._join)
        elif columns.change(tr("Add columns"), lambda _: corpus):
            columns.added.emit()

    def _changed(self, way: int) -> Corpus:
        if way == _NAMES:
            names = [box.text() for box in self._parts]
            # The number of names decides how finely the files' names are cut, which must stay as it is shown.
            while len(names) > max(len(self._corpus.name_columns), 2) and not names[-1].strip():
                names.pop()
            return with_name_columns(self._corpus, names)
        index = self._workspace.analysis.index
        is_current = index is not None and index.corpus == self._corpus
        documents = index.documents if index and is_current else Documents.of_entries(self._corpus)
        return with_empty_column(documents, self._name.text(), self._corpus)

    def _finish(self) -> None:
        self._workspace.analysis.corpus_changed.disconnect(self.reject)
        self._workspace.columns.joining.drop()
        self.deleteLater()
