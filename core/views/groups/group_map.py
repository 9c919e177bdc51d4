"""Groups and their words in one picture, by correspondence analysis."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.errors import UserError
from core.language import tr
from core.matrix.matrix_view import MatrixView
from core.statistics.correspondence import correspondence
from core.usage.content_words import content_words
from core.views.comparison import count_matrix, only
from core.views.groups.typical import Keywords

USUAL_WORDS = 80
_CANDIDATES_A_WORD = 8
"""The words come from this many times as many of the most used ones. Rare words would distort the axes."""


@dataclass(frozen=True, eq=False)
class GroupMap:
    keywords: Keywords
    rows: Ints
    """The words, as indices into the lexicon, the most wanted first."""
    spellings: list[str]
    home_groups: Ints
    """The group that each word is most typical of."""
    word_points: Floats
    groups: Ints
    """The groups that use any of the words."""
    group_points: Floats
    shares: Floats
    matrix: MatrixView

    @property
    def is_a_line(self) -> bool:
        """Two groups differ in only one way."""
        return not self.shares[1]

    @property
    def uses(self) -> Ints:
        return self.keywords.counts.totals[self.rows]

    def drawn_points(self) -> Floats:
        """The words and then the groups. On a line, the words are spread out upwards by how much they are used."""
        points = np.concatenate([self.word_points, self.group_points])
        if self.is_a_line:
            heights = np.log(self.uses)
            points[: len(heights), 1] = heights - (heights.min() + heights.max()) / 2
        return points

    def table(self) -> pl.DataFrame:
        text = self.keywords.counts.text
        names = pl.concat([text.index.lexicon.words.gather(self.rows), pl.Series(text.labels).gather(self.groups)])
        x, y = np.concatenate([self.word_points, self.group_points]).T
        return pl.DataFrame(
            {"kind": ["word"] * len(self.rows) + ["group"] * len(self.groups), "name": names, "x": x, "y": y}
        )


def group_map(keywords: Keywords, words: int = USUAL_WORDS, allowed: Flags | None = None) -> GroupMap:
    counts = keywords.counts
    rows = _telling_rows(keywords, words, allowed)
    table = counts.by_group[rows].toarray()
    groups = np.flatnonzero(table.any(axis=0))
    if len(rows) < 2 or len(groups) < 2:
        raise UserError(tr("The groups have too few words to be mapped."))
    found = correspondence(table[:, groups])
    expected = np.outer(counts.totals[rows], counts.text.words[groups] / counts.text.words.sum())
    homes = groups[np.argmax((table[:, groups] - expected) / np.sqrt(expected), axis=1)]
    spellings = content_words(counts.text.index).spelled(rows)
    matrix = count_matrix(counts, tr("Mapped words"), rows)
    return GroupMap(keywords, rows, spellings, homes, found.rows, groups, found.columns, found.shares, matrix)


def _telling_rows(keywords: Keywords, count: int, allowed: Flags | None) -> Ints:
    """Each group in turn gives its most typical word, from among the frequent content words.

    A small text may have too few of those. Its other words then follow, content words first.
    """
    totals = keywords.counts.totals
    totals = totals if allowed is None else totals * allowed[: len(totals)]
    is_content = content_words(keywords.counts.text.index).is_content[: len(totals)]
    by_use = np.lexsort((-totals, ~is_content, totals == 0))[: np.count_nonzero(totals)]
    cells = only(keywords.cells, is_content).filter(pl.col("row").is_in(by_use[: _CANDIDATES_A_WORD * count].tolist()))
    turns = cells.with_columns(turn=pl.int_range(pl.len()).over("group"))
    typical = turns.sort("turn", "typicality", "row", descending=[False, True, False])["row"].cast(pl.Int64)
    return pl.concat([typical, pl.Series(by_use[: 2 * count])]).unique(maintain_order=True).head(count).to_numpy()
