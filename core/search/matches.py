"""Stretches of tokens that a query found."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints, ascending, containing
from core.documents import Documents
from core.text.stretches import without_overlaps

MATCHES_AT_ONCE = 1 << 16
_CHARACTER_BITS = 20
"""A token's position and a character in it fit into one number, which sorts in text order."""


@dataclass(frozen=True, eq=False)
class Matches:
    """Each array has one value a match. Chinese characters can match from or to the middle of a token."""

    starts: Ints
    """The position of the first token."""
    ends: Ints
    """The position after the last token."""
    skipped: Ints
    """How many characters of the first token come before the match."""
    kept: Ints
    """How many characters of the last token reach to the match's end, or 0 if all do."""

    @staticmethod
    def of_tokens(starts: Ints, ends: Ints) -> "Matches":
        whole = np.zeros(len(starts), np.int32)
        return Matches(starts, ends, whole, whole)

    @staticmethod
    def joined(several: "Sequence[Matches]") -> "Matches":
        if len(several) == 1:
            return several[0]
        return Matches(*map(np.concatenate, zip(*(vars(found).values() for found in [NONE, *several]), strict=True)))

    def __len__(self) -> int:
        return len(self.starts)

    def __getitem__(self, chosen: Ints | Flags | slice) -> "Matches":
        return Matches(self.starts[chosen], self.ends[chosen], self.skipped[chosen], self.kept[chosen])

    def thinned(self, most: int) -> "Matches":
        """An evenly spaced sample of at most so many."""
        return self[:: 1 + len(self) // most]

    def documents(self, documents: Documents) -> Ints:
        """The document of each match."""
        return np.asarray(containing(documents.starts, self.starts))

    def edges(self) -> tuple[Ints, Ints]:
        """Each match's first character and its end, as numbers that sort in text order."""
        lows = (self.starts.astype(np.int64) << _CHARACTER_BITS) + self.skipped
        return lows, ((self.ends.astype(np.int64) - (self.kept > 0)) << _CHARACTER_BITS) + self.kept

    def distinct(self) -> "Matches":
        """The matches in text order, each once."""
        if (self.starts[1:] > self.starts[:-1]).all():
            return self
        return _of_edges(*self._sorted_edges())

    def without_overlaps(self) -> "Matches":
        """The matches in text order. Of two that overlap, the earlier stays, or the longer if they start together."""
        if (self.starts[1:] >= self.ends[:-1]).all():
            return self
        lows, highs = self._sorted_edges()
        is_longest = np.append(np.diff(lows) > 0, True)
        lows, highs = lows[is_longest], highs[is_longest]
        return _of_edges(lows, highs)[without_overlaps(lows, highs)]

    def _sorted_edges(self) -> tuple[Ints, Ints]:
        """The distinct `edges`. There are few lengths, so each pair fits into one number, which sorts quickly."""
        lows, highs = self.edges()
        lengths = ascending(highs - lows)
        lows, ranks = np.divmod(ascending(lows * len(lengths) + np.searchsorted(lengths, highs - lows)), len(lengths))
        return lows, lows + lengths[ranks]


NONE = Matches.of_tokens(np.empty(0, np.int64), np.empty(0, np.int64))


def _of_edges(lows: Ints, highs: Ints) -> Matches:
    skipped, kept = ((edges & ((1 << _CHARACTER_BITS) - 1)).astype(np.int32) for edges in (lows, highs))
    return Matches(lows >> _CHARACTER_BITS, (highs >> _CHARACTER_BITS) + (kept > 0), skipped, kept)
