"""Reads a column's cells, and the ends of a range, as numbers or dates."""

import re
from dataclasses import dataclass
from datetime import date, timedelta

import numpy as np
import polars as pl

from core.arrays import Floats
from core.columns.series import once_each
from core.errors import UserError
from core.language import tr

_MOSTLY = 0.8
"""A column may have some cells such as “n/a” and still be one of numbers or dates."""
_CELLS_JUDGED = 5000
"""So many cells show what kind a column is. Whether its day or its month comes first is judged from all."""
_TIME = r"(?i)(?:[\sT,]+(?:at |[上下]午\s*)?\d{1,2}:\d\d.*?)( \d{4})?$"
"""A time of day. Twitter writes the year after it."""
_NAMED = ("%Y %m %d", "%d %B %Y", "%B %d %Y", "%Y %B %d", "%d %B %y", "%B %d %y")
_EPOCH = date(1970, 1, 1)


@dataclass(frozen=True)
class Scale:
    """How one column writes its values. Dates are counted in days."""

    kind: str
    """One of "numbers" or "dates"."""
    decimal_comma: bool = False
    day_first: bool | None = None
    """None if the column does not show it."""

    def read(self, cells: pl.Series) -> Floats:
        """The cells as numbers, with NaN for one that is no number or date."""

        def sizes(distinct: pl.Series) -> pl.Series:
            if self.kind == "numbers":
                return _numbers(distinct, self.decimal_comma)
            return _days(distinct, bool(self.day_first)).cast(pl.Float64)

        return once_each(cells if self.kind == "numbers" else _without_times(cells), sizes).to_numpy()

    def show(self, value: float) -> str:
        """Writes a value as text that `end` can read back."""
        if self.kind == "dates":
            return (_EPOCH + timedelta(int(value))).isoformat()
        return np.format_float_positional(value, trim="-").replace(".", "," if self.decimal_comma else ".")

    def end(self, typed: str, is_last: bool) -> float:
        """One end of a range. Nothing leaves it open; a year or a month covers all its days."""
        typed = typed.strip()
        if not typed:
            return np.inf if is_last else -np.inf
        if self.kind == "numbers":
            value = self.read(pl.Series([typed]))[0]
            value = _numbers(pl.Series([typed]), not self.decimal_comma)[0] if np.isnan(value) else value
            if value is None:
                raise UserError(tr("“{value}” is not a number.", value=typed))
            return float(value)
        year = re.fullmatch(r"(\d{4})\s*年?", typed)
        cell = pl.Series([f"{year[1]}-{12 if is_last else 1}" if year else typed])
        day_first = _day_first(cell) if self.day_first is None else self.day_first
        day = _days(cell, bool(day_first))
        if day[0] is None:
            raise UserError(tr("“{value}” is not a date. Write it year first, as in 2024-03-31.", value=typed))
        if is_last and _months(_fields(cell))[0] is not None:
            day = day.dt.month_end()
        return float(day.cast(pl.Int32)[0])


def scale_of(cells: pl.Series) -> Scale | None:
    """How a column writes its numbers or dates, or None for text. Ambiguous dates raise a `UserError`."""
    cells = cells.filter(cells != "")
    if not len(cells) or cells.str.contains(r"\d").sum() < _MOSTLY * len(cells):
        return None
    every, cells = cells, cells.sample(_CELLS_JUDGED, seed=0) if len(cells) > _CELLS_JUDGED else cells
    point, comma = (_numbers(cells, decimal_comma).count() for decimal_comma in (False, True))
    if max(point, comma) >= _MOSTLY * len(cells):
        return Scale("numbers", decimal_comma=comma > point)
    if max(_days(cells, day_first).count() for day_first in (False, True)) >= _MOSTLY * len(cells):
        return Scale("dates", day_first=_day_first(_without_times(every)))
    return None


def _numbers(cells: pl.Series, decimal_comma: bool) -> pl.Series:
    point, group = (",", r"\.") if decimal_comma else (r"\.", ",")
    bare = cells.str.normalize("NFKC").str.replace_all(r"[\p{Sc}%\s'’]", "").str.replace("−", "-")
    fits = bare.str.contains(rf"^[-+]?(?:\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+)(?:{point}\d*)?(?:[eE][-+]?\d\d?)?$")
    return bare.str.replace_all(group, "").str.replace(point, ".").cast(pl.Float64, strict=False).set(~fits, None)


def _without_times(cells: pl.Series) -> pl.Series:
    """Drops the times of day, which leaves far fewer distinct dates to parse."""
    return once_each(cells, lambda distinct: distinct.str.replace(_TIME, "$1"))


def _fields(cells: pl.Series) -> pl.Series:
    """A date's day, month and year in their own order, with one blank between them."""
    text = cells.str.normalize("NFKC").str.replace(_TIME, "$1").str.to_lowercase()
    text = text.str.replace(r"^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*", "").str.replace(r"\bsept\b", "sep")
    return (
        text.str.replace_all(r"(\d)(?:st|nd|rd|th)\b|\bof\b|[-/.,年月日号년월일]", "$1 ")
        .str.replace_all(r"\s+", " ")
        .str.strip_chars()
    )


def _parsed(fields: pl.Series, formats: tuple[str, ...]) -> pl.Series:
    tried = [pl.lit(fields).str.to_date(form, strict=False) for form in formats]
    # %Y also takes a year of two digits, or a day, as one of the first centuries.
    return pl.select(pl.coalesce(pl.when(day.dt.year().is_between(1000, 9999)).then(day) for day in tried)).to_series()


def _months(fields: pl.Series) -> pl.Series:
    return _parsed(fields + " 1", ("%Y %m %d", "%m %Y %d", "%B %Y %d"))


def _days(cells: pl.Series, day_first: bool) -> pl.Series:
    fields, order = _fields(cells), "%d %m" if day_first else "%m %d"
    return _months(fields).fill_null(_parsed(fields, (*_NAMED, f"{order} %Y", f"{order} %y")))


def _refuse_short_year_first(cells: pl.Series) -> None:
    """21-03-05 usually ends with the year, but not if its last number varies more than its first, as days do."""
    fields = _fields(cells)
    short = fields.str.contains(r"^\d\d \d\d? \d\d?$")
    fields = fields.filter(short)
    if fields.str.head(2).n_unique() < fields.str.tail(2).n_unique() and not _parsed(fields, ("%y %m %d",)).has_nulls():
        raise UserError(
            tr(
                "The date “{value}” could have the year first or last. Write years in full, as in 2024-03-31.",
                value=cells.filter(short)[0],
            )
        )


def _day_first(cells: pl.Series) -> bool | None:
    cells = cells.unique(maintain_order=True)
    _refuse_short_year_first(cells)
    by_day, by_month = _days(cells, True), _days(cells, False)
    only_day, only_month = (by_day.is_not_null() & by_month.is_null()), (by_month.is_not_null() & by_day.is_null())
    if only_day.any() != only_month.any():
        return bool(only_day.any())
    if len(unclear := cells.filter((by_day != by_month).fill_null(False))):
        raise UserError(
            tr(
                "The date “{value}” could have the day first or the month first. "
                "Write dates year first, as in 2024-03-31.",
                value=unclear[0],
            )
        )
    if only_day.any():
        raise UserError(
            tr("Some dates have the day first and others the month. Write them year first, as in 2024-03-31.")
        )
    return None
