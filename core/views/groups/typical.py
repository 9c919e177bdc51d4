"""Each group's typical words."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Ints, best_first
from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress, silent
from core.statistics.grouped_text import WordCounts
from core.statistics.keyness import find_keywords, tested_keywords
from core.statistics.permutation_test import without_verdicts
from core.usage.content_words import content_words
from core.views.comparison import chance_method, chance_remark, check_comparable, count_matrix, only_content, with_names

_MOST_GROUPS_SHOWN = 60
_WORDS_LISTED = 30
_COLUMNS = (
    "group",
    "word",
    "uses",
    "log_likelihood",
    "log_ratio",
    "significant",
    "p_value",
    "typicality",
    "per_million",
    "documents",
    "documents_elsewhere",
)


@dataclass(frozen=True)
class TypicalWord:
    row: int
    spelling: str
    uses: int
    uses_elsewhere: int
    documents: int
    documents_elsewhere: int
    units: int
    units_elsewhere: int
    per_million: float
    log_likelihood: float
    log_ratio: float
    typicality: float
    significant: bool | None
    """None until the test against chance has ended."""
    p_value: float | None


@dataclass(frozen=True, eq=False)
class Keywords:
    counts: WordCounts
    cells: pl.DataFrame
    """What `find_keywords` gives, with `significant` and `p_value`. They are null until the test has ended."""
    content_lists: dict[int, list[TypicalWord]]
    """The most typical content words of each group that is shown."""
    all_lists: dict[int, list[TypicalWord]]
    matrix: MatrixView
    is_tested: bool

    @staticmethod
    def of(counts: WordCounts) -> "Keywords":
        check_comparable(counts.text)
        cells, matrix = without_verdicts(find_keywords(counts)), count_matrix(counts, tr("Words by group"))
        return _keywords(counts, cells, matrix, is_tested=False)

    def tested(self, progress: Progress = silent) -> "Keywords":
        cells = tested_keywords(self.cells, self.counts, progress)
        return _keywords(self.counts, cells, self.matrix, is_tested=True)

    @property
    def groups_shown(self) -> Ints:
        return np.array(list(self.all_lists))

    def table(self, *, all_words: bool = True) -> pl.DataFrame:
        text = self.counts.text
        return with_names(self.cells if all_words else only_content(self.cells, text), text).select(*_COLUMNS, "row")

    def remarks(self) -> list[str]:
        text = self.counts.text
        can_test = bool(text.testable.any())
        said = [chance_remark(text, can_test=can_test)]
        if can_test and not self.is_tested:
            said = [tr("Not tested against chance yet.")]
        elif self.cells["significant"].any():
            said.insert(0, tr("* More than chance would give."))
        elif can_test:
            said.insert(0, tr("All of these could be chance: random groups have words that stand out as much."))
        if len(text) > _MOST_GROUPS_SHOWN:
            said.append(tr("These are the {shown} largest of {n:,} groups.", shown=_MOST_GROUPS_SHOWN, n=len(text)))
        return said

    def methods(self) -> list[str]:
        ranked = tr(
            "Each group's typical words were ranked by their log-likelihood (Rayson and Garside 2000) against all "
            "other groups, divided by their overdispersion within the groups to the power 0.7. This was also the "
            "tested statistic. The log ratio is Hardie's (2014)."
        )
        return [ranked, chance_method(self.counts.text, can_test=bool(self.counts.text.testable.any()))]


def _keywords(counts: WordCounts, cells: pl.DataFrame, matrix: MatrixView, *, is_tested: bool) -> Keywords:
    text = counts.text
    shown = np.sort(best_first(text.words.astype(float), _MOST_GROUPS_SHOWN)).tolist()

    def lists(offered: pl.DataFrame) -> dict[int, list[TypicalWord]]:
        found: dict[int, list[TypicalWord]] = {group: [] for group in shown}
        first = offered.filter(pl.col("group").is_in(shown)).group_by("group", maintain_order=True).head(_WORDS_LISTED)
        spellings = content_words(text.index).spelled(first["row"].to_numpy())
        for cell, spelling in zip(first.iter_rows(named=True), spellings, strict=True):
            found[cell.pop("group")].append(TypicalWord(spelling=spelling, **cell))
        return found

    return Keywords(counts, cells, lists(only_content(cells, text)), lists(cells), matrix, is_tested)
