"""Project Gutenberg's licence header and footer."""

import re
from collections.abc import Sequence

_REACH = 40_000
"""How far from either end of a text the marks are looked for. The licence has about 19,000 characters."""

_NAME = r"(?:(?:THE|THIS)\s+)?(?:COPYRIGHTED\s+)?PROJECT\s+GUTENBERG"
_START = re.compile(rf"\*\*\*\s*START\s+OF\s+{_NAME}(?:[^*]{{0,400}}\*\*\*+|.*)", re.IGNORECASE)
_OLD_START = re.compile(r"\*\s*END\W{0,3}THE\s+SMALL\s+PRINT(?:[\s\S]{0,100}?\*END\*|.*)", re.IGNORECASE)
_END = re.compile(
    rf"\*\*\*\s*END\s+OF\s+{_NAME}|^[ \t]*End\s+of\s+{_NAME}(?:['’]s|\s+E-?(?:book|text))", re.IGNORECASE | re.MULTILINE
)


def without_licence(pages: Sequence[str]) -> tuple[str, ...] | None:
    """The pages with header and footer blanked by spaces (line ends stay), or None if there are none."""
    head, tail = _edge(pages, 1), _edge(pages, -1)
    start = (_START.search(head) or _OLD_START.search(head)) if _names_gutenberg(head) else None
    end = _END.search(tail) if _names_gutenberg(tail) else None
    if not start and not end:
        return None
    length = sum(map(len, pages))
    first = start.end() if start else 0
    last = length - len(tail) + end.start() if end else length
    if first > last:  # Some old books have their small print after the text.
        first = 0
    blanked, offset = [], 0
    for page in pages:
        keep_from, keep_to = max(0, first - offset), max(0, last - offset)
        blanked.append(_blank(page[:keep_from]) + page[keep_from:keep_to] + _blank(page[keep_to:]))
        offset += len(page)
    return tuple(blanked)


def _names_gutenberg(text: str) -> bool:
    return "Gutenberg" in text or "GUTENBERG" in text


def _edge(pages: Sequence[str], direction: int) -> str:
    """The start (1) or the end (-1) of the text."""
    text = ""
    for page in pages if direction > 0 else reversed(pages):
        missing = _REACH - len(text)
        if not missing:
            break
        text = text + page[:missing] if direction > 0 else page[-missing:] + text
    return text


def _blank(text: str) -> str:
    return "\n".join(" " * len(line) for line in text.split("\n"))
