"""What the text alone says about a query: how often and where it is used, and in whose company."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from statistics import mode

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, best_first, without_repeats
from core.caching import cached
from core.documents import count_of
from core.errors import UserError
from core.language import tr, tr_count
from core.parallel import in_background
from core.progress import Progress, silent
from core.search.absence import near_spellings, why_absent
from core.search.collocates import JUST_AFTER, JUST_BEFORE, USUAL_SPAN, Span, collocate_counts, strongest_collocates
from core.search.matched_words import matched_words
from core.search.matches import NONE, Matches
from core.search.passages import Passages
from core.search.queries import alternatives, find, find_first, word_of
from core.search.syntax import has_operator, is_pattern, split_quoted
from core.search.terms import spelled_forms
from core.search.word_lists import WordList
from core.text import scanning
from core.text.index import Index
from core.text.segmenting import RUN
from core.usage.content_words import content_words, other_content_words
from core.usage.word_classes import ALL_WORDS, ClassChoice

STRIP_PARTS = 240
_FIRST_PASSAGES = 20
_CHUNKS_AT_ONCE = 4
"""In a text of so many chunks, a search for the first passages alone would save less than it costs."""
_MOST_COLLOCATES = 12
_MANY_USES = 50
"""Among so many uses, some rare word is sure to turn up twice by chance."""
_SPELLING_SAMPLE = 15
_LEAST_MISSED = 0.1
"""The share of uses inside longer words from which they are worth a mention."""


@dataclass(frozen=True)
class WordTally:
    word: int
    spelling: str
    times: int


@dataclass(frozen=True)
class WiderQuery:
    """A query that also finds a word where it is part of a longer one."""

    query: str
    more_uses: int


@dataclass(frozen=True, eq=False)
class Uses:
    index: Index
    title: str
    matches: Matches
    is_complete: bool = True
    """False while `matches` has only the first ones."""
    where: str = ""
    """Such as "28 chapters"."""
    spread: Ints = field(default_factory=lambda: np.zeros(STRIP_PARTS, int))
    """The uses in each of `STRIP_PARTS` equal parts of the text (a dispersion plot)."""
    matched: pl.DataFrame | None = None
    """`word` and `uses`, for a pattern, alternatives or a word list."""
    collocates: dict[Span, list[WordTally]] = field(default_factory=dict)
    capitalised: dict[str, str] = field(default_factory=dict)
    """How the text spells its names. It is filled in together with `collocates`."""
    wider: WiderQuery | None = None
    problem: str = ""
    spellings: list[str] = field(default_factory=list)

    @cached
    def passages(self) -> Passages:
        return Passages(self.index, self.matches)

    def in_part(self, part: int) -> int:
        """The row of the first use in this part of the strip."""
        return int(self.spread[:part].sum())

    def describe(self) -> str:
        uses = tr_count(len(self.matches), "{n} use", "{n} uses")
        return tr("{uses} in {documents}", uses=uses, documents=self.where)


def count_documents(index: Index, n: int) -> str:
    """Such as "28 chapters"."""
    return count_of(n, index.documents.kinds)


def prepare(index: Index) -> None:
    """Fills the caches that every search of this index needs, so that the first is as quick as the rest."""
    spelled_forms(index)
    first = np.arange(min(len(index.documents), 1))
    index.documents.names(first)
    Passages.of_documents(index, first).read()


def find_uses(
    index: Index,
    query: str,
    lists: Sequence[WordList] = (),
    progress: Progress = silent,
    classes: ClassChoice = ALL_WORDS,
) -> Iterator[Uses]:
    """Yields ever fuller answers, so that a window can show the first passages of a large text at once."""
    prepare(index)  # Otherwise the window would fill the caches while it paints the first passages.
    is_large = len(index.tokens.ids) > _CHUNKS_AT_ONCE * scanning.CHUNK
    try:
        if is_large and len(first := find_first(index, query, lists, scanning.CHUNK, progress)) >= _FIRST_PASSAGES:
            yield Uses(index, query, first, is_complete=False)
        matches = find(index, query, lists, progress)
    except UserError as error:
        yield Uses(index, query, NONE, problem=str(error))
        return
    texts = alternatives(index, query, lists)
    if not len(matches):
        spellings = near_spellings(index.lexicon, query) if len(texts) == 1 and not has_operator(query) else []
        yield Uses(index, query, matches, problem=why_absent(index, query, lists, progress), spellings=spellings)
        return
    uses = in_background(lambda: _located(index, query, matches), progress)
    if is_large:
        yield uses
    if texts != [" ".join(query.split())] or (is_pattern(query) and word_of(index, query) is None):
        uses = replace(uses, matched=matched_words(index, matches, progress))
    elif word_of(index, query) is not None or not (has_operator(query) or split_quoted(query)[1:]):
        uses = replace(uses, title=_as_spelled(uses), wider=_wider_query(uses, progress))
    if classes.applies_to(index) and not is_large:  # Finding the classes takes a while.
        yield uses
    collocates = _collocates(index, matches, classes.allows(index, progress), progress)
    yield replace(uses, collocates=collocates, capitalised=content_words(index).capitalised)


def _located(index: Index, query: str, matches: Matches) -> Uses:
    documents = matches.documents(index.documents)
    lengths = index.documents.ends - index.documents.starts
    shifts = np.cumsum(lengths) - index.documents.ends  # Documents that are not counted take no room.
    parts = (matches.starts + shifts[documents]) * STRIP_PARTS // lengths.sum()
    spread = np.bincount(parts, minlength=STRIP_PARTS)
    return Uses(index, query, matches, where=_where(index, without_repeats(documents)), spread=spread)


def _where(index: Index, documents: Ints) -> str:
    """Says how many chapters have a use or, if some use lies outside the chapters, how many documents."""
    chapters = index.documents.outline.chapters[documents]
    if chapters.min() < 1:
        return count_documents(index, len(documents))
    changes = (np.diff(chapters) != 0) | (np.diff(index.documents.sources[documents]) != 0)
    return tr_count(1 + int(changes.sum()), "{n} chapter", "{n} chapters")


def _as_spelled(uses: Uses) -> str:
    if (word := word_of(uses.index, uses.title)) is not None:
        return content_words(uses.index).spelled(np.array([word]))[0]
    # Only a match inside a sentence shows which capitals are its own.
    starts, sentences = uses.matches.starts[:1000], uses.index.sentence_starts
    inside = np.flatnonzero(np.append(sentences, -1)[np.searchsorted(sentences, starts)] != starts)[:_SPELLING_SAMPLE]
    letters = [letter for letter in uses.title.casefold() if letter.isalnum()]
    written = [passage.word for passage in uses.passages.take(inside)]
    alike = [text for text in written if [letter for letter in text.casefold() if letter.isalnum()] == letters]
    return mode(alike or [uses.title])


def _wider_query(uses: Uses, progress: Progress) -> WiderQuery | None:
    """A Chinese name loses uses to the words that the segmenter joins it with (玄德曰)."""
    index, word, query = uses.index, uses.title, f"*{uses.title}*"
    if word_of(index, word) is None or len(word) < 2 or not pl.Series([word]).str.contains(f"^{RUN}$")[0]:
        return None
    more = len(find(index, query, progress=progress)) - len(uses.matches)
    return WiderQuery(query, more) if more >= _LEAST_MISSED * len(uses.matches) else None


def _collocates(index: Index, matches: Matches, is_shown: Flags, progress: Progress) -> dict[Span, list[WordTally]]:
    """The commonest words on each side of the query, and its strongest collocates among the content words."""
    words = content_words(index)
    found: dict[Span, list[WordTally]] = {}
    for span in (JUST_BEFORE, JUST_AFTER, USUAL_SPAN):
        times = collocate_counts(index, matches, span, progress)
        if span == USUAL_SPAN:
            others = in_background(lambda: other_content_words(index, matches), progress)
            allowed = is_shown & others & (times >= (3 if len(matches) >= _MANY_USES else 2))
            best = strongest_collocates(index, times, allowed, _MOST_COLLOCATES)
        else:
            best = best_first(times, _MOST_COLLOCATES, among=is_shown & (times > 0))
        found[span] = list(map(WordTally, best.tolist(), words.spelled(best), times[best].tolist()))
    return found
