"""Word documents: body, tables, text boxes, footnotes and endnotes, with tracked changes accepted."""

import posixpath
import re
from collections.abc import Callable
from zipfile import ZipFile

from core.corpus import Source
from core.reading.archive import blocks_of, unpacked
from core.reading.documents.story import Story, stories
from core.reading.job import Job
from core.reading.refusals import damaged
from core.reading.xml_parsing import tree_of

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_WINGDINGS = {0x4A: "🙂", 0x4B: "😐", 0x4C: "🙁"}
"""Older Word turns :) into a letter of this font."""


def read_docx(job: Job, archive: ZipFile, text_of: Callable[[str, bytes], str]) -> Source:
    """`text_of` reads a file of any format, from its name and bytes, that the document has in place of paragraphs."""
    bodies = sorted(filter(_BODY.fullmatch, archive.namelist()))
    if not bodies:
        raise damaged()
    listing = f"word/_rels/{posixpath.basename(bodies[0])}.rels"
    links = tree_of(blocks_of(archive, listing)) if listing in archive.namelist() else ()
    parts = {link.get("Id"): posixpath.normpath(posixpath.join("/word", link.get("Target", "")))[1:] for link in links}
    unread = set(archive.namelist()) - {*bodies, *_NOTES}

    def inserted(key: str) -> str:
        if (name := parts.get(key, "")) not in unread:
            return ""
        unread.remove(name)  # Each is read once, so that a small file cannot multiply its text.
        return text_of(name, unpacked(archive, name)) + "\n"

    return job.source(stories(job, archive, ["word/styles.xml", bodies[0], *_NOTES], _WordStory(inserted)))


class _WordStory(Story):
    PARAGRAPHS = frozenset({"p"})
    # Deleted and moved text, the second copy of a text box, pronunciation guides, and a paragraph's former format.
    UNSHOWN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPrChange"})
    _in_text = _is_hidden = _hides_paragraph = False

    def __init__(self, inserted: Callable[[str], str]) -> None:
        super().__init__()
        self._inserted = inserted

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        self._in_text = tag == "t"
        names_hidden_style = attributes.get("val") in self.hidden_styles
        match tag:
            case "r":
                self._is_hidden = self._hides_paragraph
            case "p":
                self._hides_paragraph = False
            case "pStyle" if self.unshown == 1:
                self._hides_paragraph = names_hidden_style
            case "rStyle" | "basedOn" if not self.unshown:
                self._is_hidden |= names_hidden_style
            case "vanish" if not self.unshown:
                self._is_hidden = attributes.get("val") not in ("0", "false", "off")
            case "style":
                self.style, self._is_hidden = attributes.get("styleId", ""), False
            case "altChunk" if not self.unshown:
                self.done.append(self._inserted(attributes.get("id", "")))
            case "sym" | "symEx" if not self._is_hidden:
                self.add(_symbol(attributes.get("font", ""), int(attributes.get("char", "20"), 16)))
            case _ if tag in _CHARACTERS and not self._is_hidden:
                self.add(_CHARACTERS[tag])

    def end(self, tag: str) -> None:
        super().end(tag)
        self._in_text = False
        if tag == "style" and self._is_hidden:
            self.hidden_styles.add(self.style)

    def data(self, text: str) -> None:
        if self._in_text and not self._is_hidden:
            self.add(text)


def _symbol(font: str, code: int) -> str:
    """Word writes an emoji by its number. The numbers from F000 are places in a font of pictures."""
    if font == "Wingdings" or 0xF000 <= code <= 0xF0FF:
        return _WINGDINGS.get(code & 0xFF, " ") if font == "Wingdings" else " "
    return chr(code)
