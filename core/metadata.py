"""What the user says about the documents: cells set by hand, joined sheets and the filter."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Literal

import numpy as np

from core.arrays import Ints

ColumnType = Literal["text", "numbers", "dates", "dmy", "mdy", "ymd"]
"""The last three are dates with their day, month and year in that order."""

LEFT_OUT = ""
"""The name of the hidden column that marks chapters and paragraphs as left out. No real column has an empty name."""


@dataclass(frozen=True)
class Cells:
    """Values of one column for ascending stretches of a source, counted in a table's rows or a text's characters.

    They are tied to stretches and not to documents, so they stay right when the text is edited or divided anew.
    """

    column: str
    starts: tuple[int, ...]
    ends: tuple[int, ...]
    values: tuple[str, ...]

    def __post_init__(self) -> None:
        if not len(self.starts) == len(self.ends) == len(self.values):
            raise ValueError("Each stretch needs a start, an end and a value.")

    def moved(self, move: Callable[[Ints], Ints]) -> "Cells":
        starts, ends = (tuple(move(np.array(edges, np.int64)).tolist()) for edges in (self.starts, self.ends))
        return replace(self, starts=starts, ends=ends)


@dataclass(frozen=True, eq=False)
class Sheet:
    """A table that describes the documents. Its first column is the key, and the others are added to them."""

    name: str
    columns: Mapping[str, tuple[str, ...]]
    matched_with: str | None = None
    """The documents' column that holds the keys, or None for the files' names."""

    @property
    def key(self) -> str:
        return next(iter(self.columns))


@dataclass(frozen=True)
class Condition:
    """A document meets it if its cell is one of the values or lies in one of the ranges."""

    column: str
    values: tuple[str, ...] = ()
    ranges: tuple[tuple[str, str], ...] = ()
    """Both ends are included. They are kept as typed, and an empty one is open."""
    is_negated: bool = False
