"""Matches the items of two versions of a sequence: rows, lines or words.

The method is Heckel's (1978, "A technique for isolating differences between files"). Unlike a longest common
subsequence, it follows items that have moved, and its time grows only as that of sorting.
"""

from collections.abc import Iterable

import numpy as np

from core.arrays import Ints

GONE = -1


def hashes(texts: Iterable[str]) -> Ints:
    return np.fromiter(map(hash, texts), np.int64)


def match(old: Ints, new: Ints) -> Ints:
    """For each old key, the index of the new one that it has become, or `GONE`.

    Keys that occur once in each are matched first, and then the runs of equal keys beside a match or an end.
    """
    (old_keys, old_places), (new_keys, new_places) = _single(old), _single(new)
    _, in_old, in_new = np.intersect1d(old_keys, new_keys, assume_unique=True, return_indices=True)
    found = np.full(len(old), GONE)
    found[old_places[in_old]] = new_places[in_new]
    if len(old) and len(new):
        # A table's rows are dropped at its top, so the way from the end comes first.
        found = _mirrored(_extended(_mirrored(found, len(new)), old[::-1], new[::-1]), len(new))
        found = _extended(found, old, new)
    return found


def with_repeats(found: Ints, old: Ints, new: Ints) -> Ints:
    """Also matches the equal keys that are left, in their order."""
    free: dict[int, list[int]] = {}
    for place in np.flatnonzero(~np.isin(np.arange(len(new)), found))[::-1].tolist():
        free.setdefault(int(new[place]), []).append(place)
    found = found.copy()
    for place in np.flatnonzero((found == GONE) & np.isin(old, list(free))).tolist():
        if places := free[int(old[place])]:
            found[place] = places.pop()
    return found


def with_gaps_filled(found: Ints, count: int) -> Ints:
    """Also matches the items between two matches, where the new version, of `count` items, has as many there."""
    forward, _ = _following(found)
    backward = count - 1 - _following(_mirrored(found, count))[0][::-1]
    return _with_guesses(found, np.where(forward == backward, forward, GONE), count)


def _single(keys: Ints) -> tuple[Ints, Ints]:
    distinct, places, counts = np.unique(keys, return_index=True, return_counts=True)
    return distinct[counts == 1], places[counts == 1]


def _mirrored(found: Ints, count: int) -> Ints:
    return np.where(found == GONE, GONE, count - 1 - found)[::-1]


def _following(found: Ints) -> tuple[Ints, Ints]:
    """Where each item would be if nothing had changed since the last match; and that match, or -1 for the start."""
    places = np.arange(len(found))
    last = np.maximum.accumulate(np.where(found == GONE, -1, places))
    return np.append(found, -1)[last] + places - last, last


def _extended(found: Ints, old: Ints, new: Ints) -> Ints:
    guesses, last = _following(found)
    misses = np.cumsum(new.take(guesses, mode="clip") != old)
    return _with_guesses(found, np.where(misses == np.append(misses, 0)[last], guesses, GONE), len(new))


def _with_guesses(found: Ints, guesses: Ints, count: int) -> Ints:
    """Takes the guesses that name a new item which is still free."""
    open_places = np.flatnonzero((found == GONE) & (guesses >= 0) & (guesses < count) & ~np.isin(guesses, found))
    taken, firsts = np.unique(guesses[open_places], return_index=True)
    found = found.copy()
    found[open_places[firsts]] = taken
    return found
