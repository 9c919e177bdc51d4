"""The list of a text's words."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import polars as pl

from core.arrays import Ints
from core.caching import cached
from core.text.lemmas import lemmas_of_typed
from core.text.spelling import look_keys, spellings


class Status(IntEnum):
    COUNTED = 0
    IGNORED = 1
    FUNCTION_WORD = 2
    NUMBER = 3


@dataclass(frozen=True, eq=False)
class Lexicon:
    """Every word: the counted ones first, by falling count and then code point.

    So whatever the minimum count, the rows of the matrix are the first words here.
    """

    words: pl.Series
    counts: Ints
    statuses: Ints
    roles: Ints
    """Each word's `Role`."""
    word_languages: pl.Series
    """The code of the language in which each word is mostly used. It is empty for numbers, marks and phrases."""
    aliases: pl.DataFrame
    """`spelling` and `word` (an index), for spellings that are counted as another word."""
    split: str
    lower_case: bool
    rule_uses: tuple[int, ...]
    """How many uses each of the settings' rules touched."""
    merged: tuple[str, ...] = ()
    """The languages whose inflected forms are counted as their lemmas."""

    @cached
    def total(self) -> int:
        return int(self.counts.sum())

    @cached
    def language_shares(self) -> dict[str, float]:
        """Each language's share of the uses of words, the main language first."""
        uses = pl.DataFrame({"code": self.word_languages, "uses": self.counts}).filter(pl.col("code") != "")
        shares = uses.group_by("code").sum().with_columns(pl.col("uses") / pl.col("uses").sum())
        return dict(shares.sort(-pl.col("uses"), "code").iter_rows())

    def size_at(self, min_count: int) -> int:
        return int(np.count_nonzero((self.statuses == Status.COUNTED) & (self.counts >= min_count)))

    def spell(self, typed: pl.Series) -> pl.Series:
        return spellings(typed.str.strip_chars().str.replace_all(r"\s+", " "), self.split, self.lower_case)

    def find_all(self, typed: pl.Series) -> Ints:
        """The index of each word as someone might type it, in any of its forms; -1 for one that the text lacks."""
        spelled = self.spell(typed)
        # An acronym such as "IT" is a word in its capitals, even where case is ignored.
        found = self._rows(typed.str.strip_chars(), spelled, look_keys(spelled))
        guesses = [
            (at, lemma) for at in np.flatnonzero(found < 0) for lemma in lemmas_of_typed(spelled[int(at)], self.merged)
        ]
        if guesses:
            places, lemmas = zip(*guesses[::-1], strict=True)
            rows = self._rows(pl.Series(lemmas), look_keys(pl.Series(lemmas)))
            found[np.array(places)[rows >= 0]] = rows[rows >= 0]
        return found

    def find(self, typed: str) -> int | None:
        if (index := self._found.get(typed)) is None:
            index = self._found[typed] = int(self.find_all(pl.Series([typed]))[0])
        return index if index >= 0 else None

    def _rows(self, *ways: pl.Series) -> Ints:
        """For each row of these series, the word that the first known one names, or -1."""
        wanted = pl.concat(ways).implode()
        rows = self.words.is_in(wanted).arg_true()
        aliases = self.aliases.filter(pl.col("spelling").is_in(wanted))
        index = dict(aliases.iter_rows()) | dict(zip(self.words.gather(rows), rows, strict=True))
        return np.array(
            [next((index[way] for way in own if way in index), -1) for own in zip(*ways, strict=True)], np.int64
        )

    @cached
    def _found(self) -> dict[str, int]:
        """One click asks for the same word many times."""
        return {}
