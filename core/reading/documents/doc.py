"""Word 97-2003: body, tables, text boxes and notes."""

from collections.abc import Iterator
from typing import Any

from core.corpus import Source
from core.reading import limits
from core.reading.job import Job
from core.reading.refusals import locked

_ENDS_LINE = {"line_break", "paragraph", "heading"}


def read_doc(job: Job) -> Source:
    from office_oxide import Document, OfficeOxideError

    limits.check_size(len(job.data), limits.MOST_MARKUP_BYTES)
    try:
        return job.source(["".join(_texts(Document.from_bytes(job.data, "doc").to_ir()["sections"]))])
    except OfficeOxideError as error:
        if "encrypt" in str(error).lower():
            raise locked() from None
        raise


def _texts(part: Any) -> Iterator[str]:
    """The library's own plain text would also have the page headers and the comments."""
    if isinstance(part, list):
        for inner in part:
            yield from _texts(inner)
    elif isinstance(part, dict) and part.get("marker") != "comment":
        yield part.get("text") or ""
        yield from _texts([inner for key, inner in part.items() if not key.endswith(("header", "footer"))])
        if part.get("type") in _ENDS_LINE:
            yield "\n"
