"""Steps from many tokens at once to the words beside them. A `step` is 1 to the right and -1 to the left."""

from collections.abc import Callable, Iterator
from itertools import islice

import numpy as np

from core.arrays import Flags, Ints
from core.search.matches import Matches
from core.text.index import Index
from core.text.splitting import Kind

_IS_PASSED = np.array([kind not in (Kind.WORD, Kind.NUMBER, Kind.LINE) for kind in Kind])


def kinds_at(index: Index, positions: Ints) -> Ints:
    """The `Kind` of the token at each position. Beyond either end of the text it is `Kind.LINE`."""
    ids = index.tokens.ids
    if not len(ids):
        return np.full(len(positions), Kind.LINE)
    kinds = index.tokens.kinds.take(ids.take(positions, mode="clip"))
    kinds[(positions < 0) | (positions >= len(ids))] = Kind.LINE
    return kinds


def past_marks(index: Index, positions: Ints, step: int) -> Ints:
    """The first token from each position on that is a word or the start of a line."""
    return _past(positions, step, lambda at: _IS_PASSED.take(kinds_at(index, at)))


def past_tails(index: Index, positions: Ints, step: int) -> Ints:
    """The first token from each position on that does not continue a phrase which is kept as one word."""
    ids, tail = index.wording.ids, index.wording.tail
    if ids is index.tokens.ids:
        return positions
    return _past(positions, step, lambda at: (at < len(ids)) & (ids.take(at, mode="clip") == tail))


def word_matches(index: Index, positions: Ints) -> Matches:
    """The whole words that start at these positions."""
    return Matches.of_tokens(positions, past_tails(index, positions + 1, 1))


def positions_beside(index: Index, matches: Matches, step: int, count: int) -> Ints:
    """Where the `count` nearest words on one side of each match start, one row a distance; -1 beyond its paragraph."""
    found = np.full((count, len(matches)), -1, np.int64)
    for distance, (rows, at, is_word) in enumerate(islice(_walk(index, matches, step), count)):
        found[distance, rows[is_word]] = at[is_word]
    return found


def span_limits(index: Index, matches: Matches, span: int) -> tuple[Ints, Ints]:
    """Where the first word beyond the span starts, or else the paragraph ends, before and after each match."""
    limits = np.empty((2, len(matches)), np.int64)
    for side, step in enumerate((-1, 1)):
        for rows, at, _ in islice(_walk(index, matches, step), span + 1):
            limits[side, rows] = at
    return limits[0], limits[1]


def words_beside(index: Index, matches: Matches, step: int, count: int) -> Ints:
    """The words at `positions_beside`, as indices into the lexicon."""
    return word_ids(index, positions_beside(index, matches, step, count))


def word_ids(index: Index, positions: Ints) -> Ints:
    """The word of the lexicon that starts at each position, or -1."""
    return np.where(positions < 0, -1, index.wording.words_at(positions))


def _walk(index: Index, matches: Matches, step: int) -> Iterator[tuple[Ints, Ints, Flags]]:
    """Steps away word by word. It yields the matches that go on, where each stands, and whether that is a word."""
    rows, at = np.arange(len(matches)), matches.ends if step > 0 else matches.starts - 1
    while len(rows):
        at = past_tails(index, past_marks(index, at, step), step)
        is_word = kinds_at(index, at) != Kind.LINE
        yield rows, at, is_word
        rows, at = rows[is_word], at[is_word]
        at = past_tails(index, at + 1, 1) if step > 0 else at - 1


def _past(positions: Ints, step: int, is_passed: Callable[[Ints], Flags]) -> Ints:
    positions = positions.copy()
    moving = np.flatnonzero(is_passed(positions))
    while len(moving):
        positions[moving] += step
        moving = moving[is_passed(positions[moving])]
    return positions
