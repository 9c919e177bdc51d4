"""Groups the inflected forms of a word, with Snowball's stemmers."""

import re
from collections.abc import Container
from functools import cache

import numpy as np
import polars as pl

import resources
from core.arrays import Ints
from core.language import tr
from core.parallel import slices
from core.progress import Progress
from core.text.grammar import are_function_words
from core.text.scanning import positions
from core.text.tokens import Kind, Tokens

_SCRIPTS = ("Latin", "Cyrillic", "Greek", "Arabic", "Devanagari")
_ENGLISH_ENDING = re.compile(r"(?:ings?|ed|es|(?<!s)s)?$")
_NOT_INFLECTED = {"quite", "humane", "morale", "locale", "suite", "finale"}
"""Snowball would give each of these the stem of an unrelated word."""


def names(tokens: Tokens, spelled: pl.Series, counts: Ints) -> set[str]:
    """The spellings that have a capital after another word more often than they are written without one."""
    is_capital = tokens.forms.str.contains(r"^\p{Lu}").to_numpy()
    places = positions(tokens.ids, is_capital)
    inside = np.bincount(
        tokens.ids[places[tokens.kinds[tokens.ids[places - 1]] == Kind.WORD]], minlength=len(is_capital)
    )
    forms = pl.DataFrame(
        {"spelling": spelled[: len(inside)], "lead": np.where(is_capital, inside, -counts[: len(inside)])}
    )
    return set(forms.group_by("spelling").sum().filter(pl.col("lead") > 0)["spelling"])


def stems(words: pl.Series, names: Container[str], spoken: dict[str, str], progress: Progress) -> pl.Series:
    """Equal for the forms of one word.

    Names stay as they are: "Wales" is not "wale". Function words are neither changed nor added to: "cans" is not "can".
    """
    import Stemmer

    step = tr("Merging inflected forms")
    found = words.clone()
    content = pl.Series(~are_function_words(words, spoken))
    for script in _SCRIPTS:
        language = spoken[script]
        stemmer = Stemmer.Stemmer(language, 0)
        rows = (content & words.str.contains(rf"^\p{{{script}}}[\p{{{script}}}\p{{M}}']+$")).arg_true()
        keys: list[str] = []
        for chunk in slices(len(rows), 2000):
            progress(step, chunk.start / max(len(rows), 1))
            for word in words.gather(rows[chunk]).str.strip_suffix("'s").to_list():
                if word in _NOT_INFLECTED or (word in names and language != "de"):  # German nouns all have a capital.
                    keys.append(word)
                elif language == "en":
                    regular = _irregular_english().get(word, word)
                    keys.append(_only_inflection(regular, stemmer.stemWord(regular)))
                else:
                    keys.append(stemmer.stemWord(word))
        found.scatter(rows, pl.Series(keys, dtype=pl.String))
    return words.zip_with(pl.Series(are_function_words(found, spoken)), found)


def _only_inflection(word: str, stem: str) -> str:
    """Snowball also cuts "organization" to "organiz" and "kindly" to "kind". Only endings such as -s and -ed may go."""
    bare = re.sub(r"(.)\1$", r"\1", _ENGLISH_ENDING.sub("", word, 1).removesuffix("e"))
    return stem if len(stem) >= len(bare) else re.sub("y$", "i", bare)


@cache
def _irregular_english() -> dict[str, str]:
    lines = resources.path("irregular-en.txt").read_text(encoding="utf-8").splitlines()
    return {form: base for base, *forms in map(str.split, lines) for form in forms}
