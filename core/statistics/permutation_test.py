"""The max-T permutation test (Westfall and Young 1993), which judges many words at once.

Sampling units are shuffled between the groups, and the best score that any word reaches in each shuffle is noted.
A word is significant if it beats nearly all of those.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.language import tr
from core.parallel import run_all
from core.progress import Progress, as_share, silent

SHUFFLES = 199
LEAST_USES = 10
"""A word with fewer uses is not tested."""
LEVEL = 0.03
"""The promise is a false mark in at most 5% of comparisons. A test at exactly that level would often overstep it."""
_FEW_UNITS = 30
_AT_ONCE = 16


def significance_level(groups: int, for_two: float = LEVEL, for_more: float = 0.01) -> float:
    """The chance that groups which do not differ get even one word marked in a list.

    With more than two groups, three lists are read together: typical words, words that rose or fell, and changed
    words. Their stricter levels add up to less than 5%.
    """
    return for_two if groups <= 2 else for_more


def shuffles(group_of: Ints) -> Iterator[Ints]:
    """Other ways to deal the units to groups of the same sizes. Few units have few ways, and none comes twice."""
    random = np.random.default_rng(0)
    if len(group_of) > _FEW_UNITS:
        return (random.permutation(group_of) for _ in range(SHUFFLES))
    drawn = np.vstack([group_of, random.permuted(np.tile(group_of, (10 * SHUFFLES, 1)), axis=1)])
    firsts = np.sort(np.unique(drawn, axis=0, return_index=True)[1])
    return iter(drawn[firsts[1 : SHUFFLES + 1]])


def without_verdicts(table: pl.DataFrame, *, significant: bool | None = None) -> pl.DataFrame:
    """Adds `significant`, which is null until the test has ended and false if there can be none, and no `p_value`."""
    return table.with_columns(significant=pl.lit(significant, pl.Boolean), p_value=pl.lit(None, pl.Float64))


@dataclass(frozen=True, eq=False)
class MaxT:
    best_by_shuffle: Floats
    level: float

    @staticmethod
    def of(best: Callable[[Ints], float], group_of: Ints, level: float, progress: Progress = silent) -> "MaxT":
        """`best` gives the highest score that anything has when the units are in these groups."""
        found: list[float] = []
        dealt, step = shuffles(group_of), tr("Testing against chance")
        while batch := list(islice(dealt, _AT_ONCE)):
            done = len(found) / SHUFFLES
            found += run_all(best, batch, as_share(progress, step, done, done + len(batch) / SHUFFLES))
        return MaxT(np.array(found), level)

    def p_values(self, scores: Floats) -> Floats:
        """Family-wise adjusted p-values. A tie up to rounding counts against the word."""
        beaten = np.searchsorted(np.sort(self.best_by_shuffle), scores - 1e-4 * (1 + np.abs(scores)))
        return np.asarray(1 - beaten / (len(self.best_by_shuffle) + 1)).round(6)

    def with_verdicts(self, table: pl.DataFrame, scores: Floats, is_tested: Flags) -> pl.DataFrame:
        """Adds `significant` and `p_value`. A row that is not tested has no p-value."""
        p_values = pl.Series(self.p_values(scores)).set(pl.Series(~is_tested), None)
        return table.with_columns(significant=(p_values <= self.level).fill_null(False), p_value=p_values)

    @property
    def critical_value(self) -> float:
        """The score that a word must beat to be significant."""
        return float(np.sort(self.best_by_shuffle)[-int(self.level * (len(self.best_by_shuffle) + 1))])
