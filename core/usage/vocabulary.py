"""Every word of the text, counted or not."""

import numpy as np
import polars as pl

from core.arrays import Flags
from core.language import tr
from core.model.model import Model
from core.text.lexicon import Status


def vocabulary_table(model: Model, containing: str = "", among: Flags | None = None) -> pl.DataFrame:
    """`word, count, documents, left_out`. The last says why, and is empty for a word that has a vector."""
    lexicon = model.lexicon
    reasons = {
        Status.COUNTED: tr("too rare"),
        Status.IGNORED: tr("your rule"),
        Status.FUNCTION_WORD: tr("function word"),
        Status.NUMBER: tr("number"),
    }
    codes = lexicon.statuses.astype(np.int64)
    no_vector, has_vector = len(Status), len(Status) + 1
    codes[: len(model.words)] = np.where(model.space.words.present, has_vector, no_vector)
    documents = (
        model.index.document_counts if model.matrices else pl.repeat(None, len(codes), dtype=pl.Int64, eager=True)
    )
    table = pl.DataFrame(
        {
            "word": lexicon.words,
            "count": lexicon.counts,
            "documents": documents,
            "left_out": pl.Series([*(reasons[status] for status in Status), tr("no vector"), ""]).gather(codes),
        }
    )
    table = table if among is None else table.filter(among)
    if wanted := lexicon.spell(pl.Series([containing]))[0].lower():
        table = table.filter(pl.col("word").str.to_lowercase().str.contains(wanted, literal=True))
    return table.sort("count", descending=True, maintain_order=True)
