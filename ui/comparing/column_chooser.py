"""Lets the user choose a column to group by, and the step that joins its numbers or dates."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QLocale, Signal
from PySide6.QtWidgets import QDoubleSpinBox, QWidget

from core.columns.offers import ColumnOffer
from core.columns.partition import Grouping
from core.headings import column_title
from core.language import tr
from ui.widgets import combo, fill, label, named, row, silenced


class _StepSpin(QDoubleSpinBox):
    def textFromValue(self, value: float) -> str:
        return self.locale().toString(value, "f", QLocale.FloatingPointPrecisionOption.FloatingPointShortest.value)


class ColumnChooser(QWidget):
    """The offers come from `core.columns.offers.column_offers`, which belongs in a job."""

    chosen = Signal(object)
    """It carries the `Grouping` that the user has chosen."""

    def __init__(self, name: str, title: str, grouping_for: Callable[[ColumnOffer], Grouping]) -> None:
        super().__init__()
        self._grouping_for = grouping_for
        self._groupings: list[Grouping] = []
        self._shown = Grouping("values")
        self.columns = combo(f"{name}Column", title, letters=9)
        self.columns.setPlaceholderText(tr("Choose…"))
        help = tr("Joins numbers or dates into ranges of this width, such as 10 for decades.")
        self._step = named(_StepSpin(), f"{name}Step", tr("Step"), help)
        self._step.setKeyboardTracking(False)
        self._step.setFixedWidth(72)
        self._step_title = label(quiet=True)
        self._unit = combo(f"{name}Unit", tr("What the step counts"))
        self.setLayout(row(label(title, quiet=True), self.columns, self._step_title, self._step, self._unit))
        self.columns.activated.connect(self.start_over)
        self._step.valueChanged.connect(self._change_step)
        self._unit.activated.connect(self._change_step)
        self.show_choice((), None)

    def show_choice(
        self, offers: Sequence[ColumnOffer], grouping: Grouping | None, others: Sequence[tuple[Grouping, str]] = ()
    ) -> None:
        """`others` are further choices that need no column, each with its name."""
        choices = [*((self._grouping_for(offer), column_title(offer.column.name)) for offer in offers), *others]
        self._groupings, self._shown = [choice for choice, _ in choices], grouping or Grouping("values")
        shown = self._shown
        same = [c.column == shown.column and (bool(c.column) or c.kind == shown.kind) for c in self._groupings]
        keys = [(choice.column or f"({choice.kind})", name) for choice, name in choices]
        fill(self.columns, keys, keys[same.index(True)][0] if any(same) else None)
        if not any(same):
            self.columns.setCurrentIndex(-1)
        self.setEnabled(bool(choices))
        kind = next((offer.column.kind for offer in offers if offer.column.name == shown.column), "text")
        is_parts = shown.kind == "parts"
        has_step = is_parts or (kind != "text" and not shown.groups)
        self._step_title.setText(tr("Parts") if is_parts else tr("Step"))
        with silenced(self._step):
            self._step.setDecimals(0 if is_parts or kind == "dates" else 4)
            self._step.setRange(*((2, 200) if is_parts else (0, 1e12)))
            self._step.setSpecialValueText("" if is_parts else tr("None"))
            self._step.setValue(shown.step)
        fill(self._unit, {"year": tr("years"), "month": tr("months"), "day": tr("days")}.items(), shown.unit)
        self._step_title.setVisible(has_step)
        self._step.setVisible(has_step)
        self._unit.setVisible(has_step and kind == "dates")

    def start_over(self) -> None:
        """Chooses the present column as it was first offered."""
        self.chosen.emit(self._groupings[self.columns.currentIndex()])

    def _change_step(self) -> None:
        self.chosen.emit(replace(self._shown, step=self._step.value(), unit=self._unit.currentData(), singled_out=""))
