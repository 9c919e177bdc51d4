"""The table of contents of a corpus: each file, row or chapter."""

from dataclasses import dataclass

import numpy as np

from core.arrays import Flags, Ints, ranges
from core.columns.editing import left_out
from core.columns.filtering import passing
from core.corpus import Corpus
from core.documents import NO_CHAPTER, Documents
from core.text.index import Index


@dataclass(frozen=True, eq=False)
class Contents:
    """Each array has one value an item. An item is a run of documents, such as the paragraphs of a chapter."""

    documents: Documents
    """All the documents, counted or not."""
    firsts: Ints
    ends: Ints
    """The index after an item's last document."""
    chapters: Ints
    is_left_out: Flags
    words: Ints | None

    @staticmethod
    def of_corpus(corpus: Corpus) -> "Contents":
        """What is known before the text has been split."""
        documents = Documents.of_entries(corpus)
        firsts = np.arange(len(documents))
        return Contents(documents, firsts, firsts + 1, documents.outline.chapters, np.zeros(len(firsts), bool), None)

    @staticmethod
    def of_index(index: Index) -> "Contents":
        """Items that the filter holds back entirely are not listed."""
        documents = index.documents.everything
        has_chapters = np.array([bool(own) for own in documents.outline.headings or [()] * len(index.corpus.sources)])
        chapters = np.where(has_chapters[documents.sources], documents.outline.chapters, NO_CHAPTER)
        changes = [np.diff(own, prepend=-2) != 0 for own in (documents.sources, documents.entries, chapters)]
        firsts = np.flatnonzero(np.any(changes, axis=0))
        if not len(firsts):
            return Contents.of_corpus(index.corpus)
        ends, shown = np.append(firsts[1:], len(documents)), np.logical_or.reduceat(passing(documents), firsts)
        words = np.add.reduceat(lengths_of_all(index), firsts)
        is_left_out = np.logical_and.reduceat(left_out(documents), firsts)
        return Contents(
            documents, firsts[shown], ends[shown], chapters[firsts[shown]], is_left_out[shown], words[shown]
        )

    def __len__(self) -> int:
        return len(self.firsts)

    def entry(self, item: int) -> tuple[int, int]:
        """Its source, and its row in a table or 0."""
        return int(self.documents.sources[self.firsts[item]]), int(self.documents.entries[self.firsts[item]])

    def start(self, item: int) -> int:
        """Its row in a table, or its first character in a text."""
        return int(self.documents.outline.starts[self.firsts[item]])

    def item_at(self, source: int, place: int) -> int | None:
        """The listed item that holds a row or a character."""
        own = self.documents.in_source(source)
        document = own.start + max(int(np.searchsorted(self.documents.outline.starts[own], place, "right")) - 1, 0)
        item = int(np.searchsorted(self.firsts, document, "right")) - 1
        return item if document < own.stop and item >= 0 and document < self.ends[item] else None

    def documents_of(self, items: Ints) -> Ints:
        """The documents of these items, which are in ascending order if the items are."""
        return ranges(self.firsts[items], self.ends[items] - self.firsts[items])


def lengths_of_all(index: Index) -> Ints:
    """The words of each of all the documents; 0 for one that is not counted."""
    lengths = np.zeros(len(index.documents.everything), np.int64)
    lengths[index.documents.among_everything] = index.document_lengths
    return lengths
