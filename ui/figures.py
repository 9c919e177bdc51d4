"""Paints a figure at any size, as PNG, SVG or PDF."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPaintDevice, QPainter

from core.xml_text import xml_safe
from ui import theme

DOTS_AN_INCH = 96
"""Figures are laid out at this resolution, whatever the screen reports."""
_PRINT_DOTS_AN_INCH = 300
_MOST_PIXELS = 2800
_CM_AN_INCH = 2.54


class Figure(Protocol):
    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        """Lays the figure out for this size and paints it from (0, 0), on a background that is filled already.

        Every colour and font must be taken from `ui.theme` now, because an export may ask for other colours.
        """


@dataclass(frozen=True)
class FigureStyle:
    width: float = 33.9
    """The width and the height are in centimetres."""
    height: float = 19.1
    title: str = ""
    text_size: float = 14.0
    """The text's size is in points."""
    is_dark: bool = False
    is_grey: bool = False
    """Greyscale on white, with dashes and markers in place of colours."""

    @property
    def colours(self) -> str:
        return "grey" if self.is_grey else "dark" if self.is_dark else "light"

    @property
    def dots(self) -> QSize:
        return (QSizeF(self.width, self.height) * DOTS_AN_INCH / _CM_AN_INCH).toSize().expandedTo(QSize(1, 1))


def image(figure: Figure, style: FigureStyle, scale: float | None = None) -> QImage:
    """`scale` is in pixels for each dot. Without it, the picture is sharp enough for print."""
    size = style.dots
    scale = scale or min(_PRINT_DOTS_AN_INCH / DOTS_AN_INCH, _MOST_PIXELS / max(size.width(), size.height()))
    made = QImage((size * scale).expandedTo(QSize(1, 1)), QImage.Format.Format_RGB32)
    _paint(figure, style, made, scale)
    dots_a_metre = round(scale * DOTS_AN_INCH * 100 / _CM_AN_INCH)
    made.setDotsPerMeterX(dots_a_metre)
    made.setDotsPerMeterY(dots_a_metre)
    return made


def render(figure: Figure, style: FigureStyle, ending: str) -> Callable[[], bytes]:
    """Paints now, on the window's thread. The function that it returns makes the file's bytes on any thread."""
    if ending == ".png":
        picture = image(figure, style)
        return lambda: _written(lambda buffer: picture.save(buffer, "PNG"))  # type: ignore[call-overload]
    content = _written(
        lambda buffer: _paint(figure, style, (_pdf if ending == ".pdf" else _svg)(buffer, style.dots), 1)
    )
    if ending == ".pdf":
        return lambda: content
    return lambda: xml_safe(content.decode()).encode()


def empty_height(figure: Figure, style: FigureStyle) -> float:
    """The tallest band in which nothing is painted, in centimetres."""
    picture = image(figure, style, 1)
    pixels = np.frombuffer(picture.constBits(), np.uint32).reshape(picture.height(), -1)
    inked = np.flatnonzero((pixels != pixels[0, 0]).any(axis=1))
    return float(np.diff(inked, prepend=0, append=len(pixels)).max()) * _CM_AN_INCH / DOTS_AN_INCH


def _written(write: Callable[[QBuffer], object]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    write(buffer)
    return bytes(buffer.data().data())


def _pdf(buffer: QBuffer, size: QSize) -> QPaintDevice:
    # These are imported late, because making their classes slows the start.
    from PySide6.QtGui import QPageSize, QPdfWriter

    writer = QPdfWriter(buffer)
    writer.setCreator("Lexiscope")
    writer.setResolution(DOTS_AN_INCH)
    inches = QSizeF(size) / DOTS_AN_INCH
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    return writer


def _svg(buffer: QBuffer, size: QSize) -> QPaintDevice:
    from PySide6.QtSvg import QSvgGenerator

    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setTitle("Lexiscope")
    generator.setResolution(DOTS_AN_INCH)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    return generator


def _paint(figure: Figure, style: FigureStyle, device: QPaintDevice, scale: float) -> None:
    """For larger text the figure is laid out smaller and then magnified, so drawings use only one size of text."""
    with theme.painting_in(style.colours), QPainter(device) as painter:
        painter.fillRect(0, 0, device.width() + 1, device.height() + 1, theme.colour(theme.Role.Base))
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        margin = theme.figure_font().pixelSize()
        zoom = style.text_size * DOTS_AN_INCH / 72 / margin
        painter.scale(scale * zoom, scale * zoom)
        area = QRectF(0, 0, style.dots.width() / zoom, style.dots.height() / zoom)
        area = area.marginsRemoved(QMarginsF(*[margin / 2] * 4))
        if style.title:
            area.setTop(_paint_title(painter, area, style.title) + margin / 2)
        painter.translate(area.topLeft())
        figure.paint_figure(painter, area.size().toSize().expandedTo(QSize(60, 60)))


def _paint_title(painter: QPainter, area: QRectF, title: str) -> float:
    """Returns where the title ends."""
    font = theme.figure_font(bold=True)
    font.setPixelSize(round(font.pixelSize() * 1.4))
    painter.setFont(font)
    painter.setPen(theme.colour(theme.Role.Text))
    box, flags = area.adjusted(6, 4, -6, 0), Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap
    painter.drawText(box, flags, title)
    return painter.boundingRect(box, flags, title).bottom()
