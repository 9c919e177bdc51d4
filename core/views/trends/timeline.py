"""Groups along an axis, with gaps where there is no text, and the few eras that they are gathered into."""

import re
from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Flags, Floats, Ints, best_first
from core.caching import cached
from core.columns.columns import Column, column_values, describe_column
from core.columns.offers import column_offer, finest_periods
from core.columns.partition import NO_GROUP, Grouping
from core.errors import UserError
from core.headings import column_title
from core.language import listed, paragraph, tr, tr_count
from core.progress import Progress, silent
from core.statistics.grouped_text import GroupedText, group_text
from core.text.index import Index
from core.views.comparison import groups_method, with_periods_in_the_data

_MOST_ERAS = 7
_MOST_PERIODS = 1000
_SCRAP = 0.1
"""A period with less than this share of the median period's words is a scrap, such as a title page."""
_ROUND_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)
_STRAYS_NAMED = 3


@dataclass(frozen=True, eq=False)
class Era:
    """Consecutive periods that share one list of collocates."""

    label: str
    groups: Ints


@dataclass(frozen=True, eq=False)
class Timeline:
    text: GroupedText

    @cached
    def is_ordered(self) -> bool:
        """Numbers, dates, parts, numbered names such as “Week 2” and the user's own periods have an order.

        Other values are drawn as bars, and nothing can rise or fall over them.
        """
        text, grouping = self.text, self.text.grouping
        if grouping.with_rest or grouping.singled_out or text.is_of_themes:
            return False
        if text.partition.periods or grouping.groups:
            return True
        before_numbers = {found and found[1] for found in (re.match(r"(\D*)\d", label) for label in text.labels)}
        is_numbered = len(before_numbers) == 1 and None not in before_numbers
        return is_numbered or describe_column(text.index.documents, grouping.column).kind != "text"

    @cached
    def numbers(self) -> Ints:
        """Each group's place in the sequence of all periods, with or without text."""
        numbers = self.text.partition.period_numbers
        return np.arange(len(self.text)) if numbers is None else numbers

    @cached
    def spans(self) -> Floats:
        """Where each group starts and ends on the axis."""
        periods = self.text.partition.periods
        return periods.spans(self.numbers) if periods else self.numbers[:, None] + np.array([-0.5, 0.5])

    @cached
    def middles(self) -> Floats:
        return np.asarray(self.spans.mean(axis=1))

    @cached
    def runs(self) -> list[list[int]]:
        """The groups that a line joins. It breaks wherever a period has no text."""
        groups = np.flatnonzero(self.text.words)
        return [run.tolist() for run in np.split(groups, np.flatnonzero(np.diff(self.numbers[groups]) > 1) + 1)]

    @cached
    def sets_scale(self) -> Flags:
        """Scraps do not: one use in a title of seven words would flatten the lines of a whole book."""
        words = self.text.words
        return np.asarray(words >= _SCRAP * np.median(words[words > 0]))

    @property
    def documents(self) -> Ints:
        """How many documents each group has."""
        return self.text.as_documents.sizes

    @cached
    def is_hollow(self) -> Flags:
        """A group of one document is marked, unless all are."""
        return np.asarray((self.documents == 1) & (self.documents.max() > 1))

    @cached
    def eras(self) -> list[Era]:
        """Values without an order are never pooled, so only the largest are eras."""
        labels, periods, numbers = self.text.labels, self.text.partition.periods, self.numbers
        if not self.is_ordered:
            largest = np.sort(best_first(self.text.words.astype(float), _MOST_ERAS))
            return [Era(labels[group], np.array([group])) for group in largest]
        # Years fall into eras at round numbers. Chapters and parts are counted from the first.
        counted = numbers - (numbers[0] if 0 <= numbers[0] <= 1 else 0)
        sizes = (size * 10**power for power in range(20) for size in _ROUND_SIZES)
        size = next(size for size in sizes if np.ptp(counted[[0, -1]] // size) < _MOST_ERAS)
        eras = []
        for groups in np.split(np.arange(len(labels)), np.flatnonzero(np.diff(counted // size)) + 1):
            names = "–".join(dict.fromkeys([labels[groups[0]], labels[groups[-1]]]))
            eras.append(Era(periods.heading(*numbers[groups[[0, -1]]].tolist()) if periods else names, groups))
        return eras

    def ticks(self, most: int) -> dict[float, str]:
        """At most so many places on the axis, and their names."""
        if periods := self.text.partition.periods:
            return periods.ticks(most)
        return dict(list(enumerate(self.text.labels))[:: -(-len(self.text) // most)])

    @property
    def label(self) -> str:
        """The name of all periods together."""
        periods, labels = self.text.partition.periods, self.text.labels
        if periods and self.text.grouping.column:
            return periods.heading(*self.numbers[[0, -1]].tolist())
        return tr("{low} to {high}", low=labels[0], high=labels[-1])

    def method(self) -> str:
        """The periods that were compared, for the methods paragraph."""
        text, periods = self.text, self.text.partition.periods
        if periods is None:
            return groups_method(text)
        sizes = {"n": len(text), "least": text.words.min(), "most": text.words.max()}
        if not text.grouping.column:
            return tr("The text was divided into {n:,} parts, of {least:,} to {most:,} words.", **sizes)
        units = {"year": tr("years"), "month": tr("months"), "day": tr("days"), None: ""}
        divided = tr(
            "The documents were divided by “{column}” ({span}) in steps of {step}, into {n:,} periods of {least:,} to "
            "{most:,} words.",
            column=column_title(text.grouping.column),
            span=self.label,
            step=f"{periods.step:g} {units[periods.unit]}".strip(),
            **sizes,
        )
        return paragraph([divided, *text.notices])

    def remarks(self) -> list[str]:
        if self.documents.max() == 1:
            return [*self.text.notices, tr("Each value rests on one document.")]
        return [*self.text.notices, tr("A hollow mark rests on one document.") if self.is_hollow.any() else ""]


def group_in_order(index: Index, grouping: Grouping, progress: Progress = silent) -> GroupedText:
    """Numbers and dates always get a step where they can, because only then is it known where text is missing."""
    column = describe_column(index.documents, grouping.column) if grouping.column else None
    if column and grouping.kind == "values" and not (grouping.step or grouping.groups):
        grouping = finest_periods(column)
    text = group_text(index, grouping, progress)
    if len(text) > _MOST_PERIODS:
        raise UserError(
            tr("That makes {n:,} periods, too many to draw. Choose a larger step or another column.", n=len(text))
        )
    if not text.words.any():
        raise UserError(tr("The group “{label}” has no words that are counted.", label=text.labels[0]))
    if column is None:
        return text
    if text.partition.periods:
        return with_periods_in_the_data(_without_strays(text, column))
    if column.kind != "text":
        return _in_order_of_size(text, column)
    return text if Timeline(text).is_ordered else _in_order_of_text(text)


def _without_strays(text: GroupedText, column: Column) -> GroupedText:
    """Leaves out the periods of values that lie far from all others, such as a mistyped year."""
    periods, numbers, ends = text.partition.periods, text.partition.period_numbers, column_offer(column).ends
    assert periods and numbers is not None and ends is not None
    first, last = periods.numbers(ends)
    is_kept = (numbers >= first) & (numbers <= last)
    if is_kept.all() or not text.words[is_kept].any():
        return text
    strays = column_values(text.index.documents, column.name).filter(np.append(~is_kept, False)[text.group_of])
    notice = tr_count(
        len(strays),
        "{n} document is left out, because its value lies far from all others: {periods}.",
        "{n} documents are left out, because their values lie far from all others: {periods}.",
        periods=listed(strays.unique(maintain_order=True).to_list(), _STRAYS_NAMED),
    )
    text = _regrouped(text, np.flatnonzero(is_kept))
    kept = replace(text.partition, periods=periods.holding(ends), period_numbers=numbers[is_kept])
    return replace(text, partition=kept, notices=(notice,))


def _in_order_of_size(text: GroupedText, column: Column) -> GroupedText:
    """The user's own periods may have been typed in any order. The rest stays last."""
    values = column.values["value"]
    ranks = column_values(text.index.documents, column.name).replace_strict(values, range(len(values)), default=0)
    middles = text.per_group(ranks.to_numpy()) / np.maximum(text.partition.sizes, 1)
    middles[len(text) - text.grouping.with_rest :] = np.inf
    return _regrouped(text, np.argsort(middles, kind="stable")) if text.grouping.groups else text


def _in_order_of_text(text: GroupedText) -> GroupedText:
    """Names such as presidents or months stand in the order in which the text first has them."""
    groups, firsts = np.unique(text.group_of, return_index=True)
    order = groups[np.argsort(firsts)]
    return text if text.grouping.groups else _regrouped(text, order[order != NO_GROUP])


def _regrouped(text: GroupedText, kept: Ints) -> GroupedText:
    """The text with only these groups, in this order."""
    places = np.full(len(text) + 1, NO_GROUP)
    places[kept] = np.arange(len(kept))
    labels = tuple(text.labels[group] for group in kept)
    groups = replace(text.partition, labels=labels, group_of=places[text.group_of])
    return replace(text, partition=groups, labels=labels)
