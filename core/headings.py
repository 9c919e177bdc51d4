"""Headings in the interface's language for columns that have none on screen."""

import polars as pl

from core.language import phrase, tr

_NAMES = (phrase("word"), phrase("count"), phrase("documents"), phrase("context"), phrase("value"), phrase("place"))


def heading_of(name: str) -> str:
    """In English it is the name that the command line gives the column."""
    return tr(name) if name in _NAMES else name


def with_headings(table: pl.DataFrame) -> pl.DataFrame:
    return table.rename(heading_of)
