"""The user's texts, as read or typed. Nothing here changes once it is made."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, fields, replace
from itertools import compress
from pathlib import Path
from typing import Literal

import numpy as np

from core.anchors import WHOLE, Anchors
from core.arrays import Flags, Ints, containing
from core.caching import cached
from core.file_layout import FileLayout
from core.metadata import ColumnType, Condition, Sheet

PAGE_SIZE = 100_000
"""Characters in a page: small enough to edit, and to work on without stalling other threads."""

ENDING = r"\.(?:[a-z][a-z0-9]{1,7}|[A-Z][A-Z0-9]{1,4})$"
"""This matches a file ending such as .txt or .PDF, but not the end of 1945.Truman."""

LEFT_OUT, INCLUDED = "left out", "included"
"""The values of the anchors in `Corpus.left_out`."""

_DESCRIBING = ("name", "folder", "columns", "left_out", "edited", "path", "is_typed")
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
    """The entries that the reader has left out, such as a transcript's title. The user may include them."""
    path: Path | None = None
    """The file is read again from here when its encoding changes. The path is never saved."""
    is_typed: bool = False
    """Typed text and samples can be edited at once. A file is read-only until the user asks to edit it."""
    edited: frozenset[int] = frozenset()
    """The entries whose text the user has changed."""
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

    def pages_of(self, entry: int) -> tuple[str, ...]:
        return self.pages[entry : entry + 1] if self.is_table else self.pages

    def text_at(self, entry: int, start: int, end: int) -> str:
        """Some of an entry's characters. Only their own pages are joined."""
        if self.is_table:
            return self.pages[entry][start:end]
        (first, offset), (last, _) = self.page_at(start), self.page_at(end)
        return "".join(self.pages[first : last + 1])[offset : offset + end - start]

    def with_page(self, index: int, text: str) -> "Source":
        """This source after an edit. A page that has grown too long is cut up."""
        new = (text,) if self.is_table or len(text) <= 2 * PAGE_SIZE else cut_into_pages([text])
        edited = self.edited | {index if self.is_table else 0}
        layout = self.layout
        if layout.page_starts and not self.is_table:
            at, shift = self.place_at(index, shared_start(self.pages[index], text)), len(text) - len(self.pages[index])
            layout = replace(layout, page_starts=tuple(max(n + shift, at) if n > at else n for n in layout.page_starts))
        return replace(self, pages=(*self.pages[:index], *new, *self.pages[index + 1 :]), edited=edited, layout=layout)

    def without_rows(self, rows: Ints) -> "Source":
        """This table without some of its rows, given in ascending order."""
        is_kept = np.ones(self.entries, bool)
        is_kept[rows] = False
        kept, starts = is_kept.tolist(), np.array(self.layout.page_starts, np.int64)

        def moved(entries: frozenset[int]) -> frozenset[int]:
            old = np.fromiter(entries, np.int64)
            return frozenset((old - np.searchsorted(rows, old))[is_kept[old]].tolist())

        return replace(
            self,
            pages=tuple(compress(self.pages, kept)),
            columns={name: tuple(compress(cells, kept)) for name, cells in self.columns.items()},
            left_out=moved(self.left_out),
            edited=moved(self.edited),
            layout=replace(self.layout, page_starts=tuple((starts - np.searchsorted(rows, starts)).tolist())),
        )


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
    cells: tuple[Anchors, ...] = ()
    """What the user has set, for each column in which they have set anything or which they have added."""
    left_out: Anchors = field(default=Anchors("left out"))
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

    @cached
    def first_entries(self) -> Ints:
        """Where each source's entries start among those of all sources, then their end."""
        return np.cumsum([0, *(source.entries for source in self.sources)], dtype=np.int64)

    @cached
    def entries_left_out(self) -> Flags:
        """Whether each of all the entries is left out as a whole."""
        flags, own = np.zeros(self.first_entries[-1], bool), self.left_out.only(self.left_out.are_whole)
        for first, source in zip(self.first_entries.tolist(), self.sources, strict=False):
            flags[[first + entry for entry in source.left_out]] = True
        flags[self.first_entries[own.sources] + own.entries] = (own.values == LEFT_OUT).to_numpy()
        return flags

    def holds(self, anchors: Anchors) -> Flags:
        """Whether each anchor is on an entry that exists."""
        sizes = np.append(np.diff(self.first_entries), 0)
        return np.asarray(anchors.entries < sizes.take(anchors.sources, mode="clip"))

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
        value = LEFT_OUT if left_out else INCLUDED
        return self.with_exclusions(self.left_out.holding(np.asarray(sources), np.asarray(entries), 0, WHOLE, value))

    def with_exclusions(self, decided: Anchors) -> "Corpus":
        """Records what is left out or included. An inclusion is kept only where reading the file left something out."""
        by_reader = np.array([bool(source.left_out) for source in self.sources])[decided.sources]
        needed = decided.only(by_reader | (decided.values == LEFT_OUT).to_numpy())
        return replace(self, left_out=self.left_out.without(decided).plus(needed))


def shared_start(old: str, new: str) -> int:
    """How many characters both texts begin with."""
    return bisect_left(range(len(new)), True, key=lambda last: not old.startswith(new[: last + 1]))


def cut_into_pages(blocks: Iterable[str]) -> tuple[str, ...]:
    """Cut running text into pages, between paragraphs where it can. There is always at least one."""
    pages, rest = [], ""
    for block in blocks:
        text, start = rest + block, 0
        while len(text) - start > PAGE_SIZE:
            end = _cut(text, start)
            pages.append(text[start:end])
            start = end
        rest = text[start:]
    return (*pages, rest)


def _cut(text: str, start: int) -> int:
    for mark in _CUTS:
        found = text.rfind(mark, start + PAGE_SIZE // 2, start + PAGE_SIZE)
        if found >= 0:
            return found + len(mark)
    return start + PAGE_SIZE
