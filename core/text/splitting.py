"""Splits strings into tokens as they are written, and says what kind each is."""

from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import polars as pl

from core.arrays import Ints, containing
from core.scripts import KANA
from core.text import japanese, patterns, segmenting
from core.text.segmenting import Spacing

INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]"
_LONGEST_WITHOUT_KANA = 12


class Kind(IntEnum):
    WORD = 0
    NUMBER = 1
    MARK = 2
    LINE = 3
    """The start of a line that is not blank."""
    ADDRESS = 4
    """This kind and the next two are never counted."""
    MARKUP = 5
    TIME_STAMP = 6


_NEVER_COUNTED = {
    Kind.ADDRESS: patterns.ADDRESS,
    Kind.MARKUP: patterns.MARKUP,
    Kind.TIME_STAMP: patterns.TIME_STAMP,
}


@dataclass(frozen=True)
class Splitting:
    """The settings that decide where tokens begin and end."""

    split: str = "auto"
    join_lines: bool = True
    whole: tuple[str, ...] = ()
    emoji: bool = False
    """Whether an emoji is a word rather than a mark."""
    is_japanese: bool | None = None
    """Whether Han characters are Japanese, if the user has said."""


def split_texts(texts: pl.Series, splitting: Splitting, spaced: bool = False) -> tuple[pl.Series, Ints]:
    """All the texts' tokens in one series, and how many each text has."""
    forms, lengths = split_and_tag(texts, splitting, Spacing.WORDS if spaced else Spacing.NONE)
    return untagged(forms)[0], lengths


def untagged(forms: pl.Series) -> tuple[pl.Series, pl.Series, pl.Series]:
    """What `split_and_tag` gives, as the written forms, their lemmas and their tags. The last two may be empty."""
    if not forms.str.contains(japanese.NOTE, literal=True).any():
        return forms, *[pl.repeat("", len(forms), eager=True)] * 2  # type: ignore[return-value]
    written, lemmas, tags = forms.str.splitn(japanese.NOTE, 3).struct.unnest().fill_null("")
    return written, lemmas, tags


def split_and_tag(texts: pl.Series, splitting: Splitting, spacing: Spacing) -> tuple[pl.Series, Ints]:
    """Like `split_texts`, but a Japanese token carries its lemma and its tag, which depend on its context."""
    split, spaced = splitting.split, spacing is Spacing.WORDS
    is_ascii = texts.str.len_bytes().sum() == texts.str.len_chars().sum()
    alphabet = patterns.ASCII if is_ascii else patterns.alphabet_of(texts)
    is_unspaced = not is_ascii and split != "spaces" and texts.str.contains(segmenting.LETTER).any()
    texts = texts if is_ascii else texts.str.replace_all(INVISIBLE, "")
    texts = texts if split == "spaces" else texts.str.replace_all(patterns.ELISION, "$1 $2")
    if is_unspaced and split == "auto" and not spaced:
        texts = texts.str.replace_all(patterns.HAN_FIRST, " $0")
    found = texts.str.strip_chars_end().str.extract_all(patterns.token_pattern(split, alphabet, is_unspaced, spaced))
    lengths = found.list.len().to_numpy().astype(np.int64)
    forms = _flattened(found)
    if not is_unspaced:
        return forms, lengths
    runs = forms.str.contains("^" + segmenting.LETTER).arg_true()
    is_whole = forms.gather(runs).str.contains(r"^\p{Han}" if split == "characters" else "[0-9A-Za-z]$")
    runs = runs.filter(~is_whole)
    is_japanese = _are_japanese(
        forms.gather(runs), texts, containing(np.cumsum(lengths) - lengths, runs), splitting, spacing
    )
    words = forms.scatter(runs, segmenting.segment(forms.gather(runs), splitting.whole, spaced, is_japanese))
    found = words.str.split(segmenting.CUT)
    ends = np.concatenate([[0], np.cumsum(found.list.len().to_numpy(), dtype=np.int64)])
    return _flattened(found), np.diff(ends[np.cumsum(lengths)], prepend=0)


def _are_japanese(runs: pl.Series, texts: pl.Series, owners: Ints, splitting: Splitting, spacing: Spacing) -> pl.Series:
    """`owners` says in which text each run stands. In a Japanese file, a long text without kana is Chinese."""
    if splitting.is_japanese is not None:
        return runs.str.contains(rf"[\p{{Han}}{KANA}]") & splitting.is_japanese
    in_japanese = pl.repeat(spacing is Spacing.JAPANESE, len(texts), eager=True)
    if spacing is Spacing.JAPANESE:
        in_japanese = texts.str.contains(f"[{KANA}]") | (
            texts.str.count_matches(segmenting.HAN) < _LONGEST_WITHOUT_KANA
        )
    return segmenting.are_japanese(runs, in_japanese.gather(owners))


def kinds_of(forms: pl.Series, split: str, emoji: bool = False) -> Ints:
    kinds = np.zeros(len(forms), np.uint8)
    # Most forms are plain words, and need not be shown to the other patterns.
    others = (~forms.str.contains("^[A-Za-z]+$")).arg_true().to_numpy()
    forms = forms.gather(others)

    def mark(kind: Kind, pattern: str) -> None:
        kinds[others[forms.str.contains(pattern).to_numpy()]] = kind

    if split != "spaces":
        mark(Kind.MARK, rf"^(?:[^\p{{L}}\p{{Nd}}{segmenting.LETTER}]|$)")
    mark(Kind.NUMBER, r"^\p{Nd}+(?:[.,:．]\p{Nd}+)*$")
    if split in ("auto", "characters"):
        mark(Kind.WORD, "^[@_].")
        mark(Kind.WORD if emoji else Kind.MARK, f"^(?:{patterns.EMOJI})$")
        for kind, pattern in _NEVER_COUNTED.items():
            mark(kind, f"^(?:{pattern})$")
    mark(Kind.LINE, "^\n")
    return kinds


def _flattened(lists: pl.Series) -> pl.Series:
    return lists.explode(empty_as_null=False)
