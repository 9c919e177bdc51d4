"""Guessing which of a table's columns hold text, by their names and by their cells."""

import re
import zlib
from collections.abc import Sequence
from math import sqrt

from core.names import folded
from core.scripts import UNSPACED

TEXT_NAMES = frozenset(
    "text texts review reviews comment comments content body message tweet sentence sentences abstract description "  # noqa: SIM905
    "answer response feedback document paragraph quote texte texto testo kommentar commentaire comentario текст отзыв "
    "full_text ab 评论 评价 内容 文本 正文 句子 摘要 评论内容 评价内容 "
    "評論 評價 內容 本文 テキスト コメント レビュー 내용 리뷰".split()
)
_USUAL_NAMES = TEXT_NAMES | {*"id label date name title rating author category 编号 序号 日期".split()}  # noqa: SIM905
_ENDINGS = ("answers", "responses", "意见", "建议", *(n for n in _USUAL_NAMES if len(n) > 3 or not n.isascii()))
_REPLY = re.compile(
    r"(?i)reply|replies|(?:owner|developer|manage\w+|business|seller|company|host)\W?s?[ _.]?(?:respon|answer|comment)"
    r"|(?:response|answer).{1,10}(?:owner|developer)|propri?[eé]t[aá]|inhaber|回复|回覆|返信|답글"
)
"""Exports of reviews have the owner's replies, which are often the longer."""
_CELLS_WEIGHED, _LETTERS_WEIGHED = 200, 400
_LEAST_PROSE = 2.5
"""Words in a cell, on average, below which a column holds labels. Cells that repeat count for less."""
_ADDRESS = re.compile(r"://|^www\.|\w@\w|[0-9]|\\|/.*/")
_BETWEEN_OPTIONS = re.compile(r"[;┋]|,\s")
_WORD = re.compile(r"[^\W\d_]+")


def is_usual_name(cell: str) -> bool:
    return folded(cell) in _USUAL_NAMES


def names_text(cell: str) -> bool:
    """Whether it ends as the name of a column does, such as “Customer feedback”."""
    return folded(cell).endswith(_ENDINGS)


def text_column(names: Sequence[str], columns: Sequence[Sequence[str]]) -> int | None:
    """The column with the most, and most varied, words. None if no cell holds a letter."""
    has_reviews = any("review" in name.lower() for name in names)
    replies = {name for name in names if _REPLY.search(name) or (has_reviews and folded(name) == "response")}
    weights = (0.1 if name in replies else 3 if folded(name) in TEXT_NAMES else 1 for name in names)
    scores = [weight * wordiness(cells) * _novelty(cells) for weight, cells in zip(weights, columns, strict=True)]
    return scores.index(max(scores)) if any(scores) else None


def _novelty(cells: Sequence[str]) -> float:
    """1 for prose, which compresses to a half or a third, and less for form letters, which compress far better."""
    filled = list(filter(None, cells))
    text = "\n".join({cell[:_LETTERS_WEIGHED]: 0 for cell in filled[:: len(filled) // _CELLS_WEIGHED + 1]}).encode()
    return min(1, 3 * len(zlib.compress(text)) / max(len(text), 1))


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
