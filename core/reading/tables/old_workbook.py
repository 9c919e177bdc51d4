"""Excel 97-2003 workbooks.

They have no checksums, and calamine trusts the sizes in them: a damaged one can make it abort the process. xlrd is
plain Python, so the worst that it does is raise.
"""

import io
from collections.abc import Iterator
from contextlib import suppress

import xlrd
from xlrd.compdoc import CompDoc
from xlrd.sheet import Sheet

from core.corpus import Source
from core.reading.job import Job
from core.reading.refusals import damaged, locked
from core.reading.tables.sheets import sheet_sources

_VISIBLE = 0


def read_old_workbook(job: Job) -> list[Source]:
    data, warnings = job.data, io.StringIO()
    _check_chains(CompDoc(data, logfile=warnings))
    try:
        book = xlrd.open_workbook(file_contents=data, logfile=warnings, on_demand=True, ragged_rows=True)
    except xlrd.XLRDError as error:
        raise (locked() if "encrypted" in str(error) else damaged()) from None

    def rows_of(name: str) -> tuple[int, Iterator[list[object]]]:
        sheet = book.sheet_by_name(name)
        book.unload_sheet(name)
        return sheet.nrows, _rows(sheet, book.datemode) if sheet.visibility == _VISIBLE else iter(())

    with book:
        return sheet_sources(job, book.sheet_names(), rows_of)


def _check_chains(container: CompDoc) -> None:
    """xlrd notices a chain of sectors that runs in a circle, except in a small stream, where it follows it for ever."""
    following = container.SSAT
    for stream in container.dirlist:
        if stream.name.lower() in ("workbook", "book") and stream.tot_size < container.min_size_std_stream:
            sector, seen = stream.first_SID, set()
            while sector >= 0:
                if sector in seen:
                    raise damaged()
                seen.add(sector)
                sector = following[sector]


def _rows(sheet: Sheet, date_mode: int) -> Iterator[list[object]]:
    """The sheet's rows, all equally long and from the first column that is used, as in the newer formats."""
    rows = range(sheet.nrows)
    used = (column for row in rows for column, kind in enumerate(sheet.row_types(row)) if kind != xlrd.XL_CELL_EMPTY)
    first = min(used, default=0)
    for row in rows:
        cells = zip(sheet.row_types(row, first), sheet.row_values(row, first), strict=True)
        values = [_value(kind, value, date_mode) for kind, value in cells]
        yield values + [""] * (sheet.ncols - first - len(values))


def _value(kind: int, value: object, date_mode: int) -> object:
    if kind == xlrd.XL_CELL_BOOLEAN:
        return bool(value)
    if kind == xlrd.XL_CELL_ERROR:
        return ""
    if kind == xlrd.XL_CELL_DATE and isinstance(value, float):
        with suppress(OverflowError):  # Any number can be formatted as a date.
            moment = xlrd.xldate_as_datetime(value, date_mode)
            return moment.time() if 0 <= value < 1 else moment
    return value
