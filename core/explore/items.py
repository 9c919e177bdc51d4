"""Words and documents under one numbering, so that a map can show both: words first, then documents."""

from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.model.build import Build
from core.text import grammar

_interests: WeakKeyDictionary[Build, Floats] = WeakKeyDictionary()


def is_document(build: Build, items: Ints) -> Flags:
    return items >= len(build.words)


def values(build: Build, items: Ints, dimensions: list[int] | None = None) -> Floats:
    """The items' vectors, or only some of their dimensions."""
    columns = slice(None) if dimensions is None else dimensions
    documents = is_document(build, items)
    found = build.space.words.values[:, columns][np.where(documents, 0, items)]
    if documents.any():
        found[documents] = build.document_vectors.values[:, columns][items[documents] - len(build.words)]
    return found


def cosines(build: Build, items: Ints, direction: Floats) -> Floats:
    spaces = [build.space.words, build.document_vectors] if is_document(build, items).any() else [build.space.words]
    return np.asarray(np.concatenate([vectors.cosines(direction) for vectors in spaces])[items])


def labels(build: Build, items: Ints) -> pl.Series:
    documents = is_document(build, items)
    found = build.words.gather(np.where(documents, 0, items))
    if documents.any():
        names = build.document_names(items[documents] - len(build.words))
        found.scatter(np.flatnonzero(documents), names.str.replace(r"^(\d+)$", "#$1"))
    return found


def sizes(build: Build, items: Ints) -> Floats:
    """From 0 for the rarest of the words to 1 for the most frequent."""
    documents = is_document(build, items)
    logs = np.log(build.uses[np.where(documents, -1, items)])
    return np.asarray(np.where(documents, 0.25, (logs - logs.min()) / max(np.ptp(logs), 2)))


def interest(build: Build, items: Ints) -> Floats:
    """How much a label tells a reader: frequent words with a distinct company first, function words last."""
    if build not in _interests:
        _interests[build] = _interest_of_words(build)
    scores, documents = _interests[build], is_document(build, items)
    found = scores[np.where(documents, 0, items)]
    if documents.any():
        found[documents] = np.median(scores)
    return found


def _interest_of_words(build: Build) -> Floats:
    common = build.words[:2000]
    is_plain = np.zeros(len(build.words), bool)
    is_plain[: len(common)] = grammar.are_function_words(common, grammar.languages(common, build.uses[:2000]))
    is_plain |= ~build.words.str.contains(r"\p{L}.|\p{Han}").to_numpy()
    words = build.space.words
    # Words that go with anything lie near the commonest ones.
    ordinary = words.cosines(words.unit(slice(min(100, len(words) // 20))).sum(axis=0)).clip(0, 1)
    if build.counted:  # A novel's characters go with anything too, but a reader looks for them first.
        ordinary[build.counted.always_capitalised[: len(words)]] *= 0.3
    scores = np.log1p(build.uses) * (1.01 - ordinary) ** 1.2 * np.where(is_plain, 0.02, 1) * words.present
    scores[(build.words.str.len_chars() == 1).to_numpy()] *= 0.7
    return np.asarray(scores)
