"""How often each query occurs in each period."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.caching import cached
from core.language import listed, tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.absence import find_or_explain
from core.search.matches import Matches
from core.search.word_lists import WordList
from core.statistics.grouped_text import GroupedText
from core.statistics.rates import Rates, rates_of
from core.views.comparison import matches_in, query_name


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
        name = query_name(text.index, query, lists, matches, progress)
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


def rates_method(text: GroupedText, queries: Mapping[str, str], *, has_intervals: bool = True) -> str:
    """`queries` has the name of each. A name that does not say what was counted is followed by its query."""
    named = []
    for query, name in queries.items():
        is_plain = name.casefold() == query.casefold()
        named.append(tr("“{word}”" if is_plain else "“{word}” (the query {query})", word=name, query=query))
    return tr(
        "The uses of {queries} were counted per million words, with quasi-Poisson 95% intervals that take the "
        "{units} as the sampling units."
        if has_intervals
        else "The uses of {queries} were counted per million words.",
        queries=listed(named),
        units=text.units.name,
    )
