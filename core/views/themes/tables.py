"""Themes as tables: the themes, the documents with their themes, and themes by group."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Floats, Ints
from core.caching import cached
from core.columns.partition import NO_GROUP, Grouping, Partition, partition
from core.language import listed, tr
from core.views.themes.quotations import QUOTATIONS
from core.views.themes.scheme import NO_THEME
from core.views.themes.themes import Themes

_MOST_GROUPS, _MOST_PERIODS = 12, 100


def theme_table(found: Themes) -> pl.DataFrame:
    """Themes are numbered by size. The row of the documents that fit none comes last, and has no number."""
    rows = found.rows
    quotations = [[*(quotation.text for quotation in theme.quotations), *[None] * QUOTATIONS] for theme in rows]
    return pl.DataFrame(
        {
            "theme": _numbers(found),
            "name": [theme.name for theme in rows],
            "documents": [theme.documents for theme in rows],
            "share": [found.share(theme) for theme in rows],
            "words": [listed(theme.words) or None for theme in rows],
            "phrases": pl.Series([listed(theme.phrases) or None for theme in rows], dtype=pl.String),
            "mentions": [theme.mentions for theme in rows],
            **{f"quotation_{n + 1}": pl.Series([q[n] for q in quotations], dtype=pl.String) for n in range(QUOTATIONS)},
        }
    )


def theme_columns(found: Themes) -> dict[str, pl.Series]:
    """For each document: its main theme's number and name, and the names of its other themes."""
    names, rows = pl.Series([theme.name for theme in found.rows]), found.main_rows
    holds = found.membership.holds[:, [theme.key for theme in found.themes]]
    documents, others = np.nonzero(holds & (rows[:, None] != np.arange(len(found.themes))))
    pairs = pl.DataFrame({"document": documents, "name": names.gather(others)})
    pairs = pairs.group_by("document", maintain_order=True).agg(pl.col("name").str.join(tr("; ")))
    further = pl.repeat(None, len(rows), dtype=pl.String, eager=True).scatter(pairs["document"], pairs["name"])
    return {"theme": _numbers(found).gather(rows), "theme_name": names.gather(rows), "other_themes": further}


def headings() -> dict[str, str]:
    """What the window calls the columns of these tables."""
    return {
        "theme": tr("Theme"),
        "name": tr("Name"),
        "documents": tr("Documents"),
        "share": tr("Share"),
        "words": tr("Typical words"),
        "phrases": tr("Typical phrases"),
        "mentions": tr("Documents with it as main or further theme"),
        **{f"quotation_{n + 1}": tr("Quotation {n}", n=n + 1) for n in range(QUOTATIONS)},
        "theme_name": tr("Main theme"),
        "other_themes": tr("Other themes"),
        "group": tr("Group"),
    }


@dataclass(frozen=True, eq=False)
class Breakdown:
    """How many documents of each group have each main theme."""

    grouping: Grouping
    groups: Partition
    names: Sequence[str]
    counts: Ints
    """The themes' rows by groups."""

    @cached
    def sizes(self) -> Ints:
        return self.groups.sizes

    @cached
    def shown(self) -> Ints:
        """The groups that a figure has room for: the largest, in their own order."""
        return np.sort(np.argsort(-self.sizes, kind="stable")[: _MOST_PERIODS if self.groups.periods else _MOST_GROUPS])

    @cached
    def shares(self) -> Floats:
        """Of each group's documents."""
        return np.asarray(self.counts / self.sizes)

    def documents_of(self, group: int) -> Ints:
        return np.flatnonzero(self.groups.members(group))

    def table(self) -> pl.DataFrame:
        rows, groups = np.indices(self.counts.shape).reshape(2, -1)
        names = {"name": pl.Series(self.names).gather(rows), "group": pl.Series(self.groups.labels).gather(groups)}
        return pl.DataFrame({**names, "documents": self.counts.ravel(), "share": self.shares.ravel()})


def break_down(found: Themes, grouping: Grouping) -> Breakdown:
    groups, rows = partition(found.index.documents, grouping), found.rows
    cells = (found.main_rows * len(groups) + groups.group_of)[groups.group_of != NO_GROUP]
    counts = np.bincount(cells, minlength=len(rows) * len(groups)).reshape(len(rows), len(groups))
    return Breakdown(grouping, groups, [theme.name for theme in rows], counts)


def _numbers(found: Themes) -> pl.Series:
    return pl.Series([None if row.key == NO_THEME else n + 1 for n, row in enumerate(found.rows)], dtype=pl.Int64)
