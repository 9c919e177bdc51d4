"""Several rows of a table as one text to read: a conversation with its speakers, or a list of whole answers."""

from bisect import bisect_right
from dataclasses import dataclass
from itertools import islice

import numpy as np

from core.arrays import Ints, ascending
from core.corpus import PAGE_SIZE, Source
from core.language import tr
from core.reading.column_names import SPEAKER
from ui.widgets import shortened

_ROWS_BEFORE, _ROWS_AFTER = 60, 140
_MOST_COLUMNS = 4


@dataclass(frozen=True, eq=False)
class RowList:
    source: Source
    offered: Ints
    """All the rows that can be paged through."""
    first: int
    """The place among them of the first that is listed."""
    rows: list[int]
    text: str
    heads: list[int]
    """Where each row's heading starts, in Qt's UTF-16 units."""
    bodies: list[int]
    """Where each row's own text starts."""

    @staticmethod
    def around(source: Source, row: int, counted: Ints | None) -> "RowList":
        """Answers that are not `counted` are passed over. A conversation keeps every turn, to stay intelligible."""
        if counted is None or is_conversation(source):
            counted = np.arange(source.entries)
        offered = ascending(counted, np.array([row]))
        place = int(np.searchsorted(offered, row))
        first = place - _fitting(source, offered[:place][::-1][:_ROWS_BEFORE])
        rows = offered[first : place + 1 + _fitting(source, offered[place + 1 :][:_ROWS_AFTER])].tolist()
        parts, heads, bodies, end = [], [], [], 0
        for each in rows:
            heading, body = _heading(source, each) + "\n", source.pages[each] + "\n\n"
            heads.append(end)
            bodies.append(end + units(heading))
            end = bodies[-1] + units(body)
            parts += [heading, body]
        return RowList(source, offered, first, rows, "".join(parts)[:-2], heads, bodies)

    def row_at(self, position: int) -> int:
        return self.rows[max(bisect_right(self.heads, position) - 1, 0)]

    def next_row(self, step: int) -> int | None:
        """The row just before those that are listed, for a `step` of -1, or just after them."""
        place = self.first - 1 if step < 0 else self.first + len(self.rows)
        return int(self.offered[place]) if 0 <= place < len(self.offered) else None

    def speakers(self) -> list[int]:
        """A number for each row's speaker, or -1 in a sheet."""
        if not is_conversation(self.source):
            return [-1] * len(self.rows)
        cells = self.source.columns[SPEAKER]
        numbers = {name: number for number, name in enumerate(dict.fromkeys(cells))}
        return [numbers[cells[row]] for row in self.rows]


def is_conversation(source: Source) -> bool:
    return SPEAKER in source.columns


def units(text: str) -> int:
    """Qt counts UTF-16 units, in which an emoji is two. Python counts characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def _fitting(source: Source, rows: Ints) -> int:
    """How many of these rows make at most half a page."""
    return int(np.searchsorted(np.cumsum([len(source.pages[row]) for row in rows.tolist()]), PAGE_SIZE // 2))


def _heading(source: Source, row: int) -> str:
    cells = {name: shortened(" ".join(own[row][:200].split()), 30) for name, own in source.columns.items()}
    if is_conversation(source):
        parts = [cells.pop(SPEAKER) or "–", *islice(filter(None, cells.values()), _MOST_COLUMNS)]
    else:
        named = (f"{shortened(' '.join(name.split()), 20)}: {cell}" for name, cell in cells.items() if cell)
        parts = [tr("Row {n:,}", n=row + 1), *islice(named, _MOST_COLUMNS)]
    return " · ".join(parts)
