"""Groups in order along an axis, with gaps where there is no text, and the few eras that they are gathered into."""

from dataclasses import dataclass, replace

import numpy as np

from core.arrays import Flags, Ints
from core.caching import cached
from core.columns.columns import describe_column
from core.columns.offers import finest_periods
from core.columns.partition import NO_GROUP, Grouping
from core.errors import UserError
from core.language import tr
from core.progress import Progress, silent
from core.statistics.grouped_text import GroupedText, group_text
from core.text.index import Index

_MOST_ERAS = 7
_MOST_PERIODS = 1000
_SCRAP = 0.1
"""A period with less than this share of the median period's words is a scrap, such as a title page."""
_ROUND_SIZES = (1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20, 25, 30, 40, 50)


@dataclass(frozen=True, eq=False)
class Era:
    """Consecutive periods that share one list of collocates."""

    label: str
    first: int
    last: int
    """`first` and `last` are times."""
    groups: Ints


@dataclass(frozen=True, eq=False)
class Timeline:
    text: GroupedText
    times: Ints
    """Each group's place on the axis. Neighbouring periods are 1 apart."""
    eras: list[Era]

    @cached
    def runs(self) -> list[list[int]]:
        """The groups that a line joins. It breaks wherever a period has no text."""
        groups = np.flatnonzero(self.text.words)
        return [run.tolist() for run in np.split(groups, np.flatnonzero(np.diff(self.times[groups]) > 1) + 1)]

    @cached
    def sets_scale(self) -> Flags:
        """Scraps do not: one use in a title of seven words would flatten the lines of a whole book."""
        words = self.text.words
        return np.asarray(words >= _SCRAP * np.median(words[words > 0]))

    def remarks(self) -> list[str]:
        """The axis names a period by its start, so the reader must be told if it is longer."""
        first = self.text.labels[0]
        return (
            [tr("The first point is {period}.", period=first)]
            if first.startswith(f"{self.tick(self.times[0])}–")
            else []
        )

    def tick(self, time: int) -> str:
        periods = self.text.partition.periods
        return periods.start(time) if periods else self.text.labels[time]


def timeline(text: GroupedText) -> Timeline:
    periods, numbers = text.partition.periods, text.partition.period_numbers
    times = np.arange(len(text)) if numbers is None else numbers
    # Years fall into eras at round numbers. Chapters and parts are counted from the first.
    origin = int(times[0]) if 0 <= times[0] <= 1 else 0
    sizes = (size * 10**power for power in range(20) for size in _ROUND_SIZES)
    size = next(size for size in sizes if np.ptp((times[[0, -1]] - origin) // size) < _MOST_ERAS)
    era_of = (times - origin) // size
    eras = []
    for groups in np.split(np.arange(len(text)), np.flatnonzero(np.diff(era_of)) + 1):
        first, last = int(times[groups[0]]), int(times[groups[-1]])
        names = dict.fromkeys([text.labels[groups[0]], text.labels[groups[-1]]])
        eras.append(Era(periods.heading(first, last) if periods else "–".join(names), first, last, groups))
    return Timeline(text, times, eras)


def group_in_order(index: Index, grouping: Grouping, progress: Progress = silent) -> GroupedText:
    """Numbers and dates always get a step where they can, because only then is it known where text is missing."""
    is_text = False
    if grouping.kind == "values" and not grouping.step:
        column = describe_column(index.documents, grouping.column)
        is_text, grouping = column.kind == "text", finest_periods(column)
    text = group_text(index, grouping, progress)
    if len(text) > _MOST_PERIODS:
        raise UserError(
            tr("That makes {n:,} periods, too many to draw. Choose a larger step or another column.", n=len(text))
        )
    if not text.words.any():
        raise UserError(tr("The group “{label}” has no words that are counted.", label=text.labels[0]))
    return _in_order_of_text(text) if is_text else text


def _in_order_of_text(text: GroupedText) -> GroupedText:
    """Names that follow one another in the text, as presidents or months do, take that order and not the alphabet's."""
    groups = text.group_of[text.group_of != NO_GROUP]
    order = groups[np.diff(groups, prepend=NO_GROUP) != 0]
    if len(order) != len(text) or len(set(order.tolist())) != len(text):
        return text
    group_of = np.append(np.argsort(order), NO_GROUP)[text.group_of]
    return replace(
        text, partition=replace(text.partition, labels=tuple(text.labels[g] for g in order), group_of=group_of)
    )
