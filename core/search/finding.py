"""Finds every occurrence of many plain phrases and patterns, in one pass over the text."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain, compress, pairwise

import numpy as np
import polars as pl

from core.arrays import Ints
from core.errors import UserError
from core.language import tr
from core.parallel import in_background, results, slices
from core.progress import Progress
from core.search.characters import Characters
from core.search.matches import Matches
from core.search.sequences import Sequences
from core.search.syntax import is_pattern, split_quoted
from core.search.terms import Term, segmented, split_phrases
from core.text import scanning, segmenting
from core.text.index import Index

_LONGEST = 400


@dataclass(frozen=True, eq=False)
class Occurrences:
    """Matches that may still overlap, and need not be in text order."""

    matches: Matches
    has_lone_star: bool


def find_phrases(index: Index, phrases: Sequence[str], end: int, progress: Progress) -> dict[str, Occurrences]:
    """Searches the tokens up to `end`. The phrases are distinct."""
    plan = in_background(lambda: _Plan(index, phrases), progress)

    def search(chunk: slice) -> list[tuple[Matches, Ints]]:
        found = [(finder.find(chunk), owners) for finder, owners in plan.finders]
        return [(matches, owners[numbers]) for (matches, numbers), owners in found]

    found = list(chain.from_iterable(results(search, slices(end, scanning.CHUNK), progress, tr("Searching"))))
    each = in_background(lambda: _by_phrase(found, len(phrases)), progress)
    return dict(zip(phrases, map(Occurrences, each, plan.has_lone_star), strict=True))


class _Plan:
    """Decides how each phrase is searched: as a word of the lexicon, as terms in a row, or as characters."""

    def __init__(self, index: Index, phrases: Sequence[str]) -> None:
        lexicon = index.lexicon
        is_word = lexicon.find_all(pl.Series(phrases, dtype=pl.String)) >= 0
        others = np.flatnonzero(~is_word).tolist()
        if any(len(phrases[number]) > _LONGEST for number in others):
            raise UserError(tr("A phrase of more than {most:,} characters is too long to search for.", most=_LONGEST))
        terms = dict(zip(others, split_phrases(index, [phrases[n] for n in others]) if others else [], strict=True))
        self.has_lone_star = [any(term.is_lone_star for term in terms.get(n, ())) for n in range(len(phrases))]
        runs = _unspaced_runs(index, terms)
        pieces = segmented(index, [term for number in runs for term in terms[number]]) if runs else {}

        sequences = [(number, [Term(phrases[number])]) for number in np.flatnonzero(is_word).tolist()]
        for number, own in terms.items():
            text = phrases[number]
            is_one_spelling = len(own) == 1 and own[0].kind == "spelling" and own[0] not in pieces
            if own and (number not in runs or is_pattern(text) or is_one_spelling):
                sequences.append((number, [piece for term in own for piece in pieces.get(term, [term])]))
            # "covid-*" is two words in a row, but also one word such as COVID-19.
            if is_pattern(text) and " " not in text and [Term(text)] != own and split_quoted(text) == [text]:
                sequences.append((number, [Term(text)]))
                self.has_lone_star[number] = False
        self.finders: list[tuple[Sequences | Characters, Ints]] = []
        can_match: set[int] = set()
        if sequences:
            owners = np.array([number for number, _ in sequences], np.int32)
            finder = Sequences(index, [own for _, own in sequences], is_word[owners].tolist())
            can_match = set(compress(owners.tolist(), finder.can_match))
            self.finders += [(finder, owners)] if can_match else []
        # The segmenter may have cut what a pattern takes for one word.
        if rest := [n for n, own in runs.items() if n not in can_match and not any(map(is_pattern, own))]:
            self.finders.append((Characters(index, [runs[number] for number in rest]), np.array(rest, np.int32)))


def _unspaced_runs(index: Index, terms: dict[int, list[Term]]) -> dict[int, list[str]]:
    """For each phrase with an unspaced script, its words as the lexicon spells them, without stars at the ends."""
    words = pl.Series([" ".join(t.text for t in own if t.kind != "symbol") for own in terms.values()], dtype=pl.String)
    is_unspaced = words.str.contains(segmenting.LETTER)
    spelled = index.lexicon.spell(words.filter(is_unspaced))
    return {n: text.strip("* ").split() for n, text in zip(compress(terms, is_unspaced), spelled, strict=True)}


def _by_phrase(found: list[tuple[Matches, Ints]], count: int) -> list[Matches]:
    """Empties `found`, because a long list of patterns has millions of matches."""
    matches = Matches.joined([matches for matches, _ in found])
    if count == 1:
        return [matches]
    owners = np.concatenate([np.empty(0, np.int32), *(owners for _, owners in found)])
    found.clear()
    matches = matches[np.argsort(owners.astype(np.min_scalar_type(count)), kind="stable")]  # Short numbers sort faster.
    edges = np.append(0, np.cumsum(np.bincount(owners, minlength=count))).tolist()
    return [matches[start:end] for start, end in pairwise(edges)]
