"""PDF: the text layer, without page numbers and running heads. A blank line ends each paragraph."""

import re
import threading
import unicodedata
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from dataclasses import replace
from itertools import accumulate
from math import hypot

import pypdfium2
from pypdfium2.raw import (
    FPDF_ERR_PASSWORD,
    FPDF_ERR_SECURITY,
    FS_RECTF,
    FPDFText_GetCharIndexFromTextIndex,
    FPDFText_GetLooseCharBox,
)

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.decoding import clean
from core.reading.documents.pdf_paragraphs import PdfLine, with_paragraph_ends
from core.reading.job import Job
from core.reading.refusals import damaged, locked

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, even across documents.
_HYPHENS = "\x02\ufffe"  # PDFium's marks for a hyphen and the line end after it.
_LINE = re.compile(rf"\S(?:[^\r\n{_HYPHENS}]*\S)?")
# Fonts often give a shape instead of a letter: ligatures, Arabic forms, radicals for Chinese characters.
_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2e80-\u2fdf]+")
_RADICALS = str.maketrans(
    "⺎⺐⺒⺝⺞⺠⺩⻁⻄⻅⻆⻉⻊⻋⻑⻓⻔⻗⻘⻙⻚⻛⻜⻝⻡⻢⻣⻤⻥⻦⻧⻨⻩⻪⻫⻬⻭⻮⻯⻰⻱⻲",
    "兀尢巳月歺民王虎西见角贝足车長长门雨青韦页风飞食首马骨鬼鱼鸟卤麦黄黾斉齐歯齿竜龙龜亀",
)
"""Unicode's normal forms leave out the simplified radicals."""
_UNMAPPED = re.compile("[\x01-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_PAGE_NUMBER = re.compile(r"(?<![0-9])[0-9]{1,4}(?![0-9])")
_NUMBER_ONLY = re.compile(r"\W*(?:page|p\.|第)?\s*[0-9]+\s*(?:(?:of|/)\s*[0-9]+|页|頁)?\W*", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9\s]+")


def read_pdf(job: Job) -> Source:
    pages, labels = _pages(job)
    texts = ["".join(line.text for line in page) for page in pages if page]
    if not texts:
        raise UserError(tr("It holds pictures of pages but no text. Run it through text recognition (OCR) first."))
    if sum(len(_UNMAPPED.findall(text)) for text in texts) > sum(map(len, texts)) / 3:
        raise UserError(tr("Its fonts do not say which letters they show. Run it through text recognition (OCR)."))
    _drop_margins(pages)
    lines = list(with_paragraph_ends([line for page in pages for line in page]))
    line_starts = [0, *accumulate(map(len, lines))]
    starts = tuple(line_starts[first] for first in accumulate(map(len, pages[:-1]), initial=0))
    source = job.source(["".join(lines)])
    layout = replace(source.layout, kind="pdf", page_starts=starts, page_labels=tuple(labels) if all(labels) else ())
    return replace(source, wrapped=True, layout=layout)


def _pages(job: Job) -> tuple[list[list[PdfLine]], list[str]]:
    """Each page's lines, and its own number if it has one."""
    pages, labels = [], []
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(job.data)) as document:
            for index in range(len(document)):
                job.report(index / len(document))
                with closing(document[index]) as page, closing(page.get_textpage()) as layer:
                    pages.append(list(_lines(layer, index)))
                labels.append(document.get_page_label(index))
    except pypdfium2.PdfiumError as error:
        raise (locked() if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY) else damaged()) from None
    return pages, labels


def _lines(layer: pypdfium2.PdfTextPage, page: int) -> Iterator[PdfLine]:
    text, last = layer.get_text_range(), layer.count_chars() - 1
    is_narrow = len(text.encode("utf-16-le")) == 2 * len(text)
    has_every_character = is_narrow and len(text) == last + 1
    handle, found = layer.raw, FS_RECTF()

    def box(offset: int) -> tuple[float, float, float, float]:
        index = offset if is_narrow else len(text[:offset].encode("utf-16-le")) // 2
        if not has_every_character:
            index = FPDFText_GetCharIndexFromTextIndex(handle, index)
        FPDFText_GetLooseCharBox(handle, index if 0 <= index <= last else last, found)
        return found.left, found.bottom, found.right, found.top

    for line in _LINE.finditer(text):
        left, bottom, _, top = box(line.start())
        _, last_bottom, right, _ = box(line.end() - 1)
        letters = line[0] if line[0].isascii() else _SHAPES.sub(_letters_of, line[0])
        letters = clean(letters[:-1] + "-" if letters[-1] in _HYPHENS else letters).replace("\n", " ").strip()
        if letters:
            yield PdfLine(
                letters, page, min(left, right), hypot(right - left, last_bottom - bottom), bottom, top - bottom
            )


def _letters_of(shapes: re.Match[str]) -> str:
    return unicodedata.normalize("NFKC", shapes[0].translate(_RADICALS))


def _drop_margins(pages: list[list[PdfLine]]) -> None:
    """Remove first and last lines that count along with the pages, or are the same on most of them."""
    for _ in range(2):  # A running head and a page number can be two lines.
        edges = [(number, at, page[at].text) for number, page in enumerate(pages) if len(page) > 2 for at in (0, -1)]
        repeats = Counter(line for _, _, line in edges)
        wordings = Counter(_DIGITS.sub("", line) for _, _, line in edges)
        offsets = Counter(offset for number, _, line in edges for offset in _offsets(line, number))
        enough = max(2, min(3, len(pages)))
        for number, at, line in edges:
            counts_along = any(offsets[offset] >= min(3, len(pages)) for offset in _offsets(line, number))
            is_furniture = _NUMBER_ONLY.fullmatch(line) or line.isupper() or wordings[_DIGITS.sub("", line)] >= enough
            if (counts_along and is_furniture) or repeats[line] >= max(3, 0.4 * len(pages)):
                del pages[number][at]


def _offsets(line: str, page: int) -> set[int]:
    return {int(number) - page for number in _PAGE_NUMBER.findall(line)}
