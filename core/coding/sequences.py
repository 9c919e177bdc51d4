"""The words of each document or passage that is to be coded, in their order."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ranges
from core.text.index import Index
from core.text.lexicon import Status
from core.usage.content_words import content_words

BREAK = -1
"""It stands for a punctuation mark, a line end or an ignored word."""


@dataclass(frozen=True, eq=False)
class WordSequences:
    """A row is one stretch of text."""

    words: pl.Series
    """The lexicon's words, then those that only stacked rows have."""
    is_content: Flags
    ids: Ints
    """Each token's index into `words`, or `BREAK`; one row after another."""
    lengths: Ints
    """Each row's number of tokens."""

    def stacked(self, other: "WordSequences") -> "WordSequences":
        """These rows, then those of another text."""
        is_new = ~other.words.is_in(self.words.implode())
        words = pl.concat([self.words, other.words.filter(is_new)])
        renumbered = np.append(other.words.replace_strict(words, np.arange(len(words))).to_numpy(), BREAK)
        return WordSequences(
            words,
            np.append(self.is_content, other.is_content[is_new.to_numpy()]),
            np.append(self.ids, renumbered[other.ids].astype(self.ids.dtype)),
            np.append(self.lengths, other.lengths),
        )


def word_sequences(index: Index, starts: Ints, ends: Ints) -> WordSequences:
    """A row for each range of token positions."""
    lexicon, lengths = index.lexicon, ends - starts
    ids = index.wording.words_at(ranges(starts, lengths))
    ids[np.append(lexicon.statuses == Status.IGNORED, True)[ids]] = BREAK
    return WordSequences(lexicon.words, content_words(index).is_content, ids, lengths)
