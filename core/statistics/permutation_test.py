"""Judges many words at once against shuffles, by the best score that any word reached in each shuffle."""

import numpy as np

from core.arrays import Floats

SHUFFLES = 199
LEVEL = 0.05
"""The chance that two groups which do not differ get even one word marked."""


def p_values(scores: Floats, best_by_shuffle: Floats) -> Floats:
    # A tie up to rounding counts against the word.
    beaten = np.searchsorted(np.sort(best_by_shuffle), scores - 1e-4 * (1 + np.abs(scores)))
    return np.asarray(1 - beaten / (len(best_by_shuffle) + 1)).round(6)


def bar(best_by_shuffle: Floats) -> float:
    """The score that a word must beat to be significant."""
    return float(np.sort(best_by_shuffle)[-int(LEVEL * (len(best_by_shuffle) + 1))])
