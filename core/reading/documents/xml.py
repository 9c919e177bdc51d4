"""XML. TEI and other documents give their text, and a list of like elements is a table."""

from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree.ElementTree import Element
from xml.parsers.expat import ExpatError

from core.corpus import Source
from core.errors import UserError
from core.language import tr
from core.reading import limits
from core.reading.documents.transcripts import Turn, turns_source
from core.reading.job import Job
from core.reading.lines import on_one_line
from core.reading.tables.records import records_source
from core.reading.tables.text_column import TEXT_NAMES
from core.reading.xml_parsing import tree_of


def _tags(names: str) -> frozenset[str]:
    return frozenset(names.split())


_PROSE = _tags("p para paragraph l teiheader textline w")
_BLOCKS = _tags("p para paragraph l lg head div ab item cell speaker u opener closer salute signed textblock")
_INLINE = _tags(
    "w c pc s seg hi emph name persname placename orgname rs date num foreign q ref choice corr reg expan ex orig sic "
    "abbr add supplied unclear subst app lem g mw i b em strong italic bold span a sub sup r t textline textequiv "
    "unicode string"
)
_UNSHOWN = _tags(
    "teiheader fw del figdesc desc rdg rt xref facsimile standoff metadata word styles style script deltext instrtext"
)
_CORRECTED = {"sic": "corr", "orig": "reg", "abbr": "expan"}
_TYPE_STYLES = _tags("i b u em strong sub sup")
_BREAKS = _tags("lb pb cb br")
_JOIN = "\0"
_PARAGRAPH_END = "\1"
_BLOCK = 1 << 16


def read_xml(job: Job) -> Source:
    root = _root(job)
    tags = Counter(element.tag for element in root.iter())
    tags -= Counter(child.tag for element in root.iter() if _is_text_field(element) for child in element)
    is_prose = any(tag.lower() in _PROSE for tag in tags)
    if not is_prose and job.choices.read_as != "text" and _has_records(root):
        return records_source(job, _record(root))
    for element in root.iter():
        element.tag = element.tag.lower()
    has_header = any(tag.lower() in ("teiheader", "header") for tag in tags)
    texts = (has_header and list(_outermost(root, "text"))) or [root]
    if job.choices.read_as != "text" and root.find(".//u") is not None and (turns := _turns(texts)):
        return turns_source(job, turns, is_wrapped=False)
    return job.source(_paragraphs(texts))


def _turns(texts: list[Element]) -> list[Turn]:
    """TEI's utterances, if they hold nearly all of the text."""
    utterances = [each for text in texts for each in _outermost(text, "u") if each.get("who")]
    if sum(map(_text_length, utterances)) <= 0.95 * sum(map(_text_length, texts)):
        return []
    return [Turn(each.get("who", "").lstrip("#"), lines=list(_paragraphs([each]))) for each in utterances]


def _root(job: Job) -> Element:
    text = job.text().lstrip()
    limits.check_tags(text)
    if not text.startswith(("<?", "<!")):  # A corpus is often a row of elements with nothing around them.
        text = f"<file>{text}</file>"

    def blocks() -> Iterator[str]:
        for start in range(0, len(text), _BLOCK):
            job.report(start / len(text))
            yield text[start : start + _BLOCK]

    try:
        return tree_of(blocks())
    except ExpatError as error:
        raise UserError(tr("Its XML is broken at line {line}.", line=error.lineno)) from None


def _has_records(root: Element) -> bool:
    """Whether most of the text is in like elements that have fields or attributes, and none has tags in its text."""
    if any(not _is_field(element) and _has_own_text(element) for element in root.iter()):
        return False
    for parent in root.iter():
        fielded = Counter(child.tag for child in parent if child.attrib or len({field.tag for field in child}) > 1)
        if max(fielded.values(), default=0) > 1:  # The first such list is the outermost.
            return sum(map(_text_length, parent.iterfind(fielded.most_common(1)[0][0]))) >= 0.85 * _text_length(root)
    return False


def _text_length(element: Element) -> int:
    return sum(len(text.strip()) for text in element.itertext())


def _record(element: Element) -> Any:
    """The element as JSON would hold it."""
    if _is_field(element):
        parts = element if _is_text_field(element) else [element]
        text = "\n".join("".join(part.itertext()).strip() for part in parts)
        return {**element.attrib, **({"": text} if text else {})} if element.attrib else text
    children: dict[str, list[Any]] = {}
    for child in element:
        children.setdefault(child.tag, []).append(_record(child))
    fields = {tag: values[0] if len(values) == 1 else values for tag, values in children.items()}
    return {**element.attrib, **fields}


def _is_field(element: Element) -> bool:
    """Whether it has no tags inside, or only those of type styles in its text."""
    has_no_fields = all(child.tag == "style" for child in element)  # EndNote puts all text in such tags.
    if has_no_fields or _is_text_field(element):
        return True
    return _has_own_text(element) and all(child.tag in _TYPE_STYLES for child in element)


def _is_text_field(element: Element) -> bool:
    """Whether it is named as a record's text, and holds nothing but paragraphs."""
    is_named = element.tag.lower() in TEXT_NAMES and len(element) > 0
    return is_named and all(child.tag in ("p", "P") for child in element) and not _has_own_text(element)


def _has_own_text(element: Element) -> bool:
    return any(text and not text.isspace() for text in (element.text, *(child.tail for child in element)))


def _paragraphs(texts: list[Element]) -> Iterator[str]:
    pieces: list[str] = []
    notes: list[Element] = []

    def visit(element: Element, in_text: bool) -> None:
        tag = element.tag
        is_block = tag not in _INLINE and tag not in _BREAKS and (tag in _BLOCKS or not in_text) and tag != "sp"
        if tag in _BREAKS:
            pieces.append(_JOIN if element.get("break") == "no" else " ")
        if is_block:
            pieces.append(_PARAGRAPH_END)
        pieces.append(element.text or element.get("CONTENT", ""))
        children = {child.tag for child in element}
        in_text = _has_own_text(element) or tag in ("p", "l", "s") or (in_text and not is_block)
        for child in element:
            is_replaced = tag == "choice" and _CORRECTED.get(child.tag) in children
            is_repeated = child.tag == "textequiv" and "textline" in children  # PAGE XML has each text twice.
            if child.tag in ("note", "fn"):
                notes.append(child)  # It follows the text, so that it does not cut its sentence.
            elif child.tag == "rdg" and child is element[0] and "lem" not in children:
                visit(child, in_text=True)  # Without a preferred reading, the first one stands in the text.
            elif not (child.tag in _UNSHOWN or is_replaced or is_repeated):
                visit(child, in_text)
            pieces.append(child.tail or "" if tag != "choice" else "")
        pieces.append(_PARAGRAPH_END if is_block else " " if tag in ("w", "s", "string", "textline") else "")

    for text in texts:
        visit(text, in_text=False)
    for note in notes:
        visit(note, in_text=False)
    for paragraph in "".join(pieces).split(_PARAGRAPH_END):
        if line := on_one_line(_joined(paragraph)):
            yield line + "\n\n"


def _joined(paragraph: str) -> str:
    """Words are whole again where the line was marked as ending inside them."""
    *before, last = paragraph.split(_JOIN)
    return "".join(piece.strip().rstrip("-¬⸗") for piece in before) + last.lstrip()


def _outermost(element: Element, tag: str) -> Iterator[Element]:
    for child in element:
        yield from [child] if child.tag == tag else _outermost(child, tag)
