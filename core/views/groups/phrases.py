"""Each group's typical phrases: the text's list of phrases, ranked and tested as words are."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Ints
from core.language import tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.passages import Passages
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.keyness import find_keywords
from core.statistics.permutation_test import without_verdicts
from core.usage.phrase_list import PhraseList, phrase_list
from core.views.comparison import check_comparable, matches_in
from core.views.groups.typical import Keywords


@dataclass(frozen=True, eq=False, kw_only=True)
class KeyPhrases(Keywords):
    """A `row` is a phrase's number in the list."""

    phrases: PhraseList

    @property
    def title(self) -> str:
        return tr("Typical phrases")

    def names(self, rows: Ints) -> pl.Series:
        return self.phrases.table["phrase"].gather(rows)

    def passages(self, row: int, group: int) -> Passages:
        return matches_in(self.counts.text, self.phrases.matches_of(row), [group])

    def methods(self) -> list[str]:
        return [tr("The text's phrases of two to six words were counted in place of words."), *super().methods()]


def key_phrases(text: GroupedText, progress: Progress = silent) -> KeyPhrases:
    check_comparable(text)
    phrases = phrase_list(text.index, progress)
    uses = np.ones(len(phrases.owners), np.int32), (phrases.owners, text.pieces_at(phrases.matches.starts))
    counts = WordCounts.of(text, sparse.csr_array(uses, (len(phrases.table), len(text.starts))))
    cells = without_verdicts(find_keywords(counts)).with_columns(negated=0, negated_name=pl.lit(None, pl.String))
    matrix = MatrixView(
        "phrases",
        tr("Phrases by group"),
        tr("How often each group uses a phrase. Click a number for its passages."),
        counts.by_group,
        Axis.of_words(phrases.table["phrase"]),
        Axis(pl.Series(text.labels)),
        True,
        lambda row, group: matches_in(text, phrases.matches_of(row), [group]),
    )
    return KeyPhrases(counts, cells, matrix, phrases=phrases)
