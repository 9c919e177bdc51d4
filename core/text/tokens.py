"""Splits text into tokens as they are written: words, marks and line starts."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

import numpy as np
import polars as pl

from core.arrays import Ints
from core.corpus import Corpus, Source
from core.language import tr, tr_count
from core.parallel import results
from core.progress import Progress, silent
from core.reading.gutenberg import without_licence
from core.reading.joining import join_wrapped
from core.text import segmenting

INVISIBLE = "[\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufe00-\ufe0f\ufeff]"

_LETTER = rf"[[\p{{L}}\p{{Nd}}]--[{segmenting.SCRIPTS}]]"
_INSIDE = rf"[{_LETTER}\p{{M}}\u200c\u200d]"
_WORD = rf"""[א-ת]+"[א-ת]+|{_LETTER}{_INSIDE}*(?:(?:['’‘´`＇׳״]{_LETTER}|·[lL]){_INSIDE}*)*"""
"""Also Hebrew abbreviations, which have a quotation mark inside, and Catalan's l·l."""
_PARTLY_HAN = r"(?:[\p{Latin}\p{Nd}]+\p{Han}|\p{Han}+[\p{Latin}\p{Nd}])[\p{Latin}\p{Nd}\p{Han}]*"
"""Such as T恤, which is one word in text that has been spaced into words."""
_NUMBER = r"[0-9]{1,3}(?:,[0-9]{3})+(?:\.[0-9]+)?(?-u:\b)|[0-9]+(?:\.[0-9]+)+|[０-９]+(?:．[０-９]+)+"
_ELIDED = r"[cdjlmnstCDJLMNST]|(?:[jJ]us|[lL]ors|[pP]uis)?[qQ]u|[dDnNsS][aeu]ll"
_ELISION = rf"((?-u:\b)(?:{_ELIDED})['’])([aehiouyAEHIOUYà-üÀ-Üœ]\pL|[aàyè]\s)"
"""French and Italian join a short word to the next one, as in l'homme."""
_LINE = r"\n\s*"
_PATTERNS = {
    "auto": rf"{_LINE}|(?:{_NUMBER}){_INSIDE}*|{_WORD}|{segmenting.RUN}|\p{{Nd}}+|\S",
    "spaces": rf"{_LINE}|\S+",
}
_BATCH = 400_000


class Kind(IntEnum):
    WORD = 0
    NUMBER = 1
    MARK = 2
    LINE = 3
    """The start of a line that is not blank."""


@dataclass(frozen=True)
class Splitting:
    """The settings that decide where tokens begin and end."""

    split: str = "auto"
    join_lines: bool = True
    whole: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Tokens:
    forms: pl.Series
    """Each distinct token, in no particular order."""
    kinds: Ints
    ids: Ints
    """The text, as indices into `forms`."""
    pages: tuple[str, ...]
    """All sources' pages as they were split. Each is as long as its original, unless it was left out."""
    opens_line: tuple[bool, ...]
    page_starts: Ints
    """Where each page starts in `ids`, then the end."""
    first_pages: Ints
    """Each source's first index into `pages`, then the end."""
    notices: tuple[str, ...]


def tokenise(corpus: Corpus, splitting: Splitting, progress: Progress = silent) -> Tokens:
    step = tr("Finding words")
    pages: list[str] = []
    opens_line: list[bool] = []
    spaced: list[bool] = []
    licences = 0
    for source in corpus.sources:
        progress(step, 0)
        counted, had_licence = _counted_text(source, splitting.join_lines, progress)
        licences += had_licence
        pages += counted
        opens_line += [True] * len(counted) if source.is_table else _open_lines(counted)
        spaced += [segmenting.is_spaced(counted)] * len(counted)

    # polars forgets categories that no series uses.
    empty = pl.Series([], dtype=pl.Categorical(pl.Categories.random()))

    def split_batch(batch: slice) -> tuple[Ints, Ints]:
        texts = pl.Series(pages[batch], dtype=pl.String)
        marked = pl.Series(["\n" if opens else "" for opens in opens_line[batch]]) + texts
        forms, lengths = split_texts(marked, splitting, spaced[batch.start])
        return forms.cast(empty.dtype).to_physical().to_numpy(), lengths

    # A bytearray grows in place, so the text's ids are never held twice.
    packed = bytearray()
    lengths: list[Ints] = [np.zeros(1, np.int64)]
    for batch_ids, batch_lengths in results(split_batch, list(_batches(pages, spaced)), progress, step):
        packed += batch_ids.tobytes()
        lengths.append(batch_lengths)
    ids, page_starts = np.frombuffer(packed, np.int32), np.cumsum(np.concatenate(lengths))

    codes = pl.Series(np.arange(ids.max(initial=-1) + 1, dtype=np.uint32))
    forms = codes.cat.to(empty.dtype, strict=False).cast(pl.String).fill_null("")
    first_pages = np.cumsum([0, *(len(source.pages) for source in corpus.sources)])
    notice = tr_count(
        licences,
        "Project Gutenberg's licence was left out of the counts.",
        "Project Gutenberg's licence was left out of the counts in {n} files.",
    )
    kinds = kinds_of(forms, splitting.split)
    notices = (notice,) if licences else ()
    return Tokens(forms, kinds, ids, tuple(pages), tuple(opens_line), page_starts, first_pages, notices)


def split_texts(texts: pl.Series, splitting: Splitting, spaced: bool = False) -> tuple[pl.Series, Ints]:
    """All the texts' tokens in one series, and how many each text has."""
    pattern = _PATTERNS[splitting.split]
    if spaced and splitting.split == "auto":
        pattern = f"{_PARTLY_HAN}|{pattern}"
    is_ascii = texts.str.len_bytes().sum() == texts.str.len_chars().sum()
    texts = texts if is_ascii else texts.str.replace_all(INVISIBLE, "")
    texts = texts.str.replace_all(_ELISION, "$1 $2") if splitting.split == "auto" else texts
    found = texts.str.strip_chars_end().str.extract_all(pattern)
    lengths = found.list.len().to_numpy().astype(np.int64)
    forms = _flattened(found)
    if is_ascii or splitting.split == "spaces" or not texts.str.contains(segmenting.LETTER).any():
        return forms, lengths
    runs = forms.str.contains("^" + segmenting.LETTER).arg_true()
    words = forms.scatter(runs, segmenting.segment(forms.gather(runs), splitting.whole, spaced))
    found = words.str.split(segmenting.CUT)
    ends = np.concatenate([[0], np.cumsum(found.list.len().to_numpy(), dtype=np.int64)])
    return _flattened(found), np.diff(ends[np.cumsum(lengths)], prepend=0)


def kinds_of(forms: pl.Series, split: str) -> Ints:
    kinds = np.zeros(len(forms), np.uint8)
    if split == "auto":
        kinds[~forms.str.contains(rf"^[\p{{L}}\p{{Nd}}{segmenting.LETTER}]").to_numpy()] = Kind.MARK
    kinds[forms.str.contains(r"^\p{Nd}+(?:[.,．]\p{Nd}+)*$").to_numpy()] = Kind.NUMBER
    kinds[forms.str.starts_with("\n").to_numpy()] = Kind.LINE
    return kinds


def _flattened(lists: pl.Series) -> pl.Series:
    return lists.explode(empty_as_null=False)


def _counted_text(source: Source, join_lines: bool, progress: Progress) -> tuple[Sequence[str], bool]:
    if source.is_table:
        return ["" if row in source.left_out else text for row, text in enumerate(source.pages)], False
    if source.left_out:
        return [""] * len(source.pages), False
    book = without_licence(source.pages)
    pages = book or source.pages
    return join_wrapped(pages, progress) if source.wrapped and join_lines else pages, book is not None


def _open_lines(pages: Sequence[str]) -> Iterator[bool]:
    """Whether only blanks stand between each page and the last line end. Edits can leave a page blank."""
    opens = True
    for page in pages:
        yield opens
        words = len(page.rstrip())
        opens = "\n" in page[words:] or (opens and not words)


def _batches(pages: Sequence[str], spaced: Sequence[bool]) -> Iterator[slice]:
    start = size = 0
    for index, page in enumerate(pages):
        if size >= _BATCH or spaced[index] != spaced[start]:
            yield slice(start, index)
            start, size = index, 0
        size += len(page) * (1 if page.isascii() else 2) + 10
    if pages:
        yield slice(start, len(pages))
