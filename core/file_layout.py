"""How a file is to be read, and how it was understood."""

from dataclasses import dataclass, field
from typing import Literal

ONE_COLUMN = "none"
"""The separator of a table that has none."""
SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": ONE_COLUMN}

Kind = Literal["text", "pdf", "turns", "table", "records", "articles"]
Doubt = Literal["", "encoding", "header", "text column"]


@dataclass(frozen=True)
class Choices:
    """What the user has said about a file. Whatever is empty or None is guessed."""

    encoding: str | None = None
    read_as: Literal["text", "table"] | None = None
    separator: str | None = None
    header_rows: int | None = None
    """How many rows, blank ones apart, stand above the first document."""
    sheets: tuple[str, ...] = ()
    columns: tuple[str, ...] = ()
    """The columns that hold the text."""
    split_at: str | None = None
    """A line of a running text that stands between its documents."""


@dataclass(frozen=True)
class FileLayout:
    kind: Kind = "text"
    choices: Choices = field(default_factory=Choices)
    member: str = ""
    """The file's name inside a zip file, if it came from one."""
    separator: str | None = None
    header_rows: int | None = None
    sheet: str = ""
    sheets: tuple[str, ...] = ()
    """All the workbook's sheets that have text, whether they were read or not."""
    columns: tuple[str, ...] = ()
    """The names of a table's columns, in the file's order."""
    short_names: tuple[tuple[str, str], ...] = ()
    """Pairs of a code, such as a survey's Q2, and the name of its column."""
    questions: tuple[str, ...] = ()
    """The text columns, if there are several. Each row of the file is then a row of the source for each of them."""
    prose_columns: tuple[str, ...] = ()
    """The columns that look like text."""
    headings: tuple[str, ...] = ()
    """The lines that an e-book, a web page or Markdown marks as its main headings."""
    page_starts: tuple[int, ...] = ()
    """The character at which each page of a PDF starts, or the row if it is read as a table."""
    page_labels: tuple[str, ...] = ()
    """The pages' own numbers, such as iv or 231, if the PDF has them."""
    dropped: tuple[str, ...] = ()
    """The start of each row that is no document: titles, further rows of the header, units, totals and blanks."""
    unread: tuple[str, ...] = ()
    """The names of parts that may hold text but were not read: other lists of records, or missing pages."""
    guessed: Choices | None = None
    """How the file was first understood, if it has been read again since."""
    doubt: Doubt = ""
    """Which guess the user should check."""
