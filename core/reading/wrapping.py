"""Telling hard-wrapped prose from lists, and joining its lines.

A wrapped line is *full*: the next line's first word would not have fitted on it.
"""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from core.language import tr
from core.progress import Progress, silent
from core.reading.hyphens import Hyphens

VANISH = "\u00ad"
"""The soft hyphen. It stands in for characters that joining removes, and the tokeniser deletes it."""

_WINDOWS, _WINDOW = 8, 4000
_NARROWEST, _WIDEST = 20, 250
_CLOSERS = "\"'”’»«“)]）」』》_*"
_STOPS = tuple(".!?…:。！？：؟۔।॥։።")
_INNER_STOP = re.compile(r"[.!?؟۔।][\"'”’»]? +\S|[。！？].")
_INNER_MARK = re.compile(r"[,;.!?،؟۔।] |[，。！？、].")
# Thai, Lao, Myanmar, Khmer; Chinese and Japanese with their punctuation.
UNSPACED = re.compile(
    "[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff\u2e80-\u312f\u3190-\u9fff\uf900-\ufaff\uff00-\uff9f\U00020000-\U0003ffff]"
)
_LETTERS = re.compile(r"[^\W\d_]+")
_BULLET = re.compile(r"[•◦▪●] ?")


def looks_wrapped(parts: Sequence[str]) -> bool:
    """Whether single line ends fall inside paragraphs, judged from a sample."""
    lines = _sample(parts)
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    unfinished = [(line, after) for line, after in breaks if not _ends_sentence(line)]
    if len(unfinished) < max(2, 0.3 * len(breaks)):
        return False
    ruler = _Ruler.of(lines)
    if not _NARROWEST <= ruler.width * (2 if ruler.unspaced else 1) <= _WIDEST:
        return False
    slack = 0.9 if ruler.unspaced else 0.8
    running = [(line, after) for line, after in unfinished if ruler.fill(line, after) > slack]
    if len(running) < max(2, 0.6 * len(unfinished)):
        return False
    # A wrapped line ends with its sentence only by chance, and is seldom followed by a capital.
    finished = sum(ruler.fill(line, after) > 1 for line, after in breaks if _ends_sentence(line))
    if finished > 1 + (0.25 if ruler.unspaced else 0.4) * len(running):
        return False
    if ruler.unspaced and sum(ruler.fill(line, after) > 1 for line, after in running) < 0.7 * len(running):
        return False  # Without spaces, wrapping leaves a straight edge.
    starts = [after.lstrip()[0] for line, after in running if not after.isupper()]
    if sum(map(str.isupper, starts)) > 2 * sum(map(str.islower, starts)) + 0.1 * len(starts):
        return False
    return _has_paragraphs(lines, ruler, slack)


def join_wrapped(parts: Sequence[str], progress: Progress = silent) -> tuple[str, ...]:
    """Join the lines of each paragraph. Every part keeps its length, so offsets stay valid."""
    step = tr("Joining lines")
    joiner = _Joiner(parts, lambda: progress(step, 0))
    joined = []
    for index, part in enumerate(parts):
        progress(step, index / len(parts))
        # A paragraph can run from one part into the next, so the neighbouring lines come along.
        before = parts[index - 1][-2 * _WIDEST :] if index else ""
        after = parts[index + 1][: 2 * _WIDEST] if index + 1 < len(parts) else ""
        joined.append(joiner.join(before + part + after)[len(before) : len(before) + len(part)])
    return tuple(joined)


def _sample(parts: Sequence[str]) -> list[str]:
    """Whole lines from places spread over the text, without trailing blanks. A blank line ends each place."""
    if sum(map(len, parts)) <= _WINDOWS * _WINDOW:
        return [line.rstrip() for line in "".join(parts).split("\n")] + [""]
    lines = []
    for window in range(_WINDOWS):
        index, share = divmod((window + 0.5) * len(parts) / _WINDOWS, 1)
        part = parts[int(index)]
        start = int(share * max(0, len(part) - _WINDOW))
        lines += [line.rstrip() for line in part[start : start + _WINDOW].split("\n")[1:-1]] + [""]
    return lines


def _ends_sentence(line: str) -> bool:
    return line.rstrip(_CLOSERS).endswith(_STOPS)


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _columns(line: str) -> int:
    """The width on a terminal, where a Chinese character takes two places."""
    return 2 * len(line) - len(line.encode("latin-1", "ignore"))


@dataclass(frozen=True)
class _Ruler:
    width: float
    unspaced: bool
    """Whether the script has no spaces, so that a line can end anywhere."""
    by_columns: bool

    @staticmethod
    def of(lines: list[str]) -> "_Ruler":
        lines = [line for line in lines if line] or [" "]
        start = "".join(lines[:: len(lines) // 10 + 1])[:400]
        unspaced = not start.isascii() and 3 * len(UNSPACED.findall(start)) > len(start)
        width, full = _margin([len(line) for line in lines])
        if unspaced:  # Wrapped either by characters or by columns: take the one with the straighter edge.
            columns, full_columns = _margin([_columns(line) for line in lines])
            if full_columns > full:
                return _Ruler(columns / 2, unspaced, by_columns=True)
        return _Ruler(width, unspaced, by_columns=False)

    def fill(self, line: str, after: str) -> float:
        """The share of the width that the line would take with the next word on it."""
        word = after.split(None, 1)[0]
        if self.unspaced:
            # Two characters, as a punctuation mark takes the one before it to the next line.
            more = 2 if UNSPACED.match(word) else min(len(word) + 1, 12)
            return ((_columns(line) / 2 if self.by_columns else len(line)) + more) / self.width
        return (len(line) + 1 + len(word)) / self.width


def _margin(lengths: list[int]) -> tuple[int, int]:
    """The right margin, ignoring a few overlong lines, and how many lines reach it."""
    width = sorted(lengths)[len(lengths) * 97 // 100]
    return width, sum(0.97 * width <= length <= width for length in lengths)


def _has_paragraphs(lines: list[str], ruler: _Ruler, slack: float) -> bool:
    """Whether runs of full lines read as prose, which items of similar length do not."""
    last_lines, full, tight = [], 0, 0
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if before and line and (fill := ruler.fill(before, line)) > slack:
            full += 1
            tight += fill > 1
            if not after or ruler.fill(line, after) <= slack:
                last_lines.append((line, after))
    short = [(line, after) for line, after in last_lines if len(line) < 0.7 * ruler.width]
    if short and 2 * sum(_ends_sentence(line) for line, _ in short) > len(short):
        return True
    if not short and 0 < len(last_lines) <= 2 and all(_ends_sentence(line) for line, _ in last_lines):
        return any(_INNER_MARK.search(line) for line in lines)
    if tight < 0.95 * full:
        return False
    # Without stops, as in Thai, only short last lines before blank ones show paragraphs.
    if sum(not after for _, after in short) >= max(2, 0.4 * len(last_lines)):
        return True
    stops = sum(bool(_INNER_STOP.search(line)) for line in lines)
    return len(short) <= 1 + full // 50 and 0.1 * full < stops < 0.9 * full and full >= 20


class _Joiner:
    def __init__(self, parts: Sequence[str], tick: Callable[[], None]) -> None:
        self._hyphens = cache(lambda: Hyphens(parts, tick))
        lines = _sample(parts)
        self._ruler = ruler = _Ruler.of(lines)
        fills = [ruler.fill(a, b) for a, b in pairwise(lines) if a and b and not _ends_sentence(a)]
        long = [fill for fill in fills if fill > 0.7]
        by_machine = sum(fill > 1 for fill in long) >= 0.95 * len(long)
        # A stop well before the margin ends a paragraph, unless this text ends them with blank lines.
        ends = [b for a, b in pairwise(lines[:-1]) if a and _ends_sentence(a) and len(a) < 0.7 * ruler.width]
        self._spaced = spaced = ends.count("") > 0.8 * len(ends)
        self._usual_indent = sorted([_indent(b) for a, b in pairwise(lines) if a and b] or [0])[len(fills) // 2]
        self._indents = not spaced and sum(_indent(end) > self._usual_indent for end in ends) > 0.8 * len(ends) > 0
        self._least_fill = 0.7 if spaced else 1 if by_machine else 0.75
        self._least_fill_at_stop = 0.7 if spaced else 1 if by_machine else 0.92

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
        fill = self._ruler.fill(line, rest)
        if self._indents and _indent(after) > self._usual_indent:
            return False
        if not _ends_sentence(line):
            if fill > 0.5 and rest[0].islower() and self._least_fill < 1:
                return True
            return fill > self._least_fill and not _BULLET.match(rest) and not after.lstrip(" ").startswith("\u3000")
        if not (self._spaced or self._indents) and line[-1] in '"”’」' and rest[0] in '"“‘「':
            return False  # Another speaker.
        return fill > self._least_fill_at_stop and _indent(after) <= _indent(line) and not _BULLET.match(rest)

    def _vanishing(self, line: str, rest: str) -> bool | None:
        """None if the line end is a space; else whether the line's last character goes with it."""
        last = line[-1]
        if last in "-\u2010" and line[-2:-1].isalnum() and rest[0].isalnum():
            left, right = _LETTERS.match(line[-2::-1]), _LETTERS.match(rest)
            return bool(left and right and self._hyphens().is_layout(left[0][::-1], right[0]))
        if last == VANISH or (last >= "\u0e00" and UNSPACED.match(last) and UNSPACED.match(rest)):
            return False
        return None
