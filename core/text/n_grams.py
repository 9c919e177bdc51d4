"""Finds the rows of words that recur and hold together (phrases), by growing them a word at a time.

Only a frequent row can start a longer frequent one (Agrawal and Srikant 1994), so most of the text drops out early.
"""

import math
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints, ranges
from core.language import tr
from core.parallel import results, slices
from core.progress import Progress, unseen
from core.text import scanning
from core.text.grammar import Role
from core.text.patterns import TITLE
from core.text.splitting import Kind

LONGEST, MOST_PHRASES = 6, 5000
_TIGHT, _LOOSE, _BREAK = 1, 2, 3
"""What can stand between two words: a hyphen or a title's dot; other punctuation; and what no phrase crosses."""
_LOOK_BACK = 64
_USES_AT_ONCE, _MOST_BATCHES = 1 << 18, 12
_LEAST_PMI = 1.0
_VAGUE_END_WEIGHT = 0.4
"""A phrase that starts or ends with a word such as "very", or with a number, says less."""
_MERE_PIECE = 0.8
"""A phrase with this share of its uses inside one longer row of words is only a piece of that."""
_MOST_LINKING_WORDS = 3


@dataclass(frozen=True, eq=False)
class NGrams:
    """The arrays have one value for each use of a phrase. They are sorted by phrase, and then in text order."""

    table: pl.DataFrame
    """A row a phrase, the most telling first.

    - `length`, `content` and `functions`: how many words, content words and function words it has.
    - `uses`, and those of its `rarest` word.
    - `score`: its tight uses times the pointwise mutual information (PMI) of its weakest link. Each word but a function
      word is a link to the words before it.
    - `attraction`: that PMI, normalised (Bouma 2009).
    """
    owners: Ints
    starts: Ints
    lasts: Ints
    """The position of the last word."""
    is_tight: Flags
    """Whether no punctuation stands inside."""


@dataclass(frozen=True, eq=False)
class _Candidates:
    """Rows of words of one length. The arrays have one value for each use, and `owners` index the table."""

    table: pl.DataFrame
    owners: Ints
    places: Ints
    is_tight: Flags

    def only(self, kept: Flags) -> "_Candidates":
        uses = np.flatnonzero(kept[self.owners])
        owners = (np.cumsum(kept) - 1)[self.owners[uses]]
        return _Candidates(self.table.filter(kept), owners, self.places[uses], self.is_tight[uses])


def find_n_grams(ids: Ints, forms: pl.DataFrame, tail: int, word_of_form: Ints, progress: Progress) -> NGrams:
    """The most telling phrases of the text `ids`, whose table `Forms` describes. `word_of_form` numbers the words."""
    text = _Words(ids, forms, tail, word_of_form, unseen(progress))
    batches = results(text.phrases_starting_with, text.batches(), progress, tr("Finding phrases"))
    found = [rows for batch in batches for rows in batch]
    table = pl.concat(rows.table for rows in found).with_columns(first=pl.col("uses").cum_sum() - pl.col("uses"))
    table = table.sort("score", "length", descending=True, maintain_order=True).head(MOST_PHRASES)
    places = np.concatenate([rows.places for rows in found])
    owners = np.repeat(np.arange(len(table)), table["uses"].to_numpy())
    chosen = ranges(table["first"].to_numpy(), table["uses"].to_numpy())
    chosen = chosen[np.argsort(owners << 32 | places[chosen])]
    edges = text.positions[np.stack([places[chosen], places[chosen] + table["length"].to_numpy()[owners] - 1])]
    starts, lasts = edges.astype(np.int64)
    is_tight = np.concatenate([rows.is_tight for rows in found])[chosen]
    return NGrams(
        table.select("length", "uses", "content", "functions", "rarest", "attraction", "score"),
        owners,
        starts,
        lasts,
        is_tight,
    )


def _scan(ids: Ints, forms: pl.DataFrame, tail: int, word_of_form: Ints, progress: Progress) -> list[Ints]:
    """The position of each word, its number, and the gap before it. One more follows, after a break."""
    kinds, written = forms["kind"].to_numpy(), forms["written"]
    is_word = (kinds <= Kind.NUMBER) & (word_of_form >= 0)
    is_note = (kinds == Kind.MARKUP) & written.str.contains(r"^\w").to_numpy()
    gap_of_form = np.where((kinds == Kind.LINE) | is_note, _BREAK, _LOOSE).astype(np.uint8)
    gap_of_form[written.is_in(["-", "\u2010"]).to_numpy()] = _TIGHT
    gap_of_form[is_word] = gap_of_form[tail] = 0
    is_dot, is_title = (written == ".").to_numpy(), written.str.contains(f"^(?:{TITLE})$").to_numpy()

    def scan(chunk: slice) -> tuple[Ints, Ints, Ints]:
        start = max(chunk.start - _LOOK_BACK, 0)
        own = ids[start : chunk.stop].astype(np.intp)
        at, gaps, dots = np.flatnonzero(is_word[own]), gap_of_form[own], np.flatnonzero(is_dot[own])
        gaps[dots[is_title[own[dots - 1]]]] = _TIGHT
        before = np.minimum(np.diff(np.cumsum(gaps, dtype=np.int32)[at], prepend=0), _LOOSE).astype(np.uint8)
        after_breaks = np.searchsorted(at, np.append(0, np.flatnonzero(gaps == _BREAK)))
        before[after_breaks[after_breaks < len(at)]] = _BREAK
        first = np.searchsorted(at, chunk.start - start)
        return (at[first:] + start).astype(np.int32), word_of_form[own[at[first:]]], before[first:]

    end = np.zeros(1, np.int32), np.zeros(1, np.int32), np.full(1, _BREAK, np.uint8)
    return [
        np.concatenate(own) for own in zip(*results(scan, slices(len(ids), scanning.CHUNK), progress), end, strict=True)
    ]


def _roles(forms: pl.DataFrame, word_of_form: Ints) -> Ints:
    """Each word has the role of its commonest form. Numbers and single letters are vague. The last role is for -1."""
    is_slight = (pl.col("kind") == Kind.NUMBER) | pl.col("written").str.contains(r"^\p{Cased}$")
    role = pl.when(is_slight & (pl.col("role") == Role.CONTENT)).then(int(Role.VAGUE)).otherwise("role")
    by_count = np.argsort(forms["count"].to_numpy(), kind="stable")
    roles = np.zeros(word_of_form.max() + 2, np.uint8)
    roles[word_of_form[by_count]] = forms.select(role).to_series().to_numpy()[by_count]
    roles[-1] = Role.FUNCTION
    return roles


class _Words:
    """The text's words in order, with what stands before each. A *place* is a number in this order."""

    def __init__(self, ids: Ints, forms: pl.DataFrame, tail: int, word_of_form: Ints, progress: Progress) -> None:
        self.positions, self._words, self._gaps = _scan(ids, forms, tail, word_of_form, progress)
        self._roles = _roles(forms, word_of_form)
        self._counts = scanning.tally(self._words[:-1], len(self._roles))
        self._least = max(round(math.log10(len(self._words))) - 2, 2)
        self._may_start = ~np.isin(self._roles, (Role.FUNCTION, Role.NEGATION_AFTER))
        self._may_end = ~np.isin(self._roles, (Role.FUNCTION, Role.NEGATION))
        self._is_content = self._roles == Role.CONTENT

    def batches(self) -> list[Flags]:
        """Sets of first words, each with a like number of uses."""
        uses = np.where(self._may_start & (self._counts >= self._least), self._counts, 0)
        batch = np.cumsum(uses) // max(_USES_AT_ONCE, uses.sum() // _MOST_BATCHES)
        return [(batch == number) & (uses > 0) for number in np.unique(batch)]

    def phrases_starting_with(self, first_words: Flags) -> list[_Candidates]:
        """The phrases of each length."""
        places = scanning.positions(self._words[:-1], first_words)
        singles = {
            "functions": 0,
            "linked": self._counts,
            "rarest": self._counts,
            "pmi": np.inf,
            "content": self._is_content.astype(np.int8),
        }
        table = pl.DataFrame(singles | {"weight": np.where(self._is_content, 1, _VAGUE_END_WEIGHT)})
        rows, found = _Candidates(table, self._words[places].astype(np.int64), places, np.ones(len(places), bool)), []
        for length in range(2, LONGEST + 1):
            rows = self._grown(rows, length)
            phrases = rows.only(self._may_end[rows.table["last"].to_numpy()] & (rows.table["content"] > 0).to_numpy())
            found.append(phrases.only(~self._are_pieces(phrases, length)))
        return found

    def _grown(self, rows: _Candidates, length: int) -> _Candidates:
        """The rows that are one word longer, and are frequent, mostly tight, and hold together."""
        size = len(self._counts)
        gaps, following = self._gaps[rows.places + length - 1], self._words[rows.places + length - 1]
        is_new = following != self._words[rows.places + length - 2]  # "ha ha ha" is no phrase.
        uses = np.flatnonzero((gaps < _BREAK) & is_new & (self._counts[following] >= self._least))
        keys = rows.owners[uses] * size + following[uses]
        order = np.argsort(keys)
        uses, keys = uses[order], keys[order]
        is_first, is_tight = np.diff(keys, prepend=-1) > 0, rows.is_tight[uses] & (gaps[uses] < _LOOSE)
        owners = np.cumsum(is_first) - 1
        counts, tight = np.bincount(owners), np.bincount(owners, is_tight).astype(np.int64)
        frequent = (tight >= self._least) & (2 * tight >= counts)
        shorter, last = np.divmod(keys[is_first][frequent], size)
        table = rows.table[shorter].with_columns(uses=counts[frequent], tight=tight[frequent], length=pl.lit(length))
        kept = np.flatnonzero(frequent[owners])
        owners = (np.cumsum(frequent) - 1)[owners[kept]]
        grown = _Candidates(self._scored(table, last), owners, rows.places[uses[kept]], is_tight[kept])
        return grown.only((grown.table["pmi"] >= _LEAST_PMI).to_numpy())

    def _scored(self, table: pl.DataFrame, last: Ints) -> pl.DataFrame:
        """Takes each row's new last word into its scores. `linked` has the uses of the row up to its last link."""
        total, tight, is_link = len(self._words), pl.col("tight"), pl.Series(self._roles[last] != Role.FUNCTION)
        pmi = (tight * total / pl.col("linked") / self._counts[last]).log(2)
        weight = pl.col("weight") * np.where(self._is_content[last], 1, _VAGUE_END_WEIGHT)
        return table.with_columns(
            last=last,
            pmi=pl.when(is_link).then(pl.min_horizontal("pmi", pmi)).otherwise("pmi"),
            linked=pl.when(is_link).then("uses").otherwise("linked"),
            functions=pl.col("functions") + ~is_link,
            rarest=pl.min_horizontal("rarest", self._counts[last]),
            content=pl.col("content") + self._is_content[last].astype(np.int8),
        ).with_columns(score=tight * pl.col("pmi") * weight, attraction=pl.col("pmi") / (total / tight).log(2))

    def _are_pieces(self, phrases: _Candidates, length: int) -> Flags:
        """Whether most of each phrase's uses go on alike, on either side, as far as a word that could end a phrase."""
        size = len(phrases.table)
        is_piece, needed = np.zeros(size, bool), np.maximum(_MERE_PIECE * phrases.table["uses"].to_numpy(), self._least)
        for step, may_end in ((1, self._may_end), (-1, self._may_start)):
            at, owners = phrases.places + (length - 1) * (step > 0), phrases.owners
            for _ in range(_MOST_LINKING_WORDS + 1):
                is_tight = self._gaps[at + (step > 0)] < _LOOSE
                at, owners = at[is_tight] + step, owners[is_tight]
                keys, counts = owners << 32 | self._words[at], np.bincount(owners, minlength=size)
                # A word that most uses have is also their median.
                usual = np.append(np.sort(keys), -1)[np.cumsum(counts) - (counts + 1) // 2]
                is_usual = keys == usual[owners]
                goes_on = np.bincount(owners[is_usual], minlength=size) >= needed
                is_piece |= goes_on & may_end.take(usual & 0xFFFFFFFF, mode="clip")
                kept = is_usual & (goes_on & ~is_piece)[owners]
                at, owners = at[kept], owners[kept]
        return is_piece
