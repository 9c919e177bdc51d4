"""Carries the anchors on stretches of one entry through an edit of its text."""

from dataclasses import dataclass, replace
from itertools import takewhile

import numpy as np

from core.anchors import Anchors, Cut
from core.carrying.text_edit import TextEdit

_MOST_CUTS = 20
_MOST_CHANGED = 0.2
"""Pasted text is taken for text that was cut if no more than this share of that is missing."""


@dataclass(frozen=True)
class EntryEdit:
    """The edit of an entry, which has these numbers afterwards."""

    source: int
    entry: int
    offset: int
    """So many characters come before the pages that were compared."""
    length: int
    """The entry's characters before the edit."""
    text: TextEdit

    @staticmethod
    def of(source: int, entry: int, old: tuple[str, ...], new: tuple[str, ...], is_recoded: bool) -> "EntryEdit":
        """Only the pages that differ are compared, with one to each side, so typing in a long text stays quick."""
        first = max(_equal_pages(old, new) - 1, 0)
        last = max(_equal_pages(old[first + 1 :][::-1], new[first + 1 :][::-1]) - 1, 0)
        texts = ("".join(pages[first : len(pages) - last]) for pages in (old, new))
        offset, length = sum(map(len, old[:first])), sum(map(len, old))
        return EntryEdit(source, entry, offset, length, TextEdit(*texts, is_recoded=is_recoded))

    def carry(self, anchors: Anchors) -> tuple[Anchors, int]:
        """The entry's anchors afterwards, and how many were lost.

        One whose words were only deleted is not lost: it goes with them, and returns if they are pasted.
        """
        text, (low, high) = self.text, self.text.changed
        starts = anchors.starts.astype(np.int64) - self.offset
        ends = np.minimum(anchors.ends, self.length + 1).astype(np.int64) - self.offset
        is_near = (ends >= low) & (starts <= high)
        shifts = self.offset + np.where(starts > high, len(text.new) - len(text.old), 0)
        far = anchors.moved(anchors.sources, anchors.entries, starts + shifts, ends + shifts).only(~is_near)
        near = list(zip(starts[is_near].tolist(), ends[is_near].tolist(), anchors.values.filter(is_near), strict=True))
        followed = [[(*piece, value) for piece in text.follow(start, end)] for start, end, value in near]
        carried = far.plus(self._anchors([piece for pieces in followed for piece in pieces], anchors))
        if text.added:
            return carried, followed.count([])
        return replace(carried, cuts=(*anchors.cuts, *self._cuts(near))[-_MOST_CUTS:]), 0

    def with_pasted(self, anchors: Anchors) -> Anchors:
        """The anchors, and those of any cut text that this edit has brought back."""
        for start, end in self.text.added:
            for cut in reversed(anchors.cuts) if end - start > 1 else ():
                pasted = TextEdit(cut.text, self.text.new[start:end])
                if sum(last - first for first, last in pasted.removed) <= _MOST_CHANGED * len(cut.text):
                    # Only at the end of the whole text may an anchor reach beyond what was pasted.
                    limit = end + (end >= len(self.text.new))
                    pieces = [
                        (start + max(first, 0), min(start + last, limit), value)
                        for *stretch, value in cut.stretches
                        for first, last in pasted.follow(*stretch)
                    ]
                    cuts = tuple(other for other in anchors.cuts if other is not cut)
                    anchors = replace(anchors.plus(self._anchors(pieces, anchors)), cuts=cuts)
                    break
        return anchors

    def _cuts(self, stretches: list[tuple[int, int, str]]) -> list[Cut]:
        """A single character is no cut, or the next key would bring its anchors back anywhere."""
        cuts = []
        for low, high in self.text.removed:
            inside = tuple(
                (max(start - low, 0), min(end, high + 1) - low, value)
                for start, end, value in stretches
                if self.text.old[max(start, low) : max(min(end, high), 0)].strip()
            )
            if inside and high - low > 1:
                cuts.append(Cut(self.text.old[low:high], inside))
        return cuts

    def _anchors(self, pieces: list[tuple[int, int, str]], like: Anchors) -> Anchors:
        starts, ends = (np.array([piece[side] for piece in pieces], np.int64) + self.offset for side in (0, 1))
        sources, entries = np.full(len(pieces), self.source), np.full(len(pieces), self.entry)
        return like.holding(sources, entries, starts, ends, [value for *_, value in pieces])


def _equal_pages(old: tuple[str, ...], new: tuple[str, ...]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(old, new, strict=False)))
