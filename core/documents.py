"""The documents that are counted, and where each lies in the corpus and among the tokens."""

from dataclasses import dataclass

import polars as pl

from core.arrays import Ints
from core.caching import cached
from core.corpus import Corpus
from core.language import tr_count


@dataclass(frozen=True, eq=False)
class Documents:
    """Each array but `line_starts` has one value a document, in corpus order."""

    corpus: Corpus
    starts: Ints
    """The position of a document's first token."""
    ends: Ints
    sources: Ints
    """An index into the corpus's sources."""
    entries: Ints
    """The row of a table, or 0 in a text."""
    numbers: Ints
    """A document's place in its source, from 1. A whole file has 0."""
    line_starts: Ints
    """The position at which each line of the text starts."""
    duplicates: int
    """How many documents were dropped because they repeat another."""

    def __len__(self) -> int:
        return len(self.starts)

    def names(self, chosen: Ints | None = None) -> pl.Series:
        """A file's name, with the row or paragraph if it has several documents. In a single file, the number alone."""
        which = slice(None) if chosen is None else chosen
        numbers = pl.Series(self.numbers[which])
        labels = self._source_labels.gather(self.sources[which])
        numbered = numbers.cast(pl.String) if len(self.corpus.sources) == 1 else labels + " #" + numbers.cast(pl.String)
        return numbered.zip_with(numbers > 0, labels)

    def notices(self) -> list[str]:
        """Which documents were left out, and why."""
        dropped = tr_count(
            self.duplicates, "{n} duplicate document was dropped.", "{n} duplicate documents were dropped."
        )
        return [dropped] if self.duplicates else []

    @cached
    def _source_labels(self) -> pl.Series:
        return pl.Series([source.label for source in self.corpus.sources])
