"""Alphabetical order, as a reader expects it in a table."""

from collections.abc import Callable

import polars as pl

_LETTERS_COLLATED = 20
"""Further into a long text, which seldom decides its place, letters are compared by their code points."""

_sort_characters: Callable[[list[str]], list[str]] = sorted


def use_character_order(sort: Callable[[list[str]], list[str]]) -> None:
    """Lets the window supply the order of Han characters, such as pinyin, which only Qt's collator knows."""
    global _sort_characters
    _sort_characters = sort


def sort_keys(texts: pl.Series) -> pl.Series:
    """Strings that sort as the texts should, whatever their capitals and accents."""
    lowered = texts.str.to_lowercase()
    starts = lowered.str.head(_LETTERS_COLLATED).str.normalize("NFKD").str.replace_all(r"[\u0300-\u036f]", "")
    characters = starts.str.extract_all(r"\p{Han}").explode(empty_as_null=False).drop_nulls().unique().sort().to_list()
    if characters:  # They swap code points among themselves, so that their own order becomes the wanted one.
        starts = starts.str.replace_many(_sort_characters(characters), characters)
    return starts + lowered.str.slice(_LETTERS_COLLATED)
