"""Which part of the map a figure shows, and where that is in pixels."""

from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF, QSize

from core.arrays import Flags, Floats
from core.views.map.scene import Scene

Edges = tuple[float, ...]
"""The left, right, bottom and top of a figure, in the map's coordinates."""
_LABEL_ROOM = 45


@dataclass(frozen=True)
class Frame:
    size: QSize
    plot: QRectF
    """What the axes and the legend leave of the figure."""
    edges: Edges

    @staticmethod
    def showing(scene: Scene, size: QSize, plot: QRectF, zoom: Edges = ()) -> "Frame":
        """The whole first view inside the plot, or else what the user has zoomed to."""
        if zoom:
            low, high, room = np.array(zoom[::2]), np.array(zoom[1::2]), QRectF(QPointF(), size)
        else:
            points = scene.layout.outlines.reshape(-1, 2) if scene.has_islands else scene.points[: scene.first]
            low, high = points.min(axis=0), points.max(axis=0)
            across, down = (3, 3) if scene.has_islands else (0.07 * plot.width(), 0.06 * plot.height())
            room = plot.adjusted(across, down, -across, -down)
        spans = np.maximum(high - low, (1e-9 if zoom else 1e-3) * max(np.abs([low, high]).max(), 1e-6))
        units = spans / np.maximum([room.width(), room.height()], 1)
        across, down = (units.max(),) * 2 if scene.axes is None else units
        x, y = (low + high) / 2
        left, top = x - room.center().x() * across, y + room.center().y() * down
        return Frame(
            size, plot, tuple(map(float, (left, left + size.width() * across, top - size.height() * down, top)))
        )

    @property
    def scale(self) -> float:
        """Pixels for each unit across."""
        return self.size.width() / (self.edges[1] - self.edges[0])

    def pixels(self, points: Floats) -> Floats:
        left, right, bottom, top = self.edges
        shares = (points - np.array([left, top])) / [right - left, bottom - top]
        return np.asarray(np.clip(shares * [self.size.width(), self.size.height()], -1e6, 1e6))

    def holds(self, pixels: Floats) -> Flags:
        (x, y), plot = pixels.T, self.plot
        return np.asarray((x >= plot.left()) & (x <= plot.right()) & (y >= plot.top()) & (y <= plot.bottom()))

    def including(self, pixels: Floats) -> Edges:
        """The edges of a view that is moved, and widened if need be, until its plot holds these pixels."""
        plot = self.plot.adjusted(_LABEL_ROOM, _LABEL_ROOM / 2, -_LABEL_ROOM, -_LABEL_ROOM / 2)
        corner, room = np.array([plot.left(), plot.top()]), np.maximum([plot.width(), plot.height()], 1)
        widening = max((np.ptp(pixels, axis=0) / room).max(), 1)
        start = np.clip(corner, pixels.max(axis=0) - widening * room, pixels.min(axis=0)) - widening * corner
        left, right, bottom, top = self.edges
        across, down = start / [self.size.width(), self.size.height()]
        left, top, width, height = (
            left + across * (right - left),
            top + down * (bottom - top),
            right - left,
            top - bottom,
        )
        return tuple(map(float, (left, left + widening * width, top - widening * height, top)))
