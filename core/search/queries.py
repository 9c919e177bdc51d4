"""Answers queries: expands the names of word lists, finds the phrases, and applies the operators."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import numpy as np
import polars as pl

from core.arrays import Flags
from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.parallel import in_background, results, slices
from core.progress import Progress, silent, unseen
from core.search.finding import Occurrences, find_phrases
from core.search.matches import MATCHES_AT_ONCE, Matches
from core.search.syntax import (
    Operator,
    has_operator,
    is_pattern,
    not_understood,
    split_alternatives,
    split_conditions,
    split_quoted,
    split_sum,
)
from core.search.terms import pattern_matches
from core.search.walking import past_tails, span_limits
from core.search.word_lists import WordList, expand_lists, list_named
from core.text.index import Index
from core.text.lexicon import Lexicon


@dataclass(frozen=True)
class _Alternative:
    """A phrase, or the matches of some alternatives that meet conditions."""

    left: "str | tuple[_Alternative, ...]"
    conditions: "tuple[tuple[Operator, tuple[_Alternative, ...]], ...]" = ()


def find(index: Index, query: str, lists: Sequence[WordList] = (), progress: Progress = silent) -> Matches:
    """Every match, in text order. A query that is not understood raises a `UserError`."""
    return find_any(index, [query], lists, progress)


def find_any(
    index: Index, queries: Sequence[str], lists: Sequence[WordList] = (), progress: Progress = silent
) -> Matches:
    """The matches of several queries, as if they were alternatives of one."""
    return _answers(index, [_parsed(index.lexicon, queries, lists)], len(index.tokens.ids), progress)[0]


def find_each(
    index: Index, queries: Sequence[str], lists: Sequence[WordList] = (), progress: Progress = silent
) -> list[Matches]:
    """What `find` gives for each query, from one pass over the text."""
    parsed = [_parsed(index.lexicon, [query], lists) for query in queries]
    return _answers(index, parsed, len(index.tokens.ids), progress)


def find_first(index: Index, query: str, lists: Sequence[WordList], tokens: int, progress: Progress) -> Matches:
    """The matches among the first so many tokens. A query with operators gives none, as it needs whole documents."""
    parsed = _parsed(index.lexicon, [query], lists)
    return _answers(index, [parsed], 0 if any(own.conditions for own in parsed) else tokens, progress)[0]


def query_problem(lexicon: Lexicon | None, query: str, lists: Sequence[WordList] = ()) -> str:
    """Why the query is not understood, or nothing. It does not search. The text's words may have signs of their own."""
    try:
        _parsed(lexicon, [query], lists)
    except UserError as error:
        return str(error)
    return ""


def alternatives(index: Index | Model, query: str, lists: Sequence[WordList] = ()) -> list[str]:
    """The query's alternatives, with each list's name replaced by its queries. One with operators stays whole."""
    return list(expand_lists([query], lists, partial(_either, index.lexicon)))


def word_of(index: Index | Model, query: str, lists: Sequence[WordList] = ()) -> int | None:
    """The word of the lexicon that the query names, if it names exactly one."""
    texts = alternatives(index, query, lists)
    return index.lexicon.find(texts[0]) if len(texts) == 1 and not has_operator(texts[0]) else None


def rows_named(model: Model, queries: Sequence[str], lists: Sequence[WordList] = ()) -> dict[str, list[int]]:
    """For each alternative of the queries, the rows with a vector that it names or, as a pattern, matches."""
    texts = list(expand_lists(queries, lists, partial(_either, model.lexicon)))
    bare = pl.Series(["".join(split_quoted(text)) for text in texts], dtype=pl.String)
    words, present = model.lexicon.find_all(bare), model.space.words.present
    patterns = np.flatnonzero((words < 0) & np.array([is_pattern(text) for text in texts], bool))
    rows, owners = pattern_matches(model.lexicon, model.words, bare.gather(patterns))
    found: dict[str, list[int]] = {text: [] for text in texts}
    for number, row in [*enumerate(words.tolist()), *zip(patterns[owners].tolist(), rows.tolist(), strict=True)]:
        if 0 <= row < len(present) and present[row]:
            found[texts[number]].append(row)
    return found


def sum_terms(lexicon: Lexicon, typed: str, lists: Sequence[WordList] = ()) -> list[tuple[str, int]]:
    """The queries of "king - man + woman", each with its sign, unless that is a word or the name of a list."""
    terms = split_sum(typed)
    return terms if terms and not list_named(lists, typed) and lexicon.find(typed) is None else []


def _is_word(lexicon: Lexicon | None, text: str) -> bool:
    """Whether a text that looks like syntax is one word here, such as f(x) where only blanks split words."""
    return lexicon is not None and " " not in text.strip() and lexicon.find(text) is not None


def _either(lexicon: Lexicon | None, query: str) -> list[str]:
    parts = split_alternatives(query)
    return [query.strip()] if parts != [query.strip()] and _is_word(lexicon, query) else parts


def _parsed(
    lexicon: Lexicon | None, queries: Sequence[str], lists: Sequence[WordList], inside: tuple[str, ...] = ()
) -> tuple[_Alternative, ...]:
    """`inside` has the lists that have led to these queries."""
    found = []
    for text, path in expand_lists(queries, lists, partial(_either, lexicon), inside).items():
        try:
            if split_sum(text) or re.match(r"[!！–—]\s*[^\W\d]", text):
                hint = tr("To leave something out, write NOT, as in “tax NOT income”. A sum has only neighbours.")
                raise not_understood(text, hint)
            left, conditions = split_conditions(text)
        except UserError:
            if not _is_word(lexicon, text):
                raise
            left, conditions = text, []
        sides = tuple((operator, _parsed(lexicon, [right], lists, path)) for operator, right in conditions)
        found.append(_Alternative(_parsed(lexicon, [left], lists, path) if sides else left, sides))
    return tuple(found)


def _phrases(parsed: Sequence[_Alternative]) -> Iterator[str]:
    for own in parsed:
        yield from [own.left] if isinstance(own.left, str) else _phrases(own.left)
        for _, right in own.conditions:
            yield from _phrases(right)


def _answers(index: Index, queries: Sequence[Sequence[_Alternative]], end: int, progress: Progress) -> list[Matches]:
    phrases = find_phrases(index, list(dict.fromkeys(p for own in queries for p in _phrases(own))), end, progress)

    def answer(query: Sequence[_Alternative]) -> Matches:
        found = _by_overlap_rule(_occurrences(index, query, phrases, progress))
        return Matches.joined([each.matches for each in found]).distinct() if len(found) != 1 else found[0].matches

    return in_background(lambda: list(map(answer, queries)), progress)


def _occurrences(
    index: Index, parsed: Sequence[_Alternative], phrases: dict[str, Occurrences], progress: Progress
) -> list[Occurrences]:
    unseen(progress)("", 0)
    found = []
    for own in parsed:
        if isinstance(own.left, str):
            found.append(phrases[own.left])
            continue
        kept = _by_overlap_rule(_occurrences(index, own.left, phrases, progress))
        for operator, right in own.conditions:
            others = Matches.joined([each.matches for each in _occurrences(index, right, phrases, progress)])
            meets = partial(_meets, index, operator, others, progress)
            kept = [replace(each, matches=each.matches[meets(each.matches)]) for each in kept]
        found += kept
    return found


def _by_overlap_rule(found: Sequence[Occurrences]) -> list[Occurrences]:
    """Matches of phrases with a lone star may overlap, and the others may not. Each kind is joined, in text order."""
    kinds = []
    for has_lone_star in {each.has_lone_star for each in found}:
        matches = Matches.joined([each.matches for each in found if each.has_lone_star == has_lone_star])
        kinds.append(Occurrences(matches.distinct() if has_lone_star else matches.without_overlaps(), has_lone_star))
    return kinds


def _meets(index: Index, operator: Operator, others: Matches, progress: Progress, matches: Matches) -> Flags:
    """Whether each match meets the condition. Within a span, the other match must not overlap it."""
    if not (len(others) and len(matches)):
        return np.full(len(matches), operator.is_negated)
    if (span := operator.span) is None:
        has_other = np.bincount(others.documents(index.documents), minlength=len(index.documents)) > 0
        return np.asarray(has_other[matches.documents(index.documents)] != operator.is_negated)
    other_lows, other_highs = map(np.sort, others.edges())
    firsts = np.append(np.sort(others.starts), len(index.tokens.ids))
    lasts = np.append(-1, past_tails(index, np.sort(others.ends) - 1, -1))

    def is_near(rows: slice) -> Flags:
        (lows, highs), (before, after) = matches[rows].edges(), span_limits(index, matches[rows], span)
        follows = firsts[np.searchsorted(other_lows, highs)] < after
        return np.asarray(follows | (lasts[np.searchsorted(other_highs, lows, side="right")] > before))

    found = results(is_near, slices(len(matches), MATCHES_AT_ONCE), unseen(progress))
    return np.asarray(np.concatenate(list(found)) != operator.is_negated)
