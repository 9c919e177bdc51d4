"""The axes of every chart: where a value is in pixels, and the grid, numbers and titles around the plot.

pyqtgraph's AxisItem is not used. It paints through a QPicture, which an export scales by the screen's resolution.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QTransform

from core.arrays import Flags, Floats
from ui import theme
from ui.drawing.surface import CENTRE, RIGHT, Surface, em, round_step, text_width
from ui.drawing.zoom import Zoom

_NUMBER_SIZE = 0.85
# All in ems.
_LINE, _WIDEST_NUMBER, _GAP_ACROSS, _GAP_UP = 1.35, 7, 1.5, 2.2
_MOST_STEPS = 8


def number(value: float) -> str:
    return f"{value:,.6g}"


@dataclass(frozen=True)
class AxisScale:
    """The values along one side of a plot."""

    low: float = 0
    high: float = 1
    title: str = ""
    text: Callable[[float], str] | None = number
    """How a value is written. With None, the axis has no numbers and no grid."""
    is_whole: bool = False
    """Whether only whole numbers are marked."""
    has_grid: bool = True

    def share(self, value: float) -> float:
        return (value - self.low) / ((self.high - self.low) or 1)

    def ticks(self, most_steps: float = _MOST_STEPS) -> dict[float, str]:
        """Round values between the ends, and how each is written."""
        if self.text is None or self.high <= self.low:
            return {}
        step = round_step(self.high - self.low, max(int(most_steps), 2))
        step = max(round(step), 1) if self.is_whole else step
        counts = range(math.ceil(self.low / step - 1e-9), math.floor(self.high / step + 1e-9) + 1)
        return {count * step: self.text(count * step) for count in counts}

    def widest(self) -> float:
        widths = (text_width(text, _NUMBER_SIZE) for text in self.ticks().values())
        return min(max(widths, default=0), _WIDEST_NUMBER * em())


@dataclass(frozen=True)
class Frame:
    """A plot's box in pixels, and the scales that run across it and up it."""

    box: QRectF
    across: AxisScale = AxisScale(text=None)
    up: AxisScale = AxisScale(text=None)

    @staticmethod
    def inside(area: QRectF, across: AxisScale, up: AxisScale) -> "Frame":
        """The largest frame whose numbers and titles fit in the area."""
        line = _LINE * em()
        # Plain numbers get room for more digits, so that the plot stays in place while it is zoomed.
        numbers = max(up.widest(), text_width("-0.005", _NUMBER_SIZE) * (up.text is number))
        left = numbers + 8 * bool(up.text) + line * bool(up.title)
        below = line * (bool(across.text) + bool(across.title))
        size = (area.size() - QSize(round(left), round(below))).expandedTo(QSize(1, 1))
        return Frame(QRectF(area.topLeft() + QPointF(left, 0), size), across, up)

    def around(
        self, points: Floats, margins: tuple[float, float] = (0, 0), *, most_stretch: float = math.inf
    ) -> "Frame":
        """With scales that hold the points, so many pixels from the sides. A unit across is at most
        `most_stretch` times as long as one up, and with 1 they are equal.
        """
        low, high = points.min(axis=0), points.max(axis=0)
        spans = np.maximum(high - low, 1e-3 * max(np.abs([low, high]).max(), 1e-6))
        units = spans / np.maximum(self._sides - 2 * np.array(margins), 1)
        if most_stretch < math.inf:
            units = np.array([max(units[0], units[1] / most_stretch), units.max()])
        half = units * self._sides / 2
        return self._between((low + high) / 2 - half, (low + high) / 2 + half)

    def zoomed(self, zoom: Zoom, size: QSize) -> "Frame":
        """With the scales of the part that is shown, in a figure of this size."""
        corners = np.array([self.box.bottomLeft().toTuple(), self.box.topRight().toTuple()])
        pixels = zoom.undone(corners, size.width(), size.height())
        low, high = self.corners
        return self._between(*(low + (pixels - corners[0]) / (corners[1] - corners[0]) * (high - low)))

    @property
    def corners(self) -> Floats:
        """The lowest and the highest point that it shows."""
        return np.array([[self.across.low, self.up.low], [self.across.high, self.up.high]])

    @property
    def unit_lengths(self) -> Floats:
        """The pixels for one unit across, and for one up."""
        return np.asarray(self._sides / np.ptp(self.corners, axis=0))

    def x(self, value: float) -> float:
        return self.box.left() + self.across.share(value) * self.box.width()

    def y(self, value: float) -> float:
        return self.box.bottom() - self.up.share(value) * self.box.height()

    def pixels(self, points: Floats) -> Floats:
        low, high = self.corners
        pixels = (points - low) / (high - low) * self._sides * [1, -1] + [self.box.left(), self.box.bottom()]
        return np.asarray(np.clip(pixels, -1e6, 1e6))

    def transform(self) -> QTransform:
        """What `pixels` does, for Qt."""
        across, up = self.unit_lengths
        return QTransform(across, 0, 0, -up, self.x(0), self.y(0))

    def holds(self, pixels: Floats) -> Flags:
        (x, y), box = pixels.T, self.box
        return np.asarray((x >= box.left()) & (x <= box.right()) & (y >= box.top()) & (y <= box.bottom()))

    def paint(self, surface: Surface) -> None:
        box, line, width = self.box, _LINE * em(), self.across.widest()
        for value, text in self.across.ticks(min(box.width() / (width + _GAP_ACROSS * em()), 2 * _MOST_STEPS)).items():
            x, own = round(self.x(value)) + 0.5, min(text_width(text, _NUMBER_SIZE), _WIDEST_NUMBER * em()) + 2
            ends = (box.top(), box.bottom()) if self.across.has_grid else (box.bottom(), box.bottom() + 3)
            _paint_rule(surface, QPointF(x, ends[0]), QPointF(x, ends[1]), not (value and self.across.has_grid))
            place = QRectF(min(max(x - own / 2, 0), surface.width - own), box.bottom() + 1, own, line)
            surface.text(place, text, surface.quiet, CENTRE, size=_NUMBER_SIZE)
        for value, text in self.up.ticks(min(box.height() / (_GAP_UP * em()), _MOST_STEPS)).items():
            y = round(self.y(value)) + 0.5
            ends = (box.left(), box.right()) if self.up.has_grid else (box.left() - 3, box.left())
            _paint_rule(surface, QPointF(ends[0], y), QPointF(ends[1], y), not (value and self.up.has_grid))
            place = QRectF(0, max(y - line / 2, 0), box.left() - 5, line)
            surface.text(place, text, surface.quiet, RIGHT, size=_NUMBER_SIZE)
        below = box.bottom() + line * bool(self.across.text)
        surface.text(QRectF(box.left(), below, box.width(), line), self.across.title, side=CENTRE, size=0.92)
        if self.up.title:
            surface.painter.save()
            surface.painter.rotate(-90)
            surface.text(QRectF(-box.bottom(), 0, box.height(), line), self.up.title, side=CENTRE, size=0.92)
            surface.painter.restore()

    @property
    def _sides(self) -> Floats:
        return np.array([self.box.width(), self.box.height()])

    def _between(self, low: Floats, high: Floats) -> "Frame":
        across = replace(self.across, low=float(low[0]), high=float(high[0]))
        return Frame(self.box, across, replace(self.up, low=float(low[1]), high=float(high[1])))


def _paint_rule(surface: Surface, start: QPointF, end: QPointF, is_strong: bool) -> None:
    surface.line(start, end, theme.tint(surface.ink, 0.35 if is_strong else 0.09))
