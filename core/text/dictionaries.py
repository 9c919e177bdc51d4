"""Looks words up in simplemma's dictionaries of inflected forms. Each is loaded when it is first asked."""

from functools import cache
from typing import TYPE_CHECKING

from core.text.grammar import LANGUAGES

if TYPE_CHECKING:
    from simplemma.strategies import DefaultStrategy

_LONGEST = 60


def look_up(language: str, word: str) -> str | None:
    """The word's dictionary form, in the case that the dictionary has. None if nothing is known about the word."""
    code = LANGUAGES[language].dictionary
    return _strategy().get_lemma(word, code) if code and 0 < len(word) <= _LONGEST else None


def knows(language: str, word: str) -> bool:
    """Whether the dictionary has this very form. `look_up` also guesses from affixes."""
    code = LANGUAGES[language].dictionary
    return code is not None and any(_strategy().is_dictionary_member(own, code) for own in (word, word.capitalize()))


@cache
def _strategy() -> "DefaultStrategy":
    """With `low_memory`, Polish takes 50 MB and not 400. Loading is plain Python, so the window's thread runs."""
    from simplemma.strategies import DefaultStrategy

    return DefaultStrategy(low_memory=True)
