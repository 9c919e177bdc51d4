"""Suggests frequent terms that the splitter has cut, such as "united nations" or 配送员."""

from collections.abc import Iterator

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.language import tr
from core.progress import Progress, silent
from core.search.terms import spelled_forms
from core.text import segmenting
from core.text.grammar import Role
from core.text.index import Index
from core.text.phrases import LEAST_USES, adjacent_pairs
from core.text.scanning import positions, tally
from core.text.splitting import Kind

_LEAST_ATTRACTION = 0.5
_LEAST_DEPENDENCE = 0.3
"""One part must have this share of its uses inside the term, which "young man" has not."""
_AFFIX_ATTRACTION = 0.58
"""A single character such as 员 ends many terms, so it depends on none of them."""
_USUAL = 0.75
"""A term grows by a neighbour that stands beside this share of its uses."""
_MOST_TOKENS = 4
"""Anything longer is a stock sentence, such as a web page's footer."""


def split_terms(index: Index, count: int = 150, progress: Progress = silent) -> pl.DataFrame:
    """`term`, its `pieces` and its `uses`, the most frequent first.

    A term starts as a pair with a high normalised PMI: two content words in a row, or any two words with a hyphen.
    """
    text = _Text(index)
    found: dict[tuple[int, ...], int] = {}
    for starts, length in text.seeds(count, progress):
        tokens, uses = text.grown(starts, length)
        if len(tokens) <= _MOST_TOKENS:
            found[tokens] = uses
    rows = [(text.term(tokens), text.words.gather(list(tokens)).to_list(), uses) for tokens, uses in found.items()]
    table = pl.DataFrame(rows, {"term": pl.String, "pieces": pl.List(pl.String), "uses": pl.Int64}, orient="row")
    return table.sort(-pl.col("uses"), "term").unique("term", keep="first", maintain_order=True).head(count)


class _Text:
    """The tokens, numbered by their spelling. Those that are already part of a phrase have the empty spelling."""

    def __init__(self, index: Index) -> None:
        spelled, self._ids = spelled_forms(index), index.wording.ids
        is_hyphen = (spelled == "-").to_numpy()
        spelled = spelled.zip_with(pl.Series((index.tokens.kinds <= Kind.NUMBER) | is_hyphen), pl.Series([""]))
        spelled = spelled.extend_constant("", len(index.wording.word_of_form) - len(spelled))
        self.words = spelled.unique().sort()
        self._word_of_form = self.words.search_sorted(spelled).to_numpy().astype(np.int32)
        self._uses = np.bincount(self._word_of_form, tally(self._ids, len(spelled))).astype(np.int64)
        is_plain = np.bincount(self._word_of_form, index.wording.forms["role"] != Role.CONTENT) > 0
        self._is_word: Flags = self.words.str.contains(r"\p{L}").to_numpy()
        self._is_content = self._is_word & ~is_plain
        self._is_hyphen: Flags = (self.words == "-").to_numpy()
        self._is_unspaced: Flags = self.words.str.contains(segmenting.LETTER).to_numpy()
        self._is_character = self._is_unspaced & (self.words.str.len_chars() == 1).to_numpy()

    def seeds(self, count: int, progress: Progress) -> Iterator[tuple[Ints, int]]:
        """For each of the most frequent pairs that hold together, where it starts and how many tokens it has."""
        step = tr("Looking for split terms")
        for length, eligible, link in ((2, self._is_content, None), (3, self._is_word, self._is_hyphen)):
            progress(step, (length - 2) / 2)
            pairs = adjacent_pairs(self._ids, self._word_of_form, self._uses, eligible, link)
            rarer = np.minimum(self._uses[pairs["first"]], self._uses[pairs["second"]])
            is_affix = self._is_character[pairs["second"]] & (pairs["attraction"] >= _AFFIX_ATTRACTION).to_numpy()
            depends = pairs["uses"].to_numpy() >= _LEAST_DEPENDENCE * rarer
            pairs = pairs.filter(pl.col("attraction") >= _LEAST_ATTRACTION, pl.Series(depends | is_affix))
            pairs = pairs.sort(-pl.col("uses"), "first", "second").head(count)
            heads = positions(self._ids, np.isin(self._word_of_form, pairs["first"]))
            if link is not None:
                heads = heads[link[self._at(heads + 1)]]
            firsts, seconds = self._at(heads), self._at(heads + length - 1)
            for first, second in pairs.select("first", "second").iter_rows():
                progress(step, (length - 1.5) / 2)
                yield heads[(firsts == first) & (seconds == second)], length

    def grown(self, starts: Ints, length: int) -> tuple[tuple[int, ...], int]:
        """The pair with the neighbours that usually go with it, as far as a content word, and its uses."""
        for step in (1, -1):
            reached, size = starts, length
            while size <= _MOST_TOKENS:
                beside = self._at(reached + size if step > 0 else reached - 1)
                usual = int(np.bincount(beside).argmax())
                if usual == 0 or np.count_nonzero(beside == usual) < max(_USUAL * len(starts), LEAST_USES):
                    break
                reached, size = reached[beside == usual] + min(step, 0), size + 1
                if self._is_content[usual]:
                    starts, length = reached, size
        return tuple(self._at(starts[0] + np.arange(length)).tolist()), len(starts)

    def term(self, tokens: tuple[int, ...]) -> str:
        is_tight = (self._is_hyphen | self._is_unspaced)[list(tokens)]
        gaps = ["", *np.where(is_tight[:-1] | is_tight[1:], "", " ")]
        return "".join(gap + word for gap, word in zip(gaps, self.words.gather(list(tokens)), strict=True))

    def _at(self, places: Ints) -> Ints:
        inside = (places >= 0) & (places < len(self._ids))
        return np.where(inside, self._word_of_form[self._ids.take(places, mode="clip")], 0)
