"""What each query of a word list finds, and which further words of the text would fit the list."""

from collections.abc import Iterator, Sequence

import numpy as np
import polars as pl

from core.arrays import Floats, Ints, best_first, ranges, unit_rows
from core.model.model import Model
from core.parallel import slices
from core.progress import Progress, silent
from core.search.matches import Matches
from core.search.passages import Passage, Passages
from core.search.queries import find_each, query_problem
from core.search.word_lists import WordList
from core.text.index import Index
from core.usage.content_words import content_words

_QUERIES_AT_ONCE = 400
"""The matches of thousands of patterns would take hundreds of megabytes."""
_REJECTED_WEIGHT = 0.3
_HALF_TRUSTED_USES = 3
"""A word with so few uses has half of its cosine, because a rare word is often near by chance."""


def query_uses(
    index: Index, queries: Sequence[str], others: Sequence[WordList] = (), progress: Progress = silent
) -> pl.DataFrame:
    """`query`, `uses` and `problem`, in the list's order. A query may name one of the `others`.

    A query that is not understood has no `uses`, and its `problem` says why.
    """
    problems = [query_problem(index.lexicon, query, others) for query in queries]
    understood = [query for query, problem in zip(queries, problems, strict=True) if not problem]
    found = map(len, _matches_of_each(index, understood, others, progress))
    uses = [None if problem else next(found) for problem in problems]
    return pl.DataFrame(
        [queries, uses, problems], {"query": pl.String, "uses": pl.Int64, "problem": pl.String}, orient="col"
    )


def suggestions(
    model: Model, word_list: WordList, others: Sequence[WordList] = (), count: int = 20, progress: Progress = silent
) -> dict[str, Passage]:
    """Each word with one of its passages, the best first.

    Words are ranked by relevance feedback (Rocchio 1971): near the mean of the list, and away from the rejected words.
    """
    index, vectors = model.index, model.space.words
    queries = [query for query in word_list.queries if not query_problem(index.lexicon, query, others)]
    found = _matches_of_each(index, queries, others, progress)
    members = [_words_found(index, matches, len(vectors)) for matches in found]
    directions = [_direction(model, rows, uses) for rows, uses in members]
    scores = vectors.cosines(np.sum(directions, axis=0)) if directions else np.full(len(vectors), -np.inf)
    rejected = index.lexicon.find_all(pl.Series(word_list.rejected, dtype=pl.String))
    rejected = rejected[(rejected >= 0) & (rejected < len(vectors))]
    scores -= _REJECTED_WEIGHT * vectors.cosines(vectors.unit(rejected).sum(axis=0)).clip(min=0)
    scores *= model.uses / (model.uses + _HALF_TRUSTED_USES)

    is_new = content_words(index).is_content[: len(vectors)] & (scores > 0)
    is_new[rejected] = False
    for rows, uses in members:
        is_new[rows[uses >= model.uses[rows]]] = False
    rows = best_first(scores, count, among=is_new)
    return dict(zip(model.words.gather(rows), _passages(index, rows, progress), strict=True))


def _matches_of_each(
    index: Index, queries: Sequence[str], others: Sequence[WordList], progress: Progress
) -> Iterator[Matches]:
    for batch in slices(len(queries), _QUERIES_AT_ONCE):
        yield from find_each(index, queries[batch], others, progress)


def _words_found(index: Index, matches: Matches, size: int) -> tuple[Ints, Ints]:
    """The rows of the words in the matches, and how many of their uses lie there."""
    inside = ranges(matches.starts, matches.ends - matches.starts)
    words, uses = np.unique(index.wording.words_at(inside), return_counts=True)
    has_row = (words >= 0) & (words < size)
    return words[has_row], uses[has_row]


def _direction(model: Model, rows: Ints, uses: Ints) -> Floats:
    """A word weighs little if most of its uses are outside the query, as those of "the" are outside a phrase."""
    weights = np.sqrt(uses) * uses / model.uses[rows]
    direction: Floats = unit_rows((weights @ model.space.words.unit(rows))[None])[0]
    return direction


def _passages(index: Index, words: Ints, progress: Progress) -> list[Passage]:
    """The middle use of each word, since a first use is often in a title or a table of contents."""
    found, owners = index.wording.uses_of(words, progress)
    middles = [own[len(own) // 2] for own in (found[owners == owner] for owner in range(len(words)))]
    return Passages.at(index, np.array(middles, np.int64)).read()
