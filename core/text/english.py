"""Finds the base form of an English word: a small rule-based lemmatiser that checks its guesses against the text.

A stemmer cuts every word, so "severe" meets "sever". Here a word changes only if it has an inflectional ending, and
only into a base from which English spelling would make that very word.
"""

import re
from collections.abc import Mapping
from functools import cache

import resources

_VOWEL = re.compile("[aeiouy]")
_ONE_SHORT_SYLLABLE = re.compile(r"(?:qu|y|[^aeiouy])*[aeiouy][^aeiouwxy]")
"""Such a verb doubles its last letter, so "hoped" can only come from "hope"."""
_NEEDS_E = re.compile(r"(?:[csuvz]|th|dg|[^aeiouylrw]l)$")
"""Hardly a verb ends so: "pleased" is not from "pleas", nor "breathed" from "breath"."""
_NOUN_PLURAL_SHARE = 0.05


class EnglishLemmatiser:
    def __init__(self, uses: Mapping[str, int]) -> None:
        """`uses` has the words of the text, in lower case."""
        self._uses = uses

    def base(self, word: str) -> str:
        lowered = word.lower()
        base = self._base(lowered)
        return word if base == lowered else base if word == lowered else base.capitalize()

    def _base(self, word: str) -> str:
        if word in _listed_bases():
            return _listed_bases()[word]
        if word.endswith("ing") and not self._is_noun(word):
            return self._likeliest(_verbs_before(word[:-3])) or word
        if word.endswith("ied"):
            return self._likeliest(_before_ie(word[:-3])) or word
        if word.endswith("ed") and not word.endswith("eed"):
            return self._likeliest(_verbs_before(word[:-2])) or word
        return self._likeliest(_singulars(word)) or word

    def _is_noun(self, word: str) -> bool:
        """A word in -ing that often has a plural is a noun of its own: a building is not an act of building."""
        return self._uses.get(word + "s", 0) > _NOUN_PLURAL_SHARE * self._uses.get(word, 0)

    def _likeliest(self, bases: list[str]) -> str | None:
        """The candidate that the text uses most, or else the first, so that the word's other forms get the same."""
        return max(bases, key=lambda base: self._uses.get(base, 0), default=None)


def _singulars(word: str) -> list[str]:
    if len(word) < 4 or not word.endswith("s") or word.endswith(("ss", "us", "is")):
        return []
    if word.endswith("ies"):
        return _before_ie(word[:-3])
    if word.endswith(("sses", "zzes", "shes", "ches", "xes")):
        return [word[:-2], word[:-1]]
    return [word[:-1], word[:-2]] if word.endswith(("ses", "zes", "oes")) else [word[:-1]]


def _before_ie(stem: str) -> list[str]:
    return [stem + "y", stem + "ie"] if len(stem) > 1 else [stem + "ie"] if stem else []


def _verbs_before(stem: str) -> list[str]:
    """The verbs that are written so before -ed or -ing, the usual kind first."""
    if len(stem) < 2 or not _VOWEL.search(stem):
        return []
    if stem[-1] == stem[-2] and stem[-1] not in "aeiou":
        if len(stem) == 3 or stem[-1] in "fsz" or (stem[-1] == "l" and _ONE_SHORT_SYLLABLE.fullmatch(stem[:-1])):
            return [stem]
        return [stem, stem[:-1]] if stem[-1] == "l" else [stem[:-1], stem + "e"]
    if _ONE_SHORT_SYLLABLE.fullmatch(stem) or _NEEDS_E.search(stem):
        return [stem + "e"]
    return [stem] if stem[-1] == "e" else [stem, stem + "e"]


@cache
def _listed_bases() -> dict[str, str]:
    """Each line of the list is a base form and its other forms. A word that stands alone only looks inflected."""
    lines = resources.path("irregular-en.txt").read_text(encoding="utf-8").splitlines()
    return {form: forms[0] for forms in map(str.split, lines) for form in forms}
