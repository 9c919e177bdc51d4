"""The index of a text: its words, their positions and its documents. It needs no matrix and no SVD."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import wraps
from typing import Concatenate, cast

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.caching import Rest, StageCache, T, cached, cached_for
from core.columns.editing import exclusion_notices
from core.columns.filtering import counted
from core.corpus import Corpus
from core.documents import Documents
from core.progress import Progress, silent
from core.settings import Settings
from core.text.answers import Answers, find_answers
from core.text.documents import document_unit, find_documents, without_duplicates
from core.text.lexicon import Lexicon
from core.text.rule_terms import splitting_for
from core.text.tallies import document_counts, markup_notices, sentence_starts, words_before
from core.text.tokens import Tokens, tokenise
from core.text.wording import SETTINGS_USED, Wording, choose_words


@dataclass(frozen=True, eq=False)
class Index:
    """A text's tokens, documents and words.

    It never changes, so any thread may read it. Settings that act only on the model leave it the same object.
    """

    tokens: Tokens
    documents: Documents
    wording: Wording
    sentence_starts: Ints
    """The position of each sentence's first word."""
    document_counts: Ints
    """For each word of the lexicon, how many documents have it."""
    markup_notices: tuple[str, ...]

    @property
    def corpus(self) -> Corpus:
        return self.documents.corpus

    @property
    def lexicon(self) -> Lexicon:
        return self.wording.lexicon

    @cached
    def document_lengths(self) -> Ints:
        """Each document's running words, whether the model counts them or not."""
        return np.diff(words_before(self.wording, self.documents.ends), prepend=0)

    @property
    def answers(self) -> Answers:
        """Which documents are blanks and non-answers. The first use takes a pass over the short documents."""
        return _answers(self)

    @cached
    def is_answered(self) -> Flags:
        """False for each blank and non-answer. Those keep their words, but are in no theme and no percentage base."""
        return ~(self.answers.is_blank | self.answers.is_non_answer)

    def notices(self) -> list[str]:
        """What was left out of the text, and why."""
        return [
            *self.tokens.notices,
            *self.markup_notices,
            *self.wording.notices(),
            *self.documents.notices(),
            *exclusion_notices(self.documents),
        ]


def cached_for_words(compute: Callable[Concatenate[Index, Rest], T]) -> Callable[Concatenate[Index, Rest], T]:
    """As `cached_for`, for a result that does not depend on the documents' columns, and so outlasts an edited cell."""
    kept = cached_for(lambda _, make: make())

    @wraps(compute)
    def get(index: Index, /, *args: Rest.args, **named: Rest.kwargs) -> T:
        return cast(T, kept(index.wording, lambda: compute(index, *args, **named)))

    return get


@cached_for_words
def _answers(index: Index) -> Answers:
    return find_answers(index.tokens, index.documents, index.wording.rules)


def make_index(
    corpus: Corpus, settings: Settings, progress: Progress = silent, cache: StageCache | None = None
) -> Index:
    return Indexer(corpus, settings, progress, cache or StageCache()).index


def all_documents(corpus: Corpus, settings: Settings, progress: Progress = silent) -> Documents:
    """The documents, whatever the filter says."""
    return Indexer(corpus, settings, progress, StageCache()).all_documents


class Indexer:
    """The stages from a corpus to its index. Each is computed when it is first needed, unless the cache has it."""

    def __init__(self, corpus: Corpus, settings: Settings, progress: Progress, cache: StageCache) -> None:
        self.corpus, self.settings, self.progress, self.cache = corpus, settings, progress, cache

    @cached
    def tokens(self) -> Tokens:
        splitting = self.cache.get("splitting", (self.settings,), lambda: splitting_for(self.settings))
        inputs = [source.text_key for source in self.corpus.sources], splitting
        earlier = self.cache.last("finished tokens")  # Unlike the stage below, this one outlasts a cancelled build.
        tokens = self.cache.get("tokens", inputs, lambda: tokenise(self.corpus, splitting, self.progress, earlier))
        self.cache.put("finished tokens", (), tokens)
        return tokens

    @cached
    def all_documents(self) -> Documents:
        """These may come from an earlier corpus with the same text and other columns."""
        inputs = self.tokens, document_unit(self.corpus, self.settings)
        return self.cache.get("all documents", inputs, lambda: find_documents(self.corpus, *inputs, self.progress))

    def derive(self, columns: Mapping[str, pl.Series]) -> None:
        """Gives the documents these columns, in every index that is made with this cache from now on."""
        if columns or self.cache.last("derived columns"):
            self.cache.put("derived columns", (self.all_documents,), columns)
            self.cache.forget("documents")

    @cached
    def documents(self) -> Documents:
        def make() -> Documents:
            derived: Mapping[str, pl.Series] = self.cache.get("derived columns", (self.all_documents,), dict)
            everything = replace(self.all_documents, corpus=self.corpus, derived=derived)
            kept = everything.only(counted(everything))
            return without_duplicates(kept, self.tokens, self.progress) if self.settings.drop_duplicates else kept

        return self.cache.get("documents", (self.all_documents, self.corpus, self.settings.drop_duplicates), make)

    @cached
    def wording(self) -> Wording:
        """It depends on which documents are counted and not on their columns, so a new column costs no SVD."""
        inputs = (
            self.all_documents,
            self.documents.among_everything.tobytes(),
            *(getattr(self.settings, name) for name in SETTINGS_USED),
        )
        return self.cache.get(
            "wording", inputs, lambda: choose_words(self.tokens, self.documents, self.settings, self.progress)
        )

    @property
    def sentence_starts(self) -> Ints:
        return self.cache.get(
            "sentences", (self.wording,), lambda: sentence_starts(self.tokens, self.wording, self.progress)
        )

    @property
    def index(self) -> Index:
        wording, documents = self.wording, self.documents
        counts = self.cache.get(
            "document counts", (wording,), lambda: document_counts(wording, documents, self.progress)
        )
        markup = self.cache.get("markup", (wording,), lambda: markup_notices(self.tokens, wording))
        return self.cache.get(
            "index",
            (wording, documents),
            lambda: Index(self.tokens, documents, wording, self.sentence_starts, counts, markup),
        )
