"""The user's texts, as read or typed. Nothing here changes once it is made."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from itertools import compress
from pathlib import Path
from typing import Literal

import numpy as np

from core.arrays import Ints, containing, without_repeats
from core.caching import cached
from core.file_layout import FileLayout
from core.metadata import Cells, ColumnType, Condition, Sheet

PAGE_SIZE = 100_000
"""Characters in a page: small enough to edit, and to work on without stalling other threads."""

ENDING = r"\.(?:[a-z][a-z0-9]{1,7}|[A-Z][A-Z0-9]{1,4})$"
"""This matches a file ending such as .txt or .PDF, but not the end of 1945.Truman."""

_DESCRIBING = ("name", "folder", "columns", "cells", "left_out", "edited", "path", "is_typed")
"""The fields of a source that have no bearing on how its text is split."""
_CUTS = ("\n\n", "\n", "。", " ", "，", "\t")


@dataclass(frozen=True, eq=False)
class Source:
    """One file, or one typed text.

    A text is its `pages` joined. In a table each page is one row's text.
    """

    name: str
    pages: tuple[str, ...]
    folder: str = ""
    text_column: str | None = None
    columns: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """The columns that came with the file, each with one cell an entry."""
    encoding: str | None = None
    """None for typed text and for formats that carry their own."""
    wrapped: bool = False
    """Whether single line ends fall inside paragraphs."""
    left_out: frozenset[int] = frozenset()
    """The entries that the user has left out."""
    path: Path | None = None
    """The file is read again from here when its encoding changes. The path is never saved."""
    is_typed: bool = False
    """Typed text and samples can be edited at once. A file is read-only until the user asks to edit it."""
    edited: frozenset[int] = frozenset()
    """The entries whose text the user has changed."""
    cells: tuple[Cells, ...] = ()
    """What the user has set in the documents' columns. Later cells cover earlier ones."""
    layout: FileLayout = field(default_factory=FileLayout)

    @property
    def is_edited(self) -> bool:
        return bool(self.edited)

    @property
    def is_table(self) -> bool:
        return self.text_column is not None

    @property
    def entries(self) -> int:
        """A table has one entry a row; a text is one entry."""
        return len(self.pages) if self.is_table else 1

    @property
    def label(self) -> str:
        return f"{self.folder}/{self.name}" if self.folder else self.name

    @cached
    def stem(self) -> str:
        """The name without its ending. A workbook's sheet follows the ending in brackets."""
        stem = re.sub(rf"{ENDING}|\.(?:xls[xm]?|ods)(?= )", "", self.name, count=1)
        return stem if stem and not self.is_typed else self.name

    @property
    def extent(self) -> int:
        """A table's rows, or a text's characters and one more, so that even an empty text has a stretch."""
        return len(self.pages) if self.is_table else sum(map(len, self.pages)) + 1

    @cached
    def text_key(self) -> tuple[object, ...]:
        """Sources with equal keys are split into the same tokens."""
        return tuple(getattr(self, own.name) for own in fields(self) if own.name not in _DESCRIBING)

    def page_at(self, place: int) -> tuple[int, int]:
        """The page that holds a table's row or a text's character, and the character's offset in that page."""
        if self.is_table:
            return place, 0
        starts = np.cumsum([0, *map(len, self.pages[:-1])])
        return (page := int(containing(starts, place))), place - int(starts[page])

    def place_at(self, page: int, offset: int) -> int:
        return page if self.is_table else sum(map(len, self.pages[:page])) + offset

    def with_page(self, index: int, text: str) -> "Source":
        """This source after an edit. A page that has grown too long is cut up."""
        new = (text,) if self.is_table or len(text) <= 2 * PAGE_SIZE else cut_into_pages([text])
        edited = self.edited | {index if self.is_table else 0}
        cells = self._cells_after_edit(index, text) if self.cells and not self.is_table else self.cells
        return replace(self, pages=(*self.pages[:index], *new, *self.pages[index + 1 :]), edited=edited, cells=cells)

    def without_rows(self, rows: Ints) -> "Source":
        """This table without some of its rows, given in ascending order."""
        is_kept = np.ones(self.entries, bool)
        is_kept[rows] = False
        kept = is_kept.tolist()

        def move(places: Ints) -> Ints:
            return places - np.searchsorted(rows, places)

        def moved(entries: frozenset[int]) -> frozenset[int]:
            old = np.fromiter(entries, np.int64)
            return frozenset(move(old[is_kept[old]]).tolist())

        return replace(
            self,
            pages=tuple(compress(self.pages, kept)),
            columns={name: tuple(compress(cells, kept)) for name, cells in self.columns.items()},
            left_out=moved(self.left_out),
            edited=moved(self.edited),
            cells=tuple(cells.moved(move) for cells in self.cells),
        )

    def _cells_after_edit(self, index: int, text: str) -> tuple[Cells, ...]:
        """The stretches behind the first changed character move with their text."""
        old = self.pages[index]
        change = self.place_at(index, shared_start(old, text))

        def move(places: Ints) -> Ints:
            return np.where(places > change, np.maximum(places + len(text) - len(old), change), places)

        return tuple(cells.moved(move) for cells in self.cells)


@dataclass(frozen=True)
class Skipped:
    """A file that could not be read, and a sentence that says why."""

    name: str
    reason: str


@dataclass(frozen=True)
class Corpus:
    sources: tuple[Source, ...]
    skipped: tuple[Skipped, ...] = ()
    name_columns: tuple[str, ...] = ()
    """A column's name for each part of the files' names. A part with an empty name is not used."""
    sheets: tuple[Sheet, ...] = ()
    filter: tuple[Condition, ...] = ()
    """Only documents that meet every condition are counted."""
    column_types: tuple[tuple[str, ColumnType], ...] = ()
    """What the user has said that a column holds. Any other column's type is guessed."""
    date_order: Literal["dmy", "mdy", "ymd"] | None = None
    """The order of the dates that could be read in several."""

    @staticmethod
    def of_text(text: str, name: str = "text") -> "Corpus":
        return Corpus((Source(name, cut_into_pages([text]), is_typed=True),))

    @property
    def is_blank(self) -> bool:
        return all(source.pages == ("",) for source in self.sources)

    @cached
    def titles(self) -> tuple[str, ...]:
        """What each source is called: its folder and its name, with the ending only if that tells two apart."""
        short = [f"{source.folder}/{source.stem}" if source.folder else source.stem for source in self.sources]
        uses = Counter(short)
        return tuple(name if uses[name] == 1 else s.label for name, s in zip(short, self.sources, strict=True))

    def has_entries_of(self, other: "Corpus") -> bool:
        """Whether both have the same files and rows, though their text may have been edited."""
        return [(s.label, s.entries) for s in self.sources] == [(s.label, s.entries) for s in other.sources]

    def has_text_of(self, other: "Corpus") -> bool:
        """Whether both have the same documents, whatever their columns and whichever are counted."""
        return self is other or [s.text_key for s in self.sources] == [s.text_key for s in other.sources]

    def with_source(self, index: int, source: Source) -> "Corpus":
        return replace(self, sources=(*self.sources[:index], source, *self.sources[index + 1 :]))

    def leaving_out(self, sources: Ints, entries: Ints, left_out: bool = True) -> "Corpus":
        """The corpus with these entries left out or included again. Each belongs to the source beside it."""
        changed = list(self.sources)
        for index, own in _by_source(sources, entries):
            before, chosen = changed[index].left_out, frozenset(own.tolist())
            if (after := before | chosen if left_out else before - chosen) != before:
                changed[index] = replace(changed[index], left_out=after)
        return replace(self, sources=tuple(changed))

    def without(self, sources: Ints, entries: Ints) -> "Corpus":
        """The corpus without these files and rows. It may be left with no source at all."""
        kept: dict[int, Source] = dict(enumerate(self.sources))
        for index, own in _by_source(sources, entries):
            if len(own) < kept[index].entries:
                kept[index] = kept[index].without_rows(own)
            else:
                del kept[index]
        return replace(self, sources=tuple(kept.values()))


def _by_source(sources: Ints, entries: Ints) -> Iterator[tuple[int, Ints]]:
    """Each source's distinct entries, in ascending order."""
    owners, distinct = np.divmod(
        without_repeats(np.sort(np.asarray(sources, np.int64) << 32 | np.asarray(entries, np.int64))), 1 << 32
    )
    firsts = np.flatnonzero(np.diff(owners, prepend=-1))
    return zip(owners[firsts].tolist(), np.split(distinct, firsts[1:]), strict=False)


def shared_start(old: str, new: str) -> int:
    """How many characters both texts begin with."""
    return bisect_left(range(len(new)), True, key=lambda last: not old.startswith(new[: last + 1]))


def cut_into_pages(blocks: Iterable[str]) -> tuple[str, ...]:
    """Cut running text into pages, between paragraphs where it can. There is always at least one."""
    return tuple(_pages(blocks))


def _pages(blocks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        text, start = rest + block, 0
        while len(text) - start > PAGE_SIZE:
            end = _cut(text, start)
            yield text[start:end]
            start = end
        rest = text[start:]
    yield rest


def _cut(text: str, start: int) -> int:
    for mark in _CUTS:
        found = text.rfind(mark, start + PAGE_SIZE // 2, start + PAGE_SIZE)
        if found >= 0:
            return found + len(mark)
    return start + PAGE_SIZE
