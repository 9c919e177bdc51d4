"""Lays a network out by stress majorisation (Gansner, Koren and North 2004). Nothing in it is left to chance."""

import numpy as np
from scipy.sparse.csgraph import dijkstra

from core.arrays import Floats, Ints
from core.language import tr
from core.progress import Progress
from core.views.label_sizes import SMALLEST, WIDENING, label_boxes
from core.views.network.nodes import Nodes
from core.views.overlap_removal import OverlapRemover

_ACROSS_COMMUNITIES, _UNDRAWN, _UNRELATED = 1.7, 2.6, 5.0
"""The wanted lengths of links, where one inside a community has 1. Undrawn ones keep related parts near each other."""
_STEPS = 150
_NODE_ROOM = np.array([30.0, 20.0])
_FILL = 0.4


def lay_out(nodes: Nodes, links: Ints, communities: Ints, progress: Progress) -> Floats:
    """Points from 0 to 1 on both axes, for a figure that is wider than it is tall."""
    shown = np.flatnonzero((communities >= 0) | (nodes.scope.mode == "listed"))
    points = np.full((len(communities), 2), 0.5)
    if len(shown) > 1:
        distances = _distances(nodes, links, communities)[np.ix_(shown, shown)]
        boxes = label_boxes([nodes.labels[node] for node in shown], np.full(len(shown), SMALLEST)) + _NODE_ROOM
        points[shown] = _to_unit_square(_parted(_least_stress(distances, progress), boxes))
    return points


def _distances(nodes: Nodes, links: Ints, communities: Ints) -> Floats:
    """The length of the shortest path between each two nodes."""
    size = len(communities)
    lengths = np.zeros((size, size))
    strengths = np.where(nodes.may_link, nodes.strengths, -np.inf)
    np.put_along_axis(lengths, np.argsort(-strengths, axis=1, kind="stable")[:, :3], _UNDRAWN, axis=1)
    lengths[~nodes.may_link] = 0
    lengths[*links.T] = np.where(np.equal(*communities[links.T]), 1, _ACROSS_COMMUNITIES)
    return np.asarray(np.minimum(dijkstra(lengths, directed=False, limit=_UNRELATED), _UNRELATED))


def _least_stress(distances: Floats, progress: Progress) -> Floats:
    """Stress majorisation from classical scaling in four dimensions. Flattening those slowly undoes knots."""
    size = len(distances)
    centring = np.eye(size) - 1 / size
    spreads, axes = np.linalg.eigh(centring @ distances**2 @ centring)
    points = axes[:, :4] * np.sqrt(np.abs(spreads[:4]) / 2) * np.where((axes[:, :4] ** 3).sum(axis=0) < 0, -1, 1)
    points += 0.05 * np.sin(np.arange(size)[:, None] * np.arange(2, 2 + points.shape[1]))  # Parts nodes that coincide.
    weights = (1 - np.eye(size)) / (distances + np.eye(size)) ** 2
    solver = np.linalg.inv(np.diag(weights.sum(axis=1)) - weights + 1 / size)
    for step in range(_STEPS):
        progress(tr("Drawing the network"), step / _STEPS)
        squares = (points**2).sum(axis=1)
        pushes = weights * distances / np.sqrt(np.maximum(squares[:, None] + squares - 2 * points @ points.T, 1e-9))
        points = solver @ (pushes.sum(axis=1)[:, None] * points - pushes @ points)
        points[:, 2:] *= max(1 - 1.3 * step / _STEPS, 0) ** 0.2
    return np.asarray(points[:, :2])


def _parted(points: Floats, boxes: Floats) -> Floats:
    """Spreads the points over a wide sheet, on which each has room for its dot and its label."""
    sheet = np.sqrt(boxes.prod(axis=1).sum() / _FILL * np.array([WIDENING, 1 / WIDENING]))
    sheet = np.maximum(sheet, 2 * boxes.max(axis=0))
    outline = np.array([[[0, 0], [1, 0], [1, 1], [0, 1]]]) * sheet
    remover = OverlapRemover(boxes / 2, np.zeros(len(points), int), outline, len(points))
    return remover.separated(_to_unit_square(points) * sheet, 300)


def _to_unit_square(points: Floats) -> Floats:
    low, high = points.min(axis=0), points.max(axis=0)
    return np.asarray((points - (low + high) / 2) / np.maximum(high - low, 0.2 * (high - low).max()) + 0.5)
