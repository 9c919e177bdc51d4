"""Spin boxes whose lowest value stands for "Auto"."""

from typing import Any

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QDoubleSpinBox, QSpinBox


class _Automatic:
    """One step below its range, a spin box says "Auto". A step from there starts at the value that it came to."""

    resolved: Any = None

    def show_number(self: Any, value: float | None, resolved: float | None, auto: str) -> None:
        """Touches nothing that is already right: a result may arrive while the user is typing here."""
        self.resolved = resolved
        if self.specialValueText() != auto:
            self.setSpecialValueText(auto)
        if self.value() != (wanted := self.minimum() if value is None else value):
            self.setValue(wanted)

    def stepBy(self: Any, steps: int) -> None:
        if self.specialValueText() and self.value() == self.minimum() and self.resolved is not None:
            self.setValue(self.resolved + steps * self.singleStep())
        else:
            super().stepBy(steps)  # type: ignore[misc]

    def stepEnabled(self: Any) -> Any:
        enabled = super().stepEnabled()  # type: ignore[misc]
        return enabled | QSpinBox.StepEnabledFlag.StepDownEnabled if self.specialValueText() else enabled

    def keyPressEvent(self: Any, event: QKeyEvent) -> None:
        if (
            event.text().isdigit() or event.text() == self.locale().decimalPoint()
        ) and self.text() == self.specialValueText():
            self.selectAll()  # So that the digit replaces "Auto" wherever the cursor is.
        super().keyPressEvent(event)  # type: ignore[misc]


class AutomaticSpin(_Automatic, QSpinBox):
    pass


class AutomaticDoubleSpin(_Automatic, QDoubleSpinBox):
    pass
