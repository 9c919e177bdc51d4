"""What a painted figure draws on: text, boxes and lines in the theme's colours, and the spots that can be clicked."""

import math
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

import numpy as np
from pyqtgraph.graphicsItems.ScatterPlotItem import Symbols
from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPainterPath, QPen, QPolygonF, QTransform

from core.arrays import Flags, Floats, Ints
from core.caching import cached
from ui import theme
from ui.widgets import MOST_LAID_OUT

LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight
# In greyscale, these tell one series from another. The lengths of dashes and gaps are in widths of the line.
_DASHES = ((), (4, 2.5), (0.1, 2.2), (5, 2.2, 0.1, 2.2), (8, 3), (2, 2.2), (4, 2.2, 0.1, 2.2, 0.1, 2.2))
_MARKERS = ("o", "s", "t1", "d", "t", "x", "star", "+", "p", "t2")


@dataclass(frozen=True)
class Spot:
    """A part of a figure that answers to the mouse and the keyboard."""

    box: QRectF
    text: str
    """The tooltip, which a screen reader also gets."""
    act: Callable[[], object]
    key: Hashable = None
    """While this spot is pointed at, the figure can light up all that has the same key."""
    word: str = ""
    """The word that a double click selects, and that the context menu is about."""
    details: Callable[[], str] | None = None
    """More lines of the tooltip, for a figure with too many spots to write them all beforehand."""

    def about(self) -> str:
        return f"{self.text}\n{self.details()}".strip() if self.details else self.text


@dataclass(frozen=True, eq=False)
class Dots:
    """The points of a scatter plot."""

    points: Floats
    to_pixels: QTransform
    radius: float
    styles: Sequence[tuple[QColor, int]]
    """Each is a colour and the number of its series."""
    style_of: Ints
    is_shown: Flags

    @cached
    def pixels(self) -> Floats:
        change = self.to_pixels
        return np.asarray(self.points * [change.m11(), change.m22()] + [change.dx(), change.dy()])

    def differ_only_in_view(self, other: "Dots") -> bool:
        arrays = np.array_equal(self.points, other.points) and np.array_equal(self.style_of, other.style_of)
        return arrays and (self.radius, self.styles) == (other.radius, other.styles)


class Surface:
    """Wraps a painter for one painting, and collects the spots that the drawing adds."""

    def __init__(self, painter: QPainter, size: QSize, *, on_screen: bool = False, pointed: Hashable = None) -> None:
        self.painter, self.width, self.height = painter, float(size.width()), float(size.height())
        self.size, self.on_screen, self.pointed = size, on_screen, pointed
        self.spots: list[Spot] = []
        self.late_spots: Callable[[], list[Spot]] | None = None
        """For spots that are too many to make in each frame of a zoom. It is called when they are first needed."""
        self.ink, self.quiet = theme.colour(theme.Role.Text), theme.colour(theme.Role.PlaceholderText)
        self.paper, self.rule = theme.colour(theme.Role.Base), theme.tint(self.ink, 0.12)
        self.em = em()
        self._fonts: dict[tuple[float, bool], QFont] = {}
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)

    def all_spots(self) -> list[Spot]:
        if self.late_spots:
            self.spots, self.late_spots = self.spots + self.late_spots(), None
        return self.spots

    def text(
        self,
        box: QRectF,
        text: str,
        colour: QColor | None = None,
        side: Qt.AlignmentFlag = LEFT,
        *,
        size: float = 1,
        bold: bool = False,
    ) -> None:
        """One line, cut short if it does not fit. `size` is relative to the usual text."""
        font, text = self._font(size, bold), " ".join(text[:MOST_LAID_OUT].split())
        self.painter.setFont(font)
        self.painter.setPen(colour or self.ink)
        shown = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, box.width() + 0.5)
        self.painter.drawText(box, side | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextDontClip, shown)

    def measure(self, text: str, *, size: float = 1, bold: bool = False) -> float:
        return QFontMetricsF(self._font(size, bold)).horizontalAdvance(text[:MOST_LAID_OUT])

    def fill(self, box: QRectF, colour: QColor, radius: float = 3) -> None:
        self.painter.setPen(Qt.PenStyle.NoPen)
        self.painter.setBrush(colour)
        self.painter.drawRoundedRect(box, radius, radius)

    def outline(self, box: QRectF, colour: QColor, radius: float = 4) -> None:
        self.painter.setPen(QPen(colour, 1.2))
        self.painter.setBrush(Qt.BrushStyle.NoBrush)
        self.painter.drawRoundedRect(box, radius, radius)

    def line(self, start: QPointF, end: QPointF, colour: QColor, width: float = 1, *, series: int = 0) -> None:
        self.stroke(path_through([start, end]), colour, width, series=series)

    def stroke(self, path: QPainterPath, colour: QColor, width: float = 1, *, series: int = 0) -> None:
        """In greyscale, each series has dashes of its own."""
        pen = QPen(colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)
        if theme.is_grey() and (dashes := _DASHES[series % len(_DASHES)]):
            pen.setDashPattern(dashes)
        self.painter.strokePath(path, pen)

    def dot(self, centre: QPointF, radius: float, colour: QColor, *, series: int = 0) -> None:
        """In greyscale, each series has a shape of its own."""
        if theme.is_grey() and series > 0 and (marker := _MARKERS[series % len(_MARKERS)]) != "o":
            side = radius * (1.8 if marker == "s" else 2.6)
            self.painter.fillPath(QTransform(side, 0, 0, side, centre.x(), centre.y()).map(Symbols[marker]), colour)
        else:
            self.fill(around(centre, radius), colour, radius)

    def dots(self, dots: Dots) -> None:
        for (x, y), style in zip(dots.pixels[dots.is_shown].tolist(), dots.style_of[dots.is_shown], strict=True):
            colour, series = dots.styles[style]
            self.dot(QPointF(x, y), dots.radius, colour, series=series)

    def _font(self, size: float, bold: bool) -> QFont:
        if (size, bold) not in self._fonts:
            self._fonts[size, bold] = theme.figure_font(self.em * size, bold=bold)
        return self._fonts[size, bold]


class Drawing:
    """A figure that lays itself out for any size. It is what a `Canvas` shows and what Export saves."""

    def paint(self, surface: Surface) -> None:
        raise NotImplementedError

    def paint_ground(self, surface: Surface) -> Dots | None:
        """A scatter plot paints what lies behind its dots here, and returns them. `paint` comes after the dots."""
        return None

    def parts(self) -> list[str]:
        """The names of the rows, bands or panels that an export can leave out."""
        return []

    def without(self, hidden: set[str]) -> "Drawing":
        return self

    def least_height(self, width: float) -> float:
        """With less room than this, the screen scrolls."""
        return 0

    def footnote(self) -> str:
        """What a reader of the exported figure must know, and the screen says in its caption."""
        return ""

    def paint_figure(self, painter: QPainter, size: QSize) -> None:
        """A page cannot scroll, so a figure that needs more height is laid out larger and then shrunk."""
        lines = math.ceil(1.05 * text_width(self.footnote(), 0.8) / max(size.width() - 16, 1))
        zoom, foot = 1.0, em() * (lines + 0.6 * bool(lines))
        while self.least_height(size.width() * zoom) + foot > size.height() * zoom and zoom < 20:
            zoom *= 1.05
        painter.scale(1 / zoom, 1 / zoom)
        surface = Surface(painter, size * zoom - QSize(0, round(foot)))
        if dots := self.paint_ground(surface):
            surface.dots(dots)
        self.paint(surface)
        painter.setFont(theme.figure_font(0.8 * em()))
        painter.setPen(surface.quiet)
        flags = Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextWordWrap
        painter.drawText(QRectF(8, surface.height, surface.width - 16, foot), flags, self.footnote())


def em() -> float:
    """The height of a figure's usual text, in which its spacing is measured."""
    return theme.figure_font().pixelSize()


def text_width(text: str, size: float = 1) -> float:
    """`size` is relative to the usual text."""
    return QFontMetricsF(theme.figure_font(size * em())).horizontalAdvance(text[:MOST_LAID_OUT])


def around(centre: QPointF, radius: float) -> QRectF:
    return QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)


def path_through(points: Sequence[QPointF]) -> QPainterPath:
    path = QPainterPath()
    path.addPolygon(QPolygonF(points))
    return path


def round_step(span: float, most: int) -> float:
    """The smallest step of 1, 2 or 5 times a power of ten that cuts an axis into at most so many pieces."""
    power = 10.0 ** math.floor(math.log10(span / most))
    return next(digit * power for digit in (1, 2, 5, 10, 20) if span / (digit * power) <= most)
