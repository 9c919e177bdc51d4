"""The tables of the model itself: words, cells, singular values and vectors."""

import polars as pl

from core.commands.request import Request, TableSpec
from core.errors import UserError
from core.language import tr
from core.saving import results


def require_document_matrix(request: Request) -> None:
    if request.work.settings.matrix != "documents":
        table = request.options.what
        raise UserError(tr("--what {table} needs --preset documents or --matrix documents.", table=table))


def _document_vectors(request: Request) -> pl.DataFrame:
    require_document_matrix(request)
    return results.document_vectors(request.vectors)


def _vocabulary(request: Request) -> pl.DataFrame:
    table = results.vocabulary(request.counted)
    if request.options.classes is None:  # What a project's window shows is no reason to leave counted words out.
        return table
    return table.filter(request.classes.allows(request.index, request.progress)[: len(table)])


TABLES = {
    "vectors": TableSpec(lambda request: results.vectors(request.vectors)),
    "document-vectors": TableSpec(_document_vectors),
    "vocabulary": TableSpec(_vocabulary, takes=("classes",)),
    "counts": TableSpec(lambda request: results.cells(request.counted, "counts", request.progress)),
    "weights": TableSpec(lambda request: results.cells(request.counted, "weights", request.progress)),
    "singular-values": TableSpec(lambda request: results.singular_values(request.vectors)),
}
