"""The user's texts, as read or typed. Nothing here changes once it is made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

PAGE_SIZE = 100_000
"""Characters in a page: small enough to edit, and to work on without stalling other threads."""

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
    """A table's other columns, each with one cell a row."""
    encoding: str | None = None
    """None for typed text and for formats that carry their own."""
    wrapped: bool = False
    """Whether single line ends fall inside paragraphs."""
    left_out: frozenset[int] = frozenset()
    """The entries that the user has left out."""
    path: Path | None = None
    """Where to read it again with another encoding. Never saved."""
    is_typed: bool = False
    """Typed text and samples can be edited at once. A file is read-only until the user asks to edit it."""
    edited: frozenset[int] = frozenset()
    """The entries whose text the user has changed."""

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

    def with_page(self, index: int, text: str) -> "Source":
        """This source after an edit. A page that has grown too long is cut up."""
        new = (text,) if self.is_table or len(text) <= 2 * PAGE_SIZE else cut_into_pages([text])
        edited = self.edited | {index if self.is_table else 0}
        return replace(self, pages=(*self.pages[:index], *new, *self.pages[index + 1 :]), edited=edited)


@dataclass(frozen=True)
class Skipped:
    """A file that could not be read, and a sentence that says why."""

    name: str
    reason: str


@dataclass(frozen=True)
class Corpus:
    sources: tuple[Source, ...]
    skipped: tuple[Skipped, ...] = ()

    @staticmethod
    def of_text(text: str, name: str = "text") -> "Corpus":
        return Corpus((Source(name, cut_into_pages([text]), is_typed=True),))

    @property
    def is_blank(self) -> bool:
        return all(source.pages == ("",) for source in self.sources)

    def with_source(self, index: int, source: Source) -> "Corpus":
        return replace(self, sources=(*self.sources[:index], source, *self.sources[index + 1 :]))

    def leaving_out(self, entries: Iterable[tuple[int, int]], left_out: bool = True) -> "Corpus":
        """With these entries, each a source's index and an entry of it, left out or included again."""
        chosen: dict[int, set[int]] = {}
        for index, entry in entries:
            chosen.setdefault(index, set()).add(entry)
        sources = list(self.sources)
        for index, own in chosen.items():
            before = sources[index].left_out
            sources[index] = replace(sources[index], left_out=before | own if left_out else before - own)
        return replace(self, sources=tuple(sources))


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
