"""How often each query occurs in each period."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.caching import cached
from core.language import listed, tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.absence import find_or_explain
from core.search.matched_words import matched_words
from core.search.matches import Matches
from core.search.queries import word_of
from core.search.word_lists import WordList, list_named
from core.statistics.grouped_text import GroupedText
from core.statistics.rates import Rates, rates_of
from core.text.index import Index
from core.usage.content_words import content_words
from core.views.comparison import matches_in

_MOST_OF_THE_USES = 0.8
_WORDS_NAMED, _MATCHES_SEEN = 2, 5000


@dataclass(frozen=True, eq=False)
class TrendLine:
    query: str
    name: str
    """What a figure calls it: the query or, for a pattern, the words that it finds."""
    matches: Matches
    rates: Rates
    absence: str
    """Why the query has no match. It is empty if there is one."""

    @staticmethod
    def of(text: GroupedText, query: str, lists: Sequence[WordList], progress: Progress) -> "TrendLine":
        matches, absence = find_or_explain(text.index, query, lists, progress)
        name = _name(text.index, query, lists, matches, progress)
        return TrendLine(query, name, matches, rates_of(text, matches.starts), absence)


@dataclass(frozen=True, eq=False)
class Lines:
    text: GroupedText
    lines: list[TrendLine]

    @staticmethod
    def of(
        text: GroupedText, queries: Sequence[str], lists: Sequence[WordList] = (), progress: Progress = silent
    ) -> "Lines":
        lines = [TrendLine.of(text, query, lists, progress) for query in queries]
        names = [line.name for line in lines]
        return Lines(text, [line if names.count(line.name) == 1 else replace(line, name=line.query) for line in lines])

    def place_of(self, query: str) -> int:
        """Which line is this query's; the first, if none is."""
        return next((place for place, line in enumerate(self.lines) if line.query.casefold() == query.casefold()), 0)

    def absences(self) -> list[str]:
        return [line.absence for line in self.lines if line.absence]

    def methods(self) -> list[str]:
        return [rates_method(self.text, [line.query for line in self.lines])]

    def table(self) -> pl.DataFrame:
        """A group without words has no rate."""
        text, tables = self.text, []
        for line in self.lines:
            counts = {"word": line.query, "group": text.labels, "uses": line.rates.uses, "words": text.words}
            rates = {"per_million": line.rates.per_million, "low": line.rates.low, "high": line.rates.high}
            known = {name: pl.Series(rate).set(pl.Series(text.words == 0), None) for name, rate in rates.items()}
            tables.append(pl.DataFrame(counts | known))
        return pl.concat(tables)

    @cached
    def matrix(self) -> MatrixView:
        text, lines = self.text, self.lines  # A reference to `self` would be a cycle, which keeps the text in memory.
        return MatrixView(
            "lines",
            tr("The lines' counts"),
            tr("How often each line's words occur in each period. Click a number for its passages."),
            np.array([line.rates.uses for line in self.lines]),
            Axis.of_words(pl.Series([line.query for line in self.lines])),
            Axis(pl.Series(self.text.labels)),
            True,
            lambda line, group: matches_in(text, lines[line].matches, [group]),
        )


def _name(index: Index, query: str, lists: Sequence[WordList], matches: Matches, progress: Progress) -> str:
    """“Emma*” is called “Emma”, “terror*” “terrorists, terror, …”, and “dijo”, which finds all forms, “decir”."""
    if (word := word_of(index, query)) is not None and not list_named(lists, query):
        return content_words(index).spelled(np.array([word]))[0]
    if not matches or not re.search(r"[*?|]", query) or re.search(r"\b(?:AND|NOT|NEAR)\b", query):
        return query
    found = matched_words(index, matches.thinned(_MATCHES_SEEN), progress)
    words = list(map(content_words(index).with_capitals, found["word"][: _WORDS_NAMED + 1]))
    is_one = "|" not in query and found["uses"][0] / found["uses"].sum() >= _MOST_OF_THE_USES
    return words[0] if is_one else listed(words, _WORDS_NAMED)


def rates_method(text: GroupedText, queries: Sequence[str], *, has_intervals: bool = True) -> str:
    return tr(
        "The uses of {queries} were counted per million words, with quasi-Poisson 95% intervals that take the "
        "{units} as the sampling units."
        if has_intervals
        else "The uses of {queries} were counted per million words.",
        queries=listed([tr("“{word}”", word=query) for query in queries]),
        units=text.units.name,
    )
