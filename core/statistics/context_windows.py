"""The words around given places in the stream."""

import numpy as np

from core.arrays import Flags, Ints, containing
from core.text.stream import Stream


def context_windows(stream: Stream, places: Ints, window: int) -> tuple[Ints, Flags, Ints]:
    """The ids in each place's window, one row a place; which of them count; and each column's distance.

    A word is not its own company here: that would make being more frequent look like being used differently.
    """
    offsets = np.delete(np.arange(-window, window + 1), window)
    stretch = containing(stream.boundaries, places)
    is_last = stretch + 1 == len(stream.boundaries)
    ends = np.where(is_last, len(stream.ids), stream.boundaries.take(stretch + 1, mode="clip"))
    around = places[:, None] + offsets
    ids = stream.ids.take(around, mode="clip")
    inside = (around >= stream.boundaries[stretch][:, None]) & (around < ends[:, None])
    return ids, inside & (ids != stream.ids[places][:, None]), np.abs(offsets)
