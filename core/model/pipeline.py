"""Chains the steps from an index to a model: counts, weights, SVD and vectors."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from core.arrays import Ints, Sparse
from core.caching import StageCache, cached
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.model import automatic, memory
from core.model.lanczos import TOLERANCE
from core.model.model import Matrices, Model
from core.model.positional import MOST_CONTEXTS
from core.model.space import Space, make_space
from core.model.steps import counts_of, space_of, weights_of
from core.model.svd import Factors, factorise
from core.model.weighting import Weights
from core.progress import Progress, silent
from core.settings import Settings
from core.text.index import Indexer
from core.text.lexicon import Lexicon
from core.text.stream import Stream, make_stream
from core.text.stretches import boundary_starts

LEAST_SINGULAR_VALUES = 10
DRAFT_DIMENSIONS = 100
_LONG_TEXT = 5_000_000
_LARGE_TOLERANCE = 0.02
"""A large vocabulary's last dimensions are nearly tied, and telling them apart moves a cosine by under 0.01."""
_LETTERS_QUOTED = 40


def build(
    corpus: Corpus,
    settings: Settings,
    progress: Progress = silent,
    cache: StageCache | None = None,
    *,
    with_matrices: bool = True,
) -> Model:
    """Without matrices, only what the vectors need is computed, and the stages before them are not kept."""
    return _Modeller(corpus, settings, progress, cache or StageCache(), will_factorise=True).model(with_matrices)


def draft(corpus: Corpus, settings: Settings, progress: Progress, cache: StageCache) -> Model | None:
    """A model to show while a long text is built, or None if that is not worth the time.

    It lacks the plain counts, and its settings say that it has fewer dimensions.
    """
    wanted = _Modeller(corpus, settings, progress, cache, will_factorise=True)
    is_slow = wanted.lexicon.total > _LONG_TEXT and (wanted.resolved.dimensions or 0) > DRAFT_DIMENSIONS
    if not (is_slow and settings.is_positional):
        return None
    stages = _Modeller(corpus, replace(settings, dimensions=DRAFT_DIMENSIONS), progress, cache, will_factorise=True)
    return stages.model_with(lambda: Matrices(stages.index, stages.stream, None, stages.weights))


def count(corpus: Corpus, settings: Settings, progress: Progress = silent, cache: StageCache | None = None) -> Model:
    """A model with no dimensions. Words, counts and weights exist even where the SVD would leave nothing."""
    stages = _Modeller(corpus, settings, progress, cache or StageCache(), will_factorise=False)
    matrices = stages.matrices()
    factors = Factors(np.empty((matrices.stream.size, 0), np.float32), np.empty(0), None, 0.0, 0)
    space = make_space(factors, 0, 0, 0.0)
    return Model(settings, stages.resolved, stages.lexicon, stages.documents, factors, space, matrices)


def recount(saved: Model, progress: Progress = silent, cache: StageCache | None = None) -> Model:
    """Adds the matrices to a model from a project file, and leaves its vectors in the cache.

    If this version splits the text into other words than the one that saved it, the model is returned as it is.
    """
    stages = _Modeller(saved.corpus, saved.settings, progress, cache or StageCache(), will_factorise=False)
    lexicon = stages.lexicon
    is_same = lexicon.words.equals(saved.lexicon.words) and np.array_equal(lexicon.counts, saved.lexicon.counts)
    if not is_same or len(stages.documents) != len(saved.documents):
        return saved
    stages.cache.put("factors", (stages.weights,), saved.factors)
    stages.cache.put("space", _space_inputs(saved.factors, saved.resolved), saved.space)
    stages.cache.put("results", (saved.space,), saved.results)
    return replace(saved, lexicon=lexicon, documents=stages.documents, matrices=stages.matrices())


def _space_inputs(factors: Factors, resolved: Settings) -> tuple[object, ...]:
    return factors, resolved.skip, resolved.dimensions, resolved.power, resolved.borrows, resolved.unit_length


class _Modeller(Indexer):
    """Adds the model's stages to those of the index."""

    def __init__(
        self, corpus: Corpus, settings: Settings, progress: Progress, cache: StageCache, will_factorise: bool
    ) -> None:
        super().__init__(corpus, settings, progress, cache)
        self.will_factorise = will_factorise

    def model(self, with_matrices: bool) -> Model:
        if not with_matrices:
            self._weigh_and_release()
        return self.model_with(self.matrices if with_matrices else lambda: None)

    def model_with(self, make_matrices: Callable[[], Matrices | None]) -> Model:
        resolved = automatic.with_every_word(self.settings, self.resolved, self.lexicon, self.factors)
        space, matrices = self.space(resolved), make_matrices()
        results: dict[str, NDArray[Any]] = self.cache.get("results", (space,), dict)
        return Model(self.settings, resolved, self.lexicon, self.documents, self.factors, space, matrices, results)

    def _weigh_and_release(self) -> None:
        """Counting can have the wording's memory once the stream is made, and the SVD the stream's."""
        if len(self.stream.ids):
            del self.wording
            self.cache.clear()
        if self.weights.matrix.nnz:  # Otherwise the counts are needed, to say what is wrong.
            del self.stream
            self.cache.clear()

    @cached
    def lexicon(self) -> Lexicon:
        return self.wording.lexicon

    @cached
    def resolved(self) -> Settings:
        return automatic.resolve(self.corpus, self.settings, self.lexicon, len(self.documents))

    @cached
    def stream(self) -> Stream:
        size = self.lexicon.size_at(self.resolved.min_count or 1)
        if size < 2:
            raise UserError(self._why_too_few_words())
        boundary = self.settings.boundary

        def make() -> Stream:
            starts = boundary_starts(boundary, self.documents, lambda: self.sentence_starts)
            return make_stream(self.wording, self.documents, starts, size, self.progress)

        return self.cache.get("stream", (self.wording, boundary, size), make)

    @cached
    def window(self) -> int | None:
        return self.resolved.window if self.settings.matrix == "words" else None

    @cached
    def wanted(self) -> int:
        if automatic.is_few_sentences(self.resolved, self.lexicon) and self.settings.dimensions is None:
            return max(len(self.uses), LEAST_SINGULAR_VALUES)
        return max(self.settings.skip + (self.resolved.dimensions or 0), LEAST_SINGULAR_VALUES)

    @property
    def counts(self) -> Sparse:
        inputs = self.stream, self.window
        return self.cache.get("counts", inputs, lambda: counts_of(self.stream, self.resolved, self.progress))

    @cached
    def uses(self) -> Ints:
        return self.lexicon.counts[: self.stream.size]

    def _bytes_needed(self) -> tuple[float, float]:
        return memory.bytes_needed(self.uses, self.window, len(self.documents), self.wanted)

    @cached
    def weights(self) -> Weights:
        def make() -> Weights:
            for_matrix, for_svd = self._bytes_needed()
            memory.check_fits(for_matrix, for_svd if self.will_factorise else 0)
            return weights_of(self.stream, self.uses, self.resolved, self.progress, lambda: self.counts)

        alike = self.settings.alike if self.settings.is_positional else None
        return self.cache.get("weights", (self.stream, self.window, self.resolved.weighting, alike), make)

    @cached
    def factors(self) -> Factors:
        weights = self.weights
        if not weights.matrix.nnz and not self.counts.nnz:
            raise UserError(tr("No two words stand near each other. Put several words on a line or in a sentence."))

        def make() -> Factors:
            _, for_svd = self._bytes_needed()
            memory.check_fits(0, for_svd)
            is_large = self.resolved.is_positional and len(self.uses) > MOST_CONTEXTS
            tolerance = _LARGE_TOLERANCE if is_large else TOLERANCE
            return factorise(weights.matrix, self.wanted, self.window is not None, self.progress, tolerance)

        known = self.cache.last("factors")
        if known and len(known.s) == known.asked < self.wanted:
            self.cache.forget("factors")
        return self.cache.get("factors", (weights,), make)

    def space(self, resolved: Settings) -> Space:
        rank, skip = len(self.factors.s), resolved.skip
        if not rank:
            raise UserError(tr("Every weight is zero: no word prefers any company. Choose other weights or add text."))
        if rank <= skip:
            raise UserError(
                tr(
                    "Nothing is left after skipping {skip} of this text's {rank} dimensions. Skip fewer or add text.",
                    skip=skip,
                    rank=rank,
                )
            )
        inputs = _space_inputs(self.factors, resolved)
        return self.cache.get("space", inputs, lambda: space_of(self.factors, self.lexicon, resolved, self.progress))

    def matrices(self) -> Matrices:
        inputs = self.index, self.weights
        return self.cache.get("matrices", inputs, lambda: Matrices(self.index, self.stream, self.counts, self.weights))

    def _why_too_few_words(self) -> str:
        lexicon = self.lexicon
        if not len(self.documents) and (self.corpus.left_out or self.corpus.entries_left_out.any()):
            return tr("Every document is left out. Tick at least one.")
        if not len(self.tokens.ids):
            return tr("The text is empty. A map needs at least a few sentences.")
        if not lexicon.total:
            return tr("The text has no words, only punctuation or symbols.")
        if len(lexicon.words) == 1:
            word = lexicon.words[0]
            shown = word if len(word) <= _LETTERS_QUOTED else word[:_LETTERS_QUOTED] + "…"
            return tr("The text has only one word, “{word}”. A map needs several.", word=shown)
        if lexicon.size_at(1) < 2:
            return tr("Nearly every word of the text is ignored. Remove some word rules or count function words.")
        return tr(
            "Fewer than two words occur at least {count} times. Lower the minimum count.", count=self.resolved.min_count
        )
