"""Chooses the words of a network and counts them together."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl
from scipy import sparse

from core.arrays import Flags, Floats, Ints, best_first
from core.caching import cached
from core.errors import UserError
from core.language import listed, paragraph, tr
from core.matrix.matrix_view import Axis, MatrixView
from core.progress import Progress, silent
from core.search.collocates import log_dice
from core.search.matched_words import matched_words
from core.search.matches import Matches
from core.search.queries import find_each, query_problem, word_of
from core.search.syntax import has_operator, is_pattern, split_alternatives, split_quoted
from core.search.word_lists import WordList, list_named, other_lists
from core.text.index import Index
from core.usage.content_words import content_words
from core.usage.word_classes import ALL_WORDS, ClassChoice
from core.views.network.cooccurrence import Cooccurrences, Nearness

MOST_NODES = 500
_USUAL_NODES = {"main": 50, "around": 25}
_MATCHES_READ = 500
_CANDIDATES = 3000
"""A word's collocates are sought among this many of the most telling words."""


@dataclass(frozen=True)
class Scope:
    """Which words a network is about."""

    mode: str = "main"
    """The most telling words; or `listed` for the queries; or `around` for the one query and its company."""
    queries: tuple[str, ...] = ()
    words: int = 0
    """How many words, unless they are listed. 0 is automatic."""

    @property
    def size(self) -> int:
        return min(max(self.words, 0), MOST_NODES) or _USUAL_NODES.get(self.mode, 0)


@dataclass(frozen=True, eq=False)
class Nodes:
    scope: Scope
    names: list[str]
    """Each node's word or query."""
    labels: list[str]
    uses: Cooccurrences
    together: Ints
    remarks: tuple[str, ...]

    @cached
    def counts(self) -> Ints:
        return np.bincount(self.uses.nodes, minlength=len(self.names))

    @cached
    def strengths(self) -> Floats:
        """Minus infinity for two words that are never together."""
        return log_dice(self.together, self.uses.frequencies[:, None], self.uses.frequencies)

    @cached
    def may_link(self) -> Flags:
        """Whether each pair meets at least as often as chance would have it. Listed words need only meet."""
        expected = self.uses.chance * np.outer(self.uses.frequencies, self.uses.frequencies)
        return np.asarray((self.together > 0) & ((self.together >= expected - 1e-9) | (self.scope.mode == "listed")))

    @cached
    def matrices(self) -> list[MatrixView]:
        words, passages = Axis.of_words(pl.Series(self.names)), self.uses.passages
        hint = tr("How often two of the network's words are together. Click a number for its passages.")
        counts = MatrixView("together", tr("Together"), hint, self.together, words, words, True, passages)
        hint = tr(
            "14 means always together, and each step down means half as often. The strongest cells are the links."
        )
        strengths = sparse.csr_array(np.where(self.together > 0, self.strengths, 0))
        return [
            counts,
            MatrixView("strength", tr("Strength (logDice)"), hint, strengths, words, words, False, passages),
        ]


def count_nodes(
    index: Index,
    scope: Scope,
    nearness: Nearness,
    lists: Sequence[WordList] = (),
    progress: Progress = silent,
    classes: ClassChoice = ALL_WORDS,
) -> Nodes:
    content = content_words(index)
    queries = list(scope.queries if scope.mode != "main" else ())
    if scope.mode == "listed" and len(queries) == 1 and (only := list_named(lists, queries[0])):
        queries, lists = list(only.queries), other_lists(lists, only.name)  # Among several, a word list is one node.
    problems = {query: query_problem(index.lexicon, query, lists) for query in queries[:MOST_NODES]}
    understood = [query for query, problem in problems.items() if not problem]
    found = dict(zip(understood, find_each(index, understood, lists, progress), strict=True))
    missing = [query for query, matches in found.items() if not len(matches)]
    remarks = [*filter(None, problems.values())][:1]
    remarks += [tr("Not found: {words}.", words=listed(missing, 12))] if missing else []
    # Two ways to type one word are one node.
    distinct = {(matches.starts.tobytes(), matches.ends.tobytes()): query for query, matches in reversed(found.items())}
    found = {query: matches for query, matches in found.items() if len(matches) and query in distinct.values()}
    is_counted = classes.allows(index, progress)[: nearness.counted_words or None]
    remarks += classes.remarks(index) if scope.mode != "listed" else []
    words = content.most_telling(scope.size if scope.mode == "main" else 0, is_counted)
    if scope.mode == "around" and found:
        words = _collocates(index, found[queries[0]], content.most_telling(_CANDIDATES, is_counted), nearness, progress)
        words = words[: scope.size - 1]
    if len(found) + len(words) < 2:
        raise UserError(paragraph([*remarks, tr("A network needs at least two words that occur together.")]))
    if max(len(queries), scope.words) > MOST_NODES:
        remarks.append(tr("A network shows at most {n:,} words.", n=MOST_NODES))
    uses = Cooccurrences.of(index, nearness, list(found.values()), words, progress)
    names = [*found, *index.lexicon.words.gather(words)]
    labels = [_label(index, query, matches, lists) for query, matches in found.items()]
    labels = [own if labels.count(own) == 1 else query for own, query in zip(labels, found, strict=True)]
    labels += content.spelled(words)
    return Nodes(scope, names, labels, uses, uses.together(progress), tuple(remarks))


def _collocates(index: Index, centre: Matches, candidates: Ints, nearness: Nearness, progress: Progress) -> Ints:
    """The candidates with the strongest links to the centre, apart from the words that it is made of."""
    own = index.wording.words_at(np.append(centre.starts, centre.ends - 1))
    candidates = candidates[~np.isin(candidates, own)]
    uses = Cooccurrences.of(index, nearness, [centre], candidates, progress)
    together, frequencies = uses.together_with(0)[1:], uses.frequencies
    strengths = log_dice(together, frequencies[:1], frequencies[1:])
    # One meeting says little, so it is enough only if there is nothing better.
    least = np.maximum(uses.chance * frequencies[0] * frequencies[1:] - 1e-9, 1 + ((together > 1).sum() >= 5))
    return np.asarray(candidates[best_first(strengths, MOST_NODES, among=together >= least)])


def _label(index: Index, query: str, matches: Matches, lists: Sequence[WordList]) -> str:
    """Alternatives, such as a character's names, are labelled by the first, and a pattern by its commonest match."""
    first = query if list_named(lists, query) else next(iter(split_alternatives(query)), query)
    if list_named(lists, first):
        return first
    if (word := word_of(index, first)) is not None:
        return content_words(index).spelled(np.array([word]))[0]
    if is_pattern(first) or has_operator(first) or split_quoted(first)[1:]:
        return content_words(index).with_capitals(matched_words(index, matches.thinned(_MATCHES_READ))["word"][0])
    return first
