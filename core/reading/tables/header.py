"""Guessing where a table's header is, and what it calls the columns."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from statistics import median

from core.names import folded
from core.reading.lines import ends_sentence
from core.reading.tables.text_column import is_usual_name, names_text, word_count

Row = list[str]

MOST_TITLE_ROWS = 20
_QUALTRICS_NAMES = {"StartDate", "EndDate", "RecordedDate", "ResponseId", "ResponseID", "ResponseSet", "IPAddress"}
_SURVEYMONKEY_NAMES = {"Respondent ID", "RespondentID", "respondent_id", "Collector ID", "CollectorID"}
_UNIT = re.compile(r"[(\[（].{1,12}[)\]）]|[$€£¥%-]|°[CF]")
_ANSWER_TYPES = {"response", "open-ended response"}
"""SurveyMonkey writes these under a question that has no options."""
_TOTAL = re.compile(r"(?:(?:grand )?totals?|sum|summe|gesamt|totale|合计|总计|合計|總計|итого)[:：]?", re.IGNORECASE)
_FIGURE = re.compile(r"[^\w]{0,3}\d[\d\W]*(?:[TeE][\d\W]+Z?|[AaPp][Mm])?")


@dataclass(frozen=True)
class Header:
    """Rows above `start` are titles, and documents begin at `end`. A table without a header has the two equal."""

    start: int
    end: int
    is_doubtful: bool = False


def is_figure(cell: str) -> bool:
    """Whether a cell is a number, a price, a date or a time."""
    return len(cell) < 40 and _FIGURE.fullmatch(cell) is not None


def find_header(rows: Sequence[Row], wanted: Sequence[str] = ()) -> Header:
    """Finds the header from a table's first rows, and from the names of the columns that the user has asked for."""
    start, has_header = _first_row(rows, wanted)
    end = start + has_header
    if has_header and end < len(rows) and _is_survey_header(rows[start], rows[end], rows[end + 1 :]):
        end += 1
    elif has_header and start and _is_survey_header(rows[start - 1], rows[start], rows[end:]):
        start -= 1
    while has_header and end < len(rows) and _is_import_row(rows[end]):
        end += 1
    first = [cell for cell in rows[start] if cell]
    is_lone_label = len(first) == 1 and _is_like_name(first[0]) and not names_text(first[0])
    is_above_prose = len(rows) > start + 1 and median(word_count(" ".join(row)) for row in rows[start + 1 :]) > 5
    may_be_answer = is_lone_label and is_above_prose and first[0] not in wanted and end <= start + 1
    questions = sum(_is_question(cell, cells) for cell, *cells in zip_longest(*rows[end : end + 50], fillvalue=""))
    return Header(start, end, may_be_answer or (end == start + 1 < len(rows) - 1 and questions > 1))


def header_names(rows: Sequence[Row]) -> Row:
    """One name for each column of a header. Qualtrics has a code above each question, SurveyMonkey options below it."""
    rows = [row for row in rows if not _is_import_row(row)]
    if len(rows) < 2:
        return rows[0] if rows else []
    pairs = list(zip_longest(rows[-2], rows[-1], fillvalue=""))
    if all(bool(above) == bool(below) for above, below in pairs) and _ANSWER_TYPES.isdisjoint(map(folded, rows[-1])):
        return rows[-1]
    questions: list[str] = []
    for above, _ in pairs:
        questions.append(above or "".join(questions[-1:]))
    return [
        " - ".join(filter(None, [question, below])) if below and folded(below) not in _ANSWER_TYPES else above
        for question, (above, below) in zip(questions, pairs, strict=True)
    ]


def titles_of_list(rows: Sequence[Row]) -> int:
    """How many lines are titles above one column without a header: comments, or a few above its only blank line."""
    lines = "\n".join(" ".join(filter(None, row)).strip().replace("\n", " ") for row in rows).strip().split("\n")
    comments = sum(1 for _ in takewhile(lambda line: line.startswith("# "), lines))
    count = comments or (lines.index("") if "" in lines else 0)
    rest = "\n".join(lines[count:]).strip().split("\n")
    is_title = all(word_count(line) <= 8 and not ends_sentence(line) for line in lines[:count])
    is_list = all(sum(map(bool, row)) <= 1 for row in rows[count:]) and len(rest) > count and "" not in rest
    return count if is_list and (comments or (is_title and count <= 3)) else 0


def is_units(row: Row, below: Sequence[Row]) -> bool:
    """Whether a row has nothing but units, such as $ or (1-5), and one of them stands above figures."""
    measured = (cell for other in below for unit, cell in zip(row, other, strict=False) if unit)
    return all(map(_UNIT.fullmatch, filter(None, row))) and any(map(is_figure, measured))


def is_total(row: Row) -> bool:
    label, *sums = [cell for cell in row if cell] or [""]
    return bool(_TOTAL.fullmatch(label) and sums) and all(map(is_figure, sums))


def _is_import_row(row: Row) -> bool:
    return any(cell.startswith(('{"ImportId"', "{'ImportId'")) for cell in row)


def _is_survey_header(upper: Row, lower: Row, below: Sequence[Row]) -> bool:
    """Whether two rows have the signature of Qualtrics or SurveyMonkey. Any other second row is a respondent."""
    if any(map(is_figure, lower)) or upper == lower:
        return False
    pairs = list(zip_longest(upper, lower, fillvalue=""))
    # Qualtrics spells out its own names, in the survey's language. It once had them under V1, V2 and so on.
    spelled = {cell: name for name, cell in pairs if name in _QUALTRICS_NAMES and cell}
    is_qualtrics = (
        any(map(_is_import_row, below[:1]))
        or any(cell.replace(" ", "").lower() == name.lower() for cell, name in spelled.items())
        or (len(spelled) > 2 and not any(map(str.isdigit, "".join(spelled))))
        or (upper[0] == "V1" and not _QUALTRICS_NAMES.isdisjoint(lower))
    )
    # SurveyMonkey lists a question's options under it, and leaves the cell above the respondents' numbers blank.
    has_options = any(cell and not name for name, cell in pairs[2:]) and all(is_figure(row[0]) for row in below[:50])
    is_surveymonkey = not lower[0] and (upper[0] in _SURVEYMONKEY_NAMES or (has_options and bool(upper[0])))
    return is_qualtrics or is_surveymonkey or "open-ended response" in map(folded, lower)


def _first_row(rows: Sequence[Row], wanted: Sequence[str]) -> tuple[int, bool]:
    """How many rows are titles, and whether the next one is a header."""
    filled = [{index for index, cell in enumerate(row) if cell} for row in rows]
    body = filled[len(rows) // 2 :]
    used = {index for index in set().union(*body) if sum(index in row for row in body) > len(body) / 10}
    used = {index for index in used if len(rows) < 4 or sum(index in row for row in filled) > 1}  # Not a stray cell.
    candidates = range(min(MOST_TITLE_ROWS, len(rows)))
    wide = [n for n in candidates if len(used - filled[n] - {0}) <= len(used) // 4]
    asked_for = set(map(folded, wanted))
    named = [
        n
        for n in (candidates if len(used) > 1 else candidates[:4])
        if (n in wide or len(filled[n]) > 1)
        and any(len(cell) < 300 and (is_usual_name(cell) or folded(cell) in asked_for) for cell in rows[n])
        and not any(map(is_figure, rows[n]))
    ]
    start = wide[0] if wide else 0
    if named and named[0] < start and _header_evidence(rows[start], rows[start + 1 :]) > 2:
        # A title such as “Reviews, spring 2024” has a usual name too, but fewer cells than the table.
        named = [n for n in named if n >= start or len(rows[n]) >= len(rows[start])]
    if named and (named[0] <= start + 3):
        full = [n for n in named if n in wide and n <= named[0] + 3 and len(filled[n]) > len(filled[named[0]])]
        chosen = (full or named)[0]
        if chosen <= start or len(filled[chosen]) > len(filled[start]) or _follows_notes(rows, start, chosen):
            return chosen, True
    for n in wide[:4]:
        if _header_evidence(rows[n], rows[n + 1 :]) > (0 if n == start else 2) and _follows_notes(rows, start, n):
            return n, True
    # Without a header, only a lone cell above the table can be told from data.
    return next((n for n in range(start) if len(filled[n]) > 1 or is_figure(rows[n][0])), start), False


def _follows_notes(rows: Sequence[Row], start: int, header: int) -> bool:
    """Whether the rows from `start` to `header` can be notes, such as "Exported, 2024-05-01", rather than data."""
    if header == start:
        return True
    if sum(map(bool, rows[header])) == 1:
        return not is_usual_name("".join(rows[start]))
    return _header_evidence(rows[header], rows[header + 1 :]) > max(2, _header_evidence(rows[start], rows[start + 1 :]))


def _header_evidence(row: Row, below: Sequence[Row]) -> float:
    """A score that is positive if the cells differ in kind from those under them."""
    evidence = 0.5 if sum(map(bool, row)) > 1 and all(_is_like_name(cell) for cell in row) else 0
    for index, cell in enumerate(row):
        cells = [other[index] for other in below[:50] if index < len(other) and other[index] and other != row]
        if not cell or not cells:
            # Statistics programs leave the column of row numbers unnamed.
            if index == 0 and cells[:2] in (["0", "1"], ["1", "2"]):
                evidence += 2
            continue
        if sum(map(is_figure, cells)) > len(cells) / 2:
            is_year = cell.isdecimal() and len(cell) == 4 and all(len(other) != 4 for other in cells)
            if not is_year:
                evidence += -3 if is_figure(cell) else 3
        elif cell in cells:
            evidence -= 2
        elif (is_shorter := 3 * word_count(cell) < median(map(word_count, cells))) and _is_like_name(cell):
            evidence += 1 if sum(map(bool, row)) > 1 or _names_a_column(cell) else 0
        elif _is_question(cell, cells) or (len(row) > 1 and 2 * len(set(cells)) <= len(cells)):
            evidence += 1
        elif not _is_like_name(cell) and (ends_sentence(cell) or not is_shorter):
            evidence -= 1
    return evidence


def _is_question(cell: str, below: Sequence[str]) -> bool:
    """Whether it asks something, which few of the cells below it do."""
    return cell.endswith(("?", "？")) and sum(other.endswith(("?", "？")) for other in below) <= len(below) / 4


def _names_a_column(cell: str) -> bool:
    """Whether a short cell above longer ones is their name. “Loved it” is an answer, and “Great” is in doubt."""
    return names_text(cell) or cell.istitle() or (word_count(cell) <= 2 and " " not in cell)


def _is_like_name(cell: str) -> bool:
    return word_count(cell) <= 3 and not cell.endswith((".", "!", "。", "！"))
