"""The table of the documents: their names, lengths, columns and texts."""

from collections.abc import Iterator, Mapping, Sequence

import numpy as np
import polars as pl

from core.arrays import Ints, containing
from core.columns.columns import column_cells, column_names
from core.columns.file_names import FILE
from core.columns.series import cut_texts, text_series
from core.documents import Documents
from core.language import tr
from core.names import folded, free_name
from core.progress import Progress, silent
from core.reading.joining import VANISH
from core.text.index import Index


def document_table(
    index: Index,
    progress: Progress = silent,
    last: Mapping[str, pl.Series] | None = None,
    headings: tuple[str, str, str, str] = ("document", "name", "words", "text"),
    most: int | None = None,
) -> pl.DataFrame:
    """Each document's number, name and length, its columns, its text, and then the columns in `last`.

    A text of more than `most` characters is cut there, and ends in “…”.
    """
    documents, (number, name, words, text) = index.documents, headings
    first = {number: documents.among_everything + 1, name: documents.names(), words: index.document_lengths}
    texts = document_texts(index, documents, progress=progress)
    if most:
        texts = cut_texts(texts, most)
    return with_columns(first, documents, None, {text: texts, **(last or {})})


def with_columns(
    first: Mapping[str, object], documents: Documents, rows: Ints | None, last: Mapping[str, object] | None = None
) -> pl.DataFrame:
    """A table with the documents' columns after `first`. `rows` says which document each row is about.

    A column whose name is taken gets `_2`.
    """
    table, names = dict(first), shown_columns(documents)
    reserved = {folded(name) for name in (*first, *(last or {}))}
    taken = reserved | set(map(folded, names))
    for name in names:
        cells, free = column_cells(documents, name), free_name(name, taken) if folded(name) in reserved else name
        table[free] = cells if rows is None else cells.gather(rows)
        taken.add(folded(free))
    return pl.DataFrame({**table, **(last or {})})


def shown_columns(documents: Documents) -> list[str]:
    """The column of file names is left out where it would only repeat the documents' names."""
    sources = documents.corpus.sources
    repeats = documents.unit == "file" and not any(source.is_table or FILE in source.columns for source in sources)
    return [name for name in column_names(documents) if not (repeats and name == FILE)]


def document_texts(
    index: Index, documents: Documents, most: int | None = None, progress: Progress = silent
) -> pl.Series:
    """Each document's text, or its first `most` characters. Wrapped lines are joined, and a licence is left out."""
    tokens, outline, step = index.tokens, documents.outline, tr("Listing documents")
    texts: list[str] = []
    for number, source in enumerate(documents.corpus.sources):
        progress(step, number / len(documents.corpus.sources))
        own = documents.in_source(number)
        if source.is_table:
            texts += [source.pages[row][:most] for row in documents.entries[own].tolist()]
        elif own.stop > own.start:
            pages = tokens.pages[tokens.first_pages[number] : tokens.first_pages[number + 1]]
            stretches = _stretches(pages, outline.starts[own], outline.ends[own])
            texts += [text.strip()[:most].replace(VANISH, "") for text in stretches]
    return text_series(texts)


def _stretches(pages: Sequence[str], starts: Ints, ends: Ints) -> Iterator[str]:
    """The text of each stretch, cut from its own pages. Joining all pages at once would stall the window."""
    offsets = np.cumsum([0, *map(len, pages[:-1])])
    firsts, lasts = containing(offsets, starts), containing(offsets, ends - 1)
    columns = firsts, lasts, starts - offsets[firsts], ends - offsets[firsts]
    for first, last, start, end in zip(*(column.tolist() for column in columns), strict=True):
        yield "".join(pages[first : last + 1])[start:end]
