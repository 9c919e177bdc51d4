"""What a column of the counts or the weights stands for: a document, or a word in some place."""

import numpy as np
import polars as pl

from core.arrays import Ints
from core.language import phrase, tr
from core.model.model import Model
from core.model.positional import Place

_HEADINGS = {Place.NEAR: ("", ""), Place.BEFORE: ("", " __"), Place.AFTER: ("__ ", "")}
"""What stands on either side of a context in a heading. The gap is for the row's word."""
_CELL_TITLES = {
    Place.NEAR: phrase("“{word}” near “{context}”"),
    Place.BEFORE: phrase("“{word}” just after “{context}”"),
    Place.AFTER: phrase("“{word}” just before “{context}”"),
}
_SHARED = {
    Place.NEAR: phrase("near “{context}”"),
    Place.BEFORE: phrase("follow “{context}”"),
    Place.AFTER: phrase("precede “{context}”"),
}


def split_column(model: Model, column: int) -> tuple[Place, int]:
    """The place and the word of a column in a word-by-word matrix. All columns of the counts are `Place.NEAR`."""
    place, word = divmod(int(column), len(model.words))
    return Place(place), word


def distances(model: Model, place: Place) -> list[int]:
    """Where a context in this place can stand, counted from the row's word."""
    window = model.resolved.window or 0
    return {Place.BEFORE: [-1], Place.AFTER: [1]}.get(place) or [*range(-window, 0), *range(1, window + 1)]


def context_names(model: Model, columns: Ints) -> pl.Series:
    """Each column's word or document, without its place."""
    if model.settings.matrix == "documents":
        return model.documents.names(columns)
    return model.words.gather(columns % len(model.words))


def weight_columns(model: Model) -> pl.DataFrame:
    """`context` for every column of the weights, and `place` where the weighting tells places apart."""
    columns = np.arange(model.weights.matrix.shape[1])
    found = pl.DataFrame({"context": context_names(model, columns)})
    if not model.resolved.is_positional:
        return found
    return found.with_columns(
        place=pl.Series([place.name.lower() for place in Place]).gather(columns // len(model.words))
    )


def place_headings(words: pl.Series) -> pl.Series:
    """A heading for every column of positional weights, such as "her __"."""
    return pl.concat([_HEADINGS[place][0] + words + _HEADINGS[place][1] for place in Place])


def shared_phrases(model: Model, columns: Ints) -> pl.Series:
    """For each column of positional weights, the end of a sentence that starts with "Both"."""
    cells = (split_column(model, column) for column in columns)
    return pl.Series([tr(_SHARED[place], context=model.words[word]) for place, word in cells], dtype=pl.String)


def cell_title(model: Model, rows: list[int], column: int) -> str:
    """Says what the cells of these words in one column count."""
    names = {"word": " / ".join(model.words.gather(rows)), "context": context_names(model, np.array([column]))[0]}
    if model.settings.matrix == "documents":
        return tr("“{word}” in document {context}", **names)
    return tr(_CELL_TITLES[split_column(model, column)[0]], **names)
