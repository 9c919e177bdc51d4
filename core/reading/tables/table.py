"""Rows of cells to a source with one page a row."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice, zip_longest

from core.corpus import Source
from core.file_layout import FileLayout
from core.names import folded, free_name
from core.reading.job import Job
from core.reading.tables.header import (
    Header,
    Row,
    find_header,
    header_names,
    is_figure,
    is_total,
    is_units,
    titles_of_list,
)
from core.reading.tables.text_column import TEXT_NAMES, is_prose, names_text, text_column

_HEAD, _BATCH, _LETTERS_NAMED = 200, 2000, 50
_NO_ANSWER = frozenset({"(空)", "(跳过)", "[No abstract available]"})
"""What 问卷星 and Scopus write in a cell that has nothing."""


def table_source(job: Job, rows: Iterator[Row], separator: str | None = None) -> Source | None:
    """The rows as a source, or None without text. `separator` rejoins a text that was split for lack of quotes."""
    chosen = job.choices.header_rows
    top = list(islice(rows, _HEAD))
    gaps: list[int] = []
    rows = _filled(chain(top, rows), gaps)
    head = list(islice(rows, _HEAD + (chosen or 0)))
    if not head:
        return None
    stripped = [[cell.strip() for cell in row] for row in head]
    found = find_header(stripped, job.choices.columns)
    if chosen is not None:
        found = Header(found.start if chosen == found.end else max(0, min(found.start, chosen - 1)), chosen)
    elif not job.needs_text and found.end == found.start:
        found = Header(found.start, found.start + 1)
    elif (not found.end or head[found.start][0].startswith("# ")) and (titles := titles_of_list(top)):
        found = Header(titles, titles, is_doubtful=True)
    header, repeats = header_names(stripped[found.start : found.end]), head[found.start : found.end]
    may_be_answer = len(header) == 1 and chosen is None and not names_text(header[0])
    dropped = head[: found.start] + head[found.start + (not may_be_answer) : found.end]
    head = head[found.end :]
    if (
        chosen is None
        and len(header) > 1
        and len(head) > 1
        and is_units(stripped[found.end], stripped[found.end + 1 :])
    ):
        dropped.append(head.pop(0))
    width = _width(header, head)
    names = _names(header, width)
    regular = [row for row in head if len(row) == width] or [row[:width] for row in head if len(row) > width]
    split_at = text_column(names, list(zip(*regular, strict=True))) if regular else None

    columns: list[list[str]] = [[] for _ in names]
    rows = chain(head, rows)
    while batch := list(islice(rows, _BATCH)):
        kept = [row for row in batch if row not in repeats]
        if len(kept) < len(batch):
            dropped += [row for row in batch if row in repeats]
        if max(map(len, kept), default=0) > width:
            kept = [_mended(row, width, width - 1 if split_at is None else split_at, separator or "") for row in kept]
        cells = list(zip_longest(*kept, fillvalue=""))
        for index, column in enumerate(columns):
            column += map(str.strip, cells[index]) if index < len(cells) else [""] * len(kept)

    if columns and columns[0] and is_total([column[-1] for column in columns]):
        dropped.append([column.pop() for column in columns])
    dropped += [[] for above in gaps if above > found.end]  # The documents' numbers then differ from the rows'.
    codes = stripped[found.start] if found.end > found.start + 1 else []
    layout = FileLayout(
        "table",
        separator=separator,
        header_rows=found.end,
        short_names=tuple((code, name) for code, name in zip(codes, names, strict=False) if code and code != name),
        dropped=tuple(map(start_of, dropped)),
        doubt="header" if found.is_doubtful else "",
    )
    triples = zip_longest(names, columns, header[:width])
    return columns_source(job, {name: cells for name, cells, title in triples if title or any(cells)}, layout)


def start_of(row: Row) -> str:
    """How a row is named when it is dropped."""
    text = " ".join(", ".join(filter(str.strip, row)).split())
    return text if len(text) <= _LETTERS_NAMED else text[: _LETTERS_NAMED - 1] + "…"


def columns_source(job: Job, columns: Mapping[str, list[str]], layout: FileLayout) -> Source | None:
    """The columns as a source, or None if no column holds text."""
    chosen = text_column(list(columns), list(columns.values())) if job.needs_text or not columns else 0
    if chosen is None:
        return None
    name = list(columns)[chosen]
    prose = tuple(
        other
        for other, cells in columns.items()
        if is_prose(cells) and (other == name or not _repeats(cells, columns[name]))
    )
    # A table of results has figures in almost every column, and a question here and there.
    figures = sum(is_figure(next(filter(None, reversed(cells)), "")) for cells in columns.values())
    is_results = figures > 0.85 * len(columns) and columns[name].count("") > 0.7 * len(columns[name])
    is_sure = (name in prose and not is_results) or folded(name) in TEXT_NAMES or len(columns) == 1
    columns = {name: _answered(cells) for name, cells in columns.items()}
    return job.table(
        columns, name, replace(layout, prose_columns=prose, doubt=layout.doubt if is_sure else "text column")
    )


def _repeats(cells: list[str], texts: list[str]) -> bool:
    """Whether a column only has the text again, or pieces of it, as the exports of Slack and Telegram do."""
    filled = islice(((cell, text) for cell, text in zip(cells, texts, strict=True) if cell), _HEAD)
    return all(word in text for cell, text in filled for word in cell.split(None, 20)[:20])


def _answered(cells: list[str]) -> list[str]:
    return cells if _NO_ANSWER.isdisjoint(cells) else ["" if cell in _NO_ANSWER else cell for cell in cells]


def _filled(rows: Iterator[Row], gaps: list[int]) -> Iterator[Row]:
    """The rows that are not blank. For each blank one that some follow, `gaps` gets how many stand above it."""
    above = blank = 0
    for row in rows:
        if any(map(str.strip, row)):
            gaps += [above] * blank
            above, blank = above + 1, 0
            yield row
        else:
            blank += 1


def _width(header: Row, rows: list[Row]) -> int:
    usual, count = Counter(map(len, rows)).most_common(1)[0] if rows else (0, 0)
    # Cells past the header are a column without a name if every row has them, and else a text split at its commas.
    unnamed = count == len(rows) > 3 and not any(row[-1].startswith(" ") for row in rows)
    return max(len(header), usual) if unnamed or not header else len(header)


def _names(header: Row, width: int) -> list[str]:
    """A name for each column, all different. They are not translated, as projects and commands refer to them."""
    names: dict[str, None] = {}
    for number, cell in enumerate([*header, *[""] * (width - len(header))], 1):
        name = " ".join(str(cell).split()) or f"#{number}"
        names[free_name(name, names, "{} #{}", key=str, first=number)] = None
    return list(names)


def _mended(row: Row, width: int, text: int, separator: str) -> Row:
    while len(row) > width and not row[-1].strip():
        row = row[:-1]
    end = text + 1 + len(row) - width
    return row if len(row) <= width else [*row[:text], separator.join(row[text:end]), *row[end:]]
