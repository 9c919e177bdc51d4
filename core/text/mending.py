"""Repairs text before it is split. A page keeps its length, so an offset in it is also one in the user's text."""

import html
import re

import polars as pl

from core.reading.joining import VANISH
from core.text.segmenting import HAN, Spacing

_ENTITY = "&(?:amp;)*(?:[A-Za-z][A-Za-z0-9]{1,9}|#[0-9]{1,7}|#[xX][0-9A-Fa-f]{1,6});"
_READING = "《[ぁ-ゖァ-ヺー]+》|｜"
"""Aozora Bunko's books give a character's reading in the middle of its word, and may mark with ｜ where that starts."""


def mended(texts: pl.Series, spacing: Spacing) -> dict[int, str]:
    """The texts that change, by their index: entities become characters; readings and needless blanks vanish."""
    changed = {index: re.sub(_ENTITY, _character, texts[index]) for index in texts.str.contains(_ENTITY).arg_true()}
    if spacing is Spacing.CHARACTERS:
        for index in texts.str.contains(f"{HAN} {HAN}").arg_true():
            changed[index] = re.sub(f"(?<={HAN}) (?={HAN})", VANISH, changed.get(index, texts[index]))
    for index in texts.str.contains("《[ぁ-ゖ]+》").arg_true():
        changed[index] = re.sub(_READING, lambda found: VANISH * len(found[0]), changed.get(index, texts[index]))
    return changed


def _character(entity: re.Match[str]) -> str:
    name = "&" + entity[0][:-1].rpartition(";")[2].removeprefix("&") + ";"
    character = html.unescape(name)
    if len(character) > 2:  # HTML has no such entity.
        return entity[0]
    return (" " if character.isspace() else character).ljust(len(entity[0]), VANISH)
