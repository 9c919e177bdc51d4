"""The way back from a token to the characters it was written with."""

import re
import sys
import unicodedata
from dataclasses import dataclass
from functools import cache
from typing import Self

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing
from core.caching import cached_for
from core.text.splitting import INVISIBLE, Kind
from core.text.tokens import Tokens


@dataclass(frozen=True)
class TextPlace:
    """Characters in one page of a source."""

    source: int
    page: int
    start: int = 0
    end: int = 0


class Excerpt:
    """Some of the tokens' pages as one text, in which many tokens can be located at once.

    Every character that is neither blank nor invisible belongs to exactly one token. So the lengths of the tokens
    before a token say how many such characters come before it, and nothing has to be searched.
    """

    def __init__(self, tokens: Tokens, pages: Ints) -> None:
        """`pages` are ascending and distinct."""
        self._tokens, self._pages = tokens, pages
        texts = [tokens.pages[page] for page in pages.tolist()]
        goes_on = [not tokens.opens_line[page] for page in pages.tolist()] & (np.diff(pages, prepend=-2) == 1)
        self.text = "".join(text if joins else "\n" + text for text, joins in zip(texts, goes_on, strict=True))
        self.codes = code_points(self.text)
        self._page_lengths = np.array([len(text) for text in texts])
        self._page_offsets = np.cumsum(self._page_lengths + ~goes_on) - self._page_lengths

        firsts, ends = tokens.page_starts[pages], tokens.page_starts[pages + 1]
        self._first_tokens = np.append(0, np.cumsum(ends - firsts))
        ids = np.concatenate([tokens.ids[first:end] for first, end in zip(firsts.tolist(), ends.tolist(), strict=True)])
        self._letters_before = np.append(0, np.cumsum(_form_lengths(tokens).take(ids)))
        self.gaps = np.flatnonzero(characters_like(rf"\s|{INVISIBLE}")[self.codes])
        """The characters that belong to no token."""
        self._letters_before_gaps = self.gaps - np.arange(len(self.gaps))
        page_edges = np.append(self._page_offsets, len(self.text))
        self._first_letters = page_edges - np.searchsorted(self.gaps, page_edges)

    @classmethod
    def around(cls, tokens: Tokens, positions: Ints) -> Self:
        """The pages that hold these tokens."""
        return cls(tokens, np.unique(containing(tokens.page_starts, positions)))

    def spans(self, positions: Ints) -> tuple[Ints, Ints]:
        """Where each of these tokens starts and ends in the text. None of them may be the start of a line."""
        owners = self._owners(positions)
        own = positions - self._tokens.page_starts[self._pages[owners]]
        shifts = self._first_letters - self._letters_before[self._first_tokens]
        at = self._first_tokens[owners] + own
        letters = np.stack([self._letters_before[at], self._letters_before[at + 1] - 1]) + shifts[owners]
        starts, lasts = (letters + np.searchsorted(self._letters_before_gaps, letters, "right")).clip(0, len(self.text))
        ends = lasts + 1
        # Normalising, as of half-width kana, changes the length of a token. Such a page is searched after all.
        for owner in np.intersect1d(np.flatnonzero(np.diff(shifts)), owners) if np.ptp(shifts) else ():
            page, chosen = self._pages[owner], owners == owner
            ids = self._tokens.ids[self._tokens.page_starts[page] : self._tokens.page_starts[page + 1]]
            forms = [form.strip() for form in self._tokens.forms.gather(ids)]
            found = _searched_spans(self._tokens.pages[page], forms)[own[chosen]] + self._page_offsets[owner]
            starts[chosen], ends[chosen] = found.T
        return starts, ends

    def places(self, positions: Ints, starts: Ints, ends: Ints) -> list[TextPlace]:
        """Stretches of the text as places in the corpus. Each is cut off at the end of the page of its position."""
        owners = self._owners(positions)
        pages, offsets = self._pages[owners], self._page_offsets[owners]
        sources = containing(self._tokens.first_pages, pages)
        own_ends = np.minimum(ends - offsets, self._page_lengths[owners])
        columns = sources, pages - self._tokens.first_pages[sources], starts - offsets, own_ends
        return [TextPlace(*numbers) for numbers in np.stack(columns, axis=1).tolist()]

    def _owners(self, positions: Ints) -> Ints:
        return np.asarray(containing(self._tokens.page_starts[self._pages], positions))


def page_spans(tokens: Tokens, page: int) -> tuple[Ints, Ints]:
    """The position and the span of each token of a page, line starts apart."""
    positions = np.arange(tokens.page_starts[page], tokens.page_starts[page + 1])
    positions = positions[tokens.kinds[tokens.ids[positions]] != Kind.LINE]
    excerpt = Excerpt(tokens, np.array([page]))
    return positions, np.stack(excerpt.spans(positions), axis=1) - (len(excerpt.text) - len(tokens.pages[page]))


def code_points(text: str) -> Ints:
    return np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)


@cache
def characters_like(pattern: str) -> Flags:
    """Whether each code point matches. Only those up to U+FFFF are tried."""
    every = np.arange(1 << 16, dtype="<u4").tobytes().decode("utf-32-le", "ignore")
    flags = np.zeros(sys.maxunicode + 1, bool)
    flags[code_points("".join(pl.Series([every]).str.extract_all(pattern)[0]))] = True
    return flags


@cached_for
def _form_lengths(tokens: Tokens) -> Ints:
    """The length of each form without the blanks that a line's start or a markup tag has."""
    lengths = tokens.forms.str.len_chars().to_numpy().astype(np.int64)
    others = np.flatnonzero(tokens.kinds >= Kind.LINE)
    lengths[others] -= tokens.forms.gather(others).str.count_matches(r"\s").to_numpy()
    return lengths


def _searched_spans(text: str, forms: list[str]) -> Ints:
    """Tokens are found one after another, in a copy of the text that is changed as tokenising changes it."""
    changes = {} if text.isascii() else {ord(c): _decomposed(c) for c in set(text) if _decomposed(c) != c}
    searched = text.translate(changes) if changes else text
    edges, at = [], 0
    for form in forms:
        wanted = form if form.isascii() else "".join(map(_decomposed, form))
        found = searched.find(wanted, at)
        # Normalising can reorder accents, which hides a token. It then marks its own place with no width.
        at = found + len(wanted) if found >= 0 else at
        edges.append((found if found >= 0 else at, at))
    spans = np.array(edges, np.int64).reshape(-1, 2)
    if not changes:
        return spans
    codes = code_points(text)
    widths = np.ones(len(text), np.int64)
    for code, changed in changes.items():
        if len(changed) != 1:
            widths[codes == code] = len(changed)
    ends = np.cumsum(widths)
    return np.stack([np.searchsorted(ends, spans[:, 0], "right"), np.searchsorted(ends, spans[:, 1]) + 1], axis=1)


@cache
def _decomposed(character: str) -> str:
    if character == "\u0e41":  # See `segmenting.normalised`.
        return "\u0e40\u0e40"
    return "" if re.match(INVISIBLE, character) else unicodedata.normalize("NFKD", character)
