"""Puts anchors on documents and stretches of text, and finds these again."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.anchors import WHOLE, Anchors, Kind, overlaps
from core.arrays import Ints
from core.corpus import Corpus
from core.documents import Documents


def anchored(documents: Documents, chosen: Ints, values: pl.Series | Sequence[str] | str, kind: Kind) -> Anchors:
    """An anchor on each chosen document, with one value for all or one each."""
    starts, ends = _stretches(documents)
    places = documents.sources[chosen], documents.entries[chosen], starts[chosen], ends[chosen]
    return Anchors(kind).holding(*places, values)


def anchored_stretch(corpus: Corpus, source: int, page: int, start: int, end: int, value: str, kind: Kind) -> Anchors:
    """An anchor on some characters of a page, such as those that are selected in the reader."""
    own = corpus.sources[source]
    entry, offset = (page, 0) if own.is_table else (0, own.place_at(page, 0))
    return Anchors(kind).holding(np.array([source]), np.array([entry]), offset + start, offset + end, value)


def touching(documents: Documents, anchors: Anchors) -> tuple[Ints, Ints]:
    """The indices of every anchor and document that share some text."""
    firsts = documents.corpus.first_entries
    own = (firsts.take(anchors.sources, mode="clip") + anchors.entries) << 31
    others = (firsts[documents.sources] + documents.entries) << 31
    starts, ends = _stretches(documents)
    return overlaps(own + anchors.starts, own + anchors.ends, others + starts, others + ends)


def values_of(documents: Documents, anchors: Anchors) -> pl.Series:
    """For each document, the value whose anchors cover most of it, or null. Of several, the latest counts."""
    codes = np.full(len(documents), len(anchors.labels))
    if len(anchors):
        which, touched = touching(documents, anchors)
        if not anchors.are_whole.all():
            is_most = _cover_most(documents, anchors, which, touched)
            which, touched = which[is_most], touched[is_most]
        latest = np.full(len(documents), -1)
        np.maximum.at(latest, touched, which)
        codes = np.where(latest < 0, codes, anchors.codes[latest])
    return pl.Series([*anchors.labels, None], dtype=pl.String).gather(codes)


def texts_of(corpus: Corpus, anchors: Anchors) -> list[str]:
    """The characters that each anchor holds."""
    columns = anchors.sources, anchors.entries, anchors.starts, anchors.ends
    places = zip(*(column.tolist() for column in columns), strict=True)
    return [corpus.sources[source].text_at(entry, start, end) for source, entry, start, end in places]


def place_of(corpus: Corpus, anchors: Anchors, number: int) -> tuple[int, int, int, int]:
    """An anchor's source, the page on which it starts, and its start and end on that page."""
    index, start, end = int(anchors.sources[number]), int(anchors.starts[number]), int(anchors.ends[number])
    source = corpus.sources[index]
    page, offset = (int(anchors.entries[number]), start) if source.is_table else source.page_at(start)
    return index, page, offset, min(offset + end - start, len(source.pages[page]))


def _stretches(documents: Documents) -> tuple[Ints, Ints]:
    """Where each document starts and ends in its entry."""
    is_whole, outline = documents.are_entries(np.arange(len(documents))), documents.outline
    return np.where(is_whole, 0, outline.starts), np.where(is_whole, WHOLE, outline.ends)


def _cover_most(documents: Documents, anchors: Anchors, which: Ints, touched: Ints) -> Ints:
    """Whether, in each pair, the anchors with that value together cover more than half of the document."""
    starts, ends = _stretches(documents)
    for document in np.unique(touched[(ends[touched] == WHOLE) & ~anchors.are_whole[which]]).tolist():
        source = documents.corpus.sources[documents.sources[document]]
        ends[document] = sum(map(len, source.pages_of(documents.entries[document])))
    starts, ends = starts[touched], ends[touched]
    shared = np.minimum(anchors.ends[which], ends) - np.maximum(anchors.starts[which], starts)
    _, pairs = np.unique(touched.astype(np.int64) << 32 | anchors.codes[which], return_inverse=True)
    return np.asarray(2 * np.bincount(pairs, shared)[pairs] > ends - starts)
