"""A text divided into groups, and the counts that every comparison of the groups starts from."""

from dataclasses import dataclass, replace

import numpy as np
from scipy import sparse

from core.arrays import Floats, Ints, Sparse, containing
from core.caching import cached, cached_for
from core.columns.partition import NO_GROUP, Grouping, Partition, equal_parts, partition
from core.errors import UserError
from core.language import tr
from core.model.counting import count_in_documents
from core.progress import Progress, as_share, silent, unseen
from core.statistics.sampling_units import ENOUGH_DOCUMENTS, PASSAGES_WANTED, passage_cuts
from core.text.index import Index
from core.text.stream import make_stream
from core.text.tallies import words_before

_ENOUGH_IN_A_GROUP = 5
_PASSAGES_A_GROUP = 20


@dataclass(frozen=True, eq=False)
class GroupedText:
    """The text is cut into units, which the tests shuffle: documents or, when documents are few, passages."""

    index: Index
    grouping: Grouping
    partition: Partition
    """The group of each unit. A unit without words is in no group."""
    starts: Ints
    """The position at which each unit starts."""
    lengths: Ints
    """The running words of each unit, whether they are counted or not."""
    are_passages: bool

    def __len__(self) -> int:
        return len(self.partition)

    @property
    def labels(self) -> tuple[str, ...]:
        return self.partition.labels

    @property
    def group_of(self) -> Ints:
        return self.partition.group_of

    @cached
    def words(self) -> Ints:
        """The running words of each group."""
        return self.per_group(self.lengths)

    def per_group(self, values: Ints) -> Ints:
        """Adds up one number a unit to one a group."""
        return np.bincount(self.group_of + 1, values, len(self) + 1)[1:].astype(np.int64)

    def units_at(self, positions: Ints) -> Ints:
        return np.asarray(containing(self.starts, positions))

    def groups_at(self, positions: Ints) -> Ints:
        return self.group_of[self.units_at(positions)]

    def shuffled(self, seed: int) -> Ints:
        """Each unit's group after the units that have one are dealt out again. The groups keep their sizes."""
        groups, is_grouped = self.group_of.copy(), self.group_of != NO_GROUP
        groups[is_grouped] = np.random.default_rng(seed).permutation(groups[is_grouped])
        return groups

    def notices(self) -> list[str]:
        """What the user should know about any test of these groups."""
        sentence = tr(
            "There are few documents, so passages were shuffled instead. "
            "The differences hold for these texts, and may not for others of their kind."
        )
        return [sentence] if self.are_passages else []


@dataclass(frozen=True, eq=False)
class WordCounts:
    """The rows are the lexicon's counted words, whatever the minimum count. Only the groups' text is counted."""

    text: GroupedText
    by_unit: Sparse
    by_group: Sparse

    @cached
    def totals(self) -> Ints:
        return np.asarray(self.by_group.sum(axis=1), np.int64)

    @cached
    def burstiness(self) -> Floats:
        """How many times more each word varies between units than if it were scattered evenly; at least 1.

        This is the overdispersion of a quasi-Poisson model. It ignores the groups, so it is the same in any shuffle.
        """
        sizes = np.where(self.text.group_of == NO_GROUP, 0.0, self.text.lengths)
        rates, counts = self.totals / max(sizes.sum(), 1), self.by_unit.astype(np.float64)
        squares = counts.power(2) @ np.sign(sizes) - 2 * rates * (counts @ sizes) + rates**2 * (sizes @ sizes)
        return np.asarray(np.maximum(squares / np.maximum(self.totals, 1), 1))


def group_text(index: Index, grouping: Grouping, progress: Progress = silent) -> GroupedText:
    """Divides the documents into groups, and cuts them into passages if they are too few to shuffle."""
    documents, groups = index.documents, partition(index.documents, grouping)
    if not len(groups):
        raise UserError(tr("The column “{name}” is empty, so it makes no groups.", name=grouping.column))
    progress("", 0)
    starts, group_of = documents.starts.astype(np.int64), groups.group_of
    lengths = index.document_lengths
    # Most groups must have enough documents. Of two groups, both must.
    sizes = np.sort(np.bincount(group_of[(lengths > 0) & (group_of != NO_GROUP)], minlength=len(groups)))
    is_short = grouping.kind == "parts" and len(groups) < grouping.step
    if sizes.sum() < ENOUGH_DOCUMENTS or sizes[(len(sizes) - 1) // 2] < _ENOUGH_IN_A_GROUP or is_short:
        spans = (documents.ends - starts) * (group_of != NO_GROUP)
        wanted = max(PASSAGES_WANTED, _PASSAGES_A_GROUP * len(groups))
        cuts = passage_cuts(starts, spans, index.sentence_starts, wanted)
        starts = np.sort(np.concatenate([starts, cuts]))
        group_of, lengths = group_of[containing(documents.starts, starts)], _lengths(index, starts, progress)
    if grouping.kind == "parts":
        groups = equal_parts(lengths, int(grouping.step))
        group_of = groups.group_of
    groups = replace(groups, group_of=np.where(lengths > 0, group_of, NO_GROUP))
    return GroupedText(index, grouping, groups, starts, lengths, len(starts) > len(documents))


def count_words(text: GroupedText, progress: Progress = silent) -> WordCounts:
    index = text.index
    by_unit = _count_in(index, text.starts, progress) if text.are_passages else _count_by_document(index, progress)
    by_group = by_unit @ membership(text.group_of, len(text))
    by_group.sort_indices()
    return WordCounts(text, by_unit, by_group)


def membership(group_of: Ints, groups: int) -> Sparse:
    """A matrix of units by groups, with a 1 where a unit is in a group."""
    is_grouped = group_of != NO_GROUP
    columns, edges = group_of[is_grouped].astype(np.int32), np.append(0, np.cumsum(is_grouped)).astype(np.int32)
    return sparse.csr_array((np.ones(len(columns), np.int32), columns, edges), (len(group_of), groups))


def _lengths(index: Index, starts: Ints, progress: Progress) -> Ints:
    """The running words of each unit. The text between two documents is left out, and has no words."""
    return np.diff(words_before(index.wording, starts, unseen(progress)), append=index.lexicon.total)


@cached_for
def _count_by_document(index: Index, progress: Progress) -> Sparse:
    """These counts serve every grouping of an index, in both views."""
    return _count_in(index, index.documents.starts.astype(np.int64), progress)


def _count_in(index: Index, starts: Ints, progress: Progress) -> Sparse:
    units, size, step = replace(index.documents, starts=starts), index.lexicon.size_at(1), tr("Counting")
    stream = make_stream(index.wording, units, starts, size, as_share(progress, step, 0, 0.3))
    return count_in_documents(stream, as_share(progress, step, 0.3, 1))
