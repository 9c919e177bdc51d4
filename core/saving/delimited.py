"""Tables as separated text."""

import codecs
import io
from collections.abc import Callable
from typing import BinaryIO

import polars as pl

from core.language import tr
from core.parallel import results, slices
from core.progress import Progress, silent

_BATCH_CELLS = 500_000
_FORMULA = r"^(\s*[=+\-@＝＋－＠]|[\t\r])"
_NEGATIVE = r"^-[0-9]+(?:[.,][0-9]+)?$"


def write_csv(
    table: pl.DataFrame, stream: BinaryIO, progress: Progress = silent, *, decimal_comma: bool = False
) -> None:
    stream.write(codecs.BOM_UTF8)
    write_for_spreadsheet(table, stream, ";" if decimal_comma else ",", decimal_comma, progress)


def write_for_spreadsheet(
    table: pl.DataFrame, stream: BinaryIO, separator: str, decimal_comma: bool, progress: Progress
) -> None:
    cells = plain(table)
    # Millions of counts repeat a few thousand words, which mostly need no change.
    texts = [
        name for name in plain_text_columns(cells) if cells[name].unique().cast(pl.String).str.contains(_FORMULA).any()
    ]

    def write(batch: pl.DataFrame, buffer: BinaryIO) -> None:
        safe = batch.with_columns(_defused(pl.col(texts))) if texts else batch
        safe.write_csv(buffer, include_header=False, separator=separator, decimal_comma=decimal_comma)

    # As a row, because two names can be equal once one has an apostrophe.
    header = pl.DataFrame([table.columns], orient="row").select(_defused(pl.all()))
    stream.write(header.write_csv(include_header=False, separator=separator).encode())
    write_batches(cells, stream, write, progress)


def write_batches(
    table: pl.DataFrame, stream: BinaryIO, write: Callable[[pl.DataFrame, BinaryIO], None], progress: Progress
) -> None:
    """Formats on all cores. Python does the writing, because polars' errors do not say that a disk is full."""

    def formatted(rows: slice) -> bytes:
        buffer = io.BytesIO()
        write(table[rows], buffer)
        return buffer.getvalue()

    batches = slices(table.height, _BATCH_CELLS // max(table.width, 1) + 1)
    for text in results(formatted, batches, progress, tr("Exporting")):
        stream.write(text)


def plain_text_columns(table: pl.DataFrame) -> list[str]:
    """The text columns, by the names that `plain` gives them."""
    return [f"c{i}" for i, kind in enumerate(table.dtypes) if not kind.is_numeric() and kind != pl.Boolean]


def plain(table: pl.DataFrame) -> pl.DataFrame:
    """Empties NaN and infinity, and names the columns c0, c1 …, because polars reads `*` or `^a$` as a pattern."""
    columns = []
    for index, column in enumerate(table.iter_columns()):
        column = column.alias(f"c{index}")
        if column.dtype.is_float() and not (finite := column.is_finite()).all():
            column = column.set(~finite.fill_null(True), None)
        columns.append(column)
    return pl.DataFrame(columns)


def _defused(text: pl.Expr) -> pl.Expr:
    """A negative number is no formula, though a document's column holds it as text."""
    text = text.cast(pl.String)
    return pl.when(text.str.contains(_NEGATIVE)).then(text).otherwise(text.str.replace(_FORMULA, "'${1}"))
