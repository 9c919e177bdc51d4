"""Measures a text's lines against its right margin.

A wrapped line is *full*: the next line's first word would not have fitted on it.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from core.scripts import UNSPACED

NARROWEST, WIDEST = 20, 250
"""The margins that text is wrapped at."""
WORD_BREAKS = "¬⸗"
"""Text recognition writes these where a line ends inside a word."""
_WINDOWS, _WINDOW = 8, 4000
_CLOSERS = "\"'”’»«“)]）」』》_*"
_STOPS = tuple(".!?…:。！？：؟۔।॥։።")


def sample_lines(pages: Sequence[str]) -> list[str]:
    """Whole lines from places spread over the text, without trailing blanks. A blank line ends each place."""
    if sum(map(len, pages)) <= _WINDOWS * _WINDOW:
        return [line.rstrip() for line in "".join(pages).split("\n")] + [""]
    lines = []
    for window in range(_WINDOWS):
        index, share = divmod((window + 0.5) * len(pages) / _WINDOWS, 1)
        page = pages[int(index)]
        start = int(share * max(0, len(page) - _WINDOW))
        lines += [line.rstrip() for line in page[start : start + _WINDOW].split("\n")[1:-1]] + [""]
    return lines


def ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def on_one_line(text: str) -> str:
    """Each run of blanks and line ends becomes one blank. A line end inside Chinese or Thai text becomes nothing."""
    if "\n" in text and not text.isascii():
        text = re.sub(rf"(?<={UNSPACED})[ \t]*+\n\s*+(?={UNSPACED})", "", text)
    return " ".join(text.split())


def indent_of(line: str) -> int:
    return len(line) - len(line.lstrip())


def _columns(line: str) -> int:
    """The width on a terminal, where a Chinese character takes two places."""
    return 2 * len(line) - len(line.encode("latin-1", "ignore"))


@dataclass(frozen=True)
class Ruler:
    width: float
    unspaced: bool
    """Whether the script has no spaces, so that a line can end anywhere."""
    by_columns: bool

    @staticmethod
    def of(lines: list[str]) -> "Ruler":
        lines = [line for line in lines if line] or [" "]
        start = "".join(lines[:: len(lines) // 10 + 1])[:400]
        unspaced = not start.isascii() and 3 * len(re.findall(UNSPACED, start)) > len(start)
        width, full = _margin([len(line) for line in lines])
        if unspaced:  # Wrapped either by characters or by columns: take the one with the straighter edge.
            columns, full_columns = _margin([_columns(line) for line in lines])
            if full_columns > full:
                return Ruler(columns / 2, unspaced, by_columns=True)
        return Ruler(width, unspaced, by_columns=False)

    def fill(self, line: str, after: str) -> float:
        """The share of the width that the line would take with the next word on it."""
        word = after.split(None, 1)[0]
        if self.unspaced:
            # Two characters, as a punctuation mark takes the one before it to the next line.
            more = 2 if re.match(UNSPACED, word) else min(len(word) + 1, 12)
            return ((_columns(line) / 2 if self.by_columns else len(line)) + more) / self.width
        return (len(line) + 1 + len(word)) / self.width


def _margin(lengths: list[int]) -> tuple[int, int]:
    """The right margin, ignoring a few overlong lines, and how many lines reach it."""
    width = sorted(lengths)[len(lengths) * 97 // 100]
    return width, sum(0.97 * width <= length <= width for length in lengths)
