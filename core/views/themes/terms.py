"""The words that themes are made of, and the passages and clauses in which they are counted."""

import zlib
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Ints, Sparse, containing, scrambled
from core.caching import cached
from core.language import tr
from core.parallel import in_background, run_all, slices
from core.progress import Progress, as_share, unseen
from core.text.grammar import Role
from core.text.index import Index
from core.text.inflections import base_forms
from core.text.negation import are_negated
from core.text.scanning import positions, tally
from core.text.splitting import Kind
from core.text.stretches import passage_cuts
from core.usage.content_words import content_words

LONGEST_WHOLE = 300
"""A document with more terms than this is cut into passages."""
PASSAGE = 120
NEGATED = "¬"
"""It stands before the stem of a negated term."""
_MOST_WORDS = 40_000
_LONGEST_HEADING = 6
_AT_ONCE = 200_000


@dataclass(frozen=True, eq=False)
class Terms:
    """A term is a content word with all its inflected forms; "tasty" and "not tasty" are two.

    A passage is a short document, or a part of a long one.
    """

    index: Index
    stems: pl.Series
    """Each term's stem, in order of spelling."""
    usual_words: Ints
    """Each term's most frequent word in the lexicon."""
    positions: Ints
    """Where each use of a term stands among the tokens."""
    ids: Ints
    """The term of each use."""
    passage_starts: Ints

    @cached
    def is_negated(self) -> Flags:
        """One flag a term."""
        return self.stems.str.starts_with(NEGATED).to_numpy()

    @cached
    def passage_keys(self) -> Ints:
        """A hash of each passage's terms, which is the same whatever other passages there are. Copies are numbered."""
        hashes = np.array([zlib.crc32(stem.encode()) for stem in self.stems.to_list()], np.int64)
        keys = pl.DataFrame({"key": self.counts.astype(np.int64) @ hashes})
        return keys.select(pl.col("key") + pl.int_range(pl.len()).over("key")).to_series().to_numpy()

    @cached
    def passage_documents(self) -> Ints:
        return np.asarray(containing(self.index.documents.starts, self.passage_starts))

    @cached
    def passage_ends(self) -> Ints:
        following = np.append(self.passage_starts[1:], len(self.index.wording.ids))
        return np.asarray(np.minimum(following, self.index.documents.ends[self.passage_documents]))

    @cached
    def first_uses(self) -> Ints:
        """Each passage's first index into `positions`, then the end."""
        return np.append(np.searchsorted(self.positions, self.passage_starts), len(self.positions))

    @cached
    def counts(self) -> Sparse:
        """Passages by terms."""
        return self.counted(self.first_uses)

    @cached
    def clause_starts(self) -> Ints:
        """Indices into `positions`, then the end. A clause ends at any punctuation mark."""
        kinds = self.index.tokens.kinds
        marks = positions(self.index.tokens.ids, (kinds == Kind.MARK) | (kinds == Kind.LINE))
        opens = np.zeros(len(self.positions) + 1, bool)
        opens[np.searchsorted(self.positions, marks)] = opens[self.first_uses] = True
        return np.flatnonzero(opens)

    def counted(self, edges: Ints) -> Sparse:
        """How often each term occurs between each two of these indices into `positions`."""
        ids = self.ids[edges[0] : edges[-1]].copy()
        cells = np.ones(len(ids), np.float32), ids, (edges - edges[0]).astype(ids.dtype)
        counts = sparse.csr_array(cells, (len(edges) - 1, len(self.stems)))
        counts.sum_duplicates()
        return counts

    def sample(self, passages: Ints, most: int) -> Ints:
        """A sample of the passages that have a term, in an order that looks random but depends only on content.

        Chapter headings are left out, or they would make a theme of their own.
        """
        lengths, chapters = np.diff(self.first_uses), self.index.documents.outline.chapters[self.passage_documents]
        is_heading = (np.diff(chapters, prepend=0) != 0) & (chapters > 0) & (lengths <= _LONGEST_HEADING)
        passages = passages[((lengths > 0) & ~is_heading)[passages]]
        return np.asarray(passages[np.argsort(scrambled(self.passage_keys[passages], 0), kind="stable")[:most]])


def find_terms(index: Index, progress: Progress) -> Terms:
    step = tr("Finding themes")
    progress(step, 0)
    lexicon = index.lexicon
    is_handle = lexicon.words.str.starts_with("@").to_numpy()  # It says who is addressed, not what about.
    is_term = content_words(index).is_content & (lexicon.roles == Role.CONTENT) & ~is_handle
    words = np.flatnonzero(is_term)[:_MOST_WORDS]
    progress(step, 0)
    stems = base_forms(index, words, as_share(progress, step, 0, 0.1))
    found, owners = index.wording.uses_of(words, unseen(progress))
    is_negated = run_all(lambda block: are_negated(index, found[block]), slices(len(found), _AT_ONCE), unseen(progress))
    # Each word has two senses, the plain one and the negated one. Only those that the text uses become terms.
    senses, names = owners + len(words) * np.concatenate(is_negated), pl.concat([stems, NEGATED + stems])
    used = np.flatnonzero(tally(senses, len(names)))
    terms = np.zeros(len(names), np.int32)
    terms[used] = names.gather(used).rank("dense").to_numpy().astype(np.int32) - 1
    firsts = used[np.unique(terms[used], return_index=True)[1]]
    usual_words = np.tile(words, 2)[firsts]
    made = Terms(index, names.gather(firsts), usual_words, found, terms[senses], _passage_starts(index, found))
    in_background(lambda: (made.counts, index.is_answered), progress)  # Each can take a second, deaf to a cancel.
    return made


def _passage_starts(index: Index, uses: Ints) -> Ints:
    """A long document is cut into parts with equally many terms, between sentences where it can."""
    documents, sentences = index.documents, np.append(0, index.sentence_starts)
    firsts, ends = np.searchsorted(uses, documents.starts), np.searchsorted(uses, documents.ends)
    is_long = ends - firsts > LONGEST_WHOLE
    cuts = passage_cuts(firsts[is_long], (ends - firsts)[is_long], PASSAGE, np.searchsorted(uses, sentences))
    opening = sentences[containing(sentences, uses[cuts])]
    return np.sort(np.append(documents.starts, np.where(opening > uses[cuts - 1], opening, uses[cuts])))
