"""Zip containers, which Word files, workbooks and e-books also are."""

import io
import zipfile
from collections.abc import Iterator
from pathlib import Path

from core.errors import UserError
from core.language import tr
from core.reading import limits
from core.reading.refusals import locked, not_text

_BLOCK = 1 << 16
MEDIA = (".png", ".jpg", ".jpeg", ".gif", ".tif", ".tiff", ".bmp", ".emf", ".wmf", ".mp3", ".mp4", ".ttf", ".otf")
"""These are never unpacked, so they do not count towards the limit."""
# Real documents shrink to a twentieth or so; only padding shrinks this far.
_MOST_PACKING, _HARMLESS_BYTES, _HARMLESS_BYTES_INSIDE = 200, 50_000_000, 1_000_000


def open_archive(content: bytes | Path, packed_size: int, is_inside_another: bool = False) -> zipfile.ZipFile:
    """Refuses, before unpacking anything, an archive that would unpack past the limit."""
    archive = zipfile.ZipFile(content if isinstance(content, Path) else io.BytesIO(content))
    size = sum(member.file_size for member in text_members(archive))
    harmless = _HARMLESS_BYTES_INSIDE if is_inside_another else _HARMLESS_BYTES
    if any(member.flag_bits & 1 for member in archive.infolist()):
        archive.close()
        raise locked()
    if size > min(limits.MOST_MARKUP_BYTES, max(harmless, _MOST_PACKING * packed_size)):
        archive.close()
        raise UserError(tr("It would unpack to {size} MB, which is too much to read.", size=f"{size // 10**6:,}"))
    return archive


def text_members(archive: zipfile.ZipFile) -> list[zipfile.ZipInfo]:
    return [member for member in archive.infolist() if not member.filename.lower().endswith(MEDIA)]


def blocks_of(archive: zipfile.ZipFile, name: str) -> Iterator[bytes]:
    """A member is read in blocks, because reading it at once unpacks it all even if its size is given wrongly."""
    if name.lower().endswith(MEDIA):
        raise not_text()
    if archive.getinfo(name).compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise UserError(tr("It is a compressed archive. Unpack it first."))  # Other methods unpack without a bound.
    with archive.open(name) as member:
        while block := member.read(_BLOCK):
            yield block


def unpacked(archive: zipfile.ZipFile, name: str) -> bytes:
    return b"".join(blocks_of(archive, name))
