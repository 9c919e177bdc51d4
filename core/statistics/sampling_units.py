"""What was really sampled: the units that every test shuffles, every interval counts and every resample draws.

The paragraphs of one interview resemble each other, so a test that took them as independent would find differences
between any two interviews.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb

import numpy as np
import scipy

from core.arrays import Flags, Floats, Ints, Sparse, ascending, containing, without_repeats
from core.caching import cached
from core.columns.partition import NO_GROUP
from core.corpus import Source
from core.documents import NO_CHAPTER
from core.language import listed, phrase, tr
from core.model.row_blocks import with_values
from core.reading.column_names import text_columns
from core.text.index import Index, cached_for_words
from core.text.stream import Stream, make_stream
from core.text.stretches import are_repeats, passage_cuts

NO_UNIT = -1
_PASSAGES = phrase("passages")
PASSAGES_WANTED = 200
_SHORTEST_PASSAGE, _LONGEST_PASSAGE = 20, 500
_SHORTEST_COPY = 8
"""Many people write “Good” independently. A text of this many words that comes again was copied."""
_FEWEST_ON_A_SIDE = 2
"""One unit shows nothing of how its group varies."""
_DAMPING = 2
"""A unit's count is damped once it nears this many times the word's rate in the units that have it."""
_DOCUMENT_KINDS = {
    "file": phrase("files"),
    "chapter": phrase("chapters"),
    "paragraph": phrase("paragraphs"),
    "line": phrase("lines"),
}


@dataclass(frozen=True, eq=False)
class SamplingUnits:
    """Each unit is made of whole pieces of the text, which are documents or passages, and lies in one group."""

    kinds: tuple[str, ...]
    """What the units are, such as “chapters”, before translation."""
    unit_of: Ints
    """Each piece's unit. It is `NO_UNIT` for a copy, and for a piece that is in no group."""
    group_of: Ints
    """Each unit's group."""
    groups: int
    copies: int = 0
    """How many documents are left out because they repeat another."""

    @staticmethod
    def of(kinds: tuple[str, ...], keys: Ints, group_of: Ints, groups: int, copies: int = 0) -> "SamplingUnits":
        """The pieces that have the same key and the same group form one unit."""
        unit_of, is_grouped = np.full(len(keys), NO_UNIT), group_of != NO_GROUP
        parts, unit_of[is_grouped] = np.unique((keys * groups + group_of)[is_grouped], return_inverse=True)
        return SamplingUnits(kinds, unit_of, parts % groups, groups, copies)

    def __len__(self) -> int:
        return len(self.group_of)

    @property
    def name(self) -> str:
        return listed([tr(kind) for kind in self.kinds])

    @cached
    def sizes(self) -> Ints:
        """How many units each group has."""
        return np.bincount(self.group_of, minlength=self.groups)

    @property
    def group_of_pieces(self) -> Ints:
        """Each piece's group, without the copies."""
        return np.append(self.group_of, NO_GROUP)[self.unit_of]

    def sum(self, values: Ints) -> Ints:
        """Adds up one number a piece to one a unit."""
        return np.bincount(self.unit_of + 1, values, len(self) + 1)[1:].astype(np.int64)

    def sum_columns(self, by_piece: Sparse) -> Sparse:
        """Adds up a matrix with one column a piece to one with a column a unit."""
        is_same = np.array_equal(self.unit_of, np.arange(len(self.unit_of)))
        return by_piece if is_same else by_piece @ membership(self.unit_of, len(self))

    def testable(self, level: float) -> Flags:
        """Whether each group has enough units for a shuffle test to reach this level.

        Even a perfect difference is matched by each shuffle that deals the same units to a group of the same size.
        """
        sizes, size_of, alike = np.unique(self.sizes, return_inverse=True, return_counts=True)
        smaller_sides = np.minimum(sizes, len(self) - sizes)
        # Beyond 30 the number of ways only grows, and takes long to work out.
        ways = np.array([float(comb(len(self), min(side, 30))) for side in smaller_sides.tolist()])
        return np.asarray(((alike / ways <= level) & (smaller_sides >= _FEWEST_ON_A_SIDE))[size_of])


@dataclass(frozen=True, eq=False)
class Sample:
    """What a test of frequencies sees: how often each unit has each word, without the copies."""

    units: SamplingUnits
    by_unit: Sparse
    lengths: Ints
    """What each unit's counts are out of, such as its running words."""

    @cached
    def totals(self) -> Floats:
        return _row_sums(self.by_unit)

    @cached
    def squares(self) -> Floats:
        """Each word's sum of squared counts."""
        return _row_sums(with_values(self.by_unit, np.square(self.by_unit.data, dtype=float)))

    @cached
    def damped(self) -> "Sample":
        """Repeats count by their logarithm, so that a burst in one unit does not drown what the other units show."""
        counts, lengths = self.by_unit, self.lengths.astype(np.float32)
        values, repeated = counts.data.astype(float), np.flatnonzero(counts.data > 1)
        rates = self.totals / np.maximum(presence(counts) @ lengths, 1)
        scales = _DAMPING * rates[containing(counts.indptr, repeated)] * lengths[counts.indices[repeated]]
        values[repeated] = 1 + scales * np.log1p((values[repeated] - 1) / scales)
        return Sample(self.units, with_values(counts, values), self.lengths)

    @property
    def spread(self) -> Ints:
        """How many units have each word."""
        return np.asarray(np.diff(self.by_unit.indptr))

    def of_rows(self, kept: Flags) -> "Sample":
        return Sample(self.units, self.by_unit[kept], self.lengths)


def sampling_units(index: Index, group_of: Ints, groups: int, documents: Ints | None = None) -> SamplingUnits:
    """The largest kind of unit that lies inside the groups: a file or row, else a chapter, else the pieces themselves.

    `group_of` has one group a document. If they were cut into passages, it has one a passage, and `documents` says
    which document each is from. A few files or chapters may straddle groups; each of their parts is then a unit.
    """
    documents = np.arange(len(group_of)) if documents is None else documents
    is_copy = are_copies(index)[documents] & (group_of != NO_GROUP)
    group_of, copies = np.where(is_copy, NO_GROUP, group_of), len(np.unique(documents[is_copy]))
    for kinds, keys in unit_levels(index):
        units = SamplingUnits.of(kinds, keys[documents], group_of, groups, copies)
        if len(units) < 2 * len(without_repeats(keys[documents][group_of != NO_GROUP])):
            return units
    return SamplingUnits.of((_PASSAGES,), np.arange(len(documents)), group_of, groups, copies)


def unit_levels(index: Index) -> Iterator[tuple[tuple[str, ...], Ints]]:
    """Each way to join documents into units, from the largest down: the units' kinds, and a key a document."""
    documents = index.documents
    sources = [index.corpus.sources[source] for source in np.unique(documents.sources)]
    answers = np.array([_answers_a_row(source) for source in index.corpus.sources])[documents.sources]
    rows = np.where(answers > 0, documents.entries // np.maximum(answers, 1), 0)
    wholes = np.cumsum((np.diff(documents.sources, prepend=-1) != 0) | (np.diff(rows, prepend=-1) != 0))
    yield tuple(dict.fromkeys(map(_whole_kind, sources))), wholes
    if (documents.outline.chapters != NO_CHAPTER).any():
        opens = (np.diff(wholes, prepend=-1) != 0) | (np.diff(documents.outline.chapters, prepend=-1) != 0)
        yield (_DOCUMENT_KINDS["chapter"],), np.cumsum(opens)
    yield tuple(dict.fromkeys(_document_kind(source, documents.unit) for source in sources)), np.arange(len(documents))


@cached_for_words
def are_copies(index: Index) -> Flags:
    """Whether each document repeats another's words. Of each such text, one is drawn to stand for all.

    Always keeping the first would give every text that two groups share to the group that comes first.
    """
    documents = index.documents
    stream = make_stream(index.wording, documents, documents.starts, len(index.lexicon.words))
    edges, is_copy = np.append(stream.document_starts, len(stream.ids)), np.zeros(len(documents), bool)
    long = np.random.default_rng(0).permutation(np.flatnonzero(np.diff(edges) >= _SHORTEST_COPY))
    is_copy[long] = are_repeats(stream.ids, edges[long], edges[long + 1])
    return is_copy


def cuts_for_sampling(starts: Ints, lengths: Ints, boundaries: Ints, wanted: int = PASSAGES_WANTED) -> Ints:
    """Where to cut the documents so that there are about as many passages as `wanted`."""
    size = int(np.clip(lengths.sum() // wanted, _SHORTEST_PASSAGE, _LONGEST_PASSAGE))
    return passage_cuts(starts, lengths, size, boundaries)


def as_passages(stream: Stream, starts: Ints, group_of: Ints, groups: int) -> tuple[Ints, SamplingUnits]:
    """Cuts the pieces that start at these places. Returns where each passage starts, and the passages as units."""
    lengths = np.diff(starts, append=len(stream.ids)) * (group_of != NO_GROUP)
    cut = ascending(starts, cuts_for_sampling(starts, lengths, stream.boundaries))
    return cut, SamplingUnits.of((_PASSAGES,), cut, group_of[containing(starts, cut)], groups)


def membership(group_of: Ints, groups: int) -> Sparse:
    """A matrix of members by groups, with a 1 where one is in a group. A negative group is none."""
    is_grouped = group_of >= 0
    columns, edges = group_of[is_grouped].astype(np.int32), np.append(0, np.cumsum(is_grouped)).astype(np.int32)
    return scipy.sparse.csr_array((np.ones(len(columns), np.int32), columns, edges), (len(group_of), groups))


def presence(counts: Sparse) -> Sparse:
    """A 1 in place of each count."""
    return with_values(counts, np.ones(counts.nnz, np.int8))


def _row_sums(matrix: Sparse) -> Floats:
    return np.asarray(matrix @ np.ones(matrix.shape[1], matrix.dtype), float)


def _answers_a_row(source: Source) -> int:
    """The number of a table's text columns. Running text and transcripts have 0."""
    return 0 if source.layout.kind == "turns" else len(text_columns(source))


def _whole_kind(source: Source) -> str:
    if source.layout.kind == "turns":
        return phrase("transcripts")
    return phrase("rows") if source.is_table else _DOCUMENT_KINDS["file"]


def _document_kind(source: Source, unit: str) -> str:
    if source.layout.kind == "turns":
        return phrase("turns")
    return phrase("answers") if source.is_table else _DOCUMENT_KINDS[unit]
