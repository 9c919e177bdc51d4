"""What themes are counted in: documents, or passages where the documents are few and long."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.anchors import Anchors, overlaps
from core.anchors import Kind as AnchorKind
from core.arrays import Flags, Ints, containing
from core.caching import cached
from core.columns.anchoring import anchored
from core.parallel import slices
from core.search.walking import kinds_at
from core.text.index import Index
from core.text.locating import Excerpt
from core.text.splitting import Kind
from core.views.themes.terms import Terms

FEW_DOCUMENTS = 100
_LOCATED_AT_ONCE = 500


@dataclass(frozen=True, eq=False)
class Overlaps:
    """The pairs of an anchor and a unit that share some text."""

    anchors: Ints
    units: Ints
    fills_unit: Flags
    """Whether the anchor covers most of the unit."""
    fills_anchor: Flags


@dataclass(frozen=True, eq=False)
class Units:
    """Each array has one value a unit, in text order."""

    index: Index
    """Only its text is up to date: the documents' columns may have changed since."""
    starts: Ints
    ends: Ints
    """Token positions."""
    documents: Ints

    @staticmethod
    def of_documents(index: Index) -> "Units":
        return Units(index, index.documents.starts, index.documents.ends, np.arange(len(index.documents)))

    @staticmethod
    def of_passages(terms: Terms) -> "Units":
        return Units(terms.index, terms.passage_starts, terms.passage_ends, terms.passage_documents)

    def __len__(self) -> int:
        return len(self.starts)

    @property
    def are_passages(self) -> bool:
        return len(self) > len(self.index.documents)

    @cached
    def is_answered(self) -> Flags:
        return np.asarray(self.index.is_answered[self.documents])

    def holding(self, positions: Ints) -> Ints:
        """The unit in which each token stands."""
        return np.asarray(containing(self.starts, positions))

    def for_passages(self, values: NDArray[Any], terms: Terms) -> NDArray[Any]:
        """Gives each passage the value of the unit that it is, or lies in."""
        return values if self.are_passages else values[terms.passage_documents]

    def anchored(self, rows: Ints, values: pl.Series | str, kind: AnchorKind) -> Anchors:
        sources, entries, starts, ends = (column[rows] for column in self._spans)
        return Anchors(kind).holding(sources, entries, starts, ends, values)

    def overlaps(self, anchors: Anchors) -> Overlaps:
        lows, highs = self._limits if len(anchors) else (self.starts[:0], self.starts[:0])
        own_lows, own_highs = self._along_corpus(anchors.sources, anchors.entries, anchors.starts, anchors.ends)
        own, units = overlaps(own_lows, own_highs, lows, highs)
        shared = np.minimum(highs[units], own_highs[own]) - np.maximum(lows[units], own_lows[own])
        return Overlaps(own, units, 2 * shared > (highs - lows)[units], 2 * shared > (own_highs - own_lows)[own])

    def _along_corpus(self, sources: Ints, entries: Ints, starts: Ints, ends: Ints) -> tuple[Ints, Ints]:
        """Both ends of each span as single numbers, which rise through the corpus."""
        origins = (self.index.corpus.first_entries.take(sources, mode="clip") + entries) << 31
        return origins + starts, origins + ends

    @cached
    def _limits(self) -> tuple[Ints, Ints]:
        return self._along_corpus(*self._spans)

    @cached
    def _spans(self) -> tuple[Ints, Ints, Ints, Ints]:
        """Each unit's source, entry, first character and end, as an anchor has them."""
        whole = anchored(self.index.documents, np.arange(len(self.index.documents)), "", "derived")
        starts, ends = whole.starts[self.documents], whole.ends[self.documents]
        cuts = np.flatnonzero(np.diff(self.documents) == 0) + 1
        for block in slices(len(cuts), _LOCATED_AT_ONCE) if len(cuts) else ():
            starts[cuts[block]] = ends[cuts[block] - 1] = self._characters(self.starts[cuts[block]])
        return whole.sources[self.documents], whole.entries[self.documents], starts, ends

    def _characters(self, positions: Ints) -> Ints:
        """Where each token starts in its row or its text."""
        tokens, sources = self.index.tokens, self.index.corpus.sources
        positions = positions + (kinds_at(self.index, positions) == Kind.LINE)
        excerpt = Excerpt.around(tokens, positions)
        places = excerpt.places(positions, *excerpt.spans(positions))
        found = [(sources[place.source], place.page, place.start) for place in places]
        return np.array([start if own.is_table else own.place_at(page, start) for own, page, start in found])
