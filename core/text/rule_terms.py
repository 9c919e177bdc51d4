"""Finds the terms that rules name, however the splitter has cut them."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

import numpy as np
import polars as pl

from core.settings import Settings
from core.text import segmenting
from core.text.patterns import TITLE
from core.text.spelling import spellings
from core.text.splitting import Splitting, split_texts

_LONGEST_RECUT = 10
"""A term of n characters can be cut in 2ⁿ⁻¹ ways, so a longer one is only looked for as the splitter cuts it."""


def splitting_for(settings: Settings) -> Splitting:
    """A term in an unspaced script must already be whole when the text is segmented.

    Merging or ignoring a word that the segmenter knows protects nothing, so that 大学 does not break up 大学生. Nor
    does ignoring two characters: stop lists have 好的, which would tear 不好的 apart.
    """
    chosen = {"zh", "ja"}.intersection(settings.languages)
    is_japanese = chosen == {"ja"} if len(chosen) == 1 else None
    plain = Splitting(settings.split, settings.joins_lines, emoji=settings.emoji, is_japanese=is_japanese)
    if not settings.rules:
        return plain
    whole = _runs([rule.word for rule in settings.rules if rule.action == "keep"])
    merged = _runs([term for rule in settings.rules if rule.action == "merge" for term in (rule.word, rule.into)])
    ignored = _runs([rule.word for rule in settings.rules if rule.action == "ignore"])
    others = pl.concat([merged, ignored.filter(ignored.str.len_chars() > 2)])
    if len(others):
        whole = pl.concat([whole, others.filter(split_texts(others, plain)[1] > 1)])
    return replace(plain, whole=tuple(whole.unique().sort()))


def spell(terms: Sequence[str], settings: Settings) -> pl.Series:
    typed = pl.Series([" ".join(term.split()) for term in terms], dtype=pl.String)
    return spellings(typed, settings.split, settings.lower_case)


def cut_terms(settings: Settings, spelled: pl.Series) -> dict[tuple[str, ...], str]:
    """Each row of tokens that stands for a term of the rules, with that term. `spelled` has the text's tokens."""
    about_words = [rule for rule in settings.rules if not rule.is_about_answers]
    terms = spell([term for rule in about_words for term in (rule.word, rule.into) if term], settings)
    terms = terms.unique(maintain_order=True)
    if terms.is_empty():
        return {}
    protecting = splitting_for(settings)
    ways = [
        (term, way)
        for splitting in dict.fromkeys((protecting, replace(protecting, whole=())))
        for term, pieces in zip(terms, tokens_of_each(terms, splitting), strict=True)
        for way in (written_ways(pieces) if pieces == term.split(" ") else [tuple(pieces)])
    ]
    short = terms.filter(terms.str.contains(f"^{segmenting.RUN}$") & (terms.str.len_chars() <= _LONGEST_RECUT))
    ways += _hashtags(settings, spelled)
    parts = [term[start:end] for term in short for end in range(len(term) + 1) for start in range(end)]
    known = set(spelled.filter(spelled.is_in([*parts, *(piece for _, way in ways for piece in way)])))
    ways += [(term, way) for term in short for way in _segmentations(term, known)]
    # The longer term wins where two overlap, and otherwise the earlier rule.
    found: dict[tuple[str, ...], str] = {}
    for term, way in sorted(ways, key=lambda item: -len(item[0])):
        if len(way) > 1 and known.issuperset(way):
            found.setdefault(way, term)
    return found


def _hashtags(settings: Settings, spelled: pl.Series) -> list[tuple[str, tuple[str, ...]]]:
    """The splitter parts # from its word, so a pattern such as `#*` needs each such pair joined."""
    if not any(rule.is_pattern and rule.word.startswith("#") for rule in settings.rules):
        return []
    return [("#" + word, ("#", word)) for word in spelled.filter(spelled.str.contains(r"^\pL")).unique().sort()]


def _runs(terms: Sequence[str]) -> pl.Series:
    """The stretches of two or more unspaced letters in the terms."""
    unusual = pl.Series([term for term in terms if not term.isascii()], dtype=pl.String)
    if unusual.is_empty():
        return unusual
    runs = segmenting.normalised(unusual).str.extract_all(segmenting.RUN).explode(empty_as_null=False)
    return runs.filter(runs.str.len_chars() > 1)


def tokens_of_each(terms: pl.Series, splitting: Splitting) -> list[list[str]]:
    pieces, lengths = split_texts(terms, splitting)
    listed = pieces.to_list()
    return [listed[start:end] for start, end in pairwise(np.cumsum([0, *lengths]))]


def written_ways(words: list[str]) -> Iterator[tuple[str, ...]]:
    """The words in a row; and for "mr darcy" or "ice cream" also "Mr. Darcy" and "ice-cream"."""
    yield tuple(words)
    yield tuple(token for word in words for token in ("-", word))[1:]
    dotted = ((word, ".") if re.fullmatch(TITLE, word) else (word,) for word in words[:-1])
    yield (*(token for tokens in dotted for token in tokens), words[-1])


def _segmentations(term: str, known: Container[str]) -> Iterator[tuple[str, ...]]:
    """Every way to make the term of known tokens. A segmenter cuts one term differently in different sentences."""
    if term in known:
        yield (term,)
    for cut in range(1, len(term)):
        if term[:cut] in known:
            yield from ((term[:cut], *rest) for rest in _segmentations(term[cut:], known))
