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
    names = archive.namelist()
    bodies = sorted(filter(_BODY.fullmatch, names))
    if not bodies:
        raise damaged()
    return job.source(stories(job, archive, [bodies[0], *(name for name in _NOTES if name in names)], _WordStory))


class _WordStory(Story):
    PARAGRAPHS = frozenset({"p"})
    # Deleted and moved text, the second copy of a text box, pronunciation guides, and a paragraph's former format.
    UNSHOWN = frozenset({"del", "moveFrom", "Fallback", "rt", "pPr", "rPrChange"})
    _in_text = _is_hidden = False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        self._in_text = tag == "t"
        if tag == "r":
            self._is_hidden = False
        elif tag == "vanish" and not self.unshown:
            self._is_hidden = attributes.get("val") not in ("0", "false", "off")
        elif tag in _CHARACTERS and not self._is_hidden:
            self.add(_CHARACTERS[tag])

    def end(self, tag: str) -> None:
        super().end(tag)
        self._in_text = False

    def data(self, text: str) -> None:
        if self._in_text and not self._is_hidden:
            self.add(text)
