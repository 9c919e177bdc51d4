"""A concordance: each match with the text around it (keyword in context), as it was written."""

import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, containing
from core.language import tr
from core.parallel import results
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.quoting import Quoter
from core.search.walking import kinds_at, word_matches
from core.text.index import Index
from core.text.locating import TextPlace
from core.text.splitting import Kind

_AROUND = 90
"""Characters of context on each side."""
_OPENING = 400
"""Characters that are quoted of a whole document."""
_LONGEST_PIECE = 1000
"""A word can have megabytes, and a line on the screen shows only its start."""
_TOKENS_AT_ONCE = 100_000
_ROWS_AT_ONCE = 20_000


@dataclass(frozen=True)
class Passage:
    document: int
    place: TextPlace
    before: tuple[str, str, str]
    """Text, then the other word of a pair if it stands on this side, then text."""
    word: str
    """Empty for a whole document or stretch, whose opening is in `after`."""
    after: tuple[str, str, str]

    @property
    def text(self) -> str:
        return "".join([*self.before, self.word, *self.after]).strip()

    @property
    def is_right_to_left(self) -> bool:
        return unicodedata.bidirectional((self.word or self.text)[:1] or " ") in ("R", "AL")


@dataclass(frozen=True, eq=False)
class Passages:
    """A passage for each match. Text is quoted only on demand, so a million passages cost only their positions."""

    index: Index
    matches: Matches
    partners: Ints | None = None
    """For pairs of words, the position of each match's other word."""
    has_keyword: bool = True
    """Passages that stand for whole documents or stretches have no keyword."""

    @staticmethod
    def at(index: Index, positions: Ints, partners: Ints | None = None) -> "Passages":
        """The words at these token positions."""
        return Passages(index, word_matches(index, positions), partners)

    @staticmethod
    def of_stretches(index: Index, starts: Ints, ends: Ints) -> "Passages":
        """Stretches of tokens, each shown by its opening. Those without text are left out."""
        starts, ends = starts.astype(np.int64), ends.astype(np.int64)
        while (blank := (starts < ends) & (kinds_at(index, starts) == Kind.LINE)).any():
            starts += blank
        while (blank := (starts < ends) & (kinds_at(index, ends - 1) == Kind.LINE)).any():
            ends -= blank
        page_ends = index.tokens.page_starts.take(containing(index.tokens.page_starts, starts) + 1, mode="clip")
        return Passages(index, Matches.of_tokens(starts, np.minimum(ends, page_ends))[starts < ends], None, False)

    @staticmethod
    def of_documents(index: Index, documents: Ints) -> "Passages":
        return Passages.of_stretches(index, index.documents.starts[documents], index.documents.ends[documents])

    @staticmethod
    def joined(lists: "Sequence[Passages]") -> "Passages":
        """Several lists of one kind as one, in text order."""
        partners = [found.partners for found in lists if found.partners is not None]
        matches = Matches.joined([found.matches for found in lists])
        whole = replace(lists[0], matches=matches, partners=np.concatenate(partners) if partners else None)
        return whole if whole.is_in_text_order else whole.take(np.argsort(matches.starts, kind="stable"))

    def __len__(self) -> int:
        return len(self.matches)

    def __getitem__(self, row: int) -> Passage:
        return self.take(np.array([range(len(self))[row]])).read()[0]

    def __iter__(self) -> Iterator[Passage]:
        return iter(self.read())

    @property
    def is_in_text_order(self) -> bool:
        return bool((self.matches.starts[1:] >= self.matches.starts[:-1]).all())

    def take(self, rows: Ints | Flags | slice) -> "Passages":
        partners = None if self.partners is None else self.partners[rows]
        return replace(self, matches=self.matches[rows], partners=partners)

    def documents(self) -> Ints:
        return self.matches.documents(self.index.documents)

    def only_in(self, documents: Flags) -> "Passages":
        return self.take(documents[self.documents()])

    def read(self) -> list[Passage]:
        """Quotes every passage for the screen. For more than a screenful, `table` is faster."""
        if not len(self):
            return []
        quoter = self._quoter()
        cuts = self._cuts(quoter)
        pieces = zip(*(quoter.quote(*edges, _LONGEST_PIECE) for edges in pairwise(cuts)), strict=True)
        places = quoter.places(self.matches.starts, *quoter.edges(self.matches))
        return [
            Passage(document, place, (left, first, near_left), word, (near_right, second, right))
            for document, place, (left, first, near_left, word, near_right, second, right) in zip(
                self.documents().tolist(), places, pieces, strict=True
            )
        ]

    def places_in(self, source: int, page: int) -> list[TextPlace]:
        """Where the keywords and their partners stand in one page."""
        tokens, found = self.index.tokens, self.matches
        if self.partners is not None:
            found = word_matches(self.index, np.union1d(found.starts, self.partners))
        first, end = tokens.page_starts[tokens.first_pages[source] + page :][:2]
        inside = Passages(self.index, found[(found.starts >= first) & (found.starts < end)])
        return [passage.place for passage in inside]

    def table(self, progress: Progress = silent) -> pl.DataFrame:
        """Quotes every passage, as the columns `document`, `before`, `word` and `after`."""
        order = np.argsort(self.matches.starts, kind="stable")
        stretches = self.matches.starts[order] // _TOKENS_AT_ONCE + np.arange(len(order)) // _ROWS_AT_ONCE
        batches = np.split(order, np.flatnonzero(np.diff(stretches)) + 1)
        step = tr("Listing passages")
        texts = pl.concat(results(lambda rows: self.take(rows)._texts(), batches, progress, step), rechunk=False)
        texts = texts if (np.diff(order) > 0).all() else texts[np.argsort(order)]
        return texts.insert_column(0, self.index.documents.names(self.documents()).alias("document"))

    def _texts(self) -> pl.DataFrame:
        schema = dict.fromkeys(("before", "word", "after"), pl.String)
        if not len(self):
            return pl.DataFrame(schema=schema)
        quoter = self._quoter()
        left, _, _, start, end, _, _, right = self._cuts(quoter)
        texts = [quoter.quote(*edges) for edges in pairwise((left, start, end, right))]
        return pl.DataFrame(texts, schema, orient="col").select(pl.all().str.strip_chars(" "))

    def _quoter(self) -> Quoter:
        partners = [] if self.partners is None else [self.partners, word_matches(self.index, self.partners).ends - 1]
        return Quoter.around(self.index.tokens, np.concatenate([self.matches.starts, self.matches.ends - 1, *partners]))

    def _cuts(self, quoter: Quoter) -> list[Ints]:
        """The eight edges of the seven pieces of text that a `Passage` has."""
        start, end = quoter.edges(self.matches)
        if not self.has_keyword:
            return [*[start] * 5, *[np.minimum(end, start + _OPENING)] * 3]
        low, high = (start, end) if self.partners is None else quoter.edges(word_matches(self.index, self.partners))
        left, right = quoter.reach(np.minimum(start, low), -_AROUND), quoter.reach(np.maximum(end, high), _AROUND)
        before = [np.where(low < start, edge, start) for edge in (low, high)]
        after = [np.where(low > start, edge, right) for edge in (low, high)]
        return [left, *before, start, end, *after, right]
