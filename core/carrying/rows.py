"""Finds where each answer of a table has gone, when the table is read again or has other text columns."""

from dataclasses import dataclass

import numpy as np

from core.anchors import WHOLE, Anchors
from core.arrays import Flags, Ints
from core.carrying.matching import GONE, hashes, match, with_gaps_filled, with_repeats
from core.corpus import Source
from core.reading.column_names import file_columns, same_columns, text_columns


@dataclass(frozen=True, eq=False)
class RowMoves:
    """An entry is one answer of a row of the file. A row has an answer for each text column."""

    rows: Ints
    """For each old row, its new number or `GONE`."""
    answers: Ints
    """For each old text column, its place among the new ones, or `GONE`."""
    width: int = 1
    """How many text columns there are now."""

    @staticmethod
    def between(old: Source, new: Source) -> "RowMoves":
        if old.is_table != new.is_table:
            return RowMoves.removing(old, np.arange(old.entries))
        if has_same_rows(old, new):
            return RowMoves.removing(old, np.zeros(0, int))
        names, texts = same_columns(old, new), text_columns(new)
        answers = [texts.index(names[name]) if names.get(name) in texts else GONE for name in text_columns(old)]
        keys = _row_keys(old, list(names)), _row_keys(new, list(names.values()))
        found = with_repeats(match(*keys), *keys) if names else np.full(len(keys[0]), GONE)
        # The rows that are left were edited, or read in another encoding.
        return RowMoves(with_gaps_filled(found, len(keys[1])), np.array(answers), len(texts))

    @staticmethod
    def removing(source: Source, entries: Ints) -> "RowMoves":
        """Equal rows cannot be told apart by comparing, so a removal says which it took."""
        is_kept = np.ones(source.entries, bool)
        is_kept[entries] = False
        return RowMoves(np.where(is_kept, np.cumsum(is_kept) - 1, GONE), np.zeros(1, int))

    def entries(self, old: Ints) -> Ints:
        rows, answers = self.rows[old // len(self.answers)], self.answers[old % len(self.answers)]
        return np.where((rows == GONE) | (answers == GONE), GONE, rows * self.width + answers)

    def about_rows(self, anchors: Anchors) -> Flags:
        """Which of the table's anchors speak of a row that still exists: all its answers have the same value.

        A coding is of one answer's words, and never of its row.
        """
        if anchors.kind not in ("cell", "left out", "picked"):
            return np.zeros(len(anchors), bool)
        rows = anchors.entries // len(self.answers)
        keys = np.where(anchors.are_whole, rows.astype(np.int64) << 32 | anchors.codes, -1)
        _, pairs, counts = np.unique(keys, return_inverse=True, return_counts=True)
        return np.asarray((counts[pairs] == len(self.answers)) & anchors.are_whole & (self.rows[rows] != GONE))

    def spread(self, about_rows: Anchors, source: int) -> list[Anchors]:
        """Anchors that give a row's value to the answers that it has gained.

        Cells that were set answer by answer may agree by chance, so they spread only if those answers are all gone.
        """
        if about_rows.kind == "cell" and len(self.answers) > 1 and (self.answers != GONE).any():
            return []
        own = about_rows.only(about_rows.entries % len(self.answers) == 0)
        firsts, sources = self.rows[own.entries // len(self.answers)] * self.width, np.full(len(own), source)
        gained = np.setdiff1d(np.arange(self.width), self.answers)
        return [own.moved(sources, firsts + answer, own.starts, np.full(len(own), WHOLE)) for answer in gained]


def has_same_rows(old: Source, new: Source) -> bool:
    """Whether it is plain, without comparing them, that the entries are the same. Typing keeps the other columns."""
    is_shared = not old.is_table or old.pages is new.pages or old.columns is new.columns
    return is_shared and (old.is_table, old.entries) == (new.is_table, new.entries)


def _row_keys(source: Source, names: list[str]) -> Ints:
    columns = file_columns(source)
    keys = np.zeros(source.entries // len(text_columns(source)), np.int64)
    for name in names:
        keys = keys * 31 + hashes(columns[name])
    return keys
