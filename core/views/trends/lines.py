"""How often each query occurs in each period."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.explore.matrix_view import Axis, MatrixView
from core.language import tr
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.queries import find
from core.search.word_lists import WordList
from core.statistics.comparison import matches_in
from core.statistics.grouped_text import GroupedText
from core.statistics.rates import Rates, rates_of


@dataclass(frozen=True, eq=False)
class Line:
    query: str
    matches: Matches
    rates: Rates


def find_line(text: GroupedText, query: str, lists: Sequence[WordList] = (), progress: Progress = silent) -> Line:
    matches = find(text.index, query, lists, progress)
    return Line(query, matches, rates_of(text, matches.starts))


def line_table(text: GroupedText, lines: Sequence[Line]) -> pl.DataFrame:
    """A group without words has no rate."""
    tables = []
    for line in lines:
        counts = {"word": line.query, "group": text.labels, "uses": line.rates.uses, "words": text.words}
        rates = {name: pl.Series(getattr(line.rates, name)) for name in ("per_million", "low", "high")}
        known = {name: rate.set(pl.Series(text.words == 0), None) for name, rate in rates.items()}
        tables.append(pl.DataFrame(counts | known))
    return pl.concat(tables)


def line_matrix(text: GroupedText, lines: Sequence[Line]) -> MatrixView:
    return MatrixView(
        "lines",
        tr("The lines' counts"),
        tr("How often each line's words occur in each period. Click a number for its passages."),
        np.array([line.rates.uses for line in lines]),
        Axis.of_words(pl.Series([line.query for line in lines])),
        Axis(pl.Series(text.labels)),
        True,
        lambda line, group: matches_in(text, lines[line].matches, [group]),
    )
