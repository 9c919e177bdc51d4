"""One file with many documents: split at a line of the user's choice, or as Nexis writes its downloads."""

import re
from collections.abc import Sequence
from datetime import timedelta

import polars as pl

from core.corpus import Source
from core.dates import EPOCH, language_of, readings, without_times
from core.file_layout import FileLayout
from core.reading.job import Job
from core.reading.joining import VANISH, join_wrapped
from core.reading.refusals import no_text
from core.reading.tables.table import start_of

Article = dict[str, str]

_LINE = r"(?im)^[^\S\n]*({})[^\S\n]*$"
_NEXIS_END = _LINE.format(
    "End of Document|Ende des Dokuments|Fin du document|Fine? del documento|Einde van (?:het )?document"
)
_NEXIS_START = _LINE.format(r"\d+ of \d+ DOCUMENTS?|(?:Dokument|Document|Documento) \d+ (?:von|de|van|sur) \d+")
"""Until 2018, a line such as “3 of 200 DOCUMENTS” stood above each article."""
_NEXIS_FIELD = re.compile(
    r"(?i)(Section|Length|Byline|Dateline|Highlight|Load-Date|Language|(?:Publication|Document)-Type|Journal[ -]Code|"
    r"Subject|Industry|Geographic|Company|Organization|Person|Ticker|Source|Rubrik|Länge|Autor|Rubrique|Longueur):\s+(.*)"
)
_NEXIS_SIGNATURE = r"(?im)^[^\S\n]*(?:(?:Length|Länge|Longueur):\s+[0-9]|Load-Date:|Body$)"
_NEXIS_WORDS = ("Length:", "LENGTH:", "Load-Date:", "LOAD-DATE:", "LÄNGE:", "LONGUEUR:", "\nBody\n")
_NEXIS_TAIL = re.compile(r"Classification|(?i:Load-Date):.*|LANGUAGE:.*")
_COPYRIGHT = re.compile(r"(?i)copyright\b|©")
_REACH, _MOST_TITLE_LINES = 300_000, 3
"""A download can begin with a long list of its articles."""


def as_articles(job: Job, source: Source) -> Source:
    """The text as a table of documents if it has several, and otherwise as it is."""
    if source.is_table:
        return source
    dropped: list[list[str]] = []
    if job.choices.split_at:
        articles = _split("".join(source.pages), job.choices.split_at)
    elif job.choices.read_as != "text" and (mark := _nexis_mark("".join(source.pages[:4])[:_REACH])):
        articles, dropped = _nexis_articles(job, "".join(source.pages), mark)
    else:
        return source
    if not articles:
        return source
    names = dict.fromkeys(name for article in articles for name in article)
    columns = {name: cells for name in names if any(cells := [article.get(name, "") for article in articles])}
    if "text" not in columns:
        raise no_text()
    if source.wrapped:
        texts = join_wrapped([f"{text}\n\n" for text in columns["text"]], every_line=source.layout.kind == "pdf")
        columns["text"] = [text.replace(VANISH, "").strip() for text in texts]
    return job.table(columns, "text", FileLayout("articles", dropped=tuple(map(start_of, dropped))))


def marks_for(line: str) -> tuple[str, str]:
    """Patterns for the lines that are this one, and for those that begin with it.

    A number stands for any number, and a rule such as ===== for one of any length.
    """

    def pattern(part: re.Match[str]) -> str:
        return r"\d+" if part["number"] else re.escape(part[0][0]) + ("{3,}" if part["mark"] else "")

    typed = r"[^\S\n]+".join(re.sub(r"(?P<number>\d+)|(?P<mark>[\W_])\2{2,}|.", pattern, word) for word in line.split())
    return _LINE.format(typed), _LINE.format(typed + r"(?:(?<![A-Za-z])|(?![A-Za-z])).*")


def _split(text: str, line: str) -> list[Article]:
    """Splits at the lines that are this one, or else above those that begin with it."""
    whole, beginning = marks_for(line)
    is_whole = re.search(whole, text) is not None
    pieces = re.split(whole if is_whole else beginning, text)
    headings, bodies = ["", *map(str.strip, pieces[1::2])], pieces[::2]
    if len(bodies) == 1 or line.isspace():
        return []
    differ = len({heading for heading in headings if any(map(str.isalnum, heading))}) > 1
    return [
        {"text": (body if is_whole else heading + body).strip(), "heading": heading if differ else ""}
        for heading, body in zip(headings, bodies, strict=True)
        if body.strip() or (heading and not is_whole)
    ]


def _nexis_mark(head: str) -> str | None:
    if not any(word in head for word in _NEXIS_WORDS):
        return None  # This spares other texts the patterns below.
    marks = (mark for mark in (_NEXIS_END, _NEXIS_START) if re.search(mark, head))
    return next(marks, None) if re.search(_NEXIS_SIGNATURE, head) else None


def _nexis_articles(job: Job, text: str, mark: str) -> tuple[list[Article], list[list[str]]]:
    """The articles, and the cover page if there is one."""
    pieces = re.split(mark, text.replace("\xa0", " "))[::2]
    dropped = [pieces.pop(0).split("\n")] if mark == _NEXIS_START else []
    articles = []
    for number, piece in enumerate(pieces):
        job.report(number / len(pieces))
        if piece.strip():
            article, above = _nexis_article([line.strip() for line in piece.strip().split("\n")], mark == _NEXIS_START)
            articles.append(article)
            dropped.append(above)
    return articles, [lines for lines in dropped if any(map(str.strip, lines))]


def _nexis_article(lines: list[str], is_old: bool) -> tuple[Article, list[str]]:
    """An article, and the lines above its title. It has a title, a source and a date, fields, a body, more fields."""
    fields = [at for at, line in enumerate(lines) if _NEXIS_FIELD.match(line)]
    if "Body" in lines and not is_old:
        head_end = lines.index("Body")
        body = head_end + 1
    else:
        head_end = body = _end_of_fields(lines, fields[0]) if fields else 0
    tail = next((at for at in range(body, len(lines)) if _NEXIS_TAIL.fullmatch(lines[at])), len(lines))
    first_field = next((at for at in fields if at < head_end), head_end)
    top = lines[: next((at for at in range(first_field)[::-1] if _COPYRIGHT.match(lines[at])), first_field)]
    dated = next(((at, day) for at in range(len(top))[:: 1 if is_old else -1] if (day := _date(top[at]))), None)
    before, after = (list(filter(None, top[: dated[0]])), top[dated[0] + 1 :]) if dated else ([], top)
    source = before.pop() if before else ""
    if is_old or not dated:  # The edition stands right under the date, and the title after a blank line.
        title, above = after[after.index("") if dated and "" in after else 0 :], before
    else:
        title, above = (before, []) if len(before) <= _MOST_TITLE_LINES else (before[-1:], before[:-1])
    article = {"title": " ".join(filter(None, title)), "source": source, "date": dated[1] if dated else ""}
    text = "\n".join(line for line in lines[body:tail] if line != "Graphic").strip()
    own = _fields([*lines[first_field:head_end], "", *lines[tail:]])
    return article | own | {"text": f"{article['title']}\n\n{text}".strip()}, above


def _end_of_fields(lines: Sequence[str], at: int) -> int:
    """A field runs on to the next blank line, except for the length, which the text can follow at once."""
    while at < len(lines) and (not lines[at] or _NEXIS_FIELD.match(lines[at])):
        runs_on = "" in lines[at : at + 6] and not lines[at].lower().startswith("length")
        at = lines.index("", at) + 1 if runs_on else at + 1
    return at


def _fields(lines: Sequence[str]) -> Article:
    fields: Article = {}
    name = ""
    for line in lines:
        if field := _NEXIS_FIELD.match(line):
            fields[name := field[1].lower()] = field[2]
        elif name := name if line else "":
            fields[name] += f" {line}"
    return {name: value for name, value in fields.items() if name not in ("length", "load-date", "source")}


def _date(line: str) -> str:
    """The date at the start of a line such as “March 1, 2021 Monday, Late Edition”, with its year first."""
    if start := re.match(r".{0,40}?\b(?:19|20)\d\d\b(?:\s?[-/.年]\s?\d\d?\s?[-/.月]\s?\d\d?)?", line):
        cell = without_times(pl.Series([start[0]]))[0]
        days = set(readings(cell, language_of([cell]))) - {None}
        if len(days) > 1:
            return start[0]  # Only the whole column can show whether the day is first.
        if days and (day := days.pop()) is not None:
            return (EPOCH + timedelta(day)).isoformat()
    return ""
