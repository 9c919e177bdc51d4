"""The max-T permutation test (Westfall and Young 1993), which judges many words at once.

Documents are shuffled between the groups, and the best score that any word reaches in each shuffle is noted. A word is
significant if it beats nearly all of those.
"""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats

SHUFFLES = 199
LEAST_USES = 10
"""A word with fewer uses is not tested."""


def significance_level(groups: int) -> float:
    """The chance that groups which do not differ get even one word marked in a list.

    With more than two groups, three lists are read together: typical words, words that rose or fell, and changed
    words. The stricter level keeps the chance of a false mark in any of them below 5%.
    """
    return 0.05 if groups <= 2 else 0.01


@dataclass(frozen=True, eq=False)
class MaxT:
    best_by_shuffle: Floats
    level: float

    def p_values(self, scores: Floats) -> Floats:
        """Family-wise adjusted p-values. A tie up to rounding counts against the word."""
        beaten = np.searchsorted(np.sort(self.best_by_shuffle), scores - 1e-4 * (1 + np.abs(scores)))
        return np.asarray(1 - beaten / (len(self.best_by_shuffle) + 1)).round(6)

    @property
    def critical_value(self) -> float:
        """The score that a word must beat to be significant."""
        return float(np.sort(self.best_by_shuffle)[-int(self.level * (len(self.best_by_shuffle) + 1))])
