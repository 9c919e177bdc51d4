"""The words and phrases that are typical of each theme, with the negations that go with them."""

import re
from collections import Counter
from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Floats, Ints, best_first, ranges, without_repeats
from core.search.walking import kinds_at
from core.text.splitting import Kind
from core.usage.content_words import content_words
from core.views.themes.terms import Terms

WORDS, PHRASES = 10, 5
_NEGATION_REACH = 3
"""A negation reaches over two small words, as in "not at all clean"."""
_OFTEN, _USUALLY, _NEARLY_ALWAYS = 0.3, 0.5, 0.7
_SPELLINGS_SEEN = 40
_UNSPACED = r"[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]"
_BLANK_IN_UNSPACED = re.compile(f"(?<={_UNSPACED}) | (?={_UNSPACED})")


@dataclass(frozen=True, eq=False)
class Expressions:
    """Uses of words or of phrases. The uses of one expression share a key."""

    keys: Ints
    passages: Ints
    starts: Ints
    ends: Ints
    """Token positions."""

    def of(self, keys: Ints, inside: Flags) -> Ints:
        """The uses of these expressions in the flagged passages."""
        uses = np.flatnonzero(inside[self.passages])
        return uses[np.isin(self.keys[uses], keys)]

    def spans(self, uses: Ints) -> tuple[Ints, Ints]:
        return self.starts[uses], self.ends[uses]


@dataclass(frozen=True, eq=False)
class Typical:
    words: list[str]
    phrases: list[str]
    terms: Ints
    """The terms of the words."""
    scores: Floats


class Describer:
    """It reads a sample of the passages once, and can then describe any set of them."""

    def __init__(self, terms: Terms, sample: Ints) -> None:
        self._terms, self._sample, self._content = terms, sample, content_words(terms.index)
        lengths = np.diff(terms.first_uses)[sample]
        owners = np.repeat(np.arange(len(sample)), lengths)
        uses = ranges(terms.first_uses[sample], lengths)
        ids, at = terms.ids[uses].astype(np.int64), terms.positions[uses]
        starts = self._with_negations(at, np.roll(at + 1, 1) * _follows(owners))
        self._words = Expressions(ids, owners, starts, at + 1)
        self._is_negated = starts < at
        # A phrase is two terms, side by side or with one small word between them.
        gaps, marked = np.diff(at), 2 * ids + self._is_negated
        is_close = (gaps == 1) | ((gaps == 2) & self._is_small_word(at[:-1] + 1))
        first = np.flatnonzero(is_close & _follows(owners)[1:] & (ids[1:] != ids[:-1]))
        pairs = np.unique(marked[first] * 2 * len(terms.stems) + marked[first + 1], return_inverse=True)[1]
        self._phrases = Expressions(pairs, owners[first], starts[first], at[first + 1] + 1)
        self._word_spread, self._phrase_spread = _spread(self._words), _spread(self._phrases)

    def describe(self, members: Flags) -> Typical:
        """`members` has a flag for every passage of the text."""
        inside = members[self._sample]
        scores = _typicality(self._word_spread, inside, least=2 if inside.sum() > 3 else 1)
        best = best_first(scores, WORDS + 2)
        own = self._words.of(best, inside)
        words = [self._word(own[self._words.keys[own] == term]) for term in best]
        pairs = best_first(_typicality(self._phrase_spread, inside, least=2), 3 * PHRASES)
        own = self._phrases.of(pairs, inside)
        phrases: list[str] = []
        for pair in pairs:
            phrases.append(self._written(*self._phrases.spans(own[self._phrases.keys[own] == pair])))
        words = list(dict.fromkeys(filter(None, words)))[:WORDS]
        phrases = _distinct([phrase for phrase in phrases if phrase and phrase not in words])[:PHRASES]
        return Typical(words, phrases, best, scores[best])

    def _word(self, uses: Ints) -> str:
        """Spells a word with its negation if it usually has one, and in both forms if both are common."""
        is_negated = self._is_negated[uses]
        share, forms = is_negated.mean(), []
        for own, is_shown in ((is_negated, share >= _OFTEN), (~is_negated, share < _USUALLY)):
            if is_shown:
                word = self._spelling(*(spans := self._words.spans(uses[own])))
                forms.append(self._written(*spans) if len(word) == 1 else word)  # It may be a piece of a word.
        return "/".join(filter(None, forms))

    def _written(self, starts: Ints, ends: Ints) -> str:
        """Spells an expression. It is empty if it mostly follows a number, as "star hotel" does."""
        if self._is_number(starts - 1).mean() >= _NEARLY_ALWAYS:
            return ""
        return self._spelling(self._widened(starts, -1), self._widened(ends - 1, 1) + 1)

    def _widened(self, edges: Ints, step: int) -> Ints:
        """An expression takes in the term beside it, if that is nearly always there."""
        words = self._words_at(edges + step)
        usual, uses = Counter(words.tolist()).most_common(1)[0]
        is_part = usual >= 0 and uses >= max(_NEARLY_ALWAYS * len(edges), 4) and self._content.is_content[usual]
        return edges + step * (words == usual) if is_part else edges

    def _is_number(self, positions: Ints) -> Flags:
        return np.asarray(kinds_at(self._terms.index, positions.clip(0)) == Kind.NUMBER)

    def _is_small_word(self, positions: Ints) -> Flags:
        return (self._words_at(positions) >= 0) & ~self._is_number(positions)

    def _words_at(self, positions: Ints) -> Ints:
        return self._terms.index.wording.words_at(positions)

    def _with_negations(self, positions: Ints, earliest: Ints) -> Ints:
        """Where each use starts: at its negation, if no other term and no mark stands between them."""
        starts, is_open = positions.copy(), np.ones(len(positions), bool)
        for back in range(1, _NEGATION_REACH + 1):
            words = self._words_at(positions - back)
            is_open &= (positions - back >= earliest) & (words >= 0)
            is_found = is_open & self._terms.is_negation[words]
            starts[is_found] -= back
            is_open &= ~is_found
        return starts

    def _spelling(self, starts: Ints, ends: Ints) -> str:
        """The commonest way in which these stretches are written."""
        starts, ends = starts[:_SPELLINGS_SEEN, None], ends[:_SPELLINGS_SEEN, None]
        positions = starts + np.arange((ends - starts).max())
        written = Counter(map(tuple, np.where(positions < ends, self._words_at(positions), -1).tolist()))
        words = np.array([word for word in written.most_common(1)[0][0] if word >= 0])
        return _BLANK_IN_UNSPACED.sub("", " ".join(self._content.spelled(words)))


def name_of(words: list[str]) -> str:
    first = _distinct([word.rpartition("/")[2] for word in words])[:3]  # Of two forms, the last is the commoner.
    return ("、" if re.search(_UNSPACED, "".join(first)) else ", ").join(first)


def _distinct(expressions: list[str]) -> list[str]:
    """Drops each expression that is part of an earlier one, or contains it."""
    kept: list[str] = []
    for expression in expressions:
        if not any(expression in other or other in expression for other in kept):
            kept.append(expression)
    return kept


def _follows(owners: Ints) -> Flags:
    """Whether each use has another before it in its passage."""
    return np.asarray(np.diff(owners, prepend=-1) == 0)


def _spread(expressions: Expressions) -> tuple[Ints, Ints]:
    """Each pair of an expression and a passage that has it, once."""
    pairs = np.sort(expressions.keys << 32 | expressions.passages)
    return np.divmod(without_repeats(pairs), 1 << 32)


def _typicality(spread: tuple[Ints, Ints], inside: Flags, least: int) -> Floats:
    """An expression's share of the theme's passages, times the squared log of how far that exceeds its share of all."""
    keys, passages = spread
    own, everywhere = np.bincount(keys, inside[passages]), np.bincount(keys)
    size = max(inside.sum(), 1)
    share = own / size
    lift = (own + 1e-9) / (everywhere + 1e-9) * max(len(inside), 1) / size
    # The margin orders the words by their share where the theme is the whole text, and all lifts are 1.
    return np.asarray(np.where((own >= least) & (lift > 0.999), share * (np.log(lift) ** 2 + 0.001), -np.inf))
