"""The words that a query's matches are made of."""

import numpy as np
import polars as pl

from core.arrays import Ints
from core.parallel import results, slices
from core.progress import Progress, silent
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.terms import spelled_forms
from core.search.walking import word_ids
from core.text.index import Index
from core.text.scanning import tally
from core.text.segmenting import LETTER
from core.text.splitting import Kind


def matched_words(index: Index, matches: Matches, progress: Progress = silent) -> pl.DataFrame:
    """Each distinct `word` or phrase that was matched and its `uses`, the commonest first."""
    ids, forms = index.tokens.ids, spelled_forms(index)
    is_token = (matches.ends - matches.starts == 1) & (matches.skipped == 0) & (matches.kept == 0)
    # Whole tokens are counted by their numbers, and only the other matches are spelled one by one.
    uses, others = tally(ids[matches.starts[is_token]], len(forms)), matches[~is_token]
    tokens = pl.DataFrame({"word": forms.filter(uses > 0), "uses": uses[uses > 0]})

    def count(rows: slice) -> pl.DataFrame:
        return _spelled(index, others[rows]).value_counts(name="uses").cast({"uses": tokens["uses"].dtype})

    counts = pl.concat([tokens, *results(count, slices(len(others), MATCHES_AT_ONCE), progress)])
    return counts.group_by("word").sum().sort("uses", "word", descending=[True, False])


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
    size, lengths = len(index.lexicon.words) + 1, matches.ends - matches.starts
    is_own = np.zeros(size, bool)
    is_own[word_ids(index, matches.starts[(lengths == 1) & (matches.skipped == 0) & (matches.kept == 0)])] = True
    inside = [matches.starts[lengths > offset] + offset for offset in range(lengths.max(initial=1))]
    is_own |= 2 * np.bincount(word_ids(index, np.concatenate(inside)) % size, minlength=size) > len(matches)
    return np.flatnonzero(is_own[:-1])
