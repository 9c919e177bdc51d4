"""The two steps that follow the settings: from a stream to weights, and from the SVD to vectors."""

from collections.abc import Callable
from dataclasses import replace

from core.arrays import Ints, Sparse
from core.model.counting import count_in_documents, count_pairs
from core.model.positional import STRENGTHS, positional_weights
from core.model.relatives import borrow, find_relatives
from core.model.space import Space, make_space
from core.model.svd import Factors
from core.model.weighting import Weights, weigh
from core.progress import Progress, silent
from core.settings import Settings
from core.text.lexicon import Lexicon
from core.text.stream import Stream


def counts_of(stream: Stream, resolved: Settings, progress: Progress) -> Sparse:
    if resolved.matrix == "words":
        return count_pairs(stream, resolved.window or 1, False, progress)
    return count_in_documents(stream, progress)


def weights_of(
    stream: Stream, uses: Ints, resolved: Settings, progress: Progress, counts: Callable[[], Sparse] | None = None
) -> Weights:
    """`counts` gives the plain counts, for a caller that keeps them. Weightings that use distance count again."""
    name, window = resolved.weighting or "counts", resolved.window or 1
    if name == "positional":
        return positional_weights(stream, window, uses, STRENGTHS[resolved.alike], progress)
    if name == "balanced":
        return weigh(count_pairs(stream, window, True, progress), name, uses, progress)
    return weigh(counts() if counts else counts_of(stream, resolved, progress), name, uses, progress)


def space_of(
    factors: Factors, lexicon: Lexicon, resolved: Settings, progress: Progress = silent, relatives: Sparse | None = None
) -> Space:
    space = make_space(factors, resolved.skip, resolved.dimensions or 1, resolved.power or 0.0)
    if resolved.borrows:
        uses = lexicon.counts[: len(space.words)]
        relatives = find_relatives(lexicon, len(uses), progress) if relatives is None else relatives
        words, loans = borrow(space.words, relatives, uses, progress)
        space = replace(space, words=words, loans=loans, relatives=relatives)
    return space.at_unit_length() if resolved.unit_length else space
