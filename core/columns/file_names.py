"""Columns from the names of files and folders."""

import re
from collections.abc import Sequence
from datetime import date

from core.corpus import Corpus

FOLDER, FILE, YEAR, DATE = "folder", "file", "year", "date"
TOP_FOLDER = "(top folder)"
"""These are not translated, as projects and commands refer to them."""

_MOST = 0.6
"""A folder may hold a few files, such as a README, that are not named as the others are."""
_YEAR = r"(?:1[4-9]|20)\d\d"
_YEAR_FIRST = rf"(?<!\d)({_YEAR})(?:[-_.年 ](\d\d?)[-_.月 ](\d\d?)(?!\d)日?|(\d\d)(\d\d)(?=\D|$|\d{{6}}(?!\d)))"
_YEAR_LAST = rf"(?<!\d)\d\d?[-_.]\d\d?[-_.]{_YEAR}(?!\d)"
_SPLITTINGS = (
    rf"\s*(?:{_YEAR_FIRST}|{_YEAR_LAST})|[^-_–—＿－]+",
    r"[^-_–—＿－]+",
    rf"{_YEAR_FIRST}|[^-_–—＿－\s.,，、()（）\[\]【】]+",
    r"\d+|[^\W\d_]+",
)
"""The splittings go from the coarsest to the finest. The first keeps a date and a name of two words whole."""


def found_columns(corpus: Corpus) -> dict[str, list[str]]:
    """The columns that nobody has to ask for, each with one cell a source."""
    sources = corpus.sources
    if len(sources) < 2:
        return {}
    stems = [source.stem for source in sources]
    columns = {DATE: [_date(stem) for stem in stems], YEAR: _years(stems)}
    columns = {name: cells for name, cells in columns.items() if sum(map(bool, cells)) >= _MOST * len(cells)}
    if len({source.folder for source in sources}) > 1:
        columns[FOLDER] = [source.folder or TOP_FOLDER for source in sources]
        levels = _by_place([source.folder.split("/") for source in sources])
        if len(levels) > 1:
            columns |= {f"{FOLDER} {depth}": cells for depth, cells in enumerate(levels, 1) if len(set(cells)) > 1}
    return columns | {FILE: [source.label for source in sources]}


def name_parts(corpus: Corpus, wanted: int = 2) -> list[list[str]]:
    """Each part of the files' names, with one cell a source, by the coarsest splitting that gives enough parts."""
    tried = []
    for pattern in map(re.compile, _SPLITTINGS):
        parts = [[own for part in pattern.finditer(s.stem) if (own := part[0].strip())] for s in corpus.sources]
        tried.append((sum(min(len(own), wanted) for own in parts), parts))
        if sum(len(own) >= wanted for own in parts) >= _MOST * len(parts):
            return _by_place(parts)
    # No splitting gives enough, so a finer one must do clearly better to be worth cutting words apart.
    most = max(count for count, _ in tried)
    return _by_place(next(parts for count, parts in tried if count > 0.8 * most or not most))


def named_columns(corpus: Corpus) -> dict[str, list[str]]:
    """The parts that the user has named."""
    names = corpus.name_columns
    parts = name_parts(corpus, len(names)) if names else []
    parts += [[""] * len(corpus.sources)] * (len(names) - len(parts))
    return {name: cells for name, cells in zip(names, parts, strict=False) if name}


def _by_place(parts: Sequence[Sequence[str]]) -> list[list[str]]:
    return [[own[place] if place < len(own) else "" for own in parts] for place in range(max(map(len, parts)))]


def _date(stem: str) -> str:
    if found := re.search(_YEAR_FIRST, stem):
        try:
            return date(*(int(number) for number in found.groups() if number)).isoformat()
        except ValueError:
            return ""
    found = re.search(_YEAR_LAST, stem)
    return found[0].replace("_", "-") if found else ""  # Only the whole column can show whether the day is first.


def _years(stems: Sequence[str]) -> list[str]:
    """The year in each name. All are empty if many numbers are no year or lie in the future, as serial numbers do."""
    years, serials = [], 0
    for stem in stems:
        numbers = re.findall(r"(?<!\d)\d{4}(?!\d)", f"{_date(stem)} {stem}")
        years.append(next((number for number in numbers if re.fullmatch(_YEAR, number) and number < "2050"), ""))
        serials += bool(numbers) and not years[-1]
    return years if serials <= 0.05 * len(stems) else [""] * len(stems)
