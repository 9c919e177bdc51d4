"""Word documents: body, tables, text boxes, footnotes and endnotes, with tracked changes accepted."""

import re
from collections.abc import Iterator
from xml.parsers import expat

from core.corpus import Source
from core.reading.archive import blocks_of, open_archive
from core.reading.decoding import clean
from core.reading.job import Job, damaged

_BODY = re.compile(r"word/document\d*\.xml")
_NOTES = ("word/footnotes.xml", "word/endnotes.xml")
_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved text, the second copy of a text box, pronunciation guides and tab stops.
_UNSHOWN = {"del", "moveFrom", "Fallback", "rt", "tabs"}


def read_word(job: Job) -> list[Source]:
    archive = open_archive(job)
    names = archive.namelist()
    bodies = sorted(filter(_BODY.fullmatch, names))
    if not bodies:
        raise damaged()
    members = [bodies[0], *(name for name in _NOTES if name in names)]
    size = sum(archive.getinfo(name).file_size for name in members)

    def blocks() -> Iterator[str]:
        done = 0
        for name in members:
            story = _Story()
            for block in blocks_of(archive, name):
                job.report(done / size)
                done += len(block)
                yield story.feed(block)
            yield story.feed(b"")

    return [job.source(blocks())]


class _Story:
    """Streams one XML member, so that a long document needs little memory and can be cancelled."""

    def __init__(self) -> None:
        self._parser = expat.ParserCreate(namespace_separator=" ")
        self._parser.StartElementHandler = self._start
        self._parser.EndElementHandler = self._end
        self._parser.CharacterDataHandler = self._characters
        self._parser.buffer_text = True
        self._done: list[str] = []
        self._open: list[list[str]] = []  # A text box puts paragraphs inside a paragraph.
        self._unshown = 0
        self._in_text = False

    def feed(self, block: bytes) -> str:
        self._parser.Parse(block, not block)
        text = clean("".join(self._done))
        self._done.clear()
        return text

    def _start(self, name: str, attributes: dict[str, str]) -> None:
        tag = name.rpartition(" ")[2]
        self._in_text = tag == "t"
        if tag in _UNSHOWN:
            self._unshown += 1
        elif tag == "p":
            self._open.append([])
        elif tag in _CHARACTERS:
            self._add(_CHARACTERS[tag])

    def _end(self, name: str) -> None:
        tag = name.rpartition(" ")[2]
        self._in_text = False
        if tag in _UNSHOWN:
            self._unshown -= 1
        elif tag == "p":
            text = "".join(self._open.pop())
            if not self._unshown:
                self._done.append(text + "\n")

    def _characters(self, text: str) -> None:
        if self._in_text:
            self._add(text)

    def _add(self, text: str) -> None:
        if self._open and not self._unshown:
            self._open[-1].append(text)
