"""The result of the five steps. It never changes, so any thread may read it."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, Sparse
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr, tr_count
from core.model.space import Space, Vectors
from core.model.svd import Factors
from core.model.weighting import Weights
from core.settings import Settings
from core.text.documents import Documents
from core.text.lexicon import Lexicon
from core.text.stream import Stream
from core.text.tokens import Tokens
from core.text.wording import Wording

FEW_USES = 20
"""With fewer uses than this, nearly all of a word's neighbours are chance. More uses are no guarantee."""
SMALL_CORPUS = 100_000


@dataclass(frozen=True, eq=False)
class Counted:
    """What lies behind the vectors: needed to show the matrix and the evidence, but not for the map."""

    tokens: Tokens
    wording: Wording
    stream: Stream
    counts: Sparse
    weights: Weights
    sentences: int
    document_counts: Ints
    """For each word of the lexicon, how many documents have it."""
    words_before_part: Ints
    """For each of the tokens' parts, how many words come before it; then the total."""

    @cached_property
    def always_capitalised(self) -> Flags:
        """For each word of the lexicon. Most of these are names."""
        words = self.wording.word_of_form[: len(self.tokens.forms)]
        is_capital = self.tokens.forms.str.contains(r"^\p{Lu}\p{Ll}").to_numpy()
        is_small = ~self.tokens.forms.str.contains(r"^\p{Lu}").to_numpy()
        found = np.zeros(len(self.wording.lexicon.words) + 1, bool)
        found[words[is_capital]] = True
        found[words[is_small]] = False
        return found[:-1]


@dataclass(frozen=True, eq=False)
class Build:
    corpus: Corpus
    settings: Settings
    resolved: Settings
    """The settings, with the value that each automatic one came to."""
    lexicon: Lexicon
    documents: Documents
    factors: Factors
    space: Space
    counted: Counted | None

    @cached_property
    def words(self) -> pl.Series:
        """The matrix's rows."""
        return self.lexicon.words[: len(self.space.words)]

    @property
    def uses(self) -> Ints:
        return self.lexicon.counts[: len(self.space.words)]

    def words_used(self, least: int) -> int:
        """How many words have at least so many uses. They are the first rows."""
        return int(np.count_nonzero(self.uses >= least))

    @property
    def details(self) -> Counted:
        if self.counted is None:
            raise UserError(tr("The text has not been counted again since the project was opened."))
        return self.counted

    @property
    def document_vectors(self) -> Vectors:
        if self.space.documents is None:
            raise UserError(tr("Documents have vectors only with the word-by-document matrix (the Documents preset)."))
        return self.space.documents

    def document_names(self, rows: Ints | None = None) -> pl.Series:
        """A file's name, with the row or paragraph if it has several documents. In a single file, the number alone."""
        chosen = slice(None) if rows is None else rows
        numbers = pl.Series(self.documents.numbers[chosen])
        labels = self._source_labels.gather(self.documents.sources[chosen])
        numbered = numbers.cast(pl.String) if len(self.corpus.sources) == 1 else labels + " #" + numbers.cast(pl.String)
        return numbered.zip_with(numbers > 0, labels)

    @cached_property
    def _source_labels(self) -> pl.Series:
        return pl.Series([source.label for source in self.corpus.sources])

    def words_in(self, source: int, entry: int) -> int | None:
        """The length of a file or a row, once the text has been counted."""
        if self.counted is None:
            return None
        first, end = self.counted.tokens.first_parts[source : source + 2]
        first, end = (first + entry, first + entry + 1) if self.corpus.sources[source].is_table else (first, end)
        return int(self.counted.words_before_part[end] - self.counted.words_before_part[first])

    def notices(self) -> list[str]:
        """What the user should know about this result."""
        found = list(self.counted.tokens.notices) if self.counted else []
        if self.settings.dimensions and 0 < self.space.dimensions < self.settings.dimensions:
            found.append(
                tr_count(
                    self.space.dimensions,
                    "This text has only {n} dimension to give, so you get fewer than the {asked} you asked for.",
                    "This text has only {n} dimensions to give, so you get fewer than the {asked} you asked for.",
                    asked=self.settings.dimensions,
                )
            )
        if self.space.dimensions and len(missing := np.flatnonzero(~self.space.words.present)):
            found.append(
                tr_count(
                    len(missing),
                    "“{word}” has no vector: it shares no company with the words that the dimensions describe.",
                    "{n} words, such as “{word}”, have no vector: "
                    "they share no company with the words that the dimensions describe.",
                    word=self.words[int(missing[0])],
                )
            )
        if repeats := self.documents.duplicates:
            found.append(
                tr_count(repeats, "{n} duplicate document was dropped.", "{n} duplicate documents were dropped.")
            )
        return found

    @property
    def shows_only_trends(self) -> bool:
        return self.lexicon.total < SMALL_CORPUS
