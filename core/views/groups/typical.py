"""Each group's typical words."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Ints, best_first
from core.explore.content_words import content_words
from core.progress import Progress, silent
from core.statistics.comparison import check_comparable, with_names
from core.statistics.grouped_text import WordCounts
from core.statistics.keyness import find_keywords, shuffle_keywords, with_verdicts

MOST_GROUPS_SHOWN = 60
_WORDS_LISTED = 30
_COLUMNS = ("group", "word", "uses", "log_likelihood", "log_ratio", "significant", "p_value", "typicality", "per_million")


@dataclass(frozen=True)
class TypicalWord:
    row: int
    spelling: str
    uses: int
    uses_elsewhere: int
    per_million: float
    log_likelihood: float
    log_ratio: float
    typicality: float
    significant: bool | None
    """None until the test against chance has ended."""


@dataclass(frozen=True, eq=False)
class Keywords:
    counts: WordCounts
    cells: pl.DataFrame
    """What `find_keywords` gives, with `significant` and `p_value`. They are null until the test has ended."""
    is_tested: bool = False

    @staticmethod
    def of(counts: WordCounts) -> "Keywords":
        check_comparable(counts.text)
        verdicts = {"significant": pl.lit(None, pl.Boolean), "p_value": pl.lit(None, pl.Float64)}
        return Keywords(counts, find_keywords(counts).with_columns(**verdicts))

    def tested(self, progress: Progress = silent) -> "Keywords":
        cells = with_verdicts(self.cells, self.counts, shuffle_keywords(self.counts, progress))
        return replace(self, cells=cells, is_tested=True)

    @property
    def groups_shown(self) -> Ints:
        """All groups in order or, of very many, the largest."""
        return np.sort(best_first(self.counts.text.words.astype(float), MOST_GROUPS_SHOWN))

    def table(self) -> pl.DataFrame:
        return with_names(self.cells, self.counts.text).select(_COLUMNS)

    def content_cells(self) -> pl.DataFrame:
        return self.cells.filter(content_words(self.counts.text.index).is_content[self.cells["row"].to_numpy()])

    def lists(self, *, all_words: bool) -> dict[int, list[TypicalWord]]:
        """The most typical words of each group that is shown. Function words are among them only with `all_words`."""
        found: dict[int, list[TypicalWord]] = {group: [] for group in self.groups_shown.tolist()}
        cells = (self.cells if all_words else self.content_cells()).filter(pl.col("group").is_in(list(found)))
        cells = cells.group_by("group", maintain_order=True).head(_WORDS_LISTED)
        spellings = content_words(self.counts.text.index).spelled(cells["row"].to_numpy())
        for cell, spelling in zip(cells.drop("p_value", "evidence").iter_rows(named=True), spellings, strict=True):
            found[cell.pop("group")].append(TypicalWord(spelling=spelling, **cell))
        return found
