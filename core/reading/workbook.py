"""Excel and OpenDocument workbooks: a table for each visible sheet that has text."""

import datetime
import zipfile
from collections.abc import Iterator
from dataclasses import replace

from python_calamine import (
    CalamineError,
    CalamineSheet,
    CalamineWorkbook,
    PasswordError,
    SheetTypeEnum,
    SheetVisibleEnum,
)

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.archive import blocks_of, open_archive, text_members
from core.reading.decoding import clean
from core.reading.job import Job, locked, no_text
from core.reading.layout import Row
from core.reading.table import table_source

_ROWS_A_REPORT = 500


def read_workbook(job: Job) -> list[Source]:
    if zipfile.is_zipfile(job.file):
        _check_members(job)
    job.file.seek(0)
    try:
        workbook = CalamineWorkbook.from_filelike(job.file)
    except PasswordError:
        raise locked() from None
    tables = {}
    with workbook:
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        for index, name in enumerate(names):
            job.report(index / len(names))
            if table := table_source(job, _rows(job, _sheet(workbook, name), index, len(names))):
                tables[name] = table
    if not tables:
        raise no_text()
    if len(tables) == 1:
        return list(tables.values())
    return [replace(table, name=f"{job.name} ({name})") for name, table in tables.items()]


def _check_members(job: Job) -> None:
    """Unpacking once here proves the sizes that the archive states, which calamine does not check."""
    archive = open_archive(job)
    for member in text_members(archive):
        for _ in blocks_of(archive, member.filename):
            job.report(0)


def _sheet(workbook: CalamineWorkbook, name: str) -> CalamineSheet:
    try:
        return workbook.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise UserError(
            tr("Its sheet “{name}” spans too many cells. Delete any stray cells far from the table.", name=name)
        ) from None


def _rows(job: Job, sheet: CalamineSheet, index: int, sheets: int) -> Iterator[Row]:
    if not sheet.height:
        return
    for number, row in enumerate(sheet.iter_rows()):
        if number % _ROWS_A_REPORT == 0:
            job.report((index + number / (sheet.total_height + 1)) / sheets)
        yield [_shown(cell) for cell in row]


def _shown(cell: object) -> str:
    match cell:
        case str():
            return cell and clean(cell)
        case bool():
            return "TRUE" if cell else "FALSE"
        case float():
            return f"{cell:.0f}" if cell.is_integer() and abs(cell) < 1e21 else f"{cell:.15g}"
        case datetime.datetime() if cell.time() == datetime.time():
            return cell.date().isoformat()
    return str(cell)
