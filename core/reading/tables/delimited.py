"""CSV and TSV. Python's csv module splits them; this module finds the separator, and whether cells are quoted."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import dropwhile

from core.corpus import Source
from core.file_layout import ONE_COLUMN, Choices
from core.reading import limits
from core.reading.decoding import LINE_ENDS, clean
from core.reading.job import Job
from core.reading.refusals import no_text
from core.reading.tables.header import MOST_TITLE_ROWS, Row, find_header, is_figure
from core.reading.tables.table import table_source
from core.reading.tables.text_column import is_prose, is_usual_name

_SEPARATORS = "\t;|,"  # The comma is last, as it is the likeliest to be part of the text.
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_SPEAKER = re.compile(r"^[^\t]*[:：]\t|[0-9]\t.*:\s")
_BARE_NAMES = re.compile(r'(?:"?\w[\w ]{0,40}+"?(?:,|[;|] ?))++"?\w[\w ]{0,40}+"?|(?:\w[\w ]{0,40}+[,;|]){2,}+')
"""A line such as doc_id,speaker,utterance. A sentence has blanks after its commas."""
_TITLES = re.compile(rf"\A(?:.{{0,80}}\n){{1,4}}?(?=(?:{_BARE_NAMES.pattern})\n)")
_LINES_TRIED, _ROWS_A_REPORT, _MOST_LOOSE_LINES = 300, 5000, 12


def read_delimited(job: Job) -> Source:
    blocks = list(job.blocks(share=0))
    has_other_line_ends = any(mark in block for block in blocks for mark in LINE_ENDS)
    lines = list(_lines(blocks))
    del blocks
    if len(lines) > 1 and lines[0].startswith("```"):  # A table that was copied from a chat has a fence around it.
        lines = [line for line in lines if not line.startswith("```")]
    declared = _DECLARATION.fullmatch(lines[0]) if lines else None
    del lines[: bool(declared)]
    separator = job.choices.separator or (declared[1] if declared else _separator_of(lines[:_LINES_TRIED]))

    def rows() -> Iterator[Row]:
        for number, row in enumerate(_rows(lines, separator)):
            if number % _ROWS_A_REPORT == 0:
                job.report(number / len(lines))
            yield list(map(clean, row)) if has_other_line_ends else row

    if source := table_source(job, rows(), separator):
        return source
    raise no_text()


def looks_like_table(head: str, choices: Choices) -> bool:
    """Whether a file that is named as a text is a table. In doubt it is not, because only one column would count."""
    head = re.sub(r"\A(?:(?:# |```).*\n)+", "", head)
    if not _BARE_NAMES.fullmatch(head.partition("\n")[0]) and "\t" not in head[:400]:
        head = _TITLES.sub("", head)
    first = head.partition("\n")[0]
    names = [cell.strip('" ') for cell in re.split(f"[{_SEPARATORS}]", first)]
    is_named = len(names) > 1 and any(is_usual_name(name) or name in choices.columns for name in names)
    if not (is_named or "\t" in first or _BARE_NAMES.fullmatch(first)):
        return False
    lines = list(_lines([head]))[:_LINES_TRIED]
    separator = _separator_of(lines)
    rows = [[cell.strip() for cell in row] for row in _rows(lines, separator) if any(map(str.strip, row))]
    rows = rows[:-1] if len(rows) > 3 else rows  # The last may be cut off.
    if len(rows) < 2 or min(map(len, rows)) < 2:
        return False
    width, count = Counter(map(len, rows[1:])).most_common(1)[0]
    if count < 0.9 * (len(rows) - 1) or width - len(rows[0]) not in (0, 1):
        return False
    header = find_header(rows, choices.columns)
    columns = list(zip(*rows[header.end :], strict=False))
    if separator != "\t":
        has_figures = len(rows) > 2 and any(sum(map(is_figure, cells)) > 0.7 * len(cells) for cells in columns)
        is_header = header.end > 0 and all(len(cell) < 60 and cell[-1:] != "." for cell in rows[0])
        return is_header and (is_named or (has_figures and any(map(is_prose, columns))))
    is_indented = sum(not row[0] for row in rows) > len(rows) / 2
    has_speakers = sum(bool(_SPEAKER.search("\t".join(row[:2]) + "\t")) for row in rows)
    if is_indented or (has_speakers > len(rows) / 2 and not is_named):
        return False
    texts = sum(map(is_prose, columns))
    return is_named or (len(rows) > 2 and (texts == 1 or (texts > 1 and header.end > 0)))


def _separator_of(lines: list[str]) -> str:
    fits = {separator: _fit(lines, separator) for separator in _SEPARATORS}
    return max(fits, key=fits.__getitem__) if any(fits.values()) else ONE_COLUMN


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


def _rows(lines: list[str], separator: str) -> Iterator[Row]:
    """A quotation mark that opens no cell spoils nothing: its line is split as it stands."""
    csv.field_size_limit(limits.MOST_BYTES)
    delimiter = "\0" if separator == ONE_COLUMN else separator  # Decoded text never holds a NUL.
    # Cells hardly ever hold tabs, so there a few lines are proof enough.
    may_be_unquoted = delimiter == "\t" or _have_equal_width(lines, delimiter)
    start = width = 0
    while start < len(lines):
        first = start
        reader = csv.reader(map(lines.__getitem__, range(first, len(lines))), delimiter=delimiter, strict=True)
        with suppress(csv.Error):
            for row in reader:
                end = first + reader.line_num
                if end == start + 1 and ' "' not in lines[start]:
                    width = max(width, len(row))
                elif (
                    end > start + 1
                    and may_be_unquoted
                    and _are_whole_rows(lines[start:end], delimiter, width or len(row))
                ):
                    break
                if len(row) > 1 and ' "' in lines[start] and any(cell.startswith(' "') for cell in row):
                    break
                start = end
                yield row
        if start < len(lines):
            record = lines[start : start + _MOST_LOOSE_LINES]
            is_quoted = delimiter not in "\t\0" and (not may_be_unquoted or f'{delimiter} "' in record[0])
            row, count = _loose_row(record, delimiter, width, is_quoted)
            start += count
            yield row


def _loose_row(lines: list[str], delimiter: str, width: int, is_quoted: bool) -> tuple[Row, int]:
    """A row that breaks the standard, and how many lines it has: 1, "a blank before", or 2,"a "bare" mark"."""
    mark = re.escape(delimiter)
    cell = re.compile(rf'{mark}(?: *"(.*?)" *|(?! *")([^{mark}\n]*))(?={mark}|\Z)', re.DOTALL)
    are_rows = all(line.count(delimiter) + 1 == width for line in lines[:2])
    for count in range(1 if is_quoted else 2, 2 if are_rows else len(lines) + 1):
        text, cells, at = delimiter + "".join(lines[:count]).rstrip("\n"), [], 0
        while found := cell.match(text, at):
            cells.append(found[2] if found[1] is None else found[1].replace('""', '"'))
            at = found.end()
        if at == len(text) and (count == 1 or len(cells) == width > 1):
            return cells, count
    return lines[0].rstrip("\n").split(delimiter), 1


def _have_equal_width(lines: list[str], delimiter: str) -> bool:
    """Title lines without a separator are passed over."""
    counts = dropwhile(lambda count: not count, (line.count(delimiter) for line in lines if not line.isspace()))
    first = next(counts, 0)
    return all(count == first for count in counts)


def _are_whole_rows(lines: list[str], delimiter: str, width: int) -> bool:
    """Whether each line is a row of the header's width if quotation marks are taken for text."""
    rows = csv.reader((line for line in lines if not line.isspace()), delimiter=delimiter, quoting=csv.QUOTE_NONE)
    # A quoted cell's lines can have as many commas by chance. They then lack the row's number, or have a blank after.
    shapes = {(len(row), is_figure(row[0]), row[-1].startswith(" ")) for row in rows}
    return len(shapes) == 1 and min(shapes)[0] == width > 1


def _fit(lines: list[str], separator: str) -> float:
    """How well a separator cuts the lines into a table; 0 if it only cuts up sentences."""
    if not any(separator in line for line in lines):
        return 0
    rows = [row for row in _rows(lines, separator) if any(map(str.strip, row))]
    start = next((index for index, row in enumerate(rows) if len(row) > 1), len(rows))
    table = rows[start:]
    if not table or start > min(MOST_TITLE_ROWS, 2 * len(table)) or (start and len(table) == 1):
        return 0
    width, count = Counter(len(row) for row in table if len(row) > 1).most_common(1)[0]
    header = find_header([[cell.strip() for cell in row] for row in rows])
    titles, has_header = header.start, header.end > header.start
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
