"""The words that a query's matches are made of."""

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, best_first, ranges, scrambled
from core.parallel import in_background, results, slices
from core.progress import Progress, silent
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.terms import spelled_forms
from core.text.index import Index
from core.text.segmenting import LETTER
from core.text.splitting import Kind

MOST_LISTED = 200_000


def matched_words(index: Index, matches: Matches, progress: Progress = silent) -> pl.DataFrame:
    """Each distinct `word` or phrase that was matched and its `uses`, the commonest first.

    Of more than `MOST_LISTED`, only the commonest are listed.
    """
    if len(matches) > MOST_LISTED:
        examples, uses = _commonest(index, matches, progress)
    else:
        examples, uses = matches, np.ones(len(matches), np.int64)
    words = results(lambda rows: _spelled(index, examples[rows]), slices(len(examples), MATCHES_AT_ONCE), progress)
    counts = pl.DataFrame({"word": pl.concat(list(words)), "uses": uses})
    return in_background(lambda: counts.group_by("word").sum().sort("uses", "word", descending=[True, False]), progress)


def _commonest(index: Index, matches: Matches, progress: Progress) -> tuple[Matches, Ints]:
    """One example of each of the commonest spellings, and its uses. Counting hashes is far quicker than spelling."""
    ids, kinds, hashes = index.tokens.ids, index.tokens.kinds, spelled_forms(index).hash().to_numpy()

    def keys_of(rows: slice) -> Ints:
        some = matches[rows]
        keys = scrambled(some.skipped.astype(np.int64) << 32 | some.kept, 0).view(np.uint64)
        for offset in range((lengths := some.ends - some.starts).max()):
            own = ids.take(some.starts + offset, mode="clip")
            is_shown = _is_shown(offset, lengths, kinds.take(own) <= Kind.NUMBER)
            keys = np.where(is_shown, scrambled(keys ^ hashes.take(own), 0).view(np.uint64), keys)
        return keys

    def count() -> tuple[Matches, Ints]:
        distinct, uses = np.unique(keys, return_counts=True)
        best = best_first(uses, MOST_LISTED)
        commonest = pl.LazyFrame({"key": distinct[best], "uses": uses[best]})
        rows = pl.LazyFrame({"key": keys}).with_row_index("row").join(commonest, "key")
        found = rows.group_by("key").min().collect(engine="streaming")
        return matches[found["row"].to_numpy()], found["uses"].to_numpy()

    keys = np.concatenate(list(results(keys_of, slices(len(matches), MATCHES_AT_ONCE), progress)))
    return in_background(count, progress)


def _is_shown(offset: int, lengths: Ints, is_word: Flags) -> Flags:
    """Whether the token at this offset belongs to each match's spelling. Punctuation inside a match does not."""
    return np.asarray((offset < lengths) & (is_word | (offset == lengths - 1) | (offset == 0)))


def _are_tokens(matches: Matches) -> Flags:
    return np.asarray((matches.ends - matches.starts == 1) & (matches.skipped == 0) & (matches.kept == 0))


def _spelled(index: Index, matches: Matches) -> pl.Series:
    """Each match as the lexicon would spell it, without the punctuation inside it."""
    ids, forms, lengths = index.tokens.ids, spelled_forms(index), matches.ends - matches.starts
    texts = pl.repeat("", len(matches), eager=True)
    for offset in range(lengths.max(initial=0)):
        own, is_last = ids.take(matches.starts + offset, mode="clip"), offset == lengths - 1
        is_word = index.tokens.kinds.take(own) <= Kind.NUMBER
        pieces = pl.DataFrame({"form": forms.gather(own), "kept": matches.kept * is_last, "skipped": matches.skipped})
        piece = pl.when(pl.col("kept") > 0).then(pl.col("form").str.head("kept")).otherwise("form")
        piece = (
            piece.str.slice("skipped")
            if offset == 0
            else pl.when(pl.Series(is_word)).then(" " + piece).otherwise(piece)
        )
        is_shown = _is_shown(offset, lengths, is_word)
        texts = texts + pieces.select(pl.when(pl.Series(is_shown)).then(piece).otherwise(pl.lit(""))).to_series()
    return texts.str.replace_all(f" ({LETTER})", "$1").alias("word")


def own_words(index: Index, matches: Matches) -> Ints:
    """The words that the query itself stands for: those matched alone, and those that most matches contain."""
    size, sample = len(index.lexicon.words) + 1, matches.thinned(MATCHES_AT_ONCE)
    inside = index.wording.words_at(ranges(sample.starts, sample.ends - sample.starts))
    is_own = 2 * np.bincount(inside % size, minlength=size) > len(sample)
    for rows in slices(len(matches), MATCHES_AT_ONCE):
        is_own[index.wording.words_at(matches.starts[rows][_are_tokens(matches[rows])])] = True
    return np.flatnonzero(is_own[:-1])
