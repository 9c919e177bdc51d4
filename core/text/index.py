"""The index of a text: its words, their positions and its documents. It needs no matrix and no SVD."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints
from core.caching import StageCache, cached
from core.corpus import Corpus
from core.documents import Documents
from core.progress import Progress, silent
from core.settings import Settings
from core.text.documents import document_unit, find_documents
from core.text.lexicon import Lexicon
from core.text.tallies import document_counts, sentence_starts, words_before
from core.text.terms import splitting_for
from core.text.tokens import Tokens, tokenise
from core.text.wording import SETTINGS_USED, Wording, choose_words


@dataclass(frozen=True, eq=False)
class Index:
    """It never changes, so any thread may read it. Settings that act after the words leave it the same object."""

    tokens: Tokens
    documents: Documents
    wording: Wording
    sentence_starts: Ints
    """The position of each sentence's first word."""
    document_counts: Ints
    """For each word of the lexicon, how many documents have it."""
    words_before_page: Ints
    """For each of the tokens' pages, how many words come before it; then the total."""

    @property
    def corpus(self) -> Corpus:
        return self.documents.corpus

    @property
    def lexicon(self) -> Lexicon:
        return self.wording.lexicon

    @cached
    def always_capitalised(self) -> Flags:
        """Whether each word of the lexicon is only ever written with a capital. Most such words are names."""
        words = self.wording.word_of_form[: len(self.tokens.forms)]
        is_capital = self.tokens.forms.str.contains(r"^\p{Lu}\p{Ll}").to_numpy()
        is_small = ~self.tokens.forms.str.contains(r"^\p{Lu}").to_numpy()
        found = np.zeros(len(self.lexicon.words) + 1, bool)
        found[words[is_capital]] = True
        found[words[is_small]] = False
        return found[:-1]

    def words_in(self, source: int, entry: int) -> int:
        """The length of a file, or of a table's row."""
        first, end = self.tokens.first_pages[source : source + 2]
        first, end = (first + entry, first + entry + 1) if self.corpus.sources[source].is_table else (first, end)
        return int(self.words_before_page[end] - self.words_before_page[first])

    def notices(self) -> list[str]:
        """What was left out of the text, and why."""
        return [*self.tokens.notices, *self.documents.notices()]


def make_index(
    corpus: Corpus, settings: Settings, progress: Progress = silent, cache: StageCache | None = None
) -> Index:
    return Indexer(corpus, settings, progress, cache or StageCache()).index


class Indexer:
    """The stages from a corpus to its index. Each is computed when it is first needed, unless the cache has it."""

    def __init__(self, corpus: Corpus, settings: Settings, progress: Progress, cache: StageCache) -> None:
        self.corpus, self.settings, self.progress, self.cache = corpus, settings, progress, cache

    @property
    def tokens(self) -> Tokens:
        splitting = self.cache.get("splitting", (self.settings,), lambda: splitting_for(self.settings))
        inputs = self.corpus.sources, splitting
        return self.cache.get("tokens", inputs, lambda: tokenise(self.corpus, splitting, self.progress))

    @cached
    def documents(self) -> Documents:
        inputs = self.tokens, document_unit(self.corpus, self.settings), self.settings.drop_duplicates
        return self.cache.get("documents", inputs, lambda: find_documents(self.corpus, *inputs, self.progress))

    @cached
    def wording(self) -> Wording:
        inputs = self.documents, *(getattr(self.settings, name) for name in SETTINGS_USED)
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
        def make() -> Index:
            tokens, documents, wording = self.tokens, self.documents, self.wording
            in_documents = document_counts(wording, documents, self.progress)
            before_pages = words_before(wording, tokens.page_starts, self.progress)
            return Index(tokens, documents, wording, self.sentence_starts, in_documents, before_pages)

        return self.cache.get("index", (self.wording,), make)
