"""Words and documents under one numbering, so that a map can show both: words first, then documents."""

import numpy as np

from core.arrays import Flags, Floats, Ints
from core.model.model import Model
from core.usage.content_words import content_words


def is_document(model: Model, items: Ints) -> Flags:
    return items >= len(model.words)


def values(model: Model, items: Ints) -> Floats:
    """The items' vectors."""
    documents = is_document(model, items)
    found = model.space.words.values[np.where(documents, 0, items)]
    if documents.any():
        found[documents] = model.document_vectors.values[items[documents] - len(model.words)]
    return found


def labels(model: Model, items: Ints) -> list[str]:
    """Words as the text spells them, and documents by their names."""
    documents = is_document(model, items)
    found = np.array(content_words(model).spelled(np.where(documents, 0, items)), object)
    if documents.any():
        names = model.documents.names(items[documents] - len(model.words))
        found[documents] = names.str.replace(r"^(\d+)$", "#$1").to_list()
    return list(found)
