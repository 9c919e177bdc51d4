"""Rich Text: body, tables, text boxes and notes, with tracked changes accepted."""

import re
from dataclasses import dataclass, replace

from core.corpus import Source
from core.reading import limits
from core.reading.decoding import without_surrogates
from core.reading.job import Job

_TOKEN = re.compile(
    r"(?P<text>(?:[^\\{}\x80-\U0010ffff]++|\\'[0-9a-fA-F]{2}|\\[\\{}]){1,9999}+)"
    r"|\\(?P<word>[A-Za-z]+|.)(?:(?<=[A-Za-z])(?P<number>-?[0-9]{1,10})? ?)?|(?P<brace>[{}])|(?P<plain>[^\x00-\x7f]+)",
    re.DOTALL,
)
_ESCAPE = re.compile(r"\\'(..)|\\(.)|[\r\n]")
_CHARACTERS = {
    **dict.fromkeys(("par", "line", "cell", "nestcell", "sect", "page", "\n", "\r"), "\n"),
    **dict.fromkeys(("~", "emspace", "enspace", "qmspace"), " "),
    **{"tab": "\t", "_": "-", "emdash": "—", "endash": "–", "bullet": "•", "zwj": "\u200d", "zwnj": "\u200c"},
    **{"lquote": "‘", "rquote": "’", "ldblquote": "“", "rdblquote": "”"},
}
_UNSHOWN = re.compile(
    r"\*|(?:font|color|file|rev)tbl|stylesheet|info|list(?:text|table|overridetable)|pn(?:text|txt[ab])|pict|objdata|"
    r"fldinst|sp|shprslt|nonshppict|nonesttables|annotation|[xt]e|tc|(?:header|footer)[lrf]?"
)
"""The words that open a group which is no part of the text."""
_CODE_PAGES = {
    **{0: 1252, 128: 932, 129: 949, 134: 936, 136: 950, 161: 1253, 162: 1254, 163: 1258, 177: 1255, 178: 1256},
    **{186: 1257, 204: 1251, 222: 874, 238: 1250},
}
"""The code page of each character set that a font can have."""
_BYTES_A_REPORT = 50_000


@dataclass
class _Group:
    """What holds between a pair of braces."""

    story: list[str] | None
    """Where its text goes."""
    font: int | None = None
    stand_ins: int = 1
    """How many bytes follow a Unicode character, for programs that cannot show it."""
    is_hidden: bool = False
    is_deleted: bool = False

    def add(self, text: str) -> None:
        if self.story is not None and not (self.is_hidden or self.is_deleted):
            self.story.append(text)


def read_rtf(job: Job) -> Source:
    limits.check_size(len(job.data), limits.MOST_MARKUP_BYTES)
    body: list[str] = []
    notes: list[str] = []
    # Word escapes all but ASCII. Other programs write letters as they are, or pictures as bytes.
    marked_up, groups = job.data.decode("latin-1") if b"\\bin" in job.data else job.text(), [_Group(body)]
    job.encoding = None
    code_pages: dict[int | None, int] = {None: 1252}
    at, reported, skipped, usual_font = 1, 0, 0, None
    while groups and (token := _TOKEN.match(marked_up, at)):
        at, group, word, number = token.end(), groups[-1], token["word"], int(token["number"] or 1)
        if at > reported + _BYTES_A_REPORT:
            job.report((reported := at) / len(marked_up))
        if text := token["text"]:
            if group.story is not None:
                data = _ESCAPE.sub(_unescaped, text).encode("latin-1")
                code_page = code_pages.get(usual_font if group.font is None else group.font, code_pages[None])
                group.add(data[skipped:].decode(f"cp{code_page}", "replace"))
                skipped = max(0, skipped - len(data))
            continue
        skipped = 0
        match word or token["brace"]:
            case "{":
                groups.append(replace(group))
                if len(groups) > limits.DEEPEST:
                    raise limits.too_deep()
            case None:
                group.add(token["plain"])
            case "}":
                groups.pop()
            case "u":
                group.add(chr(number % 0x10000))
                skipped = group.stand_ins
            case "uc":
                group.stand_ins = number
            case "f":
                group.font = number
            case "deff":
                usual_font = number
            case "ansicpg" if number in (*_CODE_PAGES.values(), 65001):
                code_pages[None] = number
            case "fcharset" if number in _CODE_PAGES and group.font is not None:
                code_pages[group.font] = _CODE_PAGES[number]
            case "v":
                group.is_hidden = bool(number)
            case "deleted":
                group.is_deleted = bool(number)
            case "plain":
                group.font, group.is_hidden, group.is_deleted = None, False, False
            case "footnote" | "shptxt":
                group.story = notes  # It follows the text, so that it does not cut its sentence.
                group.add("\n")
            case "bin":
                at += max(0, number)
            case _ if word in _CHARACTERS:
                group.add(_CHARACTERS[word])
            case _ if _UNSHOWN.fullmatch(word):
                group.story = None
    return job.source([without_surrogates("".join(body + notes))])


def _unescaped(escape: re.Match[str]) -> str:
    return chr(int(escape[1], 16)) if escape[1] else escape[2] or ""
