"""Headings in the interface's language for columns that the code names in English."""

import polars as pl

from core.language import phrase, tr

_NAMES = (phrase("word"), phrase("count"), phrase("documents"), phrase("context"), phrase("value"), phrase("place"))
_MADE_COLUMNS = (phrase("file"), phrase("folder"), phrase("chapter"), phrase("speaker"), phrase("theme"))


def column_title(name: str) -> str:
    """What a documents' column is called on screen. Projects and commands know those that the app makes in English."""
    return tr(name) if name in _MADE_COLUMNS else name


def heading_of(name: str) -> str:
    """In English it is the name that the command line gives the column."""
    return tr(name) if name in _NAMES else name


def with_headings(table: pl.DataFrame) -> pl.DataFrame:
    return table.rename(heading_of)
