"""Why words are close: the contexts in the weighted matrix, and the words that make up a dimension."""

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints, Sparse, best_first, unit_rows
from core.language import tr
from core.model.model import Model
from core.model.positional import Place
from core.similarity.contexts import context_names, split_column
from core.similarity.neighbours import Ranking

_LEAST_GAIN = 0.02
"""A smaller rise of a cosine is not worth telling."""


def row_cells(matrix: Sparse, row: int) -> tuple[Ints, Floats]:
    cells = slice(matrix.indptr[row], matrix.indptr[row + 1])
    return matrix.indices[cells], matrix.data[cells]


def cell(matrix: Sparse, row: int, column: int) -> float:
    columns, values = row_cells(matrix, row)
    at = columns.searchsorted(columns.dtype.type(column))
    return float(values[at]) if at < len(columns) and columns[at] == column else 0.0


def shared_contexts(model: Model, first: int, second: int, count: int = 10, least_uses: int = 1) -> Ranking:
    """The contexts of both words, each with its share of their rows' dot product."""
    (a, of_a), (b, of_b) = (row_cells(model.weights.matrix, row) for row in (first, second))
    columns, in_a, in_b = np.intersect1d(a, b, assume_unique=True, return_indices=True)
    products = of_a[in_a].astype(np.float64) * of_b[in_b]
    shares = products / (products.sum() or 1)
    if model.settings.matrix == "words":
        shares[model.uses[columns % len(model.words)] < least_uses] = -np.inf
    best = best_first(shares, count)
    return Ranking(columns[best], shares[best])


def dimension_ends(model: Model, dimension: int, count: int = 6) -> tuple[list[str], list[str]]:
    """The words furthest towards the low end and the high end of one of the SVD's dimensions."""
    values = np.ascontiguousarray(model.factors.u[:, dimension])

    def end(scores: Floats) -> list[str]:
        rows = best_first(scores, count)
        return model.words.gather(rows[scores[rows] > 1e-6]).to_list()

    return end(-values), end(values)


def _cosines_before_and_after_borrowing(model: Model, word: int, others: Ints) -> tuple[Floats, Floats]:
    used, rows = model.space.used, np.append(word, others)
    own = unit_rows(model.factors.u[rows, used] * model.factors.s[used] ** model.space.power)
    now = model.space.words.unit(rows)
    return own[1:] @ own[0], now[1:] @ now[0]


def are_close_by_spelling(model: Model, word: int | None, others: Ints) -> Flags:
    """For each of the others, whether borrowing from relatives gave it most of its cosine with the word."""
    if word is None:
        return np.zeros(len(others), bool)
    by_use, now = _cosines_before_and_after_borrowing(model, word, others)
    return np.asarray((now > 0) & (now - by_use > np.maximum(by_use, _LEAST_GAIN)))


def spelling_remark(model: Model, first: int, second: int) -> str:
    """Says so if borrowing from relatives has brought the two words noticeably closer."""
    rows = [first, second]
    by_use, now = (
        float(cosines[0]) for cosines in _cosines_before_and_after_borrowing(model, first, np.array([second]))
    )
    if model.space.loans is None or now - by_use < _LEAST_GAIN:
        return ""
    loans = model.space.loans[rows].sum(axis=0)
    if loans[rows].any():
        return tr(
            "Their related spellings played a part. By use alone, their similarity is {cosine:.2f}.", cosine=by_use
        )
    return tr(
        "Related spellings, such as “{relative}”, played a part. By use alone, their similarity is {cosine:.2f}.",
        relative=model.words[int(loans.argmax())],
        cosine=by_use,
    )


def context_table(model: Model, found: Ranking, score: str, rows: list[int]) -> pl.DataFrame:
    """The contexts by name, with their scores, their columns (`row`), and their counts with each word."""
    times = {
        f"times_{number}": pl.Series(_times_with(model, row, found.rows), dtype=pl.Int64)
        for number, row in enumerate(rows, 1)
    }
    return pl.DataFrame({"context": context_names(model, found.rows), score: found.scores, **times, "row": found.rows})


def _times_with(model: Model, row: int, columns: Ints) -> list[int]:
    """The count behind each of these columns of the weights."""
    following = model.weights.following
    if following is None:
        return [int(cell(model.counts, row, column)) for column in columns]

    def count(place: Place, word: int) -> float:
        if place == Place.NEAR:
            return cell(model.counts, row, word)
        return cell(following, row, word) if place == Place.AFTER else cell(following, word, row)

    return [int(count(*split_column(model, column))) for column in columns]
