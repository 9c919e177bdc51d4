"""What the user says that a column holds, and what they should be told about the cells that do not fit."""

from collections.abc import Sequence
from dataclasses import replace
from typing import cast, get_args

import numpy as np

from core.columns.columns import column_named, column_names, column_values, known_scale
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import phrase, tr, tr_count
from core.metadata import ColumnType
from core.names import folded
from core.reading.column_names import quoted

TYPES: dict[ColumnType | None, str] = {
    None: phrase("Automatic"),
    "text": phrase("Text"),
    "numbers": phrase("Numbers"),
    "dmy": phrase("Dates, day first"),
    "mdy": phrase("Dates, month first"),
    "ymd": phrase("Dates, year first"),
}
_CELLS_LISTED = 5


def with_column_type(corpus: Corpus, column: str, given: ColumnType | None) -> Corpus:
    """Without a type, it is guessed again."""
    others = tuple(pair for pair in corpus.column_types if folded(pair[0]) != folded(column))
    return replace(corpus, column_types=(*others, (column, given)) if given else others)


def with_typed_types(documents: Documents, typed: Sequence[str]) -> Corpus:
    """Applies the command line's `COLUMN=TYPE`."""
    corpus, types = documents.corpus, get_args(ColumnType)
    for text in typed:
        column, _, given = (part.strip() for part in text.rpartition("="))
        if not column or given.lower() not in types:
            said = tr(
                "“{text}” names no type. Write COLUMN=TYPE, with one of: {types}.", text=text, types=quoted(types)
            )
            raise UserError(said)
        corpus = with_column_type(corpus, column_named(documents, column), cast(ColumnType, given.lower()))
    return corpus


def misfits_in_use(documents: Documents, grouped_by: str | None) -> list[str]:
    """The misfits of the column that groups the documents, and of those that the filter has a range for."""
    used = {folded(grouped_by or ""), *(folded(own.column) for own in documents.corpus.filter if own.ranges)}
    names = [name for name in column_names(documents) if folded(name) in used] if any(used) else []
    return [sentence for name in names if (sentence := misfits(documents, name))]


def misfits(documents: Documents, column: str) -> str:
    """A sentence that lists the cells which are no number or date in a column of those, or nothing."""
    if (scale := known_scale(documents, column)) is None:
        return ""
    cells = column_values(documents.everything, column)
    odd = cells.filter(np.isnan(scale.read(cells)) & (cells != "").to_numpy())
    said = {
        "column": column_named(documents, column),
        "cells": quoted(odd.unique(maintain_order=True).head(_CELLS_LISTED + 1).str.head(40).to_list(), _CELLS_LISTED),
    }
    if scale.kind == "dates":
        sentence = tr_count(
            len(odd),
            "In “{column}”, {n} cell is not a date like the others, and is in no period or range: {cells}.",
            "In “{column}”, {n} cells are not dates like the others, and are in no period or range: {cells}.",
            **said,
        )
    else:
        sentence = tr_count(
            len(odd),
            "In “{column}”, {n} cell is not a number, and is in no range: {cells}.",
            "In “{column}”, {n} cells are not numbers, and are in no range: {cells}.",
            **said,
        )
    return sentence if len(odd) else ""
