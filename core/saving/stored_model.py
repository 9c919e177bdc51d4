"""A model in a project file: what the map needs, without the counts behind it."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
import polars as pl
import scipy
from numpy.typing import NDArray

from core.arrays import Sparse
from core.corpus import Corpus
from core.documents import Documents, Outline
from core.model import automatic
from core.model.model import Model
from core.model.steps import space_of
from core.model.svd import Factors
from core.parallel import slices
from core.saving.container import ArchiveReader, ArchiveWriter, require
from core.saving.migrations import LANGUAGES_OF_VERSION_2, Migration
from core.settings import SPECS, Settings
from core.text.grammar import LANGUAGES, Role, roles_of
from core.text.languages import guess_languages
from core.text.lexicon import Lexicon, Status
from core.typed_json import from_json, to_json

_PER_DOCUMENT = ("starts", "ends", "sources", "entries", "numbers")
_OUTLINE = ("starts", "ends", "chapters", "ranks")
_SPARSE = ("data", "indices", "indptr")
_DECIDING = ("weighting", "min_count")
_AUTOMATIC = [*_DECIDING, *(name for name, spec in SPECS.items() if spec.automatic and name not in _DECIDING)]
"""The weighting and the minimum count come first, because the others follow them."""
_BLOCK = 8192


def _arrays(model: Model) -> dict[str, NDArray[Any]]:
    lexicon, factors, relatives = model.lexicon, model.factors, model.space.relatives
    return {
        **{f"relatives/{name}": getattr(relatives, name) for name in _SPARSE if relatives is not None},
        "lexicon/counts": lexicon.counts,
        "lexicon/statuses": lexicon.statuses,
        "lexicon/roles": lexicon.roles,
        "lexicon/alias_words": lexicon.aliases["word"].to_numpy(),
        **{f"documents/{name}": getattr(model.documents, name) for name in (*_PER_DOCUMENT, "line_starts")},
        **{f"outline/{name}": getattr(model.documents.outline, name) for name in _OUTLINE},
        **{f"factors/{name}": array for name in ("u", "s", "v") if (array := getattr(factors, name)) is not None},
    }


def model_bytes(model: Model) -> int:
    return sum(array.nbytes for array in _arrays(model).values())


def write_model(writer: ArchiveWriter, model: Model) -> None:
    for name, array in _arrays(model).items():
        writer.array(name, array)
    stored = {
        "resolved": to_json(model.resolved),
        "word_chunks": writer.strings("lexicon/words", _strings(model.lexicon.words)),
        "alias_chunks": writer.strings("lexicon/aliases", _strings(model.lexicon.aliases["spelling"])),
        "language_chunks": writer.strings("lexicon/languages", _strings(model.lexicon.word_languages)),
        "rule_uses": list(model.lexicon.rule_uses),
        "chapter_headings": to_json(model.documents.outline.headings),
        "duplicates": int(model.documents.duplicates),
        "total": float(model.factors.total),
        "asked": int(model.factors.asked),
        "computed_by": model.factors.computed_by,
        "has_relatives": model.space.relatives is not None,
    }
    writer.value("build", stored)


def _strings(series: pl.Series) -> Iterator[str]:
    for span in slices(len(series), _BLOCK):
        yield from series[span].to_list()


def read_model(reader: ArchiveReader, corpus: Corpus, settings: Settings, saved_by: str, migration: Migration) -> Model:
    stored = migration.build(reader.value("build"), saved_by)
    resolved = from_json(Settings, migration.settings(stored["resolved"]))
    require(all(getattr(resolved, name) is not None for name in _AUTOMATIC))
    require(resolved == _with_values(settings, resolved, [*_left_automatic(settings), "skip"]))
    lexicon = _lexicon(reader, stored, settings)
    documents = _documents(reader, stored, corpus, resolved.document or "file", migration)
    columns = len(documents) if settings.matrix == "documents" else None
    factors = _factors(reader, stored, lexicon.size_at(resolved.min_count or 1), columns)
    require(len(factors.s) > resolved.skip)
    relatives = _relatives(reader, stored, lexicon, len(factors.u), migration) if resolved.borrows else None
    with np.errstate(over="raise"):
        space = space_of(factors, lexicon, resolved, relatives=relatives)
    require(np.isfinite(space.words.lengths).all())
    model = Model(settings, resolved, lexicon, documents, factors, space, None)
    return replace(model, settings=_pinned(model))


def _pinned(model: Model) -> Settings:
    """Fixes each automatic setting that would now come to another value. One at a time: some follow others."""
    settings, saved = model.settings, model.resolved
    while True:
        today = automatic.resolve(model.corpus, settings, model.lexicon, len(model.documents))
        today = automatic.with_every_word(settings, today, model.lexicon, model.factors)
        moved = [name for name in (*_left_automatic(settings), "skip") if getattr(today, name) != getattr(saved, name)]
        if not moved:
            return settings
        # Only automatic dimensions can change what is skipped.
        settings = _with_values(settings, saved, ["dimensions", "skip"] if moved[0] == "skip" else moved[:1])


def _left_automatic(settings: Settings) -> list[str]:
    return [name for name in _AUTOMATIC if getattr(settings, name) is None]


def _with_values(settings: Settings, source: Settings, names: list[str]) -> Settings:
    return replace(settings, **{name: getattr(source, name) for name in names})


def _lexicon(reader: ArchiveReader, stored: dict[str, Any], settings: Settings) -> Lexicon:
    def series(name: str, chunks: int) -> pl.Series:
        return pl.concat([pl.Series("word", chunk, pl.String) for chunk in reader.strings(name, chunks)], rechunk=True)

    words = series("lexicon/words", stored["word_chunks"])
    spellings = series("lexicon/aliases", stored["alias_chunks"])
    counts = _integers(reader, "lexicon/counts", len(words))
    statuses = _integers(reader, "lexicon/statuses", len(words), below=len(Status))
    targets = _integers(reader, "lexicon/alias_words", len(spellings), below=len(words))
    aliases = pl.DataFrame({"spelling": spellings, "word": targets})
    rule_uses = tuple(stored["rule_uses"])
    require(len(rule_uses) == len(settings.rules) and all(type(uses) is int for uses in rule_uses))
    if "language_chunks" in stored:
        languages = series("lexicon/languages", stored["language_chunks"])
        roles = _integers(reader, "lexicon/roles", len(words), below=len(Role))
        require(len(languages) == len(words) and languages.is_in(["", *LANGUAGES]).all())
    else:  # An older project does not say.
        languages = guess_languages(words, counts, LANGUAGES_OF_VERSION_2)
        roles = roles_of(words, languages)
    return Lexicon(words, counts, statuses, roles, languages, aliases, settings.split, settings.lower_case, rule_uses)


def _documents(
    reader: ArchiveReader, stored: dict[str, Any], corpus: Corpus, unit: str, migration: Migration
) -> Documents:
    arrays: dict[str, Any] = {name: _integers(reader, f"documents/{name}") for name in _PER_DOCUMENT}
    require(len({len(array) for array in arrays.values()}) == 1 and type(stored["duplicates"]) is int)
    entries = np.array([source.entries for source in corpus.sources])
    require((arrays["entries"] < entries[arrays["sources"]]).all() and (arrays["starts"] <= arrays["ends"]).all())
    line_starts = _integers(reader, "documents/line_starts")
    outline = migration.outline(stored, arrays) or _outline(reader, stored, corpus, arrays)
    return Documents(
        corpus,
        **arrays,
        line_starts=line_starts,
        unit=unit,
        find_outline=lambda: outline,
        duplicates=stored["duplicates"],
    )


def _outline(reader: ArchiveReader, stored: dict[str, Any], corpus: Corpus, documents: dict[str, Any]) -> Outline:
    rows = documents["entries"]
    arrays = {name: reader.array(f"outline/{name}") for name in _OUTLINE}
    require(all(array.dtype.kind == "i" and array.shape == rows.shape for array in arrays.values()))
    outline = from_json(Outline, {"headings": stored["chapter_headings"]}, **arrays)
    counts = [len(own) for own in outline.headings] or [0] * len(corpus.sources)
    require(len(counts) == len(corpus.sources) and (outline.chapters <= np.array(counts)[documents["sources"]]).all())
    return outline


def _factors(reader: ArchiveReader, stored: dict[str, Any], rows: int, columns: int | None) -> Factors:
    def floats(name: str) -> NDArray[Any]:
        array = reader.array(f"factors/{name}")
        require(array.dtype.kind == "f" and all(np.isfinite(array[span]).all() for span in slices(len(array), _BLOCK)))
        return array

    u, s, v = floats("u"), floats("s"), None if columns is None else floats("v")
    require(s.shape == (len(s),) and (s > 0).all() and u.shape == (rows, len(s)) and rows > 1)
    require(v is None or v.shape == (columns, len(s)))
    require(0 < stored["total"] < np.inf and type(stored["asked"]) is int and stored["asked"] >= len(s))
    require(type(stored["computed_by"]) is str)
    return Factors(u, s, v, stored["total"], stored["asked"], stored["computed_by"])


def _relatives(
    reader: ArchiveReader, stored: dict[str, Any], lexicon: Lexicon, size: int, migration: Migration
) -> Sparse | None:
    if migration.version < 3:
        from core.saving.old_words import old_relatives

        return old_relatives(lexicon, size)
    if not stored.get("has_relatives"):
        return None
    shared, lenders = reader.array("relatives/data"), _integers(reader, "relatives/indices", below=size)
    edges = _integers(reader, "relatives/indptr", size + 1, below=len(lenders) + 1)
    require(shared.dtype == np.float32 and np.isfinite(shared).all() and (edges[1:] >= edges[:-1]).all())
    return scipy.sparse.csr_array((shared, lenders, edges), (size, size))


def _integers(reader: ArchiveReader, name: str, length: int | None = None, below: float = np.inf) -> NDArray[Any]:
    array = reader.array(name)
    require(array.dtype.kind in "iu" and array.ndim == 1 and length in (None, len(array)))
    require(not len(array) or (array.min() >= 0 and array.max() < below))
    return array
