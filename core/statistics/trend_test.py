"""The words that rose or fell: the score test for a linear trend in rates (Armitage 1955), over sampling units."""

from math import lgamma, log

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.progress import Progress, silent
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.keyness import burstiness_penalty
from core.statistics.permutation_test import LEAST_USES, MaxT, significance_level, without_verdicts
from core.statistics.sampling_units import Sample
from core.statistics.statements import ChanceTest


def find_trends(counts: WordCounts) -> pl.DataFrame:
    """`row`, `rose` and `evidence` of each word that is frequent enough, the clearest first."""
    rows = np.flatnonzero(counts.sample.totals >= LEAST_USES)
    scores = _Scores(counts.sample).of(counts.text.units.group_of)[rows]
    table = pl.DataFrame({"row": rows, "rose": scores > 0, "evidence": np.abs(scores)})
    return table.filter(pl.col("evidence") > 1e-6).sort("evidence", descending=True, maintain_order=True)


def trend_test(text: GroupedText) -> ChanceTest:
    """It needs enough orders of the units to reach the level. A reversed order may score the same."""
    sizes = text.units.sizes[text.units.sizes > 0].tolist()
    log_orders = lgamma(sum(sizes) + 1) - sum(lgamma(size + 1) for size in sizes)
    level = significance_level(len(text), for_more=0.02)  # Rises and falls share one test.
    has_enough_units = log_orders >= log((1 + (sizes == sizes[::-1])) / level)
    return ChanceTest(text.units, level, has_enough_units, text.is_of_themes)


def tested_trends(trends: pl.DataFrame, counts: WordCounts, progress: Progress = silent) -> pl.DataFrame:
    """Adds the verdicts. Each word is held against the clearest rise or fall of any word in each shuffle."""
    sample, test = counts.sample, trend_test(counts.text)
    if trends.is_empty() or not test.is_possible:
        return without_verdicts(trends, significant=False)
    scores = _Scores(sample.of_rows(sample.totals >= LEAST_USES))
    found = MaxT.of(lambda dealt: np.abs(scores.of(dealt)).max(initial=0), sample.units.group_of, test.level, progress)
    return found.with_verdicts(trends, trends["evidence"].to_numpy(), sample.spread[trends["row"].to_numpy()] > 1)


class _Scores:
    """Each word's z-score for a trend, with a penalty for its burstiness around that trend."""

    def __init__(self, sample: Sample) -> None:
        self._by_unit, self._lengths = sample.by_unit, sample.lengths.astype(np.float64)
        self._totals, self._words = sample.totals, max(self._lengths.sum(), 1)
        self._rates = rates = sample.totals / self._words
        lengths, sizes = self._lengths, sample.units.sizes
        self._squares = sample.squares - 2 * rates * (self._by_unit @ lengths) + rates**2 * (lengths @ lengths)
        # A period's time is its units' mean rank, so that one far date has no more say than any other.
        self._times = np.cumsum(sizes) - sizes / 2

    def of(self, group_of: Ints) -> Floats:
        lengths, times = self._lengths, self._times[group_of]
        times = times - lengths @ times / self._words
        times /= np.sqrt(lengths @ times**2 / self._words) + 1e-9
        moments = lengths * times
        sums, weighted = (self._by_unit @ np.column_stack([times, moments])).T
        slopes = sums / self._words
        explained = slopes * (2 * (weighted - self._rates * (lengths @ moments)) - slopes * (moments @ moments))
        return np.asarray(
            sums / np.sqrt(np.maximum(self._totals, 1) * burstiness_penalty(self._squares - explained, self._totals))
        )
