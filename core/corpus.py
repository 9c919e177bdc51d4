"""The user's texts, as read or typed. Nothing here changes once it is made."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

PART_SIZE = 100_000
"""Characters in a part: small enough to edit, and to work on without stalling other threads."""

_CUTS = ("\n\n", "\n", "。", " ", "，", "\t")


@dataclass(frozen=True, eq=False)
class Source:
    """One file, or one typed text.

    A text is its `parts` joined. In a table each part is one row's text.
    """

    name: str
    parts: tuple[str, ...]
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
    is_edited: bool = False

    @property
    def is_table(self) -> bool:
        return self.text_column is not None

    @property
    def entries(self) -> int:
        """A table has one entry a row; a text is one entry."""
        return len(self.parts) if self.is_table else 1

    @property
    def label(self) -> str:
        return f"{self.folder}/{self.name}" if self.folder else self.name

    def with_part(self, index: int, text: str) -> "Source":
        """This source after an edit. A part that has grown too long is cut up."""
        new = (text,) if self.is_table or len(text) <= 2 * PART_SIZE else cut_into_parts([text])
        return replace(self, parts=(*self.parts[:index], *new, *self.parts[index + 1 :]), is_edited=True)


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
        return Corpus((Source(name, cut_into_parts([text])),))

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


def cut_into_parts(blocks: Iterable[str]) -> tuple[str, ...]:
    """Cut running text into parts, between paragraphs where it can. There is always at least one."""
    return tuple(_parts(blocks))


def _parts(blocks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for block in blocks:
        text, start = rest + block, 0
        while len(text) - start > PART_SIZE:
            end = _cut(text, start)
            yield text[start:end]
            start = end
        rest = text[start:]
    yield rest


def _cut(text: str, start: int) -> int:
    for mark in _CUTS:
        found = text.rfind(mark, start + PART_SIZE // 2, start + PART_SIZE)
        if found >= 0:
            return found + len(mark)
    return start + PART_SIZE
