"""Removes long runs of empty rows and columns, so that one far cell takes no memory.

calamine holds the whole rectangle around a sheet's cells, at 32 bytes each.
"""

import re
import struct
from collections.abc import Iterator

_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\br=["'])([A-Z]{1,3})([0-9]+)""")
_ROW = re.compile(rb"""(<(?:\w+:)?row\s[^<>]*?\br=["'])([0-9]+)""")
_WIDE = re.compile(rb"""r=["']([A-Z]{2,3})[0-9]""")
_HIGH = re.compile(rb"""r=["'][A-Z]{0,3}([0-9]{5,})""")
_REPEATED = re.compile(rb"""(number-(?:rows-repeated=["'](?=[0-9]{4})|columns-repeated=["'](?=[0-9]{3})))[0-9]+""")
_RECORD_HEAD = re.compile(rb"([\x80-\xff]?[\x00-\x7f])([\x80-\xff]{0,3}[\x00-\x7f])")
_ROW_RECORD, _SPAN_RECORD, _CELL_RECORDS = 0, 148, {*range(1, 12), 62}
"""A row's record starts with its number, and a cell's with that of its column."""
_HARMLESS_CELLS, _CELLS_A_BYTE = 3_000_000, 1


def is_sparse(sheet: bytes) -> bool:
    """Whether the rectangle can have far more cells than the XML of this Excel sheet has room for."""
    width = max(map(_column_number, set(_WIDE.findall(sheet))), default=26)
    height = max(map(int, set(_HIGH.findall(sheet))), default=0)
    if not height and width > 26:
        height = max((int(number) for _, _, number in _CELL.findall(sheet)), default=0)
    return width * height > max(_HARMLESS_CELLS, _CELLS_A_BYTE * len(sheet))


def without_gaps(sheet: bytes) -> bytes:
    """An Excel sheet without its empty rows and columns."""
    cells = _CELL.findall(sheet)
    columns = sorted({column for _, column, _ in cells}, key=_column_number)
    letters = {column: _column_letters(number) for number, column in enumerate(columns, 1)}
    used = {int(row) for _, _, row in cells} | {int(row) for _, row in _ROW.findall(sheet)}
    rows = {row: b"%d" % number for number, row in enumerate(sorted(used), 1)}
    sheet = _CELL.sub(lambda cell: cell[1] + letters[cell[2]] + rows[int(cell[3])], sheet)
    return _ROW.sub(lambda row: row[1] + rows[int(row[2])], sheet)


def binary_without_gaps(sheet: bytes) -> bytes:
    """A sheet of an .xlsb workbook without its empty rows and columns, if it says that it spans very many cells."""
    span = next((at for kind, at in _records(sheet) if kind in (_SPAN_RECORD, _ROW_RECORD)), None)
    top, bottom, left, right = (0, 0, 0, 0) if span is None else struct.unpack_from("<4I", sheet, span)
    if (bottom - top + 1) * (right - left + 1) <= max(_HARMLESS_CELLS, _CELLS_A_BYTE * len(sheet)):
        return sheet
    drawn_in = bytearray(sheet)
    for kinds in ({_ROW_RECORD}, _CELL_RECORDS):
        numbers = {at: struct.unpack_from("<I", sheet, at)[0] for kind, at in _records(sheet) if kind in kinds}
        ranks = {number: rank for rank, number in enumerate(sorted(set(numbers.values())))}
        for at, number in numbers.items():
            struct.pack_into("<I", drawn_in, at, ranks[number])
    return bytes(drawn_in)


def _records(sheet: bytes) -> Iterator[tuple[int, int]]:
    """Each record's kind, and where its content starts. Kind and size have seven bits a byte ([MS-XLSB] 2.1.4)."""
    at = 0
    while head := _RECORD_HEAD.match(sheet, at):
        kind, size = (sum((byte & 127) << 7 * n for n, byte in enumerate(part)) for part in head.groups())
        yield kind, head.end()
        at = head.end() + size


def with_short_gaps(content: bytes) -> bytes:
    """OpenDocument writes a gap as one row or cell that is repeated very often."""
    return _REPEATED.sub(rb"\g<1>99", content)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))


def _column_letters(number: int) -> bytes:
    before, last = divmod(number - 1, 26)
    return (_column_letters(before) if before else b"") + bytes([65 + last])
