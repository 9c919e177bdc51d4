"""The words that a group uses more than the rest do: log-likelihood (Rayson and Garside 2000) and log ratio."""

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.language import tr
from core.parallel import run_all
from core.progress import Progress, silent
from core.statistics.grouped_text import WordCounts, membership
from core.statistics.permutation_test import LEAST_USES, SHUFFLES, MaxT, significance_level

_FOR_ZERO = 0.5
"""In a ratio, text that lacks a word is given this many uses (Hardie 2014)."""


def log_likelihood(uses: Ints | Floats, totals: Ints | Floats, shares: Floats) -> Floats:
    """G² for words with so many uses in a group and in all, where the group has this share of the running words."""
    rest = totals - uses
    inside = uses * np.log(np.maximum(uses, 1) / np.maximum(totals * shares, 1e-12))
    outside = rest * np.log(np.maximum(rest, 1) / np.maximum(totals * (1 - shares), 1e-12))
    return np.asarray(2 * np.maximum(inside + outside, 0))


def find_keywords(counts: WordCounts) -> pl.DataFrame:
    """One row for each word that a group uses more than the rest, by group and then with the most typical first.

    `group` and `row` are numbers. The raw log-likelihood favours whatever one long document repeats, so two measures
    allow for burstiness. `evidence`, which is tested, allows for all of it. That also penalises a word for differing
    between the groups, so `typicality`, which ranks the words, divides by its square root only.
    """
    cells, words = counts.by_group.tocoo(), counts.text.words
    is_more = cells.data * words.sum() > counts.totals[cells.row] * words[cells.col]
    rows, groups, uses = cells.row[is_more], cells.col[is_more], cells.data[is_more].astype(np.int64)
    totals, own, others = counts.totals[rows], words[groups], words.sum() - words[groups]
    ratios = log_likelihood(uses, totals, own / words.sum())
    table = {
        "group": groups,
        "row": rows,
        "uses": uses,
        "log_likelihood": ratios,
        "log_ratio": np.log2(uses / own / (np.maximum(totals - uses, _FOR_ZERO) / others)),
        "per_million": uses / own * 1e6,
        "uses_elsewhere": totals - uses,
        "typicality": ratios / np.sqrt(counts.burstiness[rows]),
        "evidence": np.sqrt(ratios / counts.burstiness[rows]),
    }
    return pl.DataFrame(table).sort("group", "typicality", "row", descending=[False, True, False])


def shuffle_keywords(counts: WordCounts, progress: Progress = silent) -> MaxT:
    """The greatest evidence that any word has for any group, in each shuffle of the units."""
    text, rows = counts.text, np.flatnonzero(counts.totals >= LEAST_USES)
    by_unit, totals, burstiness = counts.by_unit[rows], counts.totals[rows], counts.burstiness[rows]

    def best(seed: int) -> float:
        members = membership(text.shuffled(seed), len(text))
        cells, shares = (by_unit @ members).tocoo(), text.lengths @ members / max(text.words.sum(), 1)
        more = np.flatnonzero(cells.data > totals[cells.row] * shares[cells.col])
        words = cells.row[more]
        ratios = log_likelihood(cells.data[more], totals[words], shares[cells.col[more]])
        return float(np.sqrt((ratios / burstiness[words]).max(initial=0)))

    found = run_all(best, range(SHUFFLES), progress, tr("Testing against chance"))
    return MaxT(np.array(found), significance_level(len(text)))


def without_verdicts(table: pl.DataFrame) -> pl.DataFrame:
    """Adds `significant` and `p_value` as nulls, for the time until the test has ended."""
    return table.with_columns(significant=pl.lit(None, pl.Boolean), p_value=pl.lit(None, pl.Float64))


def with_verdicts(table: pl.DataFrame, counts: WordCounts, test: MaxT) -> pl.DataFrame:
    """Adds `significant` and `p_value` to a table with `row` and `evidence`. A word that is too rare has no p-value."""
    is_rare = pl.Series(counts.totals[table["row"].to_numpy()] < LEAST_USES)
    p_values = pl.Series(test.p_values(table["evidence"].to_numpy())).set(is_rare, None)
    return table.with_columns(significant=(p_values <= test.level).fill_null(False), p_value=p_values)


def two_frequencies(counts: WordCounts) -> pl.DataFrame:
    """For two groups: which `side` uses each word more, and how many `times` as often. The clearest come first."""
    rows, (words_a, words_b) = np.flatnonzero(counts.totals >= LEAST_USES), np.maximum(counts.text.words, 1)
    uses_a, uses_b = counts.by_group[rows].toarray().T
    ratios = log_likelihood(uses_b, uses_a + uses_b, np.asarray(words_b / (words_a + words_b)))
    a_to_b = np.maximum(uses_a, _FOR_ZERO) / words_a / (np.maximum(uses_b, _FOR_ZERO) / words_b)
    is_b = uses_b / words_b > uses_a / words_a
    table = {
        "side": is_b.astype(np.int8),
        "times": np.where(is_b, 1 / a_to_b, a_to_b).clip(1),
        "evidence": np.sqrt(ratios / counts.burstiness[rows]),
        "uses_a": uses_a,
        "uses_b": uses_b,
        "row": rows,
    }
    return pl.DataFrame(table).sort("evidence", descending=True, maintain_order=True)
