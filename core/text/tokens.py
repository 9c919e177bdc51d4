"""The tokens of a corpus: all its pages, split in batches, as one array of form ids."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

import numpy as np
import polars as pl

from core.arrays import Ints
from core.corpus import Corpus, Source
from core.language import tr, tr_count
from core.parallel import results
from core.progress import Progress, silent
from core.reading.gutenberg import without_licence
from core.reading.joining import join_wrapped
from core.reading.notices import reading_notices
from core.text import segmenting
from core.text.mending import mended
from core.text.reusing import Prepared, recoded, unchanged_ends
from core.text.segmenting import Spacing
from core.text.splitting import Splitting, kinds_of, split_and_tag, untagged

_BATCH = 800_000
"""A batch has so many characters of ASCII. Each search has to warm up first, so small batches cost more."""


@dataclass(frozen=True, eq=False)
class TokenSources:
    """What tokens were made from, so that the next ones can tell what has changed."""

    splitting: Splitting
    sources: tuple[tuple[Source, Prepared], ...]
    tagged_forms: pl.Series


@dataclass(frozen=True, eq=False)
class Tokens:
    forms: pl.Series
    """Each distinct token, in no particular order. A Japanese one occurs once for each lemma and tag that it has."""
    lemmas: pl.Series
    tags: pl.Series
    """Each form's lemma and part of speech, or nothing if the splitter does not know them."""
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
    origin: TokenSources | None = None


def tokenise(
    corpus: Corpus, splitting: Splitting, progress: Progress = silent, earlier: Tokens | None = None
) -> Tokens:
    """Splits the corpus into tokens. Text that is unchanged since the `earlier` tokens is not split again."""
    step = tr("Finding words")
    origin = earlier.origin if earlier and earlier.origin and earlier.origin.splitting == splitting else None
    # A source is known by its pages' identity, which is quicker to compare than their text.
    known = {id(source.pages): (source, own) for source, own in origin.sources} if origin else {}
    prepared = []
    for source in corpus.sources:
        progress(step, 0)
        old, own = known.get(id(source.pages), (None, None))
        is_same = old is not None and old.text_key == source.text_key
        prepared.append(own if own and is_same else _prepared(source, splitting.join_lines, progress))
    pages = list(chain.from_iterable(own.pages for own in prepared))
    opens_line = list(chain.from_iterable(own.opens_line for own in prepared))
    spacings = list(chain.from_iterable([own.spacing] * len(own.pages) for own in prepared))
    first, last = unchanged_ends([own for _, own in origin.sources], prepared) if origin else (0, 0)

    # polars forgets categories that no series uses.
    empty = pl.Series([], dtype=pl.Categorical(pl.Categories.random()))

    def split_batch(batch: slice) -> tuple[Ints, Ints]:
        texts, spacing = pl.Series(pages[batch], dtype=pl.String), spacings[batch.start]
        if splitting.split not in ("auto", "characters"):
            spacing = Spacing.WORDS if spacing is Spacing.CHARACTERS else spacing
        elif changed := mended(texts, spacing):
            for index, page in changed.items():
                pages[batch.start + index] = page
            texts = pl.Series(pages[batch], dtype=pl.String)
        marked = pl.Series(["\n" if opens else "" for opens in opens_line[batch]]) + texts
        forms, lengths = split_and_tag(marked, splitting, spacing)
        return forms.cast(empty.dtype).to_physical().to_numpy(), lengths

    batches = list(_batches(pages, spacings, range(first, len(pages) - last)))
    pieces: Iterable[tuple[Ints, Ints]] = results(split_batch, batches, progress, step)
    if earlier and origin and first + last:
        starts, tail = earlier.page_starts, len(earlier.pages) - last
        pages[:first], pages[len(pages) - last :] = earlier.pages[:first], earlier.pages[tail:]
        before, after = recoded(origin.tagged_forms, earlier.ids, [starts[: first + 1], starts[tail:]], empty.dtype)
        pieces = chain(before, pieces, after)

    # A bytearray grows in place, so the text's ids are never held twice.
    packed = bytearray()
    lengths: list[Ints] = [np.zeros(1, np.int64)]
    for piece_ids, piece_lengths in pieces:
        packed += piece_ids.tobytes()
        lengths.append(piece_lengths)
    ids, page_starts = np.frombuffer(packed, np.int32), np.cumsum(np.concatenate(lengths))

    codes = pl.Series(np.arange(ids.max(initial=-1) + 1, dtype=np.uint32))
    tagged = codes.cat.to(empty.dtype, strict=False).cast(pl.String).fill_null("")
    forms, lemmas, tags = untagged(tagged)
    first_pages = np.cumsum([0, *(len(source.pages) for source in corpus.sources)])
    kinds = kinds_of(forms, splitting.split, splitting.emoji)
    notices = (*reading_notices(corpus.sources), *_licence_notices(sum(own.had_licence for own in prepared)))
    origin = TokenSources(splitting, tuple(zip(corpus.sources, prepared, strict=True)), tagged)
    return Tokens(
        forms, lemmas, tags, kinds, ids, tuple(pages), tuple(opens_line), page_starts, first_pages, notices, origin
    )


def _licence_notices(licences: int) -> Iterator[str]:
    if licences:
        yield tr_count(
            licences,
            "Project Gutenberg's licence was left out of the counts.",
            "Project Gutenberg's licence was left out of the counts in {n} files.",
        )


def _prepared(source: Source, join_lines: bool, progress: Progress) -> Prepared:
    if source.is_table:
        return Prepared(source.pages, [True] * source.entries, segmenting.spacing_of(source.pages), had_licence=False)
    book = without_licence(source.pages)
    pages = book or source.pages
    if source.wrapped and join_lines:
        pages = join_wrapped(pages, progress, every_line=source.layout.kind == "pdf")
    return Prepared(pages, list(_open_lines(pages)), segmenting.spacing_of(pages), had_licence=book is not None)


def _open_lines(pages: Sequence[str]) -> Iterator[bool]:
    """Whether only blanks stand between each page and the last line end. Edits can leave a page blank."""
    opens = True
    for page in pages:
        yield opens
        words = len(page.rstrip())
        opens = "\n" in page[words:] or (opens and not words)


def _batches(pages: Sequence[str], spacings: Sequence[Spacing], wanted: range) -> Iterator[slice]:
    start, size = wanted.start, 0
    for index in wanted:
        if size >= _BATCH or spacings[index] is not spacings[start]:
            yield slice(start, index)
            start, size = index, 0
        page = pages[index]
        # Text without blanks has to be segmented, which takes far longer.
        size += len(page) * (1 if page.isascii() else 2 if page.count(" ", 0, 200) > 20 else 4) + 20
    if wanted:
        yield slice(start, wanted.stop)
