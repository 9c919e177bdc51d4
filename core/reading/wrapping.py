"""Tells hard-wrapped prose from lists. In doubt it is a list: joining one would merge its documents."""

import re
from collections.abc import Sequence
from itertools import pairwise

from core.reading.lines import NARROWEST, WIDEST, WORD_BREAKS, Ruler, ends_sentence, indent_of, sample_lines

Break = tuple[str, str]
"""A line and the next."""

_INNER_STOP = re.compile(r"[.!?؟۔।][\"'”’»]? +\S|[。！？].")
_INNER_MARK = re.compile(r"[,;.!?،؟۔।] |[，。！？、].")
_NEVER_FIRST = tuple("，。、！？；：,.")
_FEW_LINES = 12
"""Fewer lines than this can be about equally long by chance."""


def looks_wrapped(pages: Sequence[str]) -> bool:
    """Whether single line ends fall inside paragraphs, judged from a sample."""
    lines = sample_lines(pages)
    breaks = [(line, after) for line, after in pairwise(lines) if line and after]
    if sum(line[-1] in WORD_BREAKS for line, _ in breaks) > max(1, len(breaks) / 50):
        return True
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
    if not _has_paragraphs(lines, ruler, slack):
        return False
    return _marks_paragraphs(lines, ruler) or not (
        _is_cut_off(breaks, running, ruler) or _is_even_by_chance(breaks, running, ruler)
    )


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


def _marks_paragraphs(lines: list[str], ruler: Ruler) -> bool:
    """Whether blank lines or indents follow most sentences that end well before the margin."""
    text = "\n".join(lines).rstrip().split("\n")
    ends = [(line, after) for line, after in pairwise(text) if ends_sentence(line) and len(line) < 0.8 * ruler.width]
    least_indent = min(indent_of(line) for line in text if line)
    marked = sum(not after or indent_of(after) > least_indent for _, after in ends)
    return 2 * marked > len(ends)


def _is_cut_off(breaks: list[Break], running: list[Break], ruler: Ruler) -> bool:
    """Whether these are items cut to one length, as in a table's export.

    Wrapping leaves as straight an edge only if it breaks anywhere, and then some lines start with a comma or a stop.
    """
    longest = max(len(line) for line, _ in running)
    blank = 0 if ruler.unspaced else 1  # A cut can fall just after a space.
    is_straight = sum(len(line) >= longest - blank for line, _ in running) >= 0.9 * len(running)
    is_one_paragraph = len(running) < _FEW_LINES and all(ruler.fill(line, after) > 1 for line, after in breaks)
    split_marks = sum(after.startswith(_NEVER_FIRST) for _, after in running)
    return is_straight and not is_one_paragraph and split_marks <= len(running) / 50


def _is_even_by_chance(breaks: list[Break], running: list[Break], ruler: Ruler) -> bool:
    """Whether the lines may be items of similar length. Some would then have room for the next word, and stops would
    fall at their ends rather than inside them."""
    inside = sum(len(_INNER_STOP.findall(line)) for line, _ in breaks)
    at_ends = sum(ends_sentence(line) and ruler.fill(line, after) > 1 for line, after in breaks)
    is_few = len(running) < _FEW_LINES
    if all(ruler.fill(line, after) > 1 for line, after in running):
        return is_few and at_ends > max(inside, len(running) / 3)
    return at_ends >= inside or (is_few and inside < len(running) / 4)
