"""The preset and the settings, made from their declarations."""

from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QScrollArea, QWidget

from core.language import phrase, tr
from core.settings import PRESETS, SPECS, WEIGHTINGS_OF, Spec
from ui.framework.automatic_spin import AutomaticDoubleSpin, AutomaticSpin
from ui.state.workspace import Workspace
from ui.widgets import (
    GAP,
    column,
    combo,
    fill,
    heading,
    holding,
    label,
    link,
    named,
    row,
    show_text,
    silenced,
    snug,
    tooltip,
)

_SECTIONS = {"matrix": phrase("Counts and weights"), "document": phrase("Documents and words")}
"""The headings behind More, each with the first setting under it."""
_POWER_STEP = 0.05
_TYPING_PAUSE_MS = 700


class _Scroller(QScrollArea):
    """It asks for the height of all that it holds, and scrolls only if it gets less."""

    def __init__(self, held: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._held = held
        self.setWidget(held)
        self.setFrameShape(QScrollArea.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def sizeHint(self) -> QSize:
        return QSize(0, max(self._held.heightForWidth(self.width()), self._held.minimumSizeHint().height()))

    def minimumSizeHint(self) -> QSize:
        return QSize(self._held.minimumSizeHint().width() + self.verticalScrollBar().sizeHint().width(), 0)

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.LayoutRequest, QEvent.Type.Resize):
            self.updateGeometry()
        return super().event(event)


class SettingsPanel(QWidget):
    """It shows the vectors' main settings beside a view that they change. More opens it to the pane's whole height."""

    expanded = Signal()
    """More has been opened or closed."""

    def __init__(self, workspace: Workspace) -> None:
        super().__init__()
        self._analysis, self._history = workspace.analysis, workspace.history
        self.is_expanded = False
        help = "\n".join(f"{tr(preset.label)}: {tr(preset.help)}" for preset in PRESETS.values())
        self._preset = snug(combo("presetBox", tr("Preset"), help))
        self._preset.currentIndexChanged.connect(self._apply_preset)
        self._reset = link("resetSettings", tr("Reset"), self._apply_preset, tr("Go back to the preset's values."))
        self._more = link("moreSettings", tr("More"), self._toggle_more, tr("Show or hide the other settings."))

        self._idle = named(label(wrap=True, quiet=True), "boundaryNote", tr("Why the boundary has no effect"))
        first, rest = _form(), _form()
        first.addRow(tr("Preset"), self._preset)
        self._controls: dict[str, Any] = {}
        for name, spec in SPECS.items():
            control = self._controls[name] = self._control(name, spec)
            form = first if spec.limits else rest
            if name in _SECTIONS:
                form.addRow(title := heading(tr(_SECTIONS[name])))
                title.setContentsMargins(0, GAP, 0, 0)
            if isinstance(control, QCheckBox):
                form.addRow(control)
            else:
                form, place = (first, 1) if name == "alike" else (form, -1)  # It stands right under the preset.
                form.insertRow(place, tr(spec.label), control)
                form.labelForField(control).setToolTip(tooltip(tr(spec.help)))
            if name == "boundary":
                form.addRow(self._idle)
        self._first, self._rest = holding(first), named(holding(rest), "otherSettings", tr("More settings"))
        self._rest.hide()
        forms = column(self._first, self._rest, None, spacing=0)
        self.setLayout(column(row(heading(tr("Settings")), None, self._reset, self._more), _Scroller(holding(forms))))
        self._analysis.settings_changed.connect(self._refresh)
        self._analysis.built.connect(self._refresh)
        self._refresh()

    @property
    def wanted_width(self) -> int:
        return 24 * self.fontMetrics().height() if self.is_expanded else 0

    def show_vector_settings(self, is_shown: bool) -> None:
        self._first.setVisible(is_shown or self.is_expanded)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.is_expanded:
            self._toggle_more()
        else:
            super().keyPressEvent(event)

    def _control(self, name: str, spec: Spec) -> QWidget:
        head, *tail = name.split("_")
        identifier, change = head + "".join(map(str.title, tail)), partial(self._history.change_setting, name)
        if spec.limits:
            spin: Any = AutomaticSpin() if spec.kind is int else AutomaticDoubleSpin()
            spin.setSingleStep(1 if spec.kind is int else _POWER_STEP)
            spin.setRange(spec.limits[0] - spin.singleStep() * spec.automatic, spec.limits[1])
            _apply_after_typing(spin)
            spin.valueChanged.connect(lambda value: change(round(value, 2) if value >= spec.limits[0] else None))
            return named(spin, identifier + "Spin", tr(spec.label), tr(spec.help))  # type: ignore[no-any-return]
        if spec.choices:
            box = combo(identifier + "Box", tr(spec.label), tr(spec.help))
            box.currentIndexChanged.connect(lambda: change(box.currentData()))
            return box
        check = named(QCheckBox(tr(spec.label)), identifier + "Check", tr(spec.label), tr(spec.help))
        check.toggled.connect(change)
        return check

    def _apply_preset(self) -> None:
        self._history.apply_preset(self._preset.currentData())

    def _toggle_more(self) -> None:
        self.is_expanded = not self.is_expanded
        self._rest.setVisible(self.is_expanded)
        self._more.setText(tr("Back to the text") if self.is_expanded else tr("More"))
        self.expanded.emit()

    def _refresh(self) -> None:
        analysis = self._analysis
        fill(self._preset, ((name, tr(preset.label)) for name, preset in PRESETS.items()), self._history.work.preset)
        is_preset = analysis.settings.changed(rules=(), languages=()) == PRESETS[self._history.work.preset].settings
        self._reset.setVisible(not is_preset)
        for name, control in self._controls.items():
            spec, value = SPECS[name], getattr(analysis.settings, name)
            is_known = analysis.model is not None and value is None and getattr(analysis.model.settings, name) is None
            resolved = getattr(analysis.model.resolved, name) if analysis.model and is_known else None
            shown = tr(spec.choices[resolved]) if spec.choices and resolved else resolved
            auto = tr("Auto") if resolved is None else tr("Auto ({value})", value=shown)
            with silenced(control):
                if isinstance(control, QComboBox) and spec.choices:
                    keys = WEIGHTINGS_OF[analysis.settings.matrix] if name == "weighting" else spec.choices
                    choices: list[tuple[object, str]] = [(key, tr(spec.choices[key])) for key in keys]
                    fill(control, [(None, auto), *choices] if spec.automatic else choices, value)
                elif isinstance(control, QCheckBox):
                    control.setChecked(value)
                else:
                    control.show_number(value, resolved, auto if spec.automatic else "")
        for name in ("window", "boundary"):
            self._controls[name].setEnabled(analysis.settings.matrix == "words")
        for name in ("alike", "borrow"):
            self._controls[name].setEnabled(analysis.settings.is_positional)
        is_current = analysis.model is not None and analysis.model.settings == analysis.settings
        show_text(self._idle, analysis.model.idle_boundary if analysis.model and is_current else "")


def _apply_after_typing(spin: Any) -> None:
    """Applies a number after a pause, since 1 on the way to 100 can be a far bigger job."""

    def apply() -> None:
        if spin.hasAcceptableInput() and spin.text().strip("0.,"):
            spin.interpretText()

    spin.setKeyboardTracking(False)
    pause = QTimer(spin, singleShot=True, interval=_TYPING_PAUSE_MS)
    pause.timeout.connect(apply)
    spin.lineEdit().textEdited.connect(lambda: pause.start())


def _form() -> QFormLayout:
    form = QFormLayout()
    form.setContentsMargins(0, 0, 0, 0)
    form.setVerticalSpacing(3)
    form.setRowWrapPolicy(QFormLayout.RowWrapPolicy.WrapLongRows)
    form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    return form
