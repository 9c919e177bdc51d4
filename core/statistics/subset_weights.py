"""Counts and weighs a part of the corpus as the model did the whole."""

from core.arrays import Ints, Sparse
from core.model.counting import count_in_documents, count_pairs
from core.model.model import Model
from core.model.weighting import is_tapered, weigh
from core.progress import Progress
from core.text.stream import Stream


def weights_of(model: Model, subset: Stream, uses: Ints, progress: Progress) -> Sparse:
    name = model.weights.name
    if model.settings.matrix == "words":
        counts = count_pairs(subset, model.resolved.window or 1, is_tapered(name), progress)
    else:
        counts = count_in_documents(subset, progress)
    return weigh(counts, name, uses, progress).matrix if counts.nnz else counts
