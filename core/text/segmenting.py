"""Finds the words in scripts that are written without spaces."""

import re
from collections.abc import Sequence
from functools import cache

import polars as pl

SCRIPTS = r"\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}ーｰﾞﾟ"
LETTER = rf"[[{SCRIPTS}]--[\p{{P}}\p{{Nd}}\p{{Sc}}]]"
RUN = rf"{LETTER}[{LETTER}\u3099\u309a]*"

_HAN_RUN = re.compile("[\u3400-\u9fff]+( +(?=[\u3400-\u9fff]))?")
_LONGEST_TYPICAL_WORD = 3.2
_SAMPLE = 3000


def is_spaced(parts: Sequence[str]) -> bool:
    """Whether someone has already put spaces between the Chinese words of this text."""
    sample = "\n".join(part[:_SAMPLE] for part in parts[:: max(1, len(parts) // 50)])
    runs = [match.group() for match in _HAN_RUN.finditer(sample)]
    spaced = sum(run.endswith(" ") for run in runs)
    length = sum(len(run.rstrip()) for run in runs)
    return 0 < len(runs) <= 3 * spaced and length <= _LONGEST_TYPICAL_WORD * len(runs)


def segment(runs: pl.Series, whole: Sequence[str], spaced: bool) -> pl.Series:
    """Each run with spaces between its words. The strings in `whole` are not cut."""
    runs = runs.str.normalize("NFKC")
    protected = re.compile("({})".format("|".join(map(re.escape, sorted(whole, key=len, reverse=True)))))

    def words(run: str, simplified: bool) -> str:
        cut = _cut_simplified if simplified else _cut_by_icu
        if not whole:
            return cut(run)
        return " ".join(piece if i % 2 else cut(piece) for i, piece in enumerate(protected.split(run)) if piece)

    as_they_are = runs.str.contains(r"^\p{Han}+$") & spaced
    simplified = runs.str.contains(_only_simplified())
    rows = zip(runs.to_list(), simplified.to_list(), as_they_are.to_list(), strict=True)
    return pl.Series([run if keep else words(run, easy) for run, easy, keep in rows], dtype=pl.String)


def _cut_simplified(run: str) -> str:
    """jieba is faster than ICU and knows newer words, but it breaks Traditional text."""
    import rjieba

    return " ".join(rjieba.cut(run))


def _cut_by_icu(run: str) -> str:
    from icu4py.breakers import WordBreaker

    return " ".join(WordBreaker(run, "en"))


@cache
def _only_simplified() -> str:
    """A pattern for runs made of GB 2312's characters, the everyday set of Simplified Chinese."""
    codes = (bytes([high, low]) for high in range(0xB0, 0xF8) for low in range(0xA1, 0xFF))
    characters = "".join(code.decode("gb2312", "ignore") for code in codes)
    return f"^[{characters}]+$"
