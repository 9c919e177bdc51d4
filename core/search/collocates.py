"""Counts and ranks the words around a query's matches (collocates), and finds the passages behind each count."""

from typing import Literal

import numpy as np

from core.arrays import Flags, Ints, best_first
from core.parallel import results, slices
from core.progress import Progress, silent
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.passages import Passages
from core.search.walking import positions_beside, word_ids
from core.text.index import Index

NEAR = 5
"""How many words to each side count as near: the usual span for collocates (Sinclair 1991 has four)."""

Side = Literal["left", "right", "near"]


def collocate_counts(index: Index, matches: Matches, side: Side, progress: Progress = silent) -> Ints:
    """How often each word of the lexicon stands just left of a match, just right of one, or near one."""

    def count(rows: slice) -> Ints:
        words = word_ids(index, _positions(index, matches[rows], side))
        return np.bincount(words[words >= 0], minlength=len(index.lexicon.words))

    return np.asarray(sum(results(count, slices(len(matches), MATCHES_AT_ONCE), progress)))


def strongest_collocates(index: Index, times: Ints, allowed: Flags, count: int) -> Ints:
    """The allowed words whose `times` most exceed their share of the text, by log-likelihood ratio (Dunning 1993)."""
    expected = np.maximum(index.lexicon.counts / max(index.lexicon.total, 1) * times.sum(), 1e-12)
    ratios = 2 * (times * np.log(np.maximum(times, 1) / expected) - times + expected)
    return best_first(np.where(allowed & (times > expected), ratios, -np.inf), count)


def collocate_passages(index: Index, matches: Matches, side: Side, word: int) -> Passages:
    """One passage for each time that `collocate_counts` has counted the word."""

    def pairs(rows: slice) -> Passages:
        positions = _positions(index, matches[rows], side).T
        is_word = word_ids(index, positions) == word
        return Passages(index, matches[rows][np.nonzero(is_word)[0]], positions[is_word])

    return Passages.joined(list(results(pairs, slices(len(matches), MATCHES_AT_ONCE))))


def _positions(index: Index, matches: Matches, side: Side) -> Ints:
    if side == "near":
        return np.vstack([positions_beside(index, matches, step, NEAR) for step in (-1, 1)])
    return positions_beside(index, matches, -1 if side == "left" else 1, 1)
