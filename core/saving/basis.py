"""Notes what a result was made from, and says later what has changed since."""

import json
import zlib
from collections.abc import Iterable, Sequence
from dataclasses import replace

from core.caching import cached_for
from core.corpus import Source
from core.language import phrase, tr
from core.model.model import Model
from core.report.citing import is_as_quoted
from core.report.items import Basis, Item
from core.saving.methods import corpus_methods, vector_methods, vectors_in_brief
from core.search.word_lists import describe_lists
from core.settings import Settings
from core.typed_json import to_json
from core.work import Work

_OF_VECTORS = ("alike", "dimensions", "skip", "power", "matrix", "weighting", "borrow", "unit_length")
_PARTS = {
    "text": phrase("the text"),
    "left out": phrase("what is left out"),
    "columns": phrase("the columns"),
    "lists": phrase("the word lists"),
    "themes": phrase("the themes"),
}


def basis_of(work: Work, model: Model, view: str, typed: str, methods: Sequence[str], *, uses_vectors: bool) -> Basis:
    """`typed` is all that the user has chosen in the view. Only the lists and themes that it names are noted."""
    work = replace(work, corpus=model.corpus, settings=model.settings)
    grouping = work.grouping if view == "groups" else None
    columns = [condition.column for condition in work.corpus.filter] + ([grouping.column] if grouping else [])
    lists = [own for own in work.lists if view == "lists" or own.name.casefold() in typed.casefold()]
    unused = {"lists": not lists, "themes": view != "themes" and "theme" not in " ".join([typed, *columns])}
    checksums = tuple((part, checksum) for part, checksum in _checksums(work).items() if not unused.get(part))
    said = [*corpus_methods(model), *(vector_methods(model) if uses_vectors else ()), describe_lists(lists), *methods]
    uses_vectors = uses_vectors or vectors_in_brief(model) in methods
    return Basis(model.settings, work.corpus.filter, grouping, checksums, uses_vectors, tuple(filter(None, said)))


def changes_since(item: Item, work: Work) -> list[str]:
    """The parts of the work that would now give another result."""
    if (basis := item.basis) is None:
        return [] if all(is_as_quoted(work.corpus, own) for own in item.quotations) else [tr("the text")]
    now = _checksums(work)
    changed = [tr(name) for part, name in _PARTS.items() if dict(basis.checksums).get(part, now[part]) != now[part]]
    if basis.settings.rules != work.settings.rules:
        changed.append(tr("the word rules"))
    if _settings_then(basis, work.settings) != work.settings:
        changed.append(tr("the settings"))
    if basis.filter != work.corpus.filter:
        changed.append(tr("the filter"))
    return changed


def as_it_was(work: Work, basis: Basis) -> Work:
    """The work with an item's filter and settings. The text and the user's rules stay as they are now."""
    corpus = work.corpus if basis.filter == work.corpus.filter else replace(work.corpus, filter=basis.filter)
    return replace(work, corpus=corpus, settings=_settings_then(basis, work.settings))


def _settings_then(basis: Basis, now: Settings) -> Settings:
    kept = ("rules", *(() if basis.uses_vectors else _OF_VECTORS))
    return basis.settings.changed(**{name: getattr(now, name) for name in kept})


def _checksums(work: Work) -> dict[str, str]:
    corpus = work.corpus
    columns = corpus.cells, corpus.name_columns, corpus.column_types, tuple(sheet.name for sheet in corpus.sheets)
    values = {"left out": corpus.left_out, "columns": columns, "lists": work.lists, "themes": work.themes}
    found = {part: _checksum([json.dumps(to_json(value))]) for part, value in values.items()}
    return {"text": _checksum(map(_text_checksum, corpus.sources)), **found}


@cached_for
def _text_checksum(source: Source) -> str:
    return _checksum([str(source.wrapped), *source.pages])


def _checksum(texts: Iterable[str]) -> str:
    total = 0
    for text in texts:
        total = zlib.crc32(text.encode(errors="replace") + b"\0", total)
    return f"{total:08x}"
