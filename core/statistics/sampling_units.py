"""The pieces of text that are resampled or shuffled: documents, or passages when documents are few."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints, containing, without_repeats
from core.model.model import Model
from core.text.stream import Stream

ENOUGH_DOCUMENTS = 20
PASSAGES_WANTED = 200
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


def find_units(model: Model) -> Units:
    """The documents or, if they are few or very unequal, their passages."""
    stream = model.stream
    lengths = np.diff(stream.document_starts, append=len(stream.ids))
    starts = whole = stream.document_starts[lengths > 0]
    # A few long books among many notes are still few documents.
    effective = lengths.sum() ** 2 / np.square(lengths, dtype=float).sum()
    if len(whole) < ENOUGH_DOCUMENTS or effective < ENOUGH_DOCUMENTS / 2:
        starts = np.union1d(whole, passage_cuts(stream.document_starts, lengths, stream.boundaries))
    documents = containing(stream.document_starts, starts)
    return Units(starts, np.diff(starts, append=len(stream.ids)), documents, len(starts) > len(whole))


def passage_cuts(starts: Ints, lengths: Ints, boundaries: Ints, wanted: int = PASSAGES_WANTED) -> Ints:
    """Where passages start inside documents: at even steps, moved back to a boundary if one is near."""
    size = int(np.clip(lengths.sum() // wanted, _SHORTEST, _LONGEST))
    found = [np.empty(0, np.int64)]
    for document in np.flatnonzero(lengths >= 2 * size):
        count = lengths[document] // size
        found.append(starts[document] + np.arange(1, count) * lengths[document] // count)
    even, boundaries = np.concatenate(found), np.append(0, boundaries)
    before = boundaries[containing(boundaries, even)]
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
    no_way_back = np.zeros(1, int)
    return Stream(
        ids, stream.size, stream.most_uses, boundaries, starts[chosen][opens_document], no_way_back, no_way_back
    )
