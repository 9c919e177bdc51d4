"""Guessing which of a table's columns hold text."""

import re
from collections.abc import Sequence
from math import sqrt

from core.names import folded
from core.reading.lines import UNSPACED

TEXT_NAMES = frozenset(
    "text texts review reviews comment comments content body message tweet sentence sentences abstract description "  # noqa: SIM905
    "answer response feedback document paragraph quote texte texto testo kommentar commentaire comentario текст отзыв "
    "full_text ab 评论 评价 内容 文本 正文 句子 摘要 评论内容 评价内容 "
    "評論 評價 內容 本文 テキスト コメント レビュー 내용 리뷰".split()
)
_CELLS_WEIGHED, _LETTERS_WEIGHED = 200, 400
_LEAST_PROSE = 2.5
"""Words in a cell, on average, below which a column holds labels. Cells that repeat count for less."""
_ADDRESS = re.compile(r"://|^www\.|\w@\w|[0-9]|\\|/.*/")
_BETWEEN_OPTIONS = re.compile(r"[;┋]|,\s")
_WORD = re.compile(r"[^\W\d_]+")


def text_column(names: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    """The column with the most, and most varied, words. None if no cell holds a letter."""
    pairs = zip(names, columns, strict=True)
    scores = [wordiness(cells) * (3 if folded(name) in TEXT_NAMES else 1) for name, cells in pairs]
    return scores.index(max(scores)) if any(scores) else None


def is_prose(cells: Sequence[str]) -> bool:
    return wordiness(cells) > _LEAST_PROSE * (len(cells) - cells.count(""))


def word_count(cell: str) -> float:
    """About how many words a cell has."""
    cell = cell[:_LETTERS_WEIGHED]
    return len(cell.split()) + (0 if cell.isascii() else len(re.findall(UNSPACED, cell)) / 2)


def wordiness(cells: Sequence[str]) -> float:
    """About how many words a column has, without figures and addresses. Cells that repeat count for less."""
    filled = list(filter(None, cells))
    sample = [cell[:_LETTERS_WEIGHED] for cell in filled[:: len(filled) // _CELLS_WEIGHED + 1]]
    words = 0.0
    for cell in sample:
        if _WORD.search(cell):
            prose = [word for word in cell.split() if not (word.isascii() and _ADDRESS.search(word))]
            words += 0.01 + word_count(" ".join(filter(_WORD.search, prose)))
    if not words:
        return 0
    distinct = set(sample)
    # The options that were ticked in a form repeat, even if their combinations do not.
    options = _BETWEEN_OPTIONS.split(";".join(distinct))
    variety = sqrt(len(distinct) / len(sample)) * min(1, 1.25 * len(set(options)) / len(options))
    return words / len(sample) * len(filled) * variety
