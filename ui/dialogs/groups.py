"""Lets the user say which two groups of documents to compare."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QDialog,
    QDialogButtonBox,
    QGroupBox,
    QLineEdit,
    QListWidget,
    QListWidgetItem,
    QWidget,
)

from core.columns.columns import describe_column, group_columns
from core.columns.partition import Grouping, partition
from core.errors import UserError
from core.language import tr, tr_count
from core.model.model import Model
from ui.widgets import column, combo, fill, holding, label, named, row, shortened

_MOST_VALUES = 2000
_FEW_VALUES = 12
"""Numbers with no more values than this, such as stars, are easier to tick than to type."""


class _Side(QGroupBox):
    def __init__(self, title: str, number: int) -> None:
        super().__init__(title)
        self.values = named(QListWidget(), f"groupValues{number}", title)
        self.ends = [
            named(QLineEdit(), f"group{end}{number}", name) for end, name in (("From", tr("From")), ("To", tr("To")))
        ]
        self.range = holding(column(label(tr("From")), self.ends[0], label(tr("To")), self.ends[1], None))
        self.setLayout(column(self.values, self.range, margin=6))

    def chosen(self, by_range: bool) -> tuple[str, ...]:
        if by_range:
            return tuple(end.text() for end in self.ends)
        items = (self.values.item(index) for index in range(self.values.count()))
        return tuple(
            item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked
        )


class GroupsDialog(QDialog):
    def __init__(self, parent: QWidget, model: Model, current: Grouping | None) -> None:
        super().__init__(parent)
        self.setObjectName("groupsDialog")
        self.setWindowTitle(tr("Compare two groups"))
        self._model, self._by_range = model, False
        self._column = combo("groupColumn", tr("Split by"), letters=20)
        fill(self._column, ((name, name) for name in group_columns(model.corpus)), current.column if current else None)
        self._column.currentIndexChanged.connect(self._show_column)
        self._sides = [_Side(tr("First group"), 0), _Side(tr("Second group"), 1)]
        self._hint = tr("To pick documents by hand, select them in the document list and right-click.")
        self._problem = named(label(self._hint, wrap=True, quiet=True), "groupsProblem", tr("About the groups"))
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel)
        compare = buttons.addButton(tr("Compare"), QDialogButtonBox.ButtonRole.AcceptRole)
        buttons.accepted.connect(self._check)
        buttons.rejected.connect(self.reject)
        top = row(label(tr("Split by")), self._column, None)
        self.setLayout(column(top, row(*self._sides), self._problem, buttons, margin=10))
        compare.setDefault(True)  # It holds only once the button is in the dialog.
        self.resize(560, 400)
        self._show_column()

    def grouping(self) -> Grouping:
        first, second = (side.chosen(self._by_range) for side in self._sides)
        return Grouping("ranges" if self._by_range else "values", self._column.currentData(), (first, second))

    def _show_column(self) -> None:
        found = describe_column(self._model.documents, self._column.currentData())
        self._by_range = found.kind != "text" and len(found.values) > _FEW_VALUES
        values = found.values
        is_cut = len(values) > _MOST_VALUES and not self._by_range
        if is_cut:
            values = values.sort("documents", descending=True, maintain_order=True).head(_MOST_VALUES)
        cut = tr("Only the {n:,} commonest values are listed.", n=_MOST_VALUES) if is_cut else ""
        self._problem.setText(found.why_no_range or cut or self._hint)
        ranges = (found.least, found.median), (found.above_median, found.most)
        for side, ends, ticked in zip(self._sides, ranges, (0, len(values) - 1), strict=True):
            side.range.setVisible(self._by_range)
            side.values.setVisible(not self._by_range)
            side.values.clear()
            for edit, end in zip(side.ends, ends, strict=True):
                edit.setText(end)
            for index, (value, count) in enumerate([] if self._by_range else values.iter_rows()):
                text = tr_count(count, "{value} ({n} document)", "{value} ({n} documents)", value=shortened(value))
                item = QListWidgetItem(text, side.values)
                item.setData(Qt.ItemDataRole.UserRole, value)
                item.setCheckState(Qt.CheckState.Checked if index == ticked else Qt.CheckState.Unchecked)

    def _check(self) -> None:
        try:
            partition(self._model.documents, self.grouping())
        except UserError as error:
            self._problem.setText(str(error))
        else:
            self.accept()
