"""The documents that are counted, and where each lies in the corpus and among the tokens."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing, ranges
from core.caching import cached
from core.corpus import Corpus
from core.language import tr, tr_count

NO_CHAPTER = -1


@dataclass(frozen=True, eq=False)
class Outline:
    """Where the documents lie in their sources. Each array has one value a document."""

    starts: Ints
    """A table's row, or a text's character."""
    ends: Ints
    chapters: Ints
    """The chapter's number from 1, 0 before the first heading, or `NO_CHAPTER`."""
    ranks: Ints
    """A document's place in its chapter or else in its source, from 1. A whole file or chapter has 0."""
    headings: tuple[tuple[str, ...], ...] = ()
    """Each source's chapter headings. It is empty if no source has any."""

    def of(self, chosen: Ints) -> "Outline":
        return Outline(self.starts[chosen], self.ends[chosen], self.chapters[chosen], self.ranks[chosen], self.headings)


@dataclass(frozen=True, eq=False)
class Documents:
    """Each array but `line_starts` has one value a document, in corpus order."""

    corpus: Corpus
    starts: Ints
    """The position of a document's first token."""
    ends: Ints
    sources: Ints
    """An index into the corpus's sources."""
    entries: Ints
    """The row of a table, or 0 in a text."""
    numbers: Ints
    """A document's place in its source, from 1. A whole file, and the text before the first chapter, have 0."""
    line_starts: Ints
    """The position at which each line of these documents starts."""
    unit: str
    """What a document of a text is: "file", "chapter", "paragraph" or "line"."""
    find_outline: Callable[[], Outline]
    """The vectors do not need the outline, so it is only found on demand."""
    duplicates: int = 0
    """How many documents were dropped because they repeat another."""
    chosen_from: "tuple[Documents, Ints] | None" = None
    """All the documents and the indices of these among them, if some are not counted."""
    derived: Mapping[str, pl.Series] = field(default_factory=dict)
    """Columns that follow from the user's themes, by name. Each has a value for every document of `everything`."""
    known_columns: dict[str, pl.Series] = field(default_factory=dict, init=False)
    known_scales: dict[str, Any] = field(default_factory=dict, init=False)
    column_origins: dict[str, Any] = field(default_factory=dict, init=False)
    """`core.columns` keeps here what it has worked out: each column's values, and where they come from."""

    @staticmethod
    def of_entries(corpus: Corpus) -> "Documents":
        """Each file and row as a document, without splitting the text. They have names and columns, but no tokens."""
        sizes = np.array([source.entries for source in corpus.sources])
        sources = np.repeat(np.arange(len(sizes)), sizes)
        entries = ranges(np.zeros_like(sizes), sizes)
        is_row = np.array([source.is_table for source in corpus.sources])[sources]
        ends = np.where(is_row, entries + 1, np.array([source.extent for source in corpus.sources])[sources])
        numbers, zeros = np.where(is_row, entries + 1, 0), np.zeros_like(sources)
        outline = Outline(entries, ends, np.full(len(sources), NO_CHAPTER), numbers)
        return Documents(corpus, zeros, zeros, sources, entries, numbers, zeros[:0], "file", lambda: outline)

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def everything(self) -> "Documents":
        """All documents, including those that are filtered out, left out or dropped as duplicates."""
        return self.chosen_from[0] if self.chosen_from else self

    @property
    def among_everything(self) -> Ints:
        return self.chosen_from[1] if self.chosen_from else np.arange(len(self))

    @cached
    def outline(self) -> Outline:
        return self.find_outline()

    def only(self, kept: Flags, duplicates: int = 0) -> "Documents":
        if kept.all():
            return self
        chosen = np.flatnonzero(kept)
        return replace(
            self,
            **{name: getattr(self, name)[chosen] for name in ("starts", "ends", "sources", "entries", "numbers")},
            line_starts=self.line_starts[kept[containing(self.starts, self.line_starts)]],
            find_outline=lambda: self.outline.of(chosen),
            duplicates=duplicates,
            chosen_from=(self.everything, self.among_everything[chosen]),
        )

    def in_source(self, source: int) -> slice:
        first, end = np.searchsorted(self.sources, np.array([source, source + 1], self.sources.dtype))
        return slice(int(first), int(end))

    def are_entries(self, chosen: Ints) -> Flags:
        """Whether each is a whole file or row, and not a part of a text."""
        is_table = np.array([source.is_table for source in self.corpus.sources])
        return np.asarray(is_table[self.sources[chosen]] | (self.unit == "file"))

    @property
    def kinds(self) -> set[str]:
        """What the documents are: rows, or the `unit` of a text, or both."""
        return {"row" if source.is_table else self.unit for source in self.corpus.sources}

    def names(self, chosen: Ints | None = None) -> pl.Series:
        """The file's name if there are several, the chapter's heading, and the number of a row or a paragraph."""
        which = slice(None) if chosen is None else chosen
        sources, numbers = self.sources[which], pl.Series(self.outline.ranks[which])
        names, is_alone = self._titles.gather(sources), len(self.corpus.sources) == 1
        if self.outline.headings:
            firsts, headings = self._headings
            names, is_alone = headings.gather(firsts[sources] + np.maximum(self.outline.chapters[which], 0)), False
        digits = numbers.cast(pl.String)
        return (digits if is_alone else names + " #" + digits).zip_with(numbers > 0, names)

    def chapter_name(self, source: int, chapter: int) -> str:
        firsts, headings = self._headings
        return str(headings[int(firsts[source]) + chapter])

    def notices(self) -> list[str]:
        """Which documents were left out, and why."""
        dropped = tr_count(
            self.duplicates, "{n} duplicate document was dropped.", "{n} duplicate documents were dropped."
        )
        found = [dropped] if self.duplicates else []
        if self.unit == "chapter" and not self.outline.headings and (self.outline.chapters == 0).any():
            found.append(tr("No chapter headings were found, so each text is one document."))
        return found

    @cached
    def _titles(self) -> pl.Series:
        return pl.Series(self.corpus.titles, dtype=pl.String)

    @cached
    def _headings(self) -> tuple[Ints, pl.Series]:
        """The names of all sources' chapters, each from its chapter 0, and where each source's names begin."""
        names: list[str] = []
        for title, own in zip(self.corpus.titles, self.outline.headings, strict=True):
            prefix = f"{title}: " if len(self.corpus.sources) > 1 else ""
            names += [prefix + heading for heading in (tr("Beginning"), *own)] if own else [title]
        return np.cumsum([0, *(len(own) + 1 for own in self.outline.headings)]), pl.Series(names, dtype=pl.String)


def count_of(n: int, kinds: set[str]) -> str:
    """Such as “28 chapters”, where all are of one kind, and otherwise “28 documents”."""
    return {
        "row": tr_count(n, "{n} row", "{n} rows"),
        "file": tr_count(n, "{n} file", "{n} files"),
        "chapter": tr_count(n, "{n} chapter", "{n} chapters"),
        "paragraph": tr_count(n, "{n} paragraph", "{n} paragraphs"),
        "line": tr_count(n, "{n} line", "{n} lines"),
    }.get(min(kinds) if len(kinds) == 1 else "", tr_count(n, "{n} document", "{n} documents"))
