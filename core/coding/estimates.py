"""Corrects each theme's share by a random sample that the user has coded."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints

_DRAWS = 20_000
_PSEUDO_HITS, _PSEUDO_ROWS = 1.5, 2
"""The machine is presumed mostly right, so that one miss in a sample of one does not wipe out a small theme."""


@dataclass(frozen=True, eq=False)
class Estimates:
    """Each array has one value a theme. Precision and recall are NaN where the sample says nothing of them."""

    share: Floats
    low: Floats
    high: Floats
    precision: Floats
    recall: Floats
    suggested: Ints
    """How many of the sample the machine gave the theme. Precision rests on these."""


def estimate_shares(predicted: Flags, sample: Ints, truth: Flags, decided: Ints | None = None) -> Estimates:
    """Post-stratification by the machine's coding, with a Jeffreys posterior in each stratum, and 95% intervals.

    `predicted` is the whole base by themes, and `truth` the sample by themes. In the sample's rows `predicted` must be
    the machine's own coding. The rows that the user has `decided` for teaching are taken as right.
    """
    is_decided = np.zeros(len(predicted), bool)
    is_decided[sample[:0] if decided is None else decided] = True
    is_decided[sample] = False
    found = [_estimate(own, sample, right, is_decided) for own, right in zip(predicted.T, truth.T, strict=True)]
    share, low, high, precision, recall = np.array(found).reshape(-1, 5).T
    return Estimates(share, low, high, precision, recall, predicted[sample].sum(axis=0))


def _estimate(predicted: Flags, sample: Ints, truth: Flags, is_decided: Flags) -> tuple[float, ...]:
    is_decided = is_decided & predicted.any()  # The examples were not asked about a theme that only the sample names.
    sizes = np.bincount(predicted[~is_decided], minlength=2)
    seen, hits = np.bincount(predicted[sample], minlength=2), np.bincount(predicted[sample], truth, minlength=2)
    certain = np.count_nonzero(predicted & is_decided)
    rates = np.array([hits[0] / max(seen[0], 1), (hits[1] + _PSEUDO_HITS) / (seen[1] + _PSEUDO_ROWS)])
    totals = hits + (sizes - seen) * rates
    random = np.random.default_rng(0)
    unseen = random.binomial(sizes - seen, random.beta(hits + 0.5, seen - hits + 0.5, (_DRAWS, 2))).sum(axis=1)
    share = (certain + totals.sum()) / len(predicted)
    low, high = (certain + hits.sum() + np.quantile(unseen, [0.025, 0.975])) / len(predicted)
    precision = hits[1] / seen[1] if seen[1] else np.nan
    recall = totals[1] / totals.sum() if hits.any() else np.nan
    return share, min(low, share), max(high, share), precision, recall
