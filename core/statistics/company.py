"""One query's company in several groups, side by side."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints
from core.explore.content_words import content_words
from core.model.model import Model
from core.progress import Progress, silent, unseen
from core.search.matches import Matches
from core.search.passages import Passages
from core.statistics.a_la_carte import a_la_carte
from core.statistics.collocates import find_collocates, passages_near
from core.statistics.grouped_text import WordCounts
from core.text.index import Index

LISTED = 20
LEAST_FOR_A_VECTOR = 5
"""With fewer uses in a group, the words that a query is used like would be chance."""
_LEAST_FOR_A_NEIGHBOUR = 10


@dataclass(frozen=True)
class Companion:
    word: int
    """An index into the lexicon."""
    spelling: str
    passages: int
    """For a collocate, how many matches it stands near. For a word that is used alike, its own uses in the group."""
    is_special: bool
    """Whether it sets this group apart from the others."""


@dataclass(frozen=True, eq=False)
class Company:
    """A query in one group, or in several that are taken together."""

    index: Index
    groups: Ints
    matches: Matches
    words: int
    """The running words of the groups."""
    near: list[Companion]
    used_like: list[Companion] | None
    """None until there are vectors."""

    @property
    def per_million(self) -> float:
        return len(self.matches) / max(self.words, 1) * 1e6

    def passages(self, near: Companion | None = None) -> Passages:
        return passages_near(self.index, self.matches, near.word) if near else Passages(self.index, self.matches)


def find_company(
    counts: WordCounts, model: Model | None, matches: Matches, columns: Sequence[Ints], progress: Progress = silent
) -> list[Company]:
    """One `Company` for each of the `columns`, which are sets of groups. `model` must be of the counts' index."""
    text, index, progress = counts.text, counts.text.index, unseen(progress)
    content, group_of = content_words(index), text.groups_at(matches.starts)
    own = [matches[np.isin(group_of, groups)] for groups in columns]
    allowed = content.is_content & ~_words_matched(index, matches)
    near = [
        [Companion(c.word, content.spelled(np.array([c.word]))[0], c.passages, c.is_special) for c in collocates]
        for collocates in find_collocates(index, own, allowed, LISTED, progress)
    ]
    alike = _used_like(counts, model, own, columns, allowed, progress) if model else [None] * len(columns)
    return [
        Company(index, groups, found, int(text.words[groups].sum()), near_it, like_it)
        for groups, found, near_it, like_it in zip(columns, own, near, alike, strict=True)
    ]


def _words_matched(index: Index, matches: Matches) -> Flags:
    """The words that are themselves matches, which would otherwise be the query's closest company."""
    single = matches.starts[matches.ends - matches.starts == 1]
    found = np.zeros(len(index.lexicon.words) + 1, bool)
    found[index.wording.word_of_form[index.wording.ids[single]]] = True
    return found[:-1]


def _used_like(
    counts: WordCounts, model: Model, own: list[Matches], columns: Sequence[Ints], allowed: Flags, progress: Progress
) -> list[list[Companion]]:
    """A word is offered in a group only if the group uses it, so that no period is given a later one's words."""
    embedding, content, size = a_la_carte(model, progress), content_words(model.index), len(model.words)
    # In a small text few words are frequent, so the bar comes down to its middle word.
    allowed = allowed[:size] & (model.uses >= min(_LEAST_FOR_A_NEIGHBOUR, model.uses[size // 2]))
    lists, uses = [], []
    for matches, groups in zip(own, columns, strict=True):
        progress("", 0)
        in_group = (counts.by_group @ np.isin(np.arange(len(counts.text)), groups))[:size]
        is_enough = len(matches) >= LEAST_FOR_A_VECTOR
        lists.append(embedding.nearest(matches, allowed & (in_group > 1), LISTED if is_enough else 0))
        uses.append(in_group[lists[-1]])
    is_alone = np.bincount(np.concatenate([np.empty(0, int), *lists]), minlength=size) == 1
    is_alone &= sum(len(rows) > 0 for rows in lists) > 1
    return [
        list(map(Companion, rows.tolist(), content.spelled(rows), times.tolist(), is_alone[rows].tolist()))
        for rows, times in zip(lists, uses, strict=True)
    ]
