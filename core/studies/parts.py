"""Counts and weighs a part of the corpus as the build did the whole."""

from core.arrays import Ints, Sparse
from core.model.build import Build
from core.model.counting import count_in_documents, count_pairs
from core.model.weighting import is_tapered, weigh
from core.progress import Progress
from core.text.stream import Stream


def weights_of(build: Build, part: Stream, uses: Ints, progress: Progress) -> Sparse:
    name = build.details.weights.name
    if build.settings.matrix == "words":
        counts = count_pairs(part, build.resolved.window or 1, is_tapered(name), progress)
    else:
        counts = count_in_documents(part, progress)
    return weigh(counts, name, uses, progress).matrix if counts.nnz else counts
