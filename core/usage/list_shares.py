"""How many documents use each word list."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Ints, without_repeats
from core.columns.partition import NO_GROUP, Partition
from core.progress import Progress, silent
from core.search.queries import find_each, query_problem
from core.search.word_lists import WordList
from core.text.index import Index

_COLUMNS = {"list": pl.String, "group": pl.String, "documents": pl.Int64, "all_documents": pl.Int64, "uses": pl.Int64}


def list_shares(
    index: Index, lists: Sequence[WordList], groups: Partition | None = None, progress: Progress = silent
) -> pl.DataFrame:
    """`list`, `group` if there are groups, `documents`, `share`, `all_documents` and `uses`. Zeros are included.

    Blanks and non-answers are in none of the numbers. A list with a query that is not understood has no counts.
    """
    shown = groups or Partition(("",), np.zeros(len(index.documents), np.int64))
    group_of = np.where(index.is_answered, shown.group_of, NO_GROUP)

    def by_group(documents: Ints) -> Ints:
        own = group_of[documents]
        return np.bincount(own[own != NO_GROUP], minlength=len(shown))

    names = [own.name for own in lists if not query_problem(index.lexicon, own.name, lists)]
    found = dict(zip(names, find_each(index, names, lists, progress), strict=True))
    tables, base = [pl.DataFrame(schema=_COLUMNS)], by_group(np.arange(len(group_of)))
    for own in lists:
        uses = found[own.name].documents(index.documents) if own.name in found else None
        columns = {
            "list": [own.name] * len(shown),
            "group": shown.labels,
            "documents": None if uses is None else by_group(without_repeats(uses)),
            "all_documents": base,
            "uses": None if uses is None else by_group(uses),
        }
        tables.append(pl.DataFrame(columns, _COLUMNS))
    table = pl.concat(tables)
    table = table.insert_column(3, (table["documents"] / table["all_documents"].clip(1)).alias("share"))
    return table if groups else table.drop("group")
