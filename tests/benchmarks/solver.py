"""The truncated SVD against SciPy's `svds`, for every weighting of both matrices."""

import numpy as np
from scipy.sparse.linalg import svds

from core.arrays import unit_rows
from core.model.pipeline import build
from core.reading import read
from core.settings import WEIGHTINGS_OF, Settings


def top_ten(vectors, rows):
    unit = unit_rows(vectors.astype(np.float64))
    cosines = unit[rows] @ unit.T
    cosines[np.arange(len(rows)), rows] = -np.inf
    return cosines, np.argpartition(cosines, -10, axis=1)[:, -10:]


def report(options):
    corpus, cache = read([options.text]), {}
    for matrix, weightings in WEIGHTINGS_OF.items():
        for weighting in weightings:
            built = build(
                corpus, Settings(matrix=matrix, weighting=weighting, dimensions=100, min_count=5), cache=cache
            )
            u, s, _ = svds(built.weights.matrix.astype(np.float64), 101, random_state=0)
            u, s = u[:, ::-1], s[::-1]
            present = np.flatnonzero(built.space.words.present)
            rows = np.random.default_rng(0).permutation(len(present))[:1000]
            cosines, wanted = top_ten((u[:, 1:] * s[1:] ** built.space.power)[present], rows)
            _, found = top_ten(built.space.words.values[present], rows)
            # A word that ties with the tenth is as right as the tenth.
            tenth = np.take_along_axis(cosines, wanted, axis=1).min(axis=1, keepdims=True)
            same = np.mean(np.take_along_axis(cosines, found, axis=1) >= tenth - 1e-9)
            error = np.max(np.abs(built.factors.s / s - 1))
            print(
                f"{matrix:10} {weighting:12} values within {error:.4%}; {same:.1%} of neighbours the same", flush=True
            )
