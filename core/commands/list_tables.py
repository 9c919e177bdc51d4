"""The table that counts word lists."""

import polars as pl

from core.columns.partition import partition
from core.commands.group_tables import chosen_grouping
from core.commands.request import Request, TableSpec, missing_option
from core.errors import UserError
from core.language import tr
from core.search.queries import query_problem
from core.usage.list_shares import list_shares


def _lists(request: Request) -> pl.DataFrame:
    if not request.work.lists:
        raise missing_option(request.options, "lists")
    index, is_grouped = request.index, request.options.group_by or request.options.step is not None
    for own in request.work.lists:
        if problem := query_problem(index.lexicon, own.name, request.work.lists):
            raise UserError(tr("Word list “{name}”: {problem}", name=own.name, problem=problem))
    groups = partition(index.documents, chosen_grouping(request, index)) if is_grouped else None
    return list_shares(index, request.work.lists, groups, request.progress)


TABLES = {"lists": TableSpec(_lists, takes=("group_by", "step"))}
