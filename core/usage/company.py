"""The full tables of several queries' collocates, as the window shows them side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.language import tr
from core.progress import Progress, silent
from core.search.absence import find_or_explain
from core.search.collocates import Span, collocate_table
from core.search.matches import Matches
from core.search.word_lists import WordList
from core.text.index import Index
from core.usage.content_words import content_words, other_content_words
from core.usage.word_classes import ALL_WORDS, ClassChoice


@dataclass(frozen=True, eq=False)
class Company:
    index: Index
    query: str
    span: Span
    classes: ClassChoice
    matches: Matches
    absence: str
    """Why the query has no match, if it has none."""
    table: pl.DataFrame
    """The columns of `collocate_table`, with words as the text spells them; `times`; and `is_content`."""

    def methods(self) -> list[str]:
        words = self.span.words
        counted = {
            "both": tr("Collocates were counted up to {n} words to each side, within a paragraph.", n=words),
            "before": tr("Collocates were counted up to {n} words to the left, within a paragraph.", n=words),
            "after": tr("Collocates were counted up to {n} words to the right, within a paragraph.", n=words),
        }[self.span.side]
        scored = tr("They were scored by log-likelihood (Dunning 1993) and logDice (Rychlý 2008).")
        return [counted, scored, *self.classes.remarks(self.index)]


def find_company(
    index: Index,
    query: str,
    span: Span,
    lists: Sequence[WordList] = (),
    classes: ClassChoice = ALL_WORDS,
    progress: Progress = silent,
) -> Company:
    matches, absence = find_or_explain(index, query, lists, progress)
    table = collocate_table(index, matches, span, progress)
    table = table.filter(classes.allows(index, progress)[table["row"].to_numpy()])
    rows = np.asarray(table["row"].to_numpy())
    table = table.with_columns(
        word=pl.Series(content_words(index).spelled(rows), dtype=pl.String),
        times=pl.col("before") + pl.col("after"),
        is_content=other_content_words(index, matches)[rows],
    )
    return Company(index, query, span, classes, matches, absence, table)
