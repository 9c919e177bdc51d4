"""A vector for any set of uses, on the whole corpus's dimensions: à la carte embedding (Khodak et al. 2018).

A regression learns, from the text's own words, how the mean vector of a word's contexts gives the word's vector. It is
then applied to the contexts that a query has in one group. All groups share the dimensions, so none needs aligning.
"""

import numpy as np
from scipy import sparse

from core.arrays import Flags, Floats, Ints, best_first, unit_rows
from core.caching import cached_for
from core.model.model import Model
from core.parallel import run_all, slices
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.syntax import NEAR
from core.search.walking import word_matches, words_beside
from core.statistics.context_vectors import context_basis
from core.statistics.sampling_units import membership
from core.text.index import Index
from core.text.scanning import CHUNK

_WORDS_LEARNED, _USES_LEARNED = 4000, 40
"""The regression is fitted to so many of the most frequent words, and to about so many uses of each."""
_MOST_USES = 2000
_RIDGE = 0.3
_SIDES = (slice(0, 1), slice(NEAR, NEAR + 1), slice(0, 2 * NEAR))
"""The first two slices are the adjacent words, which show grammar. The third is the window, which shows subject."""


class ALaCarte:
    """A ridge regression from the mean vectors of a word's contexts to the word's own vector."""

    def __init__(self, model: Model, progress: Progress) -> None:
        self._index, self._words = model.index, model.space.words
        self._contexts, self._weights = context_basis(model)
        rows = np.flatnonzero(self._words.present)[:_WORDS_LEARNED]
        positions, owners = _drawn_uses(model.index, rows, progress)
        features = self._features(word_matches(model.index, positions), owners, len(rows), progress)
        targets, count = self._words.unit(rows), max(len(rows), 1)
        self._usual_features, self._usual_vector = features.sum(axis=0) / count, targets.sum(axis=0) / count
        features = unit_rows(features - self._usual_features).astype(np.float64)
        gram = features.T @ features
        ridge = np.eye(len(gram)) * (_RIDGE * np.trace(gram) / max(len(gram), 1) + 1e-9)
        self._transform = np.linalg.solve(gram + ridge, features.T @ (targets - self._usual_vector))

    def nearest(self, matches: Matches, allowed: Flags, count: int) -> Ints:
        """The allowed words that the whole text uses most as these matches are used."""
        some = matches.thinned(_MOST_USES)
        features = self._features(some, np.zeros(len(some), np.int32), 1, silent)[0]
        if not features.any():
            return np.empty(0, np.intp)
        cosines = self._words.cosines((features - self._usual_features) @ self._transform)
        return best_first(cosines, count, among=allowed[: len(cosines)] & (cosines > 0))

    def _features(self, matches: Matches, owners: Ints, count: int, progress: Progress) -> Floats:
        """For each owner, the mean context vector of its matches in each of `_SIDES`, joined into one row."""
        size = len(self._weights)

        def beside(chunk: slice) -> Ints:
            return np.vstack([words_beside(self._index, matches[chunk], step, NEAR) for step in (-1, 1)]).T

        around = run_all(beside, slices(len(matches), 1 << 14), progress)
        words, members = np.concatenate(around), membership(owners, count).T
        has_vector = (words >= 0) & (words < size)
        words, means = words * has_vector, []
        for side in _SIDES:
            weights = (self._weights[words] * has_vector)[:, side]
            edges = np.arange(len(words) + 1) * weights.shape[1]
            sums = members @ sparse.csr_array((weights.ravel(), words[:, side].ravel(), edges), (len(words), size))
            means.append(sums @ self._contexts / np.maximum(sums.sum(axis=1), 1e-9)[:, None])
        return np.hstack([*means[:-1], 2 * means[-1]])


@cached_for
def a_la_carte(model: Model, progress: Progress = silent) -> ALaCarte:
    return ALaCarte(model, progress)


def _drawn_uses(index: Index, rows: Ints, progress: Progress) -> tuple[Ints, Ints]:
    """The positions of some uses of each of these words, and which of the words each is."""
    wording, owner_of_form = index.wording, index.wording.owner_of_form(rows)
    chances = np.append(_USES_LEARNED / index.lexicon.counts[rows], 0).astype(np.float32)[owner_of_form]

    def draw(chunk: slice) -> Ints:
        lots = np.random.default_rng(chunk.start).random(chunk.stop - chunk.start, np.float32)
        return np.asarray(np.flatnonzero(lots < chances.take(wording.ids[chunk])) + chunk.start)

    positions = np.concatenate(run_all(draw, slices(len(wording.ids), CHUNK), progress))
    return positions, owner_of_form[wording.ids[positions]]
