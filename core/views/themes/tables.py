"""Themes as tables: the themes, their shares, and the documents with their themes."""

from collections.abc import Sequence

import numpy as np
import polars as pl

from core.arrays import Ints
from core.language import listed, tr
from core.names import distinct_names
from core.progress import Progress, silent
from core.views.themes.codebook import NO_THEME, no_theme
from core.views.themes.labels import Labels
from core.views.themes.quotations import QUOTATIONS, Quotable
from core.views.themes.themes import Themes


def theme_table(found: Themes, progress: Progress = silent) -> pl.DataFrame:
    """Themes are numbered by size. The row of the documents that have none comes last, and has no number."""
    coding, labels = found.coding, document_labels(found)
    quotable, rows = Quotable(coding.text.terms(progress)), []
    sizes = np.bincount(coding.main[found.base] % len(found.rows), minlength=len(found.rows))
    documents = np.bincount(labels.main[labels.is_known] % len(found.rows), minlength=len(found.rows))
    # A filter leaves the numbers as they are, but the largest still comes first.
    for number, place in sorted(enumerate(coding.labels.by_size().tolist(), 1), key=lambda pair: -sizes[pair[1]]):
        theme = found.rows[place]
        typical = found.typical(theme.key, progress)
        quoted = quotable.choose(np.flatnonzero(found.passages_of(theme.key, progress)), typical)
        described = listed(typical.words) or None, listed(typical.phrases) or None, int(labels.has[:, place].sum())
        texts = [*quoted, *[None] * QUOTATIONS][:QUOTATIONS]
        rows.append((number, theme.name, documents[place], sizes[place], *described, *texts))
    if sizes[-1]:
        rows.append((None, no_theme(), documents[-1], sizes[-1], None, None, documents[-1], *[None] * QUOTATIONS))
    schema = {"theme": int, "name": str, "documents": int, "passages": int, "words": str, "phrases": str}
    schema |= {"mentions": int, **{f"quotation_{n + 1}": str for n in range(QUOTATIONS)}}
    table = pl.DataFrame(rows, schema, orient="row")
    passages = table.drop_in_place("passages")
    table.insert_column(3, (passages / max(len(found.base), 1)).alias("share"))
    return table.with_columns(passages) if coding.units.are_passages else table


def share_table(found: Themes) -> pl.DataFrame:
    themes = found.rows[:-1]
    columns = {"theme": [theme.name for theme in themes], "documents": document_labels(found).has.sum(axis=0)}
    shares = {"share": [theme.share for theme in themes]}
    for name in ("low", "high", "precision", "recall"):
        shares[name] = [getattr(theme.check, name, np.nan) for theme in themes]
    table = pl.DataFrame(columns | shares, {"theme": str, "documents": int, **dict.fromkeys(shares, float)}).fill_nan(
        None
    )
    return table.with_columns(passages=found.has[:, :-1].sum(axis=0)) if found.coding.units.are_passages else table


def coded_columns(found: Themes, beside: Sequence[str]) -> dict[str, pl.Series]:
    """For each theme, 1 or 0 for every document. A name that is among those `beside` it gets a number."""
    has, names = document_labels(found).has, distinct_names([*beside, *found.coding.codebook.names])[len(beside) :]
    return {name: pl.Series(has[:, place].astype(np.int8)) for place, name in enumerate(names)}


def theme_columns(found: Themes) -> dict[str, pl.Series]:
    """For each document: its main theme's number and name, and the names of its other themes."""
    labels, names = document_labels(found), pl.Series([*found.coding.codebook.names, no_theme(), None], dtype=pl.String)
    documents, others = np.nonzero(labels.has & (labels.main[:, None] != np.arange(labels.has.shape[1])))
    pairs = pl.DataFrame({"document": documents, "name": names.gather(others)})
    pairs = pairs.group_by("document", maintain_order=True).agg(pl.col("name").str.join(tr("; ")))
    further = pl.repeat(None, len(labels.main), dtype=pl.String, eager=True).scatter(pairs["document"], pairs["name"])
    places = np.where(labels.is_known, labels.main % (len(names) - 1), len(names) - 1)
    numbers = pl.Series([*(np.argsort(found.coding.labels.by_size()) + 1).tolist(), None, None], dtype=pl.Int64)
    return {"theme": numbers.gather(places), "theme_name": names.gather(places), "other_themes": further}


def document_labels(found: Themes) -> Labels:
    """A row for each document that passes the filter. Those that are in no base are not known."""
    size, coded = len(found.index.documents), found.coding.by_document
    cells, main = np.zeros((size, coded.cells.shape[1]), np.int8), np.full(size, NO_THEME)
    shown: Ints = found.document_of[found.base]
    cells[shown], main[shown] = coded.rows(found.coding.units.documents[found.base])
    return Labels(cells, main, np.bincount(shown, minlength=size) > 0)


def headings() -> dict[str, str]:
    """What the window calls the columns of these tables."""
    return {
        "theme": tr("Theme"),
        "name": tr("Name"),
        "documents": tr("Documents"),
        "passages": tr("Passages"),
        "share": tr("Share"),
        "low": tr("95% interval, from"),
        "high": tr("95% interval, to"),
        "precision": tr("Coded right (precision)"),
        "recall": tr("Found (recall)"),
        "words": tr("Typical words"),
        "phrases": tr("Typical phrases"),
        "mentions": tr("Documents with it as main or further theme"),
        **{f"quotation_{n + 1}": tr("Quotation {n}", n=n + 1) for n in range(QUOTATIONS)},
        "theme_name": tr("Main theme"),
        "group": tr("Group"),
        "out_of": tr("Out of"),
        "differs": tr("Differs beyond chance"),
        "with": tr("With the theme"),
        "without": tr("Without it"),
        "difference": tr("Difference"),
    }
