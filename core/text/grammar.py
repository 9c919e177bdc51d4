"""The languages that Lexiscope knows, and the words of each that name no subject.

`resources/languages` has a file a language, with lists under headings in square brackets. docs/words.md explains them.
"""

import re
import unicodedata
from dataclasses import dataclass
from enum import IntEnum
from functools import cache

import numpy as np
import polars as pl

import resources
from core.arrays import Ints
from core.errors import UserError
from core.language import phrase, tr
from core.rules import typed_terms

UNLISTED = "other"
"""The code of any language that has no lists."""


@dataclass(frozen=True)
class Language:
    name: str
    script: str
    dictionary: str | None
    """Its code in simplemma, if that has a good dictionary of it."""


def _languages(script: str, without_dictionary: str = "", **names: str) -> dict[str, Language]:
    codes = {"hr": "hbs", "sr": "hbs"} | dict.fromkeys(without_dictionary.split())
    return {code: Language(name, script, codes.get(code, code)) for code, name in names.items()}


# fmt: off
LANGUAGES = {
    **_languages(
        "Latin", "vi sw sq",
        en=phrase("English"), es=phrase("Spanish"), fr=phrase("French"), de=phrase("German"), pt=phrase("Portuguese"),
        it=phrase("Italian"), nl=phrase("Dutch"), id=phrase("Indonesian or Malay"), pl=phrase("Polish"),
        tr=phrase("Turkish"), vi=phrase("Vietnamese"), ro=phrase("Romanian"), cs=phrase("Czech"), sk=phrase("Slovak"),
        hr=phrase("Croatian, Bosnian or Serbian"), sl=phrase("Slovene"), sv=phrase("Swedish"), da=phrase("Danish"),
        nb=phrase("Norwegian"), fi=phrase("Finnish"), et=phrase("Estonian"), hu=phrase("Hungarian"),
        lt=phrase("Lithuanian"), lv=phrase("Latvian"), ca=phrase("Catalan"), tl=phrase("Tagalog"),
        sw=phrase("Swahili"), sq=phrase("Albanian"), la=phrase("Latin"), **{"is": phrase("Icelandic")},
    ),
    **_languages(
        "Cyrillic",
        ru=phrase("Russian"), uk=phrase("Ukrainian"), bg=phrase("Bulgarian"), sr=phrase("Serbian (Cyrillic)"),
        mk=phrase("Macedonian"),
    ),
    **_languages("Arabic", "ur", ar=phrase("Arabic"), fa=phrase("Persian"), ur=phrase("Urdu")),
    **_languages("Han", "zh", zh=phrase("Chinese")),
    **_languages("Kana", "ja", ja=phrase("Japanese")),
    **_languages("Hangul", "ko", ko=phrase("Korean")),
    **_languages("Thai", "th", th=phrase("Thai")),
    **_languages("Greek", el=phrase("Greek")),
    **_languages("Hebrew", he=phrase("Hebrew")),
    **_languages("Devanagari", hi=phrase("Hindi")),
    **_languages("Bengali", "bn", bn=phrase("Bengali")),
    **_languages("Armenian", hy=phrase("Armenian")),
    **_languages("Georgian", ka=phrase("Georgian")),
    UNLISTED: Language(phrase("Another language"), "Other", None),
}
"""A script's first language is assumed where a text gives no sign of another."""
# fmt: on
_OFTEN_UNACCENTED = ("es", "pt", "fr", "it", "ca", "ro", "pl")
"""Elsewhere a word without its accents is too often another word, as Turkish "şu" (that) is "su" (water)."""


class Role(IntEnum):
    CONTENT = 0
    FUNCTION = 1
    VAGUE = 2
    """A word such as "very" or "thing", which bears meaning and so is counted, but names no subject."""
    NEGATION = 3
    """It denies the word after it."""
    NEGATION_AFTER = 4
    """It denies the word before it."""


_ROLE_OF_LIST = {
    "heads": Role.FUNCTION,
    "function": Role.FUNCTION,
    "filler": Role.FUNCTION,
    "vague": Role.VAGUE,
    "negation": Role.NEGATION,
    "negation-after": Role.NEGATION_AFTER,
}


def language_codes(typed: str) -> tuple[str, ...]:
    """The codes in a typed list of languages."""
    codes = tuple(sorted(typed_terms(typed.lower())))
    if unknown := [code for code in codes if code not in LANGUAGES]:
        choices = ", ".join(sorted(LANGUAGES))
        raise UserError(tr("“{code}” is no known language. Choose from: {choices}.", code=unknown[0], choices=choices))
    return codes


def roles_of(words: pl.Series, languages: pl.Series) -> Ints:
    """The `Role` of each word in its own language."""
    roles, lowered = np.zeros(len(words), np.uint8), words.str.to_lowercase()
    for language in languages.unique():
        if known := role_of_word(language):
            rows = ((languages == language) & lowered.is_in(list(known))).arg_true()
            roles[rows.to_numpy()] = [known[word] for word in lowered.gather(rows)]
    return roles


@cache
def role_of_word(language: str) -> dict[str, Role]:
    """All the words of a language that are not content, also as they are typed without accents."""
    roles = {word: role for name, role in _ROLE_OF_LIST.items() for word in language_list(language, name)}
    if language in _OFTEN_UNACCENTED:
        return {unaccented(word): role for word, role in roles.items()} | roles
    return roles


def language_list(language: str, name: str) -> list[str]:
    """One of a language's lists. It is empty if the language has none of that name."""
    return _lists(language).get(name, [])


def unaccented(word: str) -> str:
    return (
        word if word.isascii() else re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", word)).replace("ł", "l")
    )


def accented(language: str, words: list[str]) -> dict[str, str]:
    """These words and the listed ones, by how they are typed without accents. An earlier word wins."""
    if language not in _OFTEN_UNACCENTED:
        return {}
    return {unaccented(word): word for word in [*role_of_word(language), *words][::-1] if not word.isascii()}


@cache
def _lists(language: str) -> dict[str, list[str]]:
    if language not in LANGUAGES or language == UNLISTED:
        return {}
    text = resources.path("languages", f"{language}.txt").read_text(encoding="utf-8")
    _, *parts = re.split(r"(?m)^\[([a-z-]+)\]$", text)
    return dict(zip(parts[::2], map(str.split, parts[1::2]), strict=True))
