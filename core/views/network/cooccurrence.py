"""Counts how often words or queries occur together, and finds the passages behind each count."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy import sparse

from core.arrays import Ints, containing, ranges, without_repeats
from core.caching import cached
from core.language import tr
from core.model.automatic import resolve
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.passages import Passages
from core.search.walking import word_matches
from core.settings import Settings
from core.text.index import Index
from core.text.stretches import boundary_starts, window_limits
from core.text.tallies import words_before

TOGETHER = ("window", "sentence", "document")


@dataclass(frozen=True)
class Nearness:
    """What it means to be together. A window is the model's, so its counts are those of the word-by-word matrix."""

    unit: str
    """Two words must share one of these: a `sentence`, a `document`, or else a paragraph."""
    window: int = 0
    """0 if sharing the unit is enough. Each unit then counts once, where a window counts every pair of uses."""
    counted_words: int = 0
    """A window passes over all but the first so many words of the lexicon."""

    @staticmethod
    def of(together: str, index: Index, settings: Settings) -> "Nearness":
        if together in TOGETHER[1:]:
            return Nearness(together)
        resolved = resolve(index.corpus, settings, index.lexicon, len(index.documents))
        return Nearness(settings.boundary, resolved.window or 1, index.lexicon.size_at(resolved.min_count or 1))


@dataclass(frozen=True, eq=False)
class Cooccurrences:
    """Every use of the network's nodes, in text order."""

    index: Index
    nearness: Nearness
    matches: Matches
    nodes: Ints
    size: int

    @staticmethod
    def of(
        index: Index, nearness: Nearness, queries: Sequence[Matches], words: Ints, progress: Progress = silent
    ) -> "Cooccurrences":
        """The nodes are these queries, and then these words of the lexicon."""
        found, owners = index.wording.uses_of(words, progress, tr("Counting"))
        matches = Matches.joined([*queries, word_matches(index, found)])
        nodes = np.concatenate([*(np.full(len(own), n) for n, own in enumerate(queries)), len(queries) + owners])
        order = np.argsort(matches.starts, kind="stable") if queries else slice(None)
        return Cooccurrences(index, nearness, matches[order], nodes[order], len(queries) + len(words))

    @cached
    def frequencies(self) -> Ints:
        """Each node's uses or, if units are counted, how many units have it."""
        if self.nearness.window:
            return np.bincount(self.nodes, minlength=self.size)
        return np.asarray(self._presence.sum(axis=1))

    @cached
    def chance(self) -> float:
        """How often one use of a word and one of another would be together, if both fell at random."""
        if not self.nearness.window:
            return 1 / len(self._unit_starts)
        lengths = np.diff(self._places(self._unit_starts), append=self._counted_total).astype(np.float64)
        reach = np.clip(lengths - 1, 0, self.nearness.window)
        return float((reach * (2 * lengths - reach - 1)).sum() / max(self._counted_total, 1) ** 2)

    def together(self, progress: Progress = silent) -> Ints:
        """A symmetric matrix with zeros on its diagonal."""
        if self.nearness.window:
            counts, (lows, ends) = np.zeros(self.size**2, np.int64), self._followers
            uses = np.flatnonzero(lows < ends)
            others = lows[uses]
            while len(uses):
                progress(tr("Counting"), 1 - len(uses) / len(lows))
                counts += np.bincount(self.nodes[uses] * self.size + self.nodes[others], minlength=len(counts))
                goes_on = others + 1 < ends[uses]
                uses, others = uses[goes_on], others[goes_on] + 1
            counts = counts.reshape(self.size, -1) + counts.reshape(self.size, -1).T
        else:
            counts = (self._presence @ self._presence.T).toarray().astype(np.int64)
        np.fill_diagonal(counts, 0)
        return counts

    def together_with(self, node: int) -> Ints:
        """One row of `together`, for when there are too many nodes for the whole matrix."""
        if self.nearness.window:
            counts = np.bincount(self.nodes[self._pairs(node)[1]], minlength=self.size)
        else:
            counts = self._presence @ self._presence[[node]].toarray()[0]
        return np.where(np.arange(self.size) == node, 0, counts)

    def passages(self, node: int, other: int) -> Passages:
        """One for each time that the two were counted together."""
        if self.nearness.window:
            own, partners = self._pairs(node)
            own, partners = (uses[self.nodes[partners] == other] for uses in (own, partners))
        else:
            own, partners = self._closest_in_units(node, other)
        order = np.lexsort((partners, own))[: 0 if node == other else None]
        return Passages(self.index, self.matches[own[order]], self.matches.starts[partners[order]])

    def _pairs(self, node: int) -> tuple[Ints, Ints]:
        """Each use of the node with each use of any node that is within the window, on either side."""
        lows, ends = self._followers
        is_own = self.nodes == node
        own = np.flatnonzero(is_own)
        after, follower = _numbered_ranges(lows[own], ends[own])
        own_before = np.append(0, np.cumsum(is_own))
        leader, before = _numbered_ranges(own_before[lows], own_before[np.maximum(ends, lows)])
        return np.append(own[after], own[before]), np.append(follower, leader)

    def _closest_in_units(self, node: int, other: int) -> tuple[Ints, Ints]:
        both = np.flatnonzero((self.nodes == node) | (self.nodes == other))
        left, right = both[:-1], both[1:]
        is_pair = (self._units[left] == self._units[right]) & (self.nodes[left] != self.nodes[right])
        left, right = left[is_pair], right[is_pair]
        order = np.lexsort((self.matches.starts[right] - self.matches.starts[left], self._units[left]))
        order = order[np.diff(self._units[left[order]], prepend=-1) > 0]
        left, right = left[order], right[order]
        return np.where(self.nodes[left] == node, left, right), np.where(self.nodes[left] == node, right, left)

    @cached
    def _followers(self) -> tuple[Ints, Ints]:
        """For each use, the first and the end of the later uses that are within its window and do not overlap it."""
        starts, ends = self.matches.starts, self.matches.ends
        order, after = np.argsort(ends, kind="stable"), np.empty(len(ends), np.int64)
        after[order] = self._places(ends[order])
        in_window = np.searchsorted(self._places(starts), after + self.nearness.window)
        in_unit = np.searchsorted(starts, window_limits(self._unit_starts, starts, len(self.index.tokens.ids))[1])
        return np.searchsorted(starts, ends), np.minimum(in_window, in_unit)

    def _places(self, ascending: Ints) -> Ints:
        """How many counted words come before each position."""
        return words_before(self.index.wording.limited_to(self.nearness.counted_words), ascending)

    @cached
    def _counted_total(self) -> int:
        return int(self.index.lexicon.counts[: self.nearness.counted_words].sum())

    @cached
    def _unit_starts(self) -> Ints:
        documents = self.index.documents
        if self.nearness.unit == "document":
            return documents.starts
        starts = boundary_starts(self.nearness.unit, documents, lambda: self.index.sentence_starts)
        # A document's first sentence starts where the document does, and lines outside the documents are left out.
        owners = containing(documents.starts, starts)
        is_inside = (owners >= 0) & (starts < documents.ends[owners])
        first_words = words_before(
            self.index.wording, starts := np.sort(np.append(documents.starts, starts[is_inside]))
        )
        return without_repeats(starts[np.diff(first_words, prepend=-1) > 0])

    @cached
    def _units(self) -> Ints:
        return np.asarray(containing(self._unit_starts, self.matches.starts))

    @cached
    def _presence(self) -> sparse.csr_array:
        ones = np.ones(len(self.nodes), bool)
        return sparse.csr_array((ones, (self.nodes, self._units)), (self.size, len(self._unit_starts))).astype(np.int32)


def _numbered_ranges(lows: Ints, ends: Ints) -> tuple[Ints, Ints]:
    """Every number of every range, after the index of its range."""
    lengths = np.maximum(ends - lows, 0)
    return np.repeat(np.arange(len(lows)), lengths), ranges(lows, lengths)
