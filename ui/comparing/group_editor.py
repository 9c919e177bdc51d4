"""Lets the user put a column's values, or ranges of them, into groups or periods of their own."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtWidgets import QCheckBox, QLineEdit, QWidget

from core.columns.columns import Column
from core.columns.offers import ColumnOffer
from core.columns.partition import Grouping
from core.language import phrase, tr, tr_count
from ui.comparing.column_chooser import ColumnChooser
from ui.widgets import Caption, TickList, button, column, heading, holding, label, link, named, row, shortened

_MOST_VALUES, _MOST_GROUPS = 2000, 8
_FEW_VALUES = 12
"""Numbers with no more values than this, such as stars, are easier to tick than to type."""
_GROUPS = "group", phrase("Own groups"), phrase("All groups"), phrase("Add a group"), phrase("Group {n}")
_PERIODS = "period", phrase("Own periods"), phrase("All periods"), phrase("Add a period"), phrase("Period {n}")


class _GroupBox(QWidget):
    def __init__(self, name: str, number: int, title: str, apply: Callable[[], None]) -> None:
        super().__init__()
        self._values = TickList(f"{name}Values{number}", title)
        self._values.setUniformItemSizes(True)
        self._values.setMaximumHeight(110)
        self.ends = QLineEdit(placeholderText=tr("From")), QLineEdit(placeholderText=tr("To"))
        for edit, end in zip(self.ends, ("From", "To"), strict=True):
            named(edit, f"{name}{end}{number}", f"{title}: {edit.placeholderText()}").returnPressed.connect(apply)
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
        texts = {
            value: tr_count(count, "{value} ({n} document)", "{value} ({n} documents)", value=shortened(value))
            for value, count in values
        }
        self._values.show_rows(texts, ticked)

    def chosen(self) -> tuple[str, ...]:
        if self._values.isHidden():
            return tuple(end.text() for end in self.ends)
        return tuple(self._values.ticked)


class GroupEditor(QWidget):
    """The view places the `chooser` of a column, `toggle`, which opens the editor, and `reset`, which undoes it."""

    def __init__(
        self, chooser: ColumnChooser, choose: Callable[[Grouping], None], *, are_periods: bool = False
    ) -> None:
        super().__init__()
        name, own, every, add, self._numbered = _PERIODS if are_periods else _GROUPS
        self.chooser, self._choose, self._name, self._grouping = chooser, choose, name, Grouping("values")
        chooser.chosen.connect(choose)
        self._column: Column | None = None
        self._values: list[tuple[str, int]] = []
        self._by_range = False
        self.toggle = link(f"own{name.title()}s", tr(own), self._show, tr("Choose or join values, or set ranges."))
        self.toggle.setCheckable(True)
        self.reset = link(f"all{name.title()}s", tr(every), self._reset, tr("Makes each value a group again."))
        self._groups: list[_GroupBox] = []
        self._boxes = row()
        self._more = link(f"add{name.title()}", tr(add), lambda: self._add(()))
        help = tr("Makes one more group of the rest.")
        self._rest = named(QCheckBox(tr("All others")), f"rest{name.title()}", tr("All others"), help)
        self._hint = Caption(f"{name}sHint", tr("About the groups"))
        actions = row(self._more, self._rest, self._hint, button(f"apply{name.title()}s", tr("Compare"), self._apply))
        self.setLayout(column(self._boxes, actions, margin=4))
        for widget in (self, self.toggle, self.reset):
            widget.hide()

    def show_choice(
        self, offers: Sequence[ColumnOffer], grouping: Grouping | None, others: Sequence[tuple[Grouping, str]]
    ) -> None:
        self.chooser.show_choice(offers, grouping, others)
        self._grouping = grouping = grouping or Grouping("values")
        found = next((offer.column for offer in offers if offer.column.name == grouping.column), None)
        is_new, self._column = found is not self._column, found
        self.toggle.setVisible(found is not None)
        self.reset.setVisible(bool(grouping.groups or grouping.singled_out))
        if is_new:
            self._show()

    def _show(self) -> None:
        if self._column and self.toggle.isChecked():
            self._edit(self._column, self._grouping)
        self.setVisible(self._column is not None and self.toggle.isChecked())

    def _reset(self) -> None:
        self.toggle.setChecked(False)
        self.hide()
        if self._grouping.singled_out:
            self._choose(replace(self._grouping, singled_out=""))
        else:
            self.chooser.start_over()

    def _edit(self, found: Column, grouping: Grouping) -> None:
        """Starts from the user's own groups if there are any, and otherwise from the column's two ends or halves."""
        has_many = found.kind != "text" and len(found.values) > _FEW_VALUES
        self._by_range = grouping.kind == "ranges" or (has_many and not grouping.groups)
        values, is_cut = found.values, len(found.values) > _MOST_VALUES and not self._by_range
        if is_cut:
            values = values.sort("documents", descending=True, maintain_order=True).head(_MOST_VALUES)
        self._values = [] if self._by_range else values.rows()
        hint = tr("To pick documents by hand, select them in the document list and right-click.")
        if self._by_range:
            hint = tr("Both ends are included. An empty end is open.")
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
        """Boxes are made when they are first needed, because making all would delay the view's first screen."""
        number = sum(not group.isHidden() for group in self._groups)
        if number == len(self._groups):
            self._groups.append(_GroupBox(self._name, number, tr(self._numbered, n=number + 1), self._apply))
            self._boxes.addWidget(self._groups[number])
        group = self._groups[number]
        group.show_range(chosen) if self._by_range else group.show_values(self._values, chosen)
        group.show()
        self._more.setEnabled(number + 1 < _MOST_GROUPS)

    def _apply(self) -> None:
        """A group that is left empty is dropped."""
        groups = tuple(chosen for group in self._groups if not group.isHidden() and any(chosen := group.chosen()))
        if self._column:
            kind, with_rest = self._by_range and bool(groups), self._rest.isChecked() or len(groups) == 1
            self._choose(Grouping("ranges" if kind else "values", self._column.name, groups, with_rest=with_rest))
