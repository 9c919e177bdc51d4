"""Finds terms in a row. All phrases take one pass together, in which each is looked for by its rarest term."""

from collections.abc import Sequence

import numpy as np

from core.arrays import Flags, Ints
from core.search.matches import Matches
from core.search.terms import Term, term_matrices
from core.search.walking import kinds_at, past_marks, past_tails
from core.text.index import Index
from core.text.splitting import Kind

_NO_TERM = -1


class Sequences:
    """Phrases whose terms follow each other within a paragraph.

    A term can match a part of a phrase that is kept as one word, unless its sequence `is_whole_word`.
    """

    def __init__(self, index: Index, sequences: Sequence[Sequence[Term]], is_whole_word: Sequence[bool]) -> None:
        self._index = index
        numbers = {term: n for n, term in enumerate(dict.fromkeys(term for own in sequences for term in own))}
        self._words, self._forms = term_matrices(index, list(numbers))
        self._is_symbol = np.array([term.kind == "symbol" for term in numbers], bool)
        # The sequences stand in one array, with `_NO_TERM` around each.
        self._terms = np.array([_NO_TERM, *(n for own in sequences for n in (*map(numbers.get, own), _NO_TERM))])
        firsts = np.flatnonzero(self._terms == _NO_TERM)[:-1] + 1
        counts = np.append(index.lexicon.counts, 0)
        uses = np.maximum(
            counts @ self._words, counts[index.wording.word_of_form[: self._forms.shape[0]]] @ self._forms
        )
        is_found = (self._words.count_nonzero(axis=0) + self._forms.count_nonzero(axis=0)) > 0
        own_terms = [self._terms[first : first + len(own)] for first, own in zip(firsts, sequences, strict=True)]
        self.can_match = [bool(is_found[own].all()) for own in own_terms]
        self._anchors = firsts + np.array([uses[own].argmin() for own in own_terms], np.int64)
        anchors = self._terms[self._anchors]
        is_star = np.array([term.is_lone_star and term.kind == "word" for term in numbers], bool)
        self._looks_inside = ~np.array(is_whole_word, bool) & ~is_star[anchors]
        self._anchor_words = self._words[:, anchors].astype(np.int8)
        self._anchor_forms = self._forms[:, anchors].multiply(self._looks_inside).tocsr().astype(np.int8)
        self._anchor_forms.eliminate_zeros()
        self._opens_word = np.diff(self._anchor_words.indptr).astype(bool)[index.wording.word_of_form]
        self._opens_form = np.diff(self._anchor_forms.indptr).astype(bool)

    def find(self, chunk: slice) -> tuple[Matches, Ints]:
        """The matches whose rarest term starts in this chunk of tokens, and the sequence of each."""
        starts, ends, owners = self._find_anchors(chunk)
        for step in (1, -1):
            is_kept, going = np.ones(len(owners), bool), np.arange(len(owners))
            at = self._anchors[owners] + step
            while len(going := going[self._terms[at[going]] != _NO_TERM]):
                fits, edges = self._extend(at[going], ends[going] if step > 0 else starts[going] - 1, step)
                (ends if step > 0 else starts)[going] = edges + (step > 0)
                is_kept[going] = fits
                going = going[fits]
                at += step
            if not is_kept.all():
                starts, ends, owners = starts[is_kept], ends[is_kept], owners[is_kept]
        return Matches.of_tokens(starts, ends), owners

    def _find_anchors(self, chunk: slice) -> tuple[Ints, Ints, Ints]:
        wording, written = self._index.wording, self._index.tokens.ids
        opens = self._opens_word.take(wording.ids[chunk])
        if self._anchor_forms.nnz:
            opens |= self._opens_form.take(written[chunk]) & (wording.ids[chunk] != wording.dropped)
        at = np.flatnonzero(opens) + chunk.start
        # A cell is 1 for a single token, and more where the whole word matches.
        hits = self._anchor_words[wording.words_at(at)]
        hits = hits * 2 + self._anchor_forms[written[at]] if self._anchor_forms.nnz else hits * 2
        starts = np.repeat(at, np.diff(hits.indptr))
        return starts, np.where(hits.data > 1, past_tails(self._index, starts + 1, 1), starts + 1), hits.indices

    def _extend(self, places: Ints, positions: Ints, step: int) -> tuple[Flags, Ints]:
        """Whether the term at each place stands next from its position on, and the position of its furthest token."""
        index, wording, terms = self._index, self._index.wording, self._terms[places]
        is_tight = self._is_symbol[terms] | self._is_symbol[self._terms[places - step]]
        at = np.where(is_tight, positions, past_marks(index, positions, step))
        is_inside = kinds_at(index, at) != Kind.LINE
        at = np.where(is_inside, at, 0)
        heads = at if step > 0 else past_tails(index, at, -1)
        is_whole, written = self._words[wording.words_at(heads), terms], index.tokens.ids[at]
        is_part = self._forms[written, terms] & (wording.ids[at] != wording.dropped)
        furthest = past_tails(index, at + 1, 1) - 1 if step > 0 else heads
        return is_inside & (is_whole | is_part), np.where(is_whole, furthest, at)
