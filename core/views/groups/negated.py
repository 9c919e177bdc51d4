"""Names the words that a group mostly negates, so that complaints show “not clean” and not “clean”."""

import numpy as np
import polars as pl

from core.arrays import Ints
from core.parallel import run_all, slices
from core.progress import Progress, silent, unseen
from core.statistics.grouped_text import GroupedText
from core.text.index import Index, cached_for_words
from core.text.negation import are_negated, negated_spelling
from core.text.scanning import CHUNK
from core.usage.content_words import content_words

_FEWEST_NEGATED = 2
"""One negated use says nothing of how a group uses a word."""
_USES_SEEN = 20


def with_negations(cells: pl.DataFrame, text: GroupedText, progress: Progress = silent) -> pl.DataFrame:
    """Adds to each `row` and `group` how many of its `uses` are `negated`, and if most are, their `negated_name`."""
    index, positions = text.index, _negated_uses(text.index, progress)
    uses = pl.DataFrame({"row": index.wording.words_at(positions), "group": text.groups_at(positions), "at": positions})
    keys = {name: cells.schema[name] for name in ("row", "group")}
    counted = uses.cast(pl.Schema(keys)).group_by(*keys).agg(negated=pl.len(), at=pl.col("at").head(_USES_SEEN))
    cells = cells.join(counted, on=list(keys), how="left", maintain_order="left")
    is_negated = (2 * cells["negated"] > cells["uses"]) & (cells["negated"] >= _FEWEST_NEGATED)
    places, names = is_negated.arg_true(), []
    for seen in cells["at"].gather(places):
        unseen(progress)("", 0)
        names.append(negated_spelling(index, seen.to_numpy()))
    named = pl.repeat(None, len(cells), dtype=pl.String, eager=True).scatter(places, pl.Series(names, dtype=pl.String))
    return cells.drop("at").with_columns(pl.col("negated").fill_null(0), negated_name=named)


@cached_for_words
def _negated_uses(index: Index, progress: Progress) -> Ints:
    """The position of every negated use of a content word."""
    wording = index.wording
    is_content = np.append(content_words(index).is_content, False)[wording.word_of_form]

    def negated(chunk: slice) -> Ints:
        positions = np.flatnonzero(is_content.take(wording.ids[chunk])) + chunk.start
        return np.asarray(positions[are_negated(index, positions)])

    return np.concatenate(run_all(negated, slices(len(wording.ids), CHUNK), unseen(progress)))
