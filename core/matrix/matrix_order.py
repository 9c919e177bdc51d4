"""Which rows and columns of a matrix the Matrix tab shows, and in what order."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Floats, Ints, unit_rows
from core.collation import sort_keys
from core.language import phrase
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.queries import find_each, query_problem
from core.search.word_lists import WordList
from core.text.index import Index

ORDERS = {
    "telling": phrase("Main words"),
    "given": phrase("Most used"),
    "alphabet": phrase("By alphabet"),
    "strength": phrase("By strength"),
}


@dataclass(frozen=True)
class MatrixChoice:
    order: str = "telling"
    word_list: str = ""
    """The name of the word list that the matrix follows. Without one it follows the words listed on the map, if any."""


@dataclass(frozen=True, eq=False)
class Arranged:
    """A matrix with the rows and columns to show, in their order."""

    matrix: MatrixView
    rows: Ints
    columns: Ints

    def table(self, shown_rows: Ints | None = None, progress: Progress = silent) -> pl.DataFrame:
        return self.matrix.table(self.rows if shown_rows is None else self.rows[shown_rows], progress, self.columns)


def arrange(matrix: MatrixView, order: str, listed: pl.Series | None = None, selected: str = "") -> Arranged:
    """Only axes of words are limited to the `listed` words, or put in order by alphabet."""
    own = matrix.rows.names.index_of(selected) if order == "strength" and matrix.rows.holds_words else None
    rows = _ordered(matrix.rows, order, listed)
    height, width = matrix.shape
    if matrix.is_word_by_word:
        # A word's columns for its several places stay side by side.
        columns: Ints = (rows[:, None] + np.arange(0, width, height)).ravel()
    else:
        columns = _ordered(matrix.columns, order, listed)
    if own is not None:
        cells = matrix.row(own)
        likeness = cells[:height].copy() if matrix.is_word_by_word else _cosines(matrix, cells)
        likeness[own] = np.inf
        rows = rows[np.argsort(-likeness[rows], kind="stable")]
        columns = columns[np.argsort(-cells[columns], kind="stable")]
    return Arranged(matrix, rows, columns)


def _ordered(axis: Axis, order: str, listed: pl.Series | None) -> Ints:
    found: Ints = np.arange(len(axis.names))
    if order == "alphabet" and axis.holds_words:
        found = sort_keys(axis.names).arg_sort().to_numpy().astype(int)
    elif order != "given" and axis.telling:
        found = np.argsort(-axis.telling()[: len(found)], kind="stable")
    if listed is None or not axis.holds_words:
        return found
    return np.asarray(found[axis.names.is_in(listed.implode()).to_numpy()[found]])


def _cosines(matrix: MatrixView, cells: Floats) -> Floats:
    """How like these cells each row is."""
    if isinstance(matrix.values, np.ndarray):
        return np.asarray(unit_rows(matrix.values.astype(np.float32)) @ cells)
    values = matrix.values.astype(np.float64)
    return np.asarray(values @ cells / np.sqrt(values.power(2).sum(axis=1)).clip(1e-30))


def listed_words(index: Index, queries: Sequence[str], lists: Sequence[WordList], progress: Progress) -> pl.Series:
    """The words that these queries name, or match one at a time."""
    found = [index.lexicon.find_all(pl.Series(queries, dtype=pl.String))]
    understood = [query for query in queries if not query_problem(index.lexicon, query, lists)]
    for matches in find_each(index, understood, lists, progress):
        alone = matches.starts[matches.ends - matches.starts == 1]
        found.append(np.unique(index.wording.words_at(alone)))
    words = np.concatenate(found)
    return index.lexicon.words.gather(words[words >= 0])
