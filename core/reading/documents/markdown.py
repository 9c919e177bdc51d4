"""Markdown: the text as it is shown, with its line ends."""

import re
from html import escape

import pyromark

from core.corpus import Source
from core.reading.documents.articles import marks_for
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
    text = _FRONT_MATTER.sub("", job.text())
    if job.choices.split_at:  # The line may be markup, such as --- or ## Day 1, and has to be shown as it was typed.
        text = re.sub(marks_for(job.choices.split_at)[0], lambda line: f"\n<p>{escape(line[1])}</p>\n", text)
    page = _FOOTNOTE_MARK.sub("", pyromark.html(text, options=_OPTIONS))
    return pages_source(job, [page], job.report, keep_lines=True)
