"""Tagged records from libraries and databases. Title and abstract are the text, and the other fields are columns."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from html.entities import html5

from core.corpus import Source
from core.file_layout import FileLayout
from core.reading.job import Job
from core.reading.lines import on_one_line
from core.reading.refusals import no_text


@dataclass(frozen=True)
class _Format:
    opening: str
    """What a record's first line starts with."""
    tag: str
    """What a field's first line starts with. Other lines go on with the field above."""
    year: str = ""
    """A tag that is the year in this format only."""


_WEB_OF_SCIENCE = _Format(r"(?:PT [JBSPC] *$|RT [A-Z])", r"([A-Z][A-Z0-9])(?: |$)")  # CNKI's RefWorks is like it.
_BIBTEX = _Format(r"[ \t]*@[A-Za-z]+ ?\{[^,=\n]*,", r"\s*@?([A-Za-z_-]+)\s*[={]\s*")
_FORMATS = (
    _Format(r"TY\s\s?[-–—]\s", r"([A-Z][A-Z0-9])\s\s?[-–—](?:\s|$)"),  # RIS.
    _Format(r"PMID- ", r"([A-Z]{2,4}) {0,2}- ", year="DP"),  # PubMed. In RIS, DP is the database's provider.
    _WEB_OF_SCIENCE,
    _Format(r"%0 ", r"(%\S) "),  # EndNote.
    _Format(r"\{Reference Type\}: ", r"\{([A-Za-z /]+)\}: ?"),  # CNKI's NoteExpress.
    _Format(r"(?:SrcDatabase-来源库|DataType): ?", r"([A-Za-z]+)(?:-\w+)?: ?"),  # CNKI's own.
    _BIBTEX,
)
_ANY_OPENING = "(?m)^(?:{})".format("|".join(form.opening for form in _FORMATS))
_TAGS = {
    "title": "TI T1 %T",
    "abstract": "AB N2 %X summary abstractNote",
    "author": "AU A1 %A",
    "year": "PY Y1 YR %D",
    "journal": "JO JF T2 SO JT %J source",
    "keywords": "KW K1 DE OT %K keyword",
    "doi": "DO DI %R",
}
_NAMES = {tag.lower(): name for name, tags in _TAGS.items() for tag in [name, *tags.split()]}
_ENDS = {"ER", "EF"}
_LEAST_FIELDS = 3
_TEX = re.compile(
    r"""\\(?:(?P<accent>['`^"~=.]|[bcdvuHkr](?=[ {\\])) ?\{?(?:(?P<letter>[A-Za-z])|\\(?P<name>[A-Za-z]+) ?)"""
    r"|(?P<word>[A-Za-z]+)(?P<blank> ?)|[-/]|(?=\W))|[{}]|(?<!\\)\$"
)
_ACCENTS = dict(
    zip(
        "`'^~=u.\"rHvckdb",
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327\u0328\u0323\u0331",
        strict=True,
    )
)
_LETTERS = dict(zip(("aa", "ae", "oe", "o", "l", "dh", "th", "dj", "ng"), "åæœøłðþđŋ", strict=True))
_SYMBOLS = {
    **_LETTERS,
    **{name.upper(): letter.upper() for name, letter in _LETTERS.items()},
    **{"ss": "ß", "SS": "SS", "i": "ı", "j": "j", "textless": "<", "textgreater": ">", "textquoteright": "’"},
    **{"textendash": "–", "textemdash": "—", "ldots": "…", "dots": "…"},
}
_TYPE_STYLES = {"it", "sc", "rm", "tt", "bf", "sf", "sl", "em"}


def has_records(head: str) -> bool:
    return _format_of(head) is not None


def _format_of(head: str) -> _Format | None:
    if not re.search(_ANY_OPENING, head[:1000]):
        return None
    for form in _FORMATS:
        lines = list(filter(None, _lines(head[:3000], form)))
        if any(re.match(form.opening, line) for line in lines[:8]):
            tags = {tag[1].lower() for line in lines if (tag := re.match(form.tag, line))}
            if len(tags) >= _LEAST_FIELDS and tags & _NAMES.keys():
                return form
    return None


def read_bibliography(job: Job) -> Source:
    text = job.text().replace("\xa0", " ").lstrip()
    form = _format_of(text)
    assert form is not None
    opening, tagged = re.compile(form.opening), re.compile(form.tag)
    records: list[dict[str, list[str]]] = []
    values: list[str] = []
    name = ""
    short_names = {}
    lines = _lines(text, form)
    for number, line in enumerate(lines):
        if opening.match(line):
            job.report(number / len(lines))
            records.append({})
        if records and (tag := tagged.match(line)):
            name = short_names[tag[1]] = "year" if tag[1] == form.year else _NAMES.get(tag[1].lower(), tag[1])
            values = [] if name in _ENDS else records[-1].setdefault(name, [])
            values.append(line[tag.end() :])
        elif values:
            values[-1] += (";\n" if name == "author" and line[:3] == "   " and form is _WEB_OF_SCIENCE else "\n") + line
    names = dict.fromkeys(name for record in records for name in record)
    columns = {name: [_cell(name, record.get(name, []), form is _BIBTEX) for record in records] for name in names}
    parts = [columns[name] for name in ("title", "abstract") if name in columns]
    columns["text"] = ["\n".join(filter(None, cells)) for cells in zip(*parts, strict=True)]
    if not any(columns["text"]):
        raise no_text()
    return job.table(columns, "text", FileLayout("records", short_names=tuple(short_names.items())))


def _lines(text: str, form: _Format) -> list[str]:
    """BibTeX goes by its braces, so each of its fields is put on a line of its own."""
    if form is not _BIBTEX:
        return text.split("\n")
    return [field for entry in re.split(f"(?m)^(?={form.opening})", text)[1:] for field in _bibtex_fields(entry)]


def _bibtex_fields(entry: str) -> Iterator[str]:
    depth, start, is_quoted = 0, 0, False
    for mark in re.finditer(r'\\.|[{}",]', entry):
        depth += (mark[0] == "{") - (mark[0] == "}")
        is_quoted ^= mark[0] == '"' and depth == 1
        if depth == 0 or (mark[0] == "," and depth == 1 and not is_quoted):
            yield on_one_line(re.sub(r"\A(?:\s*%.*)+", "", entry[start : mark.end()]))
            start = mark.end()
        if depth == 0:
            return
    yield on_one_line(entry[start:])  # A brace was never closed.


def _cell(name: str, values: list[str], is_bibtex: bool) -> str:
    texts = [on_one_line(value) for value in values]
    if is_bibtex:
        texts = [unicodedata.normalize("NFC", _from_tex(text)).strip('", ') for text in texts]
    cell = (" " if name == "abstract" else "; ").join(dict.fromkeys(filter(None, texts)))
    return year[0] if name == "year" and (year := re.search("[0-9]{4}", cell)) else cell


def _from_tex(text: str) -> str:
    return _TEX.sub(_tex_letter, re.sub(r"(?<!\\)~", " ", text))


def _tex_letter(command: re.Match[str]) -> str:
    """A command that is not known is a type style, whose text follows it. HTML names most symbols as TeX does."""
    if accent := command["accent"]:
        return (command["letter"] or _symbol(command["name"]).replace("ı", "i")) + _ACCENTS[accent]
    word = command["word"] or ""
    return _symbol(word) + (command["blank"] if len(word) > 2 else "")


def _symbol(name: str) -> str:
    bare = name.removeprefix("text").removeprefix("var")
    if name in _SYMBOLS or name in _TYPE_STYLES or bare in _TYPE_STYLES:
        return _SYMBOLS.get(name, "")
    return html5.get(f"{bare};", name if name.endswith("TeX") else "")
