"""Joins the lines of hard-wrapped prose into paragraphs."""

import re
from collections.abc import Callable, Sequence
from functools import cache
from itertools import pairwise

from core.language import tr
from core.progress import Progress, silent
from core.reading.hyphens import Hyphens
from core.reading.lines import WIDEST, WORD_BREAKS, Ruler, ends_sentence, indent_of, sample_lines
from core.scripts import UNSPACED

VANISH = "\u00ad"
"""The soft hyphen. It stands in for characters that joining removes, and the tokeniser deletes it."""

_LETTERS = re.compile(r"[^\W\d_]+")
_BULLET = re.compile(r"[•◦▪●] ?")


def join_wrapped(pages: Sequence[str], progress: Progress = silent, every_line: bool = False) -> tuple[str, ...]:
    """Join the lines of each paragraph. Every page keeps its length, so offsets stay valid.

    With `every_line`, only a blank line ends a paragraph.
    """
    step = tr("Joining lines")
    joiner = _Joiner(pages, lambda: progress(step, 0), every_line)
    joined = []
    for index, page in enumerate(pages):
        progress(step, index / len(pages))
        # A paragraph can run from one page into the next, so the neighbouring lines come along.
        before = pages[index - 1][-2 * WIDEST :] if index else ""
        after = pages[index + 1][: 2 * WIDEST] if index + 1 < len(pages) else ""
        joined.append(joiner.join(before + page + after)[len(before) : len(before) + len(page)])
    return tuple(joined)


class _Joiner:
    def __init__(self, pages: Sequence[str], tick: Callable[[], None], every_line: bool) -> None:
        self._every_line = every_line
        self._hyphens = cache(lambda: Hyphens(pages, tick))
        lines = sample_lines(pages)
        self._ruler = ruler = Ruler.of(lines)
        fills = [ruler.fill(a, b) for a, b in pairwise(lines) if a and b and not ends_sentence(a)]
        long = [fill for fill in fills if fill > 0.7]
        by_machine = sum(fill > 1 for fill in long) >= 0.95 * len(long)
        # A stop well before the margin ends a paragraph, unless this text ends them with blank lines.
        ends = [b for a, b in pairwise(lines[:-1]) if a and ends_sentence(a) and len(a) < 0.7 * ruler.width]
        self._spaced = spaced = ends.count("") > 0.8 * len(ends)
        self._usual_indent = sorted([indent_of(b) for a, b in pairwise(lines) if a and b] or [0])[len(fills) // 2]
        self._indents = not spaced and sum(indent_of(end) > self._usual_indent for end in ends) > 0.8 * len(ends) > 0
        if spaced:
            self._least_fill, self._least_fill_at_stop = 0.7, 0.7
        elif by_machine:
            self._least_fill, self._least_fill_at_stop = 1, 1
        else:
            self._least_fill, self._least_fill_at_stop = 0.75, 0.92

    def join(self, text: str) -> str:
        lines = text.split("\n")
        pieces: list[str] = []
        indent, continued = 0, False  # The indent of the line at hand, and whether it went into the last piece.
        for line, after in pairwise(lines):
            body, rest = line.rstrip(), after.lstrip()
            own = line[indent:] if continued else line
            next_indent = len(after) - len(rest)
            continued = False
            if not (body and rest and self._runs_on(body, after, rest)):
                pieces += own, "\n"
            elif (hyphen := self._vanishing(body, rest)) is None:
                pieces += own, " "
            else:
                kept = own.rstrip()[: -1 if hyphen else None]
                pieces += kept, VANISH * (len(own) - len(kept) + 1 + next_indent)
                indent, continued = next_indent, True
        pieces.append(lines[-1][indent:] if continued else lines[-1])
        return "".join(pieces)

    def _runs_on(self, line: str, after: str, rest: str) -> bool:
        if self._every_line or line[-1] in WORD_BREAKS:
            return True
        fill = self._ruler.fill(line, rest)
        if self._indents and indent_of(after) > self._usual_indent:
            return False
        if not ends_sentence(line):
            if fill > 0.5 and rest[0].islower() and self._least_fill < 1:
                return True
            return fill > self._least_fill and not _BULLET.match(rest) and not after.lstrip(" ").startswith("\u3000")
        if not (self._spaced or self._indents) and line[-1] in '"”’」' and rest[0] in '"“‘「':
            return False  # Another speaker begins here.
        return fill > self._least_fill_at_stop and indent_of(after) <= indent_of(line) and not _BULLET.match(rest)

    def _vanishing(self, line: str, rest: str) -> bool | None:
        """None if the line end is a space; else whether the line's last character goes with it."""
        last = line[-1]
        if last in WORD_BREAKS:
            return True
        if last in "-\u2010" and line[-2:-1].isalnum() and rest[0].isalnum():
            left, right = _LETTERS.match(line[-2::-1]), _LETTERS.match(rest)
            return bool(left and right and self._hyphens().is_layout(left[0][::-1], right[0]))
        if last == VANISH or (last >= "\u0e00" and re.match(UNSPACED, last) and re.match(UNSPACED, rest)):
            return False
        return None
