"""Paints what a widget shows as PNG, SVG or PDF."""

from collections.abc import Callable
from typing import Protocol

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QRect, QSize, QSizeF
from PySide6.QtGui import QImage, QPaintDevice, QPainter

_SCREEN_DPI = 96
_PRINT_WIDTH = 2400
"""Pixels: a page's width at 300 dots an inch."""


class Figure(Protocol):
    def size(self) -> QSize: ...
    def paint_figure(self, painter: QPainter) -> None: ...


def render(figure: Figure, ending: str) -> Callable[[], bytes]:
    """Paints now, on the window's thread. The function that it returns makes the file's bytes on any thread."""
    size = figure.size()
    if ending == ".png":
        scale = max(_PRINT_WIDTH / size.width(), 2)
        image = QImage(size * scale, QImage.Format.Format_RGB32)
        _paint(figure, image, scale)
        image.setDotsPerMeterX(round(300 / 0.0254))
        image.setDotsPerMeterY(round(300 / 0.0254))
        return lambda: _written(lambda buffer: image.save(buffer, "PNG"))  # type: ignore[call-overload]
    content = _written(lambda buffer: _paint(figure, (_pdf if ending == ".pdf" else _svg)(buffer, size), 1))
    return lambda: content


def _written(write: Callable[[QBuffer], object]) -> bytes:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    write(buffer)
    return bytes(buffer.data().data())


def _pdf(buffer: QBuffer, size: QSize) -> QPaintDevice:
    from PySide6.QtGui import QPageSize, QPdfWriter  # Only now, because making these classes slows the start.

    writer = QPdfWriter(buffer)
    writer.setCreator("Lexiscope")
    writer.setResolution(_SCREEN_DPI)
    inches = QSizeF(size) / _SCREEN_DPI
    writer.setPageSize(QPageSize(inches, QPageSize.Unit.Inch, "", QPageSize.SizeMatchPolicy.ExactMatch))
    writer.setPageMargins(QMarginsF())
    return writer


def _svg(buffer: QBuffer, size: QSize) -> QPaintDevice:
    from PySide6.QtSvg import QSvgGenerator

    generator = QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setTitle("Lexiscope")
    generator.setResolution(_SCREEN_DPI)
    generator.setSize(size)
    generator.setViewBox(QRect(0, 0, size.width(), size.height()))
    return generator


def _paint(figure: Figure, device: QPaintDevice, scale: float) -> None:
    with QPainter(device) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.TextAntialiasing)
        painter.scale(scale, scale)
        figure.paint_figure(painter)
