"""The two linear classifiers that learning combines. Each can score an example as if it had not seen it."""

import numpy as np

from core.arrays import Flags, Floats, Ints, Sparse
from core.coding.descriptions import Descriptions

_COUNT_POWER, _SMOOTHING = 0.7, 1.0
_VECTOR_WEIGHT, _RIDGE = 0.3, 0.7
_CORRECTED = 0.6
"""The regression takes this share of the guesses as explained, and fits the rest."""
_MOST_REGRESSED = 2000


class NaiveBayes:
    """Multinomial naive Bayes, smoothed towards the whole text."""

    def __init__(self, weights: Sparse) -> None:
        self._counts = weights.power(_COUNT_POWER)
        self._rows = np.repeat(np.arange(weights.shape[0]), np.diff(weights.indptr))
        self.weights: Floats = np.empty(0)

    def fit(self, memberships: Floats) -> Floats:
        """Each row's log odds, without what it added to its own class, which would only keep it there."""
        counts, rows = self._counts, self._rows
        uses = counts.T @ memberships
        totals = uses.sum(axis=0) + 1e-6
        rates = uses / totals + _SMOOTHING * uses.sum(axis=1, keepdims=True) / totals.sum() + 1e-5
        logs = np.log(rates)
        self.weights = logs - logs.mean(axis=1, keepdims=True)
        best = memberships.argmax(axis=1)
        own = counts.data * (memberships.max(axis=1) / totals[best])[rows] / rates[counts.indices, best[rows]]
        odds = counts @ self.weights
        odds[np.arange(len(best)), best] += np.bincount(rows, counts.data * np.log1p(-own.clip(max=0.99)), len(best))
        return self._per_length(odds - odds.mean(axis=1, keepdims=True), counts)

    def log_odds(self, weights: Sparse) -> Floats:
        counts = weights.power(_COUNT_POWER)
        return self._per_length(counts @ self.weights, counts)

    @staticmethod
    def _per_length(odds: Floats, counts: Sparse) -> Floats:
        """Divides by the root of each row's length, because a text's words are not independent evidence."""
        return np.asarray(odds / np.sqrt(counts.sum(axis=1) + 1e-6)[:, None])


def likeness(descriptions: Descriptions, rows: Ints, others: Ints) -> Floats:
    """Rows by others: a weighted mean of the cosines of their weights and of their vectors."""
    weights, vectors = descriptions.weights, descriptions.vectors
    by_weights, by_vectors = (weights[rows] @ weights[others].T).toarray(), vectors[rows] @ vectors[others].T
    return np.asarray((1 - _VECTOR_WEIGHT) * by_weights + _VECTOR_WEIGHT * by_vectors)


class KernelRidge:
    """Kernel ridge regression. The kernel is the rows' `likeness`."""

    def __init__(self, weights: Sparse, vectors: Floats, targets: Floats, is_judged: Flags) -> None:
        self.used = used = slice(None, None, len(targets) // _MOST_REGRESSED + 1)
        self._weights, self._vectors = (1 - _VECTOR_WEIGHT) * weights[used].T, _VECTOR_WEIGHT * vectors[used].T
        self._targets, self._is_judged = targets[used], is_judged[used]
        kernel = (weights[used] @ self._weights).toarray() + vectors[used] @ self._vectors
        self._inverse = np.linalg.inv(kernel + _RIDGE * np.eye(len(kernel), dtype=np.float32))

    def predict(self, weights: Sparse, vectors: Floats, guesses: Floats) -> Floats:
        """What to add to the scores of these rows, given the `guesses` for the examples."""
        coefficients = self._inverse @ self._errors(guesses)
        return np.asarray(weights @ (self._weights @ coefficients) + vectors @ (self._vectors @ coefficients))

    def held_out(self, guesses: Floats) -> Floats:
        """The score that each used example would get if it were not one (leave-one-out, in closed form)."""
        errors = self._errors(guesses)
        return np.asarray(guesses[self.used] + errors - self._inverse @ errors / self._inverse.diagonal()[:, None])

    def _errors(self, guesses: Floats) -> Floats:
        return np.asarray((self._targets - _CORRECTED * guesses[self.used]) * self._is_judged, np.float32)
