"""A workbook's sheets to sources: a table for each that has text."""

import datetime
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from core.corpus import Source
from core.reading.decoding import clean
from core.reading.header import Row
from core.reading.job import Job, no_text
from core.reading.table import table_source

_ROWS_A_REPORT = 500


def sheet_sources(
    job: Job, names: Sequence[str], rows_of: Callable[[str], tuple[int, Iterable[Sequence[object]]]]
) -> list[Source]:
    """`rows_of` loads a sheet, and gives its height and its rows."""

    def shown_rows(index: int) -> Iterator[Row]:
        job.report(index / len(names))
        height, rows = rows_of(names[index])
        for number, row in enumerate(rows):
            if number % _ROWS_A_REPORT == 0:
                job.report((index + number / height) / len(names))
            yield [_shown(cell) for cell in row]

    tables = {name: table for index, name in enumerate(names) if (table := table_source(job, shown_rows(index)))}
    if not tables:
        raise no_text()
    if len(tables) == 1:
        return list(tables.values())
    return [replace(table, name=f"{job.name} ({name})") for name, table in tables.items()]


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
