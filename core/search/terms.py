"""Finds words in a row. Each term of the query is a set of forms, and the rarest term is looked for first."""

import re
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.caching import cached, cached_for
from core.search.matches import Matches
from core.search.walking import kinds_at, past_marks, past_tails, word_matches
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.spelling import spellings
from core.text.splitting import Kind


@cached_for
def spelled_forms(index: Index) -> pl.Series:
    """Each form of the tokens, spelled as the lexicon spells words."""
    return spellings(index.tokens.forms, index.lexicon.split, index.lexicon.lower_case)


@dataclass(frozen=True, eq=False)
class Term:
    forms: Flags
    """Whether each of the wording's forms matches."""
    is_symbol: bool = False
    """A symbol, such as the + of C++, must stand right beside its neighbour. Words may have punctuation between."""


def word_term(index: Index, word: int) -> Term:
    return Term(index.wording.word_of_form == word)


def spelled_term(index: Index, typed: str) -> Term:
    """A word with all that is merged into it, also where it is part of a phrase that is kept as one word."""
    lexicon = index.lexicon
    forms = index.wording.form_flags((spelled_forms(index) == lexicon.spell(pl.Series([typed]))[0]).to_numpy())
    word = lexicon.find(typed)
    return Term(forms if word is None else forms | word_term(index, word).forms)


def symbol_term(index: Index, symbol: str) -> Term:
    return Term(index.wording.form_flags((index.tokens.forms == symbol).to_numpy()), is_symbol=True)


def word_pattern(lexicon: Lexicon, typed: str) -> str:
    """The regular expression for the words that a pattern with `*` stands for."""
    pieces = lexicon.spell(pl.Series(re.split("[*＊]+", typed)))
    return "^" + ".*".join(map(pl.escape_regex, pieces)) + "$"


def pattern_term(index: Index, typed: str) -> Term:
    """The words that match a pattern, in which `*` stands for any letters."""
    wording = index.wording
    is_word = wording.form_flags(index.tokens.kinds <= Kind.NUMBER, of_phrases=True)
    if not typed.strip("*"):
        return Term(is_word)
    pattern = word_pattern(index.lexicon, typed)
    words = np.append(index.lexicon.words.str.contains(pattern).to_numpy(), False)
    forms = wording.form_flags(spelled_forms(index).str.contains(pattern).to_numpy())
    return Term(is_word & (words[wording.word_of_form] | forms))


@dataclass(frozen=True, eq=False)
class TermSequence:
    """Terms that follow each other within a paragraph."""

    index: Index
    terms: tuple[Term, ...]
    looks_inside: bool = True
    """Whether a term may match a part of a phrase that is kept as one word."""

    @cached
    def _rarest(self) -> int:
        uses = np.append(self.index.lexicon.counts, 0)
        return int(np.argmin([uses[self.index.wording.word_of_form[term.forms]].sum() for term in self.terms]))

    def find(self, chunk: slice) -> Matches:
        """The matches whose rarest term starts in this chunk of tokens."""
        found = self._find_term(self.terms[self._rarest], chunk)
        starts, ends = found.starts, found.ends
        for at in range(self._rarest + 1, len(self.terms)):
            fits, edges = self._extend(self.terms[at - 1], self.terms[at], ends, 1)
            starts, ends = starts[fits], edges[fits] + 1
        for at in reversed(range(self._rarest)):
            fits, edges = self._extend(self.terms[at + 1], self.terms[at], starts - 1, -1)
            starts, ends = edges[fits], ends[fits]
        return Matches.of_tokens(starts, ends)

    def _find_term(self, term: Term, chunk: slice) -> Matches:
        wording, written = self.index.wording, self.index.tokens.ids
        is_whole = term.forms.take(wording.ids[chunk])
        whole = word_matches(self.index, np.flatnonzero(is_whole) + chunk.start)
        if wording.ids is written or not self.looks_inside:
            return whole
        is_part = term.forms.take(written[chunk]) & ~is_whole & (wording.ids[chunk] != wording.dropped)
        parts = np.flatnonzero(is_part) + chunk.start
        return Matches.joined([whole, Matches.of_tokens(parts, parts + 1)])

    def _extend(self, matched: Term, term: Term, positions: Ints, step: int) -> tuple[Flags, Ints]:
        """Whether the term stands next from each position on, and the position of its furthest token."""
        index = self.index
        at = positions if matched.is_symbol or term.is_symbol else past_marks(index, positions, step)
        inside = kinds_at(index, at) != Kind.LINE
        at = np.where(inside, at, 0)
        heads = at if step > 0 else past_tails(index, at, -1)
        is_whole = term.forms.take(index.wording.ids.take(heads))
        furthest = past_tails(index, at + 1, 1) - 1 if step > 0 else heads
        return inside & (is_whole | term.forms.take(index.tokens.ids.take(at))), np.where(is_whole, furthest, at)
