"""The list of a text's words."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import polars as pl

from core.arrays import Ints
from core.caching import cached
from core.text import grammar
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
    aliases: pl.DataFrame
    """`spelling` and `word` (an index), for spellings that are counted as another word."""
    split: str
    lower_case: bool
    rule_uses: tuple[int, ...]
    """How many uses each of the settings' rules touched."""

    @cached
    def total(self) -> int:
        return int(self.counts.sum())

    @cached
    def roles(self) -> Ints:
        """Each word's `Role`."""
        return grammar.roles(self.words, self.languages(2000))

    def size_at(self, min_count: int) -> int:
        return int(np.count_nonzero((self.statuses == Status.COUNTED) & (self.counts >= min_count)))

    def languages(self, sample: int) -> dict[str, str]:
        """Each script's language, by the first `sample` words and by those left out, which may be all that tell."""
        chosen = np.isin(self.statuses, (Status.FUNCTION_WORD, Status.IGNORED))
        chosen[:sample] = True
        return grammar.languages(self.words.filter(chosen), self.counts[chosen])

    def spell(self, typed: pl.Series) -> pl.Series:
        return spellings(typed.str.strip_chars().str.replace_all(r"\s+", " "), self.split, self.lower_case)

    def find_all(self, typed: pl.Series) -> Ints:
        """The index of each word as someone might type it; -1 for one that the text does not have."""
        spelled = self.spell(typed)
        keys = look_keys(spelled)
        wanted = pl.concat([spelled, keys]).implode()
        rows = self.words.is_in(wanted).arg_true()
        aliases = self.aliases.filter(pl.col("spelling").is_in(wanted))
        index = dict(aliases.iter_rows()) | dict(zip(self.words.gather(rows), rows, strict=True))
        return np.array([index.get(a, index.get(b, -1)) for a, b in zip(spelled, keys, strict=True)], np.int64)

    def find(self, typed: str) -> int | None:
        if (index := self._found.get(typed)) is None:
            index = self._found[typed] = int(self.find_all(pl.Series([typed]))[0])
        return index if index >= 0 else None

    @cached
    def _found(self) -> dict[str, int]:
        """One click asks for the same word many times."""
        return {}
