"""The full tables of several queries' collocates, as the window shows them side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.progress import Progress, silent
from core.search.absence import find_or_explain
from core.search.collocates import Span, collocate_table
from core.search.matches import Matches
from core.search.word_lists import WordList
from core.text.index import Index
from core.usage.content_words import content_words, other_content_words


@dataclass(frozen=True, eq=False)
class Company:
    index: Index
    query: str
    span: Span
    matches: Matches
    absence: str
    """Why the query has no match, if it has none."""
    table: pl.DataFrame
    """The columns of `collocate_table`, with words as the text spells them; `times`; and `is_content`."""


def find_company(
    index: Index, query: str, span: Span, lists: Sequence[WordList] = (), progress: Progress = silent
) -> Company:
    matches, absence = find_or_explain(index, query, lists, progress)
    table = collocate_table(index, matches, span, progress)
    rows = np.asarray(table["row"].to_numpy())
    table = table.with_columns(
        word=pl.Series(content_words(index).spelled(rows), dtype=pl.String),
        times=pl.col("before") + pl.col("after"),
        is_content=other_content_words(index, matches)[rows],
    )
    return Company(index, query, span, matches, absence, table)
