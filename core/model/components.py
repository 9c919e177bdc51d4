"""Finds groups of words that never meet one another."""

import numpy as np

from core.arrays import Ints, Sparse


def component_labels(links: Sparse) -> Ints:
    """For each row of a symmetric matrix, the lowest row that it is connected to."""
    labels = np.arange(links.shape[0])
    linked = np.diff(links.indptr) > 0
    # Nearly every word meets a very frequent one, so the first cell of each row settles almost all of them.
    labels[linked] = np.minimum(labels[linked], links.indices[links.indptr[:-1][linked]])
    while True:
        while not np.array_equal(labels, jumped := labels[labels]):
            labels = jumped
        open_rows = np.flatnonzero(linked & (labels > 0))
        if not len(open_rows):
            return labels
        rest = links[open_rows]
        lowest = np.minimum.reduceat(labels[rest.indices], rest.indptr[:-1])
        if (lowest >= labels[open_rows]).all():
            return labels
        np.minimum.at(labels, labels[open_rows], lowest)
