"""Chooses the rows whose coding would teach most."""

import numpy as np

from core.arrays import Ints
from core.coding.descriptions import Descriptions
from core.coding.learning import Learnt

_MOST_CANDIDATES = 5000
_NOISE = 1.0
_DOUBT_SCALE = 0.6
_FIRST_EXAMPLES = 40
"""With fewer examples the classifier's margins are unreliable, so rows are chosen only to cover the text."""
_SAME = 0.9999


def most_helpful(descriptions: Descriptions, learnt: Learnt | None, candidates: Ints, count: int) -> Ints:
    """Up to `count` of the candidates, the best first.

    Each is the one that most reduces a linear model's variance on the rows that are in doubt, given the examples and
    those chosen before it (transductive experimental design: Yu, Bi and Tresp 2006).
    """
    examples = learnt.examples if learnt else candidates[:0]
    rows = descriptions.shuffled[np.isin(descriptions.shuffled, candidates)][:_MOST_CANDIDATES]
    vectors, taught = descriptions.vectors[rows], descriptions.vectors[examples]
    doubt = np.ones(len(rows), np.float32)
    if learnt and len(examples) >= _FIRST_EXAMPLES:
        doubt = np.exp(-learnt.margins[rows] / _DOUBT_SCALE)
    moments = (vectors.T * doubt) @ vectors
    covariance = np.linalg.inv(np.eye(vectors.shape[1], dtype=np.float32) + taught.T @ taught / _NOISE)
    influence = vectors @ covariance
    effect = influence @ moments
    is_copy = (vectors @ taught[-_MOST_CANDIDATES:].T > _SAME).any(axis=1)
    chosen: list[int] = []
    for _ in range(min(count, len(rows))):
        variances = _NOISE + np.einsum("ij,ij->i", influence, vectors)
        gains = np.where(is_copy, -1, np.einsum("ij,ij->i", influence, effect) / variances)
        gains[chosen] = -2
        chosen.append(best := int(gains.argmax()))
        is_copy |= vectors @ vectors[best] > _SAME
        steps = (influence @ vectors[best] / variances[best])[:, None]
        influence, effect = influence - steps * influence[best], effect - steps * effect[best]
    # Rows that share no word with another teach nothing, but they still need coding.
    return np.concatenate([rows[chosen], candidates[~np.isin(candidates, rows[chosen])][:count]])[:count]
