"""Divides a text into stretches: those that a window may not leave, and passages of about one size.

A stretch runs from its boundary to the next. Numbers may be positions among the tokens or places in the stream.
"""

from collections.abc import Callable
from hashlib import blake2b

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing, ranges
from core.documents import Documents
from core.language import tr
from core.progress import Progress, silent


def boundary_starts(boundary: str, documents: Documents, sentence_starts: Callable[[], Ints]) -> Ints:
    """The tokens at which windows stop, for a value of the setting `boundary`. Sentences are found only if needed."""
    if boundary == "sentence":
        return sentence_starts()
    return documents.starts if boundary == "document" else documents.line_starts


def window_limits(boundaries: Ints, places: Ints, end: int) -> tuple[Ints, Ints]:
    """The boundary rule: a window reaches back to the last boundary at or before its place, and ends before the next.

    Returns the first place and the end that each window may reach, in a text that stops at `end`.
    """
    if not len(boundaries):
        return np.zeros_like(places), np.full_like(places, end)
    following = np.searchsorted(boundaries, places, side="right")
    lows = np.where(following > 0, boundaries.take(following - 1, mode="clip"), 0)
    return lows, np.where(following < len(boundaries), boundaries.take(following, mode="clip"), end)


def room_after(boundaries: Ints, chunk: slice, end: int) -> Ints:
    """For every place in the chunk, how many more follow within `window_limits`."""
    first, last = np.searchsorted(boundaries, [chunk.start, chunk.stop - 1], side="right")
    starts = np.append(chunk.start, boundaries[first:last])
    ends = np.repeat(window_limits(boundaries, starts, end)[1], np.diff(starts, append=chunk.stop))
    return np.asarray(ends - np.arange(chunk.start + 1, chunk.stop + 1))


def passage_cuts(starts: Ints, lengths: Ints, size: int, boundaries: Ints) -> Ints:
    """Where to cut each stretch into equal passages of at least `size`. A cut moves back to a boundary that is near."""
    counts = np.maximum(lengths // size, 1)
    owners = np.repeat(np.arange(len(starts)), counts - 1)
    even = starts[owners] + ranges(np.ones_like(counts), counts - 1) * lengths[owners] // counts[owners]
    boundaries = np.append(0, boundaries)
    before = boundaries[containing(boundaries, even)]
    return np.asarray(np.where(even - before <= size // 2, before, even))


def without_overlaps(starts: Ints, ends: Ints) -> Flags:
    """Selects ascending stretches greedily from left to right so that none overlap, by pointer jumping."""
    if (is_clear := starts[1:] >= np.maximum.accumulate(ends)[:-1]).all():
        return np.ones(len(starts), bool)
    taken, following = np.concatenate([[True], is_clear, [True]]), np.append(np.searchsorted(starts, ends), len(starts))
    while not taken[reached := following[taken]].all():
        taken[reached] = True
        following = following[following]
    return taken[:-1]


def are_repeats(ids: Ints, starts: Ints, ends: Ints, progress: Progress = silent) -> Flags:
    """Whether each stretch has the same ids as one that is listed before it. They are not empty and do not overlap."""
    # Hashing holds the GIL, so it is kept for the stretches whose length, last id and sum of the others come again.
    order, sums = np.argsort(starts), np.zeros(len(starts), np.uint32)
    edges = np.column_stack([starts, ends - 1])[order].ravel()
    sums[order] = np.add.reduceat(ids.view(np.uint32), edges, dtype=np.uint32)[::2]
    signs = pl.DataFrame([ends - starts, ids[ends - 1], sums], orient="col")
    seen: set[bytes] = set()
    repeated = np.zeros(len(starts), bool)
    for done, row in enumerate(signs.is_duplicated().arg_true()):
        if done % 5000 == 0:
            progress(tr("Finding duplicates"), row / len(starts))
        digest = blake2b(ids[starts[row] : ends[row]].tobytes(), digest_size=16).digest()
        repeated[row] = digest in seen
        seen.add(digest)
    return repeated
