"""Quotes a passage or a stretch of text, and names its source as a scholar would cite it."""

import re
import zlib
from bisect import bisect_right
from collections.abc import Iterator
from functools import reduce
from itertools import pairwise

from core.arrays import containing
from core.caching import cached_for
from core.columns.anchoring import anchored_stretch, texts_of
from core.columns.columns import column_cells, column_names
from core.corpus import Corpus, Source
from core.documents import Documents
from core.language import tr
from core.names import folded
from core.reading.column_names import QUESTION, SPEAKER, text_columns
from core.reading.joining import VANISH
from core.report.items import Quotation
from core.search.concordance import quotation, telling_columns
from core.search.passages import Passages
from core.text.chapters import Heading, find_headings
from core.text.index import Index
from core.text.locating import TextPlace
from core.text.numerals import HAN_DIGITS, NUMBER_WORD

_FRONT = 3000
"""A book names its title within so many characters."""
_BEFORE_CHAPTER = 400
"""A volume's heading stands within so many characters before that of its first chapter."""
_MOST_COLUMNS, _LONGEST_CELL = 3, 60
_NUMBER = rf"(?:\d+|[IVXLC]+|(?i:{NUMBER_WORD}))\b"
_TITLE_LINE = re.compile(r"^Title: *(\S.{0,120})$", re.MULTILINE)
_TITLE_BY = re.compile(
    r"\A\W*(?:(?:The )?Project Gutenberg(?:'s| (?i:e-?book|e-?text) of) )?(\w.{0,80}?),?\s+[Bb]y\s+[A-Z]"
)
_NAMED = re.compile(rf"([^\W\d]+\.?)\s*(?<![^\W\d])({_NUMBER})")
_HAN_NAMED = re.compile(rf"[第제]\s*[{HAN_DIGITS}\d]+\s*\w|[卷巻][之第]?[{HAN_DIGITS}\d]+")
_VOLUME = re.compile(
    rf"^\W*(?:(?P<word>(?i:volume|vol\.|book|part|tome|livre|partie|band|buch|teil|libro|parte|том|часть))\s+"
    rf"(?P<number>{_NUMBER})|(?P<han>第[{HAN_DIGITS}\d]+[卷部集]))(?:\W*$|[.:：—\s]+[^a-z\s].{{0,80}}$)",
    re.MULTILINE,
)
_ENDS_SENTENCE = re.compile(r"[.!?…。！？][\W_]*$")


def quote_passages(passages: Passages) -> tuple[Quotation, ...]:
    """Each passage's whole sentence. One that is a short document or stretch is quoted whole."""
    index = passages.index
    quoted: dict[tuple[str, str], Quotation] = {}
    for row, passage in enumerate(passages.read()):
        text = quotation(index, passages.take(slice(row, row + 1)).matches)
        found = _quotation(index, passage.place, text)
        quoted.setdefault((found.text, found.source), found)  # A sentence may have the word twice.
    return tuple(quoted.values())


def quote_stretch(index: Index, place: TextPlace) -> Quotation:
    """Selected characters. An ellipsis marks an end in the middle of a sentence."""
    page = index.tokens.pages[index.tokens.first_pages[place.source] + place.page]
    if not page[place.start : place.end].strip():  # A licence is blank among the tokens.
        page = index.corpus.sources[place.source].pages[place.page]
    before, after = page[: place.start].rpartition("\n")[2], page[place.end :].partition("\n")[0]
    lines = page[place.start : place.end].replace(VANISH, "").split("\n")
    text = "\n".join(" ".join(line.split()) for line in lines if line.strip())
    opens_late = re.search(r"\w", before) and not _ENDS_SENTENCE.search(before)
    ends_early = re.search(r"\w", after) and not _ENDS_SENTENCE.search(text)
    return _quotation(index, place, ("… " if opens_late else "") + text + (" …" if ends_early else ""))


def is_as_quoted(corpus: Corpus, quoted: Quotation) -> bool:
    return len(quoted.place) > 0 and _checksum("".join(texts_of(corpus, quoted.place))) == quoted.place.labels[0]


def source_of(index: Index, place: TextPlace) -> str:
    """Such as “Emma, volume III, chapter 7”, “minutes, p. 12” or “reviews, row 41 (stars: 2)”."""
    documents, source = index.documents.everything, index.corpus.sources[place.source]
    at, own = source.place_at(place.page, place.start), documents.in_source(place.source)
    document = own.start + max(int(containing(documents.outline.starts[own], at)), 0)
    pages = index.tokens.pages[slice(*index.tokens.first_pages[place.source : place.source + 2])]
    if place.source not in (known := _known_headings(documents)):
        is_asked = documents.unit == "chapter"
        known[place.source] = [] if source.is_table else find_headings(source, pages, is_asked=is_asked)
    headings = known[place.source]
    where = [_title(documents, document, is_book=bool(headings)), *_divisions(source, headings, at)]
    if page := bisect_right(source.layout.page_starts, at):
        where.append(tr("p. {page}", page="".join(source.layout.page_labels[page - 1 : page]) or page))
    elif source.is_table:
        where += _row(source, at)
    elif len(where) == 1 and documents.unit == "paragraph":
        where.append(tr("paragraph {n}", n=documents.numbers[document]))
    elif len(where) == 1:
        earlier = "".join([*pages[: place.page], pages[place.page][: place.start + 1]])
        where.append(tr("paragraph {n}", n=max(sum(bool(line.strip()) for line in earlier.split("\n")), 1)))
    cited = reduce(lambda work, part: tr("{work}, {part}", work=work, part=part), where)
    if source.is_table and (cells := list(_telling_cells(documents, document, where))[:_MOST_COLUMNS]):
        return tr("{sentence} ({source})", sentence=cited, source=tr("; ").join(cells))
    return cited


@cached_for
def _known_headings(documents: Documents) -> dict[int, list[Heading]]:
    return {}


def _quotation(index: Index, place: TextPlace, text: str) -> Quotation:
    source = index.corpus.sources[place.source]
    checksum = _checksum(source.pages[place.page][place.start : place.end])
    anchor = anchored_stretch(index.corpus, place.source, place.page, place.start, place.end, checksum, "derived")
    return Quotation(text, source_of(index, place), anchor)


def _checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def _title(documents: Documents, document: int, *, is_book: bool) -> str:
    """A column `title`, else the title on a book's first page, else the file's name with its year at the end."""
    number = int(documents.sources[document])
    source, name = documents.corpus.sources[number], documents.corpus.titles[number]
    column = next((column for column in column_names(documents) if folded(column) == "title"), None)
    if column and not source.is_table and (given := column_cells(documents, column)[document]):
        return str(given)
    front = "" if source.is_table else source.pages[0][:_FRONT]
    if (is_book or "Project Gutenberg" in front) and (found := _TITLE_LINE.search(front) or _TITLE_BY.search(front)):
        return found[1].strip()
    if sum(other.stem == source.stem for other in documents.corpus.sources) == 1:
        name = source.stem
    return re.sub(r"^(1[4-9]\d\d|20\d\d)[-_ ]+([^\W\d].*)", r"\2 (\1)", name)


def _divisions(source: Source, headings: list[Heading], at: int) -> list[str]:
    """The volume, the book and the chapter that hold a character, as far as the text has them."""
    opened = [heading for heading in headings if heading.start <= at]
    if not opened:
        return []
    larger: dict[str, str] = {}
    for end, heading in zip([0, *(heading.end for heading in opened)], opened, strict=False):
        for found in _VOLUME.finditer(source.text_at(0, max(heading.start - _BEFORE_CHAPTER, end), heading.start)):
            word = (found["word"] or found["han"][-1]).lower()
            while word in larger:  # A new volume ends the books of the one before.
                larger.popitem()
            larger[word] = found["han"] or f"{word} {found['number']}"

    def restarts(own: list[Heading]) -> int:
        return sum(after.number == 1 <= before.number for before, after in pairwise(own))

    if not larger and restarts(headings):
        larger[""] = tr("part {n}", n=restarts(opened) + 1)
    return [*larger.values(), _chapter(opened[-1])]


def _chapter(heading: Heading) -> str:
    """A chapter keeps the word that its text has for it, such as “chapitre” or “letter”."""
    if found := _HAN_NAMED.search(heading.text):
        return found[0]
    if not heading.number:
        return tr("“{word}”", word=heading.text)
    found = _NAMED.match(heading.text)
    word = found[1].lower() if found and found[1].lower() != "the" else ""
    return f"{word} {heading.number}" if word else tr("chapter {n}", n=heading.number)


def _row(source: Source, entry: int) -> list[str]:
    if source.layout.kind == "turns":
        return [*filter(None, source.columns.get(SPEAKER, ())[entry : entry + 1]), tr("turn {n}", n=entry + 1)]
    row, answer = divmod(entry, len(questions := text_columns(source)))
    return [tr("row {n}", n=row + 1), *([tr("“{word}”", word=questions[answer])] if len(questions) > 1 else [])]


def _telling_cells(documents: Documents, document: int, said: list[str]) -> Iterator[str]:
    """Short cells, without mail addresses, which a report would make public."""
    for name, cells in telling_columns(documents).items():
        cell = " ".join(cells[document].split())
        if 0 < len(cell) <= _LONGEST_CELL and name != QUESTION and cell not in said and "@" not in cell:
            yield tr("{column}: {value}", column=name, value=cell)
