"""Reads the number of a heading: in digits, Roman or Chinese numerals, or words."""

import re
from itertools import pairwise

_HAN = {
    **dict(zip("零一二三四五六七八九", range(10), strict=True)),
    **dict(zip("〇壹贰叁肆伍陆柒捌玖", range(10), strict=True)),
    **{"○": 0, "两": 2, "兩": 2},
}
_HAN_UNITS = {"十": 10, "拾": 10, "廿": 20, "卅": 30, "百": 100, "千": 1000}
HAN_DIGITS = "".join([*_HAN, *_HAN_UNITS])
_ROMAN = {"i": 1, "v": 5, "x": 10, "l": 50, "c": 100}

_FROM_ONE = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen",
    "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth thirteenth fourteenth "
    "fifteenth sixteenth seventeenth eighteenth nineteenth",
    "erstes zweites drittes viertes fünftes sechstes siebentes achtes neuntes zehntes elftes zwölftes dreizehntes "
    "vierzehntes fünfzehntes sechzehntes siebzehntes achtzehntes neunzehntes zwanzigstes",
    "первая вторая третья четвертая пятая шестая седьмая восьмая девятая десятая",
    "premier",
    "primero",
)
_TENS = "twent thirt fort fift sixt sevent eight ninet"
_WORDS = {
    **{word: number for words in _FROM_ONE for number, word in enumerate(words.split(), 1)},
    **{stem + ending: 10 * tens for tens, stem in enumerate(_TENS.split(), 2) for ending in ("y", "ieth")},
    "siebtes": 7,
}
SINGLE_WORD = "|".join(sorted(_WORDS, key=len, reverse=True))
NUMBER_WORD = rf"(?:{SINGLE_WORD})(?:(?<=y)[- ](?:{SINGLE_WORD}))?"


def number_of(numeral: str) -> int:
    numeral = numeral.lower()
    if numeral.isdecimal():
        return int(numeral)
    if set(numeral) <= set(_ROMAN):
        values = [_ROMAN[letter] for letter in numeral]
        return sum(-value if value < after else value for value, after in pairwise([*values, 0]))
    if numeral[0] not in HAN_DIGITS:
        return sum(_WORDS.get(word, 0) for word in re.split("[- ]", numeral))
    total = digits = 0
    for character in numeral:
        if character in _HAN_UNITS:
            total, digits = total + (digits or 1) * _HAN_UNITS[character], 0
        else:
            digits = 10 * digits + _HAN[character]
    return total + digits
