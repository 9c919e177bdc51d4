"""Web pages: the text that a browser shows, a paragraph to a line. Lexbor parses them as the HTML standard says."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, cast

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading import limits
from core.reading.decoding import text_of
from core.reading.job import Job
from core.reading.lines import on_one_line
from core.reading.tables.table import table_source

if TYPE_CHECKING:
    from selectolax.lexbor import LexborHTMLParser, LexborNode

_UNSHOWN = (
    "script, style, title, template, noscript, svg, select, iframe, nav, annotation, rt, rp, [hidden], "
    "[role=navigation], [style*='display:none' i], [style*='display: none' i], "
    "[style*='visibility:hidden' i], [style*='visibility: hidden' i], "
    # The marks of notes, and the page numbers of the printed book.
    "[role=doc-noteref], [epub\\:type~=noteref], sup > a[href*='#'], a[href*='#'] > sup, a[href^='#_ftn'], "
    "[role=doc-pagebreak], [epub\\:type~=pagebreak], .pagenum, .fnanchor, .mw-editsection"
)
_BLOCKS = {
    *("address", "article", "aside", "blockquote", "body", "button", "caption", "center", "dd", "details", "div"),
    *("dl", "dt", "fieldset", "figcaption", "figure", "footer", "form", "h1", "h2", "h3", "h4", "h5", "h6", "header"),
    *("hr", "legend", "li", "main", "ol", "p", "pre", "section", "summary", "table", "td", "th", "tr", "ul"),
}
_NEVER_NESTED = {
    *("a", "area", "br", "col", "dd", "dt", "hr", "img", "input", "li", "link", "meta", "option", "p", "rp", "rt"),
    *("source", "td", "th", "tr", "wbr"),
}
_FORMATTING = {"b", "big", "code", "em", "font", "i", "nobr", "s", "small", "strike", "strong", "tt", "u"}
_TAG = re.compile(r"<(/?)([A-Za-z][^\s/<>]*)[^<>]*")
_CLOSED_AS_IN_XML = re.compile(r"<(?!br)([A-Za-z][\w:]*)((?:\s[^<>]*)?)(?<=[\"'\s\w])/>", re.IGNORECASE)
_LINE_END = "\0"  # It stands for <br>, as no parsed text holds it.
_NODES_A_REPORT, _USUAL_FORMATS, _MOST_COPIES = 5000, 5, 1_000_000


def read_html(job: Job) -> Source:
    return pages_source(job, [job.text()], job.report)


def read_web_archive(job: Job) -> Source:
    """A page with its pictures in one file (MHTML), as Word and browsers save it."""
    import email

    parts = [part for part in email.message_from_bytes(job.data).walk() if part.get_content_type() == "text/html"]
    pages = (text_of(cast(bytes, part.get_payload(decode=True)), part.get_content_charset()) for part in parts)
    return pages_source(job, pages, job.report)


def pages_source(job: Job, pages: Iterable[str], report: Callable[[float], None], keep_lines: bool = False) -> Source:
    """The pages' text. The headings of the highest level that has several can be its chapters."""
    levels: dict[str, list[str]] = {"h1": [], "h2": [], "h3": []}

    def paragraphs() -> Iterator[str]:
        for page in pages:
            tree = _parsed(page)
            for level, headings in levels.items():
                headings += [on_one_line(node.text()) for node in tree.css(level)]
            yield from _paragraphs(_pieces(tree, 2 * page.count("<") + 1, report), keep_lines)

    source = job.source(paragraphs())
    # Two at the top are often just the title and “Contents”.
    found = next((own for least in (3, 2) for own in levels.values() if len(own) >= least), [])
    return replace(source, layout=replace(source.layout, headings=tuple(found)))


def read_html_table(job: Job) -> Source:
    """CNKI and many other sites export a web page's table under the name of a workbook."""
    tree = _parsed(job.text().replace("<br", " <br"))
    rows = [[on_one_line(cell.text()) for cell in row.iter()] for row in tree.css("tr")]
    if source := table_source(job, iter(rows)):
        return source
    raise UserError(tr("It is not a real Excel workbook. Open it in Excel and save it as .xlsx."))


def _parsed(page: str) -> "LexborHTMLParser":
    from selectolax.lexbor import LexborHTMLParser

    _check_depth(page)
    # E-books close any tag as XML does. To HTML, an empty <title/> or <script/> would run to the end of the page.
    return LexborHTMLParser(_CLOSED_AS_IN_XML.sub(r"<\1\2></\1>", page))


def _paragraphs(shown: Iterable[tuple[str | None, bool]], keep_lines: bool) -> Iterator[str]:
    pieces: list[str] = []
    for piece, in_pre in shown:
        if piece is not None:
            pieces.append(piece)
        elif pieces:
            lines = [line if keep_lines or in_pre else on_one_line(line) for line in "".join(pieces).split(_LINE_END)]
            if text := "\n".join(lines).strip("\n" if in_pre else None):
                yield text + "\n\n"
            pieces.clear()


def _pieces(tree: "LexborHTMLParser", most: int, report: Callable[[float], None]) -> Iterator[tuple[str | None, bool]]:
    """Each text in turn, or None where a paragraph ends, and whether it is inside <pre>."""
    unshown = {node.mem_id for node in tree.css(_UNSHOWN) if node.tag != "body"}
    waiting: list[tuple[LexborNode | None, bool]] = [(tree.body, False)]  # None stands for the end of a block.
    seen = 0
    while waiting:
        node, in_pre = waiting.pop()
        seen += 1
        if seen % _NODES_A_REPORT == 1:
            report(min(seen / most, 1))
        if node is None:
            yield None, in_pre
        elif node.is_text_node:
            yield node.text_content or "", in_pre
        elif node.mem_id not in unshown:
            if (tag := node.tag) == "br":
                yield _LINE_END, in_pre
            elif tag == "sup" and node.text(deep=False).isdecimal():
                yield " ", in_pre  # A note's number is no part of the word before it.
            elif tag in _BLOCKS:
                yield None, in_pre
                in_pre |= tag == "pre"
                waiting.append((None, in_pre))
            waiting += [(child, in_pre) for child in node.iter(include_text=True)][::-1]


def _check_depth(page: str) -> None:
    """The standard also has every paragraph open again the formatting tags that were left open, up to three alike."""
    limits.check_tags(page)
    unclosed: Counter[str] = Counter()
    formats: set[str] = set()
    depth = open_formats = copies = 0
    for tag in _TAG.finditer(page):
        name, step = tag[2].lower(), -1 if tag[1] else 1
        if name in _FORMATTING:
            formats.add(tag[0])
        elif open_formats > _USUAL_FORMATS:
            copies += min(open_formats, 3 * len(formats))
        if name not in _NEVER_NESTED and unclosed[name] + step >= 0:
            unclosed[name] += step
            depth += step
            open_formats += step * (name in _FORMATTING)
        if depth > limits.DEEPEST_HTML or copies > _MOST_COPIES:
            raise limits.too_deep()
