"""Writes a report as a Word document."""

import io
import unicodedata
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

import docx
import numpy as np
from docx.document import Document
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.table import WD_TABLE_ALIGNMENT
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Cm, Pt, RGBColor
from docx.text.paragraph import Paragraph
from numpy.typing import NDArray

from core.language import tr
from core.progress import Progress, silent
from core.report.items import Item, Picture, Report, ShownTable
from core.report.references import works_cited
from core.saving import atomic
from core.saving.workbook import width_in_digits
from core.xml_text import xml_safe

_A4, _LETTER = (21.0, 29.7), (21.59, 27.94)
_TEXT_WIDTH, _MARGIN = 16.0, 2.0
"""In centimetres. The margin is that above and below."""
_LETTER_WIDTH, _CELL_MARGINS, _BOLDER = 0.175, 0.42, 1.2
"""These estimates of width are generous, because a wider font stands in where Calibri is missing."""
_LONGEST_WORD, _WIDEST_CELL = 18, 45
_ROWS_KEPT_TOGETHER = 25
_INK, _GREY = RGBColor(0x1A, 0x1A, 0x1A), RGBColor(0x66, 0x66, 0x66)
_STYLES = {
    # The size, and the space before and after, in points.
    "Normal": (10, 0, 6),
    "Title": (20, 0, 10),
    "Heading 1": (13, 12, 4),
    "Caption": (9, 6, 10),
    "Quote": (10, 2, 0),
    "Source": (9, 1, 7),
    "Table Text": (8.5, 1, 1),
    "Methods": (9, 0, 4),
    "Bibliography": (8.5, 0, 2),
}


def write_report(report: Report, path: Path, progress: Progress = silent, *, on_letter_paper: bool = False) -> None:
    """Writes the whole document or nothing. All text goes into runs, so none of it can become markup or a field."""
    document = _blank_document(report.title, _LETTER if on_letter_paper else _A4)
    _add_text(document, report.title, "Title")
    _add_text(document, report.introduction)
    for number, (label, item) in enumerate(zip(report.labels(), report.items, strict=True)):
        progress(tr("Exporting"), number / len(report.items))
        _add_item(document, label, item)
    if methods := report.methods():
        _add_text(document, tr("Methods"), "Heading 1")
        for items, text in methods:
            _add_labelled(document, items, text, "Methods")
    if works := works_cited(" ".join(text for _, text in methods)):
        _add_text(document, tr("Works cited"), "Heading 1")
        _add_text(document, "\n".join(works), "Bibliography")
    with atomic.writing(path) as file:
        document.save(file)


def _add_item(document: Document, label: str, item: Item) -> None:
    _add_text(document, item.title, "Heading 1")
    _add_text(document, item.note)
    if item.picture:
        _add_picture(document, item.picture, item.caption)
    if label:  # A caption stands below a figure, and above a table.
        caption = _add_labelled(document, tr("{label}.", label=label), item.caption, "Caption")
        if item.table:
            caption.paragraph_format.keep_with_next, caption.paragraph_format.space_after = True, Pt(3)
    if item.table:
        _add_table(document, item.table)
    for quotation in item.quotations:
        _add_text(document, quotation.text, "Quote")
        _add_text(document, f"— {quotation.source}", "Source")


def _add_text(document: Document, text: str, style: str = "Normal") -> None:
    for line in filter(str.strip, text.splitlines()):
        _write(document.add_paragraph(style=style), line)


def _add_labelled(document: Document, label: str, text: str, style: str) -> Paragraph:
    paragraph = document.add_paragraph(style=style)
    if label:
        paragraph.add_run(label + " ").bold = True
    _write(paragraph, text)
    return paragraph


def _write(paragraph: Paragraph, text: str) -> None:
    run = paragraph.add_run(_storable(text))
    directions = (own for own in map(unicodedata.bidirectional, text) if own in ("L", "R", "AL"))
    if next(directions, "L") != "L":
        run.font.rtl = True
        _add_element(paragraph._p.get_or_add_pPr(), "bidi")


def _storable(text: str) -> str:
    return xml_safe(text.encode(errors="replace").decode())


def _add_picture(document: Document, picture: Picture, description: str) -> None:
    paragraph = document.add_paragraph()
    paragraph.alignment, paragraph.paragraph_format.keep_with_next = WD_ALIGN_PARAGRAPH.CENTER, True
    paragraph.paragraph_format.space_after = Pt(0)
    shape = paragraph.add_run().add_picture(io.BytesIO(picture.png), width=Cm(min(picture.width, _TEXT_WIDTH)))
    for side in "TBLR":  # Where no distance is given, LibreOffice pushes the picture into the margin.
        shape._inline.set(f"dist{side}", "0")
    shape._inline.docPr.set("descr", _storable(description))


def _add_table(document: Document, shown: ShownTable) -> None:
    """A table with three rules, as journals print them, and as wide as its cells need."""
    table = document.add_table(len(shown.rows) + 1, len(shown.headings))
    table.alignment, table.autofit = WD_TABLE_ALIGNMENT.CENTER, False
    widths, scale = _column_widths(shown)
    for column, width in zip(table.columns, widths, strict=True):
        column.width = Cm(width)
    for number, (row, texts) in enumerate(zip(table.rows, (shown.headings, *shown.rows), strict=True)):
        properties, is_last = row._tr.get_or_add_trPr(), number == len(shown.rows)
        for name in ("cantSplit", "tblHeader") if number == 0 else ("cantSplit",):
            _add_element(properties, name)
        for cell, text, width, is_number in zip(row.cells, texts, widths, shown.are_numbers, strict=True):
            cell.width, paragraph = Cm(width), cell.paragraphs[0]
            paragraph.style = "Table Text"
            _write(paragraph, text)
            paragraph.alignment = WD_ALIGN_PARAGRAPH.RIGHT if is_number else None
            paragraph.paragraph_format.keep_with_next = not is_last and len(shown.rows) <= _ROWS_KEPT_TOGETHER
            paragraph.runs[0].bold = number == 0 or None
            paragraph.runs[0].font.size = Pt(int(2 * scale * _STYLES["Table Text"][0]) / 2) if scale < 1 else None
            if number - 1 in shown.faint:
                paragraph.runs[0].font.color.rgb, paragraph.runs[0].italic = _GREY, True
            if number == 0 or is_last:
                borders = _add_element(cell._tc.get_or_add_tcPr(), "tcBorders")
                for side in ("top", "bottom") if number == 0 else ("bottom",):
                    _add_element(borders, side, val="single", sz="6", color="404040")
    document.add_paragraph(style="Table Text")


def _column_widths(shown: ShownTable) -> tuple[list[float], float]:
    """The widths in centimetres, and the share of its usual size that the text may have.

    On too narrow a page, lines are wrapped first. The text shrinks only so that no word or number is broken.
    """
    columns = list(zip(shown.headings, *shown.rows, strict=True))

    def widths(split: Callable[[str], list[str]], most: int) -> NDArray[np.float64]:
        def widest(text: str) -> float:
            return max(map(_width, split(text)), default=1)

        letters = [
            max([_BOLDER * widest(heading.replace("-", "- ")), *(widest(_unbroken(cell)) for cell in cells)])
            for heading, *cells in columns
        ]
        return np.minimum(letters, most) * _LETTER_WIDTH

    room = _TEXT_WIDTH - _CELL_MARGINS * len(columns)
    least = widths(lambda text: text.split(" "), _LONGEST_WORD)
    wanted = widths(lambda text: [text], _WIDEST_CELL)
    if wanted.sum() <= room:
        fitted = wanted * min(room / wanted.sum(), 1.3)
    elif least.sum() < room:
        fitted = least + (wanted - least) * (room - least.sum()) / (wanted - least).sum()
    else:
        fitted = least * room / least.sum()
    return (fitted + _CELL_MARGINS).tolist(), float(np.clip(room / least.sum(), 0.7, 1))


def _unbroken(cell: str) -> str:
    """A short text, such as a group's name, counts as one word and so stays on one line."""
    return cell.replace(" ", "_") if len(cell) < _LONGEST_WORD else cell


def _width(text: str) -> float:
    """In digits. Capitals, m and w take half a digit more."""
    return width_in_digits(text) + sum(letter.isupper() or letter in "mw%" for letter in text) / 2


def _blank_document(title: str, paper: tuple[float, float]) -> Document:
    document = docx.Document()
    properties, section = document.core_properties, document.sections[0]
    properties.title, properties.author, properties.comments = _storable(title)[:200], "", ""
    properties.created = properties.modified = datetime.now(UTC)
    # The library's template would have Word set all Chinese characters in a Japanese font.
    document.settings.element.remove(document.settings.element.find(qn("w:themeFontLang")))
    section.page_width, section.page_height = map(Cm, paper)
    section.left_margin = section.right_margin = Cm((paper[0] - _TEXT_WIDTH) / 2)
    section.top_margin = section.bottom_margin = Cm(_MARGIN)
    footer = section.footer.paragraphs[0]
    footer.alignment = WD_ALIGN_PARAGRAPH.CENTER
    _add_element(footer._p, "fldSimple", instr="PAGE").append(footer.add_run("1")._r)
    styles = document.styles
    for name, (size, before, after) in _STYLES.items():
        if name not in styles:
            styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH).base_style = styles["Normal"]
        font, layout = styles[name].font, styles[name].paragraph_format
        font.size, font.color.rgb, font.italic = Pt(size), _GREY if name == "Source" else _INK, False
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(after), 1.05
    styles["Normal"].font.name, styles["Caption"].font.bold = "Calibri", False
    styles["Quote"].paragraph_format.keep_with_next = True
    for name in ("Quote", "Source"):
        styles[name].paragraph_format.left_indent = styles[name].paragraph_format.right_indent = Cm(1)
    hanging = styles["Bibliography"].paragraph_format
    hanging.left_indent, hanging.first_line_indent = Cm(0.6), Cm(-0.6)
    return document


def _add_element(parent: Any, name: str, **values: str) -> Any:
    """For the few parts of WordprocessingML that python-docx has no call for."""
    element = OxmlElement(f"w:{name}", {qn(f"w:{key}"): value for key, value in values.items()})
    parent.append(element)
    return element
