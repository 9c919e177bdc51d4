"""Gives a vector to words in the text that have no row of their own, such as a phrase.

Their contexts are counted and weighted as a row of the matrix is, and that row is projected onto the SVD's dimensions
("folding in": Deerwester et al. 1990). For a word that has a row, this gives its vector before any borrowing.
"""

import numpy as np

from core.arrays import Floats, Ints, containing
from core.model.model import Model
from core.model.positional import MOST_CONTEXTS
from core.model.weighting import RowCounts
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.text.stream import stream_places
from core.text.stretches import window_limits

_USES_AT_ONCE = 1 << 18
_SAMPLE_ROWS, _SAMPLE_DIMENSIONS = 5000, 100


def fold_in(model: Model, starts: Ints, ends: Ints, progress: Progress = silent) -> Floats:
    """The vector of the uses between these token positions. It is all zeros if they have none."""
    row = model.weights.weigh_row(_row_counts(model, starts, ends, progress)).toarray()[0].astype(np.float32)
    factors, used = model.factors, model.space.used
    # V = Xᵀ U / S, so the row needs only its likeness to each row of the matrix.
    along = (model.weights.matrix @ row) @ factors.u[:, used] / factors.s[used]
    is_rounding = np.linalg.norm(along) <= 1e-5 * np.linalg.norm(row)
    return np.asarray(along * factors.s[used] ** (model.space.power - 1) * (not is_rounding), np.float32)


def window_vectors(model: Model, rows: Ints) -> Floats:
    """These words' vectors from the window's block of positional weights alone, which says nothing of word order.

    To be quick on a large text, it gives only the leading dimensions, and finds `V` from the most used words.
    """
    matrix, factors, used = model.weights.matrix, model.factors, model.space.used
    used, contexts = (
        slice(used.start, min(used.stop, used.start + _SAMPLE_DIMENSIONS)),
        min(len(model.words), MOST_CONTEXTS),
    )
    sample = matrix[:_SAMPLE_ROWS, :contexts]
    v = sample.T @ (factors.u[:_SAMPLE_ROWS, used] / factors.s[used].astype(np.float32))
    return np.asarray(matrix[rows][:, :contexts] @ v * factors.s[used] ** (model.space.power - 1), np.float32)


def _row_counts(model: Model, starts: Ints, ends: Ints, progress: Progress) -> RowCounts:
    stream, index = model.stream, model.index
    if model.settings.matrix == "documents":
        in_documents = np.bincount(containing(index.documents.starts, starts), minlength=len(index.documents))
        return RowCounts(len(starts), in_documents, in_documents, in_documents[:0], in_documents[:0])
    window, boundaries = model.resolved.window or 1, stream.boundary_positions

    def count(chunk: slice) -> Ints:
        """The plain and the tapered counts, then those of the words just before and just after."""
        firsts, lasts = starts[chunk], ends[chunk]
        lows, highs = window_limits(boundaries, np.stack([firsts, lasts - 1]), len(index.tokens.ids))
        lows, firsts, lasts, highs = stream_places(stream, index.wording, np.stack([lows[0], firsts, lasts, highs[1]]))
        counts = np.zeros((4, stream.size), np.int64)
        for distance in range(1, window + 1):
            left, right = firsts - distance, lasts + distance - 1
            sides = [
                np.bincount(stream.ids[at], minlength=stream.size) for at in (left[left >= lows], right[right < highs])
            ]
            counts[:2] += np.outer([1, window + 1 - distance], sum(sides))
            if distance == 1:
                counts[2:] = sides
        return counts

    plain, tapered, before, after = np.sum(run_all(count, slices(len(starts), _USES_AT_ONCE), progress), axis=0)
    return RowCounts(len(starts), plain, tapered, before, after)
