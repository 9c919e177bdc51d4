"""After an edit, the pages before and after the changed ones keep the tokens that they had."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import compress, count
from operator import ne

import numpy as np
import polars as pl

from core.arrays import Ints
from core.parallel import slices
from core.text.scanning import CHUNK, tally
from core.text.segmenting import Spacing


@dataclass(frozen=True, eq=False)
class Prepared:
    """One source's text as it goes to be split, with wrapped lines joined and a licence blanked."""

    pages: Sequence[str]
    opens_line: Sequence[bool]
    spacing: Spacing
    had_licence: bool


def unchanged_ends(old: Sequence[Prepared], new: Sequence[Prepared]) -> tuple[int, int]:
    """How many pages at the start, and how many others at the end, would be split as they were."""
    most = min(sum(len(source.pages) for source in sources) for sources in (old, new))

    def shared(step: int) -> int:
        def pages(sources: Sequence[Prepared]) -> Iterable[tuple[str, bool, Spacing]]:
            for source in sources[::step]:
                for page, opens in zip(source.pages[::step], source.opens_line[::step], strict=True):
                    yield page, opens, source.spacing

        return next(compress(count(), map(ne, pages(old), pages(new))), most)

    first = shared(1)
    return first, min(shared(-1), most - first)


def recoded(
    forms: pl.Series, ids: Ints, stretches: Sequence[Ints], categories: pl.DataType
) -> list[Iterator[tuple[Ints, Ints]]]:
    """For each stretch of pages, given by their starts and its end: its ids in pieces, then its pages' lengths.

    The ids are those of the new `categories`. A form that only the changed pages had is forgotten.
    """
    kept = [ids[starts[0] : starts[-1]] for starts in stretches]
    is_used = np.sum([tally(own, len(forms)) for own in kept], axis=0) > 0
    new_ids = np.zeros(len(forms), np.int32)
    new_ids[is_used] = forms.filter(pl.Series(is_used)).cast(categories).to_physical().to_numpy()

    def pieces(own: Ints, starts: Ints) -> Iterator[tuple[Ints, Ints]]:
        for chunk in slices(len(own), CHUNK):
            yield new_ids.take(own[chunk]), starts[:0]
        yield own[:0], np.diff(starts)

    return list(map(pieces, kept, stretches))
