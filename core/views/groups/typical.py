"""Each group's typical words."""

from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, best_first
from core.caching import cached
from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.progress import Progress, silent
from core.search.passages import Passages
from core.statistics.grouped_text import WordCounts
from core.statistics.keyness import find_keywords, tested_keywords
from core.statistics.permutation_test import without_verdicts
from core.usage.content_words import content_words
from core.views.comparison import check_comparable, count_matrix, only, word_in
from core.views.groups.negated import with_negations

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
    "negated",
)


@dataclass(frozen=True)
class TypicalWord:
    row: int
    name: str
    spelling: str
    uses: int
    negated: int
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
    """What `find_keywords` and `with_negations` give. `significant` and `p_value` are null until the test has ended."""
    matrix: MatrixView

    @staticmethod
    def of(counts: WordCounts, progress: Progress = silent) -> "Keywords":
        check_comparable(counts.text)
        cells = with_negations(without_verdicts(find_keywords(counts)), counts.text, progress)
        return Keywords(counts, cells, count_matrix(counts, tr("Words by group")))

    def tested(self, progress: Progress = silent) -> "Keywords":
        return replace(self, cells=tested_keywords(self.cells, self.counts, progress))

    @cached
    def groups_shown(self) -> Ints:
        return np.sort(best_first(self.counts.text.words.astype(float), _MOST_GROUPS_SHOWN))

    @property
    def title(self) -> str:
        return tr("Typical words")

    def names(self, rows: Ints) -> pl.Series:
        """What to search for to find each row."""
        return self.counts.text.index.lexicon.words.gather(rows)

    def passages(self, row: int, group: int) -> Passages:
        return word_in(self.counts.text, row, [group])

    def lists(self, allowed: Flags | None = None) -> dict[int, list[TypicalWord]]:
        """The most typical of the allowed words in each group that is shown."""
        found: dict[int, list[TypicalWord]] = {group: [] for group in self.groups_shown.tolist()}
        offered = only(self.cells, allowed).filter(pl.col("group").is_in(list(found)))
        first = offered.group_by("group", maintain_order=True).head(_WORDS_LISTED)
        content, names = content_words(self.counts.text.index), self.names(first["row"].to_numpy())
        for cell, name in zip(first.iter_rows(named=True), names, strict=True):
            spelling = cell.pop("negated_name") or content.with_capitals(name)
            found[cell.pop("group")].append(TypicalWord(name=name, spelling=spelling, **cell))
        return found

    def table(self, allowed: Flags | None = None) -> pl.DataFrame:
        cells, labels = only(self.cells, allowed), pl.Series(self.counts.text.labels)
        names = cells["negated_name"].fill_null(self.names(cells["row"].to_numpy()))
        return cells.with_columns(word=names, group=labels.gather(cells["group"])).select(*_COLUMNS, "row")

    def remarks(self) -> list[str]:
        text = self.counts.text
        said = text.test.legend(self.cells["significant"])
        if len(text) > _MOST_GROUPS_SHOWN:
            said.append(tr("These are the {shown} largest of {n:,} groups.", shown=_MOST_GROUPS_SHOWN, n=len(text)))
        return said

    def methods(self) -> list[str]:
        ranked = tr(
            "Each group's typical words were ranked by their log-likelihood (Rayson and Garside 2000) against all "
            "other groups, with the repeats inside a sampling unit damped, divided by their overdispersion within the "
            "groups to the power 0.7. This was also the tested statistic. The log ratio is Hardie's (2014)."
        )
        return [ranked, self.counts.text.test.method()]
