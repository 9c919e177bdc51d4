"""Markdown: the text as it is shown, with its line ends."""

import re

import pyromark

from core.corpus import Source
from core.reading.documents.html import pages_source
from core.reading.job import Job

_OPTIONS = (
    pyromark.Options.ENABLE_TABLES
    | pyromark.Options.ENABLE_FOOTNOTES
    | pyromark.Options.ENABLE_STRIKETHROUGH
    | pyromark.Options.ENABLE_TASKLISTS
    | pyromark.Options.ENABLE_HEADING_ATTRIBUTES
)
_FRONT_MATTER = re.compile(r"\A\s*(---|\+\+\+) *\n(?:(?:[\w\"'-]+ ?[:=]|[ \t#\[-]).*\n|\n)*?(?:\1|\.\.\.) *(?:\n|\Z)")
"""Fields at the very start. The library's own option would also drop any later section between two rules."""
_FOOTNOTE_MARK = re.compile(r'<sup class="footnote-[^"]*">.*?</sup>')


def read_markdown(job: Job) -> Source:
    page = _FOOTNOTE_MARK.sub("", pyromark.html(_FRONT_MATTER.sub("", job.text()), options=_OPTIONS))
    return pages_source(job, [page], job.report, keep_lines=True)
