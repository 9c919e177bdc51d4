"""Refines clusters as a mixture of multinomials by EM (Nigam et al. 2000), and judges passages by the result.

Each cluster shares much of its wording with the whole text (Zhai, Velivelli and Yu 2004), so a term that a cluster
lacks costs a fixed amount, and a profile needs only the terms that it has.
"""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Floats, Ints, Sparse, best_first
from core.language import tr
from core.progress import Progress
from core.views.themes.clustering import cluster
from core.views.themes.terms import Terms

MOST_PASSAGES = 20_000
"""Themes are learnt from a sample of this size, and then every passage is judged."""
_SHARED = 0.6
"""The weight of the whole text's distribution in each cluster's mixture."""
_SHARPNESS = 4.0
"""Log-likelihoods are scaled by this over the root of the length, as a passage's words are not independent."""
_SMOOTHING = 0.2
_ROUNDS = 12
_PROFILE_TERMS = 2000
_CORE = 0.65
"""A cluster's core terms account for this share of how it differs from the whole text."""
_COMMON = 0.5
"""A term that is used at least half as often as the cluster's commonest is a core term too."""


@dataclass(frozen=True)
class Profile:
    """What marks one cluster: how strongly each of its terms speaks for it."""

    terms: tuple[str, ...]
    weights: tuple[float, ...]
    log_share: float
    core: int
    """The number of core terms, which come first. A passage needs some of them to get this cluster."""


def learn_profiles(
    terms: Terms, passages: Ints, count: int | None, progress: Progress, start: Ints | None = None
) -> tuple[Profile, ...]:
    """The profiles of these passages' clusters. There are none if no two passages share a term.

    `start` has a cluster or -1 for each of the passages. With it, those clusters are only fitted again.
    """
    sample = terms.sample(passages if start is None else passages[start >= 0], MOST_PASSAGES)
    counts = terms.counts[sample]
    shared = np.flatnonzero(np.bincount(counts.indices) >= 2)
    counts = counts[:, shared]
    sample, counts = sample[np.diff(counts.indptr) > 0], counts[np.diff(counts.indptr) > 0]
    if not counts.nnz:
        return ()
    if start is None:
        clusters = cluster(counts, terms.passage_keys[sample], count, progress)
    else:
        clusters = start[np.searchsorted(passages, sample)]
    labels = np.unique(clusters, return_inverse=True)[1]
    # Further rounds would move documents that the change of words has not touched.
    fit, stems = _refined(counts, labels, _ROUNDS if start is None else 1, progress), terms.stems.gather(shared)
    return tuple(fit.profile(own, stems) for own in np.unique(fit.memberships.argmax(axis=1)))


@dataclass(frozen=True, eq=False)
class _Fit:
    """One round of EM. Each array has a column for each cluster."""

    uses: Floats
    lifts: Floats
    """How many times likelier each term is in the cluster than in the text."""
    weights: Floats
    log_shares: Floats
    memberships: Floats

    def profile(self, own: int, stems: pl.Series) -> Profile:
        uses, weights = self.uses[:, own], self.weights[:, own]
        ranked = best_first(uses * weights, _PROFILE_TERMS, among=uses > 0.1)
        excess = (uses * np.log(self.lifts[:, own])).clip(0)
        order = best_first(excess, len(excess))
        core = order[: np.searchsorted(np.cumsum(excess[order]), _CORE * excess.sum()) + 1]
        core = np.union1d(core, np.flatnonzero(uses > _COMMON * uses.max())) if len(self.log_shares) > 1 else ranked
        best = np.concatenate([core, ranked[~np.isin(ranked, core)]])
        rounded = weights[best].astype(np.float64).round(3).tolist()
        return Profile(tuple(stems.gather(best)), tuple(rounded), round(float(self.log_shares[own]), 3), len(core))


def _refined(counts: Sparse, labels: Ints, rounds: int, progress: Progress) -> _Fit:
    lengths, sizes = counts.sum(axis=1), np.bincount(labels)
    # A passage counts by the root of its length, because its words are not independent evidence.
    damped = (counts * (lengths**-0.5 * lengths.sum() / np.sqrt(lengths).sum())[:, None]).T.tocsr()
    overall = damped.sum(axis=1)[:, None] / damped.sum()

    def fitted(memberships: Floats) -> _Fit:
        progress(tr("Finding themes"), 0.9)
        uses = damped @ memberships
        lifts = (uses + _SMOOTHING) / (uses + _SMOOTHING).sum(axis=0) / overall
        weights, log_shares = np.log1p((1 - _SHARED) / _SHARED * lifts), np.log(memberships.mean(axis=0) + 1e-9)
        return _Fit(uses, lifts, weights, log_shares, _posteriors(counts @ weights, lengths, log_shares))

    fit = fitted(np.eye(len(sizes), dtype=np.float32)[labels])
    for _ in range(rounds - 1):
        following = fitted(fit.memberships)
        if (np.bincount(following.memberships.argmax(axis=1), minlength=len(sizes)) < sizes / 2).any():
            break  # EM would let one of two similar clusters wither, but the user has asked for both.
        fit = following
    return fit


@dataclass(frozen=True, eq=False)
class Assignments:
    """The theme that each stretch of text is assigned to, and how clearly."""

    themes: Ints
    certainty: Floats
    """The probability of its cluster."""
    evidence: Floats
    """The log of how much likelier its terms are in that cluster than in the text as a whole."""
    core_uses: Floats


class Classifier:
    """Assigns stretches of one text to clusters by naive Bayes."""

    def __init__(self, profiles: tuple[Profile, ...], stems: pl.Series) -> None:
        self._log_shares = np.array([profile.log_share for profile in profiles], np.float32)
        self._weights, self._cores = np.zeros((2, len(stems), len(profiles)), np.float32)
        for own, profile in enumerate(profiles):
            self._weights[:, own] = stems.replace_strict(profile.terms, profile.weights, default=0).to_numpy()
            self._cores[:, own] = stems.is_in(profile.terms[: profile.core]).to_numpy()

    def assign(self, counts: Sparse) -> Assignments:
        scores = counts @ self._weights
        known = counts @ self._weights.any(axis=1).astype(np.float32)
        posteriors = _posteriors(scores, known, self._log_shares)
        best = np.arange(len(scores)), posteriors.argmax(axis=1)
        return Assignments(
            best[1], posteriors[best], scores[best] + np.log(_SHARED) * known, (counts @ self._cores)[best]
        )


def _posteriors(scores: Floats, lengths: Floats, log_shares: Floats) -> Floats:
    logs = scores * (_SHARPNESS / np.sqrt(np.maximum(lengths, 1)))[:, None] + log_shares
    odds = np.exp(logs - logs.max(axis=1, keepdims=True))
    return np.asarray(odds / odds.sum(axis=1, keepdims=True), np.float32)
