"""Writes a table in the format that a file's ending names."""

import io
from pathlib import Path

import polars as pl

from core.errors import UserError
from core.language import listed, tr
from core.progress import Progress, silent
from core.saving import atomic
from core.saving.delimited import write_csv, write_for_spreadsheet
from core.saving.embeddings import is_vector_table, write_projector, write_word2vec
from core.saving.workbook import write_workbook

VECTOR_ENDINGS = (".vec", ".tsv")
ENDINGS = (".csv", ".xlsx", *VECTOR_ENDINGS)
MOST_COPIED_CELLS = 10_000_000


def check_ending(path: Path, *, vectors: bool = True) -> str:
    """The ending in lower case, if a table can be written so. `vectors` says whether the table holds vectors."""
    ending = path.suffix.lower()
    if ending not in ENDINGS:
        raise UserError(
            tr("“{name}” needs one of these endings: {endings}.", name=path.name, endings=listed(ENDINGS)),
        )
    if ending in VECTOR_ENDINGS and not vectors:
        raise UserError(tr("“{name}” can hold only vectors. Save this table as .csv or .xlsx.", name=path.name))
    return ending


def metadata_path(path: Path) -> Path:
    """Where the labels of a .tsv export go."""
    return path.with_name(f"{path.stem}_metadata.tsv")


def files_written(path: Path) -> list[Path]:
    """All that an export to this path writes."""
    return [path, metadata_path(path)] if path.suffix.lower() == ".tsv" else [path]


def write_table(table: pl.DataFrame, path: Path, progress: Progress = silent, *, decimal_comma: bool = False) -> None:
    """Writes the whole table or nothing. `decimal_comma` applies to .csv alone."""
    ending = check_ending(path, vectors=is_vector_table(table))
    if ending == ".tsv":
        with atomic.writing_pair(path, metadata_path(path)) as (vectors, labels):
            write_projector(table, vectors, labels, progress)
        return
    with atomic.writing(path) as file:
        if ending == ".csv":
            write_csv(table, file, progress, decimal_comma=decimal_comma)
        elif ending == ".vec":
            write_word2vec(table, file, progress)
        else:
            write_workbook({path.stem: table}, file, path.name, progress)


def clipboard_text(table: pl.DataFrame, decimal_comma: bool = False) -> str:
    """The table as tab-separated text with a header, which spreadsheets can paste."""
    if table.height * table.width > MOST_COPIED_CELLS:
        raise UserError(tr("More than {most:,} cells are too many to copy. Export them.", most=MOST_COPIED_CELLS))
    text = io.BytesIO()
    write_for_spreadsheet(table, text, "\t", decimal_comma, silent)
    return text.getvalue().decode()
