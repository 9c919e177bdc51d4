"""Guessing how a table is laid out: where its header is, and which column holds the text."""

import re
from collections.abc import Sequence
from math import sqrt
from statistics import median

from core.reading.columns import folded
from core.reading.lines import UNSPACED

Row = list[str]

MOST_TITLE_ROWS = 20
_CELLS_WEIGHED, _LETTERS_WEIGHED = 200, 400
_TEXT_NAMES = frozenset(
    "text texts review reviews comment comments content body message tweet sentence sentences abstract description "  # noqa: SIM905
    "answer response feedback document paragraph quote texte texto testo kommentar commentaire comentario текст отзыв "
    "评论 评价 内容 文本 正文 句子 摘要 评论内容 评价内容 "
    "評論 評價 內容 本文 テキスト コメント レビュー 내용 리뷰".split()
)
_NAMES = _TEXT_NAMES | {"id", "label", "date", "name", "title", "rating", "author", "category", "编号", "序号", "日期"}
_FIGURE = re.compile(r"[^\w]{0,3}\d[\d\W]*(?:[TeE][\d\W]+Z?|[AaPp][Mm])?")
_ADDRESS = re.compile(r"://|^www\.|\w@\w|[0-9]|\\|/.*/")
_WORD = re.compile(r"[^\W\d_]+")


def is_figure(cell: str) -> bool:
    """Whether a cell is a number, a price, a date or a time."""
    return len(cell) < 40 and _FIGURE.fullmatch(cell) is not None


def is_usual_name(cell: str) -> bool:
    return folded(cell) in _NAMES


def find_header(rows: Sequence[Row], wanted: str | None) -> tuple[int, bool]:
    """From a table's first rows: how many are title rows, and whether the next one is a header."""
    filled = [{index for index, cell in enumerate(row) if cell} for row in rows]
    body = filled[len(rows) // 2 :]
    used = {index for index in set().union(*body) if sum(index in row for row in body) > len(body) / 10}
    candidates = range(min(MOST_TITLE_ROWS, len(rows)))
    wide = [n for n in candidates if len(used - filled[n] - {0}) <= len(used) // 4]
    names = _NAMES | {folded(wanted or "")} - {""}
    named = [
        n
        for n in (candidates if len(used) > 1 else candidates[:4])
        if (n in wide or len(filled[n]) > 1)
        and any(len(cell) < 300 and folded(cell) in names for cell in rows[n])
        and not any(map(is_figure, rows[n]))
    ]
    start = wide[0] if wide else 0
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


def text_column(names: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    """The column with the most, and most varied, words. None if no cell holds a letter."""
    scores = [
        _wordiness(cells) * (3 if folded(name) in _TEXT_NAMES else 1)
        for name, cells in zip(names, columns, strict=True)
    ]
    return scores.index(max(scores)) if any(scores) else None


def _follows_notes(rows: Sequence[Row], start: int, header: int) -> bool:
    """Whether the rows from `start` to `header` can be notes, such as "Exported, 2024-05-01", rather than data."""
    if header == start:
        return True
    if sum(map(bool, rows[header])) == 1:
        return not is_usual_name("".join(rows[start]))
    return _header_evidence(rows[header], rows[header + 1 :]) > max(2, _header_evidence(rows[start], rows[start + 1 :]))


def _header_evidence(row: Row, below: Sequence[Row]) -> float:
    """Positive if the cells differ in kind from those under them."""
    evidence = 0.5 if sum(map(bool, row)) > 1 and all(_is_like_name(cell) for cell in row) else 0
    for index, cell in enumerate(row):
        cells = [other[index] for other in below[:50] if index < len(other) and other[index] and other != row]
        if not cell or not cells:
            # Statistics programs leave the column of row numbers unnamed.
            if index == 0 and cells[:2] in (["0", "1"], ["1", "2"]):
                evidence += 2
            continue
        is_question = cell.endswith(("?", "？")) and not any(other.endswith(("?", "？")) for other in cells)
        if sum(map(is_figure, cells)) > len(cells) / 2:
            is_year = cell.isdecimal() and len(cell) == 4 and all(len(other) != 4 for other in cells)
            if not is_year:
                evidence += -3 if is_figure(cell) else 3
        elif cell in cells:
            evidence -= 2
        elif _is_like_name(cell) and 3 * _size(cell) < median(map(_size, cells)):
            evidence += 1 if len(row) > 1 or _size(cell) <= 2 else 0
        elif is_question or (len(row) > 1 and 2 * len(set(cells)) <= len(cells)):
            evidence += 1
        elif not _is_like_name(cell):
            evidence -= 1
    return evidence


def _is_like_name(cell: str) -> bool:
    return _size(cell) <= 3 and not cell.endswith((".", "!", "。", "！"))


def _size(cell: str) -> float:
    """About how many words a cell has."""
    cell = cell[:_LETTERS_WEIGHED]
    return len(cell.split()) + (0 if cell.isascii() else len(re.findall(UNSPACED, cell)) / 2)


def _wordiness(cells: Sequence[str]) -> float:
    filled = list(filter(None, cells))
    sample = [cell[:_LETTERS_WEIGHED] for cell in filled[:: len(filled) // _CELLS_WEIGHED + 1]]
    words = 0.0
    for cell in sample:
        if _WORD.search(cell):
            prose = [word for word in cell.split() if not (word.isascii() and _ADDRESS.search(word))]
            words += 0.01 + _size(" ".join(filter(_WORD.search, prose)))
    if not words:
        return 0
    variety = len(set(sample)) / len(sample)
    return words / len(sample) * len(filled) * sqrt(variety)
