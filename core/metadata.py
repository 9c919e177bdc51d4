"""What the user says about the documents' columns: their types, joined sheets and the filter."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

ColumnType = Literal["text", "numbers", "dates", "dmy", "mdy", "ymd"]
"""The last three are dates with their day, month and year in that order."""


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
