"""Codes every row from a few examples.

Naive Bayes learns each theme's words from the rows that seem to have it, round after round (Nigam et al. 2000). Kernel
ridge regression then corrects what it gets wrong on the examples, so that these have the last word.
"""

from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from core.arrays import Flags, Floats, Ints, best_first
from core.coding.classifiers import KernelRidge, NaiveBayes, likeness
from core.coding.descriptions import Descriptions, first_rows
from core.progress import Progress, silent

NOT_JUDGED = -1
_MOST_CELLS = 500_000
_ROUNDS = 4
_BAYES_WEIGHT = 0.55
_TEMPERATURE = 0.5
_BALANCE, _PSEUDO_EXAMPLES = 0.4, 8
_INTERCEPT_PENALTY = 3
_PRIOR_EXAMPLES = 20
"""After so many examples, the machine's earlier coding counts half."""
_REACH, _LEAST_LIKENESS = 15, 0.12
_REASONS = 4


@dataclass(frozen=True, eq=False)
class Learnt:
    """`scores` and `has` are rows by themes. A row's strongest theme has its highest score."""

    scores: Floats
    has: Flags
    examples: Ints
    margins: Floats
    """How far each row's best score lies above its second, where having no theme has a score too."""
    word_weights: Floats
    """The descriptions' words by themes: how strongly each speaks for each."""


def learn(
    descriptions: Descriptions,
    examples: Ints,
    labels: Ints,
    prior: Flags | None = None,
    progress: Progress = silent,
    picked: int = 0,
) -> Learnt:
    """`labels` is examples by themes: 1, 0 or `NOT_JUDGED`.

    `prior`, rows by themes, is a machine's coding. It stands as it is until there are examples, and they outweigh it.
    The last examples were `picked` for having a theme. They show its words, but not how common it is.
    """
    fair = len(examples) - picked
    size, count = len(descriptions), labels.shape[1]
    prior = np.zeros((size, count), bool) if prior is None else prior
    # Having no theme is learnt as one more class.
    targets = np.column_stack([labels, np.where((labels == 1).any(axis=1), 0, 1 - 2 * (labels < 0).any(axis=1))])
    # That a rule has missed a row says little, so the lack of an earlier theme fades sooner than a theme does.
    earlier = np.column_stack([prior, (~prior.any(axis=1) & prior.any()) * _unreached(fair)])
    if np.count_nonzero((targets == 1).any(axis=0) | np.append(prior.any(axis=0), False)) > 1:
        prior_weight = _PRIOR_EXAMPLES / (_PRIOR_EXAMPLES + fair)
    else:  # With one class nothing can be told apart, so the other rows stand for having no theme.
        earlier[:, -1], prior_weight = ~prior.any(axis=1), 0.5 if prior.any() else 0.1
    known = np.flatnonzero((targets == 1).any(axis=0) | earlier.any(axis=0))
    scores = np.full((size, count + 1), -10, np.float32)
    word_weights = np.zeros((len(descriptions.words), count + 1), np.float32)
    scores[:, known] = earlier[:, known]
    if len(known) > 1 and len(descriptions.shuffled):
        fitted = _self_trained(
            descriptions, examples, fair, targets[:, known], earlier[:, known], prior_weight, progress
        )
        scores[:, known], word_weights[:, known] = fitted[0], fitted[1][: len(word_weights)]
    has = _decided(scores, examples, fair, labels, prior, prior_weight, descriptions) if fair else prior.copy()
    has[examples] = np.where(labels == NOT_JUDGED, has[examples], labels == 1)
    best = np.sort(scores, axis=1)[:, -2:]
    return Learnt(scores[:, :-1], has, examples, best[:, -1] - best[:, 0], word_weights[:, :-1])


def reasons(descriptions: Descriptions, learnt: Learnt, row: int, theme: int) -> Ints:
    """The words of a row that speak most for a theme, as indices into the lexicon."""
    own = descriptions.weights[[row]][:, : len(descriptions.words)]
    evidence = own.data * learnt.word_weights[own.indices, theme]
    is_clear = evidence > evidence.max(initial=0) / 3
    return np.asarray(descriptions.words[own.indices[best_first(evidence, _REASONS, among=is_clear)]])


def _unreached(examples: int) -> float:
    """The share of the rows that are assumed to be unlike all the examples. It decays with their number."""
    return float(np.exp(-examples / _REACH))


def _self_trained(
    descriptions: Descriptions,
    examples: Ints,
    fair: int,
    targets: Ints,
    earlier: Floats,
    prior_weight: float,
    progress: Progress,
) -> tuple[Floats, Floats]:
    """Each row's score for each class, and each feature's weight. A sample of the rows takes part in the rounds."""
    others = descriptions.shuffled[~np.isin(descriptions.shuffled, examples)]
    pool = np.concatenate([examples, first_rows(descriptions.weights, others, _MOST_CELLS)])
    weights, vectors, taught = descriptions.weights[pool], descriptions.vectors[pool], len(examples)
    has, is_judged = targets == 1, targets != NOT_JUDGED
    given = has / np.maximum(has.sum(axis=1, keepdims=True), 1)
    earlier_shares = earlier.mean(axis=0)
    counted = given * (np.arange(taught) < fair)[:, None]
    shares = counted.sum(axis=0) + _PSEUDO_EXAMPLES + _PRIOR_EXAMPLES * earlier_shares
    start = (prior_weight * (earlier - earlier_shares)).astype(np.float32)
    regression = KernelRidge(weights[:taught], vectors[:taught], has - has.sum(axis=0) / (taught + 1), is_judged)
    scale = _BAYES_WEIGHT * np.sqrt(len(shares) - 1) / len(shares)
    scores = start[pool] + regression.predict(weights, vectors, start[examples])
    bayes, guesses = NaiveBayes(weights), start[pool]

    def calibrated(found: Floats) -> Floats:
        spread, offsets = scores.std() + 1e-9, _offsets(scores, shares)
        held_out = regression.held_out(guesses[:taught]) / spread + offsets
        return np.asarray(found / spread + offsets + _intercepts(held_out, counted[regression.used]))

    for _ in range(_ROUNDS):
        progress("", 0)
        memberships = softmax(calibrated(scores) / _TEMPERATURE, axis=1)
        memberships *= memberships == memberships.max(axis=1, keepdims=True)
        memberships[:taught] = np.where(has.any(axis=1, keepdims=True), given, memberships[:taught] * ~is_judged)
        pool_odds = bayes.fit(memberships.astype(np.float32))
        factor = scale * (1 - prior_weight * earlier[:, :-1].any()) / (pool_odds.std() + 1e-9)
        guesses = start[pool] + factor * pool_odds
        scores = guesses + regression.predict(weights, vectors, guesses[:taught])
    odds = bayes.log_odds(descriptions.weights)
    odds[pool] = pool_odds
    everything = start + factor * odds
    everything += regression.predict(descriptions.weights, descriptions.vectors, guesses[:taught])
    return calibrated(everything), bayes.weights


def _offsets(scores: Floats, shares: Floats) -> Floats:
    """Class offsets, by Sinkhorn's scaling towards these shares, which keep one class from taking every row."""
    odds = softmax(scores / (_TEMPERATURE * scores.std() + 1e-9), axis=1).astype(np.float64) + 1e-30
    factors = np.ones(len(shares))
    for _ in range(15):
        sizes = factors * ((1 / (odds @ factors)) @ odds) / len(odds)
        factors *= (shares / shares.sum() / (sizes + 1e-9)) ** 0.7
    return np.asarray(_BALANCE * _TEMPERATURE * np.log(factors), np.float32)


def _intercepts(held_out: Floats, given: Floats) -> Floats:
    """What makes each class as frequent by the examples' held-out scores as it truly is among them.

    They are the intercepts of a penalised logistic regression. Without them, small themes would come out too large.
    """
    held_out, given = held_out[given.any(axis=1)], given[given.any(axis=1)]
    found = np.zeros(given.shape[1], np.float32)
    for _ in range(20):
        chances = softmax(held_out / _TEMPERATURE + found, axis=1)
        slopes = (given - chances).sum(axis=0) - _INTERCEPT_PENALTY * found
        found += slopes / (2 * (chances * (1 - chances)).sum(axis=0) + _INTERCEPT_PENALTY)
    return found * _TEMPERATURE


def _decided(
    scores: Floats,
    examples: Ints,
    fair: int,
    labels: Ints,
    prior: Flags,
    prior_weight: float,
    descriptions: Descriptions,
) -> Flags:
    """A row gets its best class, and further themes at the rate at which the examples have them."""
    size, best = len(scores), scores.argmax(axis=1)
    has = best[:, None] == np.arange(labels.shape[1])
    further = np.maximum((labels[:fair] == 1).sum(axis=1) - 1, 0).mean()
    if prior.any():
        further += prior_weight * (np.maximum(prior.sum(axis=1) - 1, 0).mean() - further)
    else:
        # A few examples leave the weakest rows uncoded, unless one resembles an example of its theme.
        weakest = best_first(-scores.max(axis=1), int(size * _unreached(fair)))
        alike = likeness(descriptions, weakest, examples) > _LEAST_LIKENESS
        has[weakest] &= alike @ (labels == 1)
    is_open = ~has & has.any(axis=1, keepdims=True) & ((labels == 1).any(axis=0) | prior.any(axis=0))
    has.ravel()[best_first(np.where(is_open, scores[:, :-1], -np.inf).ravel(), round(further * size))] = True
    return np.where((np.diff(descriptions.weights.indptr) > 0)[:, None], has, prior)
