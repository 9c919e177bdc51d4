"""Anchors tie what the user has done by hand to the text. `core.carrying` moves them when the text changes."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import compress
from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ascending, ranges

WHOLE = 2**31 - 1
"""The end of an anchor that holds all of a row's answer or of a text, however that is edited."""

Kind = Literal["cell", "left out", "picked", "coding", "sample", "derived"]
"""What the anchors are for. Those that are `derived` are no work of the user's, and may be lost unasked."""

_SOURCE, _ENTRY, _START, _END, _LABEL = range(5)
_NUMBER = np.dtype("<i4")


@dataclass(frozen=True)
class Cut:
    """Text that the user has deleted, with its anchors, which return if it is pasted."""

    text: str
    stretches: tuple[tuple[int, int, str], ...]
    """Each anchor's start and end in that text, and its value."""


@dataclass(frozen=True)
class Anchors:
    """Any number of anchors, each with a value. They may overlap, and carrying may split or drop one.

    An anchor is a source, one of its entries, and a stretch of that entry's characters.
    """

    kind: Kind
    name: str = ""
    """The column, if they are cells."""
    labels: tuple[str, ...] = ()
    """The distinct values."""
    packed: bytes = field(default=b"", repr=False)
    """Five numbers an anchor, the last an index into `labels`. Bytes are frozen, and quick to compare and to save."""
    cuts: tuple[Cut, ...] = field(default=(), compare=False, repr=False, metadata={"is_saved": False})

    def __post_init__(self) -> None:
        if len(self) and (self._table.min() < 0 or self.codes.max() >= len(self.labels)):
            raise ValueError("An anchor has no place or no value.")

    def holding(
        self,
        sources: Ints,
        entries: Ints,
        starts: Ints | int,
        ends: Ints | int,
        values: pl.Series | Sequence[str] | str,
    ) -> "Anchors":
        """Other anchors of this kind and name."""
        own = pl.Series([values] if isinstance(values, str) else values).cast(pl.String).fill_null("")
        labels = own.unique(maintain_order=True)
        codes = own.cast(pl.Enum(labels)).to_physical().to_numpy()
        return self._of(np.stack(np.broadcast_arrays(sources, entries, starts, ends, codes), axis=1), labels.to_list())

    def __len__(self) -> int:
        return len(self._table)

    @property
    def sources(self) -> Ints:
        return self._table[:, _SOURCE]

    @property
    def entries(self) -> Ints:
        """The row of a table, or 0 in a text."""
        return self._table[:, _ENTRY]

    @property
    def starts(self) -> Ints:
        return self._table[:, _START]

    @property
    def ends(self) -> Ints:
        return self._table[:, _END]

    @property
    def codes(self) -> Ints:
        """Each anchor's index into `labels`."""
        return self._table[:, _LABEL]

    @property
    def values(self) -> pl.Series:
        return pl.Series(self.labels, dtype=pl.String).gather(self.codes)

    @property
    def are_whole(self) -> Flags:
        return np.asarray((self.starts == 0) & (self.ends == WHOLE))

    def only(self, chosen: Flags | Ints) -> "Anchors":
        return self._of(self._table[chosen], self.labels)

    def moved(self, sources: Ints, entries: Ints, starts: Ints, ends: Ints) -> "Anchors":
        """The same values at other places."""
        return self._of(np.stack([sources, entries, starts, ends, self.codes], axis=1), self.labels)

    def plus(self, *others: "Anchors") -> "Anchors":
        numbers: dict[str, int] = {}
        tables = [own._recoded(own.labels, numbers) for own in (self, *others)]
        return self._of(np.concatenate(tables), list(numbers))

    def relabelled(self, changes: Mapping[str, str | None]) -> "Anchors":
        """With some values changed. The anchors of a value that changes to None are dropped."""
        labels = [changes.get(label, label) for label in self.labels]
        numbers: dict[str, int] = {}
        table = self._recoded([label or "" for label in labels], numbers)
        is_kept = np.array([label is not None for label in labels], bool)[self.codes]
        return replace(self._of(table[is_kept], list(numbers)), cuts=())

    def overwritten(self, other: "Anchors") -> "Anchors":
        """With the other anchors in place of whatever they cover."""
        return self.without(other).plus(other)

    def without(self, other: "Anchors") -> "Anchors":
        """What is left of these anchors outside the others."""
        if not (len(self) and len(other)):
            return self
        # All entries are laid on one line, on which each anchor is cut to the gaps between the others.
        keys = ascending(other._entry_keys)
        ranks = np.searchsorted(keys, self._entry_keys)
        is_near = keys.take(ranks, mode="clip") == self._entry_keys
        near, offsets = self._table[is_near], ranks[is_near].astype(np.int64) << 31
        others = np.searchsorted(keys, other._entry_keys).astype(np.int64) << 31
        order = np.argsort(others + other.starts)
        gap_starts = np.append(0, np.maximum.accumulate((others + other.ends)[order]))
        gap_ends = np.append((others + other.starts)[order], np.iinfo(np.int64).max)
        which, gaps = overlaps(offsets + near[:, _START], offsets + near[:, _END], gap_starts, gap_ends)
        pieces = near[which].astype(np.int64)
        pieces[:, _START] = np.maximum(pieces[:, _START], gap_starts[gaps] - offsets[which])
        pieces[:, _END] = np.minimum(pieces[:, _END], gap_ends[gaps] - offsets[which])
        pieces = pieces[pieces[:, _START] < pieces[:, _END]]
        return self._of(np.concatenate([self._table[~is_near], pieces.astype(_NUMBER)]), self.labels)

    @property
    def _table(self) -> Ints:
        return np.frombuffer(self.packed, _NUMBER).reshape(-1, _LABEL + 1)

    @property
    def _entry_keys(self) -> Ints:
        return self.sources.astype(np.int64) << 32 | self.entries

    def _recoded(self, labels: Sequence[str], numbers: dict[str, int]) -> Ints:
        """The table with each label's number in `numbers`, which takes in those that it lacks."""
        table = self._table.copy()
        table[:, _LABEL] = np.array([numbers.setdefault(label, len(numbers)) for label in labels], int)[self.codes]
        return table

    def _of(self, table: Ints, labels: Sequence[str]) -> "Anchors":
        """Labels that no anchor uses are dropped, so that a value which was overwritten is not saved."""
        table = table.astype(_NUMBER)
        is_used = np.bincount(table[:, _LABEL], minlength=len(labels)) > 0
        table[:, _LABEL] = (np.cumsum(is_used) - 1)[table[:, _LABEL]]
        return replace(self, labels=tuple(compress(labels, is_used.tolist())), packed=table.tobytes())


def overlaps(starts: Ints, ends: Ints, other_starts: Ints, other_ends: Ints) -> tuple[Ints, Ints]:
    """The indices of every pair of a stretch and an other one that overlap. The others must be in ascending order."""
    firsts = np.searchsorted(other_ends, starts, "right")
    counts = np.maximum(np.searchsorted(other_starts, ends) - firsts, 0)
    return np.repeat(np.arange(len(starts)), counts), ranges(firsts, counts)
