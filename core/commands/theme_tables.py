"""The themes, and what `--themes` adds to the other tables."""

from argparse import Namespace
from dataclasses import replace

import polars as pl

from core.columns.columns import column_names
from core.columns.filtering import condition_on, filter_without
from core.commands.request import Request, Table
from core.errors import UserError
from core.language import tr
from core.names import folded
from core.progress import Progress
from core.saving.project import Project
from core.views.themes.editing import COLUMN, as_column
from core.views.themes.scheme import MOST_THEMES, Scheme
from core.views.themes.tables import theme_columns, theme_table
from core.views.themes.themes import Themes, find_themes


def requested_themes(request: Request) -> Themes:
    found = find_themes(request.index, request.work.themes, request.progress)
    request.notify(*filter(None, [found.misfit()]), *found.notices())
    return found


def added_columns(request: Request) -> dict[str, pl.Series]:
    """What the table of the documents gains from `--themes`."""
    return theme_columns(requested_themes(request)) if request.options.themes else {}


def with_themes(options: Namespace, project: Project, progress: Progress) -> Project:
    """Applies `--themes`. Where `--group-by` or `--where` names the column `theme`, it holds the themes' numbers."""
    if not options.themes:
        return project
    work = replace(project.work, themes=_scheme(options.themes, project.work.themes))
    corpus = work.corpus
    if folded(options.group_by or "") == COLUMN or condition_on(corpus, COLUMN):
        unfiltered = replace(work, corpus=replace(corpus, filter=filter_without(corpus, COLUMN)))
        request = Request(options, replace(project, work=unfiltered), progress)
        if COLUMN not in map(folded, column_names(request.index.documents)):
            found = requested_themes(request)
            edited = as_column(found, theme_columns(found)[COLUMN])
            options.themes = None  # The documents have the column now, and must not get it twice.
            corpus = replace(edited.corpus, filter=corpus.filter)
            return replace(project, work=replace(work, corpus=corpus, themes=edited.scheme), model=None)
    return replace(project, work=work)


def _scheme(typed: str, saved: Scheme) -> Scheme:
    """A project's edited themes stay, unless another number is asked for."""
    if typed.lower() == "auto":
        return saved if saved.is_kept else Scheme()
    if not typed.isdecimal():
        raise UserError(tr("--themes takes a number from 1 to {most}, or auto.", most=MOST_THEMES))
    return saved if saved.is_kept and len(saved.keys) == int(typed) else Scheme(int(typed))


TABLES = {"themes": Table(lambda request: theme_table(requested_themes(request)))}
