"""What is known about each document besides its text: from its table, its file's name, a sheet or the user."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import cast

import numpy as np
import polars as pl

from core.columns.editing import cells_set
from core.columns.file_names import found_columns, named_columns
from core.columns.keys import file_keys, looked_up, value_keys
from core.columns.scales import Scale, scale_of
from core.columns.series import text_series
from core.corpus import Corpus
from core.dates import UnclearDatesError
from core.documents import NO_CHAPTER, Documents
from core.errors import UserError
from core.language import tr
from core.metadata import ColumnType, Sheet
from core.names import folded, free_name
from core.reading.column_names import quoted

CHAPTER = "chapter"
"""This name is not translated, as projects and commands refer to it."""


@dataclass(frozen=True, eq=False)
class Column:
    name: str
    values: pl.DataFrame
    """`value` and `documents`, without the empty value; in order of size for numbers and dates, else of spelling."""
    kind: str
    """One of "text", "numbers" or "dates"."""
    least: str = ""
    median: str = ""
    above_median: str = ""
    """`least` to `median` against `above_median` to `most` is the most even split into two ranges."""
    most: str = ""
    why_no_range: str | None = None
    """The reason is given for dates whose order of day and month is unclear. They count as text."""
    scale: Scale | None = None


def column_names(documents: Documents) -> list[str]:
    return [origin.name for origin in _origins(documents.everything).values()]


def given_names(documents: Documents) -> set[str]:
    """The folded names of the columns, apart from those that were found unasked and give way to a sheet's."""
    return {name for name, origin in _origins(documents.everything).items() if not origin.is_guess}


def column_named(documents: Documents, typed: str) -> str:
    """Letter case does not matter, and a survey's question also goes by its code."""
    if origin := _origins(documents.everything).get(folded(typed)):
        return origin.name
    names = column_names(documents)
    for source in documents.corpus.sources:
        for code, name in source.layout.short_names:
            if folded(code) == folded(typed) and name in names:
                return name
    if not names:
        raise UserError(tr("There is no column “{name}”: these documents have no columns.", name=typed))
    raise UserError(tr("There is no column “{name}”. Choose one of: {names}.", name=typed, names=quoted(names)))


def column_values(documents: Documents, column: str) -> pl.Series:
    """One string a document, or an empty one. Values that differ only in case or blanks get their commonest form."""
    if column not in documents.known_columns:
        if documents.chosen_from:
            values = column_values(documents.everything, column).gather(documents.among_everything)
        else:
            cells = column_cells(documents, column)
            uses = cells.to_frame("cell").group_by("cell", maintain_order=True).len()
            distinct = uses.sort("len", descending=True, maintain_order=True)["cell"]
            table = pl.DataFrame({"value": distinct.str.strip_chars(), "key": value_keys(distinct)})
            usual = table.select(pl.col("value").first().over("key")).to_series()
            values = cells if usual.equals(distinct) else cells.replace(distinct, usual)
        documents.known_columns[column] = values.alias("value")
    return documents.known_columns[column]


def column_cells(documents: Documents, column: str) -> pl.Series:
    """One string a document, exactly as it was written."""
    origin = _origins(documents.everything)[folded(column_named(documents, column))]
    return origin.cells(documents.everything).gather(documents.among_everything)


def type_given(corpus: Corpus, column: str) -> ColumnType | None:
    return next((given for name, given in corpus.column_types if folded(name) == folded(column)), None)


def column_scale(documents: Documents, column: str) -> Scale | None:
    """How a column writes its numbers or dates, whatever the filter is. It raises an error for unclear dates."""
    name, documents = column_named(documents, column), documents.everything
    if name not in documents.known_scales:
        given, order = type_given(documents.corpus, name), documents.corpus.date_order
        documents.known_scales[name] = scale_of(column_values(documents, name), name, given, order)
    return cast(Scale | None, documents.known_scales[name])


def known_scale(documents: Documents, column: str) -> Scale | None:
    """The same, but unclear dates count as text."""
    try:
        return column_scale(documents, column)
    except UnclearDatesError:
        return None


def describe_column(documents: Documents, column: str) -> Column:
    name, cells = column_named(documents, column), column_values(documents, column)
    values = cells.filter(cells != "").alias("value").value_counts(name="documents").sort("value")
    try:
        scale = column_scale(documents, name)
    except UnclearDatesError as error:
        return Column(name, values, "text", why_no_range=str(error))
    if scale is None or np.isnan(sizes := scale.read(values["value"])).all():
        return Column(name, values, "text")
    order = np.argsort(sizes, kind="stable")
    known = ~np.isnan(sizes)
    distinct, places = np.unique(sizes[known], return_inverse=True)
    running = np.cumsum(np.bincount(places, values["documents"].to_numpy()[known]))
    middle = int(np.argmin(np.abs(running - running[-1] / 2)))
    marks = distinct[[0, middle, min(middle + 1, len(distinct) - 1), -1]]
    least, median, above, most = map(scale.show, marks)
    return Column(name, values[order], scale.kind, least, median, above, most, scale=scale)


def sheet_keys(documents: Documents, sheet: Sheet) -> pl.Series:
    """The key under which each document is looked up in a sheet."""
    return _sheet_keys(documents.everything, sheet, _origins(documents.everything)).gather(documents.among_everything)


@dataclass(frozen=True)
class _Origin:
    """A column's name, and the way to its cells, which are only worked out on demand."""

    name: str
    read: Callable[[Documents], pl.Series]
    is_guess: bool = False
    """A column that was found unasked gives way to a sheet's column of the same name."""

    def cells(self, documents: Documents) -> pl.Series:
        if not documents.corpus.cells:
            return self.read(documents)
        return cells_set(documents, self.name).fill_null(self.read(documents))


def _origins(documents: Documents) -> dict[str, _Origin]:
    """Every column of all the documents, by its folded name."""
    if documents.column_origins:
        return documents.column_origins
    corpus = documents.corpus
    origins: dict[str, _Origin] = {}

    def add(name: str, read: Callable[[Documents], pl.Series], is_guess: bool = False) -> None:
        origins.setdefault(folded(name), _Origin(name, read, is_guess))

    for name in dict.fromkeys(name for source in corpus.sources for name in source.columns):
        add(name, partial(_table_cells, column=name))
    for name, cells in named_columns(corpus).items():
        add(free_name(name, origins), partial(_by_source, cells=cells))
    if documents.unit == CHAPTER or documents.outline.headings:
        add(free_name(CHAPTER, origins), _chapters)
    for name, cells in found_columns(corpus).items():
        add(name, partial(_by_source, cells=cells), is_guess=True)
    for sheet in corpus.sheets:
        earlier = dict(origins)
        for name in list(sheet.columns)[1:]:
            if (guess := origins.get(folded(name))) and guess.is_guess:
                del origins[folded(name)]
            add(free_name(name, origins), partial(_sheet_cells, sheet=sheet, column=name, origins=earlier))
    for own in corpus.cells:
        add(own.name, partial(_by_source, cells=[""] * len(corpus.sources)))
    for name in documents.derived:
        if other := origins.pop(folded(name), None):  # A file that was added later has a column of that name.
            add(free_name(name, {folded(name), *origins}), other.read)
        add(name, partial(_derived_cells, column=name))
    documents.column_origins.update(origins)
    return origins


def _by_source(documents: Documents, cells: Sequence[str]) -> pl.Series:
    return pl.Series(cells, dtype=pl.String).gather(documents.sources)


def _derived_cells(documents: Documents, column: str) -> pl.Series:
    return documents.derived[column]


def _chapters(documents: Documents) -> pl.Series:
    numbers = pl.Series(documents.outline.chapters)
    return numbers.cast(pl.String).set(numbers == NO_CHAPTER, "")


def _table_cells(documents: Documents, column: str) -> pl.Series:
    cells: list[str] = []
    for source in documents.corpus.sources:
        alike = (own for name, own in source.columns.items() if folded(name) == folded(column))
        cells += source.columns.get(column) or next(alike, ("",) * source.entries)
    return text_series(cells).gather(documents.corpus.first_entries[documents.sources] + documents.entries)


def _sheet_keys(documents: Documents, sheet: Sheet, origins: dict[str, _Origin]) -> pl.Series:
    if sheet.matched_with is None:
        return file_keys(documents.corpus, value_keys(sheet.columns[sheet.key])).gather(documents.sources)
    origin = origins.get(folded(sheet.matched_with))
    return value_keys(origin.cells(documents) if origin else [""] * len(documents))


def _sheet_cells(documents: Documents, sheet: Sheet, column: str, origins: dict[str, _Origin]) -> pl.Series:
    keys = value_keys(sheet.columns[sheet.key])
    return looked_up(_sheet_keys(documents, sheet, origins), keys, sheet.columns[column])
