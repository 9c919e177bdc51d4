"""The words and phrases that are typical of each theme, with the negations that go with them."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, ascending, best_first, ranges
from core.caching import cached
from core.scripts import UNSPACED
from core.search.walking import kinds_at
from core.text.negation import negations_of
from core.text.splitting import Kind
from core.usage.content_words import content_words, usual_wording
from core.views.themes.terms import Terms

WORDS, PHRASES = 10, 5
_PHRASES_SEEN = 25
_LONGEST_NAME = 32
_USUAL = 0.1
"""In a theme's name, a word gives way to a phrase that has this share of its uses."""
_MOSTLY, _NEARLY_ALWAYS = 0.5, 0.7
_SPELLINGS_SEEN = 40


@dataclass(frozen=True, eq=False)
class Expressions:
    """Uses of words or of phrases. The uses of one expression share a key."""

    keys: Ints
    passages: Ints
    starts: Ints
    ends: Ints
    """Token positions."""

    @cached
    def spread(self) -> tuple[Ints, Ints]:
        """Each pair of an expression and a passage that has it, once."""
        return np.divmod(ascending(self.keys << 32 | self.passages), 1 << 32)

    def of(self, keys: Ints, inside: Flags) -> list[Ints]:
        """The uses of each of these expressions in the flagged passages."""
        uses = np.flatnonzero(inside[self.passages])
        uses = uses[np.isin(self.keys[uses], keys)]
        return [uses[self.keys[uses] == key] for key in keys]

    def spans(self, uses: Ints) -> tuple[Ints, Ints]:
        return self.starts[uses], self.ends[uses]


@dataclass(frozen=True, eq=False)
class Typical:
    words: list[str]
    phrases: list[str]
    names: list[str]
    """The words, each within its usual phrase if it has one."""
    terms: Ints
    """The terms of the words."""
    scores: Floats


class Describer:
    """Finds the typical words and phrases of any set of passages, from a sample that is read once."""

    def __init__(self, terms: Terms, sample: Ints) -> None:
        self._terms, self._sample, self._content = terms, sample, content_words(terms.index)
        lengths = np.diff(terms.first_uses)[sample]
        owners = np.repeat(np.arange(len(sample)), lengths)
        uses = ranges(terms.first_uses[sample], lengths)
        ids, at = terms.ids[uses].astype(np.int64), terms.positions[uses]
        negations = np.where(terms.is_negated[ids], negations_of(terms.index, at), at)
        starts, ends = np.minimum(negations, at), np.maximum(negations, at) + 1
        self._words = Expressions(ids, owners, starts, ends)
        # A phrase is two terms, side by side or with one small word between them.
        gaps = starts[1:] - ends[:-1]
        is_close = (gaps == 0) | ((gaps == 1) & self._is_small_word(ends[:-1]))
        first = np.flatnonzero(is_close & (owners[1:] == owners[:-1]) & (ids[1:] != ids[:-1]))
        distinct, pairs = np.unique(ids[first] * len(terms.stems) + ids[first + 1], return_inverse=True)
        self._phrase_terms = np.column_stack(np.divmod(distinct, max(len(terms.stems), 1)))
        self._phrases = Expressions(pairs, owners[first], starts[first], ends[first + 1])

    def describe(self, members: Flags) -> Typical:
        """`members` has a flag for every passage of the text."""
        inside = members[self._sample]
        scores = _typicality(self._words, inside, least=2 if inside.sum() > 3 else 1)
        best = best_first(scores, WORDS + 2)
        word_uses = self._words.of(best, inside)
        words = [self._word(uses) for uses in word_uses]
        pairs = best_first(_typicality(self._phrases, inside, least=2), _PHRASES_SEEN)
        pair_uses = self._phrases.of(pairs, inside)
        phrases = [self._written(*self._phrases.spans(uses)) for uses in pair_uses]
        sizes, names = np.array([len(uses) for uses in pair_uses]), []
        named: set[int] = set()
        for term, word, uses in zip(best, words, word_uses, strict=True):
            is_usual = (self._phrase_terms[pairs] == term).any(axis=1) & (sizes >= max(_USUAL * len(uses), 3))
            is_usual &= ~np.isin(self._phrase_terms[pairs], list(named)).any(axis=1)
            usual = [place for place in np.flatnonzero(is_usual) if phrases[place]]
            if term not in named and word:
                names.append(phrases[usual[0]] if usual else word)
                named.update([term], self._phrase_terms[pairs[usual[:1]]].ravel())
        words = list(dict.fromkeys(filter(None, words)))[:WORDS]
        phrases = _distinct([phrase for phrase in phrases if phrase and phrase not in words])[:PHRASES]
        return Typical(words, phrases, names, best, scores[best])

    def _word(self, uses: Ints) -> str:
        word = self._spelling(*(spans := self._words.spans(uses)))
        return self._written(*spans) if len(word) == 1 else word  # A lone character may be a piece of a word.

    def _written(self, starts: Ints, ends: Ints) -> str:
        """Spells an expression. It is empty if it mostly follows a number, as "star hotel" does."""
        if self._is_number(starts - 1).mean() >= _NEARLY_ALWAYS:
            return ""
        return self._spelling(self._widened(starts, -1), self._widened(ends - 1, 1) + 1)

    def _widened(self, edges: Ints, step: int) -> Ints:
        """An expression takes in the term beside it, if that is nearly always there."""
        words = self._words_at(edges + step)
        usual, uses = Counter(words.tolist()).most_common(1)[0]
        is_lone = len(self._spelling(edges, edges + 1)) == 1  # Such as 完 of 买完.
        is_part = (
            usual >= 0
            and uses >= max((_MOSTLY if is_lone else _NEARLY_ALWAYS) * len(edges), 4)
            and self._content.is_content[usual]
        )
        return edges + step * (words == usual) if is_part else edges

    def _is_number(self, positions: Ints) -> Flags:
        return np.asarray(kinds_at(self._terms.index, positions.clip(0)) == Kind.NUMBER)

    def _is_small_word(self, positions: Ints) -> Flags:
        return (self._words_at(positions) >= 0) & ~self._is_number(positions)

    def _words_at(self, positions: Ints) -> Ints:
        return self._terms.index.wording.words_at(positions)

    def _spelling(self, starts: Ints, ends: Ints) -> str:
        return usual_wording(self._terms.index, starts[:_SPELLINGS_SEEN], ends[:_SPELLINGS_SEEN])


def name_of(typical: Typical) -> str:
    """Up to three expressions, as many as fit. A lone Chinese character says too little."""
    names = _distinct([name for name in typical.names if len(name) > 1] or typical.names)[:3]
    comma, longest = ("、", _LONGEST_NAME // 3) if re.search(UNSPACED, "".join(names)) else (", ", _LONGEST_NAME)
    while len(names) > 1 and len(comma.join(names)) > longest:
        names.pop()
    return comma.join(names)


def _distinct(expressions: list[str]) -> list[str]:
    """Drops each expression that is part of an earlier one, or contains it."""
    kept: list[str] = []
    for expression in expressions:
        if not any(expression in other or other in expression for other in kept):
            kept.append(expression)
    return kept


def _typicality(expressions: Expressions, inside: Flags, least: int) -> Floats:
    """An expression's share of the theme's passages, times the squared log of how far that exceeds its share of all."""
    keys, passages = expressions.spread
    own, everywhere = np.bincount(keys, inside[passages]), np.bincount(keys)
    size = max(inside.sum(), 1)
    share = own / size
    lift = (own + 1e-9) / (everywhere + 1e-9) * max(len(inside), 1) / size
    # The margin orders the words by their share where the theme is the whole text, and all lifts are 1.
    return np.asarray(np.where((own >= least) & (lift > 0.999), share * (np.log(lift) ** 2 + 0.001), -np.inf))
