"""What is known about each document besides its text: its cells in a table, its folder and its file."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.columns.scales import scale_of
from core.corpus import Corpus, Source
from core.documents import Documents
from core.errors import UserError
from core.language import tr
from core.reading.columns import folded

FOLDER, FILE = "folder", "file"
TOP_FOLDER = "(top folder)"
"""These are not translated, as projects and commands refer to them."""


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
    """Set for dates whose order of day and month is unclear. They count as text."""


def group_columns(corpus: Corpus) -> list[str]:
    names = [name for source in corpus.sources for name in source.columns]
    if len({source.folder for source in corpus.sources}) > 1:
        names.append(FOLDER)
    if len(corpus.sources) > 1:
        names.append(FILE)
    distinct: dict[str, str] = {}
    for name in names:
        distinct.setdefault(folded(name), name)
    return list(distinct.values())


def column_named(corpus: Corpus, typed: str) -> str:
    names = group_columns(corpus)
    for name in names:
        if folded(name) == folded(typed):
            return name
    if not names:
        raise UserError(
            tr("There is no column “{name}”: groups need a table with several columns, or several files.", name=typed)
        )
    raise UserError(
        tr("There is no column “{name}” to group by. Choose one of: {names}.", name=typed, names=", ".join(names))
    )


def column_values(documents: Documents, column: str) -> pl.Series:
    """One string a document, empty where there is none. Values that differ only in case or blanks are spelled alike."""
    sources, name = documents.corpus.sources, column_named(documents.corpus, column)
    if any(_own_name(source, column) for source in sources):
        own_names = (_own_name(source, column) for source in sources)
        cells = [s.columns[own] if own else ("",) * s.entries for s, own in zip(sources, own_names, strict=True)]
        firsts = np.cumsum([0, *map(len, cells)])
        every = pl.concat([pl.Series(dtype=pl.String), *(pl.Series(own, dtype=pl.String) for own in cells)])
        values = every.gather(firsts[documents.sources] + documents.entries)
    else:
        labels = [source.label if name == FILE else source.folder or TOP_FOLDER for source in sources]
        values = pl.Series(labels).gather(documents.sources)
    table = pl.DataFrame({"value": values.str.strip_chars(), "key": value_keys(values)})
    return table.select(pl.col("value").first().over("key")).to_series()


def value_keys(values: pl.Series | Sequence[str]) -> pl.Series:
    """Equal for values that a person would call the same."""
    keys = pl.Series(values, dtype=pl.String).str.normalize("NFKC").str.to_lowercase()
    return keys.str.replace_all(r"\s+", " ").str.strip_chars().str.replace(r"^(-?\d+)\.0{1,2}$", "$1")


def describe_column(documents: Documents, column: str) -> Column:
    name, cells = column_named(documents.corpus, column), column_values(documents, column)
    values = cells.filter(cells != "").alias("value").value_counts(name="documents").sort("value")
    try:
        scale = scale_of(cells)
    except UserError as error:
        return Column(name, values, "text", why_no_range=str(error))
    if scale is None:
        return Column(name, values, "text")
    sizes = scale.read(values["value"])
    order = np.argsort(sizes, kind="stable")
    known = ~np.isnan(sizes)
    distinct, places = np.unique(sizes[known], return_inverse=True)
    running = np.cumsum(np.bincount(places, values["documents"].to_numpy()[known]))
    middle = int(np.argmin(np.abs(running - running[-1] / 2)))
    marks = distinct[[0, middle, min(middle + 1, len(distinct) - 1), -1]]
    least, median, above, most = map(scale.show, marks)
    return Column(name, values[order], scale.kind, least, median, above, most)


def _own_name(source: Source, column: str) -> str | None:
    if column in source.columns:
        return column
    return next((name for name in source.columns if folded(name) == folded(column)), None)
