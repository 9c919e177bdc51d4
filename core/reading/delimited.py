"""CSV and TSV."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import chain, islice

from core.corpus import Source
from core.reading import limits
from core.reading.header import MOST_TITLE_ROWS, Row, find_header, is_figure, is_usual_name
from core.reading.job import Job, no_text
from core.reading.table import table_source

_SEPARATORS = "\t;|,"  # The comma is last, as it is the likeliest to be part of the text.
_ONE_COLUMN = "\0"  # Decoded text never holds it.
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_LINES_TRIED = 300


def read_delimited(job: Job) -> list[Source]:
    csv.field_size_limit(limits.MOST_BYTES)
    blocks, encoding = job.text()
    lines = _lines(blocks)
    head = list(islice(lines, _LINES_TRIED))
    if head and (declared := _DECLARATION.fullmatch(head[0])):
        separator, head = declared[1], head[1:]
    else:
        separator = max(_SEPARATORS, key=lambda separator: _fit(head, separator))
        if not _fit(head, separator):
            separator = _ONE_COLUMN
    source = table_source(job, _rows(chain(head, lines), separator), encoding, separator)
    if source is None:
        raise no_text()
    return [source]


def _lines(blocks: Iterable[str]) -> Iterator[str]:
    unfinished: list[str] = []
    for block in blocks:
        end = block.rfind("\n") + 1
        if end:
            yield from io.StringIO("".join([*unfinished, block[:end]]))
            unfinished.clear()
        unfinished.append(block[end:])
    if last := "".join(unfinished):
        yield last


def _rows(lines: Iterator[str], separator: str) -> Iterator[Row]:
    """A quotation mark that is never closed spoils only its own line, instead of swallowing those after it."""
    record: list[str] = []
    again: list[str] = []  # Lines to parse once more, last first.

    def feed() -> Iterator[str]:
        while line := again.pop() if again else next(lines, ""):
            record.append(line)
            yield line

    while True:
        try:
            for row in csv.reader(feed(), delimiter=separator, strict=True):
                if len(row) > 1 and ' "' in record[0] and any(cell.startswith(' "') for cell in row):
                    row = _spaced_row(record, separator) or row
                record.clear()
                yield row
        except csv.Error:
            line = record[0].rstrip("\n")
            again += reversed(record[1:])
            record.clear()
            unquoted = separator in ("\t", _ONE_COLUMN) or line.count('"') == 1
            yield line.split(separator) if unquoted else next(csv.reader([line], delimiter=separator))
        else:
            return


def _spaced_row(record: list[str], separator: str) -> Row | None:
    """A row typed with a space before its quoted cells: 1, "good, cheap"."""
    try:
        return next(csv.reader(record, delimiter=separator, strict=True, skipinitialspace=True))
    except csv.Error:
        return None


def _fit(lines: list[str], separator: str) -> float:
    """How well a separator cuts the lines into a table; 0 if it only cuts up sentences."""
    if not any(separator in line for line in lines):
        return 0
    rows = [row for row in _rows(iter(lines), separator) if any(map(str.strip, row))]
    start = next((index for index, row in enumerate(rows) if len(row) > 1), len(rows))
    table = rows[start:]
    if not table or start > min(MOST_TITLE_ROWS, 2 * len(table)) or (start and len(table) == 1):
        return 0
    width, count = Counter(len(row) for row in table if len(row) > 1).most_common(1)[0]
    titles, has_header = find_header([[cell.strip() for cell in row] for row in rows], None)
    header_is_cut = has_header and len(rows[titles]) > 1
    has_figures = any(
        sum(is_figure(row[index].strip()) for row in table if len(row) == width) >= count / 2 for index in (0, -1)
    )
    after = [cell for row in table for cell in row[1:]]
    in_prose = separator in ",;" and 2 * sum(cell.startswith(" ") for cell in after) > len(after)
    under_a_name = start and is_usual_name(rows[start - 1][0]) and not any(map(is_usual_name, table[0]))
    if under_a_name and count < len(table) and not has_figures:
        return 0
    fit = count / len(rows) + (0 if in_prose else 0.5)
    if header_is_cut and not (in_prose and titles and not has_figures):
        return fit + (0.75 if len(rows[titles]) == width else 0.25)
    is_plausible = has_figures or separator == "\t" or not (in_prose or has_header)
    return fit if is_plausible and count >= 0.8 * len(table) else 0
