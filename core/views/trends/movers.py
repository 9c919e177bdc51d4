"""The words that rose, that fell, and whose use changed."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Floats
from core.caching import cached
from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress, silent
from core.statistics.grouped_text import WordCounts
from core.statistics.permutation_test import without_verdicts
from core.statistics.trend_test import find_trends, tested_trends, trend_test
from core.usage.content_words import content_words
from core.views.comparison import allowed_words, count_matrix, only, with_words
from core.views.trends.timeline import Timeline

_LISTED = 30


@dataclass(frozen=True, eq=False)
class Mover:
    word: str
    spelling: str
    uses: int
    per_million: Floats
    """One rate a period. That of a scrap, such as a title page, is cut off at the highest of the others."""
    significant: bool | None
    """None until the test against chance has ended."""
    p_value: float | None


@dataclass(frozen=True, eq=False)
class Movers:
    counts: WordCounts
    timeline: Timeline
    trends: pl.DataFrame
    """What `find_trends` gives, with `significant` and `p_value`. They are null until the test has ended."""
    matrix: MatrixView

    @staticmethod
    def of(counts: WordCounts) -> "Movers":
        periods = Timeline(counts.text)
        trends = without_verdicts(find_trends(counts))
        trends = trends if periods.is_ordered else trends.clear()
        return Movers(counts, periods, trends, count_matrix(counts, tr("Words by period")))

    @cached
    def examples(self) -> tuple[str, ...]:
        """What to draw before the user has asked for anything: a common word that rose, and one that fell.

        Where values have no order, it is the most telling word of the text.
        """
        if not self.timeline.is_ordered:
            content = content_words(self.counts.text.index)
            return tuple(content.spelled(content.most_telling(1)))
        clearest = (self.moved(rose=rose, all_words=False)[:5] for rose in (True, False))
        return tuple(max(words, key=lambda word: word.uses).spelling for words in clearest if words)

    def tested(self, progress: Progress = silent) -> "Movers":
        return replace(self, trends=tested_trends(self.trends, self.counts, progress))

    def methods(self) -> list[str]:
        ranked = tr(
            "Rising and falling words were ranked by the score test for trend (Armitage 1955) over the periods' mean "
            "ranks. Its χ², divided by the word's overdispersion to the power 0.7, was the tested statistic."
        )
        return [ranked, trend_test(self.counts.text).method()] if self.timeline.is_ordered else []

    def table(self) -> pl.DataFrame:
        uses = self.counts.totals[self.trends["row"].to_numpy()]
        table = with_words(self.trends, self.counts.text).with_columns(uses=uses)
        return table.select("word", "rose", "uses", "significant", "evidence", "p_value")

    def moved(self, *, rose: bool, all_words: bool) -> list[Mover]:
        """The words that rose, or else those that fell."""
        return self.listed(self.trends.filter(rose=rose), all_words=all_words)

    def listed(self, table: pl.DataFrame, *, all_words: bool) -> list[Mover]:
        """The first words of a table with `row` and `significant`. Function words count only with `all_words`."""
        counts, content = self.counts, content_words(self.counts.text.index)
        table = only(table, allowed_words(counts.text.index, all_words)).head(_LISTED)
        rows = table["row"].to_numpy()
        rates = counts.by_group[rows].toarray() / np.maximum(counts.text.words, 1) * 1e6
        highest = rates[:, self.timeline.sets_scale].max(axis=1, keepdims=True)
        rates = np.minimum(rates, np.where(highest > 0, highest, np.inf))
        words, uses = content.words.gather(rows), counts.totals[rows].tolist()
        return list(map(Mover, words, content.spelled(rows), uses, rates, table["significant"], table["p_value"]))
