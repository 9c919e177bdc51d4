"""Draws in a sheet's stray far cells. calamine holds the whole rectangle around the cells, at 32 bytes each."""

import re

_CELL = re.compile(rb"""(<(?:\w+:)?c\s[^<>]*?\br=["'])([A-Z]{1,3})([0-9]+)""")
_ROW = re.compile(rb"""(<(?:\w+:)?row\s[^<>]*?\br=["'])([0-9]+)""")
_WIDE = re.compile(rb"""r=["']([A-Z]{2,3})[0-9]""")
_HIGH = re.compile(rb"""r=["'][A-Z]{0,3}([0-9]{5,})""")
_REPEATED = re.compile(rb"""(number-(?:rows-repeated=["'](?=[0-9]{4})|columns-repeated=["'](?=[0-9]{3})))[0-9]+""")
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


def with_short_gaps(content: bytes) -> bytes:
    """OpenDocument writes a gap as one row or cell that is repeated very often."""
    return _REPEATED.sub(rb"\g<1>99", content)


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))


def _column_letters(number: int) -> bytes:
    before, last = divmod(number - 1, 26)
    return (_column_letters(before) if before else b"") + bytes([65 + last])
