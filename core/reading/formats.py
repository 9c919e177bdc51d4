"""Which reader a file goes to. Its first bytes count for more than its name, which is often wrong."""

import re
from bisect import bisect_left
from dataclasses import replace
from functools import partial

from core.corpus import Source
from core.errors import UserError
from core.file_layout import Choices
from core.language import phrase, tr
from core.reading.archive import open_archive
from core.reading.documents import articles, doc, docx, epub, html, odt, rtf, subtitles, xml
from core.reading.documents.transcripts import as_turns
from core.reading.job import Job
from core.reading.refusals import NoTextError, damage_reported, damaged, locked, not_text
from core.reading.suffixes import JSON, MARKDOWN, PACKED, PAGES, TABLES, WORKBOOKS, XML
from core.reading.tables import bibliography, delimited, records

_SAVE_AS_WORD = phrase("This kind of document cannot be read. Save it as .docx or .txt first.")
_PICTURE = phrase("It is a picture, not text.")
_ARCHIVE = phrase("It is a compressed archive. Unpack it first.")
_REFUSED = {
    **dict.fromkeys((b"\x89PNG", b"\xff\xd8\xff", b"GIF87a", b"GIF89a", b"II*\0", b"MM\0*"), _PICTURE),
    **dict.fromkeys((b"\x1f\x8b", b"\xfd7zXZ", b"7z\xbc\xaf", b"Rar!\x1a"), _ARCHIVE),
}
_OLD_OFFICE = b"\xd0\xcf\x11\xe0"
_WEB_PAGE = re.compile(r"(?:<\?xml[^>]*>\s*)?<(?:!doctype html|html)", re.IGNORECASE)
_HEAD = 20_000


def read_file(job: Job) -> list[Source]:
    with damage_reported():
        return _read(job)


def _read(job: Job) -> list[Source]:
    start, suffix = job.data[:1024], job.suffix
    if start.startswith(b"%PDF-") or (suffix == ".pdf" and b"%PDF-" in start):
        from core.reading.documents.pdf import read_pdf

        return [_divided(job, read_pdf(job))]
    if start.startswith(b"PK\x03\x04"):
        return _read_packed(job)
    if start.startswith(_OLD_OFFICE):
        return _read_old_office(job)
    if start.startswith(b"{\\rtf"):
        return [_divided(job, rtf.read_rtf(job))]
    for signature, reason in _REFUSED.items():
        if start.startswith(signature):
            raise UserError(tr(reason))
    if suffix in (".mht", ".mhtml"):
        return [_divided(job, html.read_web_archive(job))]
    if suffix == ".svg":
        raise UserError(tr(_PICTURE))
    if suffix in PACKED:
        raise damaged()
    return [_read_text(job)]


def _read_text(job: Job) -> Source:
    suffix, head = job.suffix, next(job.blocks(share=0))[:_HEAD].lstrip()
    if job.choices.read_as == "table":
        return delimited.read_delimited(job)
    if suffix in MARKDOWN:
        from core.reading.documents.markdown import read_markdown

        return _divided(job, read_markdown(job))
    if suffix == ".xls" and head.startswith("<"):
        return html.read_html_table(job)
    if suffix in PAGES or _WEB_PAGE.match(head):
        return _divided(job, html.read_html(job))
    if suffix in XML or head.startswith("<?xml"):
        return articles.as_articles(job, xml.read_xml(job))
    if subtitles.has_cues(head):
        return articles.as_articles(job, subtitles.read_subtitles(job, job.text()))
    if job.choices.read_as == "text" or (job.choices.split_at and suffix not in (*TABLES, *JSON)):
        return _divided(job, job.source(job.blocks()))
    if suffix in (*TABLES, ".xls"):  # Many programs export tab-separated text as .xls.
        return delimited.read_delimited(job)
    if suffix in JSON or records.starts_as_json(head):
        return records.read_json(job)
    if bibliography.has_records(head):
        return bibliography.read_bibliography(job)
    if delimited.looks_like_table(head, job.choices):
        return delimited.read_delimited(job)
    return _divided(job, job.source(job.blocks()))


def _read_packed(job: Job) -> list[Source]:
    archive = open_archive(job.data, job.file.packed_size, is_inside_another=bool(job.file.member))
    names = archive.namelist()
    if any(name.startswith("word/") for name in names):
        return [_divided(job, docx.read_docx(job, archive, partial(_inserted_text, job)))]
    if "META-INF/container.xml" in names:
        return [articles.as_articles(job, epub.read_epub(job, archive))]
    if job.suffix == ".ods" or any(name.startswith("xl/") for name in names):
        from core.reading.tables.workbook import read_workbook

        return read_workbook(job, archive)
    if "content.xml" in names:
        return [_divided(job, odt.read_odt(job, archive))]
    if job.suffix in PACKED:
        raise damaged()
    raise UserError(tr(_SAVE_AS_WORD if job.suffix in (".pptx", ".pages") else _ARCHIVE))


def _read_old_office(job: Job) -> list[Source]:
    """Office also keeps its newer formats in this container when they have a password."""
    if "EncryptedPackage".encode("utf-16-le") in job.data:
        raise locked()
    if job.suffix in WORKBOOKS or job.suffix in TABLES:
        from core.reading.tables.old_workbook import read_old_workbook

        return read_old_workbook(job)
    if job.suffix in (".doc", ".docx", ".dot", ".rtf", ".wps"):
        return [_divided(job, doc.read_doc(job))]
    raise UserError(tr(_SAVE_AS_WORD)) if job.suffix == ".ppt" else not_text()


def _inserted_text(job: Job, name: str, data: bytes) -> str:
    file = job.file._replace(name=name, member=name, size=len(data), packed_size=len(data))
    try:
        sources = _read(Job(file, data, Choices(read_as="text"), lambda _: job.report(0))) if data else []
    except NoTextError:
        return ""
    return "".join(page for source in sources for page in source.pages)


def _divided(job: Job, text: Source) -> Source:
    """Running text of any format can be many articles or a transcript. Teams once wrote subtitles into Word files."""
    if subtitles.has_cues(text.pages[0][:_HEAD]):
        return subtitles.read_subtitles(job, "".join(text.pages))
    found = articles.as_articles(job, text)
    found = found if found.is_table else as_turns(job, text)
    return _with_page_rows(found, text) if found.is_table and text.layout.page_starts else found


def _with_page_rows(table: Source, text: Source) -> Source:
    """A PDF's page starts with the first row whose first words stand on it or later."""
    whole, starts = "".join(text.pages), [0]
    for row in table.pages:
        first_words = re.compile(r"\s+".join(map(re.escape, row[:20].split())))
        found = first_words.search(whole, starts[-1] + (len(starts) > 1))
        starts.append(found.start() if found else starts[-1])
    rows = tuple(bisect_left(starts, start, 1) - 1 for start in text.layout.page_starts)
    return replace(table, layout=replace(table.layout, page_starts=rows, page_labels=text.layout.page_labels))
