"""A text that is being coded, with all that is slow to work out from it and does not depend on the user's decisions."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

import numpy as np

from core.arrays import Flags
from core.caching import StageCache
from core.coding.descriptions import Descriptions, describe
from core.coding.sequences import word_sequences
from core.corpus import Corpus, Source
from core.documents import Documents
from core.progress import Progress, unseen
from core.rules import typed_terms
from core.search.matches import Matches
from core.search.queries import find_any
from core.search.word_lists import WordList
from core.settings import Settings
from core.text.index import Index, make_index
from core.text.tokens import Tokens
from core.text.wording import SETTINGS_USED
from core.views.themes.codebook import Lesson
from core.views.themes.mixture import MOST_PASSAGES
from core.views.themes.terms import Terms, find_terms
from core.views.themes.typical_words import Describer, Typical
from core.views.themes.units import FEW_DOCUMENTS, Units


@dataclass(frozen=True, eq=False)
class CodedText:
    """An index with its cached stages. Changing a column, or a setting of the vectors alone, keeps them."""

    index: Index
    settings: Settings
    stages: StageCache = field(default_factory=StageCache)

    @staticmethod
    def cached(
        cache: StageCache, tokens: Tokens, documents: Documents, settings: Settings, index: Callable[[], Index]
    ) -> "CodedText":
        """`index` is called only if the cache has no text with these documents and words."""
        inputs = tokens, documents.unit, documents.among_everything.tobytes()
        words = (getattr(settings, name) for name in SETTINGS_USED)
        return cache.get("coded text", (*inputs, *words), lambda: CodedText(index(), settings))

    def terms(self, progress: Progress) -> Terms:
        return self.stages.get("terms", (), lambda: find_terms(self.index, progress))

    def units(self, unit: str, progress: Progress) -> Units:
        """Left to itself, it counts passages if there are few documents, and at least twice as many passages."""

        def make() -> Units:
            documents = len(self.index.documents)
            if unit == "passages" or (unit == "auto" and documents < FEW_DOCUMENTS):
                passages = Units.of_passages(self.terms(progress))
                if unit == "passages" or len(passages) >= 2 * documents:
                    return passages
            return Units.of_documents(self.index)

        return self.stages.get("units", (unit,), make)

    def descriptions(self, units: Units, lessons: Sequence[Lesson], progress: Progress) -> Descriptions:
        """A row for each unit, and then for each lesson. Blanks and non-answers have no features."""
        texts = tuple(lesson.text for lesson in lessons)

        def make() -> Descriptions:
            sequences = word_sequences(self.index, units.starts, np.where(units.is_answered, units.ends, units.starts))
            if lessons:
                corpus = Corpus((Source("lessons", texts, text_column="text"),))
                other = make_index(corpus, replace(self.settings, drop_duplicates=False), unseen(progress))
                sequences = sequences.stacked(word_sequences(other, other.documents.starts, other.documents.ends))
            return describe(sequences, progress)

        return self.stages.get("descriptions", (units, texts), make)

    def matches(self, rule: str, lists: Sequence[WordList], progress: Progress) -> Matches:
        known: dict[str, Matches] = self.stages.get("matches", (lists,), dict)
        if rule not in known:
            known[rule] = find_any(self.index, typed_terms(rule), lists, unseen(progress))
        return known[rule]

    def typical(self, passages: Flags, progress: Progress) -> Typical:
        """The words and phrases that mark the flagged passages."""
        terms = self.terms(progress)

        def make() -> Describer:
            answered = np.flatnonzero(self.index.is_answered[terms.passage_documents])
            return Describer(terms, terms.sample(answered, 2 * MOST_PASSAGES))

        progress("", 0)
        return self.stages.get("describer", (), make).describe(passages)
