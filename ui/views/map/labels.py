"""Chooses which labels fit, and where, so that no two overlap."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from PySide6.QtCore import QPointF, QRectF

from core.arrays import Floats, Ints

_GRAIN = 3
_FEW = 120
_FOREMOST = 12
"""This many of the most wanted labels may stand further off, with a line, to get out of a crowd."""


@dataclass(frozen=True)
class Label:
    index: int
    box: QRectF
    anchor: QPointF
    is_far: bool = False


class Board:
    """The free space of a view. Each row of cells is one integer, with a bit for each cell."""

    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._rows = [0] * (int(height) // _GRAIN + 2)

    def take(self, x: float, y: float, width: float, height: float, gap: float = 0) -> bool:
        """Takes the box if it is free. `gap` keeps later boxes further away."""
        if x < 0 or y < 0 or x + width > self._width or y + height > self._height:
            return False
        mask, rows = self._cells(x, y, width, height)
        if any(self._rows[row] & mask for row in rows):
            return False
        self.block(x - gap, y - gap / 2, width + 2 * gap, height + gap)
        return True

    def block(self, x: float, y: float, width: float, height: float) -> None:
        mask, rows = self._cells(x, y, width, height)
        for row in rows:
            self._rows[row] |= mask

    def _cells(self, x: float, y: float, width: float, height: float) -> tuple[int, range]:
        first, last = max(int(x) // _GRAIN, 0), max(int(x + width) // _GRAIN, 0)
        rows = range(max(int(y) // _GRAIN, 0), min(int(y + height) // _GRAIN + 1, len(self._rows)))
        return (1 << last + 1) - (1 << first), rows

    def place(
        self, index: int, x: float, y: float, width: float, height: float, rings: int, gap: float
    ) -> Label | None:
        """Beside the point if there is room, else up to `rings` steps further out."""
        for left, top, ring in _spots(x, y, width, height, rings):
            if self.take(left, top, width, height, gap):
                return Label(index, QRectF(left, top, width, height), QPointF(x, y), ring > 0)
        return None


def in_view(pixels: Floats, order: Ints, width: float, height: float) -> Ints:
    x, y = pixels[order, 0], pixels[order, 1]
    return order.compress((x >= 0) & (x < width) & (y >= 0) & (y < height))


def place_labels(
    board: Board, pixels: Floats, visible: Ints, width_of: Callable[[int], float], height: float
) -> list[Label]:
    """`visible` comes most wanted first."""
    if len(visible) <= _FEW:
        for x, y in pixels[visible].tolist():
            board.block(x - 2, y - 2, 4, 4)
        rings, gap = (3 if len(visible) <= _FEW / 2 else 1), 0
    else:
        # Beyond the foremost, only the most wanted word of each patch has a chance, which bounds the work of a frame.
        patches = (pixels[visible, 0] // 26).astype(np.intp) * 1024 + (pixels[visible, 1] // 14).astype(np.intp)
        firsts = np.full(patches.max() + 1, -1)
        firsts[patches[::-1]] = np.arange(len(visible))[::-1]
        visible = visible[np.union1d(firsts[firsts >= 0], np.arange(_FOREMOST))]
        rings, gap = 0, 5
    found = (
        board.place(index, x, y, width_of(index), height, max(rings, rank < _FOREMOST), gap)
        for rank, (index, (x, y)) in enumerate(zip(visible.tolist(), pixels[visible].tolist(), strict=True))
    )
    return [label for label in found if label]


def _spots(x: float, y: float, width: float, height: float, rings: int) -> Iterator[tuple[float, float, int]]:
    near = 8 if rings else 4
    yield x + near, y - height / 2, 0
    yield x - near - width, y - height / 2, 0
    if rings:
        yield x - width / 2, y - near - height, 0
        yield x - width / 2, y + near, 0
    for ring in range(1, rings + 1):
        for step in range(12):
            across, down = math.cos(step * math.pi / 6), math.sin(step * math.pi / 6)
            reach = near + ring * height
            yield x + across * (reach + width / 2) - width / 2, y + down * (reach + height / 2) - height / 2, ring
