"""Tables as Excel workbooks (SpreadsheetML, ECMA-376).

polars writes the XML of many rows at once. Libraries that take a call for each cell are five times as slow.
"""

import re
from collections.abc import Container, Iterable, Iterator, Mapping
from typing import BinaryIO
from unicodedata import east_asian_width

import polars as pl

from core.errors import UserError
from core.language import tr
from core.names import distinct_names
from core.parallel import results, slices
from core.progress import Progress, as_share
from core.saving.delimited import plain, plain_text_columns

MOST_ROWS, MOST_COLUMNS, MOST_CHARACTERS = 1_048_575, 16_384, 32_767
"""Excel's limits, less the row of the header."""
MOST_CELLS = 40_000_000
_MOST_BYTES = (1 << 31) - 1
"""A larger sheet needs a kind of zip file that not every spreadsheet reads."""
_BATCH_CELLS = 100_000
_WIDEST = 80
_LONGEST_TITLE = 31
_SCHEMAS = "http://schemas.openxmlformats.org"
_MAIN, _RELATIONS = f"{_SCHEMAS}/spreadsheetml/2006/main", f"{_SCHEMAS}/officeDocument/2006/relationships"
_TYPES = "application/vnd.openxmlformats-officedocument.spreadsheetml"
_DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n'
_ESCAPES = {"&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;"} | {
    chr(code): f"_x{code:04X}_" for code in (*range(9), *range(11, 32), 0xFFFE, 0xFFFF)
}
_STYLES = (
    f'<styleSheet xmlns="{_MAIN}"><numFmts count="1"><numFmt numFmtId="164" formatCode="0.0%"/></numFmts>'
    '<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>'
    '<font><b/><sz val="11"/><name val="Calibri"/></font></fonts><fills count="2">'
    '<fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>'
    '<borders count="1"><border/></borders><cellStyleXfs count="1"><xf/></cellStyleXfs>'
    '<cellXfs count="4"><xf xfId="0"/><xf fontId="1" xfId="0" applyFont="1"/>'
    '<xf xfId="0" applyAlignment="1"><alignment vertical="top" wrapText="1"/></xf>'
    '<xf numFmtId="164" xfId="0" applyNumberFormat="1"/>'
    '</cellXfs><cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>'
)
_PLAIN, _BOLD, _WRAPPED, _PERCENT = "", ' s="1"', ' s="2"', ' s="3"'


def write_workbook(
    sheets: Mapping[str, pl.DataFrame], stream: BinaryIO, name: str, progress: Progress, prose: Container[str] = ()
) -> None:
    """`sheets` are by title, and `name` is the file's. Text is stored as text, so it never becomes a formula.

    The lines of the sheets in `prose` are wrapped.
    """
    import zipfile

    for table in sheets.values():
        check_fits(table, name)
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for member, content in _package(_titles(sheets)).items():
            archive.writestr(member, _DECLARATION + content)
        for number, (title, table) in enumerate(sheets.items()):
            share = as_share(progress, tr("Exporting"), number / len(sheets), (number + 1) / len(sheets))
            with archive.open(f"xl/worksheets/sheet{number + 1}.xml", "w") as member_file:
                size = 0
                for chunk in _sheet(table, _WRAPPED if title in prose else _PLAIN, share):
                    if (size := size + len(chunk)) > _MOST_BYTES:
                        raise UserError(tr("“{name}” would be too large for Excel. Save it as .csv.", name=name))
                    member_file.write(chunk)


def check_fits(table: pl.DataFrame, name: str) -> None:
    if table.height > MOST_ROWS or table.width > MOST_COLUMNS or table.height * table.width > MOST_CELLS:
        raise UserError(
            tr(
                "“{name}” would have {rows:,} rows and {columns:,} columns, too many for Excel. Save it as .csv.",
                name=name,
                rows=table.height + 1,
                columns=table.width,
            )
        )
    cells = plain(table)
    texts = [pl.Series(table.columns, dtype=pl.String), *(cells[column] for column in plain_text_columns(table))]
    if any((text.cast(pl.String).str.len_chars() > MOST_CHARACTERS).any() for text in texts):
        raise UserError(
            tr(
                "“{name}” would have a cell of more than {most:,} characters, too long for Excel. Save it as .csv.",
                name=name,
                most=MOST_CHARACTERS,
            )
        )


def _titles(wanted: Iterable[str]) -> list[str]:
    """Excel takes no long title, none with certain marks, no two that differ only in case, and none named History."""
    clean = [(re.sub(r"[\0-\x1f\[\]:*?/\\']", " ", title).strip() or "_")[:_LONGEST_TITLE] for title in wanted]
    titles = distinct_names(["History", *clean], f"{{:.{_LONGEST_TITLE - 4}}} {{}}")[1:]
    return [title.translate(str.maketrans(_ESCAPES)) for title in titles]


def _package(titles: list[str]) -> dict[str, str]:
    """The members that say what the workbook holds."""

    def relations(targets: Iterable[tuple[str, str]]) -> str:
        listed = "".join(
            f'<Relationship Id="rId{n}" Type="{_RELATIONS}/{kind}" Target="{target}"/>'
            for n, (kind, target) in enumerate(targets, 1)
        )
        return f'<Relationships xmlns="{_SCHEMAS}/package/2006/relationships">{listed}</Relationships>'

    members = [*(("worksheet", f"worksheets/sheet{n + 1}.xml") for n in range(len(titles))), ("styles", "styles.xml")]
    types = "".join(
        f'<Override PartName="/xl/{member}" ContentType="{_TYPES}.{kind}+xml"/>'
        for kind, member in [("sheet.main", "workbook.xml"), *members]
    )
    sheets = "".join(f'<sheet name="{title}" sheetId="{n}" r:id="rId{n}"/>' for n, title in enumerate(titles, 1))
    return {
        "[Content_Types].xml": f'<Types xmlns="{_SCHEMAS}/package/2006/content-types"><Default Extension="rels" '
        'ContentType="application/vnd.openxmlformats-package.relationships+xml"/>'
        f'<Default Extension="xml" ContentType="application/xml"/>{types}</Types>',
        "_rels/.rels": relations([("officeDocument", "xl/workbook.xml")]),
        "xl/_rels/workbook.xml.rels": relations(members),
        "xl/workbook.xml": f'<workbook xmlns="{_MAIN}" xmlns:r="{_RELATIONS}"><bookViews><workbookView/></bookViews>'
        f"<sheets>{sheets}</sheets></workbook>",
        "xl/styles.xml": _STYLES,
    }


def _sheet(table: pl.DataFrame, style: str, progress: Progress) -> Iterator[bytes]:
    widths = "".join(
        f'<col min="{n}" max="{n}" width="{_width(column)}" customWidth="1"/>'
        for n, column in enumerate(table.head(100).iter_columns(), 1)
    )
    yield (
        f'{_DECLARATION}<worksheet xmlns="{_MAIN}"><sheetViews><sheetView workbookViewId="0">'
        '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>'
        f"{widths and f'<cols>{widths}</cols>'}<sheetData>"
    ).encode()
    if table.width:
        yield _rows(plain(pl.DataFrame([table.columns], orient="row")), [_BOLD] * table.width)
        cells, styles = plain(table), [_PERCENT if is_share else style for is_share in _are_shares(table)]
        batches = slices(table.height, _BATCH_CELLS // table.width + 1)
        yield from results(lambda rows: _rows(cells[rows], styles), batches, progress)
    yield b"</sheetData></worksheet>"


def _are_shares(table: pl.DataFrame) -> Iterator[bool]:
    """A share has numbers from 0 to 1 and says so in its heading. Such numbers right after it are its interval."""
    is_share = False
    for column in table.iter_columns():
        is_named = any(word in column.name.lower() for word in ("share", tr("Share").lower()))
        is_share = (is_named or is_share) and column.dtype.is_float() and column.fill_nan(None).is_between(0, 1).all()
        yield is_share


def _rows(table: pl.DataFrame, styles: list[str]) -> bytes:
    columns = zip(table.schema.items(), styles, strict=True)
    cells = (_cell(pl.col(name), kind, style).fill_null("<c/>") for (name, kind), style in columns)
    rows = table.select(pl.concat_str(pl.lit("<row>"), *cells, pl.lit("</row>")).str.join("").cast(pl.Binary))
    return bytes(rows.item())


def _cell(values: pl.Expr, kind: pl.DataType, style: str) -> pl.Expr:
    if kind == pl.Boolean:
        return '<c t="b"><v>' + values.cast(pl.Int8).cast(pl.String) + "</v></c>"
    if kind.is_numeric():
        return f"<c{style}><v>" + values.cast(pl.String) + "</v></c>"
    # Text that looks like an escape has its own underscore escaped.
    text = values.cast(pl.String).str.replace_all(r"_(x[0-9A-Fa-f]{4}_)", "_x005F_${1}").str.replace_many(_ESCAPES)
    return f'<c t="inlineStr"{style}><is><t xml:space="preserve">' + text + "</t></is></c>"


def _width(column: pl.Series) -> float:
    """A column's width in digits."""
    texts = [column.name, *([] if column.dtype.is_numeric() else column.alias("c").cast(pl.String).drop_nulls())]
    widest = max(width_in_digits(text[:_WIDEST]) for text in texts)
    return min(max(widest + 2, 11), _WIDEST)


def width_in_digits(text: str) -> int:
    """In digits, of which a Chinese character takes two."""
    return sum(1 + (east_asian_width(letter) in "WF") for letter in text)
