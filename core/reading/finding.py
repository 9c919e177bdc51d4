"""From the files and folders that were opened to the files to read."""

import os
import re
import stat
import zipfile
from collections.abc import Container, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from core.corpus import Skipped
from core.errors import UserError
from core.language import tr
from core.progress import Progress
from core.reading.archive import open_archive
from core.reading.decoding import UnclearEncodingError, encoding_of
from core.reading.refusals import damaged, why_not_read

_LITTER = {"thumbs.db", "ehthumbs.db", "desktop.ini", "icon\r", "__macosx", "$recycle.bin", "system volume information"}
_LITTER_STARTS = (".", "~$")
_LITTER_ENDS = (".lexiscope", ".lnk", ".tmp", "~", ".js", ".css")
_PAGE_FOLDER = re.compile(r"(.+)[-_.](?:files|dateien|fichiers|archivos|file|bestanden|arquivos|pliki)", re.IGNORECASE)
"""A browser saves a page's scripts and pictures in such a folder beside it."""
_TWEETS = re.compile(r"tweets?(?:-part[0-9]+)?\.js")
"""A Twitter archive keeps its posts in scripts."""
_HAS_UTF8_NAME = 0x800
_NUMBER = re.compile(r"([0-9]+)")


class FoundFile(NamedTuple):
    path: Path
    name: str
    folder: str
    size: int
    packed_size: int
    member: str = ""
    """Its name inside the zip file at `path`, if that is where it lies."""

    @property
    def label(self) -> str:
        return f"{self.folder}/{self.name}" if self.folder else self.name


def find_files(paths: Sequence[Path], progress: Progress) -> tuple[list[FoundFile], list[Skipped]]:
    """Each file once: in the order given, and inside a folder in natural order."""
    opened = list(dict.fromkeys(Path(os.path.abspath(path)) for path in paths))  # noqa: PTH100 (links keep their name)
    for path in opened:
        if not os.path.lexists(path):
            raise UserError(tr("{name} was not found.", name=printable_name(path.name)))
    homes = [path if os.path.isdir(path) else path.parent for path in opened]  # noqa: PTH112 (never raises)
    names = _folder_names(set(homes))
    walk = _Walk(progress, opened)
    found = [file for path, home in zip(opened, homes, strict=True) for file in walk.visit(path, names[home])]
    return found, walk.skipped


def printable_name(name: str) -> str:
    """A file's name without the lone surrogates that stand for bytes in another encoding."""
    return name.encode("utf-8", "replace").decode()


def _folder_names(folders: set[Path]) -> dict[Path, str]:
    """Each folder's name, with as many of its parents as it takes to tell it from the others."""
    if len(folders) == 1:
        return dict.fromkeys(folders, "")
    names: dict[Path, str] = {}
    for depth in range(1, max((len(folder.parts) for folder in folders), default=0) + 1):
        names = {folder: printable_name("/".join(folder.parts[1:][-depth:])) for folder in folders}
        if len(set(names.values())) == len(folders):
            break
    return names


def _natural_order(name: str) -> tuple[list[str | int], str]:
    pieces = _NUMBER.split(name.casefold())
    return [int(piece) if index % 2 else piece for index, piece in enumerate(pieces)], name


def _is_litter(name: str, beside: Container[str]) -> bool:
    page = _PAGE_FOLDER.fullmatch(name)
    if page and (f"{page[1]}.html" in beside or f"{page[1]}.htm" in beside):
        return True
    name = name.lower()
    is_litter = name in _LITTER or name.startswith(_LITTER_STARTS) or name.endswith(_LITTER_ENDS)
    return is_litter and not _TWEETS.fullmatch(name)


def _members(path: Path, size: int, folder: str) -> Iterator[FoundFile]:
    """A zip file is read as the folder that it would unpack to."""
    try:
        with open_archive(path, size) as archive:
            members = [member for member in archive.infolist() if not member.is_dir()]
    except (zipfile.BadZipFile, ValueError, NotImplementedError):
        raise damaged() from None
    # Windows writes names in the local code page, which zipfile takes for code page 437.
    old = {member: member.filename.encode("cp437") for member in members if not member.flag_bits & _HAS_UTF8_NAME}
    try:
        codec = encoding_of(b"\n".join(old.values()))
    except UnclearEncodingError as error:  # Names are not counted, so the likeliest will do.
        codec = next((codec for codec, line in error.readings.items() if "\ufffd" not in line), "cp437")
    except UserError:
        codec = "cp437"
    names = {member: old[member].decode(codec, "replace") if member in old else member.filename for member in members}
    steps = {member: [step for step in re.split(r"[/\\]", names[member]) if step.strip(".")] for member in members}
    files = {parts[-1] for parts in steps.values() if parts}
    kept = [member for member, parts in steps.items() if parts and not any(_is_litter(part, files) for part in parts)]
    shared = len(os.path.commonprefix([steps[member][:-1] for member in kept]))  # noqa: RUF071 (of lists, not strings)
    for member in sorted(kept, key=lambda member: list(map(_natural_order, steps[member]))):
        *folders, name = steps[member][shared:]
        inner = "/".join(filter(None, [folder, *folders]))
        yield FoundFile(path, name, inner, member.file_size, member.compress_size, member.filename)


class _Walk:
    def __init__(self, progress: Progress, opened: list[Path]) -> None:
        self._opened = opened
        self.skipped: list[Skipped] = []
        self._seen: set[object] = set()
        self._progress = progress

    def visit(self, path: Path, folder: str, inside: bool = False) -> Iterator[FoundFile]:
        """The files at `path`. `folder` names a file's folder; for a folder, itself or (`inside`) its parent."""
        self._progress(tr("Looking for files"), 0)
        name = printable_name(path.name)
        label = f"{folder}/{name}" if folder else name
        try:
            status = path.stat()
            # Some network drives give every file the number 0.
            identity = (status.st_dev, status.st_ino) if status.st_ino else path.resolve()
            if identity in self._seen:
                return
            self._seen.add(identity)
            if stat.S_ISDIR(status.st_mode):
                children = dict.fromkeys(sorted(os.listdir(path), key=_natural_order))  # noqa: PTH208
                for child in children:
                    if not _is_litter(child, children):
                        yield from self.visit(path / child, label if inside else folder, inside=True)
            elif stat.S_ISREG(status.st_mode) and path.suffix.lower() == ".zip":
                yield from _members(path, status.st_size, "" if self._opened == [path] else label[: -len(".zip")])
            elif stat.S_ISREG(status.st_mode):
                yield FoundFile(path, name, folder, status.st_size, status.st_size)
            else:
                self.skipped.append(Skipped(label, tr("It is not an ordinary file.")))
        except (UserError, OSError) as error:
            self.skipped.append(Skipped(label, why_not_read(error)))
