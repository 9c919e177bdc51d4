"""A build's results as tables."""

from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Ints
from core.explore.neighbours import Ranking
from core.language import tr
from core.model.bands import band, row_bands
from core.model.build import Build
from core.model.space import Vectors
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.saving.embeddings import dimension_names

_BAND = 1 << 19


def vectors(build: Build, rows: Ints | list[int] | None = None) -> pl.DataFrame:
    """Of all words, or of `rows` in their order. A word that has no vector is left out."""
    return _vector_table(build.words.alias("word"), build.space.words, rows)


def document_vectors(build: Build) -> pl.DataFrame:
    return _vector_table(build.document_names().alias("document"), build.document_vectors, None)


def _vector_table(names: pl.Series, source: Vectors, rows: Ints | list[int] | None) -> pl.DataFrame:
    present = np.flatnonzero(source.present)
    chosen = present if rows is None else np.asarray(rows, np.intp)[np.isin(rows, present)]
    # Column by column, as polars keeps them, so that it need not copy.
    columns = np.empty((source.values.shape[1], len(chosen)), np.float32)
    run_all(lambda span: np.copyto(columns[:, span], source.values[chosen[span]].T), slices(len(chosen), 1024))
    return pl.DataFrame([names.gather(chosen), *map(pl.Series, dimension_names(len(columns)), columns)])


def neighbours(build: Build, word: str, found: Ranking) -> pl.DataFrame:
    names = pl.Series([word] * len(found.rows), dtype=pl.String)
    return pl.DataFrame({"word": names, "neighbour": build.words.gather(found.rows), "cosine": found.scores})


def vocabulary(build: Build) -> pl.DataFrame:
    documents = build.details.document_counts[: len(build.words)]
    return pl.DataFrame({"word": build.words, "count": build.uses, "documents": documents})


def cells(build: Build, which: Literal["counts", "weights"], progress: Progress = silent) -> pl.DataFrame:
    """The cells that are not zero, row by row. Names are categories, which take a quarter of the memory of text."""
    matrix = build.details.counts if which == "counts" else build.details.weights.matrix
    words = build.words.cast(pl.Categorical)
    contexts = words if build.settings.matrix == "words" else build.document_names().cast(pl.Categorical)

    def table_of(rows: slice) -> pl.DataFrame:
        part = band(matrix, rows)
        word_rows = np.repeat(np.arange(rows.start, rows.stop), np.diff(part.indptr))
        values = part.data.astype(np.int64) if which == "counts" and part.data.dtype.kind == "f" else part.data
        table = pl.DataFrame(
            {"word": words.gather(word_rows), "context": contexts.gather(part.indices), "value": values}
        )
        return table if values.all() else table.filter(values != 0)

    return pl.concat(run_all(table_of, row_bands(matrix, _BAND), progress, tr("Listing cells")), rechunk=False)


def singular_values(build: Build) -> pl.DataFrame:
    factors, used = build.factors, build.space.used
    places = np.arange(len(factors.s))
    return pl.DataFrame(
        {
            "dimension": places + 1,
            "singular_value": factors.s,
            "variance_share": np.minimum(factors.shares, 1),
            "used": (used.start <= places) & (places < used.stop),
        }
    )
