"""The regular expressions that find tokens, in the syntax of Rust's regex crate. The first alternative wins."""

import sys

import numpy as np
import polars as pl

from core.scripts import UNSPACED_SCRIPTS
from core.text import segmenting

LINE = r"\n\s*"
_END = r"(?-u:\b)"
"""The end of an ASCII word. A Unicode word boundary would make every search many times slower."""

_LETTER = rf"[[\p{{L}}\p{{Nd}}]--[{UNSPACED_SCRIPTS}]]"
_INSIDE = rf"[{_LETTER}\p{{M}}\u200c\u200d]"
ASCII = r"\x00-\x7f"
_REGIONS = (
    *(0, 0x250, 0x530, 0x700, 0x900, 0xE00, 0x1100, 0x1E00, 0x2000, 0x2070, 0x2190, 0x2C00),
    *(0x3000, 0x3100, 0x3400, 0xA000, 0xAC00, 0xF900, 0xFF00, 0x10000, 0x1F000, 0x20000),
)
"""Where Unicode's groups of related scripts begin. They are few, so that like texts share one compiled pattern."""
_APOSTROPHE = "'’‘´`＇׳״"
_NUMBER = rf"[0-9]{{1,3}}(?:,[0-9]{{3}})+(?:\.[0-9]+)?{_END}|[0-9]+(?:\.[0-9]+)+|[０-９]+(?:．[０-９]+)+"
_ELIDED = (
    r"(?i-u:[cdjlmnstv]|(?:jus|lors|puis|quoi)?qu|[dns][aeu]ll|all|coll|un|nessun|quest|quell|senz|anch|com|cos|dov|"
    r"quand|quant|tutt|dev|mezz|sant|bell)"
)
ELISION = rf"({_END}(?:{_ELIDED})['’])([aehiouyAEHIOUYà-üÀ-Üœ][\pL\p{{M}}]|[aàyè]\s)"
"""French and Italian join a short word to the next one, as in l'homme."""

_NAME = "[A-Za-z0-9_]+"
_PATH = r"[[!-~À-ɏͰ-ӿ]--[<>\x22\[\]]]*[A-Za-z0-9À-ɏͰ-ӿ/=_-]"
_HOST = rf"{_NAME}(?:[.-]{_NAME}){{0,3}}"
_DOMAINS = "com|org|net|edu|gov|io|cn|de|ru|jp"
ADDRESS = (
    rf"(?:(?i-u:https?|ftp)://|(?i-u:www)\.|mailto:|(?:doi:)?10\.[0-9]{{4,5}}/){_PATH}"
    rf"|{_NAME}(?:[.+-]{_NAME}){{0,3}}@[A-Za-z0-9-]+(?:\.[A-Za-z0-9-]+)*\.[A-Za-z]{{2,}}"
    rf"|{_HOST}\.(?:(?:{_DOMAINS}|[a-z][a-z])/{_PATH}|(?:(?:{_DOMAINS})(?:\.[a-z][a-z])?|co\.uk){_END})"
)
_TAGS = (
    "a|b|i|u|s|p|br|hr|em|strong|div|span|font|ul|ol|li|h[1-6]|sub|sup|small|big|center|code|pre|blockquote|"
    "table|tbody|thead|tr|td|th|html|head|body|img|mark|o:p"
)
MARKUP = (
    r"<(?:script|style)[^<>\n]*>[^<\n]*|<!--[^<>\n]*-->|［＃[^［］\n]*］"
    r"|\[(?:/i|/?(?:b|u|url|img|quote|color|size)(?:=[^\[\]\n]*)?)\]"
    rf"|<(?:(?i-u:{_TAGS}) *|/[A-Za-z][A-Za-z0-9:]* *|[A-Za-z][A-Za-z0-9:]*(?: */| +[A-Za-z:-]+=[^<>\n]*))>"
)
"""A lone word in angle brackets is markup only if HTML has such a tag. Forums have tags in square brackets, and Aozora
Bunko's books have notes in ［＃］."""
_CLOCK = "[0-9][0-9]?:[0-5][0-9]"
_SECONDS = r":[0-5][0-9](?:[.,-][0-9]{1,6})?"
TIME_STAMP = (
    rf"(?:[0-9]{{4}}-[0-9][0-9]-[0-9][0-9][T ])?{_CLOCK}{_SECONDS}(?:Z|\+{_CLOCK})?{_END}"
    rf"|\[{_CLOCK}(?:\.[0-9]+)?\]|\({_CLOCK}\)|{_CLOCK}\.[0-9]{{3}}{_END}|0[0-9]?:[0-5][0-9](?:\.[0-9]+)?{_END}"
)
"""A time of day such as 10:30 is a number instead."""

HANDLE = r"@[A-Za-z0-9_-]*[一-龥][一-龥A-Za-z0-9_-]*[:： ]|@[0-9]*[A-Za-z_][A-Za-z0-9_À-ɏͰ-ӿ]*(?:[.@][a-z]+)*"
"""Only a colon or a blank shows where a Chinese handle ends, so the token takes that along."""
_PICTURE = r"\p{Extended_Pictographic}[\p{Emoji_Modifier}\x{e0020}-\x{e007f}]*"
_FACES = "doge|ok|good|smile|grin|facepalm|sob|cry|lol|thumbsup|chuckle|joyful|rose|heart|hug|shy|angry|awkward|emm"
EMOJI = (
    rf"\p{{Regional_Indicator}}{{2}}|[0-9#*]\u20e3|{_PICTURE}(?:\u200d{_PICTURE})*"
    rf"|\[(?:[A-Za-z_]*[一-龥]{{1,5}}[A-Za-z]{{0,3}}|(?i-u:{_FACES}))\]"
)
"""Also the faces that WeChat and Weibo write in brackets, such as [捂脸]."""
DOTTED = r"(?:[A-Za-zÀ-ɏͰ-ӿ]|[Pp]h)(?:\.[A-Za-zÀ-ɏͰ-ӿ])+"
_ABBREVIATION = (
    rf"(?:(?:[A-Z]|Ph)(?:\.[A-Z])+|(?:[A-Za-z]|ph)(?:\.[a-z])+){_END}\.?|{DOTTED}\."
    rf"|[A-Za-z][A-Za-z]?&[A-Za-z](?:['’]?s)?{_END}|[Cc]\+\+|[Cc]#"
    rf"|[A-Za-z]+[-\u2010\u2011][0-9]{{1,3}}(?:\.[0-9]+)?{_END}"
)
"""U.S., e.g., R&D, C++ and COVID-19."""
TITLE = r"(?i)mr|mrs|ms|dr|st|prof|mme|mlle|messrs|[a-z]"
"""A word whose dot stands inside a name."""
PARTLY_STRESSED = rf"_[A-Za-z]+_[a-z]+{_END}|[A-Za-z]+_[a-z]+_{_END}"
"""Plain-text books write _any_body for a word that is half in italics."""

_LATIN_FIRST = (
    "T恤衫?|T台|B超|B站|[UC][盘盤]|X光片?|X射[线線]|AA制|K歌|K[线線]|[ABH]股|C[罗羅]|C[语語]言|V[领領]|Q[币幣弹彈版]|QQ[群号號]|"
    "(?:SIM|IC|SD|TF|PIN)[卡码碼]|(?:POS|ATM|BP|CD|PC)[机機]|IP地址|PH值|P[图圖]|[ABO]型血|[BT][细細]胞|E[盘盤]|D[盘盤]"
)
HAN_FIRST = f"(?:卡拉(?i-u:OK)|阿[Qq]|大[Vv]|[维維](?:生素|他命)?[A-Ea-e][0-9]*){_END}"
_MIXED = f"(?i:{_LATIN_FIRST})|{HAN_FIRST}"
"""The everyday Chinese words that have Latin letters."""
_PARTLY_HAN = r"(?:[\p{Latin}\p{Nd}]+\p{Han}|\p{Han}+_?[\p{Latin}\p{Nd}]|\p{Han}+_\p{Han})[\p{Latin}\p{Nd}\p{Han}]*"
"""In text that has been spaced into words, any such mixture is one word."""


def alphabet_of(texts: pl.Series) -> str:
    """The regions of Unicode that the texts draw on. With all of Unicode's letters, a search is five times slower."""
    code_points = np.frombuffer(texts.str.join().item().encode("utf-32-le"), np.uint32)
    edges = (*_REGIONS, sys.maxunicode + 1)
    uses, _ = np.histogram(code_points, edges)
    return "".join(rf"\x{{{edges[region]:x}}}-\x{{{edges[region + 1] - 1:x}}}" for region in np.flatnonzero(uses))


def token_pattern(split: str, alphabet: str, has_runs: bool, is_spaced: bool) -> str:
    """`has_runs` says that some of the text is in an unspaced script, and `is_spaced` that its Chinese has blanks."""
    if split == "spaces":
        return rf"{LINE}|\S+"
    letter, inside = f"[{_LETTER}&&[{alphabet}]]", f"[{_INSIDE}&&[{alphabet}]]"
    joiner = _APOSTROPHE if split == "marks" else _APOSTROPHE + "_"
    choices = [LINE]
    if split != "marks":
        choices += [ADDRESS, MARKUP, TIME_STAMP, _CLOCK + _END, HANDLE, _ABBREVIATION, PARTLY_STRESSED, EMOJI]
    if split != "characters" and has_runs:
        choices += [_PARTLY_HAN] if is_spaced else [_MIXED] if split == "auto" else []
    # Hebrew abbreviations have a quotation mark inside, and Catalan has l·l.
    word = rf"""[א-ת]+"[א-ת]+|{letter}{inside}*(?:(?:[{joiner}]{letter}|·[lL]){inside}*)*"""
    choices += [f"(?:{_NUMBER}){inside}*", word]
    if has_runs:
        choices += [segmenting.run_pattern(alphabet + ("" if split != "characters" else r"&&\P{Han}"))]
    if alphabet != ASCII:
        choices += [rf"[{UNSPACED_SCRIPTS}&&\p{{Nd}}&&[{alphabet}]]+"]
    return "|".join([*choices, r"\S"])
