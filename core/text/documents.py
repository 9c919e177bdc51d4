"""Divides the tokens into documents, and chooses those that are counted."""

from functools import cache

import numpy as np

from core.arrays import Ints, containing
from core.caching import cached
from core.corpus import Corpus
from core.documents import NO_CHAPTER, Documents, Outline
from core.language import tr
from core.progress import Progress, silent
from core.settings import Settings
from core.text.chapters import find_headings, heading_names
from core.text.scanning import positions
from core.text.splitting import Kind
from core.text.stretches import are_repeats
from core.text.tokens import Tokens

_MOST_BOOKS = 100
"""Among more files than this, only the long ones are searched for chapters unasked."""


def document_unit(corpus: Corpus, settings: Settings) -> str:
    """What a document of a text file is: the setting or, if that is automatic, a file among several."""
    firsts = zip(corpus.sources, corpus.first_entries.tolist(), strict=False)
    counted = sum(source.is_table or not corpus.entries_left_out[first] for source, first in firsts)
    return settings.document or ("paragraph" if counted == 1 or len(corpus.sources) == 1 else "file")


def find_documents(corpus: Corpus, tokens: Tokens, unit: str, progress: Progress = silent) -> Documents:
    """All the documents, whether they are counted or not."""
    step = tr("Listing words")
    line_starts = positions(tokens.ids, tokens.kinds == Kind.LINE, progress, step)
    divider = _Divider(corpus, tokens, line_starts, unit)
    pieces: list[list[Ints]] = []
    for index, source in enumerate(corpus.sources):
        progress(step, index / len(corpus.sources))
        edges, numbers = divider.edges(index)
        entries = numbers - 1 if source.is_table else np.zeros_like(numbers)
        pieces.append([edges[:-1], edges[1:], np.full_like(numbers, index), entries, numbers])
    starts, ends, sources, entries, numbers = (np.concatenate(column) for column in zip(*pieces, strict=True))
    return Documents(corpus, starts, ends, sources, entries, numbers, line_starts, unit, cache(divider.outline))


def without_duplicates(documents: Documents, tokens: Tokens, progress: Progress = silent) -> Documents:
    # However many blank lines come before a line, it is the same line.
    same = np.where(tokens.kinds == Kind.LINE, -1, np.arange(len(tokens.kinds))).astype(np.int32)
    has_text, repeated = documents.ends > documents.starts, np.zeros(len(documents), bool)
    repeated[has_text] = are_repeats(same[tokens.ids], documents.starts[has_text], documents.ends[has_text], progress)
    return documents.only(~repeated, int(repeated.sum()))


class _Divider:
    """Finds each source's documents, both among the tokens and among its own rows or characters."""

    def __init__(self, corpus: Corpus, tokens: Tokens, line_starts: Ints, unit: str) -> None:
        self._sources, self._tokens, self._line_starts, self._unit = corpus.sources, tokens, line_starts, unit
        self._chaptered: dict[int, tuple[Ints, Ints, tuple[str, ...]]] = {}

    def edges(self, index: int) -> tuple[Ints, Ints]:
        """The position at which each document starts, then the end; and each document's number."""
        first, end = self._tokens.first_pages[index : index + 2]
        edges = self._tokens.page_starts[first : end + 1]
        if not self._sources[index].is_table:
            if self._unit == "file":
                return edges[[0, -1]], np.zeros(1, np.int32)
            lines = self._lines(first, end)
            if self._unit == "chapter":
                _, chapters, _ = self._chapters(index)
                numbers, opening = np.unique(chapters, return_index=True)
                return np.append(lines[opening], edges[-1]), numbers.astype(np.int32)
            edges = np.append(lines, edges[-1])
        return edges, np.arange(1, len(edges), dtype=np.int32)

    def outline(self) -> Outline:
        pieces, headings = [], []
        for index, source in enumerate(self._sources):
            starts: Ints
            names: tuple[str, ...] = ()
            if source.is_table or self._unit == "file":
                starts = np.arange(source.entries)
                chapters = np.full(source.entries, NO_CHAPTER)
            else:
                starts, chapters, names = self._chapters(index)
                if self._unit == "chapter":
                    chapters, opening = np.unique(chapters, return_index=True)
                    starts = starts[opening]
                elif not names:
                    chapters = np.full(len(starts), NO_CHAPTER)
            is_whole = not source.is_table and self._unit in ("file", "chapter")
            ranks = np.arange(1, len(starts) + 1) - np.searchsorted(chapters, chapters) - is_whole
            pieces.append([starts, np.append(starts, source.extent)[1:], chapters, ranks])
            headings.append(names)
        starts, ends, chapters, ranks = (np.concatenate(column) for column in zip(*pieces, strict=True))
        return Outline(starts, ends, chapters, ranks, tuple(headings) if any(headings) else ())

    @cached
    def _line_ends(self) -> Ints:
        """How many line ends each form holds."""
        return self._tokens.forms.str.count_matches("\n", literal=True).to_numpy()

    def _lines(self, first_page: int, end_page: int) -> Ints:
        first, end = np.searchsorted(self._line_starts, self._tokens.page_starts[[first_page, end_page]])
        return self._line_starts[first:end]

    def _chapters(self, index: int) -> tuple[Ints, Ints, tuple[str, ...]]:
        """For each line of a text, its first character and its chapter; then the chapters' names."""
        if index not in self._chaptered:
            first, end = self._tokens.first_pages[index : index + 2]
            characters, is_asked = self._first_characters(first, end), self._unit == "chapter"
            headings = []
            if is_asked or len(self._sources) <= _MOST_BOOKS or end - first > 1:
                headings = find_headings(self._sources[index], self._tokens.pages[first:end], is_asked=is_asked)
            # Where joining has put two headings on one line, the first one stands for both.
            opening, own = np.unique(containing(characters, [heading.start for heading in headings]), return_index=True)
            chapters = np.searchsorted(opening, np.arange(len(characters)), side="right")
            self._chaptered[index] = characters, chapters, heading_names([headings[place] for place in own])
        return self._chaptered[index]

    def _first_characters(self, first_page: int, end_page: int) -> Ints:
        """A line's token holds the line ends before it, so counting those says which line of its page it opens."""
        tokens, found, offset = self._tokens, [], 0
        for page in range(first_page, end_page):
            line_ends = self._line_ends[tokens.ids[self._lines(page, page + 1)]]
            starts = np.cumsum([offset, *map(len, tokens.pages[page].split("\n"))])
            lines = np.cumsum(line_ends, dtype=np.int64) - tokens.opens_line[page]
            found.append(starts[lines] + lines)
            offset += len(tokens.pages[page])
        return np.concatenate(found)
