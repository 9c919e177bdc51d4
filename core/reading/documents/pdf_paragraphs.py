"""Finds where a PDF's paragraphs end, from where its lines stand on the page."""

import re
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from core.reading.lines import ends_sentence
from core.scripts import UNSPACED

_ITEM = re.compile(r"[•◦▪●■–\uf0b7]|\(?(?:[0-9]{1,2}|[a-z])[.)]\s|[(（]?[一二三四五六七八九十]+[、)）]|[㈠-㈩]")
_NEIGHBOURS, _SHORTEST_MEASURE = 8, 10
"""How many lines to each side show the margin, and the narrowest column in heights of a line."""


class PdfLine(NamedTuple):
    """Its measures are in points, and `bottom` falls down the page."""

    text: str
    page: int
    left: float
    width: float
    bottom: float
    height: float


def with_paragraph_ends(lines: Sequence[PdfLine]) -> Iterator[str]:
    """Each line with its line end, and a blank line after each paragraph."""
    pairs = list(pairwise(lines))
    fills = list(map(_fill, lines, lines[1:], _measures(lines)))
    running = [pair for pair, fill in zip(pairs, fills, strict=True) if fill > 0.9 and not ends_sentence(pair[0].text)]
    steps = sorted(step for line, after in running if (step := _step(line, after)) > 0)
    usual_step = steps[len(steps) // 3] if steps else float("inf")
    # Where hardly any line breaks in mid-sentence, a full line that ends with a stop is an item of a list.
    is_wrapped = len(running) > 0.15 * len(pairs)
    for (line, after), fill in zip(pairs, fills, strict=True):
        is_set_off = _step(line, after) > 1.3 * usual_step
        yield line.text + ("\n" if _runs_on(line, after, fill, is_set_off, is_wrapped) else "\n\n")
    yield from (line.text + "\n" for line in lines[-1:])


def _step(line: PdfLine, after: PdfLine) -> float:
    """The distance down to the next line, in heights of a line. It is 0 or less into a new page or column."""
    return (line.bottom - after.bottom) / max(line.height, 1) if line.page == after.page else 0


def _measures(lines: Sequence[PdfLine]) -> list[float]:
    """The room from each line's start to the margin, which is the farthest end of the nearby lines in its column."""
    left, width, height = np.array([(line.left, line.width, line.height) for line in lines]).reshape(-1, 3).T
    measures = np.maximum(_SHORTEST_MEASURE * height, 1)
    for shift in range(-_NEIGHBOURS, _NEIGHBOURS + 1):
        near = np.clip(np.arange(len(lines)) + shift, 0, len(lines) - 1)
        in_column = np.abs(left[near] - left) <= 4 * height
        measures = np.maximum(measures, np.where(in_column, left[near] + width[near] - left, 0))
    return list(measures.tolist())


def _fill(line: PdfLine, after: PdfLine, measure: float) -> float:
    """The share of its column that the line would take with the next word on it."""
    is_unspaced = not after.text[0].isascii() and re.match(UNSPACED, after.text)
    letters = 2 if is_unspaced else min(len(after.text.partition(" ")[0]) + 1, 15)
    return (line.width + after.width * letters / max(len(after.text), letters)) / measure


def _runs_on(line: PdfLine, after: PdfLine, fill: float, is_set_off: bool, is_wrapped: bool) -> bool:
    if _ITEM.match(after.text) and (is_set_off or fill < 1 or not line.text[-1].isalnum()):
        return False
    if after.text[0].islower() and not ends_sentence(line.text):
        return fill > (0.9 if is_set_off else 0.6)
    if is_set_off or not 0.75 < after.height / max(line.height, 1) < 1.33:
        return False
    if not ends_sentence(line.text) and not line.text.endswith((",", ";", "，", "；")):
        return fill > 0.85
    is_indented = _step(line, after) > 0 and after.left > line.left + 0.7 * line.height and not _ITEM.match(line.text)
    return is_wrapped and fill > 0.99 and not is_indented
