"""How often each query occurs in each period."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.caching import cached
from core.language import tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.absence import find_or_explain
from core.search.matches import Matches
from core.search.word_lists import WordList
from core.statistics.grouped_text import GroupedText
from core.statistics.rates import Rates, rates_of
from core.views.comparison import matches_in


@dataclass(frozen=True, eq=False)
class Line:
    query: str
    matches: Matches
    rates: Rates
    absence: str
    """Why the query has no match. It is empty if there is one."""

    @staticmethod
    def of(text: GroupedText, query: str, lists: Sequence[WordList], progress: Progress) -> "Line":
        matches, absence = find_or_explain(text.index, query, lists, progress)
        return Line(query, matches, rates_of(text, matches.starts), absence)


@dataclass(frozen=True, eq=False)
class Lines:
    text: GroupedText
    lines: list[Line]

    @staticmethod
    def of(
        text: GroupedText, queries: Sequence[str], lists: Sequence[WordList] = (), progress: Progress = silent
    ) -> "Lines":
        return Lines(text, [Line.of(text, query, lists, progress) for query in queries])

    def place_of(self, query: str) -> int:
        """Which line is this query's; the first, if none is."""
        return next((place for place, line in enumerate(self.lines) if line.query.casefold() == query.casefold()), 0)

    def absences(self) -> list[str]:
        return [line.absence for line in self.lines if line.absence]

    def remarks(self) -> list[str]:
        return [*self.absences(), tr("Bands are 95% intervals, by {units}.", units=self.text.units.name)]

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
