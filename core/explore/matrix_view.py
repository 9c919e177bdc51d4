"""A matrix with named rows and columns, as the Matrix tab shows it: a cell at a time."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Ints
from core.caching import cached
from core.explore.contexts import place_headings
from core.explore.evidence import cell
from core.explore.lookup import Selection
from core.explore.passages import of_cell
from core.language import tr
from core.model.model import Model
from core.model.row_blocks import row_block, row_blocks
from core.parallel import run_all
from core.progress import Progress, silent
from core.search.passages import Passages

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

    @property
    def shape(self) -> tuple[int, int]:
        return int(self.values.shape[0]), int(self.values.shape[1])

    def value(self, row: int, column: int) -> float | None:
        """None in a row that has no vector."""
        if not isinstance(self.values, np.ndarray):
            return cell(self.values, row, column)
        return float(self.values[row, column]) if self.holds_counts or self.values[row].any() else None

    def strength(self, value: float) -> float:
        """A number from 0 to 1, for shading. Counts span many powers of ten, so they are shaded by their logarithm."""
        share = math.log1p(value) / math.log1p(self._high) if self.holds_counts else abs(value) / self._high
        return min(share, 1)

    def table(self, rows: Ints | None = None, progress: Progress = silent) -> pl.DataFrame:
        """These rows, or all, with every column: as a grid or, if that would be huge, as `row, column, value`."""
        values = self.values if rows is None else self.values[rows]
        names = self.rows.names if rows is None else self.rows.names.gather(rows)
        if not isinstance(values, np.ndarray):
            if values.shape[0] * values.shape[1] > MOST_GRID_CELLS:
                return cell_list(values, names, self.columns.names.to_frame("context"), progress)
            values = values.toarray()
        # The corner is blank because any heading could also be one of the words.
        found = {" ": names}
        for name, numbers in zip(self.columns.names, values.T, strict=True):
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
    by_word = model.settings.matrix == "words"
    contexts = words if by_word else _documents(model)
    dimensions = Axis(pl.Series([tr("Dim. {n}", n=n + 1) for n in range(space.used.start, space.used.stop)]))
    found = []
    if model.matrices:
        passages = partial(of_cell, model)
        hint = (
            tr("How often two words stand near each other. Click a number for its passages.")
            if by_word
            else tr("How often a word occurs in a document. Click a number for its passages.")
        )
        found.append(MatrixView("counts", tr("Counts"), hint, model.counts, words, contexts, True, passages))
        hint = tr("The counts, adjusted so that common words matter less. The SVD works on these.")
        placed = Axis(place_headings(model.words)) if model.resolved.is_positional else contexts
        found.append(MatrixView("weights", tr("Weights"), hint, model.weights.matrix, words, placed, False, passages))
    hint = tr("Each word as a few numbers. Similar rows make neighbours.")
    found.append(MatrixView("vectors", tr("Word vectors (U)"), hint, space.words.values, words, dimensions))
    if space.documents:
        title, hint = tr("Document vectors (V)"), tr("Each document as a few numbers.")
        found.append(MatrixView("documents", title, hint, space.documents.values, contexts, dimensions))
    return found


def _documents(model: Model) -> Axis:
    return Axis(model.documents.names(), lambda place: Selection.of_item(model, len(model.words) + place))
