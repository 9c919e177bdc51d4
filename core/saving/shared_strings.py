"""Describes lists of strings by the runs that they share with earlier lists, so that only the new ones are stored."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate, chain, islice

from core.saving.container import require

Lists = Sequence[tuple[str, ...]]
_NEW = -1


def split_off_shared(lists: Lists, earlier: Lists) -> tuple[list[list[int]], list[str]]:
    """Runs of `[start, length]` among the earlier strings, with start -1 for new ones; and the new strings.

    An edit leaves all other strings the same objects, so they are recognised by identity and never compared.
    """
    starts = dict(zip(map(id, earlier), accumulate(map(len, earlier), initial=0), strict=False))
    kept = set(map(id, lists))
    place_of = {
        id(string): place
        for strings in earlier
        if id(strings) not in kept
        for place, string in enumerate(strings, starts[id(strings)])
    }
    flat = list(chain.from_iterable(earlier)) if place_of else []
    runs: list[list[int]] = []
    new: list[str] = []
    for strings in lists:
        if id(strings) in starts:
            runs.append([starts[id(strings)], len(strings)])
            continue
        for string in strings:
            following = runs[-1][0] + runs[-1][1] if runs and runs[-1][0] != _NEW else len(flat)
            # A short string, such as an empty cell, is one object in many places. The next place is tried first.
            place = following if following < len(flat) and flat[following] is string else place_of.get(id(string), _NEW)
            if place == _NEW:
                new.append(string)
            if runs and (place == following or place == runs[-1][0] == _NEW):
                runs[-1][1] += 1
            else:
                runs.append([place, 1])
    return runs, new


def with_shared(runs: Iterable[Sequence[int]], new: Iterator[str], earlier: Lists) -> Iterator[str]:
    """All the strings again, in order."""
    flat = list(chain.from_iterable(earlier))
    for start, length in runs:
        require(start == _NEW or 0 <= start <= len(flat) - length)
        yield from islice(new, length) if start == _NEW else flat[start : start + length]
