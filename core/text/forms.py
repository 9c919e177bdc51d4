"""The table of a text's forms, which the steps of `choose_words` fill in."""

from typing import Any

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.text.scanning import positions, tally
from core.text.spelling import spellings
from core.text.splitting import Kind
from core.text.tokens import Tokens

_NOUN_SHARE = 0.25


class Forms:
    """`ids` is the text, as rows of `table`. The table's columns are:

    - `origin`: the form among the tokens' own; `written`, `kind` and `tag` are its. -1 for a phrase.
    - `spelling`: as the settings spell it; `count`: its uses.
    - `language`, `role`, and `lemma`, the word that it is counted as.
    - `is_denied`: whether the form has a negation in it that its lemma lacks, as Czech "nefunguje" has.

    The tokens' own forms come first, then `dropped` and `tail`. A form that is read differently in some places, as
    "die" is in an English and in a German answer, gets a further row for them. Phrases come last.
    """

    def __init__(self, tokens: Tokens, split: str, lower_case: bool, counted: Flags | None) -> None:
        """Tokens that are not `counted` get the form `dropped`."""
        self.dropped, self.tail = len(tokens.forms), len(tokens.forms) + 1
        self._shared = tokens.ids
        self.ids = tokens.ids if counted is None else np.where(counted, tokens.ids, tokens.ids.dtype.type(self.dropped))
        own = pl.DataFrame(
            {
                "origin": np.arange(len(tokens.forms)),
                "written": tokens.forms,
                "kind": tokens.kinds,
                "tag": tokens.tags,
                "spelling": spellings(tokens.forms, split, lower_case),
                "lemma": tokens.lemmas,
            }
        )
        self.table = own.with_columns(
            language=pl.lit(""), role=pl.lit(0, pl.UInt8), is_denied=False, count=pl.lit(0, pl.Int64)
        )
        self.add(["", ""], Kind.LINE, self.ids)

    def __getitem__(self, column: str) -> pl.Series:
        return self.table[column]

    def where(self, condition: pl.Expr) -> Flags:
        return self.table.select(condition.fill_null(False)).to_series().to_numpy()

    def uses(self, chosen: Flags) -> Ints:
        """The positions of the chosen forms. The text is not scanned if it has none of them."""
        has_any = self["count"].to_numpy()[chosen].any()
        return positions(self.ids, chosen) if has_any else np.empty(0, np.int64)

    def beside(self, at: Ints, step: Ints | int) -> Ints:
        """The form so many tokens after each position. A position beyond either end is read as that end."""
        return self.ids.take(at + step, mode="clip")

    def set(self, rows: Any, **columns: Any) -> None:
        """Changes some forms wherever they stand."""
        if len(rows):
            self.table = self.table.with_columns(self[name].clone().scatter(rows, new) for name, new in columns.items())

    def set_apart(self, at: Ints) -> Ints:
        """Gives the tokens at these distinct positions forms of their own, and returns those rows."""
        counts = self["count"].to_numpy().copy()
        moved = np.bincount(self.ids[at], minlength=len(counts))
        whole, copied = np.flatnonzero((moved > 0) & (moved == counts)), np.flatnonzero((moved > 0) & (moved < counts))
        copies = np.arange(len(counts), len(counts) + len(copied))
        if len(copied):
            new_form = np.arange(len(counts))
            new_form[copied] = copies
            self.ids = self.ids.copy() if self.ids is self._shared else self.ids
            self.ids[at] = new_form[self.ids[at]]
            counts[copied] -= moved[copied]
            self.table = pl.concat([self.table, self.table[copied]], rechunk=True)
            self.table = self.table.with_columns(count=np.append(counts, moved[copied]))
        return np.append(whole, copies)

    def add(self, spelled: list[str], kind: Kind, ids: Ints) -> None:
        """Adds forms that are no tokens, and takes the text that has them."""
        names = pl.Series(spelled, dtype=pl.String)
        blank = {"origin": -1, "kind": int(kind), "tag": "", "language": "", "role": 0, "is_denied": False, "count": 0}
        added = pl.DataFrame({"written": names, "spelling": names, "lemma": names}).with_columns(
            pl.lit(value, self.table.schema[name]).alias(name) for name, value in blank.items()
        )
        self.ids, self.table = ids, pl.concat([self.table, added.select(self.table.columns)], rechunk=True)
        self.table = self.table.with_columns(count=tally(ids, len(self.table)))


def _capitals_inside(table: pl.DataFrame, ids: Ints) -> Ints:
    """How often each form has a capital right after another word, where no sentence starts."""
    places = positions(ids, table["written"].str.contains(r"^\p{Lu}").to_numpy())
    return np.bincount(ids[places[table["kind"].to_numpy()[ids[places - 1]] == Kind.WORD]], minlength=len(table))


def are_nouns(table: pl.DataFrame, ids: Ints) -> Flags:
    """The forms that often have a capital inside a sentence, as all German nouns have."""
    return np.asarray(_capitals_inside(table, ids) > _NOUN_SHARE * table["count"].to_numpy())


def are_names(table: pl.DataFrame, ids: Ints) -> Flags:
    """The forms with a capital whose spelling has one inside a sentence more often than it is written without one."""
    is_capital = pl.col("written").str.contains(r"^\p{Lu}")
    lead = pl.when(is_capital).then(pl.Series(_capitals_inside(table, ids))).otherwise(-pl.col("count"))
    bare = pl.col("spelling").str.to_lowercase().str.strip_suffix("'s")
    leads = table.select(is_capital=is_capital, lead=lead, bare=bare)
    return leads.select(pl.col("is_capital") & (pl.col("lead").sum().over("bare") > 0)).to_series().to_numpy()
