"""Sets documents' cells, and leaves documents out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.anchors import Anchors
from core.arrays import Flags, Ints
from core.columns.anchoring import anchored, touching, values_of
from core.corpus import INCLUDED, LEFT_OUT, Corpus
from core.documents import Documents
from core.language import tr
from core.names import folded


def set_cells(
    documents: Documents, chosen: Ints, column: str, values: pl.Series | Sequence[str] | str, corpus: Corpus
) -> Corpus:
    """The corpus with a value, or one each, for the chosen documents."""
    old = _cells(corpus, column)
    new = old.overwritten(anchored(documents, chosen, values, "cell"))
    columns = {folded(cells.name): cells for cells in (*corpus.cells, new)}
    return replace(corpus, cells=tuple(columns.values()))


def without_cells(corpus: Corpus, column: str) -> Corpus:
    return replace(corpus, cells=tuple(cells for cells in corpus.cells if folded(cells.name) != folded(column)))


def cells_set(documents: Documents, column: str) -> pl.Series:
    """What the user has set for each document, or null."""
    return values_of(documents, _cells(documents.corpus, column))


def left_out(documents: Documents) -> Flags:
    """Whether the user has left out each document, or else the reader has."""
    corpus = documents.corpus
    flags = corpus.entries_left_out[corpus.first_entries[documents.sources] + documents.entries]
    if corpus.left_out.are_whole.all():
        return np.asarray(flags)
    return np.array((values_of(documents, corpus.left_out) == LEFT_OUT).fill_null(pl.Series(flags)).to_numpy())


def exclusion_notices(documents: Documents) -> list[str]:
    """A paragraph that was left out is counted after all where the whole chapter or file is the document."""
    marks = documents.corpus.left_out
    if marks.are_whole.all() or documents.unit not in ("chapter", "file"):
        return []
    is_counted = len(touching(documents, marks.only((marks.values == LEFT_OUT).to_numpy()))[0]) > 0
    said = tr("Some parts that you left out are counted, because they lie inside larger documents.")
    return [said] if is_counted else []


def leaving_out(documents: Documents, chosen: Ints, is_left_out: bool, corpus: Corpus) -> Corpus:
    """The corpus with the chosen documents left out or included again."""
    return corpus.with_exclusions(anchored(documents, chosen, LEFT_OUT if is_left_out else INCLUDED, "left out"))


def _cells(corpus: Corpus, column: str) -> Anchors:
    return next((cells for cells in corpus.cells if folded(cells.name) == folded(column)), Anchors("cell", column))
