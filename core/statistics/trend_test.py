"""The words that rose or fell: the score test for a linear trend in rates (Armitage 1955), over documents."""

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.columns.partition import NO_GROUP
from core.language import tr
from core.parallel import slices
from core.progress import Progress, silent
from core.statistics.grouped_text import WordCounts
from core.statistics.permutation_test import LEAST_USES, SHUFFLES, MaxT, significance_level

_SHUFFLES_AT_ONCE = 8


def find_trends(counts: WordCounts, times: Ints) -> pl.DataFrame:
    """`row`, `rose` and `evidence` of each word that is frequent enough, the clearest first. Each group has a time."""
    rows = np.flatnonzero(counts.totals >= LEAST_USES)
    weights = _weights(counts, times, counts.text.group_of)
    scores = (counts.by_unit @ weights)[rows] / _spread(counts, rows)
    table = pl.DataFrame({"row": rows, "rose": scores > 0, "evidence": np.abs(scores)})
    return table.filter(pl.col("evidence") > 1e-6).sort("evidence", descending=True, maintain_order=True)


def shuffle_trends(counts: WordCounts, times: Ints, progress: Progress = silent) -> MaxT:
    """The clearest rise or fall of any word, in each shuffle of the units."""
    rows = np.flatnonzero(counts.totals >= LEAST_USES)
    by_unit, spread = counts.by_unit[rows].astype(np.float32), _spread(counts, rows)[:, None]

    def best(seeds: slice) -> Floats:
        weights = [_weights(counts, times, counts.text.shuffled(seed)) for seed in range(seeds.start, seeds.stop)]
        return np.asarray(np.abs(by_unit @ np.stack(weights, axis=1, dtype=np.float32) / spread).max(axis=0, initial=0))

    # On one core only: the lines and their passages are found meanwhile, and would queue behind these long batches.
    found = []
    for seeds in slices(SHUFFLES, _SHUFFLES_AT_ONCE):
        progress(tr("Testing against chance"), seeds.start / SHUFFLES)
        found.append(best(seeds))
    return MaxT(np.concatenate(found), significance_level(len(times)))


def _weights(counts: WordCounts, times: Ints, group_of: Ints) -> Floats:
    """Each unit's time, standardised over the running words. It is 0 for a unit that is in no group."""
    is_grouped = group_of != NO_GROUP
    shares = counts.text.lengths * is_grouped / max(counts.text.words.sum(), 1)
    centred = (times[group_of] - shares @ times[group_of]) * is_grouped
    return np.asarray(centred / max(np.sqrt(shares @ centred**2), 1e-6))


def _spread(counts: WordCounts, rows: Ints) -> Floats:
    """The standard deviation that a word's weighted sum has if nothing changes."""
    return np.asarray(np.sqrt(counts.totals[rows] * counts.burstiness[rows]))
