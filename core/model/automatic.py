"""The values of settings that follow the corpus. docs/methods.md gives the reasons."""

from dataclasses import replace

import numpy as np

from core.corpus import Corpus
from core.settings import WEIGHTINGS_OF, Settings
from core.text.documents import document_unit
from core.text.lexicon import Lexicon

_MIN_COUNT_FROM = ((100_000, 5), (50_000, 4), (15_000, 3), (2_000, 2), (0, 1))


def resolve(corpus: Corpus, settings: Settings, lexicon: Lexicon, documents: int) -> Settings:
    """The settings with a value for each automatic one."""
    words = lexicon.total
    min_count = next(count for size, count in _MIN_COUNT_FROM if words >= size)
    by_word = settings.matrix == "words"
    if not by_word:
        min_count = min(min_count, 2) if words < 1_000_000 else min_count
    size = lexicon.size_at(settings.min_count or min_count)
    if by_word:
        power = round(20 * by_size(words, 0.7, 0.3)) / 20
        # Near the matrix's rank, all words are equally far apart.
        dimensions = _rounded(by_size(words, 100, 400), min(size / 4, words**0.5 / 2))
    else:
        power, dimensions = 1.0, _rounded(3 * documents**0.5, min(200, documents / 2, size / 4))
    automatic = {
        "window": round(by_size(words, 18, 10)),
        "min_count": min_count,
        "dimensions": dimensions,
        "power": power,
        "weighting": WEIGHTINGS_OF[settings.matrix][0],
        "document": document_unit(corpus, settings),
    }
    return replace(settings, **{name: value for name, value in automatic.items() if getattr(settings, name) is None})  # type: ignore[arg-type]


def by_size(words: int, small: float, large: float) -> float:
    """Goes evenly from one value to the other with the logarithm of the text's size, between a novel and a library."""
    return float(np.interp(np.log(max(words, 1)), np.log([200_000, 10_000_000]), [small, large]))


def _rounded(dimensions: float, cap: float) -> int:
    """A round number, so that a small edit seldom changes it, and never above the cap, unless that is below 2."""
    dimensions = min(dimensions, cap)
    step = 50 if dimensions > 90 else 10 if dimensions > 15 else 1
    return max(2, min(round(dimensions / step) * step, int(cap)))
