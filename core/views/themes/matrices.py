"""The counts behind the themes, for the Matrix tab."""

from functools import partial

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Ints, containing
from core.language import tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.passages import Passages
from core.usage.content_words import content_words
from core.views.themes.themes import Themes


def theme_matrices(found: Themes, progress: Progress = silent) -> list[MatrixView]:
    coding, index = found.coding, found.index
    terms = coding.text.terms(progress)
    order = np.argsort(-np.bincount(terms.ids, minlength=len(terms.stems)), kind="stable")
    words = Axis.of_words(content_words(terms.index).words.gather(terms.usual_words[order]))
    by_term = coding.text.stages.get("by term", (), lambda: terms.counts.T.tocsr()[order].astype(np.int32))

    def passages(columns: Ints, row: int, column: int) -> Passages:
        uses = np.flatnonzero(terms.ids == order[row])
        return Passages.at(index, terms.positions[uses[columns[containing(terms.first_uses, uses)] == column]])

    def view(key: str, title: str, hint: str, of_units: Ints, names: pl.Series) -> MatrixView:
        """`of_units` says in which column each unit is counted, or is -1."""
        columns = coding.units.for_passages(of_units, terms)
        rows = np.flatnonzero(columns >= 0)
        members = sparse.csr_array((np.ones(len(rows), np.int32), (rows, columns[rows])), (len(columns), len(names)))
        counts = (by_term @ members).sorted_indices()
        return MatrixView(key, title, hint, counts, words, Axis(names), True, partial(passages, columns))

    names = pl.Series([theme.name for theme in found.rows])
    main = np.where(found.in_base, coding.main % len(names), -1)
    by_theme = tr("How often a word, in any of its forms, occurs in the documents with that main theme.")
    by_document = tr("How often a word, in any of its forms, occurs in a document. Themes are found from these counts.")
    return [
        view("themes", tr("Words by theme"), by_theme, main, names),
        view("theme-documents", tr("Words by document"), by_document, found.document_of, index.documents.names()),
    ]
