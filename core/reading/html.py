"""Web pages: the text that a browser shows, a paragraph to a line."""

import re
from collections.abc import Iterable, Iterator
from html.parser import HTMLParser

from core.corpus import Source
from core.reading import limits
from core.reading.decoding import clean
from core.reading.job import Job
from core.reading.lines import UNSPACED

_UNSHOWN = {"script", "style", "title", "template", "noscript", "svg", "select", "iframe", "nav", "annotation"}
_READINGS = {"rt", "rp"}  # Pronunciation above Chinese or Japanese characters. Their end tags are optional.
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "button", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header"),
    *("hr", "legend", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_ALWAYS_CLOSED = {"div", "span", "section", "aside", "form", "ul", "table", "a"}
_HIDING_STYLE = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_BLANKS = re.compile(r"[ \t\n]{2,}|[\t\n]")
_UNSPACED_BREAK = re.compile(rf"(?<={UNSPACED})[ \t]*\n[ \t\n]*(?={UNSPACED})")
_FEED = 1 << 15


def read_html(job: Job) -> list[Source]:
    limits.check_size(job.size, limits.MOST_MARKUP_BYTES)
    blocks, encoding = job.text()
    return [job.source(shown_text(blocks), encoding)]


def shown_text(blocks: Iterable[str], keep_lines: bool = False) -> Iterator[str]:
    page = _Page(keep_lines)
    for block in blocks:
        for start in range(0, len(block), _FEED):
            page.feed(block[start : start + _FEED])
        yield page.take()
    page.close()
    page.end_line("\n")
    yield page.take()


class _Page(HTMLParser):
    def __init__(self, keep_lines: bool) -> None:
        super().__init__()
        self._done: list[str] = []
        self._line: list[str] = []
        self._keep_lines = keep_lines
        self._in_pre = self._in_reading = self._after_break = False
        self._hidden_by, self._hidden_depth = "", 0
        self._link: str | None = None

    def take(self) -> str:
        text = "".join(self._done)
        self._done.clear()
        return text

    def end_line(self, end: str) -> None:
        text = "".join(self._line)
        self._line.clear()
        if not (self._in_pre or self._keep_lines):
            text = _BLANKS.sub(" ", text if text.isascii() else _UNSPACED_BREAK.sub("", text))
        if text := clean(text).strip("\n" if self._in_pre else None):
            self._done.append(text + end)
        elif self._after_break:
            self._done.append("\n")
        self._after_break = bool(text) and end == "\n"

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if self._hidden_depth:
            self._hidden_depth += tag == self._hidden_by
            return
        values = dict(attrs)
        hidden = "hidden" in values or _HIDING_STYLE.search(values.get("style") or "")
        if tag in _UNSHOWN or (hidden and tag in _ALWAYS_CLOSED):
            self._hidden_by, self._hidden_depth = tag, 1
        elif tag in _BLOCKS:
            self.end_line("\n\n")
            self._in_pre |= tag == "pre"
        elif tag == "br":
            self.end_line("\n")
        elif tag == "a":
            self._link = values.get("href")
        self._in_reading = tag in _READINGS

    def handle_endtag(self, tag: str) -> None:
        self._in_reading, self._link = False, None
        if self._hidden_depth:
            self._hidden_depth -= tag == self._hidden_by
        elif tag in _BLOCKS:
            self.end_line("\n\n")
            self._in_pre &= tag != "pre"

    def handle_data(self, data: str) -> None:
        is_address = data == self._link and "://" in data
        if not (self._hidden_depth or self._in_reading or is_address):
            self._line.append(data)
