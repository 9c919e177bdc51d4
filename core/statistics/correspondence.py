"""Correspondence analysis (Greenacre 2007): the SVD of a table's standardised residuals."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Floats, Ints

_ZERO = 1e-9
"""A smaller singular value is rounding."""


@dataclass(frozen=True, eq=False)
class Correspondence:
    """The first two axes of the analysis. An axis that the table does not have is all zeros."""

    rows: Floats
    columns: Floats
    """`rows` and `columns` are principal coordinates."""
    shares: Floats
    """Each axis's share of the whole inertia."""


def correspondence(counts: Ints) -> Correspondence:
    """Analyses a table in which no row or column is all zeros. Each axis points to its furthest column."""
    table = counts / counts.sum()
    row_roots, column_roots = np.sqrt(table.sum(axis=1)), np.sqrt(table.sum(axis=0))
    expected = np.outer(row_roots, column_roots)
    u, s, vt = np.linalg.svd(table / expected - expected, full_matrices=False)
    rows, columns, shares = np.zeros((len(row_roots), 2)), np.zeros((len(column_roots), 2)), np.zeros(2)
    for axis in np.flatnonzero(s[:2] > _ZERO):
        places = vt[axis] * s[axis] / column_roots
        sign = np.sign(places[np.argmax(np.abs(places).round(9))])
        rows[:, axis], columns[:, axis] = sign * u[:, axis] * s[axis] / row_roots, sign * places
        shares[axis] = s[axis] ** 2 / (s @ s)
    return Correspondence(rows, columns, shares)
