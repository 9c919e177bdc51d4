"""The model of a text: its counts, weights, SVD and vectors."""

from dataclasses import dataclass, field
from typing import Any

import numpy as np
import polars as pl
from numpy.typing import NDArray

from core.arrays import Ints, Sparse
from core.caching import cached
from core.corpus import Corpus
from core.documents import Documents
from core.errors import UserError
from core.language import tr, tr_count
from core.model.boundaries import why_boundary_is_idle
from core.model.space import Space, Vectors
from core.model.svd import Factors
from core.model.weighting import Weights
from core.rules import idle_rule_notices
from core.settings import PRESETS, Settings
from core.text.index import Index
from core.text.lexicon import Lexicon
from core.text.stream import Stream

FEW_USES = 20
"""With fewer uses than this, nearly all of a word's neighbours are chance. More uses are no guarantee."""
SMALL_CORPUS = 100_000
_BOUNDARIES_OF_PRESETS = {
    (matrix, preset.settings.boundary)
    for preset in PRESETS.values()
    for matrix in (preset.settings.matrix, "documents")
}
"""These come without being asked for, so it is no news if they have no effect."""


@dataclass(frozen=True, eq=False)
class Matrices:
    """What the vectors were made from. The Matrix tab and the evidence need it; the map and neighbours do not."""

    index: Index
    stream: Stream
    counts: Sparse | None
    """None in a draft, which is shown while a long text is built."""
    weights: Weights


@dataclass(frozen=True, eq=False)
class Model:
    """Apart from `results`, which only grows, it never changes, so any thread may read it."""

    settings: Settings
    resolved: Settings
    """The settings, with the value that each automatic one came to."""
    lexicon: Lexicon
    documents: Documents
    factors: Factors
    space: Space
    matrices: Matrices | None
    """None in a model that comes from a project file, until its text has been counted again."""
    results: dict[str, NDArray[Any]] = field(default_factory=dict)
    """Slow results that hold for exactly these vectors, such as a layout. They are saved and dropped with the model."""

    @property
    def corpus(self) -> Corpus:
        return self.documents.corpus

    @cached
    def words(self) -> pl.Series:
        """The word of each row of the matrix."""
        return self.lexicon.words[: len(self.space.words)]

    @property
    def uses(self) -> Ints:
        return self.lexicon.counts[: len(self.space.words)]

    @property
    def index(self) -> Index:
        return self._counted.index

    @property
    def stream(self) -> Stream:
        return self._counted.stream

    @property
    def counts(self) -> Sparse:
        if not self.has_counts:
            raise UserError(tr("The text is still being counted."))
        return self._counted.counts

    @property
    def has_counts(self) -> bool:
        return self.matrices is not None and self.matrices.counts is not None

    def is_draft_of(self, other: "Model") -> bool:
        return bool(self.matrices and not self.has_counts and other.has_counts and self.weights is other.weights)

    @property
    def weights(self) -> Weights:
        return self._counted.weights

    @property
    def _counted(self) -> Matrices:
        if self.matrices is None:
            raise UserError(tr("The text has not been counted again since the project was opened."))
        return self.matrices

    @property
    def document_vectors(self) -> Vectors:
        if self.space.documents is None:
            raise UserError(tr("Documents have vectors only with the word-by-document matrix (the Documents preset)."))
        return self.space.documents

    @property
    def shows_only_trends(self) -> bool:
        return self.lexicon.total < SMALL_CORPUS

    def words_used(self, least: int) -> int:
        """How many words have at least so many uses. They are the first rows."""
        return int(np.count_nonzero(self.uses >= least))

    def is_of(self, corpus: Corpus, settings: Settings) -> bool:
        """Whether this is the model of that text with those settings."""
        return self.corpus == corpus and self.settings == settings

    @cached
    def idle_boundary(self) -> str:
        """Why the boundary makes no difference to this text, if that is so."""
        return why_boundary_is_idle(self.settings, self.documents, self.matrices.index if self.matrices else None)

    def notices(self) -> list[str]:
        """What the user should know about these vectors."""
        found = idle_rule_notices(self.settings.rules, self.lexicon.rule_uses)
        is_preset = (self.settings.matrix, self.settings.boundary) in _BOUNDARIES_OF_PRESETS
        if not is_preset and self.idle_boundary:
            found.append(self.idle_boundary)
        if self.resolved.skip != self.settings.skip:
            found.append(tr("The first dimension is not skipped: so short a text needs it to show all its words."))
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
        return found
