"""The filter: which documents are counted, and how to say so."""

import re
from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Flags, Floats
from core.columns.columns import column_named, column_scale, column_values, describe_column
from core.columns.editing import left_out
from core.columns.keys import value_keys
from core.columns.scales import Scale
from core.corpus import Corpus
from core.documents import Documents, count_of
from core.errors import UserError
from core.headings import column_title
from core.language import listed, tr
from core.metadata import Condition
from core.names import folded

_ONE_THEME = "theme: "
"""How the name of a theme's own column of 1 and 0 starts."""
_VALUES_LISTED = 12
_RANGE = re.compile(r"(?=.*\d)(|[^.]*\d.*?)\.\.(|.*\d.*)")


def counted(documents: Documents) -> Flags:
    """Whether each document passes the filter and is not left out."""
    passes = passing(documents)
    if documents.corpus.filter and not passes.any():
        raise UserError(_why_none(documents))
    return passes & ~left_out(documents)


def passing(documents: Documents, conditions: Sequence[Condition] | None = None) -> Flags:
    """Whether each document meets all these conditions, or else those of its corpus's filter."""
    passes = np.ones(len(documents), bool)
    for condition in documents.corpus.filter if conditions is None else conditions:
        passes &= meeting(documents, condition)
    return passes


def meeting(documents: Documents, condition: Condition) -> Flags:
    try:
        cells = column_values(documents, condition.column)
    except UserError as error:
        raise UserError(tr("The filter cannot be applied. {reason}", reason=error)) from None
    distinct, scale = cells.unique(), column_scale(documents, condition.column) if condition.ranges else None
    meets = values_meeting(condition, value_keys(distinct), scale, scale.read(distinct) if scale else None)
    return np.asarray(cells.is_in(distinct.filter(meets).implode()).to_numpy())


def values_meeting(condition: Condition, keys: pl.Series, scale: Scale | None, sizes: Floats | None) -> Flags:
    """Which values meet the condition, given their keys and, for numbers and dates, their sizes."""
    meets = keys.is_in(value_keys(condition.values).implode()).to_numpy()
    for low, high in condition.ranges:
        if scale is None or sizes is None:
            raise UserError(tr("The column “{name}” does not hold numbers or dates.", name=condition.column))
        meets = meets | scale.within(sizes, low, high)
    return np.asarray(meets != condition.is_negated)


def parse_conditions(typed: Sequence[str]) -> tuple[Condition, ...]:
    """Reads `COLUMN=VALUE` and `COLUMN=LOW..HIGH`. Those for one column become one condition."""
    found: dict[str, Condition] = {}
    for text in typed:
        column, equals, value = (part.strip() for part in text.partition("="))
        if not (column and equals):
            raise UserError(tr("“{text}” is no condition. Write COLUMN=VALUE or COLUMN=LOW..HIGH.", text=text))
        old = found.get(folded(column), Condition(column))
        if ends := _RANGE.fullmatch(value):
            found[folded(column)] = Condition(old.column, old.values, (*old.ranges, (ends[1], ends[2])))
        else:
            found[folded(column)] = Condition(old.column, (*old.values, value), old.ranges)
    return tuple(found.values())


def condition_on(corpus: Corpus, column: str) -> Condition | None:
    return next((condition for condition in corpus.filter if folded(condition.column) == folded(column)), None)


def filter_without(corpus: Corpus, *columns: str) -> tuple[Condition, ...]:
    return tuple(condition for condition in corpus.filter if folded(condition.column) not in map(folded, columns))


def describe_conditions(conditions: Sequence[Condition], most: int | None = None) -> str:
    """Such as “party is Democratic and year is 1960 to 1980”. With `most`, only so many values of each are named."""
    clauses = []
    for condition in conditions:
        options = [*(value or tr("empty") for value in condition.values), *map(range_label, condition.ranges)]
        values = listed(options, most) if most and len(options) > most else tr(" or ").join(options) or tr("nothing")
        said = {"column": column_title(condition.column), "values": values}
        if condition.is_negated:
            clauses.append(tr("{column} is not {values}", **said))
        elif condition.column.startswith(_ONE_THEME) and options == ["1"]:
            clauses.append(tr("themes include {name}", name=condition.column.removeprefix(_ONE_THEME)))
        else:
            clauses.append(tr("{column} is {values}", **said))
    return tr(" and ").join(clauses)


def describe_filter(corpus: Corpus) -> str:
    """A sentence for the methods paragraph, or nothing if there is no filter."""
    if not corpus.filter:
        return ""
    return tr("Only documents whose {conditions} were counted.", conditions=describe_conditions(corpus.filter))


def describe_share(documents: Documents) -> str:
    """Such as “All 61 chapters” or “12 of 65 files”."""
    count, total, kinds = len(documents), len(documents.everything), documents.kinds
    if chapters := _whole_chapters(documents):
        kinds, (count, total) = {"chapter"}, chapters
    all_of_them = count_of(total, kinds)
    if count < total:
        return tr("{count:,} of {documents}", count=count, documents=all_of_them)
    return tr("All {documents}", documents=all_of_them) if total > 1 else all_of_them


def range_label(ends: Sequence[str]) -> str:
    low, high = (end.strip() for end in ends)
    if low and high:
        return low if low == high else tr("{low} to {high}", low=low, high=high)
    return tr("from {low}", low=low) if low else tr("up to {high}", high=high) if high else tr("any")


def _whole_chapters(documents: Documents) -> tuple[int, int] | None:
    """How many of a book's chapters are counted, and how many it has, unless only a part of one is counted."""
    everything = documents.everything
    if len(documents.corpus.sources) > 1 or not everything.outline.headings:
        return None
    sizes = np.bincount(everything.outline.chapters)
    kept = np.bincount(documents.outline.chapters, minlength=len(sizes))
    return (int(np.count_nonzero(kept[1:])), len(sizes) - 1) if ((kept == 0) | (kept == sizes)).all() else None


def _why_none(documents: Documents) -> str:
    conditions = documents.corpus.filter
    said = tr("There is no document whose {conditions}.", conditions=describe_conditions(conditions, _VALUES_LISTED))
    for condition in conditions:
        if not meeting(documents, condition).any():
            values = describe_column(documents, condition.column).values["value"].head(_VALUES_LISTED + 1).to_list()
            name = column_named(documents, condition.column)
            return said + " " + tr("“{name}” has: {values}.", name=name, values=listed(values, _VALUES_LISTED))
    return said
