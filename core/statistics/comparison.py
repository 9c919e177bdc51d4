"""Compares how two groups of documents use words."""

from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Ints
from core.columns.partition import Grouping, partition
from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.progress import Progress, as_share, silent
from core.statistics.context_change import LEAST_UNITS, LEAST_USES, find_changes
from core.statistics.group_vectors import GroupVectors, WordInGroup, context_axes, group_vectors
from core.statistics.keyness import find_keywords
from core.statistics.sampling_units import find_units, subset_of
from core.text.scanning import tally


@dataclass(frozen=True, eq=False)
class Comparison:
    labels: tuple[str, ...]
    sides: Ints
    """For each document 0 or 1, or -1 if it is in neither group."""
    by_passages: bool
    """Whether passages were shuffled, for lack of documents."""
    changes: pl.DataFrame
    """`word, change, significant, evidence, p_value, uses_a, uses_b, row` of the judged words, strongest first.

    A change of 1 is as large as the difference between two unrelated words. Evidence is what chance leaves of it.
    """
    frequencies: pl.DataFrame
    """`word, side, times, significant, evidence, p_value, uses_a, uses_b, row`, strongest first."""
    groups: tuple[GroupVectors, GroupVectors]

    @property
    def too_rare(self) -> int:
        """How many of the words that the groups use are not in `changes`."""
        return int(np.count_nonzero(self.groups[0].uses + self.groups[1].uses)) - len(self.changes)

    def word(self, row: int, count: int = 10) -> tuple[WordInGroup, WordInGroup]:
        return self.groups[0].word(row, count), self.groups[1].word(row, count)

    def why_not_judged(self, row: int) -> str | None:
        if row in self.changes["row"]:
            return None
        word = self.groups[0].model.words[int(row)]
        uses, label = min((int(group.uses[row]), label) for group, label in zip(self.groups, self.labels, strict=True))
        if uses < LEAST_USES:
            return tr(
                "“{word}” is too rare to judge: each group needs {least} uses, and “{label}” has {uses}.",
                word=word,
                least=LEAST_USES,
                label=label,
                uses=uses,
            )
        values = {"word": word, "least": LEAST_UNITS}
        if self.by_passages:
            return tr("“{word}” is too rare to judge: it needs company in {least} passages of each group.", **values)
        return tr("“{word}” is too rare to judge: it needs company in {least} documents of each group.", **values)

    def notices(self) -> list[str]:
        """What the user should know about this result."""
        found = []
        if self.changes.is_empty():
            found.append(tr("No word is used often enough in both groups to judge. Add text or choose larger groups."))
        if self.by_passages:
            found.append(
                tr(
                    "There are few documents, so passages were shuffled instead. "
                    "The differences hold for these texts, and may not for others of their kind."
                )
            )
        return found


def compare(model: Model, grouping: Grouping, progress: Progress = silent) -> Comparison:
    step = tr("Comparing")
    progress(step, 0)
    sides = partition(model.documents, grouping).group_of
    units = find_units(model, sides)
    unit_sides = sides[units.documents]

    axes = context_axes(model, as_share(progress, step, 0, 0))

    def group(side: int) -> GroupVectors:
        if not (unit_sides == side).any():
            raise UserError(tr("The group “{label}” has no words that are counted.", label=grouping.labels[side]))
        report = as_share(progress, step, 0.15 * side, 0.15 * (side + 1))
        report(step, 0)
        subset = subset_of(model.stream, units, unit_sides == side)
        return group_vectors(model, subset, tally(subset.ids, subset.size), sides == side, axes, report)

    groups = group(0), group(1)
    uses = np.stack([groups[0].uses, groups[1].uses])
    changes = find_changes(model, units, unit_sides, uses, as_share(progress, step, 0.3, 0.85))
    frequencies = find_keywords(model, units, unit_sides, uses, as_share(progress, step, 0.85, 1))
    return Comparison(grouping.labels, sides, units.are_passages, changes, frequencies, groups)
