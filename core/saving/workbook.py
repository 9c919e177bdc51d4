"""Tables as Excel workbooks."""

import io
from collections.abc import Sequence
from contextlib import closing
from typing import Any, BinaryIO
from unicodedata import east_asian_width

import polars as pl

from core.errors import UserError
from core.language import tr
from core.parallel import slices
from core.progress import Progress
from core.saving.delimited import plain, text_columns

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 1_048_575, 16_384, 32_767
"""Excel's limits, less the row of the header."""
MOST_CELLS = 40_000_000
"""More make a sheet of over 2 GB, which needs a kind of zip file that not every spreadsheet reads."""
_BATCH_CELLS = 10_000
_WIDEST = 80


def write_workbook(table: pl.DataFrame, stream: BinaryIO, name: str, progress: Progress) -> None:
    from tempfile import TemporaryDirectory

    import xlsxwriter

    _check_fits(table, name)
    step = tr("Exporting")
    # Through text, so that single precision's 0.1 does not become 0.10000000149.
    exact = pl.col(pl.Float32).cast(pl.String).cast(pl.Float64), pl.col(text_columns(table)).cast(pl.String)
    with TemporaryDirectory(prefix="lexiscope-", ignore_cleanup_errors=True) as folder:
        sink = _Sink(stream, step, progress)
        book = xlsxwriter.Workbook(sink, {"constant_memory": True, "tmpdir": folder})
        sheet = book.add_worksheet()
        with closing(sheet.row_data_fh):
            sheet.freeze_panes(1, 0)
            for index, column in enumerate(table.head(100).iter_columns()):
                sheet.set_column(index, index, _width(column))
            _write_row(sheet, 0, table.columns)
            table = plain(table)
            for rows in slices(table.height, _BATCH_CELLS // max(table.width, 1) + 1):
                progress(step, 0.8 * rows.start / max(table.height, 1))
                for row, cells in enumerate(table[rows].with_columns(exact).rows(), rows.start + 1):
                    _write_row(sheet, row, cells)
            try:
                book.close()
            except xlsxwriter.exceptions.FileCreateError as error:
                raise error.args[0] from None
            except xlsxwriter.exceptions.FileSizeError:
                raise UserError(tr("“{name}” would be too large for Excel. Save it as .csv.", name=name)) from None
            finally:
                sink.is_attached = False


def _check_fits(table: pl.DataFrame, name: str) -> None:
    if table.height > MOST_ROWS or table.width > MOST_COLUMNS or table.height * table.width > MOST_CELLS:
        raise UserError(
            tr(
                "“{name}” would have {rows:,} rows and {columns:,} columns, too many for Excel. Save it as .csv.",
                name=name,
                rows=table.height + 1,
                columns=table.width,
            )
        )
    cells = plain(table)
    texts = [pl.Series(table.columns, dtype=pl.String), *(cells[column] for column in text_columns(table))]
    if any((text.cast(pl.String).str.len_chars() > MOST_CHARACTERS).any() for text in texts):
        raise UserError(
            tr(
                "“{name}” would have a cell of more than {most:,} characters, too long for Excel. Save it as .csv.",
                name=name,
                most=MOST_CHARACTERS,
            )
        )


def _width(column: pl.Series) -> float:
    """In digits, of which a Chinese character takes two."""
    texts = [column.name, *([] if column.dtype.is_numeric() else column.cast(pl.String).drop_nulls())]
    widest = max(sum(1 + (east_asian_width(letter) in "WF") for letter in text[:_WIDEST]) for text in texts)
    return min(max(widest + 2, 11), _WIDEST)


def _write_row(sheet: Any, row: int, cells: Sequence[Any]) -> None:
    for column, cell in enumerate(cells):
        if isinstance(cell, bool):
            sheet.write_boolean(row, column, cell)
        elif isinstance(cell, str):
            if cell.startswith("<r>") and cell.endswith("</r>"):
                # XlsxWriter would take this for its own markup and leave it unescaped.
                sheet.write_rich_string(row, column, cell[0], cell[1], cell[2:])
            else:
                sheet.write_string(row, column, cell)
        elif cell is not None:
            sheet.write_number(row, column, cell)


class _Sink(io.RawIOBase):
    """Lets packing be cancelled. XlsxWriter then leaves its zip file open, whose last writes must go nowhere."""

    def __init__(self, stream: BinaryIO, step: str, progress: Progress) -> None:
        self.stream, self.step, self.progress, self.is_attached = stream, step, progress, True

    def write(self, data: Any) -> int:
        if self.is_attached:
            self.progress(self.step, 0.9)
            self.stream.write(data)
        return len(data)

    def flush(self) -> None:
        """The stream's owner flushes it."""
