"""Finds characters in a row, however they were segmented, for scripts that are written without spaces."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.search.matches import Matches
from core.search.terms import spelled_forms
from core.search.walking import kinds_at, past_marks
from core.text.index import Index
from core.text.splitting import Kind

_AGREE = pl.col("following").str.starts_with(pl.col("rest")) | pl.col("rest").str.starts_with(pl.col("following"))


class Characters:
    """Finds a query's characters across tokens. Punctuation may stand between the `runs`, but not inside one."""

    def __init__(self, index: Index, runs: Sequence[str]) -> None:
        self._index, self._forms, wanted = index, spelled_forms(index), "".join(runs)
        self._rests = pl.Series([wanted[done:] for done in range(len(wanted))])
        self._run_ends = np.cumsum([len(run) for run in runs])
        likely = self._forms.str.contains(wanted[0], literal=True).arg_true()
        openings = [
            (form, at, len(text) - at)
            for form, text in zip(likely, self._forms.gather(likely), strict=True)
            for at in range(len(text))
            if text.startswith(wanted, at) or wanted.startswith(text[at:])
        ]
        self._openings = pl.DataFrame(openings, {"form": pl.Int32, "skipped": pl.Int32, "done": pl.Int32}, orient="row")
        self._opens = np.zeros(len(self._forms), bool)
        self._opens[self._openings["form"].to_numpy()] = True

    def find(self, chunk: slice) -> Matches:
        """The matches that start in this chunk of tokens."""
        index, ids, length = self._index, self._index.tokens.ids, len(self._rests)
        starts = np.flatnonzero(self._opens.take(ids[chunk])) + chunk.start
        starts = starts[index.wording.ids[starts] != index.wording.dropped]
        begun = pl.DataFrame({"start": starts, "form": ids[starts]}).join(self._openings, "form", maintain_order="left")
        starts, skipped, done = (begun[name].to_numpy(writable=True) for name in ("start", "skipped", "done"))
        ends, kept = starts + 1, skipped + length
        going = np.flatnonzero(done < length)
        while len(going):
            at = np.where(np.isin(done[going], self._run_ends), past_marks(index, ends[going], 1), ends[going])
            following, rest = self._forms.gather(ids.take(at, mode="clip")), self._rests.gather(done[going])
            fits = pl.DataFrame({"following": following, "rest": rest}).select(_AGREE).to_series().to_numpy()
            fits = fits & (kinds_at(index, at) != Kind.LINE)
            going = going[fits]
            ends[going], kept[going] = at[fits] + 1, length - done[going]
            done[going] += following.str.len_chars().to_numpy()[fits].astype(np.int32)
            going = going[done[going] < length]
        return Matches(starts, ends, skipped, np.where(done > length, kept, 0))[done >= length]
