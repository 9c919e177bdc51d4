"""Groups the inflected forms of a word: English with our own lemmatiser, other languages with Snowball's stemmers."""

from collections.abc import Callable

import numpy as np
import polars as pl

from core.arrays import Ints
from core.language import tr
from core.parallel import slices
from core.progress import Progress
from core.text.english import Lemmatiser
from core.text.grammar import are_function_words
from core.text.scanning import positions
from core.text.splitting import Kind
from core.text.tokens import Tokens

_SCRIPTS = ("Latin", "Cyrillic", "Greek", "Arabic", "Devanagari")


class Inflections:
    """What one text shows about its words. `spelled` and `counts` start with those of the tokens' forms."""

    def __init__(self, tokens: Tokens, spelled: pl.Series, counts: Ints, spoken: dict[str, str]) -> None:
        self._names, self._spoken = _names(tokens, spelled, counts), spoken
        forms = pl.DataFrame({"word": spelled.str.to_lowercase(), "uses": counts})
        forms = forms.filter(~spelled.is_in(list(self._names)))  # "Moored" is not from "Moore".
        self._english = Lemmatiser(dict(forms.group_by("word").sum().iter_rows()))

    def stems(self, words: pl.Series, progress: Progress) -> pl.Series:
        """A key that is equal for the forms of one word.

        Names stay as they are: "Wales" is not "wale". Function words are neither changed nor added to: "cans" is not
        "can".
        """
        step = tr("Merging inflected forms")
        found = words.clone()
        content = pl.Series(~are_function_words(words, self._spoken))
        for script in _SCRIPTS:
            language = self._spoken[script]
            rows = (content & words.str.contains(rf"^\p{{{script}}}[\p{{{script}}}\p{{M}}']+$")).arg_true()
            stem = self._stemmer(language)
            names = set() if language == "de" else self._names  # German nouns all have a capital.
            keys: list[str] = []
            for chunk in slices(len(rows), 2000):
                progress(step, chunk.start / max(len(rows), 1))
                plain = words.gather(rows[chunk]).str.strip_suffix("'s")
                keys += [word if word in names else stem(word) for word in plain.to_list()]
            found.scatter(rows, pl.Series(keys, dtype=pl.String))
        return words.zip_with(pl.Series(are_function_words(found, self._spoken)), found)

    def _stemmer(self, language: str) -> Callable[[str], str]:
        import Stemmer

        return self._english.base if language == "en" else Stemmer.Stemmer(language, 0).stemWord


def _names(tokens: Tokens, spelled: pl.Series, counts: Ints) -> set[str]:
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
