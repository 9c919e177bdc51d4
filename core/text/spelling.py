"""Decides which written forms are the same word."""

import polars as pl

from core.text.segmenting import normalised
from core.text.tokens import INVISIBLE

_APOSTROPHES = dict.fromkeys("’‘´`ʼ＇׳", "'") | {"״": '"'}
_ALIKE = {"\u200c": "", "\u200d": "", "ی": "ي", "ک": "ك", "ş": "ș", "ţ": "ț", "Ş": "Ș", "Ţ": "Ț"}
# The ring of Thai's vowel AM, typed before a tone mark instead of after it.
_ALIKE |= {f"\u0e4d{tone}\u0e32": f"{tone}\u0e33" for tone in "\u0e48\u0e49\u0e4a\u0e4b"}
_LATIN_OF_CYRILLIC = dict(zip("аеорсухіјѕкмтвнАВЕКМНОРСТХУІ", "aeopcyxijskmtbhABEKMHOPCTXYI", strict=True))
_LATIN_OF_GREEK = dict(zip("οΟ", "oO", strict=True))


def spellings(forms: pl.Series, split: str, lower_case: bool) -> pl.Series:
    """Forms as they are shown: ligatures, full-width letters, accents and apostrophes each written one way."""
    unusual = (forms.str.len_bytes() != forms.str.len_chars()) | forms.str.contains("`", literal=True)
    special = forms.filter(unusual).str.replace_all(INVISIBLE, "")
    if split == "auto":
        # Gone are the stroke that stretches Arabic, and the blank that NFKC puts under a free-standing vowel sign.
        plain = normalised(special.str.replace_many(_APOSTROPHES)).str.replace_all(r"\u0640| (\p{M})", "$1")
        # Marks keep their shape: a full-width comma is the right one for its text. So do lone Korean letters (ㅋㅠ).
        is_plain = special.str.contains(r"[\p{L}\p{Nd}\p{Han}]") & ~special.str.contains("[\u3131-\u318e]")
        special = plain.zip_with(is_plain, special)
    else:
        special = special.str.normalize("NFC")
    spelled = forms.clone().scatter(unusual.arg_true(), special)
    # Lower-casing a Turkish İ leaves a second dot on the i.
    return spelled.str.to_lowercase().str.replace_all("i\u0307", "i", literal=True) if lower_case else spelled


def look_keys(spelled: pl.Series) -> pl.Series:
    """Equal for spellings that differ only in letters which a reader cannot tell apart."""
    unusual = spelled.str.len_bytes() != spelled.str.len_chars()
    keys = spelled.filter(unusual).str.replace_many(_ALIKE)
    mixed = keys.str.contains(r"\p{Latin}") & keys.str.contains(r"[\p{Cyrillic}\p{Greek}]")
    if mixed.any():
        keys = keys.zip_with(~mixed, pl.Series([_one_script(key) for key in keys.to_list()]))
    return spelled.clone().scatter(unusual.arg_true(), keys)


def _one_script(word: str) -> str:
    """A word typed on two keyboards, in the script that most of its letters have."""
    if 2 * sum(letter < "\u0370" for letter in word) > len(word):
        return word.translate(str.maketrans(_LATIN_OF_CYRILLIC | _LATIN_OF_GREEK))
    is_cyrillic = any("\u0400" <= letter <= "\u04ff" for letter in word)
    latin_of = _LATIN_OF_CYRILLIC if is_cyrillic else _LATIN_OF_GREEK
    return word.translate({ord(latin): other for other, latin in latin_of.items()})
