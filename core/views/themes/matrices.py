"""The counts behind the themes, for the Matrix tab."""

from functools import partial

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Ints, containing
from core.language import tr
from core.matrix.matrix_view import Axis, MatrixView
from core.search.passages import Passages
from core.usage.content_words import content_words
from core.views.themes.themes import Themes


def theme_matrices(found: Themes) -> list[MatrixView]:
    terms, index = found.terms, found.index
    order = np.argsort(-np.bincount(terms.ids, minlength=len(terms.stems)), kind="stable")
    words = Axis.of_words(content_words(index).words.gather(terms.usual_words[order]))
    by_term = terms.counts.T.tocsr()[order].astype(np.int32)

    def passages(columns: Ints, row: int, column: int) -> Passages:
        uses = np.flatnonzero(terms.ids == order[row])
        return Passages.at(index, terms.positions[uses[columns[containing(terms.first_uses, uses)] == column]])

    def view(key: str, title: str, hint: str, columns: Ints, names: pl.Series) -> MatrixView:
        """`columns` says in which column each passage is counted."""
        cells = np.ones(len(columns), np.int32), columns, np.arange(len(columns) + 1)
        counts = (by_term @ sparse.csr_array(cells, (len(columns), len(names)))).sorted_indices()
        return MatrixView(key, title, hint, counts, words, Axis(names), True, partial(passages, columns))

    names, documents = pl.Series([theme.name for theme in found.rows]), terms.passage_documents
    by_theme = tr("How often a word, in any of its forms, occurs in each theme's documents.")
    by_document = tr("How often a word, in any of its forms, occurs in a document. Themes are found from these counts.")
    return [
        view("themes", tr("Words by theme"), by_theme, found.main_rows[documents], names),
        view("theme-documents", tr("Words by document"), by_document, documents, index.documents.names()),
    ]
