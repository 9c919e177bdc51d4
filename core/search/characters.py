"""Finds characters in a row, however they were segmented, for scripts that are written without spaces."""

from collections.abc import Sequence
from itertools import accumulate

import numpy as np
import polars as pl

from core.arrays import Ints, containing, ranges
from core.search.matches import NONE, Matches
from core.search.terms import spelled_forms
from core.search.walking import past_marks
from core.text.index import Index
from core.text.splitting import Kind

_LOOK_AHEAD = 2000
"""How many tokens a match may reach into the next chunk."""


class Characters:
    """Finds many queries' characters across tokens. Punctuation may stand between a query's runs, but not inside one.

    The words that have any of the characters are joined into one string, which Aho-Corasick searches.
    """

    def __init__(self, index: Index, queries: Sequence[Sequence[str]]) -> None:
        self._index, self._forms = index, spelled_forms(index)
        self._queries = pl.DataFrame({"text": ["".join(runs) for runs in queries]}).with_row_index("query")
        self._texts = self._queries["text"].unique().to_list()
        ends = [end << 32 | query for query, runs in enumerate(queries) for end in accumulate(map(len, runs))]
        self._run_ends = np.array(ends, np.int64)
        has_any = self._forms.str.contains_any(list(set("".join(self._texts)))).to_numpy()
        self._is_wanted = has_any & (index.tokens.kinds <= Kind.NUMBER)

    def find(self, chunk: slice) -> tuple[Matches, Ints]:
        """The matches that start in this chunk of tokens, and the query of each."""
        index, ids = self._index, self._index.tokens.ids
        at = np.flatnonzero(self._is_wanted.take(ids[chunk.start : chunk.stop + _LOOK_AHEAD])) + chunk.start
        at = at[index.wording.ids[at] != index.wording.dropped]
        if not len(at):
            return NONE, at
        forms = self._forms.gather(ids[at])
        is_last = past_marks(index, at + 1, 1) != np.append(at[1:], -1)
        pieces = forms + pl.Series(["", "\n"]).gather(is_last.astype(np.uint8))
        lengths = forms.str.len_chars().to_numpy().astype(np.int64)
        offsets = np.cumsum(lengths + is_last) - lengths - is_last
        lows, highs, queries = self._search(pieces.str.join())
        firsts, lasts = containing(offsets, lows), containing(offsets, highs - 1)

        gaps = offsets[1:][np.diff(at) > 1]  # Where punctuation was left out.
        first_gaps = np.searchsorted(gaps, lows, side="right")
        counts = np.searchsorted(gaps, highs) - first_gaps
        owners = np.repeat(np.arange(len(lows)), counts)
        gap_keys = (gaps[ranges(first_gaps, counts)] - lows[owners]) << 32 | queries[owners]
        is_kept = at[firsts] < chunk.stop
        is_kept[owners[~np.isin(gap_keys, self._run_ends)]] = False

        skipped, kept = lows - offsets[firsts], (highs - offsets[lasts]) % lengths[lasts]
        matches = Matches(at[firsts], at[lasts] + 1, skipped.astype(np.int32), kept.astype(np.int32))
        return matches[is_kept], queries[is_kept]

    def _search(self, text: pl.Series) -> tuple[Ints, Ints, Ints]:
        """The first character of each match in the one string, its end, and its query."""
        found = pl.DataFrame(
            {
                "low": text.str.find_many(self._texts, overlapping=True).explode(empty_as_null=False),
                "text": text.str.extract_many(self._texts, overlapping=True).explode(empty_as_null=False),
            }
        ).join(self._queries, "text", maintain_order="left")
        lows = found["low"].to_numpy().astype(np.int64)
        return lows, lows + found["text"].str.len_chars().to_numpy(), found["query"].to_numpy().astype(np.int64)
