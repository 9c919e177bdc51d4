"""Which words keep different company in the two groups.

A word's company in a unit is the weighted sum of the vectors of the words before it there, and of those after it.
Once those sums are known, all shuffles of the word's units are one small matrix product.
"""

from itertools import pairwise

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Floats, Ints, containing
from core.language import tr
from core.model.model import Model
from core.model.weighting import damping
from core.parallel import run_all, slices
from core.progress import Progress, as_share
from core.statistics.context_windows import context_windows
from core.statistics.permutation_test import LEVEL, SHUFFLES, bar, p_values
from core.statistics.sampling_units import Units

LEAST_USES = 10
LEAST_UNITS = 5
"""A word is judged if each group has this many uses of it, in this many documents or passages."""
_MOST_USES = 1000
"""Of a frequent word, about this many uses are drawn from each group."""
_MOST_DIMENSIONS = 100
_RIDGE = 5
"""A direction is shrunk once it varies about this many times more than the average one."""
_USES_AT_ONCE = 5000


def find_changes(model: Model, units: Units, sides: Ints, uses: Ints, progress: Progress) -> pl.DataFrame:
    """`sides` has each unit's side, and `uses` one row a side."""
    judge = _Judge(model, units, sides, uses)
    places = _drawn_places(model, units, sides, uses, progress)
    rows = np.flatnonzero(list(map(len, places)))
    batch_of_row = np.cumsum([len(places[row]) for row in rows]) // _USES_AT_ONCE
    batches = np.split(rows, np.flatnonzero(np.diff(batch_of_row)) + 1) if len(rows) else []
    found = run_all(lambda batch: judge.words([places[r] for r in batch]), batches, progress, tr("Comparing"))
    results = np.concatenate([np.empty((0, SHUFFLES + 5)), *found])
    rows, (distance, noise, size), ratios = results[:, 0].astype(int), results[:, 1:4].T, results[:, 4:]

    # The cube root of a sum of squares is close to normal, which puts rare and frequent words on one scale.
    spans = slices(len(rows), 2000)
    parts = run_all(lambda span: _standardised(np.cbrt(ratios[span])), spans, as_share(progress, tr("Comparing"), 1, 1))
    scores, middle, spread = map(np.concatenate, zip(*parts, strict=True))
    best = scores[:, 1:].max(axis=0, initial=-np.inf)
    by_chance = np.sqrt(np.maximum(middle + bar(best) * spread, 0) ** 3 / np.maximum(ratios[:, 0], 1e-12))
    between_words = max(np.sqrt(2 * np.maximum(size, 0).mean()), 1e-6) if len(rows) else 1
    p = p_values(scores[:, 0], best)
    table = pl.DataFrame(
        {
            "word": model.words.gather(rows),
            "change": np.sqrt(np.maximum(distance - noise, 0)) / between_words,
            "significant": p <= LEVEL,
            "evidence": np.sqrt(distance) * np.maximum(1 - by_chance, 0) / between_words,
            "p_value": p,
            "uses_a": uses[0, rows],
            "uses_b": uses[1, rows],
            "row": rows,
        }
    )
    return table[np.lexsort((-scores[:, 0], -table["evidence"].to_numpy(), p))]


def _drawn_places(model: Model, units: Units, sides: Ints, uses: Ints, progress: Progress) -> list[Ints]:
    """For each word, the places that it is judged by, in order."""
    ids = model.stream.ids
    chances = np.zeros((3, uses.shape[1]), np.float32)  # Side -1 finds the last row.
    chances[:2] = _MOST_USES / np.maximum(uses, 1) * (uses.min(axis=0) >= LEAST_USES)
    side_of_place = np.repeat(sides, units.lengths)

    def draw(chunk: slice) -> Ints:
        lots = np.random.default_rng(chunk.start).random(chunk.stop - chunk.start, np.float32)
        kept = np.flatnonzero(lots < chances[side_of_place[chunk], ids[chunk]]) + chunk.start
        return np.asarray(ids[kept].astype(np.int64) << 32 | kept)

    keys = np.concatenate(run_all(draw, slices(len(ids), 1 << 19), as_share(progress, tr("Comparing"), 0, 0)))
    keys.sort()
    edges = np.searchsorted(keys, np.arange(uses.shape[1] + 1) << 32)
    keys &= (1 << 32) - 1
    return [keys[start:end] for start, end in pairwise(edges)]


class _Judge:
    def __init__(self, model: Model, units: Units, sides: Ints, uses: Ints) -> None:
        self.stream, self.window = model.stream, model.resolved.window or 1
        self.starts, self.sides = units.starts, sides
        words = model.space.words
        self.vectors = np.ascontiguousarray(words.unit(slice(None))[:, :_MOST_DIMENSIONS])
        # Damped less than for the vectors: function words say much about how a word is used.
        self.weights = (np.sqrt(damping(model.uses)) * words.present).astype(np.float32)
        shares = uses * self.weights
        usual = (shares / np.maximum(shares.sum(axis=1, keepdims=True), 1e-9)).astype(np.float32) @ self.vectors
        self.vectors -= usual.mean(axis=0)
        self.shift = usual[1] - usual[0]

    def words(self, places_by_word: list[Ints]) -> Floats:
        """For each word that can be judged: its row, then what `_shuffled` gives."""
        rows, sides, sums, weights = self._company(np.concatenate(places_by_word))
        found = [np.empty((0, SHUFFLES + 5))]
        for start, end in pairwise([*np.flatnonzero(np.diff(rows, prepend=-1)), len(rows)]):
            second, totals = sides[start:end] == 1, weights[start:end].sum(axis=1)
            if LEAST_UNITS <= np.count_nonzero(second) <= len(second) - LEAST_UNITS:
                # The root keeps a document that repeats a word from outvoting the others.
                means, votes = sums[start:end] / totals[:, None], np.sqrt(totals)
                shift = np.outer(weights[start:end].sum(axis=0) / totals.sum(), self.shift).ravel()
                means[second] -= _share_followed(means, votes, second, shift) * shift
                found.append(np.append(rows[start], _shuffled(means, votes, second, int(rows[start])))[None])
        return np.concatenate(found)

    def _company(self, places: Ints) -> tuple[Ints, Ints, Floats, Floats]:
        """For each word and unit: the word, the side, the sums before and after it, and the weight of each sum."""
        rows, units = self.stream.ids[places], containing(self.starts, places)
        firsts = np.flatnonzero((np.diff(rows, prepend=-1) != 0) | (np.diff(units, prepend=-1) != 0))
        ids, counted, distances = context_windows(self.stream, places, self.window)
        cells = self.weights[ids] * counted / np.sqrt(distances, dtype=np.float32)
        edges, shape = np.append(firsts, len(places)) * self.window, (len(firsts), self.stream.size)
        halves = [
            sparse.csr_array((cells[:, half].ravel(), ids[:, half].ravel(), edges), shape)
            for half in (slice(self.window), slice(self.window, None))
        ]
        sums = np.hstack([half @ self.vectors for half in halves])
        weights = np.stack([np.add.reduceat(half.data, edges[:-1]) for half in halves], axis=1)
        kept = weights.any(axis=1)
        return rows[firsts[kept]], self.sides[units[firsts[kept]]], sums[kept], weights[kept]


def _share_followed(means: Floats, votes: Floats, second: Flags, shift: Floats) -> float:
    """How much of the general shift in vocabulary between the groups a word's company follows, from 0 to 1.

    That much is no change of the word's own. Taking all of it away would mark the words that stayed where they were.
    """
    difference = (votes * second / votes[second].sum() - votes * ~second / votes[~second].sum()) @ means
    return min(max(float(difference @ shift) / (float(shift @ shift) + 1e-12), 0), 1)


def _shuffled(means: Floats, votes: Floats, second: Flags, seed: int) -> Floats:
    """The squared distance between the groups' company, the part of it that is noise, and the squared size of the
    word's company; then distance over noise for the real groups and for each shuffle.

    Only the word's own units are shuffled, so each shuffle gives each group as many as it really has.
    """
    total, count = votes.sum(), np.count_nonzero(second)
    overall = votes @ means / total
    residuals = (means - overall) * votes[:, None]
    size = overall @ overall - np.vdot(residuals, residuals) / total**2
    lots = np.random.default_rng(seed).random((SHUFFLES + 1, len(votes)), np.float32)
    members = (lots <= np.partition(lots, count - 1, axis=1)[:, count - 1 : count]).astype(np.float32)
    members[0] = second
    distances, noise = _distances(_evened(residuals), votes, members)
    return np.concatenate([*_distances(residuals, votes, members[:1]), [size], distances / noise])


def _distances(residuals: Floats, votes: Floats, members: Floats) -> tuple[Floats, Floats]:
    """For each way to fill the second group: the squared distance between the groups' means, and its noise."""
    squares, sums = np.einsum("ij,ij->i", residuals, residuals), members @ residuals
    inside, inside_squares = members @ votes, members @ squares
    outside = np.maximum(votes.sum() - inside, 1e-9)
    # Residuals add up to nothing, so one group's sum is minus the other's.
    distances = np.einsum("ij,ij->i", sums, sums) * (1 / inside + 1 / outside) ** 2
    return distances, inside_squares / inside**2 + np.maximum(squares.sum() - inside_squares, 0) / outside**2 + 1e-10


def _evened(residuals: Floats) -> Floats:
    """Shrinks the few directions in which units differ most, such as genre, which would drown all others.

    This is whitening with a ridge. It does not look at the groups, so the shuffles stay fair.
    """
    is_wide = len(residuals) < residuals.shape[1]
    flat = (residuals if is_wide else residuals.T).astype(np.float64)
    gram, identity = flat @ flat.T, np.eye(len(flat))
    ridge = _RIDGE * np.trace(gram) / len(gram) + 1e-10
    shrinking = np.linalg.inv(gram / ridge + identity)
    if is_wide:  # Only the rows' dot products matter, and the smaller side gives those.
        return np.asarray(np.linalg.cholesky(ridge * (identity * (1 + 1e-9) - shrinking)).astype(np.float32))
    return np.asarray(residuals @ np.linalg.cholesky(shrinking).astype(np.float32))


def _standardised(values: Floats) -> tuple[Floats, Floats, Floats]:
    """Each value against the others in its row, so real groups and shuffles are treated alike.

    Also the mean and spread that the first column was held against.
    """
    others = values.shape[1] - 1
    mean = values.mean(axis=1, keepdims=True)
    off = values - mean
    squares = np.square(off).sum(axis=1, keepdims=True) - np.square(off) * (others + 1) / others
    middle, spread = mean - off / others, np.sqrt(np.maximum(squares / (others - 1), 1e-4))
    return (values - middle) / spread, middle[:, 0], spread[:, 0]
