"""Rich Text, and Word 97-2003."""

import re

from core.corpus import Source
from core.reading import limits
from core.reading.decoding import without_surrogates
from core.reading.job import Job
from core.reading.refusals import locked

_PICTURE_DATA = re.compile(r"[0-9a-fA-F\n]{200,}")
_HIDDEN = re.compile(r"(?<!\\)\{(?:\\[a-z]+-?[0-9]*\s?)*?\\v(?![a-z0-9])(?:(?!\\v0|\\plain)[^{}])*+\}")


def read_rtf(job: Job) -> Source:
    from striprtf.striprtf import rtf_to_text

    limits.check_size(len(job.data), limits.MOST_MARKUP_BYTES)
    # striprtf looks at each character in turn, and pictures would be most of them.
    marked_up = _HIDDEN.sub("", _PICTURE_DATA.sub(" ", job.text()))
    job.encoding = None  # The format names its own.
    text = rtf_to_text(marked_up, errors="replace")  # type: ignore[no-untyped-call]
    return job.source([without_surrogates(text)])


def read_doc(job: Job) -> Source:
    from office_oxide import Document, OfficeOxideError

    limits.check_size(len(job.data), limits.MOST_MARKUP_BYTES)
    try:
        return job.source([Document.from_bytes(job.data, "doc").plain_text()])
    except OfficeOxideError as error:
        if "encrypt" in str(error).lower():
            raise locked() from None
        raise
