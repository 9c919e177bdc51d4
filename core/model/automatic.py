"""The values of settings that follow the corpus. docs/methods.md gives the reasons."""

from dataclasses import replace

from core.corpus import Corpus
from core.settings import WEIGHTINGS_OF, Settings
from core.text.documents import document_unit
from core.text.lexicon import Lexicon

_MIN_COUNT_FROM = ((100_000, 5), (50_000, 4), (15_000, 3), (2_000, 2), (0, 1))
_WINDOW_FROM = ((1_500_000, 5), (300_000, 8), (0, 4))


def resolve(corpus: Corpus, settings: Settings, lexicon: Lexicon, documents: int) -> Settings:
    """The settings with a value for each automatic one."""
    words = lexicon.total
    min_count = next(count for size, count in _MIN_COUNT_FROM if words >= size)
    by_word = settings.matrix == "words"
    if not by_word:
        min_count = min(min_count, 2) if words < 1_000_000 else min_count
    size = lexicon.size_at(settings.min_count or min_count)
    automatic = {
        "window": next(window for size, window in _WINDOW_FROM if words >= size),
        "min_count": min_count,
        "dimensions": _word_dimensions(words, size) if by_word else _document_dimensions(documents, size),
        "power": 0.4 if by_word else 1.0,
        "weighting": WEIGHTINGS_OF[settings.matrix][0],
        "document": document_unit(corpus, settings),
    }
    return replace(settings, **{name: value for name, value in automatic.items() if getattr(settings, name) is None})  # type: ignore[arg-type]


def _word_dimensions(words: int, vocabulary: int) -> int:
    """100 for a million words, growing slowly, and well short of the rank, where all words are equally far apart."""
    grown = min(max(words**0.5 / 10, 20), 250)
    return _rounded(min(grown, vocabulary / 4))


def _document_dimensions(documents: int, vocabulary: int) -> int:
    return _rounded(min(3 * documents**0.5, 200, documents / 2, vocabulary / 4))


def _rounded(dimensions: float) -> int:
    step = 50 if dimensions > 90 else 10 if dimensions > 15 else 1
    return max(2, round(dimensions / step) * step)
