"""Joins a sheet that describes the documents, and counts what matched."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.columns.columns import column_names, column_values, given_names, sheet_keys
from core.columns.file_names import FILE, name_parts
from core.columns.keys import file_keys, value_keys
from core.columns.series import text_series
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import listed, tr, tr_count
from core.metadata import Sheet
from core.names import folded, free_name

Cells = Mapping[str, tuple[str, ...]]
_EXAMPLES = 4
_MOST_PARTS = 5


@dataclass(frozen=True, eq=False)
class Join:
    corpus: Corpus
    """The corpus, with this sheet as its last."""
    matched: int
    """How many documents found a row."""
    report: tuple[str, ...]
    """What matched and what did not, in sentences."""


def join_sheet(documents: Documents, name: str, table: Cells) -> Join:
    """Matches the first column with the column of that name, else with the files' names, else with a part of them."""
    documents, key = documents.everything, next(iter(table))
    if len(table) < 2:
        raise UserError(tr("{name} has only one column, so it has nothing to add to the documents.", name=name))
    keys, corpus = value_keys(table[key]), documents.corpus
    column = next((own for own in column_names(documents) if folded(own) == folded(key)), None)
    if column == FILE and folded(FILE) not in given_names(documents):
        column = None  # The files' names are matched more freely than a column is.
    elif column and not _share(value_keys(column_values(documents, column).unique()), keys):
        column = None
    if column is None and not _share(file_keys(corpus, keys), keys):
        corpus, column = _with_fitting_part(documents, key, keys) or (corpus, _fitting_column(documents, keys))
    documents = replace(documents, corpus=corpus)
    sheet = Sheet(name, _renamed(table, given_names(documents) | {folded(column or "")}), column)
    own_keys = sheet_keys(documents, sheet)
    has_row = (own_keys.is_in(keys.implode()) & (own_keys != "")).to_numpy()
    if not has_row.any():
        raise UserError(
            tr(
                "No row of {name} matches a document. Its first column, “{key}”, holds {values}. "
                "It must hold the files' names, or the values of a column with the same name.",
                name=name,
                key=key,
                values=_examples(text_series(table[key])),
            )
        )
    report = [_how_many(sheet, int(has_row.sum()), len(documents))]
    if len(lone := np.flatnonzero(~has_row)):
        names = _examples(documents.names(lone[: _EXAMPLES + 1]))
        report.append(
            tr_count(len(lone), "{n} document has no row: {names}.", "{n} documents have no row: {names}.", names=names)
        )
    report += _about_rows(table, keys, own_keys)
    return Join(replace(corpus, sheets=(*corpus.sheets, sheet)), int(has_row.sum()), tuple(report))


def describes(documents: Documents, table: Cells) -> bool:
    """Whether a table looks like a description of these documents, and not like more documents of their kind."""
    names = set(map(folded, table))
    if any(source.text_column and folded(source.text_column) in names for source in documents.corpus.sources):
        return False
    try:
        matched = join_sheet(documents, "", table).matched
    except UserError:
        return False
    return 2 * matched >= min(len(documents.everything), len(next(iter(table.values()))))


def sheet_among(corpus: Corpus) -> tuple[int, Cells] | None:
    """The only table among text files, if one of its columns names them: its index, and its columns with that first."""
    tables = [index for index, source in enumerate(corpus.sources) if source.is_table]
    if len(tables) != 1 or len(corpus.sources) < 3:
        return None
    index, source = tables[0], corpus.sources[tables[0]]
    texts = Documents.of_entries(Corpus(corpus.sources[:index] + corpus.sources[index + 1 :], (), corpus.name_columns))
    columns = {source.text_column or "": source.pages, **source.columns}
    if source.entries <= 10 * len(texts):
        for key, cells in columns.items():
            if describes(texts, table := {key: cells} | columns):
                return index, table
    return None


def _share(own: pl.Series, keys: pl.Series) -> float:
    return int((own.is_in(keys.implode()) & (own != "")).sum()) / max(len(own), 1)


def _with_fitting_part(documents: Documents, key: str, keys: pl.Series) -> tuple[Corpus, str] | None:
    """A sheet of presidents fits 1945-Truman.txt, whose second part then becomes the column `president`."""
    corpus = documents.corpus
    names = list(corpus.name_columns)
    for wanted in range(max(len(names), 2), _MOST_PARTS + 1) if len(corpus.sources) > 1 else ():
        parts = name_parts(corpus, wanted)
        shares = [_share(value_keys(part), keys) for part in parts[:wanted]]
        if any(shares):
            place = int(np.argmax(shares))
            names += [""] * (wanted - len(names))
            names[place] = names[place] or free_name(key, given_names(documents))
            return replace(corpus, name_columns=tuple(names)), names[place]
    return None


def _fitting_column(documents: Documents, keys: pl.Series) -> str | None:
    """A column of another name that holds most of the keys. Numbers would match by chance."""
    keys = keys.filter(keys.str.contains(r"\p{L}"))
    for column in column_names(documents):
        if _share(keys, value_keys(column_values(documents, column).unique())) > 0.5:
            return column
    return None


def _renamed(table: Cells, taken: set[str]) -> Cells:
    key, *others = table
    columns = {key: table[key]}
    for name in others:
        columns[free := free_name(name, taken | {folded(key)})] = table[name]
        taken = taken | {folded(free)}
    return columns


def _how_many(sheet: Sheet, matched: int, total: int) -> str:
    said = {"name": sheet.name, "matched": matched, "total": total}
    if sheet.matched_with is None:
        return tr("{matched:,} of {total:,} documents matched a row of {name} by their file's name.", **said)
    return tr(
        "{matched:,} of {total:,} documents matched a row of {name} by “{column}”.", column=sheet.matched_with, **said
    )


def _about_rows(table: Cells, keys: pl.Series, own_keys: pl.Series) -> list[str]:
    written, found = text_series(next(iter(table.values()))), []
    is_used = keys.is_in(own_keys.implode()) & (keys != "")
    if len(unused := written.filter(~is_used)):
        found.append(
            tr_count(
                len(unused),
                "{n} row matched no document: {names}.",
                "{n} rows matched no document: {names}.",
                names=_examples(unused),
            )
        )
    repeated = (keys.is_duplicated() & is_used).arg_true()
    clashes = pl.Series(np.zeros(len(repeated), bool))
    for cells in list(table.values())[1:] if len(repeated) else ():
        rows = pl.DataFrame({"key": keys.gather(repeated), "cell": value_keys([cells[row] for row in repeated])})
        clashes |= rows.select(pl.col("cell").filter(pl.col("cell") != "").n_unique().over("key") > 1).to_series()
    if clashes.any():
        names = _examples(written.gather(repeated).filter(clashes))
        found.append(
            tr("Several rows have the same key: {names}. Where they disagree, the cells stay empty.", names=names)
        )
    return found


def _examples(names: pl.Series) -> str:
    return listed(names.unique(maintain_order=True).head(_EXAMPLES + 1).str.head(40).to_list(), _EXAMPLES)
