"""One workbook with a sheet for each result, and the methods paragraph."""

from collections.abc import Callable, Mapping
from pathlib import Path

import polars as pl

from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.saving import atomic
from core.saving.workbook import check_fits, write_workbook


def write_results(
    tables: Mapping[str, Callable[[Progress], pl.DataFrame]], methods: list[str], path: Path, progress: Progress
) -> list[str]:
    """`methods` are paragraphs. A table that Excel cannot hold is left out; the sentences that say so are returned."""
    sheets, left_out = {}, []
    for title, make in tables.items():
        table = make(progress)
        try:
            check_fits(table, title)
        except UserError as error:
            left_out.append(tr("A table was left out of the workbook.") + " " + str(error))
        else:
            sheets[title] = table
    sheets[tr("Methods")] = pl.DataFrame({tr("Methods"): [*methods, *left_out]})
    with atomic.writing(path) as file:
        write_workbook(sheets, file, path.name, progress)
    return left_out
