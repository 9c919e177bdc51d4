"""The words that themes are made of, and the passages and clauses in which they are counted."""

from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Ints, Sparse, containing
from core.caching import cached
from core.language import tr
from core.progress import Progress, as_share, unseen
from core.text import grammar
from core.text.index import Index
from core.text.inflections import Inflections
from core.text.scanning import positions, tally
from core.text.spelling import spellings
from core.text.splitting import Kind
from core.usage.content_words import content_words, main_languages

LONGEST_WHOLE = 300
"""A document with more terms than this is cut into passages."""
PASSAGE = 120
_MOST_WORDS = 40_000
_LONGEST_HEADING = 6


@dataclass(frozen=True, eq=False)
class Terms:
    """A term is a content word with all its inflected forms. A passage is a short document, or a part of a long one."""

    index: Index
    stems: pl.Series
    """Each term's stem, in order of spelling."""
    usual_words: Ints
    """Each term's most frequent word in the lexicon."""
    is_negation: Flags
    """Whether each word of the lexicon is a negation."""
    positions: Ints
    """Where each use of a term stands among the tokens."""
    ids: Ints
    """The term of each use."""
    passage_starts: Ints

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
        keys = (self.counts @ np.random.default_rng(0).random(len(self.stems)))[passages] % 1
        return np.asarray(passages[np.argsort(keys, kind="stable")[:most]])


def find_terms(index: Index, progress: Progress) -> Terms:
    step = tr("Finding themes")
    progress(step, 0)
    tokens, lexicon = index.tokens, index.lexicon
    spoken = main_languages(lexicon)
    is_negation = grammar.are_negations(lexicon.words, spoken)
    words = np.flatnonzero(content_words(index).is_content & ~is_negation)[:_MOST_WORDS]
    progress(step, 0)
    spelled = spellings(tokens.forms, lexicon.split, True)
    inflections = Inflections(tokens, spelled, tally(tokens.ids, len(spelled)), spoken)
    stems = inflections.stems(lexicon.words.gather(words).str.to_lowercase(), as_share(progress, step, 0, 0.1))
    terms = stems.rank("dense").to_numpy().astype(np.int32) - 1
    firsts = np.unique(terms, return_index=True)[1]
    found, owners = index.wording.uses_of(words, unseen(progress))
    return Terms(
        index, stems.gather(firsts), words[firsts], is_negation, found, terms[owners], _passage_starts(index, found)
    )


def _passage_starts(index: Index, uses: Ints) -> Ints:
    """A long document is cut into equal parts. Each cut moves back to the start of a sentence, if one is near."""
    documents, sentences = index.documents, np.append(0, index.sentence_starts)
    firsts, ends = np.searchsorted(uses, documents.starts), np.searchsorted(uses, documents.ends)
    cuts = [documents.starts]
    for long in np.flatnonzero(ends - firsts > LONGEST_WHOLE):
        parts = (ends[long] - firsts[long]) // PASSAGE
        wanted = np.linspace(firsts[long], ends[long], parts + 1, dtype=np.int64)[1:-1]
        opening = sentences[containing(sentences, uses[wanted])]
        cuts.append(np.where(opening > uses[wanted - PASSAGE // 2], opening, uses[wanted]))
    return np.sort(np.concatenate(cuts))
