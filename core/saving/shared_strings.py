"""Describes lists of strings by the runs that they share with earlier lists, so that only the new ones are stored."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise

import numpy as np

from core.arrays import Ints, ranges
from core.parallel import slices
from core.saving.container import require

Lists = Sequence[tuple[str, ...]]
_NEW = -1


def split_off_shared(lists: Lists, earlier: Lists) -> tuple[list[list[int]], list[str]]:
    """Runs of `[start, length]` among the earlier strings, with start -1 for new ones; and the new strings.

    An edit leaves all other strings the same objects, so they are recognised by identity and never compared.
    """
    starts = dict(zip(map(id, earlier), accumulate(map(len, earlier), initial=0), strict=False))
    kept = set(map(id, lists))
    replaced = _Replaced([(starts[id(strings)], strings) for strings in earlier if id(strings) not in kept])
    runs: list[list[int]] = []
    new: list[str] = []
    for strings in filter(None, lists):
        if id(strings) in starts:
            runs.append([starts[id(strings)], len(strings)])
            continue
        places = replaced.places_of(strings)
        goes_on = np.where(places[:-1] == _NEW, _NEW, places[:-1] + 1) == places[1:]
        for first, end in pairwise([0, *(np.flatnonzero(~goes_on) + 1).tolist(), len(strings)]):
            runs.append([int(places[first]), end - first])
            new += strings[first:end] if places[first] == _NEW else ()
    return runs, new


class _Replaced:
    """The earlier lists that are gone, in which changed lists find their strings."""

    def __init__(self, lists: Sequence[tuple[int, tuple[str, ...]]]) -> None:
        """Each list comes with its start among all the earlier strings."""
        self._lengths = np.array([len(strings) for _, strings in lists], np.int64)
        self._places = ranges(np.array([start for start, _ in lists], np.int64), self._lengths)
        self._ids = np.concatenate([_identities(()), *(_identities(strings) for _, strings in lists)])
        self._order = np.argsort(self._ids, kind="stable")
        self._sorted = self._ids[self._order]
        self._last = np.empty(0, np.int64)

    def places_of(self, strings: tuple[str, ...]) -> Ints:
        """A short string, such as a rating, is one object in many places, so its neighbours must say which is meant.

        It is sought in the row that the list before has found, and then after the last string that is unique.
        """
        ids, rows = _identities(strings), np.arange(len(strings))
        if not len(self._ids):
            return np.full(len(ids), _NEW)
        low, high = (np.searchsorted(self._sorted, ids, side) for side in ("left", "right"))
        anchors = np.maximum.accumulate(np.where(high - low == 1, rows, 0))
        guesses = [self._order.take(low[anchors], mode="clip") + rows - anchors]
        if len(self._last) == len(ids):
            owners = np.searchsorted(np.cumsum(self._lengths), self._last, "right")
            guesses.append(self._last + self._lengths.take(owners, mode="clip"))
        self._last, is_found = guesses[-1], np.zeros(len(ids), bool)
        for guess in guesses:
            fits = (guess < len(self._ids)) & (self._ids.take(guess, mode="clip") == ids)
            self._last, is_found = np.where(fits, guess, self._last), is_found | fits
        return np.where(is_found, self._places.take(self._last, mode="clip"), _NEW)


def _identities(strings: tuple[str, ...]) -> Ints:
    """Each string's `id`, taken a block at a time, because the loop holds the GIL."""
    return np.concatenate([np.fromiter(map(id, strings[block]), np.int64) for block in slices(len(strings), 50_000)])


def with_shared(runs: Iterable[Sequence[int]], new: Iterator[str], earlier: Lists) -> Iterator[str]:
    """All the strings again, in order."""
    flat = list(chain.from_iterable(earlier))
    for start, length in runs:
        require(start == _NEW or 0 <= start <= len(flat) - length)
        yield from islice(new, length) if start == _NEW else flat[start : start + length]
