"""The words that are counted, in order, with the rare and the ignored ones gone."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from core.arrays import Ints, containing, without_repeats
from core.documents import Documents
from core.language import tr
from core.parallel import results, slices
from core.progress import Progress, silent
from core.text.wording import Wording

_CHUNK = 1 << 17


@dataclass(frozen=True, eq=False)
class Stream:
    ids: Ints
    size: int
    """The number of distinct words. Ids are their places in the lexicon."""
    most_uses: int
    """No word occurs more often than this."""
    boundaries: Ints
    """Where each stretch starts that a window may not leave. Every document starts one."""
    document_starts: Ints
    boundary_positions: Ints
    """The boundaries among the tokens, where a word that is not counted has a position too."""
    chunk_starts: Ints
    """Where each chunk of tokens starts here, which is the way back to the text."""


def make_stream(
    wording: Wording, documents: Documents, boundaries: Ints, size: int, progress: Progress = silent
) -> Stream:
    """Keeps the first `size` words of the lexicon, in text order. `boundaries` are positions among the tokens."""
    row_of_form = wording.limited_to(size).word_of_form

    def keep(chunk: slice) -> tuple[Ints, Ints, Ints]:
        rows = row_of_form.take(wording.ids[chunk])
        kept = np.flatnonzero(rows >= 0)
        stop = chunk.stop + 1 if chunk.stop == len(wording.ids) else chunk.stop  # Empty documents can come last.
        stops, starts = (
            np.searchsorted(kept, marks[slice(*np.searchsorted(marks, [chunk.start, stop]))] - chunk.start)
            for marks in (boundaries, documents.starts)
        )
        return rows[kept], without_repeats(np.sort(np.concatenate([stops, starts]))), starts

    ids = np.empty(wording.lexicon.counts[:size].sum(), np.int32)
    chunk_starts, all_stops, all_starts = [0], [], []
    for rows, stops, starts in results(keep, slices(len(wording.ids), _CHUNK), progress, tr("Listing words")):
        at = chunk_starts[-1]
        ids[at : at + len(rows)] = rows
        all_stops.append(at + stops)
        all_starts.append(at + starts)
        chunk_starts.append(at + len(rows))
    stops, document_starts = without_repeats(np.concatenate(all_stops)), np.concatenate(all_starts)
    most_uses = int(wording.lexicon.counts.max(initial=0))
    return Stream(ids, size, most_uses, stops, document_starts, boundaries, np.array(chunk_starts))


def token_positions(stream: Stream, wording: Wording, places: Ints) -> Ints:
    """The positions among the tokens of these places in the stream."""
    found = np.empty(len(places), np.int64)
    for chunk, own, kept in _by_chunk(stream, wording, containing(stream.chunk_starts, places)):
        found[own] = kept[places[own] - stream.chunk_starts[chunk]]
    return found


def stream_places(stream: Stream, wording: Wording, positions: Ints) -> Ints:
    """For each position among the tokens, the place in the stream of the first counted word from there on."""
    flat, found = positions.ravel(), np.empty(positions.size, np.int64)
    for chunk, own, kept in _by_chunk(stream, wording, flat // _CHUNK):
        found[own] = np.searchsorted(kept, flat[own]) + stream.chunk_starts[chunk]
    return found.reshape(positions.shape)


def _by_chunk(stream: Stream, wording: Wording, chunks: Ints) -> Iterator[tuple[int, Ints, Ints]]:
    """Each distinct chunk, where `chunks` names it, and the positions of its counted words."""
    order = np.argsort(chunks, kind="stable")
    is_counted = wording.limited_to(stream.size).word_of_form >= 0
    for own in np.split(order, np.flatnonzero(np.diff(chunks[order])) + 1) if len(order) else ():
        first = (chunk := int(chunks[own[0]])) * _CHUNK
        yield chunk, own, np.flatnonzero(is_counted.take(wording.ids[first : first + _CHUNK])) + first
