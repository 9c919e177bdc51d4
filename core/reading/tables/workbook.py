"""Excel and OpenDocument workbooks that are zip files."""

import io
import zipfile
from collections.abc import Iterable, Sequence
from functools import partial
from pathlib import PurePath

from python_calamine import CalamineError, CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.archive import text_members, unpacked
from core.reading.job import Job
from core.reading.refusals import locked
from core.reading.tables import sparse
from core.reading.tables.sheets import sheet_sources


def read_workbook(job: Job, archive: zipfile.ZipFile) -> list[Source]:
    try:
        workbook = CalamineWorkbook.from_filelike(_checked(job, archive))
    except PasswordError:
        raise locked() from None
    with workbook:
        names = [
            sheet.name
            for sheet in workbook.sheets_metadata
            if sheet.typ == SheetTypeEnum.WorkSheet and sheet.visible == SheetVisibleEnum.Visible
        ]
        return sheet_sources(job, names, partial(_rows, workbook))


def _checked(job: Job, archive: zipfile.ZipFile) -> io.BytesIO:
    """A copy for calamine, with its sizes and checksums proved and without long runs of empty cells."""
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as new:
        for name in dict.fromkeys(member.filename for member in text_members(archive)):
            job.report(0)
            content = unpacked(archive, name)
            if name == "content.xml":
                content = sparse.with_short_gaps(content)
            elif name.startswith("xl/worksheets/sheet") and name.endswith(".bin"):
                content = sparse.binary_without_gaps(content)
            elif "sheet" in name.lower() and sparse.is_sparse(content):
                content = sparse.without_gaps(content)
                if sparse.is_sparse(content):
                    raise _too_wide(PurePath(name).stem)
            new.writestr(name, content)
    copy.seek(0)
    return copy


def _too_wide(name: str) -> UserError:
    return UserError(
        tr("Its sheet “{name}” spans too many cells. Delete any stray cells far from the table.", name=name)
    )


def _rows(workbook: CalamineWorkbook, name: str) -> tuple[int, Iterable[Sequence[object]]]:
    try:
        sheet = workbook.get_sheet_by_name(name, load_merged_cells=False)
    except CalamineError as error:
        if "Cell limit" not in str(error):
            raise
        raise _too_wide(name) from None
    return sheet.total_height + 1, sheet.iter_rows() if sheet.height else ()
