"""Choosing a table's text column by name."""

import unicodedata
from dataclasses import replace

from core.corpus import Source
from core.errors import UserError
from core.language import listed, tr

_NAMES_LISTED = 12


def folded(name: str) -> str:
    """Equal for names that differ only in letter case, blanks or the width of their letters."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def with_text_column(source: Source, name: str) -> Source:
    """The same table with another column as its text."""
    if source.text_column is None:
        raise UserError(tr("{file} is not a table, so it has no column “{name}”.", file=source.label, name=name))
    columns = {source.text_column: source.pages, **source.columns}
    matches = [name] if name in columns else [other for other in columns if folded(other) == folded(name)]
    if not matches:
        names = listed(list(columns), _NAMES_LISTED)
        raise UserError(
            tr("{file} has no column “{name}”. Its columns are: {names}.", file=source.label, name=name, names=names)
        )
    pages = columns.pop(matches[0])
    return replace(source, pages=pages, text_column=matches[0], columns=columns)
