"""What depends on the text's language: its function words and its inflections."""

from collections.abc import Container
from functools import cache

import numpy as np
import polars as pl

import resources
from core.arrays import Flags, Ints
from core.language import tr
from core.parallel import slices
from core.progress import Progress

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
_INFLECTED_SCRIPTS = ("Latin", "Cyrillic", "Greek", "Arabic", "Devanagari")
_LEAST_FUNCTION_WORDS = 3


def languages(words: pl.Series, counts: Ints) -> dict[str, str]:
    """For each script, the language whose function words the text uses most.

    Only one: German's "die" and "war" are content words in English. For the same reason a few words, however frequent,
    do not overrule the script's first language.
    """
    lowered = words.str.to_lowercase()

    def uses(language: str) -> float:
        found = lowered.is_in(_function_words(language)).to_numpy() & (counts > 0)
        return float(np.sqrt(counts[found]).sum()) * (lowered.filter(found).n_unique() >= _LEAST_FUNCTION_WORDS)

    return {
        script: max(candidates, key=uses) if len(candidates) > 1 else candidates[0]
        for script, candidates in _LANGUAGES_OF_SCRIPT.items()
    }


def are_function_words(words: pl.Series, spoken: dict[str, str]) -> Flags:
    listed = [word for language in spoken.values() for word in _function_words(language)]
    return np.array(words.str.to_lowercase().is_in(listed))


def base_forms(words: pl.Series, capitalised: Container[str], spoken: dict[str, str], progress: Progress) -> pl.Series:
    """The dictionary form of each word. Those that are `capitalised` are looked up so: "Wales" is not "wale".

    Function words are neither changed nor added to: "his" is not "he" to a reader, and "cans" is not "can".
    """
    import simplemma

    step = tr("Merging inflected forms")
    bases = words.clone()
    content = pl.Series(~are_function_words(words, spoken))
    for script in _INFLECTED_SCRIPTS:
        rows = (content & words.str.contains(rf"^\p{{{script}}}[\p{{{script}}}\p{{M}}]+$")).arg_true()
        found: list[str] = []
        for chunk in slices(len(rows), 2000):
            progress(step, chunk.start / max(len(rows), 1))
            for word in words.gather(rows[chunk]).to_list():
                base = simplemma.lemmatize(word.capitalize() if word in capitalised else word, spoken[script])
                found.append(
                    base.lower() if word.islower() else word[0] + base[1:] if word[0] == base[:1].upper() else base
                )
        bases.scatter(rows, pl.Series(found, dtype=pl.String))
    return words.zip_with(pl.Series(are_function_words(bases, spoken)), bases)


@cache
def _function_words(language: str) -> list[str]:
    return resources.path("function_words", f"{language}.txt").read_text(encoding="utf-8").split()
