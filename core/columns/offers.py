"""Which column, and which step, a view offers before the user has chosen."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count

import numpy as np

from core.arrays import Floats
from core.columns.columns import Column, column_names, describe_column
from core.columns.file_names import FILE, FOLDER
from core.columns.partition import Grouping
from core.columns.periods import Periods, Unit, usual_ends
from core.documents import Documents
from core.progress import Progress, silent

_FEW_VALUES = 30
_GROUPS_WANTED, _PERIODS_WANTED = 10, 16
_PARTS_OF_THE_TEXT = 12
_TIME_NAMES = r"(?i)chapter|year|period|decade|month|week|episode|season|volume|[年月周章期]"
_DATE_STEPS: tuple[tuple[int, Unit], ...] = ((1, "day"), (7, "day"), (1, "month"), (3, "month"), (6, "month"))


@dataclass(frozen=True, eq=False)
class ColumnOffer:
    column: Column
    as_groups: Grouping
    as_periods: Grouping
    is_identifier: bool
    """Whether nearly every document has a value of its own."""
    is_time: bool
    ends: Floats | None = None
    """The lowest and the highest number or date. Those of a time leave out its strays."""
    is_derived: bool = False
    """Whether it was made from the words, as the themes are. Its groups then differ in their words by design."""


def column_offers(documents: Documents, progress: Progress = silent) -> list[ColumnOffer]:
    """One offer for each column that has at least two values."""
    offers = []
    for name in column_names(documents):
        progress("", 0)
        if len((column := describe_column(documents, name)).values) > 1:
            offers.append(replace(column_offer(column), is_derived=name in documents.derived))
    return offers


def still_offered(grouping: Grouping | None, offers: Sequence[ColumnOffer]) -> Grouping | None:
    """The user's earlier choice, unless its column has gone."""
    is_gone = grouping and grouping.column and all(offer.column.name != grouping.column for offer in offers)
    return None if is_gone else grouping


def first_groups(offers: Sequence[ColumnOffer]) -> Grouping | None:
    """A column of a few names is best, then one of a few numbers. An identifier and the themes come last."""

    def rank(offer: ColumnOffer) -> tuple[bool, ...]:
        column = offer.column
        has_many = len(column.values) > _FEW_VALUES
        is_vague = offer.is_identifier and not offer.is_time
        is_last = offer.is_derived or (is_vague and has_many)
        return is_last, has_many, is_vague, column.kind != "text", column.name in (FILE, FOLDER)

    return min(offers, key=rank).as_groups if offers else None


def first_periods(offers: Sequence[ColumnOffer]) -> Grouping:
    return next((offer.as_periods for offer in offers if offer.is_time), through_the_text())


def finest_periods(column: Column) -> Grouping:
    """Each day or whole number is a period. Other values stay as they are."""
    is_whole = column.scale is not None and not np.nansum(column.scale.read(column.values["value"]) % 1)
    return Grouping("values", column.name, step=int(is_whole), unit="day")


def through_the_text() -> Grouping:
    return Grouping("parts", step=_PARTS_OF_THE_TEXT)


def column_offer(column: Column) -> ColumnOffer:
    values, by_value = column.values["value"], Grouping("values", column.name)
    is_identifier = len(values) > 0.8 * int(column.values["documents"].sum())
    if column.scale is None:
        return ColumnOffer(column, by_value, by_value, is_identifier, False)
    sizes = column.scale.read(values)
    are_whole, known = not np.nansum(sizes % 1), ~np.isnan(sizes)
    usual = usual_ends(sizes[known], column.values["documents"].to_numpy()[known])
    are_years = are_whole and usual[0] >= 1000 and usual[1] <= 2100
    is_time = column.kind == "dates" or are_years or bool(re.search(_TIME_NAMES, column.name))
    ends = usual if is_time else sizes[known][[0, -1]]

    def stepped(most: int) -> Grouping:
        found = next(p for p in _steps(column.kind, ends, are_whole) if np.ptp(p.numbers(ends)) < most)
        return Grouping("values", column.name, step=found.step, unit=found.unit or "year")

    as_groups = by_value if len(values) <= _GROUPS_WANTED + 2 else stepped(_GROUPS_WANTED)
    return ColumnOffer(column, as_groups, stepped(_PERIODS_WANTED), is_identifier, is_time, ends)


def _steps(kind: str, ends: Floats, are_whole: bool) -> Iterator[Periods]:
    """Round steps, from the finest up."""
    if kind == "dates":
        yield from (Periods(step, unit) for step, unit in _DATE_STEPS)
    finest = 0 if are_whole else int(np.floor(np.log10(np.ptp(ends) or 1))) - 2
    for power in count(finest):
        yield from (Periods(digit * 10.0**power, "year" if kind == "dates" else None) for digit in (1, 2, 5))
