"""Markdown: the text as it is shown, with its line ends."""

import re
from collections.abc import Iterator

import pyromark

from core.corpus import Source
from core.reading import limits
from core.reading.html import shown_text
from core.reading.job import Job

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
    | pyromark.Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | pyromark.Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
)
_BLOCK = 1 << 17
_FOOTNOTE_MARK = re.compile(r'<sup class="footnote-[^"]*">.*?</sup>')


def read_markdown(job: Job) -> list[Source]:
    limits.check_size(job.size, limits.MOST_MARKUP_BYTES)
    blocks, encoding = job.text(share=0.1)
    page = pyromark.html("".join(blocks), options=_OPTIONS)

    def pieces() -> Iterator[str]:
        start = 0
        while start < len(page):
            job.report(0.1 + 0.9 * start / len(page))
            end = page.find("</p>", start + _BLOCK, start + 2 * _BLOCK)
            end = end if end > 0 else start + 2 * _BLOCK
            yield _FOOTNOTE_MARK.sub("", page[start:end])
            start = end

    return [job.source(shown_text(pieces(), keep_lines=True), encoding)]
