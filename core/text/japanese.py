"""Cuts Japanese into words with Sudachi (Takaoka et al. 2018), which also gives each its lemma and part of speech."""

from collections.abc import Iterator
from functools import cache
from typing import Any

import numpy as np
import polars as pl

from core.arrays import Ints
from core.text.grammar import Role

NOTE = "\u2060"
"""Stands before a token's lemma and before its tag. The text itself has been cleared of this invisible character."""
_LONGEST_INPUT = 4000
"""Sudachi refuses more than 49,149 bytes."""
_TAG_OF_PART: dict[tuple[str, ...], str] = {
    ("名詞", "固有名詞"): "name",
    ("名詞", "数詞"): "vague",
    ("名詞", "普通名詞", "形状詞可能"): "adjective",
    ("名詞", "普通名詞"): "noun",
    ("動詞",): "verb",
    ("形容詞",): "adjective",
    ("形状詞", "助動詞語幹"): "function",
    ("形状詞",): "adjective",
    ("名詞", "助動詞語幹"): "function",
    **{(part,): "function" for part in ("助詞", "助動詞", "代名詞", "連体詞", "接続詞", "感動詞")},
    **{(part,): "vague" for part in ("接頭辞", "接尾辞")},
}
_OBLIGATIONS = ("なけれ", "なきゃ", "なくちゃ")
"""These forms of a negation say "must", as in 行かなければならない."""
_PLAIN_ENDINGS = ("た", "て", "だ", "ます", "です")


def cut(text: str) -> Iterator[str]:
    """Each word, with its lemma and tag after `NOTE`s. A line end is a word of its own, without them."""
    tokenizer = _dictionary().tokenizer()  # One must not be shared between threads.
    for number, line in enumerate(text.split("\n")):
        yield from ["\n"] if number else []
        for start in range(0, len(line), _LONGEST_INPUT):
            for word in tokenizer.tokenize(line[start : start + _LONGEST_INPUT]):
                if written := word.raw_surface():
                    lemma, tag = word.dictionary_form(), _tag(word.part_of_speech_id())
                    yield NOTE.join(
                        (written, written, "function") if written in _OBLIGATIONS else (written, lemma, tag)
                    )


def as_noun(term: str) -> str:
    """What `cut` would yield for a term that is kept whole."""
    return NOTE.join((term, term, "noun"))


def lemma(typed: str) -> str:
    """The lemma of one word with plain endings, such as 食べました. Anything else is returned as it is."""
    first, *endings = [word.split(NOTE)[1] for word in cut(" ".join(typed.split()))] or [typed]
    return first if all(ending in _PLAIN_ENDINGS for ending in endings) else typed


def roles(tags: pl.Series, listed: Ints) -> Ints:
    """The roles of tagged forms, given those that the lists give their lemmas."""
    by_tag = np.select([(tags == "function").to_numpy(), (tags == "vague").to_numpy()], [Role.FUNCTION, Role.VAGUE])
    return np.where(listed == Role.CONTENT, by_tag, listed)


@cache
def _tag(number: int) -> str:
    part = _dictionary().pos_of(number)
    return next((tag for start, tag in _TAG_OF_PART.items() if part[: len(start)] == start), "other")


@cache
def _dictionary() -> Any:
    """The file is mapped into memory and not read, so this is quick."""
    from sudachipy import Dictionary

    return Dictionary(dict="small")
