"""The two count matrices."""

from collections.abc import Iterable

import numpy as np
import scipy

from core.arrays import Ints, Sparse, containing
from core.language import tr
from core.parallel import CORES, in_background, results, slices
from core.progress import Progress, silent
from core.text.stream import Stream
from core.text.stretches import room_after

_MOST_PAIRS_AT_ONCE = 8_000_000
"""Larger chunks leave fewer matrices to add up, but each core holds one in memory."""
_MOST_WORDS_AT_ONCE = 2_000_000


def count_pairs(stream: Stream, window: int, tapered: bool = False, progress: Progress = silent) -> Sparse:
    """The word-by-word co-occurrence matrix. If `tapered`, a pair adds `window + 1 - distance` instead of 1."""
    upper = count_pairs_once(stream, window, tapered, progress)
    progress(tr("Counting"), 1)
    return in_background(lambda: upper + upper.T, progress)


def count_pairs_once(stream: Stream, window: int, tapered: bool, progress: Progress) -> Sparse:
    """Each pair in the row of its more frequent word only, which gives an upper triangle."""
    length = min(max(-(-len(stream.ids) // CORES), 20_000), _MOST_PAIRS_AT_ONCE // window)
    chunks = slices(len(stream.ids), length)
    return _total(results(lambda chunk: _count_chunk(stream, chunk, window, tapered), chunks, progress, tr("Counting")))


def count_following(stream: Stream, progress: Progress = silent) -> Sparse:
    """How often the column's word stands just after the row's, inside one boundary."""

    def count(chunk: slice) -> Sparse:
        places = chunk.start + np.flatnonzero(room_after(stream.boundaries, chunk, len(stream.ids)))
        return _count_cells(stream.ids[places], stream.ids[places + 1], (stream.size, stream.size))

    return _total(results(count, slices(len(stream.ids), _MOST_WORDS_AT_ONCE), progress, tr("Counting")))


def count_in_documents(stream: Stream, progress: Progress = silent) -> Sparse:
    """The word-by-document count matrix."""
    starts = stream.document_starts

    def count(chunk: slice) -> Sparse:
        first, last = containing(starts, [chunk.start, chunk.stop - 1])
        edges = np.append(np.maximum(starts[first : last + 1], chunk.start), chunk.stop)
        documents = np.repeat(np.arange(first, last + 1), np.diff(edges))
        return _count_cells(stream.ids[chunk], documents, (stream.size, len(starts)))

    return _total(results(count, slices(len(stream.ids), _MOST_WORDS_AT_ONCE), progress, tr("Counting")))


def _count_chunk(stream: Stream, chunk: slice, window: int, tapered: bool) -> Sparse:
    """Each pair once, the lower id first. Sorting packed keys is several times faster than summing a COO matrix.

    Nearly every pair has a frequent word, whose low id lets the key fit in 32 bits. These sort twice as fast.
    """
    id_bits, weight_bits = stream.size.bit_length(), window.bit_length()
    row_shift = id_bits + weight_bits
    room = np.minimum(room_after(stream.boundaries, chunk, len(stream.ids)), window).astype(np.uint8)
    ids = stream.ids[chunk.start : chunk.stop + window].view(np.uint32)
    short, filled, long = np.empty(int(room.sum()), np.uint32), 0, [np.empty(0, np.int64)]
    for piece in slices(len(room), 1 << 16):  # Small enough to stay in the processor's cache.
        for distance in range(1, window + 1):
            right = ids[piece.start + distance : piece.stop + distance]
            left, is_pair = ids[piece][: len(right)], room[piece][: len(right)] >= distance
            rows = np.minimum(left, right)
            rest = np.maximum(left, right) << weight_bits | (window + 1 - distance if tapered else 1)
            if id_bits + row_shift > 32:
                wide = np.flatnonzero(is_pair & (rows >= 1 << max(32 - row_shift, 0)))
                long.append(rows[wide].astype(np.int64) << row_shift | rest[wide])
                is_pair[wide] = False
            packed = (rows << row_shift | rest)[is_pair]
            short[filled : filled + len(packed)] = packed
            filled += len(packed)
    summed = [_sum_weights(keys, weight_bits) for keys in (short[:filled], np.concatenate(long))]
    cells, values = map(np.concatenate, zip(*summed, strict=True))
    # A cell cannot exceed this, so 32 bits are enough for all but absurdly repetitive texts.
    ceiling = 2 * window * (window if tapered else 1) * stream.most_uses
    return _matrix(cells, values if ceiling < 2**31 else values.astype(np.int64), id_bits, (stream.size, stream.size))


def _sum_weights(keys: Ints, weight_bits: int) -> tuple[Ints, Ints]:
    """The distinct keys, in order and without their lowest bits, and the sum of those bits for each."""
    keys.sort()
    running = keys.astype(np.int32)
    running &= (1 << weight_bits) - 1
    np.cumsum(running, out=running)
    keys >>= weight_bits
    ends = _last_of_each(keys)
    return keys[ends], np.diff(running[ends], prepend=np.int32(0))


def _count_cells(rows: Ints, columns: Ints, shape: tuple[int, int]) -> Sparse:
    keys = rows.astype(np.int64) << 32 | columns
    keys.sort()
    ends = _last_of_each(keys)
    return _matrix(keys[ends], np.diff(ends, prepend=-1).astype(np.int32), 32, shape)


def _last_of_each(keys: Ints) -> Ints:
    is_last = np.ones(len(keys), bool)
    np.not_equal(keys[1:], keys[:-1], out=is_last[:-1])
    return np.flatnonzero(is_last)


def _matrix(keys: Ints, values: Ints, column_bits: int, shape: tuple[int, int]) -> Sparse:
    row_starts = np.searchsorted(keys, np.arange(shape[0] + 1) << column_bits).astype(np.int32)
    matrix = scipy.sparse.csr_array((values, (keys & (1 << column_bits) - 1).astype(np.int32), row_starts), shape)
    matrix.has_canonical_format = True
    return matrix


def _total(matrices: Iterable[Sparse]) -> Sparse:
    """Adds matrices of like size, as merge sort does, so that no cell is copied many times."""
    stack: list[Sparse] = []
    for matrix in matrices:
        while stack and stack[-1].nnz < 2 * matrix.nnz:
            matrix = stack.pop() + matrix
        stack.append(matrix)
    return sum(reversed(stack[:-1]), stack[-1])
