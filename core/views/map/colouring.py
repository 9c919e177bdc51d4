"""Colours for the documents on a map, from one of their columns."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Ints
from core.columns.scales import Scale

SHADES = 32
_OUTLIERS = 2
"""This percentage at each end of a scale shares the end's colour, so that one huge value does not flatten the rest."""


@dataclass(frozen=True, eq=False)
class Colouring:
    column: str
    values: pl.Series
    """Each item's cell, which is empty for a word."""
    codes: Ints
    """For each item a shade of the scale, or else an index into `legend`. It is -1 where there is no value."""
    legend: list[str]
    """The two ends of the scale, or else every value, the commonest first."""
    is_scale: bool


def colour_by(column: str, values: pl.Series, scale: Scale | None) -> Colouring:
    """Numbers and dates go on a scale, unless there are only two. Otherwise every value has its own colour."""
    counts = values.filter(values != "").rename("value").value_counts()
    if len(counts) > 2 and scale and not np.isnan(numbers := scale.read(values)).all():
        low, high = np.nanpercentile(numbers, [_OUTLIERS, 100 - _OUTLIERS], method="nearest")
        low, high = (low, high) if low < high else (np.nanmin(numbers), np.nanmax(numbers))
        shades = np.round((numbers.clip(low, high) - low) / ((high - low) or 1) * (SHADES - 1))
        ends = [
            ("≤ " if np.nanmin(numbers) < low else "") + scale.show(float(low)),
            ("≥ " if np.nanmax(numbers) > high else "") + scale.show(float(high)),
        ]
        return Colouring(column, values, np.nan_to_num(shades, nan=-1).astype(int), ends, True)
    legend = counts.sort("count", "value", descending=[True, False])["value"]
    codes = values.replace_strict(legend, range(len(legend)), default=-1, return_dtype=pl.Int64).to_numpy()
    return Colouring(column, values, codes, legend.to_list(), False)
