"""Convex shapes as intersections of half-planes."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats


@dataclass(frozen=True, eq=False)
class ConvexShape:
    """A convex shape: the points `p` for which `normals @ p <= limits`."""

    normals: Floats
    limits: Floats

    @staticmethod
    def of(outline: Floats) -> "ConvexShape":
        """`outline` runs anticlockwise."""
        edges = np.roll(outline, -1, axis=0) - outline
        normals = np.column_stack([edges[:, 1], -edges[:, 0]]) / np.hypot(*edges.T)[:, None]
        return ConvexShape(normals, (normals * outline).sum(axis=1))

    def depth(self, points: Floats, halves: Floats | None = None) -> Floats:
        """How far inside each point is, or the box that reaches `halves` to either side of it."""
        reach = 0 if halves is None else halves @ np.abs(self.normals).T
        return np.asarray((self.limits - points @ self.normals.T - reach).min(axis=1))

    def corners(self, inset: float) -> Floats:
        """The corners of the shape that lies this far inside."""
        pairs = np.column_stack(np.triu_indices(len(self.limits), 1))
        pairs = pairs[np.abs(np.linalg.det(self.normals[pairs])) > 1e-6]
        crossings = np.linalg.solve(self.normals[pairs], self.limits[pairs][..., None] - inset)[..., 0]
        return np.asarray(crossings[self.depth(crossings) > inset - 1e-6])
