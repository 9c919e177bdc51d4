"""The mathematics written out plainly, for the sparse code to be compared with."""

from collections import Counter
from itertools import pairwise

import numpy as np


def vocabulary(words, min_count=1, ignored=()):
    uses = Counter(words)
    return sorted((w for w in uses if uses[w] >= min_count and w not in ignored), key=lambda w: (-uses[w], w))


def pair_counts(stretches, words, window):
    counts = np.zeros((len(words), len(words)), int)
    for stretch in stretches:
        rows = [words.index(word) for word in stretch if word in words]
        for i, row in enumerate(rows):
            for j, column in enumerate(rows):
                counts[row, column] += 0 < abs(i - j) <= window
    return counts


def document_counts(documents, words):
    return np.array([[document.count(word) for document in documents] for word in words])


def balanced(tapered, uses):
    damping = np.minimum(1, np.sqrt(5e-5 * uses.sum() / uses))
    cells = tapered * np.outer(damping, damping)
    sums = np.maximum(cells.sum(axis=1), 1e-300)
    return cells**0.4 / np.outer(sums**0.25, sums**0.25)


def following_counts(stretches, words):
    counts = np.zeros((len(words), len(words)), int)
    for stretch in stretches:
        for first, second in pairwise(stretch):
            counts[words.index(first), words.index(second)] += 1
    return counts


def positional(tapered, following, uses, strengths):
    """For a text so small that the adjacent blocks have their greatest strength."""
    damping = np.minimum(1, np.sqrt(strengths.common_share * uses.sum() / uses))
    cells = tapered * np.outer(damping, damping)
    lift = min(2, uses.sum() / 10_000)
    near = weights(cells, "sqrt") * (cells * cells.sum() > lift * np.outer(cells.sum(axis=1), cells.sum(axis=1)))
    adjacent = np.hstack([weights(counts * damping[:, None], "sqrt") for counts in (following.T, following)])
    adjacent *= np.tile(damping, 2) ** strengths.context_damping
    norm = 1.2 * strengths.adjacent * np.linalg.norm(near)
    return np.hstack([near, adjacent * (norm / np.linalg.norm(adjacent) if near.any() else 1)])


def weights(counts, name):
    counts = counts.astype(float)
    rows, columns = counts.sum(axis=1, keepdims=True), counts.sum(axis=0, keepdims=True)
    with np.errstate(all="ignore"):
        if name == "ppmi":
            found = np.maximum(np.log(counts * counts.sum() / (rows * columns)), 0)
        elif name == "sqrt":
            found = np.sqrt(counts / np.sqrt(rows * columns))
        elif name == "tf-idf":
            found = counts * (1 + np.log((1 + counts.shape[1]) / (1 + (counts > 0).sum(axis=1, keepdims=True))))
        elif name == "log-entropy":
            entropy = -np.nansum(counts / rows * np.log(counts / rows), axis=1, keepdims=True)
            found = np.log1p(counts) * (1 - entropy / np.log(counts.shape[1] + 1))
        else:
            found = counts
        if name in ("tf-idf", "log-entropy"):
            found /= np.linalg.norm(found, axis=0)
    return np.nan_to_num(found)
