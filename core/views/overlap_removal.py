"""Removes overlaps between boxes by pushing pairs apart, while each stays inside a convex outline."""

import numpy as np

from core.arrays import Floats, Ints
from core.views.convex_shape import ConvexShape

_MARGIN = 2
_WATCHED = 15
"""Pairs that are further apart than this cannot meet within ten steps, so they are not looked at."""


class OverlapRemover:
    def __init__(self, halves: Floats, homes: Ints, outlines: Floats, movable: int) -> None:
        """`halves` are half of each box's sides, and `homes` are indices into `outlines`. Only the first boxes move."""
        self._fixed = slice(movable, None)
        self._first, self._second = np.nonzero(np.triu(homes[:, None] == homes, 1))
        self._clearances = halves[self._first] + halves[self._second]
        shapes = [ConvexShape.of(outline) for outline in outlines]
        self._normals = np.array([shape.normals for shape in shapes])[homes]
        reaches = np.einsum("ij,ikj->ik", halves, np.abs(self._normals))
        self._limits = np.array([shape.limits for shape in shapes])[homes] - reaches - _MARGIN

    def separated(self, points: Floats, most_steps: int) -> Floats:
        points, rows, fixed = points.copy(), np.arange(len(points)), points[self._fixed]
        for step in range(most_steps):
            if step % 10 == 0:
                gaps = points.take(self._first, axis=0) - points.take(self._second, axis=0)
                close = np.flatnonzero(np.logical_and(*(np.abs(gaps) < self._clearances + _WATCHED).T))
                first, second, clearances = self._first[close], self._second[close], self._clearances[close]
            beyond = (self._normals @ points[:, :, None])[..., 0] - self._limits
            worst = beyond.argmax(axis=1)
            points -= 0.5 * np.maximum(beyond[rows, worst], 0)[:, None] * self._normals[rows, worst]
            points[self._fixed] = fixed
            gaps = points.take(first, axis=0) - points.take(second, axis=0)
            overlaps = np.maximum(clearances - np.abs(gaps), 0)
            if step > 5 and np.minimum(*overlaps.T).max(initial=0) < 0.3:
                break
            # Each pair parts mainly along the axis on which it overlaps least, as a share of its size.
            shares = (overlaps / clearances)[:, ::-1] ** 2
            pushes = np.copysign(0.6, gaps) * overlaps * shares / (np.add(*shares.T) + 1e-9)[:, None]
            for axis, push in enumerate(pushes.T):
                points[:, axis] += np.bincount(first, push, len(points)) - np.bincount(second, push, len(points))
            points[self._fixed] = fixed
        return points
