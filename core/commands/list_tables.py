"""The table that counts word lists."""

import polars as pl

from core.columns.partition import Grouping, partition
from core.commands.request import Request, Table, missing_option
from core.explore.list_shares import list_shares


def _lists(request: Request) -> pl.DataFrame:
    if not request.work.lists:
        raise missing_option(request.options, "lists")
    column, index = request.options.group_by, request.index
    groups = partition(index.documents, Grouping("values", column)) if column else None
    return list_shares(index, request.work.lists, groups, request.progress)


TABLES = {"lists": Table(_lists, takes=("group_by",))}
