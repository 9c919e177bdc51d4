"""Keeps several tokens together as one word."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.language import tr
from core.parallel import results, slices
from core.progress import Progress
from core.text.scanning import CHUNK, positions

LEAST_USES = 5
_LEAST_ATTRACTION = 0.55


def frequent_pairs(ids: Ints, word_of_form: Ints, counts: Ints, eligible: Flags) -> list[tuple[int, ...]]:
    """Adjacent words that meet far more often than chance would have it, strongest first."""
    pairs = adjacent_pairs(ids, word_of_form, counts, eligible).filter(pl.col("attraction") >= _LEAST_ATTRACTION)
    return pairs.sort("attraction", descending=True, maintain_order=True).select("first", "second").rows()


def adjacent_pairs(
    ids: Ints, word_of_form: Ints, counts: Ints, eligible: Flags, link: Flags | None = None
) -> pl.DataFrame:
    """`first`, `second`, `uses` and `attraction`, their normalised PMI (Bouma 2009). Rare pairs are left out.

    With `link`, one of those words stands between the two.
    """
    size, gap = len(counts), 1 if link is None else 2
    eligible = eligible & (counts >= LEAST_USES)

    def pairs(chunk: slice) -> Ints:
        words = word_of_form[ids[chunk.start : chunk.stop + gap]].astype(np.int64)
        firsts, seconds = words[:-gap], words[gap:]
        both = eligible[firsts] & eligible[seconds] & (firsts != seconds)
        if link is not None:
            both &= link[words[1:-1]]
        found: Ints = firsts[both] * size + seconds[both]
        return found

    keys, uses = np.unique(np.concatenate(list(results(pairs, slices(len(ids), CHUNK)))), return_counts=True)
    keys, uses = keys[uses >= LEAST_USES], uses[uses >= LEAST_USES]
    first, second = np.divmod(keys, size)
    total = float(len(ids))
    attraction = np.log(uses * total / counts[first] / counts[second]) / np.log(total / uses)
    return pl.DataFrame({"first": first, "second": second, "uses": uses, "attraction": attraction})


def join_phrases(
    ids: Ints, word_of_form: Ints, phrases: Sequence[tuple[int, ...]], first_form: int, tail: int, progress: Progress
) -> Ints:
    """A copy of `ids` in which phrase i starts with the form `first_form + i` and goes on with `tail`.

    A phrase is a sequence of two or more words. Where two overlap, the earlier one in `phrases` wins.
    """
    step = tr("Joining phrases")
    joined = ids.copy()
    heads = positions(ids[:-1], np.isin(word_of_form, [phrase[0] for phrase in phrases]))
    # Places are looked up by their first two words, so that the many terms which a text lacks cost nothing.
    size = len(word_of_form)
    pairs = word_of_form[ids[heads]].astype(np.int64) * size + word_of_form[ids[heads + 1]]
    wanted = np.array([phrase[0] * size + phrase[1] for phrase in phrases], np.int64)
    is_wanted = np.isin(pairs, wanted)
    order = np.argsort(pairs[is_wanted], kind="stable")
    heads, pairs = heads[is_wanted][order], pairs[is_wanted][order]
    lows, highs = np.searchsorted(pairs, wanted), np.searchsorted(pairs, wanted, "right")
    for index in np.flatnonzero(lows < highs).tolist():
        progress(step, index / len(phrases))
        phrase, starts = phrases[index], heads[lows[index] : highs[index]]
        starts = starts[starts + len(phrase) <= len(ids)]
        for offset, word in enumerate(phrase):
            forms = ids[starts + offset]
            starts = starts[(word_of_form[forms] == word) & (joined[starts + offset] == forms)]
        starts = _without_overlaps(starts, len(phrase))
        joined[starts] = first_form + index
        for offset in range(1, len(phrase)):
            joined[starts + offset] = tail
    return joined


def _without_overlaps(starts: Ints, length: int) -> Ints:
    """Drops the uses of a phrase that overlap an earlier one: "ha ha ha" holds "ha ha" only once."""
    if len(starts) < 2 or not (np.diff(starts) < length).any():
        return starts
    kept = [int(starts[0])]
    for start in starts.tolist():
        if start >= kept[-1] + length:
            kept.append(start)
    return np.array(kept)
