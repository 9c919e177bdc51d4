"""Names for the kinds of array that pass between modules, and the few operations that all of them need."""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Ints: TypeAlias = NDArray[np.integer[Any]]
Floats: TypeAlias = NDArray[np.floating[Any]]
Flags: TypeAlias = NDArray[np.bool_]
Sparse: TypeAlias = Any
"""A `scipy.sparse.csr_array` with sorted indices. SciPy ships no type information."""
SCRAMBLED_END = 2**53 + 2
"""All that `scrambled` gives lies below it."""


def containing(starts: Ints, positions: Any) -> Any:
    """For each position, the index of the last stretch that starts at or before it."""
    return np.searchsorted(starts, positions, side="right") - 1


def unit_rows(vectors: Floats) -> Floats:
    """Rows scaled to length 1. A row of zeros stays zero."""
    lengths = np.sqrt(np.einsum("ij,ij->i", vectors, vectors))
    lengths[lengths == 0] = 1
    scaled: Floats = vectors / lengths[:, None]
    return scaled


def unit_sparse_rows(matrix: Sparse) -> Sparse:
    """Scales the rows to length 1, in place."""
    matrix.data /= np.repeat(np.sqrt(matrix.power(2).sum(axis=1)), np.diff(matrix.indptr))
    return matrix


def without_mean_direction(vectors: Floats) -> Floats:
    """Projects out the direction that all the rows share."""
    shared = unit_rows(vectors.sum(axis=0, keepdims=True))
    return vectors - (vectors @ shared.T) * shared


def best_first(scores: Floats | Ints, count: int, among: Flags | None = None) -> Ints:
    """Indices of the highest finite scores, of those that are flagged in `among`. Ties go to the lower index."""
    scores = scores if among is None else np.where(among, scores, -np.inf)
    count = min(count, len(scores))
    if count <= 0:
        return np.empty(0, np.intp)
    lowest = np.partition(scores, -count)[-count]
    found = np.flatnonzero((scores >= lowest) & np.isfinite(scores))
    return found[np.argsort(-scores[found], kind="stable")[:count]]


def without_repeats(ascending: Ints) -> Ints:
    """`np.unique` for numbers that are sorted already and not negative."""
    distinct: Ints = ascending[np.diff(ascending, prepend=-1) > 0]
    return distinct


def ascending(*numbers: Ints) -> Ints:
    """The distinct ones of some numbers that are not negative. `np.unique` hashes them, which takes far longer."""
    return without_repeats(np.sort(np.concatenate(numbers)))


def ranges(starts: Ints, lengths: Ints) -> Ints:
    """The numbers of many ranges, one range after another."""
    return np.asarray(np.repeat(starts + lengths - np.cumsum(lengths), lengths) + np.arange(lengths.sum()))


def scrambled(keys: Ints, salt: int) -> Ints:
    """A number for each key that looks random, and another for each salt: the SplitMix64 generator's last step."""
    mixed = keys.astype(np.uint64) + np.uint64(salt * 0x9E3779B97F4A7C15 % 2**64)
    for shift, factor in ((30, 0xBF58476D1CE4E5B9), (27, 0x94D049BB133111EB)):
        mixed = (mixed ^ (mixed >> np.uint64(shift))) * np.uint64(factor)
    return np.asarray(mixed >> np.uint64(11), np.int64)
