"""Vectors for other tools: word2vec text, and the Embedding Projector's pair of files."""

from typing import BinaryIO

import polars as pl

from core.names import distinct_names
from core.progress import Progress
from core.saving.delimited import plain, write_batches

# Python also splits at the four separators of ASCII.
_BLANKS = r"[\s\x1c-\x1f]+|^$"


def dimension_names(count: int) -> list[str]:
    return [f"d{number}" for number in range(1, count + 1)]


def is_vector_table(table: pl.DataFrame) -> bool:
    return table.width > 1 and table.columns[1:] == dimension_names(table.width - 1)


def write_word2vec(table: pl.DataFrame, stream: BinaryIO, progress: Progress) -> None:
    table = plain(table).drop_nulls()
    stream.write(f"{table.height} {table.width - 1}\n".encode())
    _write_bare(table.with_columns(c0=_keys(table["c0"].cast(pl.String))), stream, " ", progress)


def write_projector(table: pl.DataFrame, vectors: BinaryIO, labels: BinaryIO, progress: Progress) -> None:
    """Labels in one column have no header."""
    table = plain(table).drop_nulls()
    _write_bare(table.drop("c0"), vectors, "\t", progress)
    # A tab would start a column, and a blank line would shift every later label.
    names = pl.col("c0").cast(pl.String).str.replace_all(_BLANKS, " ").replace(" ", "_")
    _write_bare(table.select(names), labels, "\t", progress)


def _write_bare(table: pl.DataFrame, stream: BinaryIO, separator: str, progress: Progress) -> None:
    def write(batch: pl.DataFrame, buffer: BinaryIO) -> None:
        batch.write_csv(buffer, include_header=False, separator=separator, quote_style="never")

    write_batches(table, stream, write, progress)


def _keys(names: pl.Series) -> pl.Series:
    """Makes each name a key without blanks, and all different, because gensim drops a repeat."""
    keys = names.str.replace_all(_BLANKS, "_")
    if not keys.is_duplicated().any():
        return keys
    order = (keys != names).to_frame("changed").with_row_index().sort("changed", "index")["index"]
    return keys.scatter(order, distinct_names(keys.gather(order).to_list(), key=str))
