"""The tables that answer a query."""

import numpy as np
import polars as pl

from core.commands.model_tables import require_document_matrix
from core.commands.request import Request, Table
from core.errors import UserError
from core.explore.document_search import search
from core.explore.neighbours import nearest_to_sum, parse_sum, row_of
from core.language import tr
from core.reading import read_lines
from core.saving import results
from core.statistics.stability import resamples, stayed

_MOST_RESAMPLES = 1000


def _neighbours(request: Request) -> pl.DataFrame:
    words, count = request.options.word, request.options.resamples
    if count is not None and not 1 <= count <= _MOST_RESAMPLES:
        raise UserError(tr("--resamples must be from 1 to {most:,}.", most=_MOST_RESAMPLES))
    model = request.vectors if count is None else request.model
    sums = [parse_sum(model, word) for word in words]
    found = [nearest_to_sum(model, terms) for terms in sums]
    names = [model.words[terms[0][0]] if len(terms) == 1 else word for word, terms in zip(words, sums, strict=True)]
    table = pl.concat(results.neighbours(model, name, ranking) for name, ranking in zip(names, found, strict=True))
    if count is None:
        return table
    asked = [(row_of(model, word), ranking.rows) for word, ranking in zip(words, found, strict=True)]
    stays = [
        np.concatenate([stayed(model, resample, *word) for word in asked])
        for resample in resamples(model, count, request.progress)
    ]
    return table.with_columns(stability=np.mean(stays, axis=0))


def _search(request: Request) -> pl.DataFrame:
    require_document_matrix(request)
    queries, model = read_lines(request.options.queries), request.model
    tables, names = [], model.documents.names()
    for number, query in enumerate(queries, 1):
        request.progress(tr("Searching"), number / len(queries))
        try:
            found = search(model, query)
        except UserError as error:
            request.notify(str(error))
            continue
        columns = {"query": number, "document": found.rows + 1, "score": found.scores}
        tables.append(pl.DataFrame({**columns, "name": names.gather(found.rows)}))
    if not tables:
        raise UserError(tr("No query has a word that is counted in the documents."))
    return pl.concat(tables)


TABLES = {
    "neighbours": Table(_neighbours, needs=("word",), takes=("resamples",)),
    "search": Table(_search, needs=("queries",)),
}
