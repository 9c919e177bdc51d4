"""Finds the chapter headings of a text. docs/columns.md describes the rules."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate, groupby, pairwise
from statistics import median

import polars as pl

from core.corpus import Source
from core.names import distinct_names
from core.parallel import slices
from core.text.numerals import HAN_DIGITS, NUMBER_WORD, SINGLE_WORD, number_of

_LONGEST_LINE, _LONGEST_NAME = 160, 60
_PAGES_AT_ONCE = 40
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
_MAY_BE_NAMED = (
    rf"(?i)^\W*_?(?:(?:{_CHAPTER}|{_PART})\s*(?:the\s+)?(?:\d|[ivxlc]+\b|(?:{SINGLE_WORD})\b)"
    rf"|(?:the\s+)?(?:\d+|[ivxlc]+|{SINGLE_WORD})\S*\s+(?:{_CHAPTER}|{_PART})(?:[.:_*]|\s*$)"
    r"|[eé]pilog|эпилог|[第제卷巻尾]|正文)"
)
"""A quick first sieve, which polars applies to a whole page."""


@dataclass(frozen=True)
class Heading:
    start: int
    """Where its line starts in the text."""
    end: int
    text: str
    number: int = 0


def find_headings(source: Source, counted: Sequence[str], *, is_asked: bool) -> list[Heading]:
    """`counted` are the source's pages with a licence blanked out.

    Unless the user has asked for chapters, only headings that name themselves are trusted, such as “Chapter 3”.
    """
    pages = source.pages
    lines = list(_short_lines(pages, counted, None if is_asked else _MAY_BE_NAMED))
    if not lines:
        return []
    for style in _NAMED_STYLES:
        headings = _in_sequence(_without_contents(_matching(lines, style)))
        if len(headings) > 1:
            is_book = is_asked or (_fill(headings, sum(map(len, pages))) and _steps(headings) > 0.7)
            last = [line for line in lines if line.start > headings[-1].start and re.fullmatch(_EPILOGUE, line.text)]
            return headings + last[:1] if is_book else []
    if not is_asked:
        return []
    marked = {heading.strip(_MARKS) for heading in source.layout.headings}
    headings = [line for line in lines if line.text in marked]
    if len(headings) > len(source.layout.headings):  # A table of contents has the same lines, but earlier.
        headings = sorted({line.text: line for line in headings}.values(), key=lambda line: line.start)
    if len(headings) > 1:
        return headings
    for style in _PLAIN_STYLES:
        headings = _in_sequence(_without_contents(_matching(lines, style)))
        if len(headings) > 1 and _steps(headings) > 0.7 and _usual_gap(headings) > _SHORTEST_PLAIN_CHAPTER:
            return headings
    return _matching(lines, _NAMED_STYLES[0])[-1:] or _titles(lines, "".join(pages))


def heading_names(headings: Sequence[Heading]) -> tuple[str, ...]:
    """Gives the chapters short, distinct names. In a book of volumes, the second “Chapter 1” is “Chapter 1 (2)”."""
    names = (" ".join(heading.text.split()).rstrip(".:]") for heading in headings)
    short = [name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…" for name in names]
    return tuple(distinct_names(short, "{} ({})", key=str))


def _short_lines(pages: Sequence[str], counted: Sequence[str], pattern: str | None) -> Iterator[Heading]:
    """The short lines that do not go on with a sentence of the line above."""
    offsets = list(accumulate(map(len, pages), initial=0))
    for block in slices(len(pages), _PAGES_AT_ONCE):
        table = pl.DataFrame({"page": range(len(pages))[block], "line": pl.Series(pages[block]).str.split("\n")})
        table = table.explode("line", empty_as_null=False)
        line = pl.col("line")
        table = table.with_columns(size=line.str.len_chars(), above=line.shift(fill_value=""))
        table = table.with_columns(end=(pl.col("size") + 1).cum_sum().over("page"))
        table = table.filter(pl.col("size").is_between(1, _LONGEST_LINE))
        for page, text, size, above, end in (
            table.filter(line.str.contains(pattern)) if pattern else table
        ).iter_rows():
            start = end - size - 1
            runs_on = len(above) > 50 and (above[-1].islower() or above[-1] == ",") and text[-1] == "."
            if counted[page][start:end].strip() and text.strip(_MARKS) and not runs_on:
                yield Heading(offsets[page] + start, offsets[page] + end, text.strip(_MARKS).replace("】", " "))


def _matching(lines: Sequence[Heading], style: Sequence[str]) -> list[Heading]:
    patterns = [re.compile(pattern) for pattern in style]
    found = []
    for line in lines:
        if match := next(filter(None, (pattern.fullmatch(line.text) for pattern in patterns)), None):
            found.append(Heading(line.start, line.end, line.text, number_of(match["number"])))
    return found


def _without_contents(headings: list[Heading]) -> list[Heading]:
    """Drops a table of contents, which is a run of rising numbers with next to no text between them."""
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


def _fill(headings: Sequence[Heading], length: int) -> bool:
    """Whether the headings divide the whole text, and not just one book among many other texts."""
    edges = [0, *(heading.start for heading in headings), length]
    return max(end - start for start, end in pairwise(edges)) < length * max(0.3, 1.6 / len(headings))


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
