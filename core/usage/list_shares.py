"""How many documents use each word list."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.columns.partition import NO_GROUP, Partition
from core.progress import Progress, silent
from core.search.queries import find
from core.search.word_lists import WordList
from core.text.index import Index

_COLUMNS = {"list": pl.String, "group": pl.String, "documents": pl.Int64, "all_documents": pl.Int64, "uses": pl.Int64}


def list_shares(
    index: Index, lists: Sequence[WordList], groups: Partition | None = None, progress: Progress = silent
) -> pl.DataFrame:
    """`list`, `group` if there are groups, `documents`, `share`, `all_documents` and `uses`. Zeros are included."""
    shown = groups or Partition(("",), np.zeros(len(index.documents), np.int64))
    tables = [pl.DataFrame(schema=_COLUMNS)]
    for word_list in lists:
        uses = find(index, word_list.name, lists, progress).documents(index.documents)
        of_uses, of_documents = shown.group_of[uses], shown.group_of[np.unique(uses)]
        columns = {
            "list": [word_list.name] * len(shown),
            "group": shown.labels,
            "documents": np.bincount(of_documents[of_documents != NO_GROUP], minlength=len(shown)),
            "all_documents": shown.sizes,
            "uses": np.bincount(of_uses[of_uses != NO_GROUP], minlength=len(shown)),
        }
        tables.append(pl.DataFrame(columns, _COLUMNS))
    table = pl.concat(tables)
    table = table.insert_column(3, (table["documents"] / table["all_documents"].clip(1)).alias("share"))
    return table if groups else table.drop("group")
