"""Refines clusters as a mixture of multinomials by EM (Nigam et al. 2000), and judges passages by the result.

Each cluster shares much of its wording with the whole text (Zhai, Velivelli and Yu 2004), so a term that a cluster
lacks costs a fixed amount.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from core.arrays import Flags, Floats, Ints, Sparse, best_first
from core.language import tr
from core.progress import Progress
from core.views.themes.clustering import cluster, memberships
from core.views.themes.terms import Terms

MOST_PASSAGES = 20_000
"""Themes are learnt from a sample of this size, and then every passage is judged."""
_SHARED = 0.6
"""The weight of the whole text's distribution in each cluster's mixture."""
_SHARPNESS = 4.0
"""Log-likelihoods are scaled by this over the root of the length, as a passage's words are not independent."""
_SOFTER, _ANCHORING = 2.0, 0.5
"""Until its last round EM is softer, and held to the clustering. Left free, it magnifies small changes of the text."""
_SMOOTHING = 0.1
_ROUNDS = 12
_CORE = 0.65
"""A cluster's core terms account for this share of how it differs from the whole text."""
_COMMON = 0.5
"""A term that is used at least half as often as the cluster's commonest is a core term too."""


@dataclass(frozen=True, eq=False)
class Assignments:
    """The theme that each stretch of text is assigned to, and how clearly."""

    themes: Ints
    certainty: Floats
    """The probability of its cluster."""
    evidence: Floats
    """The log of how much likelier its terms are in that cluster than in the text as a whole."""
    core_uses: Floats


@dataclass(frozen=True, eq=False)
class Mixture:
    """Assigns stretches of one text to clusters by naive Bayes."""

    weights: Floats
    """Terms by clusters: how strongly each speaks for each."""
    is_core: Flags
    """A passage needs some of a cluster's core terms to get it."""
    log_shares: Floats

    def assign(self, counts: Sparse) -> Assignments:
        scores, known = counts @ self.weights, counts @ self.weights.any(axis=1)
        posteriors = softmax(_SHARPNESS * scores / np.sqrt(np.maximum(known, 1))[:, None] + self.log_shares, axis=1)
        best = np.arange(len(scores)), posteriors.argmax(axis=1)
        evidence = scores[best] + np.log(_SHARED) * known
        return Assignments(best[1], posteriors[best], evidence, (counts @ self.is_core)[best])


def fit_mixture(
    terms: Terms, passages: Ints, count: int | None, progress: Progress, start: Ints | None = None
) -> Mixture | None:
    """Clusters these passages. None if no two of them share a term.

    `start` has a cluster or -1 for each of the passages. With it, those clusters are only fitted again.
    """
    sample = terms.sample(passages if start is None else passages[start >= 0], MOST_PASSAGES)
    counts = terms.counts[sample]
    shared = np.flatnonzero(np.bincount(counts.indices) >= 2)
    counts = counts[:, shared]
    sample, counts = sample[np.diff(counts.indptr) > 0], counts[np.diff(counts.indptr) > 0]
    if not counts.nnz:
        return None
    if start is None:
        fit = _refined(counts, cluster(counts, terms.passage_keys[sample], count, progress), _ROUNDS, progress)
    else:  # Further rounds would move documents that the change of words has not touched.
        clusters = start[np.searchsorted(passages, sample)]
        fit = _refined(counts, (clusters[:, None] == np.unique(clusters)).astype(np.float32), 1, progress)
    weights = np.zeros((len(terms.stems), len(fit.log_shares)), np.float32)
    is_core = weights > 0
    weights[shared], is_core[shared] = fit.weights, fit.is_core
    return Mixture(weights, is_core, fit.log_shares)


def _refined(counts: Sparse, cosines: Floats, rounds: int, progress: Progress) -> Mixture:
    """`cosines` are the passages' with the centres of the clusters."""
    lengths, sizes = counts.sum(axis=1), np.bincount(cosines.argmax(axis=1))
    # A passage counts by the root of its length, because its words are not independent evidence.
    damped = (counts * (lengths**-0.5 * lengths.sum() / np.sqrt(lengths).sum())[:, None]).T.tocsr()
    overall = damped.sum(axis=1)[:, None] / damped.sum()

    def fitted(belonging: Floats) -> Mixture:
        progress(tr("Finding themes"), 0.9)
        uses = damped @ belonging
        lifts = (uses + _SMOOTHING) / (uses + _SMOOTHING).sum(axis=0) / overall
        is_core = np.column_stack([_core(*own) for own in zip(uses.T, lifts.T, strict=True)]) | (len(sizes) == 1)
        return Mixture(np.log1p((1 - _SHARED) / _SHARED * lifts), is_core, np.log(belonging.mean(axis=0)))

    fit = fitted(memberships(cosines))
    for left in reversed(range(rounds - 1)):
        evidence = (_SOFTER if left else _SHARPNESS) * (counts @ fit.weights) / np.sqrt(lengths)[:, None]
        following = fitted(softmax(evidence + fit.log_shares + _ANCHORING * cosines, axis=1))
        if (np.bincount(following.assign(counts).themes, minlength=len(sizes)) < sizes / 2).any():
            break  # EM would let one of two similar clusters wither, but the user has asked for both.
        fit = following
    return fit


def _core(uses: Floats, lifts: Floats) -> Flags:
    """`lifts` say how many times likelier each term is in the cluster than in the text."""
    excess, is_core = (uses * np.log(lifts)).clip(0), uses > _COMMON * uses.max()
    order = best_first(excess, len(excess))
    is_core[order[: np.searchsorted(np.cumsum(excess[order]), _CORE * excess.sum()) + 1]] = True
    return np.asarray(is_core)
