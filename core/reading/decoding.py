"""Bytes to clean text. chardet names the encoding; this module chooses what to show it."""

import codecs
import io
import re
from collections.abc import Callable, Iterator
from typing import BinaryIO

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
_HEAD = 2048
_SAMPLE = 16_384
_STRETCH = re.compile(rb"[\x80-\xff][^\n]{0,200}[\x30-\xff]*[\x00-\x2f]?")
_DECLARATION = re.compile(rb"<meta[ -=?-~]*charset[ -=?-~]*>|<\?xml[ -=?-~]*>", re.IGNORECASE)
_LINE_ENDS = "\r\v\f\x85\u2028\u2029"
_CONTROLS = re.compile("[\x01-\x07\x0e-\x19\x1c\x1d\x7f]")
"""A text has hardly any of these. Backspace, escape and the separators of fields do occur in logs and exports."""
_DROPPED = "\0\x1a\ufeff"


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


def encoding_of(file: BinaryIO) -> str:
    import chardet

    found = chardet.detect(_sample(file), max_bytes=_SAMPLE, include_encodings=_DETECTED, compat_names=False)
    if found["encoding"] is None:
        raise UserError(tr("It is not a text file."))
    return codec_named(found["encoding"])


def decoded(file: BinaryIO, encoding: str, report: Callable[[float], None]) -> Iterator[str]:
    """The file's clean text in blocks. A few bad bytes each show as U+FFFD; many are an error."""
    size = file.seek(0, io.SEEK_END)
    file.seek(0)
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(encoding)("replace"), translate=True)
    written_out = "\ufffd".encode() if encoding == "utf-8" else None
    length = bad = 0
    while True:
        data = file.read(_BLOCK)
        try:
            text = decoder.decode(data, final=not data)
        except UnicodeError:  # UTF-16 and UTF-32 without their byte-order mark.
            raise _misfit(encoding) from None
        if not length and len(_CONTROLS.findall(text, 0, _HEAD)) > 1 + min(len(text), _HEAD) // 25:
            raise UserError(tr("It is not a text file."))
        length += len(text)
        if "\ufffd" in text:
            bad += text.count("\ufffd") - (data.count(written_out) if written_out else 0)
        if not data:
            break
        yield clean(text)
        report(file.tell() / max(size, file.tell()))
    if bad > 3 + length // 50:
        raise _misfit(encoding)
    yield clean(text)


def clean(text: str) -> str:
    """Text whose line ends are all "\\n", without NULs or byte-order marks."""
    if "\r" in text:
        text = text.replace("\r\n", "\n")
    for mark in _LINE_ENDS:
        if mark in text:
            text = text.replace(mark, "\n")
    for mark in _DROPPED:
        if mark in text:
            text = text.replace(mark, "")
    return text


def _misfit(encoding: str) -> UserError:
    name = tr(ENCODINGS[encoding]) if encoding in ENCODINGS else encoding
    return UserError(tr("Much of it is not valid as {encoding}. It is damaged or has another encoding.", encoding=name))


def _sample(file: BinaryIO) -> bytes:
    """The stretches that are not plain ASCII, however far in they lie, and a web page's own declaration.

    Handing chardet a whole large file would hold it in memory twice and freeze the window.
    """
    file.seek(0)
    block = file.read(_BLOCK) + file.readline(_BLOCK)
    if _is_wide(block[:_SAMPLE]):
        return block[: _SAMPLE + 4]
    sample, start = bytearray(b"".join(_DECLARATION.findall(block, 0, _HEAD))), 0
    while block:
        if not block.isascii():
            for stretch in _STRETCH.finditer(block, start):
                sample += block[max(start, stretch.start() - 20) : stretch.end()]
                start = stretch.end()
                if len(sample) > _SAMPLE:
                    return bytes(sample[: _SAMPLE + 4])
        block, start = file.read(_BLOCK) + file.readline(_BLOCK), 0
    return bytes(sample)


def _is_wide(sample: bytes) -> bool:
    """Whether this may be UTF-16, UTF-32 or no text at all, none of which can be cut at line ends."""
    marked = sample.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    return marked or sample.rstrip(b"\0").count(0) > 1 + len(sample) // 100
