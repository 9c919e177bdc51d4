"""How each group uses one query: its collocates there, and the words that it is used like."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Ints
from core.columns.partition import NO_GROUP
from core.model.model import Model
from core.progress import Progress, silent, unseen
from core.search.collocates import (
    JUST_AFTER,
    JUST_BEFORE,
    USUAL_SPAN,
    collocate_counts,
    collocate_passages,
    strongest_collocates,
    words_around,
)
from core.search.matches import Matches
from core.search.passages import Passages
from core.statistics.a_la_carte import a_la_carte
from core.statistics.grouped_text import GroupedText, WordCounts
from core.statistics.keyness import sampled_cells, with_stars
from core.statistics.permutation_test import LEVEL
from core.statistics.sampling_units import Sample, SamplingUnits, membership
from core.text.index import Index
from core.usage.content_words import content_words, other_content_words

_LISTED = 20
_SPECIAL = 3
"""A collocate stands out in a group where it is this many times as likely as elsewhere, and more so than by chance."""
LEAST_MATCHES = 3
"""With fewer matches, a list of collocates would only repeat their sentences."""
_LEAST_FOR_A_VECTOR = 5
"""With fewer uses in a group, the words that a query is used like would be chance."""
_LEAST_FOR_A_NEIGHBOUR = 10
_SAMPLE = 10_000
_PARTNER = 1 / 4
"""A word that stands beside this share of the matches forms a phrase with the query, and is no substitute for it."""


@dataclass(frozen=True)
class RelatedWord:
    """A collocate of the query in one group, or a word that the query is used like there."""

    word: int
    """An index into the lexicon."""
    spelling: str
    passages: int
    """For a collocate, how often it stands near a match. For a word that is used alike, its own uses in the group."""
    stands_out: bool
    """Whether it sets this group apart from the others. Only collocates are tested."""


@dataclass(frozen=True, eq=False)
class GroupUsage:
    """A query in one group, or in several that are taken together."""

    text: GroupedText
    name: str
    """What figures call the query."""
    groups: Ints
    matches: Matches
    near: list[RelatedWord]
    used_like: list[RelatedWord] | None = None
    """None until there are vectors."""

    @property
    def per_million(self) -> float:
        return len(self.matches) / max(int(self.text.words[self.groups].sum()), 1) * 1e6

    def passages(self, near: RelatedWord | None = None) -> Passages:
        index, matches = self.text.index, self.matches
        return collocate_passages(index, matches, USUAL_SPAN, near.word) if near else Passages(index, matches)


def find_usage(
    text: GroupedText, matches: Matches, columns: Sequence[Ints], progress: Progress = silent, name: str = ""
) -> list[GroupUsage]:
    """The matches and the collocates of a query in each of the `columns`, which are sets of groups."""
    index, column_of = text.index, np.full(len(text) + 1, NO_GROUP)
    for column, groups in enumerate(columns):
        column_of[groups] = column
    allowed, columns_of_matches = other_content_words(index, matches), column_of[text.groups_at(matches.starts)]
    special = _special_collocates(text, matches, column_of, allowed, progress)
    usages = []
    for column, groups in enumerate(columns):
        found = matches[columns_of_matches == column]
        times = collocate_counts(index, found, USUAL_SPAN, unseen(progress))
        words = strongest_collocates(index, times, allowed & (times > 1), _LISTED * (len(found) >= LEAST_MATCHES))
        near = _related_words(index, words, times[words], np.array([(word, column) in special for word in words]))
        usages.append(GroupUsage(text, name, groups, found, near))
    return usages


def _special_collocates(
    text: GroupedText, matches: Matches, column_of: Ints, allowed: Flags, progress: Progress
) -> set[tuple[int, int]]:
    """The pairs of a word and a column in which it stands out. The test is that of typical words."""
    matches = matches.thinned(_SAMPLE)
    matches = matches[column_of[text.units.group_of_pieces[text.pieces_at(matches.starts)]] != NO_GROUP]
    pieces, columns_count = text.pieces_at(matches.starts), int(column_of.max()) + 1
    units = SamplingUnits.of(
        text.units.kinds, text.units.unit_of[pieces], column_of[text.group_of[pieces]], columns_count
    )
    if text.is_of_themes or not (testable := units.testable(LEVEL)).any():
        return set()
    near = words_around(text.index, matches)
    slots, owners = np.nonzero((near >= 0) & allowed[near])
    words, rows = np.unique(near[slots, owners], return_inverse=True)
    by_unit = sparse.csr_array((np.ones(len(rows)), (rows, units.unit_of[owners])), (len(words), len(units)))
    sample, members = Sample(units, by_unit, np.bincount(units.unit_of)), membership(units.group_of, units.groups)
    uses, own = (by_unit @ members).toarray(), sample.lengths @ members
    is_likelier = (uses > 0) & (uses * (len(matches) - own) >= _SPECIAL * (sample.totals[:, None] - uses) * own)
    cells = pl.DataFrame(sampled_cells(sample, *np.nonzero(is_likelier)))
    cells = with_stars(cells, sample, testable, LEVEL, _SPECIAL, unseen(progress)).filter("significant")
    return {(int(words[row]), column) for row, column in cells.select("row", "group").rows()}


def with_neighbours(
    usages: list[GroupUsage], counts: WordCounts, model: Model, progress: Progress = silent
) -> list[GroupUsage]:
    """Fills in `used_like` by à la carte embedding.

    A group is offered only words that it uses, so that no period gets a later one's words.
    """
    embedding, index, size = a_la_carte(model, unseen(progress)), model.index, len(model.words)
    every_match = Matches.joined([usage.matches for usage in usages])
    allowed = (other_content_words(index, every_match) & ~_are_partners(index, every_match))[:size]
    # In a small text few words are frequent, so the threshold falls to the median word's count.
    allowed &= model.uses >= min(_LEAST_FOR_A_NEIGHBOUR, model.uses[size // 2])

    def filled(usage: GroupUsage) -> GroupUsage:
        progress("", 0)
        matches, uses = usage.matches, (counts.by_group @ np.isin(np.arange(len(counts.text)), usage.groups))[:size]
        offered = allowed & (uses > 1) & ~_are_partners(index, matches)[:size]
        words = embedding.nearest(matches, offered, _LISTED if len(matches) >= _LEAST_FOR_A_VECTOR else 0)
        return replace(usage, used_like=_related_words(index, words, uses[words], np.zeros(len(words), bool)))

    return list(map(filled, usages))


def _are_partners(index: Index, matches: Matches) -> Flags:
    """Whether each word stands right beside so many of the matches that it forms a phrase with the query."""
    some = matches.thinned(_SAMPLE)
    beside = collocate_counts(index, some, JUST_BEFORE) + collocate_counts(index, some, JUST_AFTER)
    return np.asarray(beside >= max(_PARTNER * len(some), _SPECIAL))


def _related_words(index: Index, words: Ints, passages: Ints, stands_out: Flags) -> list[RelatedWord]:
    spellings = content_words(index).spelled(words)
    return list(map(RelatedWord, words.tolist(), spellings, passages.tolist(), stands_out.tolist()))
