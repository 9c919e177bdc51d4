"""Bytes to clean text. chardet names the encoding, and ftfy mends letters that were garbled before saving."""

import codecs
import io
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

from core.errors import UserError
from core.language import phrase, tr
from core.reading.refusals import not_text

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
_RARE = ("mac-roman", "iso8859-2", "cp1257", "cp1258")
_RARE_WEIGHT, _LEAST_ODD_BYTES = 0.9, 10
"""A rare encoding often ties with a usual one, so it must lead by a tenth. On a few letters, it can do so by chance."""
_DETECTED = (*ENCODINGS, "utf-8-sig", "ascii", "iso2022_jp_2")

_BLOCK = 1 << 18
_HEAD = 4096
_FEW = 3
"""Even the shortest text may have so many bad bytes, or control characters."""
_LEAST_CONFIDENCE = 0.05
"""Below this, chardet hardly believes its own guess."""
_PLAIN_BYTES, _LETTERS_SHOWN = 250, 90
_SHOWS_IN_HEAD = re.compile(rb"(?i)\0|<(?:meta|\?xml)\s[^<>]*(?:charset|encoding) ?=")
"""The zero bytes of UTF-16, or a declared encoding."""
LINE_ENDS = "\v\f\x85\u2028\u2029"
_CONTROLS = re.compile("[\x01-\x07\x0e-\x19\x1c\x1d\x7f]")
"""A text has hardly any of these. Backspace, escape and the separators of fields do occur in logs and exports."""
_STRAY_BYTES = bytes({*range(0x01, 0x20), 0x7F} - {*b"\t\n\r\x1b"})
"""chardet takes a short text with one of these, or with a colour code, for no text at all."""
_COLOUR_CODE = re.compile(r"\x1b\[[0-9;]*m")
"""Text that was copied from a terminal has these."""
_DROPPED = "\0\x1a\ufeff"


class UnclearEncodingError(UserError):
    """`readings` has the file's odd lines under each encoding that it may have, the likeliest first."""

    def __init__(self, readings: dict[str, str]) -> None:
        codec, lines = next(iter(readings.items()))
        said = tr(
            "Its encoding is unclear: it has a damaged byte, mixed encodings, or too few words to tell. "
            "As {encoding}, it has “{line}”. Save it again as UTF-8, or name its encoding, as in --encoding {codec}.",
            encoding=encoding_label(codec),
            line=lines.split("\n")[-1],
            codec=codec,
        )
        super().__init__(said)
        self.readings = readings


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


def encoding_of(data: bytes) -> str:
    """The codec that chardet names. It raises `UnclearEncodingError` if chardet hardly believes it."""
    import chardet

    is_shown = bool(_SHOWS_IN_HEAD.search(data, 0, _HEAD))
    sample = data if is_shown else _sample(data)
    is_declared = is_shown and b"\0" not in data[:_HEAD]  # It obeys a declaration only if that names a candidate.
    found = chardet.detect_all(
        sample,
        ignore_threshold=True,
        max_bytes=len(sample) + 1,
        include_encodings=None if is_declared else _DETECTED,
        compat_names=False,
    )
    has_evidence = is_declared or sum(byte > 0x7F for byte in sample[:_HEAD]) >= _LEAST_ODD_BYTES
    weights = dict.fromkeys(_RARE, _RARE_WEIGHT if has_evidence else 0)
    beliefs = {name: each["confidence"] * weights.get(name, 1) for each in found if (name := each["encoding"])}
    ranked = sorted(beliefs, key=beliefs.__getitem__, reverse=True)
    if ranked and beliefs[ranked[0]] >= _LEAST_CONFIDENCE:
        return codec_named(ranked[0])
    # One damaged byte makes chardet rule out the right encoding, so those that it did not rank are offered too.
    likely = [codec_named(name) for name in ranked if beliefs[name] >= _LEAST_CONFIDENCE / 10]
    odd = _odd_lines(data) or data
    has_utf8 = not odd[:_BLOCK].decode(errors="ignore").isascii()
    if ranked and (readings := _readings(odd, [*(["utf-8"] if has_utf8 else []), *likely, *ENCODINGS])):
        raise UnclearEncodingError(readings)
    raise not_text()


def _odd_lines(data: bytes) -> bytes:
    return b"".join([line for line in io.BytesIO(data) if not line.isascii()])


def _sample(data: bytes) -> bytes:
    """chardet judges by the first 16 kB, where plain ASCII would outweigh the few lines that tell encodings apart.

    A few plain lines still show the language, where the odd ones have only a £ or a dash.
    """
    plain = b"".join(line for line in data[:_HEAD].splitlines(keepends=True) if line.isascii())
    sample = plain if data.isascii() else _odd_lines(data) + b"\n" + plain[:_PLAIN_BYTES]
    return sample[:_HEAD].translate(None, _STRAY_BYTES).replace(b"\x1b[", b"") + sample[_HEAD:]


def _readings(odd: bytes, codecs_tried: Iterable[str]) -> dict[str, str]:
    """The first odd line, and the first that is not UTF-8, under each encoding that fits and reads differently."""
    broken = (line for line in io.BytesIO(odd) if len(line.decode(errors="ignore").encode()) < len(line))
    lines = dict.fromkeys([odd.partition(b"\n")[0].strip(), *map(bytes.strip, islice(broken, 1))])
    codec_of: dict[str, str] = {}
    for codec in dict.fromkeys(codecs_tried):
        if not codec.startswith(("utf-16", "utf-32")):
            with suppress(UserError):
                list(decoded(odd[:_BLOCK], codec))
                shown = "\n".join(_around_odd_letter(clean(line[:_BLOCK].decode(codec, "replace"))) for line in lines)
                codec_of.setdefault(shown, codec)
    return {codec: shown for shown, codec in codec_of.items()}


def _around_odd_letter(line: str) -> str:
    odd = re.search("\ufffd", line) or re.search("[^\0-\x7f]", line)
    start = max(0, odd.start() - _LETTERS_SHOWN // 3) if odd else 0
    return " ".join(line[start : start + _LETTERS_SHOWN].split())


def decoded(data: bytes, codec: str, report: Callable[[float], None] = lambda share: None) -> Iterator[str]:
    """The text in blocks, with "\\n" for CR and CRLF. A few bad bytes each show as U+FFFD; many are an error."""
    decoder = io.IncrementalNewlineDecoder(codecs.getincrementaldecoder(codec)("replace"), translate=True)
    length = bad = 0
    rest = ""
    for start in range(0, len(data) or 1, _BLOCK):
        block, is_last = data[start : start + _BLOCK], start + _BLOCK >= len(data)
        try:
            text = decoder.decode(block, final=is_last)
        except UnicodeError:  # UTF-16 and UTF-32 without their byte-order mark.
            raise _misfit(codec) from None
        if not length and len(_CONTROLS.findall(text, 0, _HEAD)) > _FEW + min(len(text), _HEAD) // 25:
            raise not_text()
        length += len(text)
        if "\ufffd" in text:
            bad += text.count("\ufffd") - (block.count("\ufffd".encode()) if codec == "utf-8" else 0)
        if is_last and bad > _FEW + length // 50:
            raise _misfit(codec)
        end = len(text) if is_last else text.rfind("\n") + 1 or len(text)  # Garbled text is mended by whole lines.
        text, rest = mended(rest + text[:end]), text[end:]
        yield _replaced(text, _DROPPED, "")
        report(min(1, (start + _BLOCK) / (len(data) or 1)))


def text_of(data: bytes, codec: str | None = None) -> str:
    return with_plain_line_ends("".join(decoded(data, codec_named(codec) if codec else encoding_of(data))))


def clean(text: str) -> str:
    return with_plain_line_ends(mended(text))


def with_plain_line_ends(text: str) -> str:
    """Text whose line ends are all "\\n", without NULs or byte-order marks."""
    if text.isprintable():
        return text
    return _replaced(_replaced(text, ["\r\n", "\r", *LINE_ENDS], "\n"), _DROPPED, "")


def mended(text: str) -> str:
    """Undoes an earlier program's misreading of UTF-8, which turns ü into Ã¼, and drops colour codes."""
    text = _COLOUR_CODE.sub("", text) if "\x1b" in text else text
    if text.isascii() or not (suspect := _suspect()).search(text):
        return text
    from ftfy import fix_encoding

    return "\n".join(fix_encoding(line) if suspect.search(line) else line for line in text.split("\n"))


def is_doubtful(codec: str, text: str) -> bool:
    """Whether the user should check a guess: it is a rare encoding, or ftfy sees garbled letters that it cannot mend.

    chardet never names an East Asian encoding for English that has only its dashes and quotation marks.
    """
    from ftfy.badness import badness

    return codec in _RARE or badness(text) > _FEW


@cache
def _suspect() -> re.Pattern[str]:
    """The first two bytes of a letter in UTF-8, as older encodings show them. ftfy is too slow for every line."""
    pages = ("latin-1", "cp1252", "cp1250", "cp1251", "cp1254", "mac-roman")
    firsts = [bytes(range(0xC2, 0xF1)).decode(page, "ignore") for page in pages]
    seconds = [bytes(range(0x80, 0xC0)).decode(page, "ignore") for page in pages]
    pairs = "|".join(f"(?<=[{first}])[{second}]" for first, second in zip(firsts, seconds, strict=True))
    return re.compile(f"[{''.join(firsts)}](?:(?=[^\0-\x7f])(?:{pairs})|(?<=[ÂÃ]) )")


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
