"""Cuts the text around many matches out of their pages at once."""

import numpy as np

from core.arrays import Ints, ascending
from core.search.matches import Matches
from core.text.locating import Excerpt, characters_like
from core.text.tokens import Tokens

_LONGEST_WORD = 25
_SOFT_HYPHEN = 0xAD
"""A soft hyphen stands where wrapped lines were joined inside a word."""


class Quoter(Excerpt):
    """The pages that hold some tokens, from which stretches are quoted with single blanks between the words."""

    def __init__(self, tokens: Tokens, pages: Ints) -> None:
        super().__init__(tokens, pages)
        codes = self.codes[self.gaps]
        blanks = self.gaps[characters_like(r"\s")[codes]]
        self._blanks = np.concatenate([[-1], blanks, [len(self.text)]])
        self._line_ends = np.concatenate([[-1], self.gaps[codes == ord("\n")], [len(self.text)]])
        self._gone = ascending(self.gaps[codes == _SOFT_HYPHEN], blanks[1:][np.diff(blanks) == 1])
        plain = self.codes.copy()
        plain[blanks] = ord(" ")
        self._plain = str(np.delete(plain, self._gone).data, "utf-32-le", "surrogatepass")

    def edges(self, matches: Matches) -> tuple[Ints, Ints]:
        """Where each match starts and ends in the text."""
        (starts, _), (last_starts, ends) = self.spans(matches.starts), self.spans(matches.ends - 1)
        return starts + matches.skipped, np.where(matches.kept, last_starts + matches.kept, ends)

    def reach(self, edges: Ints, characters: int) -> Ints:
        """Moves each edge by so many characters, back if negative, and then to the next blank within its line."""
        side = int(characters > 0)
        line = self._line_ends[np.searchsorted(self._line_ends, edges) - 1 + side] + 1 - side
        wanted = np.minimum(edges + characters, line) if side else np.maximum(edges + characters, line)
        blank = self._blanks[np.searchsorted(self._blanks, wanted) - 1 + side] + 1 - side
        return np.asarray(np.where(np.abs(blank - wanted) < _LONGEST_WORD, blank, wanted))

    def quote(self, starts: Ints, ends: Ints, most: int | None = None) -> list[str]:
        ends = np.minimum(ends, starts + most) if most else ends
        lows, highs = ((edges - np.searchsorted(self._gone, edges)).tolist() for edges in (starts, ends))
        return [self._plain[low:high] for low, high in zip(lows, highs, strict=True)]
