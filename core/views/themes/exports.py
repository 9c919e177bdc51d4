"""The window's tables of coded text, with their columns named in its language."""

from collections.abc import Mapping

import numpy as np
import polars as pl

from core.arrays import Ints
from core.columns.anchoring import texts_of
from core.contents.document_table import document_table, shown_columns, with_columns
from core.language import tr
from core.names import distinct_names
from core.progress import Progress, silent
from core.views.themes.codebook import Verdict
from core.views.themes.tables import coded_columns, theme_columns
from core.views.themes.themes import Themes


def coded_table(found: Themes, progress: Progress = silent) -> pl.DataFrame:
    """A row for each unit that is counted, and a column of 1 and 0 for each theme."""
    return _coded_passages(found) if found.coding.units.are_passages else coded_documents(found, progress)


def coded_documents(found: Themes, progress: Progress = silent) -> pl.DataFrame:
    titles = tr("Document"), tr("Name"), tr("Word count"), tr("Text")
    main = {tr("Main theme"): theme_columns(found)["theme_name"]}
    last = main | coded_columns(found, [*titles, *main, *shown_columns(found.index.documents)])
    return _without_derived(found, document_table(found.index, progress, last, titles))


def stretch_table(found: Themes) -> pl.DataFrame:
    """Each coded stretch that passes the filter, in the order of the text, under the document in which it starts."""
    coding = found.coding
    pairs = coding.units.overlaps(coding.codebook.stretches)
    is_shown = found.document_of[pairs.units] >= 0
    shown, firsts = np.unique(pairs.anchors[is_shown], return_index=True)
    units = pairs.units[is_shown][firsts]
    order = np.lexsort((coding.codebook.stretches.starts[shown], units))
    stretches = coding.codebook.stretches.only(shown[order])
    themes = [[coding.codebook.theme(key).name for key in Verdict.parse(value).has] for value in stretches.values]
    last = {tr("Text"): texts_of(coding.corpus, stretches), tr("Themes"): list(map(tr("; ").join, themes))}
    return _about_documents(found, units[order], last)


def _coded_passages(found: Themes) -> pl.DataFrame:
    coding, names = found.coding, [theme.name for theme in found.rows]
    texts = pl.Series(texts_of(coding.corpus, coding.units.anchored(found.base, "", "derived")), dtype=pl.String)
    main = pl.Series(names).gather(coding.main[found.base] % len(names))
    last: dict[str, object] = {tr("Text"): texts.str.strip_chars(), tr("Main theme"): main}
    beside = [tr("Document"), tr("Name"), *last, *shown_columns(found.index.documents)]
    last |= zip(distinct_names([*beside, *names[:-1]])[len(beside) :], found.has.T.astype(np.int8), strict=False)
    return _about_documents(found, found.base, last)


def _about_documents(found: Themes, units: Ints, last: Mapping[str, object]) -> pl.DataFrame:
    documents, rows = found.index.documents, found.document_of[units]
    first = {tr("Document"): documents.among_everything[rows] + 1, tr("Name"): documents.names(rows)}
    return _without_derived(found, with_columns(first, documents, rows, last))


def _without_derived(found: Themes, table: pl.DataFrame) -> pl.DataFrame:
    return pl.DataFrame([column for column in table if column.name not in found.index.documents.derived])
