"""A flat picture that keeps neighbours together: t-SNE (van der Maaten and Hinton 2008) over the neighbour graph."""

from functools import lru_cache

import numpy as np
import scipy

from core.arrays import Floats, Ints, Sparse
from core.language import tr
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.views.label_sizes import WIDENING

JUDGED_NEIGHBOURS = 10
_GRAPH_NEIGHBOURS = 36
_PERPLEXITY = 16.0
_LARGEST_EXACT = 700
_CELL = 0.6


def neighbour_graph(unit: Floats, progress: Progress = silent) -> Ints:
    """Each row's nearest other rows by cosine, nearest first."""
    count = min(_GRAPH_NEIGHBOURS, len(unit) - 1)
    found = run_all(
        lambda rows: _highest(unit[rows] @ unit.T, rows, count), slices(len(unit), 256), progress, tr("Drawing the map")
    )
    return np.concatenate(found)


def _nearest_drawn(points: Floats, count: int, progress: Progress = silent) -> Ints:
    """Each point's nearest others in the picture."""
    x, y = np.ascontiguousarray(points.T, np.float32)

    def nearest(rows: slice) -> Ints:
        return _highest(-((x[rows, None] - x) ** 2) - (y[rows, None] - y) ** 2, rows, count)

    return np.concatenate(run_all(nearest, slices(len(points), 64), progress, tr("Drawing the map")))


def neighbours_kept(neighbours: Ints, points: Floats, progress: Progress = silent) -> Ints:
    """For each point, how many of its ten neighbours are among its ten nearest in the picture."""
    count = min(JUDGED_NEIGHBOURS, neighbours.shape[1])
    drawn = _nearest_drawn(points, count, progress)
    return np.asarray((drawn[:, :, None] == neighbours[:, None, :count]).sum(axis=(1, 2)))


def _principal_plane(unit: Floats) -> Floats:
    """The two directions in which the rows spread most."""
    centred = unit - unit.mean(axis=0)
    _, axes = np.linalg.eigh((centred.T @ centred).astype(np.float64))
    plane = np.zeros((len(unit), 2), np.float32)
    plane[:, : min(2, unit.shape[1])] = centred @ axes[:, :-3:-1]
    return np.asarray(plane * np.where((plane**3).sum(axis=0) < 0, -1, 1), np.float32)


def lay_out(unit: Floats, neighbours: Ints, progress: Progress = silent) -> Floats:
    """The same vectors always give the same picture."""
    size = len(unit)
    points = _principal_plane(unit)
    if size <= JUDGED_NEIGHBOURS:
        return points
    points *= 1e-2 / (points.std() or 1)
    points += np.random.default_rng(0).normal(0, 1e-3, points.shape)  # Parts words with the same vector.
    links = _affinities(neighbours, np.einsum("ij,ikj->ik", unit, unit[neighbours]))
    link_counts, strengths = np.diff(links.indptr), links.data.copy()
    repulsion = _exact_repulsion if size <= _LARGEST_EXACT else _grid_repulsion
    # A small map settles sooner, and is left loose so that its labels fit.
    steps, early, tightness = (900, 150, 1.0)
    if size <= _LARGEST_EXACT:
        steps = min(max(3 * size, 100), 400)
        early, tightness = steps // 5, 0.85
    speed, gains = np.zeros_like(points), np.ones_like(points)
    name = tr("Drawing the map")
    for step in range(steps):
        progress(name, step / steps)
        exaggeration = 8.0 if step < early else tightness  # Strong attraction at first lets groups gather.
        gaps = np.repeat(points, link_counts, axis=0) - points.take(links.indices, axis=0)
        links.data = strengths / (1 + gaps[:, 0] ** 2 + gaps[:, 1] ** 2)
        pulls = links @ np.column_stack([points, np.ones(size, np.float32)])
        gradient = exaggeration * (points * pulls[:, 2:] - pulls[:, :2]) - repulsion(points)
        gains = np.maximum(np.where(gradient * speed < 0, gains + 0.2, gains * 0.8), 0.01)
        speed = np.clip(0.8 * speed - size / max(exaggeration, 1) * (0.5 * gains) * gradient, -3, 3)
        points += speed
    return np.asarray(_principal_plane(points) * [WIDENING, 1], np.float32)


def _highest(scores: Floats, rows: slice, count: int) -> Ints:
    scores[np.arange(len(scores)), np.arange(rows.start, rows.stop)] = -np.inf
    found = np.argpartition(scores, -count, axis=1)[:, scores.shape[1] - count :]
    return np.take_along_axis(found, np.argsort(-np.take_along_axis(scores, found, 1), axis=1, kind="stable"), 1)


def _affinities(neighbours: Ints, cosines: Floats) -> Sparse:
    size, count = neighbours.shape
    gaps = (cosines[:, :1] - cosines).astype(np.float64)
    low, high = np.full((size, 1), -3.0), np.full((size, 1), 12.0)
    for _ in range(20):  # Bisects each row's sharpness until it has the wanted number of effective neighbours.
        middle = (low + high) / 2
        shares = np.exp(-np.exp(middle) * gaps) + 1e-12
        shares /= shares.sum(axis=1, keepdims=True)
        too_flat = -(shares * np.log(shares)).sum(axis=1, keepdims=True) > np.log(min(_PERPLEXITY, count / 2, size / 6))
        low, high = np.where(too_flat, middle, low), np.where(too_flat, high, middle)
    rows = np.arange(size + 1) * count
    links = scipy.sparse.csr_array((shares.ravel() / (2 * size), neighbours.ravel(), rows), (size, size), np.float32)
    return (links + links.T).tocsr()


def _exact_repulsion(points: Floats) -> Floats:
    x, y = np.ascontiguousarray(points.T)
    closeness = 1 / (1 + (x[:, None] - x) ** 2 + (y[:, None] - y) ** 2)
    total = closeness.sum() - len(points)
    closeness *= closeness
    return np.asarray((points * closeness.sum(axis=1)[:, None] - closeness @ points) / total)


def _grid_repulsion(points: Floats) -> Floats:
    """Spreads the points over a grid and convolves it by FFT, in linear time (Linderman et al. 2019)."""
    from scipy import fft

    low = points.min(axis=0)
    extent = float((points - low).max()) + 1e-6
    side = min(max(32, 16 * int(extent / _CELL / 16 + 1.2)), 256)
    cell = float(1.1 ** np.ceil(np.log(extent / (side - 2)) / np.log(1.1)))  # In steps, so that kernels are reused.
    within, corners = np.modf((points - low) / np.float32(cell))
    across, down = (np.stack([1 - within[:, axis], within[:, axis]]) for axis in (0, 1))
    shares = (across[:, None] * down[None]).reshape(4, -1)
    nodes = (corners[:, 0] * side + corners[:, 1]).astype(np.intp) + np.array([[0], [1], [side], [side + 1]])
    mass = np.bincount(nodes.ravel(), shares.ravel(), side * side).astype(np.float32).reshape(side, side)
    spectrum = fft.rfft2(mass, (2 * side, 2 * side))
    closeness, pushes = _kernels(side, cell)
    # By Parseval's theorem, the summed closeness of all pairs needs no transform back.
    energy = (spectrum.real**2 + spectrum.imag**2) * closeness
    total = (2 * energy.sum(dtype=np.float64) - energy[:, [0, -1]].sum(dtype=np.float64)) / (2 * side) ** 2
    blur = 2 * cell**2 / (1 + cell**2) * float((within * (1 - within)).sum())
    fields = fft.irfft(fft.ifft(spectrum * pushes, axis=1)[:, :side], axis=2)[:, :, :side].reshape(2, -1)
    return np.asarray((fields[:, nodes] * shares).sum(axis=1).T / float(max(total - len(points) + blur, 1)))


@lru_cache(maxsize=2)
def _kernels(side: int, cell: float) -> tuple[Floats, Floats]:
    from scipy import fft

    offsets = (np.fft.fftfreq(2 * side, 1 / (2 * side)) * cell).astype(np.float32)
    x, y = offsets[:, None], offsets[None, :]
    closeness = 1 / (1 + x**2 + y**2)
    return fft.rfft2(closeness).real, fft.rfft2(np.stack([x * closeness**2, y * closeness**2]))
