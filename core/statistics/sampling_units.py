"""The pieces of text that are resampled or shuffled: documents, or passages when documents are few."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints, containing, without_repeats
from core.model.model import Model
from core.text.stream import Stream

ENOUGH_DOCUMENTS = 20
ENOUGH_ON_A_SIDE = 5
_PASSAGES_WANTED = 200
_SHORTEST, _LONGEST = 20, 500


@dataclass(frozen=True, eq=False)
class Units:
    """Consecutive stretches that cover the stream. None is empty or leaves its document."""

    starts: Ints
    lengths: Ints
    documents: Ints
    are_passages: bool

    def __len__(self) -> int:
        return len(self.starts)


def find_units(model: Model, sides: Ints | None = None) -> Units:
    """The units for resampling or, given each document's side, for a comparison."""
    stream = model.stream
    lengths = np.diff(stream.document_starts, append=len(stream.ids))
    starts = whole = stream.document_starts[lengths > 0]
    if sides is None:
        # A few long books among many notes are still few documents.
        few = lengths.sum() ** 2 / np.square(lengths, dtype=float).sum() < ENOUGH_DOCUMENTS / 2
        few |= len(whole) < ENOUGH_DOCUMENTS
    else:
        sizes = [np.count_nonzero(lengths[sides == side]) for side in (0, 1)]
        few = sum(sizes) < ENOUGH_DOCUMENTS or min(sizes) < ENOUGH_ON_A_SIDE
        lengths = lengths * (sides >= 0)
    if few:
        starts = np.union1d(whole, _cuts(stream, lengths))
    documents = containing(stream.document_starts, starts)
    return Units(starts, np.diff(starts, append=len(stream.ids)), documents, len(starts) > len(whole))


def _cuts(stream: Stream, lengths: Ints) -> Ints:
    """Where passages start inside documents: at even steps, moved back to a boundary if one is near."""
    size = int(np.clip(lengths.sum() // _PASSAGES_WANTED, _SHORTEST, _LONGEST))
    found = [np.empty(0, np.int64)]
    for document in np.flatnonzero(lengths >= 2 * size):
        count = lengths[document] // size
        found.append(stream.document_starts[document] + np.arange(1, count) * lengths[document] // count)
    even = np.concatenate(found)
    before = stream.boundaries[containing(stream.boundaries, even)]
    return np.where(even - before <= size // 2, before, even)


def subset_of(stream: Stream, units: Units, chosen: Flags) -> Stream:
    """A stream of the chosen units alone, with the same word ids. It has no way back to the text."""
    kept = units.lengths * chosen
    starts = np.cumsum(kept) - kept
    owners = containing(units.starts, stream.boundaries)
    inside = chosen[owners] & (stream.boundaries < len(stream.ids))
    moved = (stream.boundaries + (starts - units.starts)[owners])[inside]
    follows = np.append(False, chosen[:-1])
    boundaries = without_repeats(np.sort(np.concatenate([moved, starts[chosen & ~follows]])))
    opens_document = np.diff(units.documents[chosen], prepend=-1) > 0
    ids = stream.ids[np.repeat(chosen, units.lengths)]
    return Stream(ids, stream.size, stream.most_uses, boundaries, starts[chosen][opens_document], np.zeros(1, int))
