"""Looks words up in simplemma's dictionaries of inflected forms. Each is loaded when it is first asked."""

import re
from collections import Counter
from functools import cache
from typing import TYPE_CHECKING

from core.caching import cached
from core.text.grammar import LANGUAGES, accented, role_of_word

if TYPE_CHECKING:
    from simplemma.strategies import DefaultStrategy

_NAMES_NEVER_INFLECT = ("es", "pt", "fr", "it", "ca", "nl", "id", "tl")
_EDITORS_MARKS = r"[_=.]|,.*|-?\(\w+\)$|-се$"
"""Some dictionaries mark joints ("hoofd_rol"), give two lemmas, or add a reflexive pronoun ("видя-(се)")."""
_WORDS_LEARNT_FROM, _LEAST_EXAMPLES, _LONGEST_ENDING, _SHORTEST_STEM = 4000, 3, 5, 4


class DictionaryLemmatiser:
    """The dictionary's lemmas, with what one text shows about names, accents and words that the dictionary lacks."""

    def __init__(self, language: str, words: list[str], names: set[str], in_lower_case: set[str]) -> None:
        """All are in lower case. `words` are the text's, the commonest first; `names` have a capital in sentences."""
        self._language, self._words, self._names, self._in_lower_case = language, words, names, in_lower_case
        self._accented = accented(language, words)

    def base(self, word: str, has_capital: bool) -> str:
        language = self._language
        if word in self._accented and not knows(language, word):
            word = self._accented[word]
        if language == "de":  # Its dictionary tells nouns from verbs by their capital.
            is_noun = has_capital or (word not in self._in_lower_case and word not in role_of_word(language))
            return dictionary_form(language, word.capitalize() if is_noun else word) or word
        lemma = dictionary_form(language, word.capitalize() if has_capital else word)
        if has_capital and language in _NAMES_NEVER_INFLECT:  # "Estados" is "Estado", but "Paris" is not "pari".
            return lemma if lemma and lemma.lower() in self._names else word
        if lemma and knows(language, word):
            return lemma
        return self._by_analogy(word, has_capital) or (word if has_capital else lemma or word)

    def _by_analogy(self, word: str, is_name: bool) -> str | None:
        """Changes the word's ending as the dictionary changes that of other words, if the result is a word."""
        for cut in range(max(len(word) - _LONGEST_ENDING, _SHORTEST_STEM), len(word)):
            for ending in self._endings.get(word[cut - 1 :], ()):
                base = word[: cut - 1] + ending
                is_word = base in self._names if is_name else base in self._in_lower_case or knows(self._language, base)
                if is_word and self._is_base(base, word):
                    return base
        return None

    def _is_base(self, base: str, word: str) -> bool:
        """Of two unknown words that could each be a form of the other, the shorter is the base."""
        if knows(self._language, base):
            return (dictionary_form(self._language, base) or "").lower() == base
        return len(base) < len(word)

    @cached
    def _endings(self) -> dict[str, list[str]]:
        """For each ending with the letter before it, the endings of the lemmas that it leads to, the usual first."""
        changes: Counter[tuple[str, str]] = Counter()
        for word in self._words[:_WORDS_LEARNT_FROM]:
            if (
                knows(self._language, word)
                and (lemma := (dictionary_form(self._language, word) or word).lower()) != word
            ):
                kept = max(size for size in range(len(word) + 1) if lemma.startswith(word[:size])) - 1
                changes[word[kept:], lemma[kept:]] += kept > 1
        endings: dict[str, list[str]] = {}
        for (old, new), examples in changes.most_common():
            if examples >= _LEAST_EXAMPLES:
                endings.setdefault(old, []).append(new)
        return endings


def dictionary_form(language: str, word: str) -> str | None:
    """The word's dictionary form, in the case that the dictionary has. None if nothing is known about the word."""
    code = LANGUAGES[language].dictionary
    lemma = _strategy().get_lemma(word, code) if code and word else None
    if lemma and language == "hu" and lemma[-1] in "aei" and knows(language, lemma):
        lemma = _strategy().get_lemma(lemma, language)  # It leads to the possessive first: gyerekek, gyereke, gyerek.
    return lemma if lemma is None or lemma.isalpha() else re.sub(_EDITORS_MARKS, "", lemma)


def knows(language: str, word: str) -> bool:
    """Whether the dictionary has this very form. `dictionary_form` also guesses from affixes."""
    code = LANGUAGES[language].dictionary
    return code is not None and any(_strategy().is_dictionary_member(own, code) for own in (word, word.capitalize()))


@cache
def _strategy() -> "DefaultStrategy":
    """With `low_memory`, Polish takes 50 MB and not 400. Loading is plain Python, so the window's thread runs."""
    from simplemma.strategies import DefaultStrategy

    return DefaultStrategy(low_memory=True)
