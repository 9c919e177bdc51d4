"""Reads a column's cells, and the ends of a range, as numbers or dates."""

import re
from calendar import monthrange
from dataclasses import dataclass
from datetime import timedelta

import numpy as np
import polars as pl

from core.arrays import Flags, Floats
from core.columns.series import once_each
from core.dates import (
    EPOCH,
    ORDERS,
    Order,
    UnclearDatesError,
    is_whole_month,
    language_of,
    order_of,
    readings,
    without_times,
)
from core.errors import UserError
from core.language import paragraph, tr
from core.metadata import ColumnType

_LEAST_FITTING = 0.5
"""More than this share of a column's cells have to fit. The others, such as “n/a”, have no value."""
_LEAST_NUMBERS = 0.8
"""Of the cells with digits, so many have to be numbers. Otherwise they are codes, or ranges such as 18–24."""
_CELLS_JUDGED = 1000
"""So many cells show what kind a column is. Whether its day or its month comes first is judged from all."""
_DAY = 86_400
_UNIX_TIMES = 8e8, 2.1e9
"""In seconds, from 1995 to 2036."""
_IDENTIFIER = re.compile(r"(?i:(?<![a-z])(?:[a-z]?id|no|nr|tel)(?![a-z])|number|phone|code)|[a-z]I[dD]|[号號]")
_DATE_NAME = re.compile(r"(?i:(?<![a-z])(?:date|datum|fecha|timestamp)(?![a-z]))|[a-z]Date|дата|Дата|日期|日付|날짜")
_TIME_NAME = re.compile(r"(?i)time|date|created|utc|epoch|时间")
_SPREADSHEET_DAYS = 20_000, 60_000
"""A cell that has lost its format shows its date as the days since 1900. These are from 1954 to 2064."""
_EXCEL_EPOCH = 25_569


@dataclass(frozen=True)
class Scale:
    """How one column writes its values. Dates are counted in days."""

    kind: str
    """One of "numbers" or "dates"."""
    decimal_comma: bool = False
    order: Order | None = None
    """None if the column does not show it."""
    language: str = "en"
    """The language of the months' names."""
    takes_numbers: bool = False
    """Whether a plain number is a date too: a year, a spreadsheet's count of days, or Unix time."""

    def read(self, cells: pl.Series) -> Floats:
        """The cells as numbers, with NaN for one that is no number or date."""
        if self.kind == "numbers":
            return once_each(cells, lambda distinct: _numbers(distinct, self.decimal_comma)).to_numpy()
        return once_each(cells, self._days).to_numpy()

    def show(self, value: float) -> str:
        """Writes a value as text that `end` can read back."""
        if self.kind == "dates":
            return (EPOCH + timedelta(int(value))).isoformat()
        return np.format_float_positional(value, trim="-").replace(".", "," if self.decimal_comma else ".")

    def within(self, sizes: Floats, low: str, high: str) -> Flags:
        """Whether each value lies in a typed range, with both ends included."""
        return np.asarray((sizes >= self.end(low, is_last=False)) & (sizes <= self.end(high, is_last=True)))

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
        cell = f"{year[1]}-{12 if is_last else 1}" if year else without_times(pl.Series([typed]))[0]
        language = self.language if any(readings(cell, self.language)) else language_of([cell])
        try:
            order = self.order or order_of([cell], language)
        except UnclearDatesError as error:
            raise UserError(paragraph([error.doubt, tr("Write it year first, as in 2024-03-31.")])) from None
        day = Scale("dates", False, order, language, self.takes_numbers).read(pl.Series([cell]))[0]
        if np.isnan(day):
            raise UserError(tr("“{value}” is not a date. Write it year first, as in 2024-03-31.", value=typed))
        if is_last and is_whole_month(cell, language):
            first = EPOCH + timedelta(day)
            day += monthrange(first.year, first.month)[1] - 1
        return float(day)

    def _days(self, cells: pl.Series) -> pl.Series:
        def parsed(distinct: pl.Series) -> pl.Series:
            days = [readings(cell, self.language).in_order(self.order) for cell in distinct]
            return pl.Series(days, dtype=pl.Float64)

        if not self.takes_numbers:
            return once_each(without_times(cells), parsed)
        counted = _counted_days(_numbers(cells, False))
        return counted.fill_null(once_each(without_times(cells.set(counted.is_not_null(), "")), parsed))


def scale_of(
    cells: pl.Series, name: str = "", given: ColumnType | None = None, order: Order | None = None
) -> Scale | None:
    """How a column writes its numbers or dates, or None for text. Ambiguous dates raise a `UserError`.

    `given` is what the user has said that the column is, and `order` is for dates that could be read in several.
    """
    cells = cells.filter(cells != "")
    has_digits = cells.str.contains(r"\d")
    if given == "text" or has_digits.sum() <= (0 if given else _LEAST_FITTING * len(cells)):
        return None
    sample = cells.sample(_CELLS_JUDGED, seed=0) if len(cells) > _CELLS_JUDGED else cells
    point, comma = (_numbers(sample, decimal_comma) for decimal_comma in (False, True))
    numbers = Scale("numbers", decimal_comma=comma.count() > point.count())
    is_numeric = max(point.count(), comma.count()) >= _LEAST_NUMBERS * int(sample.str.contains(r"\d").sum())
    if given == "numbers" or (not given and is_numeric and not _are_times(point.drop_nulls(), name)):
        return numbers
    if is_numeric:
        return Scale("dates", takes_numbers=True)
    texts = without_times(sample).to_list()
    language = language_of(texts)
    if given in ORDERS:
        return Scale("dates", False, given, language, takes_numbers=True)
    if not given and sum(set(readings(text, language)) != {None} for text in texts) <= _LEAST_FITTING * len(texts):
        return None
    distinct = without_times(cells.unique(maintain_order=True)).unique(maintain_order=True).to_list()
    return Scale("dates", False, order_of(distinct, language, order), language, takes_numbers=bool(given))


def _numbers(cells: pl.Series, decimal_comma: bool) -> pl.Series:
    point, group = (",", r"\.") if decimal_comma else (r"\.", ",")
    # A blank or an apostrophe can separate thousands, but “05 03 2024” is no number.
    bare = cells.str.normalize("NFKC").str.replace_all(r"\s*[\p{Sc}%]\s*|^['\s]+|\s+$|[\s'’](\d{3})\b", "$1")
    bare = bare.str.replace("−", "-")
    fits = bare.str.contains(rf"^[-+]?(?:\d*|[1-9]\d{{0,2}}(?:{group}\d{{3}})+)(?:{point}\d*)?(?:[eE][-+]?\d\d?)?$")
    return bare.str.replace_all(group, "").str.replace(point, ".").cast(pl.Float64, strict=False).set(~fits, None)


def _are_times(numbers: pl.Series, name: str) -> bool:
    """Whether nearly all are dates such as 20240331 or Unix times that span a day, or may be and are named so."""
    numbers = numbers.filter(numbers > 0)  # Exports write 0 for a time that is not known.
    if numbers.is_empty() or _IDENTIFIER.search(name):
        return False
    if _DATE_NAME.search(name) and numbers.is_between(*_SPREADSHEET_DAYS).all():
        return True
    seconds = _unix_seconds(numbers)
    if _TIME_NAME.search(name) and seconds.is_between(1e8, _UNIX_TIMES[1]).all():
        return True
    times = seconds.filter(seconds.is_between(*_UNIX_TIMES)).to_numpy()
    if len(times) >= 0.9 * len(numbers):
        return bool(np.ptp(times) >= _DAY and times.max() >= 1e9)
    compact = numbers.filter(numbers.is_between(15e6, 21e6)).cast(pl.Int64).cast(pl.String)
    return compact.str.to_date("%Y%m%d", strict=False).count() >= 0.95 * len(numbers)


def _unix_seconds(numbers: pl.Series) -> pl.Series:
    """Unix time is written in seconds, or in thousandths, millionths or billionths of one."""
    thousands = ((numbers.abs().clip(1).log10() - 8) // 3).clip(0)
    return numbers / 1000.0**thousands


def _counted_days(numbers: pl.Series) -> pl.Series:
    """The days that years, a spreadsheet's counts of days and Unix times stand for. Their sizes tell them apart."""
    number, seconds = pl.lit(numbers), pl.lit(_unix_seconds(numbers))
    year = pl.date(number.clip(1000, 2999).cast(pl.Int32), 1, 1).cast(pl.Int32)
    days = pl.coalesce(
        pl.when(number.is_between(1000, 2999)).then(year),
        pl.when(number.is_between(3000, 99_999)).then(number.floor() - _EXCEL_EPOCH),
        pl.when(seconds.is_between(1e8, 1e10)).then(seconds // _DAY),
    )
    return pl.select(days).to_series().cast(pl.Float64)
