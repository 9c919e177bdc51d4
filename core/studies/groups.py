"""Splits the documents into two groups."""

from dataclasses import dataclass, fields
from typing import Any

import numpy as np

from core.arrays import Flags, Ints
from core.errors import UserError
from core.language import listed, tr
from core.model.build import Build
from core.studies.columns import column_values, describe_column, group_columns, value_keys
from core.studies.scales import scale_of

__all__ = ["Grouping", "assign", "column_values", "describe_column", "group_columns", "two_valued"]

_VALUES_LISTED = 5


@dataclass(frozen=True)
class Grouping:
    """`Grouping(**saved)` restores one from the JSON of `dataclasses.asdict`."""

    kind: str
    """One of "values", "ranges" or "picked"."""
    column: str = ""
    """One of `group_columns`, which has the folder and the file too."""
    first: tuple[str, ...] = ()
    second: tuple[str, ...] = ()
    """A side's values; or its range's two ends as typed, both included, and empty for an open end."""
    picked: tuple[tuple[int, int], ...] = ()
    """Pairs of a source's index and an entry, which stand against all the rest."""

    def __post_init__(self) -> None:
        for field in fields(self):
            object.__setattr__(self, field.name, _frozen(getattr(self, field.name)))
        texts = (self.column, *self.first, *self.second)
        if (
            self.kind not in ("values", "ranges", "picked")
            or not all(isinstance(text, str) for text in texts)
            or (self.kind == "ranges" and (len(self.first), len(self.second)) != (2, 2))
            or any(len(pair) != 2 for pair in self.picked)
        ):
            raise UserError(tr("The two groups are not described completely. Choose them again."))

    @property
    def labels(self) -> tuple[str, str]:
        if self.kind == "picked":
            return tr("Picked documents"), tr("Other documents")
        name = _range_label if self.kind == "ranges" else _listed
        return f"{self.column}: {name(self.first)}", f"{self.column}: {name(self.second)}"


def two_valued(build: Build, column: str) -> Grouping:
    found = describe_column(build, column)
    values = found.values["value"]
    if len(values) == 2:
        return Grouping("values", found.name, (values[0],), (values[1],))
    if values.is_empty():
        raise UserError(tr("The column “{name}” is empty, so it cannot make two groups.", name=found.name))
    raise UserError(
        tr(
            "The column “{name}” needs exactly two values to make two groups, and has {count:,}: {values}.",
            name=found.name,
            count=len(values),
            values=_listed(tuple(values.head(_VALUES_LISTED + 1))),
        )
    )


def assign(build: Build, grouping: Grouping) -> Ints:
    """For each document 0 or 1, or -1 if it is in neither group. Each group has at least one."""
    first, second = _members(build, grouping)
    if (first & second).any():
        raise UserError(tr("Some documents are in both groups. Choose values or ranges that do not overlap."))
    for members, label in zip((first, second), grouping.labels, strict=True):
        if not members.any():
            raise UserError(tr("The group “{label}” has no documents.", label=label))
    return np.select([first, second], [0, 1], -1).astype(np.int8)


def _members(build: Build, grouping: Grouping) -> list[Flags]:
    sides = grouping.first, grouping.second
    if grouping.kind == "picked":
        entries = build.documents.sources.astype(np.int64) << 32 | build.documents.entries
        picked = np.isin(entries, [source << 32 | entry for source, entry in grouping.picked])
        return [picked, ~picked]
    cells = column_values(build, grouping.column)
    if grouping.kind == "values":
        keys = value_keys(cells)
        return [(keys.is_in(value_keys(side).implode()) & (keys != "")).to_numpy() for side in sides]
    scale = scale_of(cells)
    if scale is None:
        raise UserError(tr("The column “{name}” does not hold numbers or dates.", name=cells.name))
    sizes = scale.read(cells)
    return [(sizes >= scale.end(low, False)) & (sizes <= scale.end(high, True)) for low, high in sides]


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list | tuple) else value


def _listed(values: tuple[str, ...]) -> str:
    return listed(values, _VALUES_LISTED)


def _range_label(ends: tuple[str, ...]) -> str:
    low, high = (end.strip() for end in ends)
    if low and high:
        return low if low == high else tr("{low} to {high}", low=low, high=high)
    return tr("from {low}", low=low) if low else tr("up to {high}", high=high) if high else tr("any")
