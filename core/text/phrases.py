"""Spells phrases, decides which are terms, and keeps several tokens together as one word."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Ints, ranges
from core.language import tr
from core.progress import Progress
from core.scripts import UNSPACED
from core.text.n_grams import NGrams
from core.text.scanning import positions
from core.text.splitting import Kind
from core.text.stretches import without_overlaps

_LEAST_TERM_USES, _LONGEST_TERM = 5, 4
_FOR_A_NAME, _FOR_A_DEPENDENT, _FOR_ANY, _FOR_A_LINKED_NAME = 0.4, 0.5, 0.62, 0.7
"""The attraction that makes a term. A linked name has function words inside, as "Bank of England" has."""
_DEPENDENCE = 0.3
"""A dependent phrase has this share of the uses of its rarest word, which "young man" has not."""


def named_phrases(found: NGrams, ids: Ints, forms: pl.DataFrame) -> pl.DataFrame:
    """The phrases' table with `phrase` and its `pieces`, as most often spelled; its `tight` uses; and `is_term`.

    A term could count as one word. It is a name, with a capital at each end; or has only content words, or hyphens.
    """
    usual = _usual_uses(found, ids, forms)
    tokens = forms[ids[ranges(usual["start"].to_numpy(), usual["length"].to_numpy())]]
    tokens = tokens.with_columns(owner=np.repeat(usual["owner"].to_numpy(), usual["length"].to_numpy()))
    tokens = tokens.filter(pl.col("spelling") != "", pl.col("written") != ".")
    is_capital = pl.col("written").str.contains(r"^\p{Lu}")
    names = tokens.group_by("owner", maintain_order=True).agg(
        pieces="spelling", is_name=is_capital.first() & is_capital.last(), hyphens=(pl.col("kind") == Kind.MARK).sum()
    )
    spaced = pl.col("pieces").list.join(" ")
    spelled = pl.when(pl.col("hyphens") > 0).then(spaced.str.replace_all(" ([-\u2010]) ", "$1")).otherwise(spaced)
    spelled = spelled.str.replace_all(f"({UNSPACED}|\\pL') ", "$1").str.replace_all(f" ({UNSPACED})", "$1")
    tight = np.bincount(found.owners[found.is_tight], minlength=len(names))
    length, is_name = pl.col("length"), pl.col("is_name")
    is_plain = (pl.col("content") == length) | (pl.col("hyphens") == length - 1)
    holds = pl.col("attraction") >= (
        pl.when(is_name & (pl.col("functions") == 0))
        .then(_FOR_A_NAME)
        .when(is_plain & (pl.col("tight") >= _DEPENDENCE * pl.col("rarest")))
        .then(_FOR_A_DEPENDENT)
        .when(is_plain)
        .then(_FOR_ANY)
        .when(is_name)
        .then(_FOR_A_LINKED_NAME)
        .otherwise(np.inf)
    )
    table = found.table.hstack(names).with_columns(phrase=spelled, tight=tight)
    return table.with_columns(is_term=holds & (pl.col("tight") >= _LEAST_TERM_USES) & (length <= _LONGEST_TERM))


def _usual_uses(found: NGrams, ids: Ints, forms: pl.DataFrame) -> pl.DataFrame:
    """For each phrase, its `owner` number, and the `start` and `length` of a use in its commonest tight spelling.

    The spelling breaks a tie, and not the documents' order.
    """
    starts, owners = found.starts[found.is_tight], found.owners[found.is_tight]
    lengths, hashes = found.lasts[found.is_tight] + 1 - starts, np.zeros(len(starts), np.int64)
    ranks = forms["written"].rank("ordinal").to_numpy()
    for offset in range(lengths.max(initial=0)):
        longer = np.flatnonzero(lengths > offset)
        hashes[longer] = hashes[longer] * 1_000_000_007 + ranks[ids[starts[longer] + offset]]
    uses = pl.DataFrame({"owner": owners, "hash": hashes, "start": starts, "length": lengths})
    rows = uses.group_by("owner", "hash").agg(pl.col("start", "length").first(), uses=pl.len().cast(pl.Int64))
    return rows.sort("owner", -pl.col("uses"), "hash").unique("owner", keep="first", maintain_order=True)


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
        starts = starts[without_overlaps(starts, starts + len(phrase))]  # "ha ha ha" holds "ha ha" only once.
        joined[starts] = first_form + index
        for offset in range(1, len(phrase)):
            joined[starts + offset] = tail
    return joined
