"""Tells hard-wrapped prose from lists."""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.reading.lines import NARROWEST, WIDEST, Ruler, ends_sentence, sample_lines

_INNER_STOP = re.compile(r"[.!?؟۔।][\"'”’»]? +\S|[。！？].")
_INNER_MARK = re.compile(r"[,;.!?،؟۔।] |[，。！？、].")


def looks_wrapped(parts: Sequence[str]) -> bool:
    """Whether single line ends fall inside paragraphs, judged from a sample."""
    lines = sample_lines(parts)
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    unfinished = [(line, after) for line, after in breaks if not ends_sentence(line)]
    if len(unfinished) < max(2, 0.3 * len(breaks)):
        return False
    ruler = Ruler.of(lines)
    if not NARROWEST <= ruler.width * (2 if ruler.unspaced else 1) <= WIDEST:
        return False
    slack = 0.9 if ruler.unspaced else 0.8
    running = [(line, after) for line, after in unfinished if ruler.fill(line, after) > slack]
    if len(running) < max(2, 0.6 * len(unfinished)):
        return False
    # A wrapped line ends with its sentence only by chance, and is seldom followed by a capital.
    finished = sum(ruler.fill(line, after) > 1 for line, after in breaks if ends_sentence(line))
    if finished > 1 + (0.25 if ruler.unspaced else 0.4) * len(running):
        return False
    if ruler.unspaced and sum(ruler.fill(line, after) > 1 for line, after in running) < 0.7 * len(running):
        return False  # Without spaces, wrapping leaves a straight edge.
    starts = [after.lstrip()[0] for line, after in running if not after.isupper()]
    if sum(map(str.isupper, starts)) > 2 * sum(map(str.islower, starts)) + 0.1 * len(starts):
        return False
    return _has_paragraphs(lines, ruler, slack)


def _has_paragraphs(lines: list[str], ruler: Ruler, slack: float) -> bool:
    """Whether runs of full lines read as prose, which items of similar length do not."""
    last_lines, full, tight = [], 0, 0
    for before, line, after in zip(lines, lines[1:], lines[2:], strict=False):
        if before and line and (fill := ruler.fill(before, line)) > slack:
            full += 1
            tight += fill > 1
            if not after or ruler.fill(line, after) <= slack:
                last_lines.append((line, after))
    short = [(line, after) for line, after in last_lines if len(line) < 0.7 * ruler.width]
    if short and 2 * sum(ends_sentence(line) for line, _ in short) > len(short):
        return True
    if not short and 0 < len(last_lines) <= 2 and all(ends_sentence(line) for line, _ in last_lines):
        return any(_INNER_MARK.search(line) for line in lines)
    if tight < 0.95 * full:
        return False
    # Without stops, as in Thai, only short last lines before blank ones show paragraphs.
    if sum(not after for _, after in short) >= max(2, 0.4 * len(last_lines)):
        return True
    stops = sum(bool(_INNER_STOP.search(line)) for line in lines)
    return len(short) <= 1 + full // 50 and 0.1 * full < stops < 0.9 * full and full >= 20
