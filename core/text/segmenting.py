"""Finds the words in scripts that are written without spaces."""

import re
from collections.abc import Callable, Iterable, Sequence
from enum import Enum
from functools import cache

import polars as pl

from core.parallel import slices
from core.scripts import KANA, UNSPACED_SCRIPTS
from core.text import japanese

LETTER = rf"[[{UNSPACED_SCRIPTS}]--[\p{{P}}\p{{Nd}}\p{{Sc}}]]"
RUN = rf"{LETTER}[{LETTER}\u3099\u309a]*"

HAN = "[\u3400-\u9fff]"
_HAN_RUN = f"{HAN}+([ \t\xa0\u3000]+(?={HAN}))?"
_LONG_ROW_OF_SINGLES = f"(?:{HAN} (?:[，。、] )?){{10}}"
"""Not compiled here, because such wide ranges would slow every start."""
_LONGEST_TYPICAL_WORD = 3.2
CUT = "\u00ad"
"""Soft hyphens are taken out of a text before it is split, so one can mark a cut."""
_AT_ONCE = 3000
_SAMPLE = 1500
# NFKC takes the Thai and Lao vowel AM apart, which no dictionary does. Two Thai E are often typed for one AE.
_WHOLE_VOWELS = {"\u0e4d\u0e32": "\u0e33", "\u0ecd\u0eb2": "\u0eb3", "\u0e40\u0e40": "\u0e41"}


class Spacing(Enum):
    """Where a text in Han characters has blanks."""

    NONE = 0
    WORDS = 1
    """Someone has already split it into words."""
    CHARACTERS = 2
    """Text recognition, or a justified line of a PDF, has left one after each character."""
    JAPANESE = 3
    """Nowhere, and it is Japanese, so its short runs without kana are too."""


def run_pattern(alphabet: str) -> str:
    """Like `RUN`, for those letters only that are in this character class."""
    return rf"[{LETTER}&&[{alphabet}]][[{LETTER}&&[{alphabet}]]\u3099\u309a]*"


def normalised(texts: pl.Series) -> pl.Series:
    return texts.str.normalize("NFKC").str.replace_many(_WHOLE_VOWELS)


def changed_where(chosen: pl.Series, texts: pl.Series, change: Callable[[pl.Series], pl.Series]) -> pl.Series:
    """`change` sees only the chosen texts, and is not called if there are none."""
    return texts.clone().scatter(chosen.arg_true(), change(texts.filter(chosen))) if chosen.any() else texts


def spacing_of(pages: Sequence[str]) -> Spacing:
    sample = "\n".join(map(_sample_of, pages[:: max(1, len(pages) // 50)]))
    runs = [] if sample.isascii() else [match.group() for match in re.finditer(_HAN_RUN, sample)]
    spaced = [len(run.rstrip()) for run in runs if run[-1].isspace()]
    if spaced.count(1) > 0.85 * len(spaced) and re.search(_LONG_ROW_OF_SINGLES, sample):
        return Spacing.CHARACTERS
    length = sum(len(run.rstrip()) for run in runs)
    has_words = 0 < len(runs) <= 3 * len(spaced) and length <= _LONGEST_TYPICAL_WORD * len(runs)
    if has_words:
        return Spacing.WORDS
    return Spacing.JAPANESE if runs and len(re.findall(f"[{KANA}]", sample)) > length / 4 else Spacing.NONE


def _sample_of(page: str) -> str:
    """Samples the middle too, because a file can open with a long preface in another language."""
    middle = max(len(page) // 2, _SAMPLE)
    return page[:_SAMPLE] + page[middle : middle + _SAMPLE]


def segment(runs: pl.Series, whole: Sequence[str], spaced: bool, is_japanese: pl.Series) -> pl.Series:
    """Each run with `CUT` between its words. The strings in `whole` are not cut."""
    if not spaced:
        return _cut(runs, whole, is_japanese)
    runs = normalised(runs)
    is_word = runs.str.contains(r"^[\p{Han}\p{Latin}\p{Nd}_]+$")
    return changed_where(~is_word, runs, lambda others: _cut(others, whole, is_japanese.filter(~is_word)))


def are_japanese(runs: pl.Series, in_japanese: pl.Series) -> pl.Series:
    """The runs with kana or in a Japanese context, unless they have a character that only Simplified Chinese has."""
    likely = runs.str.contains(f"[{KANA}]") | (in_japanese & runs.str.contains(r"\p{Han}"))
    return likely & ~runs.str.contains(_not_in_japanese()) if likely.any() else likely


def _cut(runs: pl.Series, whole: Sequence[str], is_japanese: pl.Series) -> pl.Series:
    is_simplified = runs.str.contains(f"^[{_simplified()}]+$")
    unusual = (~is_simplified).arg_true()
    tidied = normalised(runs.gather(unusual))
    runs = runs.clone().scatter(unusual, tidied)
    is_simplified.scatter(unusual, tidied.str.contains(f"^[{_simplified()}]+$"))
    if whole:  # Aho-Corasick search, because a user's dictionary can have many thousands of terms.
        marked = {term: CUT + term + CUT for term in sorted(whole, key=len, reverse=True)}
        runs = runs.str.replace_many(marked, leftmost=True)
    cutters: list[tuple[pl.Series, Callable[[str], Iterable[str]], Callable[[str], str]]] = [
        (is_japanese, japanese.cut, japanese.as_noun),
        (is_simplified & ~is_japanese, _cut_simplified, str),
        (~is_simplified & ~is_japanese, _cut_by_icu, str),
    ]
    for chosen, cut, keep in cutters:
        rows = chosen.arg_true()
        blocks = [_cut_together(runs.gather(rows[block]), cut, keep) for block in slices(len(rows), _AT_ONCE)]
        runs.scatter(rows, pl.concat(blocks))
    return runs


def _cut_together(runs: pl.Series, cut: Callable[[str], Iterable[str]], keep: Callable[[str], str]) -> pl.Series:
    """Cuts many runs in one call, a line each. What stands between two `CUT`s already is left whole."""
    if runs.is_empty():
        return runs
    pieces = runs.str.join("\n").item().split(CUT)
    text = CUT.join(keep(piece) if index % 2 else CUT.join(cut(piece)) for index, piece in enumerate(pieces) if piece)
    return pl.Series([text]).str.split(f"{CUT}\n{CUT}").explode()


def _cut_simplified(text: str) -> Iterable[str]:
    """jieba is faster than ICU and knows newer words, but it breaks Traditional text."""
    import rjieba

    words: list[str] = rjieba.cut(text)
    return words


def _cut_by_icu(text: str) -> Iterable[str]:
    from icu4py.breakers import WordBreaker

    return WordBreaker(text, "en")


@cache
def _simplified() -> str:
    """GB 2312's characters, the everyday set of Simplified Chinese."""
    codes = (bytes([high, low]) for high in range(0xB0, 0xF8) for low in range(0xA1, 0xFF))
    return "".join(code.decode("gb2312", "ignore") for code in codes)


@cache
def _not_in_japanese() -> str:
    japanese_too = set(_simplified().encode("shift_jis_2004", "ignore").decode("shift_jis_2004"))
    return f"[{''.join(character for character in _simplified() if character not in japanese_too)}]"
