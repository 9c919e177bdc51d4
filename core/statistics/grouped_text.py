"""A text divided into groups, and the counts that every comparison of the groups starts from."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Flags, Ints, Sparse, containing
from core.caching import cached
from core.columns.columns import column_named
from core.columns.partition import NO_GROUP, Grouping, Partition, equal_parts, partition
from core.errors import UserError
from core.language import tr
from core.model.counting import count_in_documents
from core.progress import Progress, as_share, silent, unseen
from core.statistics.permutation_test import significance_level
from core.statistics.sampling_units import (
    PASSAGES_WANTED,
    Sample,
    SamplingUnits,
    cuts_for_sampling,
    membership,
    presence,
    sampling_units,
)
from core.statistics.statements import ChanceTest
from core.text.index import Index, cached_for_words
from core.text.stream import make_stream
from core.text.tallies import words_before

_ENOUGH_DOCUMENTS, _ENOUGH_IN_A_PART = 20, 5
"""With fewer documents, the parts of a text would be far from equal, so the documents are cut into passages."""
_PASSAGES_A_PART = 20


@dataclass(frozen=True, eq=False)
class GroupedText:
    """Each piece of the text is in one group. The pieces are the documents, or passages of long ones."""

    index: Index
    grouping: Grouping
    partition: Partition
    """The group of each piece. A piece without words is in no group."""
    starts: Ints
    """The position at which each piece starts."""
    lengths: Ints
    """The running words of each piece, whether they are counted or not."""
    labels: tuple[str, ...]
    is_of_themes: bool = False
    notices: tuple[str, ...] = ()
    """What was left out of the groups, and why."""

    def __len__(self) -> int:
        return len(self.partition)

    @property
    def group_of(self) -> Ints:
        return self.partition.group_of

    @cached
    def words(self) -> Ints:
        """The running words of each group."""
        return self.per_group(self.lengths)

    @cached
    def documents(self) -> Ints:
        """The document of each piece."""
        whole = np.arange(len(self.starts))
        return np.asarray(containing(self.index.documents.starts, self.starts)) if self.is_cut else whole

    @cached
    def as_documents(self) -> SamplingUnits:
        """The documents of each group. One that was cut counts in every group that has a passage of it."""
        return SamplingUnits.of((), self.documents, self.group_of, len(self))

    @property
    def is_cut(self) -> bool:
        return len(self.starts) > len(self.index.documents)

    @cached
    def units(self) -> SamplingUnits:
        return sampling_units(self.index, self.group_of, len(self), self.documents)

    @cached
    def testable(self) -> Flags:
        """Whether each group has enough units for its words to get a star."""
        return self.units.testable(significance_level(len(self)))

    @cached
    def test(self) -> ChanceTest:
        """The test of typical words."""
        return ChanceTest(self.units, significance_level(len(self)), bool(self.testable.any()), self.is_of_themes)

    def per_group(self, values: Ints) -> Ints:
        """Adds up one number a piece to one a group."""
        return np.bincount(self.group_of + 1, values, len(self) + 1)[1:].astype(np.int64)

    def pieces_at(self, positions: Ints) -> Ints:
        return np.asarray(containing(self.starts, positions))

    def groups_at(self, positions: Ints) -> Ints:
        return self.group_of[self.pieces_at(positions)]


@dataclass(frozen=True, eq=False)
class WordCounts:
    """The rows are the lexicon's counted words, whatever the minimum count. Only the groups' text is counted."""

    text: GroupedText
    by_group: Sparse
    documents_by_group: Sparse
    """How many of each group's documents have the word."""
    sample: Sample

    @staticmethod
    def of(text: GroupedText, by_piece: Sparse) -> "WordCounts":
        by_group, units, documents = by_piece @ membership(text.group_of, len(text)), text.units, text.as_documents
        by_group.sort_indices()
        by_document, group_of = by_piece, text.group_of
        if text.is_cut:
            by_document, group_of = documents.sum_columns(by_piece), documents.group_of
        having = presence(by_document) @ membership(group_of, len(text))
        return WordCounts(text, by_group, having, Sample(units, units.sum_columns(by_piece), units.sum(text.lengths)))

    @cached
    def totals(self) -> Ints:
        return np.asarray(self.by_group.sum(axis=1), np.int64)


def group_text(index: Index, grouping: Grouping, progress: Progress = silent) -> GroupedText:
    documents, groups = index.documents, partition(index.documents, grouping)
    if not len(groups):
        raise UserError(tr("The column “{name}” is empty, so it makes no groups.", name=grouping.column))
    progress("", 0)
    starts, lengths = documents.starts.astype(np.int64), index.document_lengths
    if grouping.kind == "parts":
        parts, sizes = int(grouping.step), groups.sizes
        if len(documents) < _ENOUGH_DOCUMENTS or len(sizes) < parts or np.median(sizes) < _ENOUGH_IN_A_PART:
            wanted = max(PASSAGES_WANTED, _PASSAGES_A_PART * parts)
            cuts = cuts_for_sampling(starts, documents.ends - starts, index.sentence_starts, wanted)
            starts = np.sort(np.concatenate([starts, cuts]))
            # The text between two documents is left out, and has no words.
            lengths = np.diff(words_before(index.wording, starts, unseen(progress)), append=index.lexicon.total)
        groups = equal_parts(lengths, parts)
    groups = replace(groups, group_of=np.where(lengths > 0, groups.group_of, NO_GROUP))
    are_themes = bool(grouping.column) and column_named(documents, grouping.column) in documents.derived
    return GroupedText(index, grouping, groups, starts, lengths, groups.labels, are_themes)


def count_words(text: GroupedText, progress: Progress = silent) -> WordCounts:
    index = text.index
    by_piece = _count_in(index, text.starts, progress) if text.is_cut else _count_by_document(index, progress)
    return WordCounts.of(text, by_piece)


@cached_for_words
def _count_by_document(index: Index, progress: Progress) -> Sparse:
    """These counts serve every grouping of an index, in both views."""
    return _count_in(index, index.documents.starts.astype(np.int64), progress)


def _count_in(index: Index, starts: Ints, progress: Progress) -> Sparse:
    pieces, size, step = replace(index.documents, starts=starts), index.lexicon.size_at(1), tr("Counting")
    stream = make_stream(index.wording, pieces, starts, size, as_share(progress, step, 0, 0.3))
    return count_in_documents(stream, as_share(progress, step, 0.3, 1))
