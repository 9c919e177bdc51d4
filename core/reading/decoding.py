"""Bytes to clean text. chardet names the encoding."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass

import numpy as np

from core.errors import UserError
from core.language import phrase, tr

ENCODINGS = {
    "utf-8": phrase("Unicode (UTF-8)"),
    "utf-16": phrase("Unicode (UTF-16)"),
    "utf-16-le": phrase("Unicode (UTF-16, little-endian)"),
    "utf-16-be": phrase("Unicode (UTF-16, big-endian)"),
    "utf-32": phrase("Unicode (UTF-32)"),
    "gb18030": phrase("Simplified Chinese (GBK, GB18030)"),
    "big5hkscs": phrase("Traditional Chinese (Big5)"),
    "cp932": phrase("Japanese (Shift JIS)"),
    "euc_jis_2004": phrase("Japanese (EUC-JP)"),
    "cp949": phrase("Korean (EUC-KR)"),
    "cp1252": phrase("Western European (Windows-1252)"),
    "mac-roman": phrase("Western European (Mac)"),
    "cp1250": phrase("Central European (Windows-1250)"),
    "iso8859-2": phrase("Central European (ISO 8859-2)"),
    "cp1251": phrase("Cyrillic (Windows-1251)"),
    "koi8-r": phrase("Cyrillic (KOI8-R)"),
    "cp1253": phrase("Greek (Windows-1253)"),
    "cp1254": phrase("Turkish (Windows-1254)"),
    "cp1255": phrase("Hebrew (Windows-1255)"),
    "cp1256": phrase("Arabic (Windows-1256)"),
    "cp1257": phrase("Baltic (Windows-1257)"),
    "cp1258": phrase("Vietnamese (Windows-1258)"),
    "cp874": phrase("Thai (Windows-874)"),
}
"""Codec names and their labels, to be shown through `tr`."""

# Files that go by the first name hold, in practice, characters of the second.
_SUPERSETS = {
    "ascii": "utf-8",
    "utf-8-sig": "utf-8",
    "gb2312": "gb18030",
    "gbk": "gb18030",
    "big5": "big5hkscs",
    "shift_jis": "cp932",
    "euc_jp": "euc_jis_2004",
    "euc_kr": "cp949",
    "iso8859-1": "cp1252",
    "tis-620": "cp874",
}
_NOT_FOR_FILES = {"idna", "punycode", "raw-unicode-escape", "undefined", "unicode-escape", "utf-7"}
# On a few words these rare encodings win over the usual ones by chance, so they are only used on request.
_ON_REQUEST = {"mac-roman", "iso8859-2", "cp1257", "cp1258"}
_DETECTED = (*(name for name in ENCODINGS if name not in _ON_REQUEST), "utf-8-sig", "ascii")

_BLOCK = 1 << 18
_HEAD = 4096
_NO_FIT, _POOR_FIT = 0.003, 0.05
"""chardet's confidence where no encoding fits the letters, and where its guess is worth a look."""
_DECLARATION = re.compile(rb"""(?i)<(?:meta|\?xml)\s[^<>]*(?:charset|encoding) ?= ?["']?+(?!utf-?16)([\w-]+)""")
_LATIN = {"cp1250", "cp1252", "cp1254", "cp1257", "iso8859-2", "iso8859-15", "mac-roman"}
LINE_ENDS = "\v\f\x85\u2028\u2029"
_CONTROLS = re.compile("[\x01-\x07\x0e-\x19\x1c\x1d\x7f]")
"""A text has hardly any of these. Backspace, escape and the separators of fields do occur in logs and exports."""
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
"""Text that was copied from a terminal has these."""
_DROPPED = "\0\x1a\ufeff"


@dataclass(frozen=True)
class Encoding:
    codec: str
    is_doubtful: bool = False


def encoding_label(codec: str) -> str:
    return tr(ENCODINGS[codec]) if codec in ENCODINGS else codec


def codec_named(name: str) -> str:
    """The codec for a name as people write it, such as "GBK" or "Latin1"."""
    try:
        codec = codecs.lookup(name.strip()).name
        if codec not in _NOT_FOR_FILES:
            "".encode(codec)  # Refuses codecs that are not for text, such as base64.
            return _SUPERSETS.get(codec, codec)
    except (LookupError, ValueError):
        pass
    raise UserError(tr("“{name}” is not a known encoding. Try utf-8, gb18030 or windows-1252.", name=name))


def encoding_of(data: bytes) -> Encoding:
    """If no encoding fits, it is the declared one or UTF-8, with a damaged byte, or else decoding fails."""
    import chardet

    declared = _declared(data)
    # chardet obeys a declaration only if it names a candidate, and no byte is damaged.
    candidates = None if declared else _DETECTED
    found = chardet.detect(data, max_bytes=len(data) + 1, include_encodings=candidates, compat_names=False)
    if found["encoding"] is None or found["confidence"] < _NO_FIT:
        return Encoding(declared or "utf-8", is_doubtful=found["encoding"] is not None)
    codec = codec_named(found["encoding"])
    if found["confidence"] < _POOR_FIT or (codec in _LATIN and _looks_garbled(data)):
        return Encoding(declared or codec, is_doubtful=codec != declared)
    return Encoding(codec)


def _declared(data: bytes) -> str | None:
    if data.startswith(codecs.BOM_UTF8):
        return "utf-8"
    with suppress(UserError):
        return codec_named(found[1].decode()) if (found := _DECLARATION.search(data, 0, _HEAD)) else None
    return None


def _looks_garbled(data: bytes) -> bool:
    """Accented letters mostly stand alone. Other encodings show as clusters of them, such as Ã¼ for ü.

    chardet rules out an encoding for one damaged byte, and ranks the rest by the first 16 kB, so it can be sure and
    wrong. This check leaves its answer as it is, and only has the user asked.
    """
    codes = np.frombuffer(data, np.uint8)
    places = np.flatnonzero(codes > 127)
    is_cluster = (np.diff(places) == 1) & (np.diff(codes[places]) != 0)  # Dashes and blanks come in rows of one kind.
    return bool(len(places) > 2 and np.count_nonzero(is_cluster) > 0.25 * len(places))


def decoded(data: bytes, encoding: Encoding, report: Callable[[float], None] = lambda share: None) -> Iterator[str]:
    """The text in blocks, with "\\n" for CR and CRLF. A few bad bytes each show as U+FFFD; many are an error."""
    codec = encoding.codec
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)("replace"), translate=True)
    length = bad = 0
    for start in range(0, len(data) or 1, _BLOCK):
        block, is_last = data[start : start + _BLOCK], start + _BLOCK >= len(data)
        try:
            text = decoder.decode(block, final=is_last)
        except UnicodeError:  # UTF-16 and UTF-32 without their byte-order mark.
            raise _misfit(codec) from None
        if not length and len(_CONTROLS.findall(text, 0, _HEAD)) > 1 + min(len(text), _HEAD) // 25:
            raise UserError(tr("It is not a text file."))
        length += len(text)
        if "\ufffd" in text:
            bad += text.count("\ufffd") - (block.count("\ufffd".encode()) if codec == "utf-8" else 0)
        if is_last and bad > 3 + length // 50:
            raise _misfit(codec)
        yield _replaced(_COLOUR_CODE.sub("", text) if "\x1b" in text else text, _DROPPED, "")
        report(min(1, (start + _BLOCK) / (len(data) or 1)))


def text_of(data: bytes) -> str:
    return clean("".join(decoded(data, encoding_of(data))))


def clean(text: str) -> str:
    """Text whose line ends are all "\\n", without NULs or byte-order marks."""
    if text.isprintable():
        return text
    return _replaced(_replaced(text, ["\r\n", "\r", *LINE_ENDS], "\n"), _DROPPED, "")


def without_surrogates(text: str) -> str:
    """Joins the two halves in which JSON and RTF write an emoji, and replaces a half that stands alone."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _replaced(text: str, marks: Iterable[str], new: str) -> str:
    for mark in marks:
        if mark[0] in text:
            text = text.replace(mark, new)
    return text


def _misfit(codec: str) -> UserError:
    name = encoding_label(codec)
    return UserError(
        tr(
            "Much of it is not valid as {encoding}. It has a damaged byte, or another encoding. "
            "Save it again as UTF-8, or name its encoding with --encoding.",
            encoding=name,
        )
    )
