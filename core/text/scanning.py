"""Passes over a long array of ids, a chunk at a time, because NumPy copies indices to 64 bits before using them."""

import numpy as np

from core.arrays import Flags, Ints
from core.parallel import results, slices
from core.progress import Progress, silent

CHUNK = 1 << 19


def tally(ids: Ints, size: int) -> Ints:
    """How often each id occurs."""
    total = np.zeros(size, np.int64)
    for counts in results(lambda chunk: np.bincount(ids[chunk], minlength=size), slices(len(ids), max(CHUNK, size))):
        total += counts
    return total


def positions(ids: Ints, wanted: Flags, progress: Progress = silent, step: str = "") -> Ints:
    """Where the wanted ids occur."""
    found = results(
        lambda chunk: np.flatnonzero(wanted.take(ids[chunk])) + chunk.start, slices(len(ids), CHUNK), progress, step
    )
    return np.concatenate(list(found))
