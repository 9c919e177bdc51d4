"""The words that a group uses more than the rest do: log-likelihood (Rayson and Garside 2000) and log ratio."""

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Floats, Ints, Sparse
from core.model.row_blocks import row_block, row_blocks
from core.progress import Progress, silent
from core.search.collocates import log_likelihood
from core.statistics.grouped_text import WordCounts
from core.statistics.permutation_test import LEAST_USES, MaxT, without_verdicts
from core.statistics.sampling_units import Sample, membership, presence

_FOR_ZERO = 0.5
"""In a ratio, text that lacks a word is given this many uses (Hardie 2014)."""
_BURSTINESS_POWER = 0.7
"""The overdispersion is a noisy estimate. Raising it to a power below 1 finds more true differences."""


def burstiness_penalty(squared_residuals: Floats, totals: Floats) -> Floats:
    """What a word's statistic is divided by. Burstiness is the overdispersion of a quasi-Poisson model, at least 1."""
    return np.asarray(np.maximum(squared_residuals / np.maximum(totals, 1), 1) ** _BURSTINESS_POWER)


def typicality(sample: Sample, group_of: Ints) -> tuple[Ints, Ints, Floats]:
    """The word, the group and the score of each cell that has more than its share, with the units in these groups.

    The score is G² with a penalty for burstiness. That is measured within the groups, because across them a real
    difference would count against itself.
    """
    groups, lengths, totals = sample.units.groups, sample.lengths.astype(np.float64), sample.totals
    words, squared_lengths = np.bincount(group_of, lengths, groups), np.bincount(group_of, lengths**2, groups)
    rows, columns, uses, weighted = _sums_by_group(sample.by_unit, lengths, group_of, groups)
    rates, shares = uses / words[columns], words / max(words.sum(), 1)
    explained = np.bincount(rows, rates * (2 * weighted - rates * squared_lengths[columns]), len(totals))
    penalties = burstiness_penalty(sample.squares - explained, totals)
    more = np.flatnonzero(uses > totals[rows] * shares[columns])
    rows, columns = rows[more], columns[more]
    return rows, columns, log_likelihood(uses[more], totals[rows], shares[columns]) / penalties[rows]


def _sums_by_group(by_unit: Sparse, lengths: Floats, group_of: Ints, groups: int) -> tuple[Ints, Ints, Floats, Floats]:
    """For each word and group with any use: the two, the uses, and the sum of the uses times their unit's length."""
    if by_unit.shape[0] * groups > by_unit.nnz:  # Most cells are empty. One complex product gives both sums.
        members = membership(group_of, groups)
        members.data = 1 + 1j * lengths
        cells = (by_unit @ members).tocoo()
        return cells.row, cells.col, cells.data.real, cells.data.imag
    uses, weighted = np.empty((2, by_unit.shape[0], groups))
    group_of = group_of.astype(by_unit.indices.dtype)
    for rows in row_blocks(by_unit):
        block = row_block(by_unit, rows)
        places = group_of.take(block.indices), block.indptr
        for sums, values in ((uses, block.data), (weighted, block.data * lengths.take(block.indices))):
            sums[rows] = sparse.csr_array((values, *places), (block.shape[0], groups)).toarray()  # It adds up repeats.
    words, columns = np.nonzero(uses)
    return words, columns, uses[words, columns], weighted[words, columns]


def with_stars(
    cells: pl.DataFrame, sample: Sample, testable: Flags, level: float, least_uses: int, progress: Progress
) -> pl.DataFrame:
    """Adds the verdicts to the result of `sampled_cells`, held against the greatest typicality in each shuffle.

    A word is tested if it is frequent enough, and is found in more than one unit of a testable group.
    """
    is_frequent = sample.totals >= least_uses
    frequent = sample.damped.of_rows(is_frequent)

    def best(group_of: Ints) -> float:
        _, groups, scores = typicality(frequent, group_of)
        return float(scores[testable[groups]].max(initial=0))

    rows, groups, scores, units = (cells[name].to_numpy() for name in ("row", "group", "typicality", "units"))
    test = MaxT.of(best, sample.units.group_of, level, progress)
    return test.with_verdicts(cells, scores, is_frequent[rows] & testable[groups] & (units > 1))


def find_keywords(counts: WordCounts) -> pl.DataFrame:
    """One row for each word that a group uses more than the rest, by group and then with the most typical first.

    `group` and `row` are numbers. `documents` and `units` say how many of the group's have the word.
    """
    cells, words = counts.by_group.tocoo(), counts.text.words
    is_more = cells.data * words.sum() > counts.totals[cells.row] * words[cells.col]
    rows, groups, uses = cells.row[is_more], cells.col[is_more], cells.data[is_more].astype(np.int64)
    totals, own, others = counts.totals[rows], words[groups], words.sum() - words[groups]
    documents = _cells_at(counts.documents_by_group, rows, groups).astype(np.int64)
    table = {
        **sampled_cells(counts.sample, rows, groups),
        "uses": uses,
        "log_likelihood": log_likelihood(uses, totals, own / words.sum()),
        "log_ratio": np.log2(uses / own / (np.maximum(totals - uses, _FOR_ZERO) / others)),
        "per_million": uses / own * 1e6,
        "uses_elsewhere": totals - uses,
        "documents": documents,
        "documents_elsewhere": counts.documents_by_group.sum(axis=1)[rows] - documents,
    }
    return pl.DataFrame(table).sort("group", "typicality", "row", descending=[False, True, False])


def sampled_cells(sample: Sample, rows: Ints, groups: Ints) -> dict[str, Ints | Floats]:
    """`row`, `group`, `typicality`, `units` and `units_elsewhere` of these words in these groups."""
    units = sample.units
    found_rows, found_groups, scores = typicality(sample.damped, units.group_of)
    having = presence(sample.by_unit) @ membership(units.group_of, units.groups)
    own = _cells_at(having, rows, groups).astype(np.int64)
    return {
        "row": rows,
        "group": groups,
        "typicality": _cells_at(sparse.csr_array((scores, (found_rows, found_groups)), having.shape), rows, groups),
        "units": own,
        "units_elsewhere": sample.spread[rows] - own,
    }


def _cells_at(matrix: Sparse, rows: Ints, columns: Ints) -> Floats:
    return np.asarray(matrix[rows, columns]) if len(rows) else np.empty(0)


def tested_keywords(cells: pl.DataFrame, counts: WordCounts, progress: Progress = silent) -> pl.DataFrame:
    text = counts.text
    if not text.test.is_possible:
        return without_verdicts(cells, significant=False)
    return with_stars(cells, counts.sample, text.testable, text.test.level, LEAST_USES, progress)


def two_frequencies(counts: WordCounts, progress: Progress = silent) -> pl.DataFrame:
    """For two groups: which `side` uses each word more, and how many `times` as often. The clearest come first."""
    rows, (words_a, words_b) = np.flatnonzero(counts.totals >= LEAST_USES), np.maximum(counts.text.words, 1)
    uses_a, uses_b = counts.by_group[rows].toarray().T
    a_to_b = np.maximum(uses_a, _FOR_ZERO) / words_a / (np.maximum(uses_b, _FOR_ZERO) / words_b)
    sides = (uses_b / words_b > uses_a / words_a).astype(np.int8)
    times = np.where(sides, 1 / a_to_b, a_to_b).clip(1)
    table = {"times": times, "uses_a": uses_a, "uses_b": uses_b, **sampled_cells(counts.sample, rows, sides)}
    tested = tested_keywords(pl.DataFrame(table), counts, progress)
    tested = tested.rename({"group": "side"}).with_columns(evidence=pl.col("typicality").sqrt())
    return tested.sort("evidence", descending=True, maintain_order=True)
