"""Counts and scores the words around a query's matches (collocates), and finds the passages behind each count.

A word counts once for each side of a match on which it stands, however often it stands there.
"""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, best_first
from core.parallel import results, slices
from core.progress import Progress, silent
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.passages import Passages
from core.search.syntax import NEAR
from core.search.walking import positions_beside, word_ids, words_beside
from core.text.index import Index
from core.text.lexicon import Status

Side = Literal["before", "after", "both"]
_STEPS: dict[Side, tuple[int, ...]] = {"before": (-1,), "after": (1,), "both": (-1, 1)}


@dataclass(frozen=True)
class Span:
    """Where a collocate may stand: within so many words of a match, in its paragraph."""

    side: Side = "both"
    words: int = NEAR


USUAL_SPAN, JUST_BEFORE, JUST_AFTER = Span(), Span("before", 1), Span("after", 1)


def words_around(index: Index, matches: Matches, span: Span = USUAL_SPAN) -> Ints:
    """The lexicon's words in the span, one column a match. -1 stands for no word, and for a repeat on the same side."""
    sides = [np.sort(words_beside(index, matches, step, span.words), axis=0) for step in _STEPS[span.side]]
    for words in sides:
        words[1:][words[1:] == words[:-1]] = -1
    return np.vstack(sides)


def collocate_counts(index: Index, matches: Matches, span: Span = USUAL_SPAN, progress: Progress = silent) -> Ints:
    """How often each word of the lexicon stands in the span."""

    def count(rows: slice) -> Ints:
        words = words_around(index, matches[rows], span)
        return np.bincount(words[words >= 0], minlength=len(index.lexicon.words))

    return np.asarray(sum(results(count, _batches(matches, span), progress)))


def collocate_table(index: Index, matches: Matches, span: Span, progress: Progress = silent) -> pl.DataFrame:
    """`word, before, after, log_likelihood, log_dice, uses`, and the word's `row` in the lexicon; the strongest first.

    It has every word in the span but those that the settings and rules leave out. `uses` are those of the whole text.
    """
    lexicon = index.lexicon

    def count(side: Side) -> Ints:
        asked = matches if span.side in (side, "both") else matches[:0]
        return collocate_counts(index, asked, Span(side, span.words), progress)

    before, after = count("before"), count("after")
    times = before + after
    scores = log_likelihoods(index, times)
    rows = best_first(scores, len(times), among=(times > 0) & (lexicon.statuses == Status.COUNTED))
    uses = lexicon.counts[rows].astype(np.int64)
    return pl.DataFrame(
        {
            "word": lexicon.words.gather(rows),
            "before": before[rows],
            "after": after[rows],
            "log_likelihood": scores[rows],
            "log_dice": log_dice(times[rows], uses, np.array(len(matches))),
            "uses": uses,
            "row": rows,
        }
    )


def strongest_collocates(index: Index, times: Ints, allowed: Flags, count: int) -> Ints:
    """The allowed words whose `times` most exceed their share of the text."""
    scores = log_likelihoods(index, times)
    return best_first(scores, count, among=allowed & (scores > 0))


def log_likelihoods(index: Index, times: Ints) -> Floats:
    """G² (Dunning 1993) of each word's `times` in the spans against its uses outside them. It is negative for fewer.

    Spans that overlap count a use again, so no word is taken to be in them more often than it is used.
    """
    inside = np.minimum(times, index.lexicon.counts).astype(np.float64)
    uses, in_spans, total = index.lexicon.counts, inside.sum(), index.lexicon.total
    share = np.array(in_spans / max(total, 1))
    scores = log_likelihood(inside, uses, share) + log_likelihood(in_spans - inside, total - uses, share)
    return np.asarray(scores * np.sign(inside * total - uses * in_spans))


def log_likelihood(uses: Ints | Floats, totals: Ints | Floats, shares: Floats) -> Floats:
    """G² for words with so many uses in a group and in all, where the group has this share of the running words."""
    rest = totals - uses
    inside = uses * np.log(np.maximum(uses, 1) / np.maximum(totals * shares, 1e-12))
    outside = rest * np.log(np.maximum(rest, 1) / np.maximum(totals * (1 - shares), 1e-12))
    return np.asarray(2 * np.maximum(inside + outside, 0))


def log_dice(together: Ints, frequencies: Ints, other_frequencies: Ints) -> Floats:
    """logDice (Rychlý 2008). It is 14 for two words that always come together, and 1 less for half as often.

    Words that repeat within a window meet more often than the rarer is used. Those further meetings add nothing.
    """
    together = np.minimum(together, np.minimum(frequencies, other_frequencies))
    with np.errstate(divide="ignore"):
        return np.asarray(14 + np.log2(2 * together / np.maximum(frequencies + other_frequencies, 1)))


def collocate_passages(index: Index, matches: Matches, span: Span, word: int) -> Passages:
    """One passage for each time that `collocate_counts` has counted the word, with its nearest use on that side."""

    def pairs(rows: slice, step: int) -> Passages:
        positions = positions_beside(index, matches[rows], step, span.words)
        is_word = word_ids(index, positions) == word
        found = np.flatnonzero(is_word.any(axis=0))
        return Passages(index, matches[rows][found], positions[is_word.argmax(axis=0)[found], found])

    batches = [(rows, step) for rows in _batches(matches, span) for step in _STEPS[span.side]]
    return Passages.joined(list(results(lambda batch: pairs(*batch), batches)))


def _batches(matches: Matches, span: Span) -> list[slice]:
    return slices(len(matches), MATCHES_AT_ONCE * NEAR // max(span.words, NEAR))
