"""Adds and removes whole columns."""

from collections.abc import Sequence
from dataclasses import replace

from core.anchors import Anchors
from core.columns.columns import column_names
from core.columns.editing import without_cells
from core.columns.file_names import name_parts
from core.columns.filtering import filter_without
from core.corpus import Corpus, Source
from core.documents import Documents
from core.errors import UserError
from core.language import tr
from core.names import folded


def with_name_columns(corpus: Corpus, typed: Sequence[str]) -> Corpus:
    """Names the parts of the files' names. A part with an empty name is passed over."""
    names = tuple(" ".join(name.split()) for name in typed)
    used = [folded(name) for name in names if name]
    if len(set(used)) < len(used):
        raise UserError(tr("Each part of the files' names needs a column name of its own."))
    last = max((place for place, name in enumerate(names) if name), default=-1)
    if last >= len(name_parts(corpus, len(names))):
        raise UserError(
            tr(
                "The files' names, such as {name}, have no part for the column “{column}”.",
                name=corpus.sources[0].name,
                column=names[last],
            )
        )
    gone = [name for name in corpus.name_columns if name and folded(name) not in used]
    _check_no_sheet_needs(corpus, gone)
    return replace(corpus, name_columns=names if used else (), filter=filter_without(corpus, *gone))


def with_empty_column(documents: Documents, typed: str, corpus: Corpus) -> Corpus:
    name = " ".join(typed.split())
    if not name:
        raise UserError(tr("Type a name for the column."))
    if folded(name) in map(folded, column_names(documents)):
        raise UserError(tr("There is a column “{name}” already.", name=name))
    return replace(corpus, cells=(*corpus.cells, Anchors("cell", name)))


def without_column(corpus: Corpus, column: str) -> Corpus:
    """Removes a column. One that is found unasked, such as the folder, loses only what the user has set in it."""

    def is_other(name: str) -> bool:
        return folded(name) != folded(column)

    def cleared(source: Source) -> Source:
        kept = {name: cells for name, cells in source.columns.items() if is_other(name)}
        return source if len(kept) == len(source.columns) else replace(source, columns=kept)

    _check_no_sheet_needs(corpus, [column])
    sheets = (
        replace(
            sheet, columns={name: own for name, own in sheet.columns.items() if name == sheet.key or is_other(name)}
        )
        for sheet in corpus.sheets
    )
    names = tuple(name if is_other(name) else "" for name in corpus.name_columns)
    return replace(
        without_cells(corpus, column),
        sources=tuple(map(cleared, corpus.sources)),
        name_columns=names if any(names) else (),
        sheets=tuple(sheet for sheet in sheets if len(sheet.columns) > 1),
        filter=filter_without(corpus, column),
    )


def _check_no_sheet_needs(corpus: Corpus, columns: Sequence[str]) -> None:
    for sheet in corpus.sheets:
        if sheet.matched_with and folded(sheet.matched_with) in map(folded, columns):
            raise UserError(
                tr(
                    "{name} is matched by the column “{column}”. Remove that sheet's columns first.",
                    name=sheet.name,
                    column=sheet.matched_with,
                )
            )
