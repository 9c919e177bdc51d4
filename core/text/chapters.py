"""Finds the chapter headings of a text. docs/columns.md describes the rules."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, pairwise
from statistics import median

import polars as pl

from core.text.numerals import HAN_DIGITS, NUMBER_WORD, number_of

_LONGEST_LINE, _LONGEST_NAME = 160, 60
_LONGEST_SUMMARY = 400
"""A table of contents has at most so many characters between its entries."""
_SHORTEST_PLAIN_CHAPTER = 200
"""Numbered lines that are closer together than this are a list."""

_NUMBER = rf"(?P<number>\d{{1,4}}|[IVXLC]+\b|[ivxlc]+\b|(?i:{NUMBER_WORD})\b)"
_HAN_NUMBER = rf"\s*(?P<number>[{HAN_DIGITS}]+|\d{{1,4}})\s*"
_TITLE = r"(?:\s*[.:：)\]—–-]+(?:\s*[^\s\d].*|\s+\d.*)?|\s+[^\sa-zß-ÿа-я,;].*)?"
"""A sentence such as “Chapter 3 describes…” goes on in lower case."""
_HAN_TITLE = r"(?:[\s：:、.．·—].*|(?![合的中里裡是课課分])[^，。；]{1,24})?"
_CHAPTER = (
    r"chapter|chap\.|chapitre|kapitel|cap[ií]tulo|capitolo|hoofdstuk|глава|розділ|rozdział|kapitola|chương|bab|stave"
)
_PART = r"book|part|canto|letter|act|section|lecture|lesson|article|volume|livre|partie|teil|buch|parte|libro|часть"
_EPILOGUE = r"(?i:epilog(?:ue|o)?|épilogue|эпилог)\.?|尾\s*[声聲]"
_UNNUMBERED = r"[^\W_a-z](?:[^.;!?。，；！？]*\w)?|(?:[A-Z]\S* )+[A-Z]\S*[?!]"
_STOPS = tuple('.!?。！？"”’」')
_MARKS = " \t\r\u3000\xa0\ufeff#*_=[【】"


def _named(words: str) -> tuple[str, ...]:
    return (
        rf"(?=[^a-z])(?i:(?:{words})\s*(?:the\s+)?){_NUMBER}{_TITLE}",
        rf"(?=[^a-z])(?i:the\s+)?{_NUMBER}\.?\s+(?i:{words})(?:[.:]|[.:]\s.*[^.])?",
    )


_NAMED_STYLES = (
    (*_named(_CHAPTER), rf"(?:(?:正文|第\S+卷.{{0,12}}?)\s*)?[第제]{_HAN_NUMBER}[章回話话장]{_HAN_TITLE}"),
    (rf"第{_HAN_NUMBER}[节節篇幕讲講课課]{_HAN_TITLE}",),
    (*_named(_PART), rf"第{_HAN_NUMBER}(?:部分|[卷部集]){_HAN_TITLE}", rf"[卷巻]之?第?{_HAN_NUMBER}{_HAN_TITLE}"),
)
_PLAIN_STYLES = (
    (r"(?P<number>[IVXLC]+)(?:\.|[.:]\s+[^a-z].*)?",),
    (rf"[（(]?(?P<number>[{HAN_DIGITS}]+)(?:[)）]|[、．.\s][^。]{{0,30}})?",),
    (r"(?P<number>\d{1,3})(?:\.|(?:[.、]\s*|\s+)[^\sa-z\d][^.。]{0,60})?",),
)
"""Each style is a few patterns for a whole line. The first style that a text uses is taken."""
_MAY_BE_NAMED = rf"(?i)^\W*(?:(?:\S+\s+){{0,2}}_?(?:{_CHAPTER}|{_PART}|[eé]pilog|эпилог)|[第제卷巻尾]|正文)"


@dataclass(frozen=True)
class Heading:
    start: int
    """Where its line starts in the text."""
    end: int
    text: str
    number: int = 0


def find_headings(pages: Sequence[str], counted: Sequence[str], *, is_asked: bool) -> list[Heading]:
    """`counted` are the same pages with a licence blanked out.

    Unless the user has asked for chapters, only headings that name themselves are trusted, such as “Chapter 3”.
    """
    lines = list(_short_lines(pages, counted, None if is_asked else _MAY_BE_NAMED))
    for style in _NAMED_STYLES:
        headings = _in_sequence(_without_contents(_matching(lines, style)))
        if len(headings) > 1:
            is_book = is_asked or (headings[0].start < sum(map(len, pages)) / 2 and _steps(headings) > 0.7)
            last = [line for line in lines if line.start > headings[-1].start and re.fullmatch(_EPILOGUE, line.text)]
            return headings + last[:1] if is_book else []
    if not is_asked:
        return []
    for style in _PLAIN_STYLES:
        headings = _in_sequence(_without_contents(_matching(lines, style)))
        if len(headings) > 1 and _steps(headings) > 0.7 and _usual_gap(headings) > _SHORTEST_PLAIN_CHAPTER:
            return headings
    return _matching(lines, _NAMED_STYLES[0])[-1:] or _titles(lines, "".join(pages))


def heading_names(headings: Sequence[Heading]) -> tuple[str, ...]:
    """Short and all different. In a book of several volumes, the second “Chapter 1” is “Chapter 1 (2)”."""
    seen: Counter[str] = Counter()
    names = []
    for heading in headings:
        name = " ".join(heading.text.split()).rstrip(".:]")
        name = name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…"
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} ({seen[name]})")
    return tuple(names)


def _short_lines(pages: Sequence[str], counted: Sequence[str], pattern: str | None) -> Iterator[Heading]:
    """The short lines that do not go on with a sentence of the line above."""
    offset = 0
    for page, own in zip(pages, counted, strict=True):
        lines = pl.Series([page]).str.split("\n")[0]
        lengths = lines.str.len_chars()
        is_short = lengths.is_between(1, _LONGEST_LINE)
        rows = (is_short & lines.str.contains(pattern) if pattern else is_short).arg_true()
        ends, above = (lengths + 1).cum_sum().gather(rows), lines.shift(1, fill_value="").gather(rows)
        for line, end, before in zip(lines.gather(rows), ends, above, strict=True):
            start = end - len(line) - 1
            runs_on = len(before) > 50 and (before[-1].islower() or before[-1] == ",") and line[-1] == "."
            if own[start:end].strip() and line.strip(_MARKS) and not runs_on:
                yield Heading(offset + start, offset + end, line.strip(_MARKS).replace("】", " "))
        offset += len(page)


def _matching(lines: Sequence[Heading], style: Sequence[str]) -> list[Heading]:
    patterns = [re.compile(pattern) for pattern in style]
    found = []
    for line in lines:
        if match := next(filter(None, (pattern.fullmatch(line.text) for pattern in patterns)), None):
            found.append(Heading(line.start, line.end, line.text, number_of(match["number"])))
    return found


def _without_contents(headings: list[Heading]) -> list[Heading]:
    """A table of contents is a run of rising numbers with next to no text between them."""
    runs: list[list[Heading]] = []
    for heading in headings:
        if not runs or heading.number <= runs[-1][-1].number:
            runs.append([])
        runs[-1].append(heading)
    longest = max((_usual_gap(run) for run in runs if len(run) > 1), default=0)
    least = max(min(longest / 3, _LONGEST_SUMMARY), 4)
    return [heading for run in runs if len(run) == 1 or _usual_gap(run) >= least for heading in run]


def _in_sequence(headings: list[Heading]) -> list[Heading]:
    """Drops a mention between two chapters that follow each other, and a heading that each page repeats."""
    kept: list[Heading] = []
    for heading, after in zip(headings, [*headings[1:], None], strict=False):
        is_stray = kept and after and after.number == kept[-1].number + 1 != heading.number
        if not is_stray:
            kept.append(heading)
    return [next(same) for _, same in groupby(kept, lambda heading: (heading.number, heading.text))]


def _steps(headings: Sequence[Heading]) -> float:
    """The share of headings that count on from the one before, or start again."""
    return sum(b.number in (a.number + 1, 1) for a, b in pairwise(headings)) / (len(headings) - 1)


def _usual_gap(headings: Sequence[Heading]) -> float:
    return median(after.start - heading.end for heading, after in pairwise(headings))


def _titles(lines: Sequence[Heading], text: str) -> list[Heading]:
    """Headings without numbers: lines that are no sentence, each between the end of one and a paragraph."""
    found = []
    for line in lines:
        before, after = text[max(line.start - 40, 0) : line.start], text[line.end : line.end + 300].lstrip()
        is_title = len(line.text) <= _LONGEST_NAME and re.fullmatch(_UNNUMBERED, line.text)
        is_apart = not before.strip() or before.endswith("\n\n") or before.rstrip()[-1] in _STOPS
        first = after.partition("\n")[0].rstrip()
        is_prose = len(first) > _LONGEST_NAME or (first.endswith(_STOPS) and not re.fullmatch(_UNNUMBERED, first))
        if is_title and is_apart and is_prose and not first[0].islower():
            found.append(line)
    return found if len(found) > 1 else []
