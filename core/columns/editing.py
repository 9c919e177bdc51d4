"""Sets documents' cells, and leaves documents out."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing
from core.corpus import Corpus, Source
from core.documents import Documents
from core.metadata import LEFT_OUT, Cells
from core.names import folded


def set_column(documents: Documents, column: str, values: pl.Series | Sequence[str]) -> Corpus:
    """The corpus with one value for each of these documents, in place of all that was set in that column before."""
    corpus = without_cells(documents.corpus, column)
    return set_cells(documents, np.arange(len(documents)), column, values, corpus)


def set_cells(
    documents: Documents, chosen: Ints, column: str, values: pl.Series | Sequence[str] | str, corpus: Corpus
) -> Corpus:
    """The corpus with a value, or one each, for the chosen documents. They must be in ascending order."""
    cells = pl.repeat(values, len(chosen), eager=True) if isinstance(values, str) else pl.Series(values)
    cells, outline, owners = cells.cast(pl.String).fill_null(""), documents.outline, documents.sources[chosen]
    sources = list(corpus.sources)
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    for index, first, end in zip(owners[firsts], firsts, [*firsts[1:], len(chosen)], strict=False):
        starts, ends, own = outline.starts[chosen[first:end]], outline.ends[chosen[first:end]], cells[first:end]
        # Neighbours with one value become one stretch, which also covers a larger document made of them.
        opens = np.flatnonzero(np.append(True, (starts[1:] != ends[:-1]) | (own[1:] != own[:-1]).to_numpy()))
        closes = np.append(opens[1:], len(starts)) - 1
        new = Cells(column, tuple(starts[opens].tolist()), tuple(ends[closes].tolist()), tuple(own[opens].to_list()))
        sources[index] = replace(sources[index], cells=(*sources[index].cells, new))
    return replace(corpus, sources=tuple(sources))


def without_cells(corpus: Corpus, column: str) -> Corpus:
    def cleared(source: Source) -> Source:
        kept = tuple(cells for cells in source.cells if folded(cells.column) != folded(column))
        return source if len(kept) == len(source.cells) else replace(source, cells=kept)

    return replace(corpus, sources=tuple(map(cleared, corpus.sources)))


def cells_set(documents: Documents, column: str) -> pl.Series:
    """What the user has set for each document, or null. A stretch counts if it covers most of the document."""
    latest = np.zeros(len(documents), np.int64)
    values: list[str | None] = [None]
    for index, source in enumerate(documents.corpus.sources):
        layers = [cells for cells in source.cells if cells.starts and folded(cells.column) == folded(column)]
        if not layers:
            continue
        own = documents.in_source(index)
        starts, ends = documents.outline.starts[own], documents.outline.ends[own]
        middles = (starts + ends) // 2
        for cells in layers:
            firsts, lasts = np.array(cells.starts), np.array(cells.ends)
            near = slice(*np.searchsorted(middles, [firsts[0], lasts[-1]]))
            stretch = containing(firsts, middles[near])
            shared = np.minimum(lasts[stretch], ends[near]) - np.maximum(firsts[stretch], starts[near])
            np.copyto(latest[own][near], stretch + len(values), where=2 * shared > (ends[near] - starts[near]))
            values += cells.values
    return pl.Series(values, dtype=pl.String).gather(latest)


def parts_left_out(documents: Documents) -> Flags:
    """Whether each document lies in a chapter or a paragraph that the user has left out."""
    if not any(cells.column == LEFT_OUT for source in documents.corpus.sources for cells in source.cells):
        return np.zeros(len(documents), bool)
    return np.array((cells_set(documents, LEFT_OUT) != "").fill_null(False).to_numpy())


def left_out(documents: Documents) -> Flags:
    """Whether the user has left out each document, or the file that it is part of."""
    sources = documents.corpus.sources
    flags = parts_left_out(documents)
    for index, source in enumerate(sources):
        if source.left_out:
            own = documents.in_source(index)
            flags[own] |= np.isin(documents.entries[own], np.fromiter(source.left_out, np.int64))
    return flags


def leaving_out(documents: Documents, chosen: Ints, is_left_out: bool, corpus: Corpus) -> Corpus:
    """The corpus with the chosen documents, in ascending order, left out or included again."""
    is_entry = documents.are_entries(chosen)
    # A part cannot be included while its whole file is left out.
    whole = chosen[is_entry] if is_left_out else chosen
    corpus = corpus.leaving_out(documents.sources[whole], documents.entries[whole], is_left_out)
    return set_cells(documents, chosen[~is_entry], LEFT_OUT, "left out" if is_left_out else "", corpus)
