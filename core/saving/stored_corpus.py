"""A corpus in a project file. The text and the cells are stored as long lists; any other field by its annotation."""

from collections.abc import Iterable, Iterator
from itertools import chain, islice
from typing import Any

from core.corpus import Corpus, Source
from core.metadata import Sheet
from core.saving.container import ArchiveReader, ArchiveWriter, require
from core.saving.migrations import Migration
from core.saving.shared_strings import split_off_shared, with_shared
from core.typed_json import from_json, to_json


def corpus_bytes(corpus: Corpus) -> int:
    """A rough size, for the progress bar."""
    return sum(sum(map(len, strings)) for strings in _string_lists(corpus))


def _string_lists(corpus: Corpus) -> Iterator[tuple[str, ...]]:
    for source in corpus.sources:
        yield source.pages
        yield from source.columns.values()
    for sheet in corpus.sheets:
        yield from sheet.columns.values()


def write_corpus(writer: ArchiveWriter, corpus: Corpus, earlier: Corpus | None = None) -> None:
    """What it shares with an `earlier` corpus is not stored again, so reading it needs that one."""
    strings: Iterable[str] = chain.from_iterable(_string_lists(corpus))
    if earlier:
        runs, strings = split_off_shared(list(_string_lists(corpus)), list(_string_lists(earlier)))
        writer.value("shared", runs)
    chunks = writer.strings("text", strings)
    sources = [
        to_json(source, without=("pages", "columns", "path"))
        | {"pages": len(source.pages), "columns": list(source.columns)}
        for source in corpus.sources
    ]
    sheets = [
        to_json(sheet, without=("columns",)) | {"rows": len(sheet.columns[sheet.key]), "columns": list(sheet.columns)}
        for sheet in corpus.sheets
    ]
    lists = {"sources": sources, "sheets": sheets}
    writer.value("corpus", to_json(corpus, without=lists) | lists | {"text_chunks": chunks})


def read_corpus(reader: ArchiveReader, migration: Migration, earlier: Corpus | None = None) -> Corpus:
    stored = reader.value("corpus")
    chunks = list(reader.strings("text", stored["text_chunks"]))
    strings: Iterator[str] = chain.from_iterable(chunks)
    if earlier:
        strings = with_shared(reader.value("shared"), strings, list(_string_lists(earlier)))
    sources = tuple(_source(migration.source(entry), strings) for entry in stored["sources"])
    sheets = tuple(_sheet(entry, strings) for entry in stored.get("sheets", ()))
    require(next(strings, None) is None)
    return migration.corpus(from_json(Corpus, stored, sources=sources, sheets=sheets), stored)


def _source(entry: dict[str, Any], strings: Iterator[str]) -> Source:
    pages = _take(strings, entry["pages"])
    columns = _columns(entry["columns"], strings, 1 if entry.get("text_column") is None else len(pages))
    source = from_json(Source, entry, pages=pages, columns=columns, path=None)
    require(source.is_table or source.pages)
    require(all(0 <= index < source.entries for index in source.left_out | source.edited))
    return source


def _sheet(entry: dict[str, Any], strings: Iterator[str]) -> Sheet:
    require(entry["columns"])
    return from_json(Sheet, entry, columns=_columns(entry["columns"], strings, entry["rows"]))


def _columns(names: list[str], strings: Iterator[str], rows: int) -> dict[str, tuple[str, ...]]:
    require(all(type(name) is str for name in names))
    return {name: _take(strings, rows) for name in names}


def _take(strings: Iterator[str], count: int) -> tuple[str, ...]:
    taken = tuple(islice(strings, count))
    require(len(taken) == count)
    return taken
