"""Nearest words, by cosine over the vectors."""

import re
from dataclasses import dataclass
from difflib import get_close_matches

import numpy as np
import polars as pl

from core.arrays import Floats, Ints, best_first
from core.caching import cached
from core.errors import UserError
from core.language import tr, tr_count
from core.model.model import Model
from core.model.space import Vectors
from core.text.lexicon import Status

_OPERATOR = re.compile(r"\s*([+＋])\s*|(?:^|\s+)([-−－])\s*|(?<=[\u2e80-\u9fff])([-−－])\s*")


@dataclass(frozen=True, eq=False)
class Ranking:
    """Rows of some matrix with their scores, best first."""

    rows: Ints
    scores: Floats

    @staticmethod
    def of(scores: Floats, count: int) -> "Ranking":
        rows = best_first(scores, count)
        return Ranking(rows, scores[rows])


def nearest(vectors: Vectors, direction: Floats, count: int, exclude: list[int], among: int | None = None) -> Ranking:
    """`among` limits the search to the first rows, which are the most frequent words."""
    cosines = vectors.cosines(direction)
    cosines[exclude] = -np.inf
    # Rounded, so that words with the same vector always come in the same order.
    rows = best_first(np.round(cosines[:among], 6), count)
    return Ranking(rows, cosines[rows])


def neighbours(model: Model, row: int, count: int = 10, least_uses: int = 1) -> Ranking:
    return nearest_to_sum(model, [(row, 1)], count, least_uses)


def nearest_to_sum(model: Model, terms: list[tuple[int, int]], count: int = 10, least_uses: int = 1) -> Ranking:
    """Words near a sum of words, each a row and its sign. The words themselves are left out."""
    rows, signs = [row for row, _ in terms], np.array([sign for _, sign in terms], np.float32)
    among = model.words_used(least_uses)
    return nearest(model.space.words, signs @ model.space.words.unit(rows), count, rows, among)


def parse_sum(model: Model, typed: str) -> list[tuple[int, int]]:
    """The terms of "king - man + woman". A single word, even one with a hyphen or a plus, is one term."""
    if not _OPERATOR.search(typed) or model.lexicon.find(typed) is not None:
        return [(row_of(model, typed), 1)]
    terms, sign, start = [], 1, 0
    for operator in [*_OPERATOR.finditer(typed), None]:
        if word := typed[start : operator.start() if operator else None].strip():
            terms.append((row_of(model, word), sign))
        if operator:
            sign, start = 1 if operator[1] else -1, operator.end()
    return terms or [(row_of(model, typed), 1)]


class UnknownWordError(UserError):
    def __init__(self, reason: str, model: Model, typed: str) -> None:
        super().__init__(reason)
        self._model, self._typed = model, typed

    @cached
    def spellings(self) -> list[str]:
        """Found only when they are wanted, since every query starts as an unknown word."""
        return near_spellings(self._model, self._typed)


def row_of(model: Model, typed: str) -> int:
    """The row of a word that has a vector. For any other, the error says why not."""
    index = model.lexicon.find(typed)
    if index is not None and index < len(model.words) and model.space.words.lengths[index] > 0:
        return index
    raise UnknownWordError(_why_missing(model, typed.strip(), index), model, typed)


def _why_missing(model: Model, word: str, index: int | None) -> str:
    if index is None:
        return tr("“{word}” does not occur in the text.", word=word)
    status = model.lexicon.statuses[index]
    if status == Status.IGNORED:
        return tr("“{word}” is ignored by one of your word rules.", word=word)
    if status == Status.FUNCTION_WORD:
        return tr("“{word}” is a function word, and the settings leave those out.", word=word)
    if status == Status.NUMBER:
        return tr("“{word}” is a number, and the settings leave those out.", word=word)
    if index >= len(model.words):
        return tr_count(
            int(model.lexicon.counts[index]),
            "“{word}” is too rare: it occurs once, and the minimum count is {least}.",
            "“{word}” is too rare: it occurs {n} times, and the minimum count is {least}.",
            word=word,
            least=model.resolved.min_count,
        )
    return tr("“{word}” has no vector: it shares no company with the words that the dimensions describe.", word=word)


def near_spellings(model: Model, typed: str, count: int = 5) -> list[str]:
    word = typed.strip().lower()[:40]
    if not word:
        return []
    words = model.words.filter(pl.Series(model.space.words.present))
    lowered = words.str.to_lowercase()
    # difflib is slow, so it sees only the words that share most letters and pairs of letters.
    pieces = [*set(word), *{word[i : i + 2] for i in range(len(word) - 1)}]
    shared = lowered.str.extract_many(pieces, overlapping=True).list.len().to_numpy()
    likely = best_first(shared / (lowered.str.len_chars().to_numpy() + 2.0 * len(word)), 300)
    original = dict(zip(lowered.gather(likely), words.gather(likely), strict=True))
    return [original[match] for match in get_close_matches(word, original, count, 0.5 if len(word) < 4 else 0.7)]


def completions(model: Model, typed: str, count: int = 12) -> list[str]:
    """`typed` with its last word finished in each way that the text offers, most frequent first."""
    start = max((operator.end() for operator in _OPERATOR.finditer(typed)), default=0)
    prefix = model.lexicon.spell(pl.Series([typed[start:]]))[0]
    if not prefix:
        return []
    fits = model.words.str.starts_with(prefix) & pl.Series(model.space.words.present)
    return [typed[:start] + word for word in model.words.filter(fits).head(count)]
