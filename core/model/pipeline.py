"""Chains the five steps, and remembers each one's last result."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np

from core.arrays import Ints, Sparse
from core.corpus import Corpus
from core.errors import UserError
from core.language import tr
from core.model import automatic, memory
from core.model.build import Build, Counted
from core.model.counting import count_in_documents, count_pairs
from core.model.space import Space, make_space
from core.model.svd import Factors, factorise
from core.model.weighting import Weights, is_tapered, weigh
from core.progress import Progress, silent
from core.settings import Settings
from core.text.documents import Documents, find_documents
from core.text.statistics import document_counts, sentence_starts, words_before
from core.text.stream import Stream, make_stream
from core.text.tokens import Tokens, tokenise
from core.text.wording import SETTINGS_USED, Wording, choose_words, splitting_for

Cache: TypeAlias = dict[str, tuple[tuple[Any, ...], Any]]
"""Each stage's last inputs and result. One thread at a time may use it."""

T = TypeVar("T")
LEAST_SINGULAR_VALUES = 10
_LETTERS_QUOTED = 40


def build(
    corpus: Corpus, settings: Settings, progress: Progress = silent, cache: Cache | None = None, *, details: bool = True
) -> Build:
    """Without `details`, only what the vectors need is computed, and the stages before them are not kept."""
    return _Pipeline(corpus, settings, progress, {} if cache is None else cache, will_factorise=True).build(details)


def count(corpus: Corpus, settings: Settings, progress: Progress = silent) -> Build:
    """A build with no dimensions. Words, counts and weights exist even where the SVD would leave nothing."""
    pipeline = _Pipeline(corpus, settings, progress, {}, will_factorise=False)
    counted = pipeline.counted()
    factors = Factors(np.empty((counted.stream.size, 0), np.float32), np.empty(0), None, 0.0, 0)
    lexicon, space = pipeline.wording.lexicon, make_space(factors, 0, 0, 0.0)
    return Build(corpus, settings, pipeline.resolved, lexicon, pipeline.documents, factors, space, counted)


def recount(saved: Build, progress: Progress = silent, cache: Cache | None = None) -> Build:
    """Adds the details to a build from a project file, and leaves its vectors in the cache."""
    pipeline = _Pipeline(saved.corpus, saved.settings, progress, {} if cache is None else cache, will_factorise=False)
    lexicon = pipeline.wording.lexicon
    if not (lexicon.words.equals(saved.lexicon.words) and np.array_equal(lexicon.counts, saved.lexicon.counts)):
        raise UserError(
            tr(
                "This version finds other words in the text than the one that saved the project. "
                "You see the saved vectors, without the matrix and passages. Change any setting to count again."
            )
        )
    pipeline.cache["factors"] = (pipeline.weights,), saved.factors
    return replace(saved, counted=pipeline.counted())


class _Pipeline:
    """A stage's inputs are its parent's result, compared by identity, and its own settings."""

    def __init__(
        self, corpus: Corpus, settings: Settings, progress: Progress, cache: Cache, will_factorise: bool
    ) -> None:
        self.corpus, self.settings, self.progress, self.cache = corpus, settings, progress, cache
        self.will_factorise = will_factorise

    def _stage(self, name: str, inputs: tuple[Any, ...], make: Callable[[], T]) -> T:
        if name not in self.cache or self.cache[name][0] != inputs:
            self.cache.pop(name, None)
            self.cache[name] = inputs, make()
        return cast(T, self.cache[name][1])

    def build(self, details: bool) -> Build:
        if not details:
            self._release_stream()
        space = self.space()
        counted = self.counted() if details else None
        lexicon = self.wording.lexicon
        return Build(self.corpus, self.settings, self.resolved, lexicon, self.documents, self.factors, space, counted)

    def _release_stream(self) -> None:
        """Once the weights are made, the SVD can have the stream's memory."""
        if self.weights.matrix.nnz:  # Otherwise the counts are needed, to say what is wrong.
            del self.stream
            self.cache.clear()

    @property
    def tokens(self) -> Tokens:
        splitting = self._stage("splitting", (self.settings,), lambda: splitting_for(self.settings))
        inputs = self.corpus.sources, splitting
        return self._stage("tokens", inputs, lambda: tokenise(self.corpus, splitting, self.progress))

    @cached_property
    def documents(self) -> Documents:
        inputs = self.tokens, automatic.document_unit(self.corpus, self.settings), self.settings.drop_duplicates
        return self._stage("documents", inputs, lambda: find_documents(self.corpus, *inputs, self.progress))

    @cached_property
    def wording(self) -> Wording:
        inputs = self.documents, *(getattr(self.settings, name) for name in SETTINGS_USED)
        return self._stage(
            "wording", inputs, lambda: choose_words(self.tokens, self.documents, self.settings, self.progress)
        )

    @cached_property
    def resolved(self) -> Settings:
        return automatic.resolve(self.corpus, self.settings, self.wording.lexicon, len(self.documents))

    @property
    def sentences(self) -> Ints:
        return self._stage(
            "sentences", (self.wording,), lambda: sentence_starts(self.tokens, self.wording, self.progress)
        )

    @cached_property
    def stream(self) -> Stream:
        size = self.wording.lexicon.size_at(self.resolved.min_count or 1)
        if size < 2:
            raise UserError(self._why_too_few_words())
        boundary = self.settings.boundary

        def make() -> Stream:
            starts = self.documents.starts if boundary == "document" else self.documents.line_starts
            starts = self.sentences if boundary == "sentence" else starts
            return make_stream(self.wording, self.documents, starts, size, self.progress)

        return self._stage("stream", (self.wording, boundary, size), make)

    @cached_property
    def window(self) -> int | None:
        return self.resolved.window if self.settings.matrix == "words" else None

    @cached_property
    def wanted(self) -> int:
        return max(self.settings.skip + (self.resolved.dimensions or 0), LEAST_SINGULAR_VALUES)

    @property
    def counts(self) -> Sparse:
        def make() -> Sparse:
            if self.window:
                return count_pairs(self.stream, self.window, False, self.progress)
            return count_in_documents(self.stream, self.progress)

        return self._stage("counts", (self.stream, self.window), make)

    @cached_property
    def uses(self) -> Ints:
        return self.wording.lexicon.counts[: self.stream.size]

    def _bytes_needed(self) -> tuple[float, float]:
        return memory.bytes_needed(self.uses, self.window, len(self.documents), self.wanted)

    @cached_property
    def weights(self) -> Weights:
        name = self.resolved.weighting or "counts"

        def make() -> Weights:
            for_matrix, for_svd = self._bytes_needed()
            memory.check_fits(for_matrix, for_svd if self.will_factorise else 0)
            tapered = self.window if is_tapered(name) else None
            counts = count_pairs(self.stream, tapered, True, self.progress) if tapered else self.counts
            return weigh(counts, name, self.uses, self.progress)

        return self._stage("weights", (self.stream, self.window, name), make)

    @cached_property
    def factors(self) -> Factors:
        weights = self.weights
        if not weights.matrix.nnz and not self.counts.nnz:
            raise UserError(tr("No two words stand near each other. Put several words on a line or in a sentence."))

        def make() -> Factors:
            _, for_svd = self._bytes_needed()
            memory.check_fits(0, for_svd)
            return factorise(weights.matrix, self.wanted, self.window is not None, self.progress)

        _, known = self.cache.get("factors", ((), None))
        if known and len(known.s) == known.asked < self.wanted:
            del self.cache["factors"]
        return self._stage("factors", (weights,), make)

    def space(self) -> Space:
        rank, skip = len(self.factors.s), self.settings.skip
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
        inputs = self.factors, skip, self.resolved.dimensions or 1, self.resolved.power or 0.0
        return self._stage("space", inputs, lambda: make_space(*inputs))

    def counted(self) -> Counted:
        tokens, wording = self.tokens, self.wording

        def statistics() -> tuple[Ints, Ints]:
            in_documents = document_counts(wording, self.documents, self.progress)
            return in_documents, words_before(wording, tokens.part_starts, self.progress)

        def make() -> Counted:
            numbers = self._stage("statistics", (wording,), statistics)
            return Counted(tokens, wording, self.stream, self.counts, self.weights, len(self.sentences), *numbers)

        return self._stage("counted", (self.weights,), make)

    def _why_too_few_words(self) -> str:
        lexicon = self.wording.lexicon
        if not len(self.documents) and any(source.left_out for source in self.corpus.sources):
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
