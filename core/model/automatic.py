"""The values of settings that follow the corpus. docs/methods.md gives the reasons."""

from dataclasses import replace

import numpy as np

from core.corpus import Corpus
from core.model.svd import LARGEST_EXACT, Factors
from core.settings import WEIGHTINGS_OF, Settings
from core.text.documents import document_unit
from core.text.lexicon import Lexicon

_MIN_COUNT_FROM = ((100_000, 5), (50_000, 4), (15_000, 3), (2_000, 2), (0, 1))
_MOST_DIMENSIONS = 300
_FEW_SENTENCES = 2000
"""A text with fewer words than this."""
_MAIN_GROUP = 0.8
"""A group with this share of the words is the text, and the rest are strays."""
_LEAST_ENTRY = 0.01
"""A dimension describes a word if the word's entry in it is at least this."""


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
        dimensions = _rounded(by_size(words, 100, 400), min(_MOST_DIMENSIONS, size / 4, words**0.5 / 2))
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


def is_few_sentences(resolved: Settings, lexicon: Lexicon) -> bool:
    """Such a text falls into groups of words that never meet, and is small enough to be factored whole."""
    return lexicon.total < _FEW_SENTENCES and lexicon.size_at(resolved.min_count or 1) <= LARGEST_EXACT


def with_every_word(settings: Settings, resolved: Settings, lexicon: Lexicon, factors: Factors) -> Settings:
    """For a few sentences, raises automatic dimensions until each word that has company has a vector.

    If the words fall into groups that never meet, the first dimension holds what one group shares, and not frequency.
    Skipping it would make that group's words look like opposites, so it is kept, beside the usual number.
    """
    if settings.dimensions or not is_few_sentences(resolved, lexicon) or not len(factors.s):
        return resolved
    describes = np.abs(factors.u) >= _LEAST_ENTRY
    describes = describes[describes.any(axis=1)]
    is_split = np.count_nonzero(factors.u[:, 0]) < _MAIN_GROUP * len(describes)
    skip, dimensions = settings.skip, resolved.dimensions or 0
    if skip == 1 and (is_split or not describes[:, 1:].any(axis=1).all()):
        skip, dimensions = 0, min(dimensions + 2, len(factors.s))  # One more for each of two groups.
    needed = int(describes[:, skip:].argmax(axis=1).max()) + 1 if skip < len(factors.s) else 0
    return replace(resolved, skip=skip, dimensions=max(dimensions, needed))


def by_size(words: int, small: float, large: float) -> float:
    """Goes evenly from one value to the other with the logarithm of the text's size, between a novel and a library."""
    return float(np.interp(np.log(max(words, 1)), np.log([200_000, 10_000_000]), [small, large]))


def _rounded(dimensions: float, cap: float) -> int:
    """A round number, so that a small edit seldom changes it, and never above the cap, unless that is below 2."""
    dimensions = min(dimensions, cap)
    step = 50 if dimensions > 90 else 10 if dimensions > 15 else 1
    return max(2, min(round(dimensions / step) * step, int(cap)))
