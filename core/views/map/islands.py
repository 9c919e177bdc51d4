"""Divides the plane into one rounded island for each cluster: a Voronoi treemap (Balzer and Deussen 2005)."""

import numpy as np

from core.arrays import Floats
from core.views.convex_shape import ConvexShape
from core.views.label_sizes import WIDENING

_CHANNEL = 11.0
"""The width of the channels between islands. All lengths are pixels at the labels' normal size."""
_ROUNDING = 34.0
_TURNS = np.linspace(0, 2 * np.pi, 40, endpoint=False)
_DIRECTIONS = np.column_stack([np.cos(_TURNS), np.sin(_TURNS)])
_FLATTENING = np.array([0.8, 1.0])
"""Distances across count for less, which makes islands wide, as labels are."""


def grid_in(low: Floats, high: Floats, count: int) -> Floats:
    across, down = np.meshgrid(np.linspace(low[0], high[0], count), np.linspace(low[1], high[1], count))
    return np.column_stack([across.ravel(), down.ravel()])


def island_outlines(places: Floats, areas: Floats) -> Floats:
    """One outline for each area, near its place. Only the places' arrangement counts, not their scale."""
    half = np.sqrt(areas.sum() / 3.72 * np.array([WIDENING, 1 / WIDENING]))
    # The border is a superellipse, between an ellipse and a rectangle, whose area is 3.72 times its half-axes'.
    border = ConvexShape(_DIRECTIONS, (np.abs(_DIRECTIONS * half) ** 1.26).sum(axis=1) ** (1 / 1.26))
    ground = grid_in(-half, half, 64)
    ground = ground[border.depth(ground) > 0]
    centred = places - places.mean(axis=0)
    sites, weights = _power_diagram(ground, centred / (centred.std(axis=0) + 1e-9) * half / 2, areas)
    heights = ((sites * _FLATTENING) ** 2).sum(axis=1) - weights
    outlines = []
    for own, site in enumerate(sites):
        normals, limits = (np.delete(x, own, 0) for x in (2 * (sites - site) * _FLATTENING**2, heights - heights[own]))
        lengths = np.hypot(*normals.T)
        cell = ConvexShape(
            np.vstack([border.normals, normals / lengths[:, None]]), np.append(border.limits, limits / lengths)
        )
        depth = float(cell.depth(ground).max())
        channel, radius = min(_CHANNEL / 2, 0.2 * depth), min(_ROUNDING, 0.6 * depth)
        corners = cell.corners(channel + radius)
        outlines.append(corners[(_DIRECTIONS @ corners.T).argmax(axis=1)] + radius * _DIRECTIONS)
    return np.array(outlines)


def _power_diagram(ground: Floats, sites: Floats, areas: Floats) -> tuple[Floats, Floats]:
    """Lloyd's relaxation, with weights that grow or shrink until each cell has its share of the ground."""
    wanted, weights = areas / areas.sum(), np.zeros(len(areas))
    ground, sites = ground * _FLATTENING, (sites + _DIRECTIONS[: len(sites)]) * _FLATTENING
    for step in range(120):
        owners = (ground @ (-2 * sites.T) + (sites**2).sum(axis=1) - weights).argmin(axis=1)
        counts = np.bincount(owners, minlength=len(sites))
        weights += 0.25 * (wanted - counts / len(ground)) * areas.sum()
        if step < 90:
            sums = np.column_stack([np.bincount(owners, axis, len(sites)) for axis in ground.T])
            sites += 0.5 * (sums - counts[:, None] * sites) / np.maximum(counts, 1)[:, None]
    return sites / _FLATTENING, weights
