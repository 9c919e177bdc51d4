"""Guessing where a table's header is, and what it calls the columns."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import takewhile, zip_longest
from statistics import median

from core.names import folded
from core.reading.lines import ends_sentence
from core.reading.tables.text_column import is_usual_name, names_text, word_count

Row = list[str]

MOST_TITLE_ROWS = 20
_CLEAR = 2
"""So much evidence for a header does not come from one short answer."""
_CODE = re.compile(r"[A-Za-z_-]*[0-9][\w-]*", re.ASCII)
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
    for upper in range(max(start - 2, 0), min(end, len(rows) - 1)) if has_header else ():
        if _is_survey_header(rows[upper], rows[upper + 1], rows[upper + 2 :]):
            start, end = upper, upper + 2
            break
    while has_header and end < len(rows) and _is_import_row(rows[end]):
        end += 1
    # Without a vendor's signature, a second row of names or of questions stays a document, and is doubted.
    questions = sum(_is_question(cell, cells) for cell, *cells in zip_longest(*rows[end : end + 50], fillvalue=""))
    may_go_on = end == start + 1 < len(rows) - 1 and (questions > 1 or _evidence(rows[end], rows[end + 1 :]) > 4)
    return Header(start, end, may_go_on or (end <= start + 1 and _may_be_either(rows[start:], wanted)))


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
    """The row below the titles, and whether it is a header. That is the row with most evidence of being one."""
    filled = [{index for index, cell in enumerate(row) if cell} for row in rows]
    uses = Counter(index for row in filled[len(rows) // 2 :] for index in row)
    used = {index for index, count in uses.items() if count > len(rows) / 20 + (len(rows) > 3) / 2}  # No stray cells.
    scores, handicap = [], 0.0
    for n, row in enumerate(rows[: MOST_TITLE_ROWS + 1]):
        evidence, missing = _evidence(row, rows[n + 1 :], wanted), len(used - filled[n] - {0})
        scores.append(evidence - _CLEAR * missing - handicap)
        if missing <= len(used) // 4:  # A row as wide as the table may be a document, so a later one must clearly win.
            handicap = max(handicap, _CLEAR) + 0.5 + max(-evidence, 0) / 2
        if max(handicap, -evidence) > 2 * _CLEAR:  # The documents have begun.
            break
    if max(scores) > 0:
        return scores.index(max(scores)), True
    # Without a header, only a lone cell above a wider table can be told from data.
    return next((n for n, own in enumerate(filled) if len(own) > 1 or own >= used or is_figure(rows[n][0])), 0), False


def _evidence(row: Row, below: Sequence[Row], wanted: Sequence[str] = ()) -> float:
    """A score that is positive if the cells are usual names, or differ in kind from those under them."""
    is_lone = sum(map(bool, row)) == 1
    evidence = 0.5 if not is_lone and all(_is_like_name(cell) for cell in row) else 0
    for index, cell in enumerate(row):
        cells = [other[index] for other in below[:50] if index < len(other) and other[index] and other != row]
        if cell in cells:
            evidence -= 3 if is_figure(cell) else 2
        elif len(cell) < 300 and (is_usual_name(cell) or folded(cell) in map(folded, wanted)):
            evidence += 4
        elif not cell or not cells:
            # Statistics programs leave the column of row numbers unnamed.
            if index == 0 and cells[:2] in (["0", "1"], ["1", "2"]):
                evidence += 2
        elif _mostly(is_figure, cells):
            is_year = cell.isdecimal() and len(cell) == 4 and all(len(other) != 4 for other in cells)
            if not is_year:
                evidence += -3 if is_figure(cell) else 3
        elif _mostly(_CODE.fullmatch, cells):
            evidence += -2 if _CODE.fullmatch(cell) else 2
        elif (is_shorter := 3 * word_count(cell) < median(map(word_count, cells))) and _is_like_name(cell):
            evidence += 1 if not is_lone or _names_a_column(cell) else 0
        elif _is_question(cell, cells) or (len(row) > 1 and 2 * len(set(cells)) <= len(cells)):
            evidence += 1
        elif names_text(cell) and word_count(cell) <= 4:
            evidence += 1.5
        elif not _is_like_name(cell) and (ends_sentence(cell) or not (is_shorter or _mostly(ends_sentence, cells))):
            evidence -= 1
    return evidence


def _may_be_either(rows: Sequence[Row], wanted: Sequence[str]) -> bool:
    """Whether a lone first cell could be a header or an answer: it is short, or the only one that is no sentence."""
    first, *texts = (" ".join(filter(None, row)) for row in rows)
    if not texts or sum(map(bool, rows[0])) > 1 or names_text(first) or first in wanted:
        return False
    is_unfinished = not ends_sentence(first) and len(texts) > 3 and _mostly(ends_sentence, texts)
    return is_unfinished or (_is_like_name(first) and median(map(word_count, texts)) > 5)


def _mostly(test: Callable[[str], object], cells: Sequence[str]) -> bool:
    return sum(1 for cell in cells if test(cell)) > len(cells) / 2


def _is_question(cell: str, below: Sequence[str]) -> bool:
    """Whether it asks something, which few of the cells below it do."""
    return cell.endswith(("?", "？")) and sum(other.endswith(("?", "？")) for other in below) <= len(below) / 4


def _names_a_column(cell: str) -> bool:
    """Whether a short cell above longer ones is their name. “Loved it” is an answer, and “Great” is in doubt."""
    return names_text(cell) or cell.istitle() or (word_count(cell) <= 2 and " " not in cell)


def _is_like_name(cell: str) -> bool:
    return word_count(cell) <= 3 and not cell.endswith((".", "!", "。", "！"))
