"""OpenDocument text: body, tables, text boxes and notes, with tracked changes accepted."""

from zipfile import ZipFile

from core.corpus import Source
from core.reading.archive import unpacked
from core.reading.documents.story import Story, stories
from core.reading.job import Job
from core.reading.refusals import locked

_CHARACTERS = {"s": " ", "tab": "\t", "line-break": "\n"}
_MANIFEST = "META-INF/manifest.xml"


def read_odt(job: Job, archive: ZipFile) -> Source:
    if _MANIFEST in archive.namelist() and b"encryption-data" in unpacked(archive, _MANIFEST):
        raise locked()
    return job.source(stories(job, archive, ["styles.xml", "content.xml"], _OpenStory()))


class _OpenStory(Story):
    PARAGRAPHS = frozenset({"p", "h"})
    UNSHOWN = frozenset(
        {"master-styles", "tracked-changes", "annotation", "note-citation", "ruby-text", "hidden-text", "desc"}
        | {"binary-data"}
    )

    _hides_paragraph = False

    def hides(self, tag: str, attributes: dict[str, str]) -> bool:
        # Writer notes in `is-hidden` whether a section's condition was met when it saved the file.
        is_hidden = tag == "section" and (attributes.get("display") == "none" or attributes.get("is-hidden") == "true")
        return is_hidden or tag in self.UNSHOWN or attributes.get("style-name") in self.hidden_styles

    def end(self, tag: str) -> None:
        super().end(tag)
        if tag in self.PARAGRAPHS and self._hides_paragraph:
            self.done[-1:], self._hides_paragraph = [], False

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        super().start(tag, attributes)
        self._hides_paragraph |= (
            tag == "hidden-paragraph" and attributes.get("is-hidden") == "true" and not self.unshown
        )
        if tag in _CHARACTERS:
            self.add(_CHARACTERS[tag] * (2 if tag == "s" and "c" in attributes else 1))
        elif tag == "style":
            self.style = attributes.get("name", "")
            self.hidden_styles.discard(self.style)  # The page headers' own styles reuse the names of the body's.
        is_hidden = tag == "text-properties" and attributes.get("display") == "none"
        if is_hidden or attributes.get("parent-style-name") in self.hidden_styles:
            self.hidden_styles.add(self.style)

    def data(self, text: str) -> None:
        self.add(text.replace("\n", " "))
