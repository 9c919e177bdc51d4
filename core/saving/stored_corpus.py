"""A corpus in a project file."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import Any

from core.corpus import Corpus, Skipped, Source
from core.saving.container import Reader, Writer, require

_PLAIN_FIELDS = {
    "name": str,
    "folder": str,
    "text_column": str | None,
    "encoding": str | None,
    "wrapped": bool,
}


def corpus_bytes(corpus: Corpus) -> int:
    """Roughly, for the progress bar."""
    return sum(sum(map(len, strings)) for strings in _string_lists(corpus))


def _string_lists(corpus: Corpus) -> Iterator[tuple[str, ...]]:
    for source in corpus.sources:
        yield source.parts
        yield from source.columns.values()


def write_corpus(writer: Writer, corpus: Corpus) -> None:
    chunks = writer.strings("text", chain.from_iterable(_string_lists(corpus)))
    sources = [
        {name: getattr(source, name) for name in _PLAIN_FIELDS}
        | {"parts": len(source.parts), "columns": list(source.columns), "left_out": sorted(map(int, source.left_out))}
        for source in corpus.sources
    ]
    skipped = [{"name": file.name, "reason": file.reason} for file in corpus.skipped]
    writer.value("corpus", {"sources": sources, "skipped": skipped, "text_chunks": chunks})


def read_corpus(reader: Reader) -> Corpus:
    stored = reader.value("corpus")
    chunks = list(reader.strings("text", stored["text_chunks"]))
    strings = chain.from_iterable(chunks)
    sources = tuple(_source(entry, strings) for entry in stored["sources"])
    require(next(strings, None) is None)
    skipped = tuple(Skipped(file["name"], file["reason"]) for file in stored["skipped"])
    require(all(type(file.name) is type(file.reason) is str for file in skipped))
    return Corpus(sources, skipped)


def _source(entry: dict[str, Any], strings: Iterator[str]) -> Source:
    def take() -> tuple[str, ...]:
        taken = tuple(islice(strings, entry["parts"]))
        require(len(taken) == entry["parts"])
        return taken

    require(all(isinstance(entry[name], kind) for name, kind in _PLAIN_FIELDS.items()))
    source = Source(
        parts=take(),
        columns={name: take() for name in entry["columns"]},
        left_out=frozenset(entry["left_out"]),
        **{name: entry[name] for name in _PLAIN_FIELDS},
    )
    require(source.is_table or (source.parts and not source.columns))
    require(all(type(name) is str for name in source.columns))
    require(all(type(index) is int and 0 <= index < source.entries for index in source.left_out))
    return source
