"""What the filter offers for one column: its values, how many documents have each, and which are ticked."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.columns.columns import column_values, describe_column
from core.columns.filtering import passing, values_meeting
from core.columns.keys import value_keys
from core.columns.scales import Scale
from core.documents import Documents
from core.metadata import Condition


@dataclass(frozen=True, eq=False)
class Options:
    column: str
    values: pl.Series
    """The empty value comes last, if a document has it."""
    documents: Ints
    """How many have each value, among those that meet the conditions on the other columns."""
    keys: pl.Series
    scale: Scale | None
    sizes: Floats | None
    ends: tuple[str, str]
    """The least and the greatest number or date."""

    @staticmethod
    def of(documents: Documents, name: str, others: Sequence[Condition] = ()) -> "Options":
        column, cells = describe_column(documents, name), column_values(documents, name)
        values, counts = column.values["value"], column.values["documents"].to_numpy().astype(np.int64)
        if empty := len(cells) - int(counts.sum()):
            values, counts = pl.concat([values, pl.Series([""])]), np.append(counts, empty)
        if others:
            kept = cells.filter(passing(documents, others))
            places = kept.replace_strict(values, range(len(values)), return_dtype=pl.Int64)
            counts = np.bincount(places.to_numpy(), minlength=len(values))
        scale = column.scale
        sizes = scale.read(values) if scale else None
        return Options(column.name, values, counts, value_keys(values), scale, sizes, (column.least, column.most))

    def ticked(self, condition: Condition | None) -> Flags:
        return (
            values_meeting(condition, self.keys, self.scale, self.sizes) if condition else np.ones(len(self.keys), bool)
        )

    def containing(self, text: str) -> Ints:
        return self.keys.str.contains(value_keys([text])[0], literal=True).arg_true().to_numpy()

    def toggled(self, condition: Condition | None, value: int) -> Condition | None:
        """The condition with one tick changed. With all ticks or none there is no condition."""
        ticked = self.ticked(condition)
        ticked[value] = not ticked[value]
        if ticked.all() or not ticked.any():
            return None
        if condition and condition.ranges and ticked[value]:
            return Condition(self.column, (*condition.values, self.values[value]), condition.ranges)
        # The shorter list is named, so that one of two parties reads as “is”, and one speaker left out as “is not”.
        is_negated = bool(2 * ticked.sum() > len(ticked))
        return Condition(self.column, tuple(self.values.filter(ticked != is_negated)), is_negated=is_negated)
