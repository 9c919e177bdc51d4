"""The passages behind the rows and cells of a model's matrix."""

import numpy as np
import polars as pl

from core.arrays import Ints, containing
from core.explore.contexts import distances, split_column
from core.model.model import Model
from core.search.passages import Passages
from core.text.locating import Place, page_spans
from core.text.stream import token_positions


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
    found = []
    for distance in np.array(distances(model, place)) * (1 if rarer == row else -1):
        near = places[(places + distance >= 0) & (places + distance < len(stream.ids))]
        near = near[stream.ids[near + distance] == other]
        near = near[containing(stream.boundaries, near) == containing(stream.boundaries, near + distance)]
        found.append(np.stack([near, near + distance]))
    pairs = np.concatenate(found, axis=1)[:: 1 if rarer == row else -1]
    pairs = pairs[:, np.argsort(pairs[0], kind="stable")]
    return at_places(model, pairs[0], pairs[1])


def place_of_document(model: Model, document: int) -> Place:
    """Where a document starts; a paragraph's or a line's place covers all of it."""
    documents = model.documents
    source = int(documents.sources[document])
    if model.corpus.sources[source].is_table or not documents.numbers[document] or not model.matrices:
        return Place(source, int(documents.entries[document]))
    return Passages.of_documents(model.index, np.array([document]))[0].place


def opening_of_document(model: Model, document: int, length: int = 200) -> str:
    place = place_of_document(model, document)
    text = model.corpus.sources[place.source].pages[place.page][place.start : place.end or None]
    return " ".join(text[: 3 * length].split())[:length]


def word_spans(model: Model, source: int, page: int) -> pl.DataFrame:
    """How a page was split: each word's `start` and `end`, its `word` in the lexicon, and whether it is `counted`."""
    positions, spans = page_spans(model.index.tokens, int(model.index.tokens.first_pages[source]) + page)
    forms = model.index.wording.ids[positions]
    heads = np.flatnonzero(forms != model.index.wording.tail)
    lasts = np.append(heads[1:], len(forms))[: len(heads)] - 1
    words = model.index.wording.word_of_form[forms[heads]]
    table = {"start": spans[heads, 0], "end": spans[lasts, 1], "word": words, "counted": words < len(model.words)}
    return pl.DataFrame(table).filter(words >= 0)
