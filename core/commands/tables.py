"""The tables that `--what` can name."""

from argparse import Namespace

import polars as pl

from core.commands import group_tables, list_tables, map_tables, model_tables, query_tables
from core.commands.request import Request, TableSpec, flag, missing_option
from core.errors import UserError
from core.language import tr


def _about_themes(request: Request) -> pl.DataFrame:
    from core.commands import theme_tables  # It brings all of the learning with it, which other exports do without.

    return theme_tables.TABLES[request.options.what].make(request)


TABLES: dict[str, TableSpec] = {
    **model_tables.TABLES,
    **query_tables.TABLES,
    **map_tables.TABLES,
    **dict.fromkeys(("documents", "themes", "coded", "next", "shares"), TableSpec(_about_themes)),
    **group_tables.TABLES,
    **list_tables.TABLES,
}


def check_options(options: Namespace) -> None:
    """Refuses, before any work, an option that is missing or that belongs with another table."""
    chosen = TABLES[options.what]
    for name in chosen.needs:
        if not _is_given(options, name):
            raise missing_option(options, name)
    for what, table in TABLES.items():
        for name in (*table.needs, *table.takes):
            if _is_given(options, name) and name not in (*chosen.needs, *chosen.takes):
                raise UserError(tr("{option} belongs with --what {other}.", option=flag(name), other=what))


def _is_given(options: Namespace, name: str) -> bool:
    return getattr(options, name) not in (None, [])
