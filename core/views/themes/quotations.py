"""Chooses the sentences that say a theme best."""

import numpy as np

from core.arrays import Ints, best_first, containing
from core.search.passages import Passages
from core.views.themes.terms import Terms
from core.views.themes.typical_words import Typical

QUOTATIONS = 3
_SHORT, _LONG = 14, 24
"""These lengths are in tokens. A passage up to the long one is quoted whole, and the short one is the ideal."""
_CANDIDATES = 60
_MOST_CHARACTERS = 360


class Quotable:
    """All short passages, and the sentences of the longer ones."""

    def __init__(self, terms: Terms) -> None:
        self._terms, sentences = terms, terms.index.sentence_starts
        owners = containing(terms.passage_starts, sentences)
        is_long = terms.passage_ends - terms.passage_starts > _LONG
        self._starts = np.sort(np.concatenate([terms.passage_starts, sentences[is_long[owners]]]))
        self._passages = containing(terms.passage_starts, self._starts)
        following = np.append(self._starts[1:], len(terms.index.wording.ids))
        self._ends = np.minimum(following, terms.passage_ends[self._passages])
        edges = np.append(np.searchsorted(terms.positions, self._starts), len(terms.positions))
        self._counts = terms.counted(edges)

    def choose(self, members: Ints, typical: Typical) -> list[str]:
        """From these passages, those with most of the typical words for their length.

        A word counts less once it has been quoted, so that the quotations differ (Carbonell and Goldstein 1998).
        """
        rows = np.flatnonzero(np.isin(self._passages, members))
        has_word = (self._counts[rows][:, typical.terms] > 0).astype(np.float32)
        lengths = self._ends[rows] - self._starts[rows]
        weights = np.sqrt(typical.scores)
        ease = np.maximum(lengths, _SHORT) ** -0.5 * np.minimum(lengths / _SHORT, 1) ** 0.5
        ease *= np.minimum(_LONG / np.maximum(lengths, 1), 1)
        documents, found = self._terms.passage_documents[self._passages[rows]], list[str]()
        while len(found) < QUOTATIONS:
            scores = has_word @ weights * ease
            best = best_first(scores, _CANDIDATES, among=scores > 0)
            if (row := next((row for row in best if self._quote(rows[row]) not in found), None)) is None:
                break
            found.append(self._quote(rows[row]))
            weights = weights * np.where(has_word[[row]].toarray()[0], 0.5, 1)
            ease[documents == documents[row]] *= 0.1
        return found

    def _quote(self, row: int) -> str:
        passage = Passages.of_stretches(self._terms.index, self._starts[[row]], self._ends[[row]])[0]
        # A sentence starts at its first word, so the mark that opens the next one would be left over.
        text = passage.text.removesuffix(' "').rstrip("“‘([（「 ")
        return text if len(text) <= _MOST_CHARACTERS else text[:_MOST_CHARACTERS] + "…"
