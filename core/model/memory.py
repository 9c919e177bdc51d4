"""Refuses settings that cannot fit in memory, before the work starts."""

import numpy as np

from core.arrays import Ints
from core.errors import UserError
from core.language import tr
from core.model.lanczos import basis_size

_ALWAYS_FITS = 1.5e9
_BYTES_A_CELL = 30
"""This covers the counts, the weights, and the copies that are made while they are added up."""


def expected_cells(uses: Ints, window: int) -> float:
    """Non-zero cells if words met by chance. Real text repeats itself, so it has fewer."""
    words, edges = np.histogram(np.log(uses), 40)
    typical = np.exp((edges[:-1] + edges[1:]) / 2)
    meetings = 2 * window * np.outer(typical, typical) / uses.sum()
    return float(words @ -np.expm1(-meetings) @ words)


def bytes_needed(uses: Ints, window: int | None, documents: int, dimensions: int) -> tuple[float, float]:
    """The memory that the matrix and the SVD need. Without a window, the matrix is word by document."""
    words = len(uses)
    if window:
        return _BYTES_A_CELL * expected_cells(uses, window), 4.0 * words * (basis_size(dimensions) + 2 * dimensions)
    cells = float(np.minimum(uses, documents).sum())
    solver = 8.0 * min(words, documents) * basis_size(dimensions)
    return 2 * _BYTES_A_CELL * cells, solver + 12.0 * (words + documents) * dimensions


def check_fits(matrix: float, svd: float, available: float | None = None) -> None:
    if available is None:
        if matrix + svd < _ALWAYS_FITS:
            return
        import psutil

        # macOS compresses other programs' memory to make room, so there only what is wired down is out of reach.
        state = psutil.virtual_memory()
        available = state.total - state.wired if hasattr(state, "wired") else state.available
    if matrix + svd <= available:
        return
    sizes = {"needed": f"{(matrix + svd) / 1e9:.1f}", "free": f"{available / 1e9:.1f}"}
    if matrix > svd:
        advice = tr("Lower the window or raise the minimum count.")
    else:
        advice = tr("Lower the dimensions or raise the minimum count.")
    raise UserError(
        tr("These settings need about {needed} GB of memory, and {free} GB is free.", **sizes) + " " + advice
    )
