"""Rows of cells to a source with one page a row."""

from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice, zip_longest

from core.corpus import Source
from core.reading.header import Row, find_header, text_column
from core.reading.job import Job

_HEAD, _BATCH = 200, 2000


def table_source(job: Job, rows: Iterator[Row], encoding: str | None = None, separator: str = "") -> Source | None:
    """None if the table holds no text. `separator` puts together a text that was split for lack of quotes."""
    head = list(islice(filter(_is_filled, rows), _HEAD))
    if not head:
        return None
    start, has_header = find_header([[cell.strip() for cell in row] for row in head], job.column)
    header = head[start] if has_header else []
    head = head[start + 1 if has_header else start :]
    width = _width(header, head)
    names = _names(header, width)
    regular = [row for row in head if len(row) == width] or [row[:width] for row in head if len(row) > width]
    split_at = text_column(names, list(zip(*regular, strict=True))) if regular else None

    columns: list[list[str]] = [[] for _ in names]
    rows = chain(head, rows)
    while batch := list(islice(rows, _BATCH)):
        kept = [row for row in batch if _is_filled(row) and row != header]
        if max(map(len, kept), default=0) > width:
            kept = [_mended(row, width, width - 1 if split_at is None else split_at, separator) for row in kept]
        cells = list(zip_longest(*kept, fillvalue=""))
        for index, column in enumerate(columns):
            column += map(str.strip, cells[index]) if index < len(cells) else [""] * len(kept)

    chosen = text_column(names, columns)
    if chosen is None:
        return None
    others = {
        name: tuple(column)
        for index, (name, column) in enumerate(zip(names, columns, strict=True))
        if index != chosen and (_is_filled(header[index : index + 1]) or any(column))
    }
    return Source(job.name, tuple(columns[chosen]), job.folder, names[chosen], others, encoding, path=job.path)


def _is_filled(row: Row) -> bool:
    return any(map(str.strip, row))


def _width(header: Row, rows: list[Row]) -> int:
    usual, count = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    # Cells past the header are a column without a name if every row has them, and else a text split at its commas.
    unnamed = count == len(rows) > 3 and not any(row[-1].startswith(" ") for row in rows)
    return max(len(header), usual) if unnamed or not header else len(header)


def _names(header: Row, width: int) -> list[str]:
    """A name for each column, all different. They are not translated, as projects and commands refer to them."""
    names: dict[str, None] = {}
    for number, cell in zip_longest(range(1, width + 1), header, fillvalue=""):
        name = " ".join(str(cell).split()) or f"#{number}"
        while name in names:
            name = f"{name} #{number}"
        names[name] = None
    return list(names)


def _mended(row: Row, width: int, text: int, separator: str) -> Row:
    while len(row) > width and not row[-1].strip():
        row = row[:-1]
    end = text + 1 + len(row) - width
    return row if len(row) <= width else [*row[:text], separator.join(row[text:end]), *row[end:]]
