"""One dialog for the figure of every view: its size, title and text, with a preview, to save or to copy."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
    QCheckBox,
    QDialog,
    QDialogButtonBox,
    QDoubleSpinBox,
    QFormLayout,
    QLabel,
    QLineEdit,
    QSizePolicy,
    QWidget,
)

from core.columns.filtering import describe_conditions, describe_share
from core.language import phrase, tr
from ui import figures, theme
from ui.exporting import export_figure
from ui.figures import Figure, FigureStyle
from ui.state.workspace import Workspace
from ui.widgets import GAP, column, combo, fill, holding, named, row, silenced

_SIZES = {
    "slide": (phrase("Slide"), FigureStyle()),
    "page": (phrase("Page width"), FigureStyle(16.0, 11.0, text_size=8.0)),
    "column": (phrase("Page column"), FigureStyle(8.5, 8.0, text_size=6.0)),
}
_PAUSE_MS = 80
_VALUES_NAMED = 6


@dataclass(frozen=True)
class _Noted:
    """A figure with a note in small type under it."""

    figure: Figure
    note: str

    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        painter.save()
        painter.setFont(theme.figure_font(0.8 * theme.figure_font().pixelSize()))
        painter.setPen(theme.colour(theme.Role.PlaceholderText))
        area = QRectF(8, size.height() * 2 / 3, size.width() - 16, size.height() / 3)
        flags = Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap
        painter.drawText(area, flags, self.note)
        top = max(painter.boundingRect(area, flags, self.note).top(), area.top())
        painter.restore()
        self.figure.paint_figure(painter, QSize(size.width(), int(top)))


class FigureDialog(QDialog):
    def __init__(self, parent: QWidget, workspace: Workspace, name: str, source: Callable[[], Figure | None]) -> None:
        """`source` gives the figure as it is now. The preview follows it while work is still running."""
        super().__init__(parent)
        self.setObjectName("figureDialog")
        self.setWindowTitle(tr("Export the figure"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._parent, self._workspace, self._name, self._figure = parent, workspace, name, source
        self._preview = named(QLabel(alignment=Qt.AlignmentFlag.AlignCenter), "figurePreview", tr("Preview"))
        self._preview.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._size = combo("figureSize", tr("Size"))
        self._width, self._height = (
            _spin(name, spoken, 4, 120, tr(" cm"))
            for name, spoken in (("figureWidth", tr("Width")), ("figureHeight", tr("Height")))
        )
        self._text_size = _spin("figureTextSize", tr("Text size"), 4, 48, tr(" pt"))
        self._title = named(QLineEdit(placeholderText=tr("None")), "figureTitle", tr("Title"))
        help = tr("Small text under the figure. It starts as the filter, if there is one.")
        self._note = named(QLineEdit(placeholderText=tr("None")), "figureNote", tr("Note"), help)
        self._dark = named(QCheckBox(tr("Dark background")), "figureDark", tr("Dark background"))
        form = QFormLayout()
        for control in (self._size, self._width, self._height, self._text_size, self._title, self._note):
            form.addRow(control.accessibleName(), control)
        form.addRow(self._dark)
        side = holding(form)
        side.setFixedWidth(270)
        layout = column(row(self._preview, side), self._buttons(), margin=GAP)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.resize(QSize(1040, 520).boundedTo(parent.window().size()))

        self._redraw = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._redraw.timeout.connect(self._draw)
        self._show(replace(workspace.choices.get(FigureStyle), title=""))
        self._size.activated.connect(self._choose_size)
        for spin in (self._width, self._height, self._text_size):
            spin.valueChanged.connect(self._follow_controls)
        self._title.textChanged.connect(self._follow_controls)
        self._note.textChanged.connect(self._draw_soon)
        self._dark.toggled.connect(self._follow_controls)
        workspace.jobs.changed.connect(self._draw_soon)
        workspace.analysis.indexed.connect(self._note_filter)
        self._note_filter()

    @property
    def figure_style(self) -> FigureStyle:
        sizes = self._width.value(), self._height.value()
        return FigureStyle(*sizes, self._title.text().strip(), self._text_size.value(), self._dark.isChecked())

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._draw_soon()

    def _note_filter(self) -> None:
        """Away from the window, a figure of some documents would be taken for one of all."""
        if not self._note.isModified():
            self._note.setText(_filter_note(self._workspace))
            self._note.setCursorPosition(0)

    @property
    def _source(self) -> Callable[[], Figure | None]:
        """It reads no widget later, because an export that waits for a result outlasts the dialog."""
        source, workspace = self._figure, self._workspace
        typed = self._note.text().strip() if self._note.isModified() else None

        def noted() -> Figure | None:
            figure, note = source(), _filter_note(workspace) if typed is None else typed
            return _Noted(figure, note) if figure and note else figure

        return noted

    def _buttons(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.rejected.connect(self.reject)
        for name, text, role, act in (
            ("copyFigure", tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole, self._copy),
            ("saveFigure", tr("Save as PNG, PDF or SVG…"), QDialogButtonBox.ButtonRole.AcceptRole, self._save),
        ):
            button = named(buttons.addButton(text, role), name, text)
            button.clicked.connect(act)
        button.setDefault(True)
        return buttons

    def _show(self, style: FigureStyle) -> None:
        spins = {self._width: style.width, self._height: style.height, self._text_size: style.text_size}
        with silenced(*spins, self._dark):
            for spin, value in spins.items():
                spin.setValue(value)
            self._dark.setChecked(style.is_dark)
        self._follow_controls()

    def _choose_size(self) -> None:
        if (key := self._size.currentData()) in _SIZES:
            self._show(replace(_SIZES[key][1], is_dark=self._dark.isChecked()))
        else:
            self._width.setFocus()
            self._width.selectAll()

    def _follow_controls(self) -> None:
        style = self.figure_style
        named_sizes = (key for key, (_, size) in _SIZES.items() if size.dots == style.dots)
        choices = [*((key, tr(title)) for key, (title, _) in _SIZES.items()), ("own", tr("My own size"))]
        fill(self._size, choices, next(named_sizes, "own"))
        self._workspace.choices.remember(style)
        self._draw_soon()

    def _draw_soon(self) -> None:
        self._redraw.start()

    def _draw(self) -> None:
        if (figure := self._source()) is None:
            self._preview.setText(tr("There is no figure yet."))
            return
        style, ratio = self.figure_style, self.devicePixelRatioF()
        fitted = style.dots.scaled(self._preview.size(), Qt.AspectRatioMode.KeepAspectRatio)
        picture = QPixmap.fromImage(figures.image(figure, style, ratio * max(fitted.width(), 1) / style.dots.width()))
        picture.setDevicePixelRatio(ratio)
        self._preview.setPixmap(picture)

    def _copy(self) -> None:
        if figure := self._source():
            QApplication.clipboard().setImage(figures.image(figure, self.figure_style))
            self._workspace.notices.flash(tr("Copied. You can paste it into a slide or a document."))
            self.accept()

    def _save(self) -> None:
        if export_figure(self._parent, self._workspace, self._name, self._source, self.figure_style):
            self.accept()


def _filter_note(workspace: Workspace) -> str:
    index = workspace.analysis.index
    if index is None or len(documents := index.documents) == len(documents.everything):
        return ""
    share, conditions = describe_share(documents), describe_conditions(documents.corpus.filter, _VALUES_NAMED)
    return tr("{share}, where {conditions}", share=share, conditions=conditions) if conditions else share


def _spin(name: str, spoken: str, least: float, most: float, unit: str) -> QDoubleSpinBox:
    spin = named(QDoubleSpinBox(decimals=1, minimum=least, maximum=most, suffix=unit), name, spoken)
    spin.setKeyboardTracking(False)
    return spin
