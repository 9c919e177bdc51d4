"""Decides which written forms are the same word."""

import polars as pl

from core.text import patterns
from core.text.segmenting import changed_where, normalised
from core.text.splitting import INVISIBLE

_APOSTROPHES = dict.fromkeys("’‘´`ʼ＇׳", "'") | {"״": '"'}
_ALIKE = {"\u200c": "", "\u200d": "", "ی": "ي", "ک": "ك", "ş": "ș", "ţ": "ț", "Ş": "Ș", "Ţ": "Ț"}
_ALIKE |= {"ё": "е", "Ё": "Е"}  # Russian is mostly written without these dots.
# The ring of Thai's vowel AM, typed before a tone mark instead of after it.
_ALIKE |= {f"\u0e4d{tone}\u0e32": f"{tone}\u0e33" for tone in "\u0e48\u0e49\u0e4a\u0e4b"}
_LATIN_OF_CYRILLIC = dict(zip("аеорсухіјѕкмтвнАВЕКМНОРСТХУІ", "aeopcyxijskmtbhABEKMHOPCTXYI", strict=True))
_LATIN_OF_GREEK = dict(zip("οΟ", "oO", strict=True))
_LEAST_TURKISH_SHARE = 0.05


def spellings(forms: pl.Series, split: str, lower_case: bool) -> pl.Series:
    """Forms as they are shown: ligatures, full-width letters, accents and apostrophes each written one way."""
    if forms.is_empty():  # Most lists of rules are empty, and compiling the patterns would be all the work.
        return forms
    unusual = _not_ascii(forms) | forms.str.contains("`", literal=True)
    spelled = changed_where(unusual, forms, lambda special: _plainly(special, split))
    by_language = split in ("auto", "characters")
    if by_language:
        spelled = changed_where(spelled.str.contains("[.@_\u2010]"), spelled, _trimmed)
    return _lower_case(spelled, by_language) if lower_case else spelled


def look_keys(spelled: pl.Series) -> pl.Series:
    """Keys that are equal for spellings which differ only in homoglyphs: letters that look the same."""
    return spelled if spelled.is_empty() else changed_where(_not_ascii(spelled), spelled, _by_looks)


def _trimmed(forms: pl.Series) -> pl.Series:
    """U.S gets its last dot, a handle loses the colon that ended it, and _any_body its underscores."""
    forms = forms.str.replace(f"^{patterns.DOTTED}$", "$0.").str.replace("^(@.+)[: ]$", "$1")
    forms = forms.str.replace("\u2010", "-")
    is_stressed = forms.str.contains(f"^(?:{patterns.PARTLY_STRESSED})$")
    return forms.str.replace_all("_", "").zip_with(is_stressed, forms)


def _lower_case(forms: pl.Series, by_language: bool) -> pl.Series:
    """Turkish has two letters, I with ı and İ with i. Its I is i only in a word that is otherwise written with i."""
    lower = forms.str.to_lowercase().str.replace_all("i\u0307", "i", literal=True)
    if not by_language or forms.str.contains("[ıİğĞ]").sum() < _LEAST_TURKISH_SHARE * len(forms):
        return lower
    dotless = forms.str.replace_many({"I": "ı", "İ": "i"}).str.to_lowercase()
    certain = lower.filter(lower == dotless).implode()
    return lower.zip_with(lower.is_in(certain) & ~dotless.is_in(certain), dotless)


def _not_ascii(texts: pl.Series) -> pl.Series:
    return texts.str.len_bytes() != texts.str.len_chars()


def _plainly(forms: pl.Series, split: str) -> pl.Series:
    forms = forms.str.replace_all(INVISIBLE, "")
    if split == "spaces":
        return forms.str.normalize("NFC")
    # Gone are the stroke that stretches Arabic, and the blank that NFKC puts under a free-standing vowel sign.
    plain = normalised(forms.str.replace_many(_APOSTROPHES)).str.replace_all(r"\u0640| (\p{M})", "$1")
    # Marks keep their shape: a full-width comma is the right one for its text. So do lone Korean letters (ㅋㅠ).
    is_plain = forms.str.contains(r"[\p{L}\p{Nd}\p{Han}]") & ~forms.str.contains("[\u3131-\u318e]")
    return plain.zip_with(is_plain, forms)


def _by_looks(spelled: pl.Series) -> pl.Series:
    keys = spelled.str.replace_many(_ALIKE)
    mixed = keys.str.contains(r"\p{Latin}") & keys.str.contains(r"[\p{Cyrillic}\p{Greek}]")
    return changed_where(mixed, keys, lambda words: pl.Series([_one_script(word) for word in words]))


def _one_script(word: str) -> str:
    """A word typed on two keyboards, in the script that most of its letters have."""
    if 2 * sum(letter < "\u0370" for letter in word) > len(word):
        return word.translate(str.maketrans(_LATIN_OF_CYRILLIC | _LATIN_OF_GREEK))
    is_cyrillic = any("\u0400" <= letter <= "\u04ff" for letter in word)
    latin_of = _LATIN_OF_CYRILLIC if is_cyrillic else _LATIN_OF_GREEK
    return word.translate({ord(latin): other for other, latin in latin_of.items()})
