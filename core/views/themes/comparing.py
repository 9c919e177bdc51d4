"""Sets the themes against a column: their shares in each group, and how a rating differs with and without each."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
import polars as pl

from core.arrays import Flags, Floats, Ints
from core.caching import cached
from core.coding.estimates import scaled_to
from core.columns.columns import Column, column_scale, column_values
from core.columns.offers import ColumnOffer, finest_periods
from core.columns.partition import NO_GROUP, Grouping, Partition, equal_parts, partition
from core.errors import UserError
from core.language import tr
from core.progress import Progress, silent
from core.statistics.shares import ShareMarks, mark_shares
from core.views.themes.cards import make_cards
from core.views.themes.themes import Themes

SMALL_GROUP = 10
"""The share in a smaller group is mostly chance, so a figure gives its count and no colour."""
MOST_VALUES = 30
"""A column of names with more values is no rating."""
_RATING_NAMES = r"(?i)star|rating|score|nps|satisf|recommend|grade|label|sentiment|星|评分|满意|得分"
_QUOTED_TOKENS = 14
_MOST_GROUPS, _MOST_PERIODS = 12, 100


@dataclass(frozen=True, eq=False)
class Breakdown:
    """How many units of each group have each theme."""

    themes: Themes
    grouping: Grouping
    groups: Partition
    """Of the themes' base."""
    marks: ShareMarks | None
    """None if there are no two groups to compare."""

    @cached
    def counts(self) -> Ints:
        """The themes' rows by groups."""
        return np.array([self._by_group(own)[1:] for own in self.themes.has.T])

    @cached
    def sizes(self) -> Ints:
        return self.groups.sizes

    @cached
    def shares(self) -> Floats:
        """Like `counts`. Those of a checked theme are scaled to come to its corrected share."""
        sizes, found = self._by_group(slice(None)), []
        for row, own in zip(self.themes.rows, self.themes.has.T, strict=True):
            shares = self._by_group(own) / np.maximum(sizes, 1)
            found.append(scaled_to(shares, sizes, row.share) if row.check else shares)
        return np.array(found)[:, 1:]

    def _by_group(self, units: Flags | slice) -> Ints:
        """How many of these units are in no group, and then in each."""
        return np.bincount(self.groups.group_of[units] + 1, minlength=len(self.groups) + 1)

    @cached
    def signs(self) -> Ints:
        """Like `counts`: 1 where a share is higher than in the other groups beyond chance, -1 where lower, else 0."""
        return self.marks.signs if self.marks else np.zeros_like(self.counts)

    @cached
    def shown(self) -> Ints:
        """The groups that a figure has room for: the largest, in their own order."""
        largest = np.argsort(-self.sizes, kind="stable")[: _MOST_PERIODS if self.groups.periods else _MOST_GROUPS]
        return np.sort(largest[self.sizes[largest] > 0])

    @cached
    def highest_share(self) -> float:
        """What a figure's scale must reach. Small groups do not count, nor do the units without a theme."""
        return float(self.shares[:-1, self.shown[self.sizes[self.shown] >= SMALL_GROUP]].max(initial=0)) or 1.0

    def units_of(self, group: int) -> Ints:
        return self.themes.base[self.groups.members(group)]

    def table(self) -> pl.DataFrame:
        rows, groups = np.indices(self.counts.shape).reshape(2, -1)
        return pl.DataFrame(
            {
                "theme": pl.Series([theme.name for theme in self.themes.rows]).gather(rows),
                "group": pl.Series(self.groups.labels).gather(groups),
                "passages" if self.themes.coding.units.are_passages else "documents": self.counts.ravel(),
                "out_of": self.sizes[groups],
                "share": self.shares.ravel(),
                "differs": pl.Series([tr("lower"), None, tr("higher")]).gather(self.signs.ravel() + 1),
            }
        )


def break_down(themes: Themes, grouping: Grouping, progress: Progress = silent) -> Breakdown:
    index, units, base = themes.index, themes.coding.units, themes.base
    documents = themes.document_of[base]
    if units.are_passages and grouping.kind == "parts":
        groups = equal_parts((units.ends - units.starts)[base], int(grouping.step))
    else:
        groups = partition(index.documents, grouping)
        groups = replace(groups, group_of=groups.group_of[documents])
    can_differ = len(np.unique(groups.group_of[groups.group_of != NO_GROUP])) > 1
    marks = mark_shares(index, groups, themes.has, documents, progress) if can_differ else None
    return Breakdown(themes, grouping, groups, marks)


@dataclass(frozen=True)
class Rating:
    column: str
    value: str | None = None
    """With a value, the rating is the share of documents that have it. Without, it is the column's mean."""


def ratings_among(offers: Sequence[ColumnOffer]) -> list[Column]:
    """The columns that could be ratings, the likeliest first."""
    columns = [
        offer.column
        for offer in offers
        if not (offer.is_time or _names_documents(offer))
        and (offer.column.kind == "numbers" or len(offer.column.values) <= MOST_VALUES)
    ]
    return sorted(
        columns,
        key=lambda own: (not re.search(_RATING_NAMES, own.name), own.kind != "numbers", len(own.values) > MOST_VALUES),
    )


def _names_documents(offer: ColumnOffer) -> bool:
    """Many whole numbers of which none comes twice are IDs. Scores and counts repeat, or have decimals."""
    column = offer.column
    if column.kind != "numbers":
        return offer.is_identifier
    is_unique = len(column.values) > MOST_VALUES and column.values["documents"].max() == 1
    return is_unique and bool(finest_periods(column).step)


def usual_rating(column: Column) -> Rating:
    return Rating(column.name, None if column.kind == "numbers" else column.values["value"][0])


def offered_rating(chosen: Rating | None, columns: Sequence[Column]) -> Rating:
    """The user's earlier choice, unless its column or its value has gone."""
    column = next((column for column in columns if chosen and column.name == chosen.column), columns[0])
    is_there = chosen and column.name == chosen.column and chosen.value in column.values["value"]
    return chosen if chosen and is_there else usual_rating(column)


@dataclass(frozen=True, eq=False)
class Effects:
    """Each array but `ratings` has one value for each of the themes' rows. A mean of nothing is NaN."""

    themes: Themes
    rating: Rating
    ratings: Floats
    """For each unit of the base, or NaN."""
    counts: Ints
    """How many units with a rating have the theme."""
    with_theme: Floats
    without: Floats
    quotations: dict[int, list[tuple[str, str]]]
    """For each theme's key, a unit with its lowest rating and one with its highest: the column's cell and the text."""

    @property
    def rated(self) -> int:
        return int(np.isfinite(self.ratings).sum())

    def table(self) -> pl.DataFrame:
        return pl.DataFrame(
            {
                "theme": [theme.name for theme in self.themes.rows],
                "passages" if self.themes.coding.units.are_passages else "documents": self.counts,
                "share": self.counts / self.rated,
                "with": self.with_theme,
                "without": self.without,
                "difference": self.with_theme - self.without,
            }
        ).fill_nan(None)


def find_effects(themes: Themes, rating: Rating, progress: Progress = silent) -> Effects:
    cells = column_values(themes.index.documents, rating.column)
    if rating.value is not None:
        ratings = np.where((cells == "").to_numpy(), np.nan, (cells == rating.value).to_numpy())
    elif (scale := column_scale(themes.index.documents, rating.column)) and scale.kind == "numbers":
        ratings = scale.read(cells)
    else:
        raise UserError(tr("The column “{name}” does not hold numbers.", name=rating.column))
    ratings = ratings[themes.document_of[themes.base]]
    is_rated = np.isfinite(ratings)
    if not is_rated.any():
        raise UserError(tr("No document that is counted has a value in “{name}”.", name=rating.column))
    has, known = themes.has[is_rated], ratings[is_rated]
    counts, sums = has.sum(axis=0), known @ has
    with np.errstate(divide="ignore", invalid="ignore"):
        without = np.where(counts < len(known), (known.sum() - sums) / (len(known) - counts), np.nan)
        with_theme = sums / counts
    quotations = {}
    for theme, own in zip(themes.rows, themes.has.T & is_rated, strict=True):
        units = _at_both_ends(themes, ratings, np.flatnonzero(own))
        said = [f"{rating.column} {cell}" for cell in cells.gather(themes.document_of[units])]
        texts = [card.text for card in make_cards(themes, units, progress)]
        quotations[theme.key] = list(zip(said, texts, strict=True))
    return Effects(themes, rating, ratings, counts, with_theme, without, quotations)


def _at_both_ends(themes: Themes, ratings: Floats, rows: Ints) -> Ints:
    """Of these rows of the base, a unit with the lowest rating and one with the highest. Short ones come first."""
    units = themes.base[rows]
    misfit = np.abs(themes.coding.units.ends[units] - themes.coding.units.starts[units] - _QUOTED_TOKENS)
    ends = [units[np.lexsort((misfit, sign * ratings[rows]))[:1]] for sign in (1, -1)]
    return np.array(list(dict.fromkeys(np.concatenate(ends).tolist())), int)
