"""Describes lists of strings by the runs that they share with earlier lists, so that only the new ones are stored."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice, pairwise

import numpy as np

from core.arrays import Ints
from core.carrying.matching import GONE, match
from core.parallel import slices
from core.saving.container import require

Lists = Sequence[tuple[str, ...]]
_NEW = GONE


def split_off_shared(lists: Lists, earlier: Lists) -> tuple[list[list[int]], list[str]]:
    """Runs of `[start, length]` among the earlier strings, with start -1 for new ones; and the new strings.

    An edit leaves all other strings the same objects, so they are recognised by identity and never compared.
    """
    starts = dict(zip(map(id, earlier), accumulate(map(len, earlier), initial=0), strict=False))
    kept = set(map(id, lists))
    # A changed list is held against the next one that is gone. A wrong pair only takes more room.
    replaced = (strings for strings in earlier if id(strings) not in kept)
    runs: list[list[int]] = []
    new: list[str] = []
    places: Ints = np.empty(0, np.int64)
    for strings in filter(None, lists):
        if id(strings) in starts:
            runs.append([starts[id(strings)], len(strings)])
            continue
        before = next(replaced, ())
        places = _places(_identities(strings), _identities(before), places)
        goes_on = np.where(places[:-1] == _NEW, _NEW, places[:-1] + 1) == places[1:]
        for first, end in pairwise([0, *(np.flatnonzero(~goes_on) + 1).tolist(), len(strings)]):
            if places[first] == _NEW:
                runs.append([_NEW, end - first])
                new += strings[first:end]
            else:
                runs.append([starts[id(before)] + int(places[first]), end - first])
    return runs, new


def _places(ids: Ints, earlier: Ints, guess: Ints) -> Ints:
    """A short cell, such as a rating, is one object in many rows. Those have mostly moved as in the column before."""
    if len(guess) == len(ids) and guess.max() < len(earlier):
        fits = np.append(earlier, 0)[guess] == ids
        if fits.mean() > 0.9:
            return np.where(fits, guess, _NEW)
    return match(ids, earlier)


def _identities(strings: tuple[str, ...]) -> Ints:
    """Each string's `id`, taken a block at a time, because the loop holds the GIL."""
    return np.concatenate([np.fromiter(map(id, strings[block]), np.int64) for block in slices(len(strings), 50_000)])


def with_shared(runs: Iterable[Sequence[int]], new: Iterator[str], earlier: Lists) -> Iterator[str]:
    """All the strings again, in order."""
    flat = list(chain.from_iterable(earlier))
    for start, length in runs:
        require(start == _NEW or 0 <= start <= len(flat) - length)
        yield from islice(new, length) if start == _NEW else flat[start : start + length]
