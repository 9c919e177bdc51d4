"""A workbook's sheets to sources: the main table, and the sheets that are like it."""

import datetime
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace

from core.corpus import Source
from core.errors import UserError
from core.language import listed, tr
from core.names import folded
from core.reading.decoding import clean
from core.reading.job import Job
from core.reading.refusals import no_text
from core.reading.tables.header import Row
from core.reading.tables.table import table_source
from core.reading.tables.text_column import wordiness

_ROWS_A_REPORT, _NAMES_LISTED = 500, 12
_ABOUT_THE_DATA = re.compile(
    r"code ?book|read ?me|about|notes?|legend|dictionary|variables|metadata|.*说明|备注|编码.*"
)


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
    return [
        replace(
            tables[name],
            name=f"{job.file.name} ({name})" if len(tables) > 1 else job.file.name,
            layout=replace(tables[name].layout, sheet=name, sheets=tuple(tables)),
        )
        for name in (
            _named(tables, job.choices.sheets) if job.choices.sheets else _guessed(tables, job.choices.columns)
        )
    ]


def _named(tables: dict[str, Source], wanted: Sequence[str]) -> list[str]:
    for name in wanted:
        if folded(name) not in map(folded, tables):
            names = listed(list(tables), _NAMES_LISTED)
            raise UserError(tr("It has no sheet “{name}” with text. Its sheets are: {names}.", name=name, names=names))
    return [name for name in tables if folded(name) in map(folded, wanted)]


def _guessed(tables: dict[str, Source], columns: Sequence[str]) -> list[str]:
    """The sheets with the columns that were asked for; otherwise the one with most text, and those of its shape."""
    shapes = {name: set(map(folded, [table.text_column or "", *table.columns])) for name, table in tables.items()}
    if columns and (fitting := [name for name in tables if shapes[name] >= set(map(folded, columns))]):
        return fitting
    main = max(tables, key=lambda name: (not _ABOUT_THE_DATA.fullmatch(folded(name)), wordiness(tables[name].pages)))

    def is_alike(name: str) -> bool:
        has_same_text = folded(tables[name].text_column or "") == folded(tables[main].text_column or "")
        has_names = bool(tables[main].layout.header_rows)
        shares_names = has_same_text and 2 * len(shapes[name] & shapes[main]) > len(shapes[name] | shapes[main])
        return (shapes[name] == shapes[main] or shares_names) and (
            has_names or not _ABOUT_THE_DATA.fullmatch(folded(name))
        )

    return [name for name in tables if name == main or is_alike(name)]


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
