"""The tables of the documents and their themes, and the options that say which themes they are."""

from argparse import Namespace
from dataclasses import replace

import numpy as np
import polars as pl

from core.arrays import Ints
from core.columns.columns import column_names
from core.columns.filtering import condition_on, filter_without
from core.commands.request import Request, TableSpec, names_themes
from core.contents.document_table import document_table, document_texts
from core.documents import Documents
from core.errors import UserError
from core.language import tr
from core.names import folded
from core.progress import Progress
from core.saving.project import Project
from core.saving.themes_from import themes_from
from core.text.index import all_documents
from core.views.themes.cards import to_teach
from core.views.themes.codebook import COLUMN, MOST_DRAFTED, Codebook, no_theme
from core.views.themes.column import free_column, is_about_themes, without_themes
from core.views.themes.drafting import DraftStart, draft_themes
from core.views.themes.starting import with_checked, with_examples
from core.views.themes.tables import coded_columns, share_table, theme_columns, theme_table
from core.views.themes.themes import Themes
from core.work import Work

_NEXT = 20


def requested_themes(request: Request) -> Themes:
    index, work = request.index, request.work
    rules = request.view.get(DraftStart).rules_for(work.corpus, work.themes)
    coding = request.coding or draft_themes(index, work.settings, work.themes, request.progress, None, rules)
    if coding.problems:
        raise UserError(coding.problems[0])
    found = Themes(coding, index, least_sample=1)
    request.notify(*filter(None, [found.misfit]), *found.notices())
    return found


def _added_columns(request: Request) -> dict[str, pl.Series]:
    """What the table of the documents gains from the options for themes. Kept themes have their column already."""
    if not names_themes(request.options):
        return {}
    columns = theme_columns(requested_themes(request))
    if not request.options.themes or COLUMN in request.index.documents.derived:
        del columns[COLUMN]
    return columns


def with_themes(options: Namespace, project: Project, progress: Progress) -> Project:
    work = project.work
    if _has_own_themes(options):
        work = _with_own_themes(options, work, progress)
    if options.themes:
        work = _with_count(options.themes, work, is_fixed=_has_own_themes(options))
        work = _with_numbered_column(options, replace(project, work=work), progress)
    is_refiltered = work.themes != project.work.themes and work.corpus.filter != without_themes(
        work.corpus.filter, work.themes
    )
    is_same = work.corpus == project.work.corpus and not is_refiltered
    return replace(project, work=work, model=project.model if is_same else None)


def _has_own_themes(options: Namespace) -> bool:
    return any(given is not None for given in (options.examples, options.checked, options.themes_from))


def _with_own_themes(options: Namespace, work: Work, progress: Progress) -> Work:
    documents = all_documents(work.corpus, work.settings, progress)
    empty = Codebook(is_kept=True, column=free_column(documents))
    codebook = replace(empty, scope=without_themes(work.corpus.filter, empty))
    if options.themes_from:
        codebook = themes_from(options.themes_from, codebook, progress)
    elif work.themes.is_kept:
        codebook = work.themes
    elif options.themes and options.examples is None:  # The sample checks the draft.
        drafted = Project(_with_count(options.themes, work, is_fixed=False))
        codebook = requested_themes(Request(options, drafted, progress)).coding.kept
    if options.examples is not None:
        codebook = with_examples(codebook, documents, options.examples)
    if options.checked is not None:
        codebook = with_checked(codebook, documents, options.checked)
    return replace(work, themes=codebook)


def _with_count(typed: str, work: Work, is_fixed: bool) -> Work:
    """A project's kept themes stay, unless another number is asked for."""
    if not (typed.isdecimal() or typed.lower() == "auto"):
        raise UserError(tr("--themes takes a number from 1 to {most}, or auto.", most=MOST_DRAFTED))
    count = int(typed) if typed.isdecimal() else None
    if work.themes.is_kept and count in (None, len(work.themes.themes)):
        return work
    if is_fixed:
        raise UserError(tr("--themes asks for {n} themes, but the other options name their own.", n=count))
    return replace(work, themes=Codebook(count=count, unit=work.themes.unit))


def _with_numbered_column(options: Namespace, project: Project, progress: Progress) -> Work:
    """With `--themes`, the column `theme` holds the themes' numbers. The filter may use these or their names."""
    work = project.work
    condition, is_grouped = condition_on(work.corpus, COLUMN), folded(options.group_by or "") == COLUMN
    if not (condition or (is_grouped and not work.themes.is_kept)):
        return work
    others = filter_without(work.corpus, COLUMN)
    request = Request(
        options, replace(project, work=replace(work, corpus=replace(work.corpus, filter=others))), progress
    )
    if _has_column(request.index.documents, COLUMN):
        return work
    coding = requested_themes(request).coding
    names = [coding.codebook.names[place] for place in coding.labels.by_size()]
    numbers = {folded(no_theme()): "", **{folded(name): str(n) for n, name in enumerate(names, 1)}}
    if condition and is_about_themes(COLUMN, coding.kept):
        meaning = (
            numbers if request.numbers_themes else {"": no_theme(), **{str(n): own for n, own in enumerate(names, 1)}}
        )
        others += (replace(condition, values=tuple(meaning.get(folded(value), value) for value in condition.values)),)
    return replace(work, themes=coding.kept, corpus=replace(work.corpus, filter=others))


def _has_column(documents: Documents, name: str) -> bool:
    return any(folded(own) == name and own not in documents.derived for own in column_names(documents))


def _identities(documents: Documents, chosen: Ints) -> dict[str, object]:
    return {"document": documents.among_everything[chosen] + 1, "name": documents.names(chosen)}


def _coded(request: Request) -> pl.DataFrame:
    found = requested_themes(request)
    first = _identities(found.index.documents, np.arange(len(found.index.documents)))
    return pl.DataFrame({**first, **coded_columns(found, list(first))})


def _next(request: Request) -> pl.DataFrame:
    if not request.work.themes.is_kept:  # The draft plays no part in the choice.
        own = replace(request.work, themes=Codebook(is_kept=True, unit="documents", column=""))
        request = Request(request.options, Project(own), request.progress)
    found = requested_themes(request)
    documents = found.index.documents
    units = to_teach(found, _NEXT * (5 if found.coding.units.are_passages else 1), request.progress)
    chosen = np.array(list(dict.fromkeys(found.document_of[units].tolist()))[:_NEXT], int)
    texts = document_texts(found.index, documents, progress=request.progress).gather(chosen)
    return pl.DataFrame({**_identities(documents, chosen), "text": texts})


TABLES = {
    "documents": TableSpec(lambda request: document_table(request.index, request.progress, _added_columns(request))),
    "themes": TableSpec(lambda request: theme_table(requested_themes(request), request.progress)),
    "coded": TableSpec(_coded),
    "next": TableSpec(_next),
    "shares": TableSpec(lambda request: share_table(requested_themes(request))),
}
