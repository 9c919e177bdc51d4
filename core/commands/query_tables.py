"""The tables that answer a query."""

import numpy as np
import polars as pl

from core.commands.model_tables import require_document_matrix
from core.commands.request import Request, TableSpec
from core.errors import UserError
from core.language import tr
from core.matrix.model_passages import concordance
from core.reading import read_lines
from core.saving import results
from core.search.absence import refuse_sum, why_absent
from core.search.collocates import Span, collocate_table
from core.search.matches import Matches
from core.search.passages import Passages
from core.search.queries import find_any, find_each
from core.search.syntax import NEAR, WIDEST_SPAN
from core.similarity.document_search import search
from core.similarity.lookup import Selection, is_slow, nearest_to
from core.statistics.stability import note_units, resamples, resampling_method, stayed

_MOST_RESAMPLES = 1000


def _neighbours(request: Request) -> pl.DataFrame:
    words, count = request.options.word, request.options.resamples
    if count is not None and not 1 <= count <= _MOST_RESAMPLES:
        raise UserError(tr("--resamples must be from 1 to {most:,}.", most=_MOST_RESAMPLES))
    lists = request.work.lists
    # A project's own vectors answer if they can, so its text is not counted again.
    saved = request.saved if count is None else None
    is_enough = saved is not None and not any(is_slow(saved, Selection(word), lists) for word in words)
    model = request.vectors if is_enough else request.model
    found = [nearest_to(model, word, lists=lists, progress=request.progress) for word in words]
    table = pl.concat(results.neighbours(model, each.title, each.words) for each in found)
    if count is None:
        return table
    asked = [(each.word, each.words.rows) for each in found if each.word is not None]
    if len(asked) < len(found):
        raise UserError(tr("--resamples takes single words that are counted, not phrases, patterns or sums."))
    stays = [
        np.concatenate([stayed(model, resample, *word) for word in asked])
        for resample in resamples(model, count, request.progress)
    ]
    note_units(model)
    request.notify(resampling_method(model))
    return table.with_columns(stability=np.mean(stays, axis=0))


def _passages(request: Request) -> pl.DataFrame:
    index, queries = request.index, request.options.word
    found = _matches_of_each(request)
    matches = found[0] if len(found) == 1 else find_any(index, queries, request.work.lists, request.progress)
    return concordance(Passages(index, matches), request.progress)


def _matches_of_each(request: Request) -> list[Matches]:
    """A query without a match is an answer, not an error: it adds no row, and a notice says why."""
    index, queries, lists = request.index, request.options.word, request.work.lists
    for query in queries:
        refuse_sum(index.lexicon, query, lists)
    found = find_each(index, queries, lists, request.progress)
    for query, matches in zip(queries, found, strict=True):
        if not len(matches):
            request.notify(why_absent(index, query, lists, request.progress))
    return found


def _collocates(request: Request) -> pl.DataFrame:
    span = NEAR if request.options.span is None else request.options.span
    if not 1 <= span <= WIDEST_SPAN:
        raise UserError(tr("--span must be from 1 to {most}.", most=WIDEST_SPAN))
    is_shown, tables = request.classes.allows(request.index, request.progress), []
    for query, matches in zip(request.options.word, _matches_of_each(request), strict=True):
        table = collocate_table(request.index, matches, Span("both", span), request.progress)
        tables.append(table.filter(is_shown[table["row"].to_numpy()]).drop("row").with_columns(query=pl.lit(query)))
    return pl.concat(tables)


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
        columns = {"query": number, "document": model.documents.among_everything[found.rows] + 1, "score": found.scores}
        tables.append(pl.DataFrame({**columns, "name": names.gather(found.rows)}))
    if not tables:
        raise UserError(tr("No query has a word that is counted in the documents."))
    return pl.concat(tables)


TABLES = {
    "neighbours": TableSpec(_neighbours, needs=("word",), takes=("resamples",)),
    "passages": TableSpec(_passages, needs=("word",)),
    "collocates": TableSpec(_collocates, needs=("word",), takes=("span", "classes")),
    "search": TableSpec(_search, needs=("queries",)),
}
