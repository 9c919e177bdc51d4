"""A matrix with named rows and columns, as the Matrix tab shows it: a cell at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.caching import cached
from core.headings import with_headings
from core.language import tr
from core.matrix.model_passages import of_cell
from core.model.model import Model
from core.model.row_blocks import row_block, row_blocks
from core.parallel import run_all
from core.progress import Progress, silent
from core.search.passages import Passages
from core.similarity.contexts import place_headings
from core.similarity.evidence import cell
from core.similarity.lookup import Selection
from core.usage.content_words import content_words

_REAL_TEXT = 1000
"""A shorter text is an example to work through, in which every word matters."""
_SAMPLE = 200_000
_BLOCK_CELLS = 1 << 19
MOST_GRID_CELLS = 2_000_000
"""A sparse matrix with more cells than this is exported as a list of those that are not zero."""


@dataclass(frozen=True, eq=False)
class Axis:
    """The rows or the columns of a matrix."""

    names: pl.Series
    select: Callable[[int], Selection] | None = None
    """What a click on one of them selects, if anything."""
    holds_words: bool = False
    telling: Callable[[], Floats] | None = None
    """How much each says about the text, if their own order would open on "the, of, and". It runs in the worker."""

    @staticmethod
    def of_words(words: pl.Series) -> "Axis":
        return Axis(words, lambda place: Selection(words[place]), holds_words=True)


@dataclass(frozen=True, eq=False)
class MatrixView:
    key: str
    title: str
    hint: str
    values: Any
    """A NumPy array, or a sparse matrix with sorted indices."""
    rows: Axis
    columns: Axis
    holds_counts: bool = False
    passages: Callable[[int, int], Passages] | None = None
    """Finds exactly the passages that a cell counts. It runs in the worker."""
    is_of_model: bool = False
    """Whether it is one of the matrices behind the map, whose words go by falling use."""

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.values.shape[0]), int(self.values.shape[1])

    @cached
    def is_word_by_word(self) -> bool:
        """Whether the columns are the rows' words, once or once for each place."""
        has_words = self.rows.holds_words and self.columns.holds_words and not self.shape[1] % max(self.shape[0], 1)
        return has_words and self.shape[0] > 0 and self.columns.names[: self.shape[0]].equals(self.rows.names)

    def row(self, row: int) -> Floats:
        cells = self.values[[row]]
        return np.asarray((cells if isinstance(cells, np.ndarray) else cells.toarray())[0], np.float64)

    def value(self, row: int, column: int) -> float | None:
        """None in a row that has no vector."""
        if not isinstance(self.values, np.ndarray):
            return cell(self.values, row, column)
        return float(self.values[row, column]) if self.holds_counts or self.values[row].any() else None

    def strength(self, value: float) -> float:
        """A number from 0 to 1, for shading. Counts span many powers of ten, so they are shaded by their logarithm."""
        share = math.log1p(value) / math.log1p(self._high) if self.holds_counts else abs(value) / self._high
        return min(share, 1)

    def table(self, rows: Ints | None = None, progress: Progress = silent, columns: Ints | None = None) -> pl.DataFrame:
        """These rows and columns, or all: as a grid or, if that would be huge, as `word, context, value`."""
        values, names, headings = self.values, self.rows.names, self.columns.names
        if rows is not None:
            values, names = values[rows], names.gather(rows)
        if columns is not None:
            values, headings = values[:, columns], headings.gather(columns)
        if not isinstance(values, np.ndarray):
            if values.shape[0] * values.shape[1] > MOST_GRID_CELLS:
                return with_headings(cell_list(values, names, headings.to_frame("context"), progress))
            values = values.toarray()
        # The corner is blank because any heading could also be one of the words.
        found = {" ": names}
        for name, numbers in zip(headings, values.T, strict=True):
            heading = name + " " * len(found) if name in found else name  # Two documents can have one name.
            found[heading] = pl.Series(numbers)
        return pl.DataFrame(found)

    @cached
    def _high(self) -> float:
        values = self.values.ravel() if isinstance(self.values, np.ndarray) else self.values.data
        sample = np.abs(values[:_SAMPLE])
        return float(sample.max(initial=1) if self.holds_counts or not len(sample) else np.quantile(sample, 0.99) or 1)


def cell_list(matrix: Any, row_names: pl.Series, columns: pl.DataFrame, progress: Progress = silent) -> pl.DataFrame:
    """`word, context, value` of the cells that are not zero, then whatever else `columns` says of each context."""
    words, contexts = row_names.cast(pl.Categorical), columns.cast(pl.Categorical)  # These take less memory than text.

    def table_of(rows: slice) -> pl.DataFrame:
        block = row_block(matrix, rows)
        word_rows = np.repeat(np.arange(rows.start, rows.stop), np.diff(block.indptr))
        table: pl.DataFrame = contexts[block.indices].with_columns(word=words.gather(word_rows), value=block.data)
        table = table.select("word", "context", "value", *columns.columns[1:])
        return table if block.data.all() else table.filter(block.data != 0)

    return pl.concat(run_all(table_of, row_blocks(matrix, _BLOCK_CELLS), progress, tr("Listing cells")), rechunk=False)


def model_matrices(model: Model) -> list[MatrixView]:
    """The counts and weights, if the text has been counted, and the vectors."""
    words, space = Axis.of_words(model.words), model.space
    if model.lexicon.total >= _REAL_TEXT:
        words = replace(words, telling=lambda: content_words(model).telling)
    by_word = model.settings.matrix == "words"
    contexts = words if by_word else _documents(model)
    dimensions = Axis(pl.Series([tr("Dim. {n}", n=n + 1) for n in range(space.used.start, space.used.stop)]))
    found = []
    if model.has_counts:
        passages = partial(of_cell, model)
        hint = (
            tr("How often two words stand near each other. Click a number for its passages.")
            if by_word
            else tr("How often a word occurs in a document. Click a number for its passages.")
        )
        found.append(MatrixView("counts", tr("Counts"), hint, model.counts, words, contexts, True, passages))
        hint = tr("The counts, adjusted so that common words matter less. The SVD works on these.")
        placed = contexts
        if model.resolved.is_positional:
            placed = Axis(place_headings(model.words), lambda at: Selection(model.words[at % len(model.words)]), True)
            hint = tr("What the SVD works on. Under “her __” the word follows “her”.")
        found.append(MatrixView("weights", tr("Weights"), hint, model.weights.matrix, words, placed, False, passages))
    hint = tr("Each word as a few numbers. Similar rows make neighbours.")
    if space.loans is not None and space.loans.nnz:
        hint = tr("Each word as a few numbers. Rare words have then been moved towards their relatives.")
    title = tr("Word vectors ({formula})", formula=_formula("U", model))
    found.append(MatrixView("vectors", title, hint, space.words.values, words, dimensions))
    if space.documents:
        title, hint = (
            tr("Document vectors ({formula})", formula=_formula("V", model)),
            tr("Each document as a few numbers."),
        )
        found.append(MatrixView("documents", title, hint, space.documents.values, contexts, dimensions))
    return [replace(matrix, is_of_model=True) for matrix in found]


def _formula(side: str, model: Model) -> str:
    power = model.space.power
    formula = side if power == 0 else f"{side}·S" if power == 1 else f"{side}·S^{power:g}"
    return tr("{formula}, length 1", formula=formula) if model.settings.unit_length else formula


def _documents(model: Model) -> Axis:
    return Axis(model.documents.names(), lambda place: Selection.of_item(model, len(model.words) + place))
