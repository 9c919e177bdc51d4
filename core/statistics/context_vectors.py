"""A word's context vector in a sampling unit: the weighted sums of the vectors of the words before and after it."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy import sparse

from core.arrays import Flags, Floats, Ints, containing
from core.model.model import Model
from core.model.weighting import damping
from core.statistics.grouped_text import WordCounts
from core.statistics.sampling_units import SamplingUnits
from core.text.stream import Stream
from core.text.stretches import window_limits

_MOST_DIMENSIONS = 100


@dataclass(frozen=True, eq=False)
class UnitContexts:
    """One word's context vectors. The arrays have one row for each unit in which it has any context."""

    row: int
    groups: Ints
    sums: Floats
    """The sum of the vectors before the word, and beside it the sum of those after it."""
    weights: Floats
    """The total weight of each of the two sums."""


def context_basis(model: Model) -> tuple[Floats, Floats]:
    """The unit vector and the weight that each word has as a context.

    Frequent words are damped less than for the SVD, because function words say much about how a word is used.
    """
    words = model.space.words
    vectors = words.values[:, :_MOST_DIMENSIONS] / np.where(words.present, words.lengths, 1)[:, None]
    return vectors.astype(np.float32), (np.sqrt(damping(model.uses)) * words.present).astype(np.float32)


class ContextVectors:
    def __init__(self, model: Model, counts: WordCounts, starts: Ints, units: SamplingUnits) -> None:
        """`starts` are the places in the model's stream at which the units' pieces start."""
        self._stream, self._window = model.stream, model.resolved.window or 1
        self._starts, self._units = starts, units
        self._vectors, self._weights = context_basis(model)
        uses = counts.by_group[: len(model.words)].T.astype(np.float32)
        totals = np.maximum(uses @ self._weights, 1e-9)[:, None]
        self._usual = uses @ (self._vectors * self._weights[:, None]) / totals
        self._vectors -= self._usual.mean(axis=0)

    def usual(self, groups: Ints, sides: Floats) -> Floats:
        """The mean context vector of each group. `sides` are the shares of the weight before and after the word."""
        return np.hstack([self._usual[groups] * share for share in sides])

    def by_word(self, places: Ints) -> Iterator[UnitContexts]:
        """The context vectors of each word at these places, which all lie in units."""
        rows, units = self._stream.ids[places], self._units.unit_of[containing(self._starts, places)]
        order = np.lexsort((units, rows))
        places, rows, units = places[order], rows[order], units[order]
        firsts = np.flatnonzero((np.diff(rows, prepend=-1) != 0) | (np.diff(units, prepend=-1) != 0))
        offsets = np.delete(np.arange(-self._window, self._window + 1), self._window)
        ids, is_context = _windows(self._stream, places, offsets)
        cells = self._weights[ids] * is_context / np.sqrt(np.abs(offsets), dtype=np.float32)
        edges, shape = np.append(firsts, len(places)) * self._window, (len(firsts), self._stream.size)
        halves = [
            sparse.csr_array((cells[:, half].ravel(), ids[:, half].ravel(), edges), shape)
            for half in (offsets < 0, offsets > 0)
        ]
        weights = np.stack([np.add.reduceat(half.data, edges[:-1]) for half in halves], axis=1)
        kept = weights.any(axis=1)
        sums, weights = np.hstack([half @ self._vectors for half in halves])[kept], weights[kept]
        rows, groups = rows[firsts[kept]], self._units.group_of[units[firsts[kept]]]
        for start, end in pairwise([*np.flatnonzero(np.diff(rows, prepend=-1)), len(rows)]):
            yield UnitContexts(int(rows[start]), groups[start:end], sums[start:end], weights[start:end])


def _windows(stream: Stream, places: Ints, offsets: Ints) -> tuple[Ints, Flags]:
    """The ids at these offsets from each place, and which of them count as its contexts.

    A word is not its own context here, because being more frequent would then look like being used differently.
    """
    lows, ends = window_limits(stream.boundaries, places, len(stream.ids))
    around = places[:, None] + offsets
    ids = stream.ids.take(around, mode="clip")
    inside = (around >= lows[:, None]) & (around < ends[:, None])
    return ids, inside & (ids != stream.ids[places][:, None])
