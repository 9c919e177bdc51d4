"""PDF: the text layer, without page numbers and running heads."""

import re
import threading
import unicodedata
from collections import Counter
from contextlib import closing

import pypdfium2
from pypdfium2.raw import FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.decoding import clean
from core.reading.job import Job, damaged, locked

_ONE_AT_A_TIME = threading.Lock()  # PDFium is not thread-safe, even across documents.
_LINE_END_HYPHEN = re.compile("[\x02\ufffe]\n?")  # PDFium's mark for a hyphen and the line end after it.
# Fonts often give a shape instead of a letter: ligatures, Arabic forms, radicals for Chinese characters.
_SHAPES = re.compile("[\ufb00-\ufdff\ufe70-\ufefc\u2f00-\u2fdf]+")
_UNMAPPED = re.compile("[\x01-\x08\x0e-\x1f\ue000-\uf8ff\ufffd]")
_PAGE_NUMBER = re.compile(r"^\W*(?:(?:page|p\.|第)\s*)?([0-9]{1,4})(?![0-9])|(?<!\w)([0-9]{1,4})\W*$", re.IGNORECASE)
_NUMBER_ONLY = re.compile(r"\W*(?:page|p\.|第)?\s*[0-9]+\s*(?:(?:of|/)\s*[0-9]+|页|頁)?\W*", re.IGNORECASE)
_DIGITS = re.compile(r"[0-9\s]+")


def read_pdf(job: Job) -> list[Source]:
    pages = _pages(job)
    length = sum(map(len, pages))
    if not length:
        raise UserError(tr("It holds pictures of pages but no text. Run it through text recognition (OCR) first."))
    if sum(len(_UNMAPPED.findall(page)) for page in pages) > length / 3:
        raise UserError(tr("Its fonts do not say which letters they show. Run it through text recognition (OCR)."))
    lines = [page.split("\n") for page in pages]
    _drop_margins(lines)
    return [job.source("\n".join(page) + "\n" for page in lines if any(page))]


def _pages(job: Job) -> list[str]:
    pages = []
    job.file.seek(0)
    try:
        with _ONE_AT_A_TIME, closing(pypdfium2.PdfDocument(job.file.read())) as document:
            for index in range(len(document)):
                job.report(index / len(document))
                with closing(document[index]) as page, closing(page.get_textpage()) as layer:
                    text = _LINE_END_HYPHEN.sub("-\n", clean(layer.get_text_range()))
                pages.append(_SHAPES.sub(lambda shape: unicodedata.normalize("NFKC", shape[0]), text).strip())
    except pypdfium2.PdfiumError as error:
        raise (locked() if error.err_code in (FPDF_ERR_PASSWORD, FPDF_ERR_SECURITY) else damaged()) from None
    return pages


def _drop_margins(pages: list[list[str]]) -> None:
    """Remove first and last lines that count along with the pages, or are the same on most of them."""
    for _ in range(2):  # A running head and a page number can be two lines.
        edges = [(number, at, page[at]) for number, page in enumerate(pages) if len(page) > 2 for at in (0, -1)]
        repeats = Counter(line for _, _, line in edges)
        wordings = Counter(_DIGITS.sub("", line) for _, _, line in edges)
        offsets = Counter(offset for number, _, line in edges for offset in _offsets(line, number))
        for number, at, line in edges:
            counts_along = any(offsets[offset] >= min(3, len(pages)) for offset in _offsets(line, number))
            is_furniture = _NUMBER_ONLY.fullmatch(line) or line.isupper() or wordings[_DIGITS.sub("", line)] >= 3
            if (counts_along and is_furniture) or repeats[line] >= max(3, 0.4 * len(pages)):
                del pages[number][at]


def _offsets(line: str, page: int) -> set[int]:
    return {int(first or last) - page for first, last in _PAGE_NUMBER.findall(line)}
