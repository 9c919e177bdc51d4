"""EPUB e-books: their chapters in reading order."""

import posixpath
import zipfile
from collections.abc import Iterator
from dataclasses import replace
from urllib.parse import unquote

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading.archive import blocks_of, unpacked
from core.reading.decoding import UnclearEncodingError, text_of
from core.reading.documents.html import pages_source
from core.reading.job import Job
from core.reading.xml_parsing import tree_of


def read_epub(job: Job, archive: zipfile.ZipFile) -> Source:
    listed = _chapters(archive)
    if not _encrypted(archive).isdisjoint(listed):
        raise UserError(tr("It is copy-protected, so its text cannot be read."))
    members = {name.lower(): name for name in archive.namelist()}  # A book that was made on Windows may mix the cases.
    chapters = [members[name.lower()] for name in listed if name.lower() in members]
    done = 0

    def pages() -> Iterator[str]:
        nonlocal done
        for name in chapters:
            try:
                yield text_of(data := unpacked(archive, name))
            except UnclearEncodingError:  # The standard prescribes Unicode, so this is a damaged byte.
                yield text_of(data, "utf-8")
            done += 1

    source = pages_source(job, pages(), lambda share: job.report((done + share) / len(chapters)))
    missing = tuple(name for name in listed if name.lower() not in members)
    return replace(source, layout=replace(source.layout, unread=missing))


def _chapters(archive: zipfile.ZipFile) -> list[str]:
    container = tree_of(blocks_of(archive, "META-INF/container.xml"))
    package_name = container.findall(".//rootfile")[0].attrib["full-path"]
    package = tree_of(blocks_of(archive, package_name))
    pages = {
        item.get("id"): posixpath.normpath(
            posixpath.join(posixpath.dirname(package_name), unquote(item.attrib["href"]))
        )
        for item in package.iterfind(".//item")
        if "html" in item.get("media-type", "html") and "nav" not in item.get("properties", "").split()
    }
    order = dict.fromkeys(item.get("idref") for item in package.iterfind(".//itemref"))
    return list(dict.fromkeys(pages[key] for key in order if key in pages))


def _encrypted(archive: zipfile.ZipFile) -> set[str]:
    """Books without copy protection list their fonts here too."""
    if "META-INF/encryption.xml" not in archive.namelist():
        return set()
    listing = tree_of(blocks_of(archive, "META-INF/encryption.xml"))
    return {unquote(item.get("URI", "")) for item in listing.iterfind(".//CipherReference")}
