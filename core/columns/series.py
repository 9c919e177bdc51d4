"""Ways to handle a column of half a million cells quickly, and without stalling the window."""

from collections.abc import Callable, Sequence

import polars as pl

from core.parallel import slices

_BLOCK = 20_000


def text_series(cells: Sequence[str]) -> pl.Series:
    """Makes a series a block at a time, because polars holds the GIL while it copies Python's strings."""
    blocks = (pl.Series(cells[block], dtype=pl.String) for block in slices(len(cells), _BLOCK))
    return pl.concat([pl.Series(dtype=pl.String), *blocks], rechunk=True)


def once_each(cells: pl.Series, work: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """What `work` gives for each cell, though it sees each distinct value only once."""
    distinct = cells.alias("cell").unique()
    results = pl.DataFrame({"cell": distinct, "result": work(distinct)})
    return cells.to_frame("cell").join(results, on="cell", how="left", maintain_order="left")["result"]


def cut_texts(texts: pl.Series, most: int) -> pl.Series:
    """A text of more than `most` characters is cut there, and ends in “…”."""
    return (texts.str.head(most) + "…").zip_with((texts.str.len_chars() > most).fill_null(False), texts)
