"""Places and paints the labels of a figure, so that none overlaps another or sits on a dot."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain, islice
from typing import Literal

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen

from core.arrays import Flags
from ui import theme
from ui.widgets import shortened

_LINE_HEIGHT = 1.15
_PADDING = {"plain": (2, 0), "outlined": (10, 4), "solid": (10, 4)}
_STEP = 5
"""A label that has to move tries rings that are this many pixels apart."""
_LEADER_FROM = 9
"""A label that stands further than this from its dot gets a line to it."""


@dataclass(frozen=True)
class Label:
    """A text that wants to stand at a point. All measures are in pixels."""

    key: int
    """Whatever number tells the caller what was clicked."""
    text: str
    x: float
    y: float
    colour: QColor
    size: float = 12
    is_bold: bool = False
    style: Literal["plain", "outlined", "solid"] = "plain"
    """An outlined or solid label stands in a rounded box."""
    radius: float = 0
    """The radius of the dot that the label stands beside. With none, the label is centred on its point."""
    reach: float = 15
    """How far the label may move to find room."""


@dataclass(frozen=True)
class Placed:
    label: Label
    box: QRectF


class Room:
    """The pixels of a figure that are taken, and greedy placement of labels in the rest."""

    def __init__(self, size: QSizeF, lines: Sequence[QLineF] = ()) -> None:
        """Beside its dot, a label takes the side that the fewest `lines` cross."""
        self._taken = np.zeros((max(int(size.height()), 0), max(int(size.width()), 0)), bool)
        self._pixels = self._taken.data
        self._crossed = _traced(lines, self._taken.shape) if lines else None

    def take(self, box: QRectF) -> None:
        self._taken[_cells(box.x(), box.y(), box.width(), box.height())] = True

    def free(self, box: QRectF) -> None:
        self._taken[_cells(box.x(), box.y(), box.width(), box.height())] = False

    def take_dot(self, label: Label) -> None:
        if label.radius:
            self._taken[_dot(label)] = True

    def covers_dot(self, label: Label) -> bool:
        return bool(label.radius and np.count_nonzero(self._taken[_dot(label)]))

    def place(self, label: Label, reach: float | None = None) -> Placed | None:
        """Takes the nearest free spot, if there is one within the label's reach or the given one."""
        (width, height), (rows, columns), crossed = extent(label), self._taken.shape, self._crossed
        spots = _spots(label, width, height, label.reach if reach is None else reach)
        if crossed is not None:
            beside = [(np.count_nonzero(crossed[_cells(*spot, width, height)]), spot) for spot in islice(spots, 8)]
            spots = chain((spot for _, spot in sorted(beside, key=lambda each: each[0])), spots)
        for left, top in spots:
            if not (0 <= left <= columns - width and 0 <= top <= rows - height):
                continue
            middle = int(top + height / 2)  # Two pixels rule out most spots, far sooner than the whole box does.
            if self._pixels[middle, int(left + width / 4)] or self._pixels[middle, int(left + width * 0.75)]:
                continue
            cells = self._taken[int(top) : math.ceil(top + height), int(left) : math.ceil(left + width)]
            if not np.count_nonzero(cells):
                cells.fill(True)
                self.take_dot(label)
                return Placed(label, QRectF(left, top, width, height))
        return None


def place_labels(
    labels: Sequence[Label],
    size: QSizeF,
    blocked: Iterable[QRectF] = (),
    lines: Sequence[QLineF] = (),
    *,
    spares_dots: bool = True,
) -> list[Placed]:
    """Places the most wanted label first. A label that finds no room in a figure of this size is left out.

    The labels' own dots and the `blocked` boxes stay free. Unless it `spares_dots`, a label may take the place of a
    later one's dot, which is then left out too.
    """
    room = Room(size, lines)
    for label in labels if spares_dots else ():
        room.take_dot(label)
    for box in blocked:
        room.take(box)
    wanted = (label for label in labels if spares_dots or label.style != "plain" or not room.covers_dot(label))
    return list(filter(None, map(room.place, wanted)))


def paint_labels(painter: QPainter, placed: Sequence[Placed], *, backed: bool = False) -> None:
    """The dots are the caller's to paint. `backed` dims whatever lies behind plain labels, such as lines."""
    base = theme.colour(theme.Role.Base)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(QPen(theme.faded(theme.colour(theme.Role.Text), 0.3), 0.8))
    for each in placed:
        if each.label.radius and (line := _leader(each)).length() > each.label.radius + _LEADER_FROM:
            painter.drawLine(line)
    styles = {(each.label.size, each.label.is_bold) for each in placed}
    fonts = {(size, bold): theme.figure_font(size, bold=bold) for size, bold in styles}
    metrics = {style: QFontMetricsF(font) for style, font in fonts.items()}
    drops = {style: (own.ascent() - own.descent()) / 2 for style, own in metrics.items()}
    backing = theme.faded(base, 0.75)
    for each in placed:
        label, box, style = each.label, each.box, (each.label.size, each.label.is_bold)
        if label.style != "plain" or backed:
            painter.setPen(QPen(label.colour, 1) if label.style == "outlined" else QPen(Qt.PenStyle.NoPen))
            painter.setBrush({"solid": label.colour, "outlined": base}.get(label.style, backing))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setFont(fonts[style])
        painter.setPen(base if label.style == "solid" else label.colour)
        # Text at a point is painted in half the time of text that Qt aligns in a box.
        width = _advance(label.text, round(label.size), label.is_bold)
        painter.drawText(box.center() + QPointF(-width / 2, drops[style]), shortened(label.text))


def extent(label: Label) -> tuple[float, float]:
    """The width and height of a label's box."""
    size, (across, down) = round(label.size), _PADDING[label.style]
    return _advance(label.text, size, label.is_bold) + across, size * _LINE_HEIGHT + down


@lru_cache(maxsize=20_000)
def _advance(text: str, size: int, is_bold: bool) -> float:
    return QFontMetricsF(theme.figure_font(size, bold=is_bold)).horizontalAdvance(shortened(text))


def _traced(lines: Sequence[QLineF], shape: tuple[int, ...]) -> Flags:
    crossed = np.zeros(shape, bool)
    for line in lines:
        shares = np.linspace(0, 1, int(line.length() / 2) + 1)
        rows, columns = (line.y1() + shares * line.dy()).astype(int), (line.x1() + shares * line.dx()).astype(int)
        is_inside = (rows >= 0) & (rows < shape[0]) & (columns >= 0) & (columns < shape[1])
        crossed[rows[is_inside], columns[is_inside]] = True
    return crossed


def _dot(label: Label) -> tuple[slice, slice]:
    return _cells(label.x - label.radius, label.y - label.radius, 2 * label.radius, 2 * label.radius)


def _cells(left: float, top: float, width: float, height: float) -> tuple[slice, slice]:
    rows = slice(max(int(top), 0), max(math.ceil(top + height), 0))
    return rows, slice(max(int(left), 0), max(math.ceil(left + width), 0))


def _spots(label: Label, width: float, height: float, reach: float) -> Iterator[tuple[float, float]]:
    """The top left corners to try, the nearest first."""
    left, top = label.x - width / 2, label.y - height / 2
    if not label.radius:
        yield left, top
    for distance in range(0 if label.radius else 2, int(reach) + 1, _STEP):
        for across, down, edge in _directions(8 if distance < 3 * _STEP else 16):
            if label.radius:  # A diagonal label has its corner at the dot.
                clear = label.radius + 2 + distance
                yield left + across * (width / 2 / edge + clear), top + down * (height / 2 / edge + clear)
            else:
                yield left + across * distance, top + down * distance


@lru_cache
def _directions(count: int) -> list[tuple[float, float, float]]:
    """Unit vectors, each with its longer side. Right and left come first, then above and below, then the diagonals."""
    steps = sorted(range(count), key=lambda step: (step % (count // 4) > 0, step % (count // 2) > 0))
    vectors = [(math.cos(math.tau * step / count), -math.sin(math.tau * step / count)) for step in steps]
    return [(across, down, max(abs(across), abs(down))) for across, down in vectors]


def _leader(placed: Placed) -> QLineF:
    box, x, y = placed.box, placed.label.x, placed.label.y
    return QLineF(x, y, min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom()))
