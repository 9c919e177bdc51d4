"""What every format's reader is given."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from core.corpus import Source, cut_into_pages
from core.errors import UserError
from core.language import tr
from core.reading.decoding import decoded, encoding_of
from core.reading.wrapping import looks_wrapped


@dataclass(frozen=True)
class Job:
    """One open file. A reader that cannot read it raises `UserError` with the reason."""

    file: BinaryIO
    path: Path
    size: int
    name: str
    folder: str
    encoding: str | None
    column: str | None
    report: Callable[[float], None]
    """Takes the share of this file that is done. It may raise `CancelledError`."""

    def text(self, share: float = 1) -> tuple[Iterator[str], str]:
        """The file's text in blocks, and its encoding. Decoding is `share` of the work on this file."""
        encoding = self.encoding or encoding_of(self.file)
        return decoded(self.file, encoding, lambda done: self.report(share * done)), encoding

    def source(self, blocks: Iterable[str], encoding: str | None = None) -> Source:
        pages = cut_into_pages(blocks)
        if all(not page or page.isspace() for page in pages):
            raise no_text()
        return Source(self.name, pages, self.folder, encoding=encoding, wrapped=looks_wrapped(pages), path=self.path)


def no_text() -> UserError:
    return UserError(tr("It holds no text."))


def damaged() -> UserError:
    return UserError(tr("It is damaged, or is not the kind of file that its name says."))


def locked() -> UserError:
    return UserError(tr("It is protected by a password. Save a copy without one."))
