"""The words that a query's matches are made of."""

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ranges
from core.parallel import in_background, results, slices
from core.progress import Progress, silent
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.terms import spelled_forms
from core.text.index import Index
from core.text.segmenting import LETTER
from core.text.splitting import Kind


def matched_words(index: Index, matches: Matches, progress: Progress = silent) -> pl.DataFrame:
    """Each distinct `word` or phrase that was matched and its `uses`, the commonest first."""
    ids, forms = index.tokens.ids, spelled_forms(index)

    def count(rows: slice) -> pl.DataFrame:
        """Whole tokens are counted by their numbers, and only the other matches are spelled one by one."""
        some = matches[rows]
        is_token = _are_tokens(some)
        tokens, uses = np.unique(ids[some.starts[is_token]], return_counts=True)
        others = _spelled(index, some[~is_token]).value_counts(name="uses").cast({"uses": pl.Int64})
        return pl.concat([pl.DataFrame({"word": forms.gather(tokens), "uses": uses.astype(np.int64)}), others])

    counts = pl.concat(list(results(count, slices(len(matches), MATCHES_AT_ONCE), progress)))
    return in_background(lambda: counts.group_by("word").sum().sort("uses", "word", descending=[True, False]), progress)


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
        is_shown = (offset < lengths) & (is_word | is_last | (offset == 0))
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
