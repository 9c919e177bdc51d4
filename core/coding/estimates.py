"""Corrects a theme's share by a random sample that the user has coded."""

from dataclasses import dataclass

import numpy as np
from scipy.special import expit, logit

from core.arrays import Flags, Floats, Ints

_DRAWS = 20_000
_PSEUDO_HITS, _PSEUDO_ROWS = 1.5, 2
"""The machine is presumed mostly right, so that one miss in a sample of one does not wipe out a small theme."""


@dataclass(frozen=True)
class Estimate:
    """Precision and recall are NaN where the sample says nothing of them."""

    share: float
    low: float
    high: float
    precision: float
    recall: float
    suggested: int
    found: int
    """How many of the sample the machine gave the theme, and how many the user."""


def estimate_share(predicted: Flags, sample: Ints, truth: Flags, is_decided: Flags | bool = False) -> Estimate:
    """Post-stratification by the machine's coding, with a Jeffreys posterior in each stratum, and a 95% interval.

    `predicted` is of the whole base, and `truth` of the sample. In the sample's rows `predicted` must be the machine's
    own coding. The rows that the user has decided for teaching are taken as right.
    """
    is_certain = np.full(len(predicted), predicted.any()) & is_decided  # No example knows a theme that none has.
    is_certain[sample] = False
    sizes = np.bincount(predicted[~is_certain], minlength=2)
    seen, hits = np.bincount(predicted[sample], minlength=2), np.bincount(predicted[sample], truth, minlength=2)
    certain = np.count_nonzero(predicted & is_certain)
    rates = np.array([hits[0] / max(seen[0], 1), (hits[1] + _PSEUDO_HITS) / (seen[1] + _PSEUDO_ROWS)])
    totals = hits + (sizes - seen) * rates
    random = np.random.default_rng(0)
    unseen = random.binomial(sizes - seen, random.beta(hits + 0.5, seen - hits + 0.5, (_DRAWS, 2))).sum(axis=1)
    share = (certain + totals.sum()) / len(predicted)
    low, high = (certain + hits.sum() + np.quantile(unseen, [0.025, 0.975])) / len(predicted)
    precision = hits[1] / seen[1] if seen[1] else np.nan
    recall = totals[1] / totals.sum() if hits.any() else np.nan
    return Estimate(share, min(low, share), max(high, share), precision, recall, int(seen[1]), int(hits.sum()))


def scaled_to(shares: Floats, sizes: Ints, overall: float) -> Floats:
    """The shares in groups of these sizes, with their odds multiplied by the factor that makes them come to `overall`.

    A sample is too small to correct each group by itself. One factor keeps their order, and keeps them from 0 to 1.
    """
    low, high = -10.0, 10.0
    for _ in range(40):
        scaled: Floats = expit(logit(shares) + (middle := (low + high) / 2))
        low, high = (middle, high) if scaled @ sizes < overall * sizes.sum() else (low, middle)
    return scaled
