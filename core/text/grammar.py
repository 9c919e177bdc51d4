"""The text's languages, with their function words and their vague words."""

from enum import IntEnum
from functools import cache

import numpy as np
import polars as pl

import resources
from core.arrays import Flags, Ints

_LANGUAGES_OF_SCRIPT = {
    "Latin": ("en", "de", "fr", "es", "it", "pt", "nl"),
    "Cyrillic": ("ru",),
    "Greek": ("el",),
    "Arabic": ("ar",),
    "Devanagari": ("hi",),
    "Hangul": ("ko",),
    "Thai": ("th",),
    "Han": ("zh", "ja"),
}
_LEAST_FUNCTION_WORDS = 3


class Role(IntEnum):
    CONTENT = 0
    FUNCTION = 1
    VAGUE = 2
    """A word such as "very" or "thing", which bears meaning and so is counted, but names no subject."""
    NEGATION = 3
    """It denies the word after it."""
    NEGATION_AFTER = 4
    """It denies the word before it."""


def roles(words: pl.Series, spoken: dict[str, str]) -> Ints:
    found = np.zeros(len(words), np.uint8)
    found[name_no_subject(words, spoken)] = Role.VAGUE
    found[are_function_words(words, spoken)] = Role.FUNCTION
    found[are_negations(words, spoken)] = Role.NEGATION
    return found


def languages(words: pl.Series, counts: Ints) -> dict[str, str]:
    """For each script, the language whose function words the text uses most.

    Only one: German's "die" and "war" are content words in English. For the same reason a few words, however frequent,
    do not overrule the script's first language.
    """
    lowered = words.str.to_lowercase()

    def uses(language: str) -> float:
        found = lowered.is_in(_listed("function_words", language)).to_numpy() & (counts > 0)
        if lowered.filter(found).n_unique() < _LEAST_FUNCTION_WORDS:
            return 0
        return float(np.sqrt(counts[found]).sum())

    return {
        script: max(candidates, key=uses) if len(candidates) > 1 else candidates[0]
        for script, candidates in _LANGUAGES_OF_SCRIPT.items()
    }


def are_function_words(words: pl.Series, spoken: dict[str, str]) -> Flags:
    return _are_listed("function_words", words, spoken)


def name_no_subject(words: pl.Series, spoken: dict[str, str]) -> Flags:
    """Function words, and vague words such as "very", "not" and "thing", which bear meaning and so are counted."""
    return are_function_words(words, spoken) | _are_listed("vague_words", words, spoken)


def are_negations(words: pl.Series, spoken: dict[str, str]) -> Flags:
    """Words that deny the word after them."""
    return _are_listed("negations", words, spoken)


def _are_listed(folder: str, words: pl.Series, spoken: dict[str, str]) -> Flags:
    listed = [word for language in spoken.values() for word in _listed(folder, language)]
    return np.array(words.str.to_lowercase().is_in(listed))


@cache
def _listed(folder: str, language: str) -> list[str]:
    """Not every language has every list."""
    path = resources.path(folder, f"{language}.txt")
    return path.read_text(encoding="utf-8").split() if path.exists() else []
