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
from PySide6.QtWidgets import QApplication

from core.arrays import Flags
from ui import theme
from ui.widgets import shortened

_LINE_HEIGHT = 1.15
_PILL_PADDING = QSizeF(10, 4)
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
    """The last two are pills."""
    radius: float = 0
    """The radius of the dot that the label stands beside. With none, the label is centred on its point."""
    reach: float = 15
    """How far the label may move to find room."""


@dataclass(frozen=True)
class Placed:
    label: Label
    box: QRectF


def place_labels(
    labels: Sequence[Label],
    size: QSizeF,
    blocked: Iterable[QRectF] = (),
    lines: Sequence[QLineF] = (),
    *,
    spares_dots: bool = True,
) -> list[Placed]:
    """Greedy placement, the most wanted label first. A label that finds no room in a figure of this size is left out.

    The labels' own dots and the `blocked` boxes stay free. Beside its dot, a label takes the side that the fewest
    `lines` cross. Unless it `spares_dots`, a label may take the place of a later one's dot, which is then left out too.
    """
    taken = np.zeros((max(int(size.height()), 0), max(int(size.width()), 0)), bool)
    for label in labels if spares_dots else ():
        taken[_dot(label)] = True
    for box in blocked:
        taken[_cells(box.x(), box.y(), box.width(), box.height())] = True
    placed, crossed = [], _traced(lines, taken.shape)
    for label in labels:
        if not spares_dots and label.style == "plain" and np.count_nonzero(taken[_dot(label)]):
            continue
        width, height = extent(label)
        spots = _spots(label, width, height)
        if lines:
            beside = [(np.count_nonzero(crossed[_cells(*spot, width, height)]), spot) for spot in islice(spots, 8)]
            spots = chain((spot for _, spot in sorted(beside, key=lambda each: each[0])), spots)
        for left, top in spots:
            is_inside = 0 <= left <= taken.shape[1] - width and 0 <= top <= taken.shape[0] - height
            if is_inside and not np.count_nonzero(cells := taken[_cells(left, top, width, height)]):
                cells[:] = taken[_dot(label)] = True
                placed.append(Placed(label, QRectF(left, top, width, height)))
                break
    return placed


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
    for each in placed:
        label, box = each.label, each.box
        if label.style != "plain" or backed:
            fills = {"solid": label.colour, "outlined": base}
            painter.setPen(QPen(label.colour, 1) if label.style == "outlined" else QPen(Qt.PenStyle.NoPen))
            painter.setBrush(fills.get(label.style) or theme.faded(base, 0.75))
            painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), 5, 5)
        painter.setFont(fonts[label.size, label.is_bold])
        painter.setPen(base if label.style == "solid" else label.colour)
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, shortened(label.text))


def label_at(placed: Iterable[Placed], point: QPointF) -> Label | None:
    return next((each.label for each in placed if each.box.contains(point)), None)


def extent(label: Label) -> tuple[float, float]:
    """The width and height of a label's box."""
    width = _advance(shortened(label.text), round(label.size), label.is_bold, QApplication.font().family())
    padding = QSizeF(2, 0) if label.style == "plain" else _PILL_PADDING
    return width + padding.width(), round(label.size) * _LINE_HEIGHT + padding.height()


@lru_cache(maxsize=20_000)
def _advance(text: str, size: int, is_bold: bool, _family: str) -> float:
    return QFontMetricsF(theme.figure_font(size, bold=is_bold)).horizontalAdvance(text)


def _traced(lines: Sequence[QLineF], shape: tuple[int, ...]) -> Flags:
    crossed = np.zeros(shape, bool)
    for line in lines:
        shares = np.linspace(0, 1, int(line.length() / 2) + 1)
        rows, columns = (line.y1() + shares * line.dy()).astype(int), (line.x1() + shares * line.dx()).astype(int)
        is_inside = (rows >= 0) & (rows < shape[0]) & (columns >= 0) & (columns < shape[1])
        crossed[rows[is_inside], columns[is_inside]] = True
    return crossed


def _dot(label: Label) -> tuple[slice, slice]:
    radius = label.radius
    return _cells(label.x - radius, label.y - radius, 2 * radius, 2 * radius) if radius else (slice(0), slice(0))


def _cells(left: float, top: float, width: float, height: float) -> tuple[slice, slice]:
    rows = slice(max(int(top), 0), max(math.ceil(top + height), 0))
    return rows, slice(max(int(left), 0), max(math.ceil(left + width), 0))


def _spots(label: Label, width: float, height: float) -> Iterator[tuple[float, float]]:
    """The top left corners to try, the nearest first."""
    left, top = label.x - width / 2, label.y - height / 2
    if not label.radius:
        yield left, top
    half_x, half_y, clear = (width / 2, height / 2, label.radius + 2) if label.radius else (0, 0, 0)
    for distance in range(0 if label.radius else 2, int(label.reach) + 1, _STEP):
        for across, down in _directions(8 if distance < 3 * _STEP else 16):
            # A diagonal label has its corner at the dot.
            edge = max(abs(across), abs(down))
            yield left + across * (half_x / edge + clear + distance), top + down * (half_y / edge + clear + distance)


@lru_cache
def _directions(count: int) -> list[tuple[float, float]]:
    """Right and left come first, then above and below, then the diagonals."""
    steps = sorted(range(count), key=lambda step: (step % (count // 4) > 0, step % (count // 2) > 0))
    return [(math.cos(math.tau * step / count), -math.sin(math.tau * step / count)) for step in steps]


def _leader(placed: Placed) -> QLineF:
    box, x, y = placed.box, placed.label.x, placed.label.y
    return QLineF(x, y, min(max(x, box.left()), box.right()), min(max(y, box.top()), box.bottom()))
