"""Divides the documents into any number of groups. Colours, keywords, trends and tests all start from this."""

from dataclasses import dataclass, field
from typing import Literal

import numpy as np
import polars as pl

from core.anchors import Anchors
from core.arrays import Flags, Floats, Ints
from core.columns.anchoring import values_of
from core.columns.columns import column_scale, column_values, describe_column
from core.columns.filtering import range_label
from core.columns.keys import value_keys
from core.columns.periods import Periods, Unit
from core.columns.scales import Scale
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
    periods: Periods | None = None
    period_numbers: Ints | None = None
    """The period that each group is, if the grouping has a step. Periods without documents are no groups."""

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

    kind: Literal["values", "ranges", "picked", "parts"]
    """The kind `parts` cuts the text into `step` equal parts, and needs no column."""
    column: str = ""
    groups: tuple[tuple[str, ...], ...] = ()
    """Each group's values; or its range's two ends as typed, both included, and empty for an open end.

    With no groups, each value of the column is one.
    """
    picked: Anchors = field(default=Anchors("picked"))
    """The documents that stand against all the rest."""
    step: float = 0
    """Unless it is 0, it joins a column's numbers or dates into ranges that start at its multiples."""
    unit: Unit = "year"
    """What the step counts in a column of dates."""
    with_rest: bool = False
    """Whether the documents that have some other value form one more group."""
    singled_out: str = ""
    """The label of a group that stands against all the others together."""

    def __post_init__(self) -> None:
        if not 0 <= self.step < np.inf or (self.kind == "parts" and self.step < 1):
            raise UserError(tr("The step must be a number above 0."))
        if self.kind == "ranges" and (not self.groups or any(len(ends) != 2 for ends in self.groups)):
            raise UserError(tr("The groups are not described completely. Choose them again."))

    @property
    def labels(self) -> tuple[str, ...]:
        if self.kind == "picked":
            return tr("Picked documents"), tr("Other documents")
        name = range_label if self.kind == "ranges" else _values_label
        own = tuple(map(name, self.groups))
        return (*own, tr("All others")) if self.with_rest else own


def partition(documents: Documents, grouping: Grouping) -> Partition:
    """Applies a grouping to the documents. Each group of the result has at least one document."""
    found = _all_groups(documents, grouping)
    if grouping.singled_out not in found.labels:
        return found
    is_other = found.group_of != found.labels.index(grouping.singled_out)
    return Partition((grouping.singled_out, tr("All others")), np.where(found.group_of == NO_GROUP, NO_GROUP, is_other))


def _all_groups(documents: Documents, grouping: Grouping) -> Partition:
    if grouping.kind == "parts":
        return equal_parts(documents.ends - documents.starts, int(grouping.step))
    if grouping.kind == "values" and not grouping.groups:
        return _by_period(documents, grouping) if grouping.step else _by_value(documents, grouping.column)
    members = _members(documents, grouping)
    if (np.sum(members, axis=0) > 1).any():
        raise UserError(tr("Some documents are in several groups. Choose values or ranges that do not overlap."))
    for own, label in zip(members, grouping.labels, strict=True):
        if not own.any():
            raise UserError(tr("The group “{label}” has no documents.", label=label))
    return Partition(grouping.labels, np.select(members, list(range(len(members))), NO_GROUP))


def equal_parts(lengths: Ints, parts: int) -> Partition:
    """Each of these consecutive pieces of text belongs to the part that holds its middle."""
    middles = (np.cumsum(lengths, dtype=np.int64) - lengths / 2) / (lengths.sum(dtype=np.int64) + 1)
    numbers, group_of = np.unique((middles * parts).astype(np.int64) + 1, return_inverse=True)
    labels = tuple(tr("Part {n}", n=number) for number in numbers)
    return Partition(labels, group_of, Periods(1, least=1, most=parts), numbers)


def _by_value(documents: Documents, column: str) -> Partition:
    described = describe_column(documents, column)
    values = described.values["value"]
    if described.kind == "text" and len(values) > 2:  # "Week 2" comes before "Week 10".
        padded = values.str.replace_all(r"\d+", "000000000$0").str.replace_all(r"0*(\d{10})", "$1")
        values = values.gather(padded.arg_sort())
    cells = column_values(documents, column)
    groups = cells.replace_strict(values, range(len(values)), default=NO_GROUP, return_dtype=pl.Int64)
    return Partition(tuple(values), groups.to_numpy())


def _by_period(documents: Documents, grouping: Grouping) -> Partition:
    scale, sizes = _sizes(documents, grouping.column)
    known, is_whole_step = np.isfinite(sizes), grouping.step % 1 == 0
    if scale.kind == "dates" and not is_whole_step:
        raise UserError(tr("The step for dates must be a whole number."))
    if np.abs(sizes[known]).max() > grouping.step * 1e15:
        raise UserError(tr("The step is too small for the numbers in “{name}”.", name=grouping.column))
    unit = grouping.unit if scale.kind == "dates" else None
    periods = Periods(grouping.step, unit, is_whole_step and not (sizes[known] % 1).any()).holding(sizes[known])
    group_of = np.full(len(documents), NO_GROUP)
    numbers, group_of[known] = np.unique(periods.numbers(sizes[known]), return_inverse=True)
    return Partition(tuple(periods.label(number, number) for number in numbers), group_of, periods, numbers)


def _members(documents: Documents, grouping: Grouping) -> list[Flags]:
    if grouping.kind == "picked":
        picked = values_of(documents, grouping.picked).is_not_null().to_numpy()
        return [picked, ~picked]
    cells = column_values(documents, grouping.column)
    if grouping.kind == "values":
        keys = value_keys(cells)
        has_value = (keys != "").to_numpy()
        members = [keys.is_in(value_keys(values).implode()).to_numpy() & has_value for values in grouping.groups]
    else:
        scale, sizes = _sizes(documents, grouping.column)
        has_value = np.isfinite(sizes)
        members = [scale.within(sizes, low, high) for low, high in grouping.groups]
    return [*members, has_value & ~np.any(members, axis=0)] if grouping.with_rest else members


def _sizes(documents: Documents, column: str) -> tuple[Scale, Floats]:
    scale = column_scale(documents, column)
    if scale is None or np.isnan(sizes := scale.read(column_values(documents, column))).all():
        raise UserError(tr("The column “{name}” does not hold numbers or dates.", name=column))
    return scale, sizes


def _values_label(values: tuple[str, ...]) -> str:
    return listed(values, _VALUES_LISTED)
