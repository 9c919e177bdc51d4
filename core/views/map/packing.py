"""Places each word on its cluster's island, near its neighbours and clear of every other label.

Each island gets evenly spread places, called seats. Simulated annealing assigns the words to them, and gradient steps
and overlap removal then adjust the places.
"""

from dataclasses import dataclass

import numpy as np
import scipy

from core.arrays import Floats, Ints
from core.language import tr
from core.progress import Progress, silent
from core.views.convex_shape import ConvexShape
from core.views.map.clusters import cluster_members
from core.views.map.islands import grid_in, island_outlines
from core.views.map.tsne import JUDGED_NEIGHBOURS
from core.views.overlap_removal import OverlapRemover

_SPACING = np.array([8.0, 1.0])
"""The least room between two labels, across and down."""
_ROOM = 1.45
"""An island's area is this many times that of its labels, without its margin."""
_ISLAND_MARGIN = 9.0
_TITLE_INSIDE = np.array([0.75, 0.45])
"""So much of a title must be on its island. The rest may stand out over the channel."""
_SQUEEZE = np.array([0.4, 1.0])
"""Seats are spread evenly in a plane that is squeezed like this, so that they are as wide as a word."""


@dataclass(frozen=True)
class _Stage:
    """One stage of the annealing schedule."""

    rounds: int
    temperature: float
    reach: float = 1
    """More than 1 widens what counts as near, which sorts an island roughly."""
    width_cost: float = 0
    """The cost of changing seats with a label of another width, for each pixel."""
    pulls: int = 0
    """How many gradient steps follow the annealing."""
    inertia: float = 0
    """How many neighbours a change of seats must gain."""


_STAGES = (
    _Stage(rounds=20, temperature=0.3, reach=3),
    _Stage(rounds=45, temperature=0.6, pulls=12),
    _Stage(rounds=12, temperature=0.1, width_cost=0.03, pulls=12),
    _Stage(rounds=6, temperature=0, width_cost=0.1, pulls=25),
)
_SETTLING = (
    _Stage(rounds=12, temperature=0, width_cost=0.03, pulls=8, inertia=0.7),
    _Stage(rounds=4, temperature=0, width_cost=0.1, pulls=14, inertia=0.7),
)


def pack(
    start: Floats,
    boxes: Floats,
    title_boxes: Floats,
    clusters: Ints,
    neighbours: Ints,
    progress: Progress = silent,
    is_settled: bool = False,
) -> tuple[Floats, Floats, Floats]:
    """The words' places, the islands' outlines, and the places of their titles.

    `start` is a rough picture to keep to. If it `is_settled`, as an earlier map is, words move only a short way.
    """
    members = cluster_members(clusters)
    halves, title_halves = (boxes + _SPACING) / 2, (title_boxes + _SPACING) / 2
    areas = _ROOM * 4 * (members @ halves.prod(axis=1) + title_halves.prod(axis=1))
    widest = np.maximum((members * halves[:, 0]).max(axis=1), title_halves[:, 0])
    areas = (np.sqrt(np.maximum(areas, 2.5 * widest**2)) + 2 * _ISLAND_MARGIN) ** 2
    outlines = island_outlines(members @ start / members.sum(axis=1)[:, None], areas)
    points, titles = np.zeros((len(boxes), 2)), np.zeros((len(areas), 2))
    for cluster, outline in enumerate(outlines):
        own = clusters == cluster
        titles[cluster], points[own] = _seats(outline, title_halves[cluster], start[own])
        if is_settled:
            stays = own & (ConvexShape.of(outline).depth(start) > -_ISLAND_MARGIN)
            points[stays] = start[stays]

    links = np.zeros((len(boxes), len(boxes)), np.float32)
    np.put_along_axis(links, neighbours[:, :JUDGED_NEIGHBOURS], 1, axis=1)
    remover = OverlapRemover(
        np.vstack([halves, title_halves]), np.append(clusters, np.arange(len(areas))), outlines, len(boxes)
    )
    width_gaps = np.abs(halves[:, None, 0] - halves[:, 0])
    places: Floats = np.vstack([points, titles])
    words = slice(len(boxes))
    stages = _SETTLING if is_settled else _STAGES
    for done, stage in enumerate(stages):
        progress(tr("Drawing the map"), done / len(stages))
        costs = np.where(clusters[:, None] == clusters, stage.inertia + stage.width_cost * width_gaps, np.inf)
        places[words] = _exchanged(places[words], links, costs.astype(np.float32), stage)
        places = remover.separated(places, 20)
        for step in range(stage.pulls):
            places[words] += (1 - step / stage.pulls) * _pulls(places[words], links)
            places = remover.separated(places, 3)
    places = remover.separated(places, 400)
    return places[words], outlines, places[words.stop :]


def _seats(outline: Floats, title_half: Floats, start: Floats) -> tuple[Floats, Floats]:
    """The title's place at the top of an island, and evenly spread seats that are arranged as `start` is."""
    shape, ground = (
        ConvexShape.of(outline),
        grid_in(outline.min(axis=0), outline.max(axis=0), 20 + int(4 * len(start) ** 0.5)),
    )
    room = shape.depth(ground, title_half * _TITLE_INSIDE)
    fitting = ground[room >= min(room.max(), 0)]
    title = fitting[fitting[:, 1] == fitting[:, 1].max()].mean(axis=0)
    is_below = ground[:, 1] < title[1] - title_half[1]
    is_free = (shape.depth(ground) > 2) & (is_below | (np.abs(ground[:, 0] - title[0]) > title_half[0] + 10))
    ground = (ground[is_free] if is_free.sum() >= len(start) else ground) * _SQUEEZE
    seats = _bisected(start, ground)
    for _ in range(8):  # Lloyd's relaxation.
        owners = (ground @ (-2 * seats.T) + (seats**2).sum(axis=1)).argmin(axis=1)
        sums = np.column_stack([np.bincount(owners, axis, len(seats)) for axis in ground.T])
        seats = (sums + seats) / (np.bincount(owners, minlength=len(seats)) + 1)[:, None]
    return title, np.asarray(seats / _SQUEEZE)


def _bisected(points: Floats, ground: Floats) -> Floats:
    """Gives each point the centre of an equal share of the ground, by recursive bisection as in a k-d tree."""
    if len(points) == 1:
        return np.asarray(ground.mean(axis=0, keepdims=True))
    axis, seats = np.ptp(ground, axis=0).argmax(), np.empty((len(points), 2))
    order, ground = np.argsort(points[:, axis], kind="stable"), ground[np.argsort(ground[:, axis], kind="stable")]
    half = len(points) // 2
    cut = len(ground) * half // len(points)
    for some, share in ((order[:half], ground[:cut]), (order[half:], ground[cut:])):
        seats[some] = _bisected(points[some], share)
    return seats


def _nearness(points: Floats, reach: float) -> tuple[Floats, Floats]:
    """Squared distances, and a smooth form of "is among the ten nearest": near 1 inside that circle, near 0 outside."""
    x, y = np.ascontiguousarray(points.T, np.float32)
    squares = (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2 + 1
    rank = min(JUDGED_NEIGHBOURS, len(points) - 1)
    ratios = np.minimum(squares / (1.05 * reach * np.sort(squares, axis=1)[:, rank, None]), 100)
    return squares, 1 / (1 + (ratios if reach > 1 else np.square(ratios * ratios * ratios)))


def _exchanged(seats: Floats, links: Floats, costs: Floats, stage: _Stage) -> Floats:
    """Lets pairs of words change seats where that brings their neighbours nearer by more than it `costs`.

    This is simulated annealing for the quadratic assignment problem.
    """
    size, random = len(seats), np.random.default_rng(0)
    nearness = _nearness(seats, stage.reach)[1]
    np.fill_diagonal(nearness, 0)
    outward, inward, mutual = scipy.sparse.csr_array(links), scipy.sparse.csr_array(links.T), links + links.T
    noise = random.gumbel(size=(size + stage.rounds,) * 2).astype(np.float32)
    words, seated = np.arange(size), np.arange(size)
    for done in range(stage.rounds):
        near = nearness.take(seated, axis=0).take(seated, axis=1)
        kept = outward @ near.T + inward @ near  # The neighbours that each word would keep in each word's seat.
        gains = kept - kept.diagonal()[:, None] + mutual * near
        gains += stage.temperature * (1 - done / stage.rounds) * noise[done : done + size, done : done + size]
        gains = gains + gains.T - costs
        np.fill_diagonal(gains, 0)
        partners = gains.argmax(axis=1)
        # If all changed seats at once, neighbours would keep passing each other.
        movers = np.flatnonzero((partners[partners] == words) & (words < partners) & (random.random(size) < 0.6))
        seated[movers], seated[partners[movers]] = seated[partners[movers]], seated[movers]
    return seats[seated]


def _pulls(points: Floats, links: Floats) -> Floats:
    """A step up the gradient of the neighbours kept. At the rim of a word's ten nearest, neighbours are drawn in."""
    squares, nearness = _nearness(points, 1)
    rim = nearness * (1 - nearness)
    usual = (rim * links).sum(axis=1, keepdims=True) / (rim.sum(axis=1, keepdims=True) + 1e-9)
    forces = rim * (links - usual) / squares
    forces += forces.T
    return np.asarray(np.clip(500 * (forces @ points - forces.sum(axis=1)[:, None] * points), -6, 6))
