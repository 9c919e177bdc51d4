"""Verdicts as a matrix, and back."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.anchors import Anchors
from core.arrays import Flags, Floats, Ints
from core.caching import cached
from core.coding.learning import NOT_JUDGED
from core.views.themes.codebook import NO_THEME, Verdict
from core.views.themes.units import Units


@dataclass(frozen=True, eq=False)
class Labels:
    """A theme is given by its place in the codebook."""

    cells: Ints
    """Rows by themes: 1, 0 or `NOT_JUDGED`."""
    main: Ints
    """Each row's main theme, or `NO_THEME`."""
    is_known: Flags
    """Whether each row has a verdict at all."""

    @staticmethod
    def of_flags(has: Flags, main: Ints) -> "Labels":
        return Labels(has.astype(np.int8), main, np.ones(len(has), bool))

    @staticmethod
    def of_values(values: Sequence[str], keys: Sequence[int]) -> "Labels":
        """A row for each verdict."""
        places = {key: place for place, key in enumerate(keys)}
        cells, main = np.full((len(values), len(keys)), NOT_JUDGED, np.int8), np.full(len(values), NO_THEME)
        for row, verdict in enumerate(map(Verdict.parse, values)):
            has, lacks = ([places[key] for key in own if key in places] for own in (verdict.has, verdict.lacks))
            cells[row, lacks], cells[row, has], main[row] = 0, 1, has[0] if has else NO_THEME
        return Labels(cells, main, np.ones(len(values), bool))

    @staticmethod
    def of_anchors(units: Units, keys: Sequence[int], whole: Anchors, stretches: Anchors | None = None) -> "Labels":
        """A row for each unit.

        A verdict on a small part of a unit, such as a paragraph of what is now counted as a chapter, only adds themes.
        """
        cells = np.full((len(units), len(keys)), NOT_JUDGED, np.int8)
        main, is_known = np.full(len(units), NO_THEME), np.zeros(len(units), bool)
        for anchors in filter(None, (whole, stretches)):
            own, pairs = Labels.of_values(anchors.labels, keys), units.overlaps(anchors)
            codes = anchors.codes[pairs.anchors]
            fills = pairs.fills_unit & (anchors is whole)
            cells[pairs.units[fills]], main[pairs.units[fills]] = own.rows(codes[fills])
            adds = ~fills & (pairs.fills_anchor | (anchors is stretches))
            rows, (added, first) = pairs.units[adds], own.rows(codes[adds])
            pair, theme = np.nonzero(added == 1)
            cells[rows[pair], theme] = 1
            is_first = (main[rows] == NO_THEME) & (first != NO_THEME)
            main[rows[is_first]] = first[is_first]
            is_known[pairs.units[fills | adds]] = True
        return Labels(cells, main, is_known)

    @cached
    def has(self) -> Flags:
        return np.asarray(self.cells == 1)

    @cached
    def is_judged(self) -> Flags:
        return np.asarray(self.cells != NOT_JUDGED)

    def by_size(self) -> Ints:
        """The themes, by how many rows have them as their main one, the largest first."""
        sizes = np.bincount(self.main + 1, minlength=self.cells.shape[1] + 1)[1:]
        return np.lexsort((-self.has.sum(axis=0), -sizes))

    def rows(self, chosen: Ints) -> tuple[Ints, Ints]:
        return self.cells[chosen], self.main[chosen]

    def values(self, rows: Ints, keys: Sequence[int]) -> pl.Series:
        """The verdicts of these rows."""
        if not len(rows):
            return pl.Series([], dtype=pl.String)
        table = np.column_stack([self.main[rows], self.cells[rows]]).astype(np.int16)
        _, firsts, inverse = np.unique(table.view(f"V{table[0].nbytes}").ravel(), True, True)
        return pl.Series([self.verdict(row, keys).value for row in rows[firsts]]).gather(inverse)

    def verdict(self, row: int, keys: Sequence[int]) -> Verdict:
        cells, main = self.cells[row], self.main[row]
        has = sorted(np.flatnonzero(cells == 1).tolist(), key=lambda place: place != main)
        return Verdict(
            tuple(keys[place] for place in has), tuple(keys[place] for place in np.flatnonzero(cells == 0).tolist())
        )


def strongest(has: Flags, strengths: Floats) -> Ints:
    """Of the themes that each row has, the strongest, or `NO_THEME`."""
    if not has.shape[1]:
        return np.full(len(has), NO_THEME)
    return np.where(has.any(axis=1), np.where(has, strengths, -np.inf).argmax(axis=1), NO_THEME)
