"""The passages behind a model's cells and documents, and passages as a table."""

import numpy as np
import polars as pl

from core.arrays import Ints
from core.contents.document_table import with_columns
from core.model.model import Model
from core.progress import Progress, silent
from core.search.passages import Passages
from core.similarity.contexts import distances, split_column
from core.text.locating import TextPlace, page_spans
from core.text.stream import token_positions
from core.text.stretches import window_limits


def concordance(passages: Passages, progress: Progress = silent, headings: tuple[str, ...] = ()) -> pl.DataFrame:
    """`document`, `before`, `word` and `after`, or these four under other `headings`; then the documents' columns."""
    table = passages.table(progress)
    first = dict(zip(headings or table.columns, table, strict=True))
    return with_columns(first, passages.index.documents, passages.documents())


def at_places(model: Model, places: Ints, partners: Ints | None = None) -> Passages:
    """The passages at these places in the model's stream."""
    stream, wording = model.stream, model.index.wording
    others = None if partners is None else token_positions(stream, wording, partners)
    return Passages.at(model.index, token_positions(stream, wording, places), others)


def of_word(model: Model, row: int) -> Passages:
    return at_places(model, np.flatnonzero(model.stream.ids == row))


def of_cell(model: Model, row: int, column: int) -> Passages:
    """As many passages as the cell's count. The column is one of the counts or of the weights."""
    stream = model.stream
    if model.settings.matrix == "documents":
        return of_word(model, row).only_in(np.arange(len(model.documents)) == column)
    place, column = split_column(model, column)
    rarer, other = max(row, column), min(row, column)
    places = np.flatnonzero(stream.ids == rarer)
    lows, ends = window_limits(stream.boundaries, places, len(stream.ids))
    found = []
    for distance in np.array(distances(model, place)) * (1 if rarer == row else -1):
        near = places[(places + distance >= lows) & (places + distance < ends)]
        near = near[stream.ids[near + distance] == other]
        found.append(np.stack([near, near + distance]))
    pairs = np.concatenate(found, axis=1)[:: 1 if rarer == row else -1]
    pairs = pairs[:, np.argsort(pairs[0], kind="stable")]
    return at_places(model, pairs[0], pairs[1])


def place_of_document(model: Model, document: int) -> TextPlace:
    """Where a document starts; a paragraph's or a line's place covers all of it."""
    documents = model.documents
    source = int(documents.sources[document])
    if model.corpus.sources[source].is_table or not documents.numbers[document] or not model.matrices:
        return TextPlace(source, int(documents.entries[document]))
    found = Passages.of_documents(model.index, np.array([document]))
    return found[0].place if len(found) else TextPlace(source, 0)


def openings_of_documents(model: Model, documents: Ints, length: int = 200) -> list[str]:
    """A saved model whose text has not been counted again knows only a document's page."""
    if model.matrices:
        found = {passage.document: passage.text for passage in Passages.of_documents(model.index, documents)}
        return [found.get(document, "")[:length] for document in documents.tolist()]
    places = [place_of_document(model, document) for document in documents.tolist()]
    pages = (model.corpus.sources[place.source].pages[place.page] for place in places)
    return [" ".join(page[: 3 * length].split())[:length] for page in pages]


def word_spans(model: Model, source: int, page: int) -> pl.DataFrame:
    """How a page was split: each word's `start` and `end`, its `word` in the lexicon, and whether it is `counted`."""
    positions, spans = page_spans(model.index.tokens, int(model.index.tokens.first_pages[source]) + page)
    forms = model.index.wording.ids[positions]
    heads = np.flatnonzero(forms != model.index.wording.tail)
    lasts = np.append(heads[1:], len(forms))[: len(heads)] - 1
    words = model.index.wording.word_of_form[forms[heads]]
    table = {"start": spans[heads, 0], "end": spans[lasts, 1], "word": words, "counted": words < len(model.words)}
    return pl.DataFrame(table).filter(words >= 0)
