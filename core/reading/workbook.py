"""Excel and OpenDocument workbooks that are zip files."""

from collections.abc import Iterable, Sequence
from functools import partial

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.archive import blocks_of, open_archive, text_members
from core.reading.job import Job, locked
from core.reading.sheets import sheet_sources


def read_workbook(job: Job) -> list[Source]:
    _check_members(job)
    job.file.seek(0)
    try:
        workbook = CalamineWorkbook.from_filelike(job.file)
    except PasswordError:
        raise locked() from None
    with workbook:
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        return sheet_sources(job, names, partial(_rows, workbook))


def _check_members(job: Job) -> None:
    """Unpacking once here proves the archive's sizes and checksums, so that calamine never sees a damaged file."""
    archive = open_archive(job)
    for member in text_members(archive):
        for _ in blocks_of(archive, member.filename):
            job.report(0)


def _rows(workbook: CalamineWorkbook, name: str) -> tuple[int, Iterable[Sequence[object]]]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise UserError(
            tr("Its sheet “{name}” spans too many cells. Delete any stray cells far from the table.", name=name)
        ) from None
    return sheet.total_height + 1, sheet.iter_rows() if sheet.height else ()
