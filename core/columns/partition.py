"""Divides the documents into any number of groups. Colours, keywords, trends and tests all start from this."""

from dataclasses import dataclass
from typing import Literal

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.columns.columns import column_values, describe_column, value_keys
from core.columns.scales import scale_of
from core.documents import Documents
from core.errors import UserError
from core.language import listed, tr

NO_GROUP = -1
_VALUES_LISTED = 5


@dataclass(frozen=True, eq=False)
class Partition:
    labels: tuple[str, ...]
    group_of: Ints
    """For each document, an index into `labels`, or `NO_GROUP`."""

    def __len__(self) -> int:
        return len(self.labels)

    @property
    def sizes(self) -> Ints:
        """How many documents each group has."""
        return np.bincount(self.group_of[self.group_of != NO_GROUP], minlength=len(self))

    def members(self, group: int) -> Flags:
        return np.asarray(self.group_of == group)


@dataclass(frozen=True)
class Grouping:
    """The user's description of a partition. Unlike a partition, it stays valid when the documents change."""

    kind: Literal["values", "ranges", "picked"]
    column: str = ""
    groups: tuple[tuple[str, ...], ...] = ()
    """Each group's values; or its range's two ends as typed, both included, and empty for an open end.

    With no groups, each value of the column is one.
    """
    picked: tuple[tuple[int, int], ...] = ()
    """Pairs of a source's index and an entry, which stand against all the rest."""

    def __post_init__(self) -> None:
        if self.kind == "ranges" and (not self.groups or any(len(ends) != 2 for ends in self.groups)):
            raise UserError(tr("The groups are not described completely. Choose them again."))

    @property
    def labels(self) -> tuple[str, ...]:
        if self.kind == "picked":
            return tr("Picked documents"), tr("Other documents")
        name = _range_label if self.kind == "ranges" else _values_label
        return tuple(f"{self.column}: {name(group)}" for group in self.groups)


def partition(documents: Documents, grouping: Grouping) -> Partition:
    """Each group has at least one document."""
    if grouping.kind == "values" and not grouping.groups:
        return _by_value(documents, grouping.column)
    members = _members(documents, grouping)
    if (np.sum(members, axis=0) > 1).any():
        raise UserError(tr("Some documents are in several groups. Choose values or ranges that do not overlap."))
    for own, label in zip(members, grouping.labels, strict=True):
        if not own.any():
            raise UserError(tr("The group “{label}” has no documents.", label=label))
    return Partition(grouping.labels, np.select(members, list(range(len(members))), NO_GROUP))


def two_valued(documents: Documents, column: str) -> Grouping:
    found = describe_column(documents, column)
    values = found.values["value"]
    if len(values) == 2:
        return Grouping("values", found.name, ((values[0],), (values[1],)))
    if values.is_empty():
        raise UserError(tr("The column “{name}” is empty, so it cannot make two groups.", name=found.name))
    raise UserError(
        tr(
            "The column “{name}” needs exactly two values to make two groups, and has {count:,}: {values}.",
            name=found.name,
            count=len(values),
            values=_values_label(tuple(values.head(_VALUES_LISTED + 1))),
        )
    )


def _by_value(documents: Documents, column: str) -> Partition:
    values = describe_column(documents, column).values["value"]
    cells = column_values(documents, column)
    groups = cells.replace_strict(values, range(len(values)), default=NO_GROUP, return_dtype=pl.Int64)
    return Partition(tuple(values), groups.to_numpy())


def _members(documents: Documents, grouping: Grouping) -> list[Flags]:
    if grouping.kind == "picked":
        entries = documents.sources.astype(np.int64) << 32 | documents.entries
        picked = np.isin(entries, [source << 32 | entry for source, entry in grouping.picked])
        return [picked, ~picked]
    cells = column_values(documents, grouping.column)
    if grouping.kind == "values":
        keys = value_keys(cells)
        return [(keys.is_in(value_keys(values).implode()) & (keys != "")).to_numpy() for values in grouping.groups]
    scale = scale_of(cells)
    if scale is None:
        raise UserError(tr("The column “{name}” does not hold numbers or dates.", name=grouping.column))
    sizes = scale.read(cells)
    return [(sizes >= scale.end(low, False)) & (sizes <= scale.end(high, True)) for low, high in grouping.groups]


def _values_label(values: tuple[str, ...]) -> str:
    return listed(values, _VALUES_LISTED)


def _range_label(ends: tuple[str, ...]) -> str:
    low, high = (end.strip() for end in ends)
    if low and high:
        return low if low == high else tr("{low} to {high}", low=low, high=high)
    return tr("from {low}", low=low) if low else tr("up to {high}", high=high) if high else tr("any")
