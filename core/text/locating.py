"""The way back from a token to the characters it was written with."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache

import numpy as np

from core.arrays import Ints, containing
from core.text.tokens import INVISIBLE, Kind, Tokens


@dataclass(frozen=True, eq=False)
class Line:
    """A line of one of the tokens' pages, after wrapped lines are joined. Offsets count from the page's start."""

    page: int
    start: int
    end: int
    first_token: int
    spans: Ints
    """The start and end of each of its tokens."""

    def holds(self, position: int) -> bool:
        return 0 <= position - self.first_token < len(self.spans)

    def span(self, position: int) -> tuple[int, int]:
        start, end = self.spans[position - self.first_token]
        return int(start), int(end)


def line_at(tokens: Tokens, position: int) -> Line:
    page = int(containing(tokens.page_starts, position))
    first = int(tokens.page_starts[page])
    ids = tokens.ids[first : tokens.page_starts[page + 1]]
    marks = np.flatnonzero(tokens.kinds[ids] == Kind.LINE)
    before, after = marks[marks < position - first], marks[marks > position - first]
    line_ends = int(tokens.forms.gather(ids[before]).str.count_matches("\n").sum()) - tokens.opens_line[page]
    text = tokens.pages[page]
    rest = text.split("\n", line_ends)[-1]
    line = rest.partition("\n")[0]
    start = len(text) - len(rest)
    own = slice(int(before[-1]) + 1 if len(before) else 0, int(after[0]) if len(after) else len(ids))
    spans = _spans(line, tokens.forms.gather(ids[own]).to_list()) + start
    return Line(page, start, start + len(line), first + own.start, spans)


def page_spans(tokens: Tokens, page: int) -> tuple[Ints, Ints]:
    """The position and the span of each token of a page, line starts apart."""
    positions = np.arange(tokens.page_starts[page], tokens.page_starts[page + 1])
    positions = positions[tokens.kinds[tokens.ids[positions]] != Kind.LINE]
    return positions, _spans(tokens.pages[page], tokens.forms.gather(tokens.ids[positions]).to_list())


def _spans(text: str, forms: list[str]) -> Ints:
    """Tokens are found one after another, in a copy of the text that is changed as tokenising changes it."""
    changes = {} if text.isascii() else {ord(c): _decomposed(c) for c in set(text) if _decomposed(c) != c}
    searched = text.translate(changes) if changes else text
    edges, at = [], 0
    for form in forms:
        wanted = form if form.isascii() else "".join(map(_decomposed, form))
        found = searched.find(wanted, at)
        # Normalising can reorder accents, which hides a token. It then marks its own place with no width.
        at = found + len(wanted) if found >= 0 else at
        edges.append((found if found >= 0 else at, at))
    spans = np.array(edges, np.int64).reshape(-1, 2)
    if not changes:
        return spans
    codes = np.frombuffer(text.encode("utf-32-le", "surrogatepass"), np.uint32)
    widths = np.ones(len(text), np.int64)
    for code, changed in changes.items():
        if len(changed) != 1:
            widths[codes == code] = len(changed)
    ends = np.cumsum(widths)
    return np.stack([np.searchsorted(ends, spans[:, 0], "right"), np.searchsorted(ends, spans[:, 1]) + 1], axis=1)


@cache
def _decomposed(character: str) -> str:
    if character == "\u0e41":  # See `segmenting.normalised`.
        return "\u0e40\u0e40"
    return "" if re.match(INVISIBLE, character) else unicodedata.normalize("NFKD", character)
