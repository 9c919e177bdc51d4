"""A model's results as tables."""

from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Ints
from core.matrix.matrix_view import cell_list
from core.model.model import Model
from core.model.space import Vectors
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.saving.embeddings import dimension_names
from core.similarity.contexts import context_names, weight_columns
from core.similarity.neighbours import Ranking


def vectors(model: Model, rows: Ints | list[int] | None = None) -> pl.DataFrame:
    """The vectors of all words, or of `rows` in their order. A word that has no vector is left out."""
    return _vector_table(model.words.alias("word"), model.space.words, rows)


def document_vectors(model: Model) -> pl.DataFrame:
    return _vector_table(model.documents.names().alias("document"), model.document_vectors, None)


def _vector_table(names: pl.Series, source: Vectors, rows: Ints | list[int] | None) -> pl.DataFrame:
    present = np.flatnonzero(source.present)
    chosen = present if rows is None else np.asarray(rows, np.intp)[np.isin(rows, present)]
    # Column by column, as polars keeps them, so that it need not copy.
    columns = np.empty((source.values.shape[1], len(chosen)), np.float32)
    run_all(lambda span: np.copyto(columns[:, span], source.values[chosen[span]].T), slices(len(chosen), 1024))
    return pl.DataFrame([names.gather(chosen), *map(pl.Series, dimension_names(len(columns)), columns)])


def neighbours(model: Model, word: str, found: Ranking) -> pl.DataFrame:
    names = pl.Series([word] * len(found.rows), dtype=pl.String)
    return pl.DataFrame({"word": names, "neighbour": model.words.gather(found.rows), "cosine": found.scores})


def vocabulary(model: Model) -> pl.DataFrame:
    documents = model.index.document_counts[: len(model.words)]
    return pl.DataFrame({"word": model.words, "count": model.uses, "documents": documents})


def cells(model: Model, which: Literal["counts", "weights"], progress: Progress = silent) -> pl.DataFrame:
    """The cells that are not zero, row by row."""
    if which == "weights":
        return cell_list(model.weights.matrix, model.words, weight_columns(model), progress)
    contexts = context_names(model, np.arange(model.counts.shape[1]))
    return cell_list(model.counts, model.words, contexts.to_frame("context"), progress)


def singular_values(model: Model) -> pl.DataFrame:
    factors, used = model.factors, model.space.used
    places = np.arange(len(factors.s))
    return pl.DataFrame(
        {
            "dimension": places + 1,
            "singular_value": factors.s,
            "variance_share": np.minimum(factors.shares, 1),
            "used": (used.start <= places) & (places < used.stop),
        }
    )
