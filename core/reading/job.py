"""What every format's reader is given."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import islice
from pathlib import PurePath

from core.corpus import Source, cut_into_pages
from core.file_layout import Choices, FileLayout
from core.reading import limits
from core.reading.decoding import clean, decoded, encoding_of, is_doubtful, with_plain_line_ends
from core.reading.finding import FoundFile
from core.reading.refusals import no_text
from core.reading.wrapping import looks_wrapped

_LINES_JUDGED, _LETTERS_JUDGED = 40, 1000


@dataclass
class Job:
    """One file's bytes. A reader that cannot read them raises `UserError` with the reason."""

    file: FoundFile
    data: bytes
    choices: Choices
    report: Callable[[float], None]
    """Takes the share of this file that is done. It may raise `CancelledError`."""
    needs_text: bool = True
    """A sheet that only describes documents needs none."""
    encoding: str | None = None
    """It is known once the bytes have been decoded. Formats that carry their own have none."""

    @property
    def suffix(self) -> str:
        return PurePath(self.file.name).suffix.lower()

    def blocks(self, share: float = 1) -> Iterator[str]:
        """The file's text. Decoding is `share` of the work on this file."""
        if self.encoding is None:
            self.encoding = self.choices.encoding or encoding_of(self.data)
        return decoded(self.data, self.encoding, lambda done: self.report(share * done))

    def text(self) -> str:
        """All the text at once, for a parser that needs it whole."""
        limits.check_size(len(self.data), limits.MOST_MARKUP_BYTES)
        return with_plain_line_ends("".join(self.blocks(share=0)))

    def source(self, blocks: Iterable[str]) -> Source:
        pages = cut_into_pages(map(with_plain_line_ends if self.encoding else clean, blocks))  # Decoding mends too.
        if all(not page or page.isspace() for page in pages):
            raise no_text()
        return replace(self._source(pages, FileLayout()), wrapped=looks_wrapped(pages))

    def table(self, columns: Mapping[str, Iterable[str]], text_column: str, layout: FileLayout) -> Source:
        layout = replace(layout, columns=tuple(columns))
        others = {name: tuple(cells) for name, cells in columns.items()}
        return replace(self._source(others.pop(text_column), layout), text_column=text_column, columns=others)

    def _source(self, pages: tuple[str, ...], layout: FileLayout) -> Source:
        file, layout = self.file, replace(layout, choices=self.choices, member=self.file.member)
        guess = "" if self.choices.encoding or (self.encoding or "utf-").startswith("utf-") else self.encoding
        odd_lines = (line[:_LETTERS_JUDGED] for page in pages for line in page.split("\n") if not line.isascii())
        if guess and is_doubtful(guess, "\n".join(islice(odd_lines, _LINES_JUDGED))):
            layout = replace(layout, doubt="encoding")
        return Source(file.name, pages, file.folder, encoding=self.encoding, path=file.path, layout=layout)
