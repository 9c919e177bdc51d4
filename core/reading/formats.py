"""Which reader a file goes to. Its first bytes count for more than its name, which is often wrong."""

import re
from collections.abc import Callable

from core.corpus import Source
from core.errors import CancelledError, UserError
from core.language import phrase, tr
from core.reading.job import Job, damaged, locked

_TABLES = (".csv", ".tsv", ".tab")
_WORKBOOKS = (".xlsx", ".xlsm", ".xlsb", ".xls", ".ods")
_MARKDOWN = (".md", ".markdown")
_PAGES = (".html", ".htm", ".xhtml")
_PACKED = (".docx", ".epub", ".pdf", ".xlsx", ".xlsm", ".xlsb", ".ods")
SUFFIXES = (".txt", ".text", *_MARKDOWN, *_TABLES, *_WORKBOOKS, ".docx", ".pdf", *_PAGES, ".epub")

_SAVE_AS_WORD = phrase("This kind of document cannot be read. Save it as .docx or .txt first.")
_PICTURE = phrase("It is a picture, not text.")
_ARCHIVE = phrase("It is a compressed archive. Unpack it first.")
_REFUSED = {
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), _PICTURE),
    **dict.fromkeys((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), _ARCHIVE),
    b"{\\rtf": _SAVE_AS_WORD,
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WEB_PAGE = re.compile(rb"(?:\xef\xbb\xbf)?\s*(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE)

Reader = Callable[[Job], list[Source]]


def read_file(job: Job) -> list[Source]:
    try:
        return _reader(job)(job)
    except (UserError, CancelledError, MemoryError, ImportError):
        raise
    except BaseException as error:
        # Parsers fail on damaged files in ways of their own, and a Rust panic is not even an Exception.
        if isinstance(error, Exception) or type(error).__name__ == "PanicException":
            raise damaged() from error
        raise


def _reader(job: Job) -> Reader:
    start, suffix = job.file.read(1024), job.path.suffix.lower()
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        from core.reading.pdf import read_pdf

        return read_pdf
    if start.startswith(b"PK\x03\x04"):
        return _zip_reader(job, suffix)
    if start.startswith(_OLD_OFFICE):
        return _old_office_reader(job, suffix)
    for signature, reason in _REFUSED.items():
        if start.startswith(signature):
            raise UserError(tr(reason))
    if suffix == ".svg":
        raise UserError(tr(_PICTURE))
    if suffix in _PACKED:
        raise damaged()
    return _text_reader(start, suffix)


def _text_reader(start: bytes, suffix: str) -> Reader:
    if suffix in _MARKDOWN:
        from core.reading.markdown import read_markdown

        return read_markdown
    if suffix in _PAGES or _WEB_PAGE.match(start):
        from core.reading.html import read_html

        return read_html
    if suffix == ".xls" and start.lstrip(b"\xef\xbb\xbf \r\n").startswith(b"<"):
        raise UserError(tr("It is not a real Excel workbook. Open it in Excel and save it as .xlsx."))
    if suffix in (*_TABLES, ".xls"):  # Many programs export tab-separated text as .xls.
        from core.reading.delimited import read_delimited

        return read_delimited
    from core.reading.plain import read_plain

    return read_plain


def _zip_reader(job: Job, suffix: str) -> Reader:
    import zipfile

    names = zipfile.ZipFile(job.file).namelist()
    if any(name.startswith("word/") for name in names):
        from core.reading.docx import read_word

        return read_word
    if "META-INF/container.xml" in names:
        from core.reading.epub import read_epub

        return read_epub
    if suffix == ".ods" or any(name.startswith("xl/") for name in names):
        from core.reading.workbook import read_workbook

        return read_workbook
    if suffix in _PACKED:
        raise damaged()
    raise UserError(tr(_SAVE_AS_WORD if suffix in (".odt", ".odp", ".pptx", ".pages") else _ARCHIVE))


def _old_office_reader(job: Job, suffix: str) -> Reader:
    """Office also keeps its newer formats in this container when they have a password."""
    job.file.seek(0)
    if suffix in _PACKED and "EncryptedPackage".encode("utf-16-le") in job.file.read():
        raise locked()
    if suffix in _WORKBOOKS or suffix in _TABLES:
        from core.reading.old_workbook import read_old_workbook

        return read_old_workbook
    if suffix in (".doc", ".docx", ".wps", ".ppt"):
        raise UserError(tr(_SAVE_AS_WORD))
    raise UserError(tr("It is not a text file."))
