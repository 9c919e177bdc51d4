"""One dialog for the figure of every view: its size, title and text, with a preview, to save or to copy."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from PySide6.QtCore import QRectF, QSize, Qt, QTimer
from PySide6.QtGui import QPainter, QPixmap, QResizeEvent
from PySide6.QtWidgets import (
    QApplication,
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
from ui.drawing.surface import Drawing
from ui.exporting import export_figure
from ui.figures import Figure, FigureStyle
from ui.state.workspace import Workspace
from ui.widgets import GAP, TickList, column, combo, fill, holding, named, row, silenced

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
        help = tr("Greyscale tells lines and dots apart by dashes and markers, for printing in black and white.")
        self._colours = combo("figureColours", tr("Colours"), help)
        self._parts = TickList("figureParts", tr("Show"), tr("Untick what the figure should leave out."))
        self._form = form = QFormLayout()
        sizes = self._size, self._width, self._height, self._text_size
        for control in (*sizes, self._colours, self._title, self._note, self._parts):
            form.addRow(control.accessibleName(), control)
        form.setRowVisible(self._parts, False)
        side = holding(form)
        side.setFixedWidth(290)
        self.setLayout(column(row(self._preview, side), self._buttons(), margin=GAP, stretch={0: 1}))
        self.resize(QSize(1040, 520).boundedTo(parent.window().size()))

        self._redraw = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._redraw.timeout.connect(self._draw)
        self._show(replace(workspace.choices.get(FigureStyle), title=""))
        self._size.activated.connect(self._choose_size)
        for spin in (self._width, self._height, self._text_size):
            spin.valueChanged.connect(self._follow_controls)
        self._title.textChanged.connect(self._follow_controls)
        self._note.textChanged.connect(self._draw_soon)
        self._colours.currentIndexChanged.connect(self._follow_controls)
        self._parts.itemChanged.connect(self._draw_soon)
        workspace.jobs.changed.connect(self._draw_soon)
        workspace.analysis.indexed.connect(self._note_filter)
        self._note_filter()

    @property
    def figure_style(self) -> FigureStyle:
        sizes, colours = (self._width.value(), self._height.value()), self._colours.currentData()
        title = self._title.text().strip()
        return FigureStyle(*sizes, title, self._text_size.value(), is_dark=colours == "dark", is_grey=colours == "grey")

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._draw_soon()

    def _note_filter(self) -> None:
        """Away from the window, a figure of some documents would be taken for one of all."""
        if not self._note.isModified():
            self._note.setText(filter_note(self._workspace))
            self._note.setCursorPosition(0)

    @property
    def _source(self) -> Callable[[], Figure | None]:
        """Makes the figure without reading a widget, because an export that waits for a result outlasts the dialog."""
        source, workspace, hidden = self._figure, self._workspace, self._hidden_parts()
        typed = self._note.text().strip() if self._note.isModified() else None

        def noted() -> Figure | None:
            figure, note = source(), filter_note(workspace) if typed is None else typed
            if isinstance(figure, Drawing) and hidden:
                figure = figure.without(hidden)
            return _Noted(figure, note) if figure and note else figure

        return noted

    def _hidden_parts(self) -> set[str]:
        return set(self._parts.keys) - set(self._parts.ticked)

    def _list_parts(self) -> None:
        figure, hidden = self._figure(), self._hidden_parts()
        parts = figure.parts() if isinstance(figure, Drawing) else []
        if list(texts := {part: part for part in parts}) != self._parts.keys:
            self._parts.show_rows(texts, set(parts) - hidden)
            self._form.setRowVisible(self._parts, bool(parts))

    def _buttons(self) -> QDialogButtonBox:
        buttons = QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, self)
        buttons.rejected.connect(self.reject)
        for name, text, role, act in (
            ("copyFigure", tr("Copy"), QDialogButtonBox.ButtonRole.ActionRole, self._copy),
            ("keepFigure", tr("Add to the report"), QDialogButtonBox.ButtonRole.ActionRole, self._keep),
            ("saveFigure", tr("Save as PNG, PDF or SVG…"), QDialogButtonBox.ButtonRole.AcceptRole, self._save),
        ):
            button = named(buttons.addButton(text, role), name, text)
            button.clicked.connect(act)
        button.setDefault(True)
        return buttons

    def _show(self, style: FigureStyle) -> None:
        spins = {self._width: style.width, self._height: style.height, self._text_size: style.text_size}
        with silenced(*spins):
            for spin, value in spins.items():
                spin.setValue(value)
        colours = {"light": tr("Colour on white"), "dark": tr("Dark background"), "grey": tr("Greyscale")}
        fill(self._colours, colours.items(), style.colours)
        self._follow_controls()

    def _choose_size(self) -> None:
        if (key := self._size.currentData()) in _SIZES:
            size = _SIZES[key][1]
            self._show(replace(self.figure_style, width=size.width, height=size.height, text_size=size.text_size))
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
        self._list_parts()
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

    def _keep(self) -> None:
        if not self._note.isModified():  # The item's caption names the filter.
            self._note.clear()
            self._note.setModified(True)
        self._workspace.report_wanted.emit((self._source, self.figure_style, self._parent, self._hidden_parts()))
        self.accept()

    def _save(self) -> None:
        if export_figure(self._parent, self._workspace, self._name, self._source, self.figure_style):
            self.accept()


def filter_note(workspace: Workspace) -> str:
    index = workspace.analysis.index
    if index is None or len(documents := index.documents) == len(documents.everything):
        return ""
    share, conditions = describe_share(documents), describe_conditions(documents.corpus.filter, _VALUES_NAMED)
    return tr("{share}, where {conditions}", share=share, conditions=conditions) if conditions else share


def _spin(name: str, spoken: str, least: float, most: float, unit: str) -> QDoubleSpinBox:
    spin = named(QDoubleSpinBox(decimals=1, minimum=least, maximum=most, suffix=unit), name, spoken)
    spin.setKeyboardTracking(False)
    return spin
