"""The documents as the window lists them: those that pass the filter, with the left-out ones among them."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import polars as pl

from core.arrays import Flags, Ints
from core.collation import sort_keys
from core.columns.columns import column_cells, known_scale
from core.columns.editing import left_out
from core.columns.filtering import passing
from core.columns.series import cut_texts
from core.contents.document_table import document_table, document_texts, shown_columns
from core.contents.table_of_contents import lengths_of_all
from core.documents import Documents
from core.language import tr
from core.progress import Progress, silent
from core.text.index import Index

FIRST_COLUMN = 2
"""The name and the number of words come before the documents' columns, and the text comes last."""
_LETTERS_SHOWN = 160


@dataclass(frozen=True, eq=False)
class DocumentListing:
    """Documents are known here by their index among all the documents."""

    index: Index
    columns: Sequence[str]
    cells: Sequence[pl.Series]
    """One series a column of the table, with a value for each of all the documents."""
    listed: Ints
    is_left_out: Flags

    @staticmethod
    def of(index: Index, progress: Progress = silent) -> "DocumentListing":
        documents = index.documents.everything
        columns, is_counted = shown_columns(documents), np.zeros(len(documents), bool)
        is_counted[index.documents.among_everything] = True
        cells = [documents.names(), pl.Series(lengths_of_all(index)).set(pl.Series(~is_counted), None)]
        for name in columns:
            progress("", 0)
            cells.append(column_cells(documents, name))
        texts = document_texts(index, documents, _LETTERS_SHOWN + 1, progress)
        cells.append(cut_texts(texts, _LETTERS_SHOWN))
        is_left_out = left_out(documents)
        return DocumentListing(
            index, columns, cells, np.flatnonzero(is_counted | (is_left_out & passing(documents))), is_left_out
        )

    @property
    def documents(self) -> Documents:
        return self.index.documents.everything

    @property
    def headings(self) -> list[str]:
        return [tr("Name"), tr("Word count"), *self.columns, tr("Text")]

    def column_at(self, place: int) -> str | None:
        return self.columns[place - FIRST_COLUMN] if 0 <= place - FIRST_COLUMN < len(self.columns) else None

    def sorted_by(self, place: int, falling: bool) -> Ints:
        """Names keep the order of the text. Numbers and dates go by size, and empty cells come last."""
        if place == 0:
            return self.listed[::-1] if falling else self.listed
        cells = self.cells[place].gather(self.listed)
        keys = {"size": cells}
        if cells.dtype == pl.String:
            scale = known_scale(self.documents, name) if (name := self.column_at(place)) else None
            sizes = pl.Series(scale.read(cells) if scale else np.zeros(len(cells)), nan_to_null=True)
            keys = {"size": sizes, "text": sort_keys(cells).replace("", None)}
        table = (
            pl.DataFrame(keys).with_row_index().sort(*keys, descending=falling, nulls_last=True, maintain_order=True)
        )
        return self.listed.take(table["index"].to_numpy())


def table_of(index: Index, chosen: Ints, progress: Progress = silent, most: int | None = None) -> pl.DataFrame:
    """The counted ones among these documents, in this order. A text of more than `most` characters ends in “…”."""
    rows = np.full(len(index.documents.everything), -1)
    rows[index.documents.among_everything] = np.arange(len(index.documents))
    headings = tr("Document"), tr("Name"), tr("Word count"), tr("Text")
    return document_table(index, progress, headings=headings, most=most)[rows[chosen][rows[chosen] >= 0]]
