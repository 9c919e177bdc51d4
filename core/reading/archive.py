"""Zip containers, which Word files, workbooks and e-books all are."""

import zipfile
from collections.abc import Iterator

from core.errors import UserError
from core.language import tr
from core.reading import limits
from core.reading.job import Job, locked

_BLOCK = 1 << 16
_MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".emf", ".wmf", ".mp3", ".mp4", ".ttf", ".otf")
# Real documents shrink to a twentieth or so; only padding shrinks this far.
_MOST_PACKING, _HARMLESS_BYTES = 200, 50_000_000


def open_archive(job: Job) -> zipfile.ZipFile:
    """Refuses, before unpacking anything, an archive that would unpack past the limit."""
    archive = zipfile.ZipFile(job.file)
    if any(member.flag_bits & 1 for member in archive.infolist()):
        raise locked()
    size = sum(member.file_size for member in text_members(archive))
    if size > min(limits.MOST_MARKUP_BYTES, max(_HARMLESS_BYTES, _MOST_PACKING * job.size)):
        raise UserError(tr("It would unpack to {size} MB, which is too much to read.", size=f"{size // 10**6:,}"))
    return archive


def text_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [member for member in archive.infolist() if not member.filename.lower().endswith(_MEDIA)]


def blocks_of(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    with archive.open(name) as member:
        while block := member.read(_BLOCK):
            yield block
