"""The paragraphs of a word processor's XML. It is streamed, so a long document needs little memory."""

from collections.abc import Iterator, Sequence
from zipfile import ZipFile

from core.reading.archive import blocks_of
from core.reading.job import Job
from core.reading.xml_parsing import parse


class Story:
    PARAGRAPHS: frozenset[str]
    UNSHOWN: frozenset[str]

    def __init__(self) -> None:
        self.done: list[str] = []
        self.unshown = 0
        self.hidden_styles: set[str] = set()
        self.style = ""
        """The style that is being defined."""
        self._unshows: list[bool] = []  # Whether each open element is one that is not shown.
        self._open: list[list[str]] = []  # A text box or a note puts paragraphs inside a paragraph.

    def hides(self, tag: str, attributes: dict[str, str]) -> bool:
        return tag in self.UNSHOWN

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        self._unshows.append(self.hides(tag, attributes))
        self.unshown += self._unshows[-1]
        if tag in self.PARAGRAPHS:
            self._open.append([])

    def end(self, tag: str) -> None:
        if tag in self.PARAGRAPHS:
            text = "".join(self._open.pop())
            if not self.unshown:
                self.done.append(text + "\n")
        self.unshown -= self._unshows.pop()

    def data(self, text: str) -> None:
        self.add(text)

    def add(self, text: str) -> None:
        if self._open and not self.unshown:
            self._open[-1].append(text)


def stories(job: Job, archive: ZipFile, members: Sequence[str], story: Story) -> Iterator[str]:
    """The text of those of the members that exist. The styles have to come first."""
    members = [name for name in members if name in archive.namelist()]
    size, done = sum(archive.getinfo(name).file_size for name in members), 0

    def reported(name: str) -> Iterator[bytes]:
        nonlocal done
        for block in blocks_of(archive, name):
            job.report(done / size)
            done += len(block)
            yield block

    for name in members:
        for _ in parse(reported(name), story):
            yield "".join(story.done)
            story.done.clear()
