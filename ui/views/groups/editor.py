"""Lets the user put a column's values, or ranges of them, into groups of their own."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QLineEdit, QListWidget, QListWidgetItem, QWidget

from core.columns.columns import Column
from core.columns.partition import Grouping
from core.language import tr, tr_count
from ui.widgets import Caption, button, column, heading, holding, label, link, named, row, shortened

_MOST_VALUES, _MOST_GROUPS = 2000, 5
_FEW_VALUES = 12
"""Numbers with no more values than this, such as stars, are easier to tick than to type."""


class _Group(QWidget):
    def __init__(self, number: int) -> None:
        super().__init__()
        title = tr("Group {n}", n=number + 1)
        self._values = named(QListWidget(), f"groupValues{number}", title)
        self._values.setUniformItemSizes(True)
        self._values.setMaximumHeight(110)
        self._values.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.ends = [
            named(QLineEdit(), f"group{end}{number}", f"{title}: {name}")
            for end, name in (("From", tr("From")), ("To", tr("To")))
        ]
        for edit, name in zip(self.ends, (tr("From"), tr("To")), strict=True):
            edit.setPlaceholderText(name)
        self._range = holding(row(self.ends[0], label("–"), self.ends[1]))
        self.setLayout(column(heading(title), self._values, self._range))

    def show_range(self, ends: tuple[str, ...]) -> None:
        self._values.hide()
        self._range.show()
        for edit, end in zip(self.ends, ends or ("", ""), strict=True):
            edit.setText(end)

    def show_values(self, values: list[tuple[str, int]], ticked: tuple[str, ...]) -> None:
        self._range.hide()
        self._values.show()
        self._values.clear()
        for value, count in values:
            text = tr_count(count, "{value} ({n} document)", "{value} ({n} documents)", value=shortened(value))
            item = QListWidgetItem(text, self._values)
            item.setData(Qt.ItemDataRole.UserRole, value)
            item.setCheckState(Qt.CheckState.Checked if value in ticked else Qt.CheckState.Unchecked)

    def chosen(self) -> tuple[str, ...]:
        if self._values.isHidden():
            return tuple(end.text() for end in self.ends)
        items = (self._values.item(place) for place in range(self._values.count()))
        return tuple(
            item.data(Qt.ItemDataRole.UserRole) for item in items if item.checkState() == Qt.CheckState.Checked
        )


class GroupEditor(QWidget):
    chosen = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self.column: Column | None = None
        self._values: list[tuple[str, int]] = []
        self._by_range = False
        self._groups = [_Group(number) for number in range(_MOST_GROUPS)]
        self._more = link("addGroup", tr("Add a group"), lambda: self._add(()))
        self._rest = named(
            QCheckBox(tr("All others")), "restGroup", tr("All others"), tr("Makes one more group of the rest.")
        )
        self._hint = Caption("groupsHint", tr("About the groups"))
        actions = row(self._more, self._rest, self._hint, button("applyGroups", tr("Compare"), self._apply))
        self.setLayout(column(row(*self._groups), actions, margin=4))
        for edit in (edit for group in self._groups for edit in group.ends):
            edit.returnPressed.connect(self._apply)

    def edit(self, found: Column, grouping: Grouping) -> None:
        """Starts from the user's own groups if there are any, and otherwise from the column's two ends or halves."""
        has_many = found.kind != "text" and len(found.values) > _FEW_VALUES
        self.column, self._by_range = found, grouping.kind == "ranges" or (has_many and not grouping.groups)
        values, is_cut = found.values, len(found.values) > _MOST_VALUES and not self._by_range
        if is_cut:
            values = values.sort("documents", descending=True, maintain_order=True).head(_MOST_VALUES)
        self._values = [] if self._by_range else values.rows()
        hint = tr("To pick documents by hand, select them in the document list and right-click.")
        cut = tr("Only the {n:,} commonest values are listed.", n=_MOST_VALUES) if is_cut else ""
        self._hint.setText(found.why_no_range or cut or hint)
        self._rest.setChecked(grouping.with_rest)
        for group in self._groups:
            group.hide()
        halves = (found.least, found.median), (found.above_median, found.most)
        ends = (values["value"][0],), (values["value"][-1],)
        for chosen in (grouping.groups or (halves if self._by_range else ends))[:_MOST_GROUPS]:
            self._add(chosen)

    def _add(self, chosen: tuple[str, ...]) -> None:
        group = next(group for group in self._groups if group.isHidden())
        group.show_range(chosen) if self._by_range else group.show_values(self._values, chosen)
        group.show()
        self._more.setEnabled(self._groups[-1].isHidden())

    def _apply(self) -> None:
        """A group that is left empty is dropped."""
        groups = tuple(chosen for group in self._groups if not group.isHidden() and any(chosen := group.chosen()))
        if self.column:
            kind, with_rest = self._by_range and bool(groups), self._rest.isChecked() or len(groups) == 1
            self.chosen.emit(Grouping("ranges" if kind else "values", self.column.name, groups, with_rest=with_rest))
