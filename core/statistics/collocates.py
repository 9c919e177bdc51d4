"""The words that stand near the matches of a query."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, best_first, containing
from core.explore.evidence import surprise
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.passages import Passages
from core.text.index import Index

SPAN = 5
"""A word is near a match if it is one of so many words before or after it, in the same sentence."""
_TOKENS_READ = 3 * SPAN
"""Marks stand between words, so more tokens than words are read."""
_AT_ONCE = 1 << 14
_LEAST_PASSAGES = 2
_SPECIAL = 3
"""A collocate is special to a group in which it is this many times as likely as in the other groups."""


@dataclass(frozen=True, eq=False)
class Surroundings:
    """One row a match, with `SPAN` columns before it and `SPAN` after it, each side from near to far."""

    words: Ints
    """Indices into the lexicon, or -1 beyond the sentence."""
    positions: Ints


@dataclass(frozen=True)
class Collocate:
    word: int
    passages: int
    """How many of the group's matches it stands near."""
    is_special: bool


def surroundings(index: Index, starts: Ints, ends: Ints) -> Surroundings:
    wording, edges = index.wording, np.concatenate([[0], index.sentence_starts, [len(index.wording.ids)]])
    first, end = edges[containing(edges, starts)], edges[containing(edges, ends - 1) + 1]
    words, positions = np.full((2, len(starts), 2 * SPAN), -1, np.int32)
    for column, origins, direction in ((0, starts - 1, -1), (SPAN, ends, 1)):
        around = origins[:, None] + direction * np.arange(_TOKENS_READ)
        found = wording.word_of_form[wording.ids.take(around, mode="clip")]
        is_word = (found >= 0) & (around >= first[:, None] if direction < 0 else around < end[:, None])
        ranks = np.cumsum(is_word, axis=1, dtype=np.int8)
        kept = is_word & (ranks <= SPAN)
        cells = np.nonzero(kept)[0], column + ranks[kept] - 1
        words[cells], positions[cells] = found[kept], around[kept]
    return Surroundings(words, positions)


def find_collocates(
    index: Index, groups: list[Matches], allowed: Flags, count: int, progress: Progress = silent
) -> list[list[Collocate]]:
    """For each group of matches, the allowed words that stand near them most clearly beyond chance.

    The measure is the log-likelihood ratio (Dunning 1993) against the word's share of the whole text.
    """
    seen = [_passages_by_word(index, matches, progress) for matches in groups]
    everywhere, total = np.sum(seen, axis=0), sum(map(len, groups))
    shares: Floats = index.lexicon.counts / max(index.lexicon.total, 1)
    found = []
    for matches, own in zip(groups, seen, strict=True):
        least = min(_LEAST_PASSAGES, own[allowed].max(initial=1))
        words = best_first(np.where(allowed & (own >= least), surprise(own, shares), -np.inf), count)
        # One imagined passage elsewhere keeps a word that was seen once or twice from looking special.
        elsewhere = (everywhere[words] - own[words] + 1) / max(total - len(matches), 1)
        is_special = (own[words] > _LEAST_PASSAGES) & (own[words] >= _SPECIAL * elsewhere * len(matches))
        found.append(list(map(Collocate, words.tolist(), own[words].tolist(), is_special.tolist())))
    return found


def passages_near(index: Index, matches: Matches, word: int) -> Passages:
    """The matches that have the word near them, each once."""

    def partners(chunk: slice) -> Ints:
        around = surroundings(index, matches.starts[chunk], matches.ends[chunk])
        return np.asarray(np.where(around.words == word, around.positions, -1).max(axis=1))

    found = np.concatenate(run_all(partners, slices(len(matches), _AT_ONCE)))
    return Passages(index, matches, found.astype(np.int64)).take(found >= 0)


def _passages_by_word(index: Index, matches: Matches, progress: Progress) -> Ints:
    def tally(chunk: slice) -> Ints:
        words = np.sort(surroundings(index, matches.starts[chunk], matches.ends[chunk]).words)
        return np.bincount(words[np.diff(words, prepend=-1) > 0], minlength=len(index.lexicon.words))

    return np.asarray(sum(run_all(tally, slices(len(matches), _AT_ONCE), progress)))
