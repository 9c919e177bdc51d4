"""Word documents: body, tables, text boxes, footnotes and endnotes, with tracked changes accepted."""

import re
from zipfile import ZipFile

from core.corpus import Source
from core.reading.documents.story import Story, stories
from core.reading.job import Job
from core.reading.refusals import damaged

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}


def read_docx(job: Job, archive: ZipFile) -> Source:
    bodies = sorted(filter(_BODY.fullmatch, archive.namelist()))
    if not bodies:
        raise damaged()
    return job.source(stories(job, archive, ["word/styles.xml", bodies[0], *_NOTES], _WordStory()))


class _WordStory(Story):
    PARAGRAPHS = frozenset({"p"})
    # Deleted and moved text, the second copy of a text box, pronunciation guides, and a paragraph's former format.
    UNSHOWN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPrChange"})
    _in_text = _is_hidden = _hides_paragraph = False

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
