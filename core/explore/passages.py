"""The places in the text behind a word or a cell, as they were written."""

import re
import unicodedata
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing
from core.language import tr
from core.model.model import Model
from core.progress import Progress, silent
from core.text.locating import Line, line_at, page_spans
from core.text.stream import token_positions

_AROUND = 90
_LONGEST_WORD = 25


@dataclass(frozen=True)
class Place:
    source: int
    page: int
    start: int = 0
    end: int = 0


@dataclass(frozen=True)
class Passage:
    document: int
    place: Place
    before: tuple[str, str, str]
    """Text, then the other word of a pair if it stands on this side, then text."""
    word: str
    after: tuple[str, str, str]

    @property
    def text(self) -> str:
        return "".join([*self.before, self.word, *self.after]).strip()

    @property
    def is_right_to_left(self) -> bool:
        return unicodedata.bidirectional(self.word[:1] or " ") in ("R", "AL")


class Passages:
    """One for each use of a word, or for each count in a cell. Their text is found when it is asked for."""

    def __init__(self, model: Model, places: Ints, partners: Ints | None = None) -> None:
        self.model, self._places, self._partners = model, places, partners
        self._line: Line | None = None

    def __len__(self) -> int:
        return len(self._places)

    @staticmethod
    def joined(lists: "list[Passages]") -> "Passages":
        """Several cells' passages, one cell after another."""
        partners = [found._partners for found in lists if found._partners is not None]
        places = np.concatenate([found._places for found in lists])
        return Passages(lists[0].model, places, np.concatenate(partners) if partners else None)

    def documents(self) -> Ints:
        return np.asarray(containing(self.model.stream.document_starts, self._places))

    def only_in(self, documents: Flags) -> "Passages":
        kept = documents[self.documents()]
        return Passages(self.model, self._places[kept], None if self._partners is None else self._partners[kept])

    def __getitem__(self, index: int) -> Passage:
        places = [self._places[index]] if self._partners is None else [self._places[index], self._partners[index]]
        positions = token_positions(self.model.stream, self.model.index.wording, np.array(places))
        (line, start, end), *others = (self._find(int(position)) for position in positions)
        place = place_in(self.model, line.page, start, end)
        text = self.model.corpus.sources[place.source].pages[place.page]
        left, right = _quoted(text, line, start, end)
        before, after = (text[left:start], "", ""), (text[end:right], "", "")
        for other, low, high in others:
            if other.page == line.page and high <= start:
                before = text[_quoted(text, other, low, high)[0] : low], text[low:high], text[high:start]
            elif other.page == line.page:
                after = text[end:low], text[low:high], text[high : _quoted(text, other, low, high)[1]]
        document = int(containing(self.model.stream.document_starts, places[0]))
        return Passage(document, place, _on_one_line(before), " ".join(text[start:end].split()), _on_one_line(after))

    def places_in(self, source: int, page: int) -> list[Place]:
        """Where the keywords and their partners stand in one page."""
        places = self._places if self._partners is None else np.concatenate([self._places, self._partners])
        positions = token_positions(self.model.stream, self.model.index.wording, places)
        index = int(self.model.index.tokens.first_pages[source]) + page
        inside = positions[containing(self.model.index.tokens.page_starts, positions) == index]
        return [Place(source, page, *self._find(position)[1:]) for position in np.unique(inside).tolist()]

    def table(self, progress: Progress = silent) -> pl.DataFrame:
        step, rows = tr("Listing passages"), []
        for index in range(len(self)):
            progress(step, index / len(self))
            passage = self[index]
            rows.append(("".join(passage.before).strip(), passage.word, "".join(passage.after).strip()))
        texts = pl.DataFrame(rows, dict.fromkeys(("before", "word", "after"), pl.String), orient="row")
        return texts.insert_column(0, self.model.documents.names(self.documents()).alias("document"))

    def _find(self, position: int) -> tuple[Line, int, int]:
        line = self._line
        if line is None or not line.holds(position):
            line = self._line = line_at(self.model.index.tokens, position)
        last = position
        while line.holds(last + 1) and self.model.index.wording.ids[last + 1] == self.model.index.wording.tail:
            last += 1
        return line, line.span(position)[0], line.span(last)[1]


def of_word(model: Model, row: int) -> Passages:
    return Passages(model, np.flatnonzero(model.stream.ids == row))


def of_cell(model: Model, row: int, column: int) -> Passages:
    """As many passages as the cell's count."""
    stream = model.stream
    if model.settings.matrix == "documents":
        return of_word(model, row).only_in(np.arange(len(model.documents)) == column)
    rarer, other = max(row, column), min(row, column)
    places = np.flatnonzero(stream.ids == rarer)
    window = model.resolved.window or 0
    found = []
    for distance in (*range(-window, 0), *range(1, window + 1)):
        near = places[(places + distance >= 0) & (places + distance < len(stream.ids))]
        near = near[stream.ids[near + distance] == other]
        near = near[containing(stream.boundaries, near) == containing(stream.boundaries, near + distance)]
        found.append(np.stack([near, near + distance]))
    pairs = np.concatenate(found, axis=1)[:: 1 if rarer == row else -1]
    pairs = pairs[:, np.argsort(pairs[0], kind="stable")]
    return Passages(model, pairs[0], pairs[1])


def place_in(model: Model, page: int, start: int, end: int) -> Place:
    first_pages = model.index.tokens.first_pages
    source = int(containing(first_pages, page))
    return Place(source, page - int(first_pages[source]), start, end)


def place_of_document(model: Model, document: int) -> Place:
    """Where a document starts; a paragraph's or a line's place covers all of it."""
    documents = model.documents
    source = int(documents.sources[document])
    if model.corpus.sources[source].is_table or not documents.numbers[document] or not model.matrices:
        return Place(source, int(documents.entries[document]))
    line = line_at(model.index.tokens, int(documents.starts[document]) + 1)
    return place_in(model, line.page, line.start, line.end)


def opening_of_document(model: Model, document: int, length: int = 200) -> str:
    place = place_of_document(model, document)
    text = model.corpus.sources[place.source].pages[place.page][place.start : place.end or None]
    return " ".join(text[: 3 * length].split())[:length]


def word_spans(model: Model, source: int, page: int) -> pl.DataFrame:
    """How a page was split: each word's `start` and `end`, its `word` in the lexicon, and whether it is `counted`."""
    positions, spans = page_spans(model.index.tokens, int(model.index.tokens.first_pages[source]) + page)
    forms = model.index.wording.ids[positions]
    heads = np.flatnonzero(forms != model.index.wording.tail)
    lasts = np.append(heads[1:], len(forms))[: len(heads)] - 1
    words = model.index.wording.word_of_form[forms[heads]]
    table = {"start": spans[heads, 0], "end": spans[lasts, 1], "word": words, "counted": words < len(model.words)}
    return pl.DataFrame(table).filter(words >= 0)


def _quoted(text: str, line: Line, start: int, end: int) -> tuple[int, int]:
    """The stretch of a line around a word, out to the next blanks where the script has any."""
    left, right = max(line.start, start - _AROUND), min(line.end, end + _AROUND)
    before = re.search(r"(?<!\S)\S*\Z", text[max(line.start, left - _LONGEST_WORD) : left])
    after = re.match(r"\S*", text[right : min(line.end, right + _LONGEST_WORD)])
    rests = [len(rest[0]) if rest and len(rest[0]) < _LONGEST_WORD else 0 for rest in (before, after)]
    return left - rests[0], right + rests[1]


def _on_one_line(pieces: tuple[str, str, str]) -> tuple[str, str, str]:
    first, second, third = (re.sub(r"\s+", " ", piece) for piece in pieces)
    return first, second, third
