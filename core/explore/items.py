"""Words and documents under one numbering, so that a map can show both: words first, then documents."""

from weakref import WeakKeyDictionary

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.model.model import Model
from core.text import grammar

_interests: WeakKeyDictionary[Model, Floats] = WeakKeyDictionary()


def is_document(model: Model, items: Ints) -> Flags:
    return items >= len(model.words)


def values(model: Model, items: Ints, dimensions: list[int] | None = None) -> Floats:
    """The items' vectors, or only some of their dimensions."""
    columns = slice(None) if dimensions is None else dimensions
    documents = is_document(model, items)
    found = model.space.words.values[:, columns][np.where(documents, 0, items)]
    if documents.any():
        found[documents] = model.document_vectors.values[:, columns][items[documents] - len(model.words)]
    return found


def cosines(model: Model, items: Ints, direction: Floats) -> Floats:
    spaces = [model.space.words, model.document_vectors] if is_document(model, items).any() else [model.space.words]
    return np.asarray(np.concatenate([vectors.cosines(direction) for vectors in spaces])[items])


def labels(model: Model, items: Ints) -> pl.Series:
    documents = is_document(model, items)
    found = model.words.gather(np.where(documents, 0, items))
    if documents.any():
        names = model.documents.names(items[documents] - len(model.words))
        found.scatter(np.flatnonzero(documents), names.str.replace(r"^(\d+)$", "#$1"))
    return found


def sizes(model: Model, items: Ints) -> Floats:
    """From 0 for the rarest of the words to 1 for the most frequent."""
    documents = is_document(model, items)
    logs = np.log(model.uses[np.where(documents, -1, items)])
    return np.asarray(np.where(documents, 0.25, (logs - logs.min()) / max(np.ptp(logs), 2)))


def interest(model: Model, items: Ints) -> Floats:
    """How much a label tells a reader: frequent words with a distinct company first, function words last."""
    if model not in _interests:
        _interests[model] = _interest_of_words(model)
    scores, documents = _interests[model], is_document(model, items)
    found = scores[np.where(documents, 0, items)]
    if documents.any():
        found[documents] = np.median(scores)
    return found


def _interest_of_words(model: Model) -> Floats:
    common = model.words[:2000]
    is_plain = np.zeros(len(model.words), bool)
    is_plain[: len(common)] = grammar.are_function_words(common, grammar.languages(common, model.uses[:2000]))
    is_plain |= ~model.words.str.contains(r"\p{L}.|\p{Han}").to_numpy()
    words = model.space.words
    # Words that go with anything lie near the commonest ones.
    ordinary = words.cosines(words.unit(slice(min(100, len(words) // 20))).sum(axis=0)).clip(0, 1)
    if model.matrices:  # A novel's characters go with anything too, but a reader looks for them first.
        ordinary[model.index.always_capitalised[: len(words)]] *= 0.3
    scores = np.log1p(model.uses) * (1.01 - ordinary) ** 1.2 * np.where(is_plain, 0.02, 1) * words.present
    scores[(model.words.str.len_chars() == 1).to_numpy()] *= 0.7
    return np.asarray(scores)
