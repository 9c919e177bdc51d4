"""Why words are close: the contexts in the weighted matrix, and the words that make up a dimension."""

import numpy as np
import polars as pl

from core.arrays import Floats, Ints, Sparse, best_first
from core.explore.neighbours import Ranking
from core.model.model import Model


def row_cells(matrix: Sparse, row: int) -> tuple[Ints, Floats]:
    cells = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return matrix.indices[cells], matrix.data[cells]


def cell(matrix: Sparse, row: int, column: int) -> float:
    columns, values = row_cells(matrix, row)
    at = columns.searchsorted(columns.dtype.type(column))
    return float(values[at]) if at < len(columns) and columns[at] == column else 0.0


def context_names(model: Model, columns: Ints) -> pl.Series:
    return model.words.gather(columns) if model.settings.matrix == "words" else model.documents.names(columns)


def surprise(seen: Floats | Ints, shares: Floats) -> Floats:
    """The log-likelihood ratio of each count against its word's share of the text; minus infinity if it is below it."""
    expected = np.maximum(shares * seen.sum(), 1e-12)
    return np.asarray(
        np.where(seen > expected, 2 * (seen * np.log(np.maximum(seen, 1) / expected) - seen + expected), -np.inf)
    )


def appears_with(model: Model, row: int, count: int = 10, least_uses: int = 1) -> Ranking:
    """The words that stand near this one most clearly beyond chance. The largest weights are mostly rare words."""
    columns, seen = row_cells(model.counts, row)
    return _strongest(model, columns, surprise(seen, model.uses[columns] / model.uses.sum()), count, least_uses, [row])


def shared_contexts(model: Model, first: int, second: int, count: int = 10, least_uses: int = 1) -> Ranking:
    """The contexts of both words, each with its share of their rows' dot product."""
    (a, of_a), (b, of_b) = (row_cells(model.weights.matrix, row) for row in (first, second))
    columns, in_a, in_b = np.intersect1d(a, b, assume_unique=True, return_indices=True)
    products = of_a[in_a].astype(np.float64) * of_b[in_b]
    return _strongest(model, columns, products / (products.sum() or 1), count, least_uses, [])


def dimension_ends(model: Model, dimension: int, count: int = 6) -> tuple[list[str], list[str]]:
    """The words furthest towards the low end and the high end of one of the SVD's dimensions."""
    values = np.ascontiguousarray(model.factors.u[:, dimension])

    def end(scores: Floats) -> list[str]:
        rows = best_first(scores, count)
        return model.words.gather(rows[scores[rows] > 1e-6]).to_list()

    return end(-values), end(values)


def _strongest(model: Model, columns: Ints, scores: Floats, count: int, least_uses: int, but: list[int]) -> Ranking:
    if model.settings.matrix == "words":
        scores = np.where((model.uses[columns] >= least_uses) & ~np.isin(columns, but), scores, -np.inf)
    best = best_first(scores, count)
    return Ranking(columns[best], scores[best])


def context_table(model: Model, found: Ranking, score: str, rows: list[int]) -> pl.DataFrame:
    """The contexts by name, with their scores, their columns (`row`), and their counts with each of the words."""
    counts = model.counts
    times = {
        f"times_{number}": pl.Series([cell(counts, row, column) for column in found.rows], dtype=pl.Float64).cast(int)
        for number, row in enumerate(rows, 1)
    }
    return pl.DataFrame({"context": context_names(model, found.rows), score: found.scores, **times, "row": found.rows})
