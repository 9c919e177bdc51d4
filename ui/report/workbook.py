"""Gathers the workbook of all results. It depends on what the user has chosen, and not on what they have looked at."""

from functools import partial

import polars as pl

from core.contents.document_listing import table_of
from core.language import paragraph, tr
from core.model.model import Model
from core.progress import Progress
from core.saving.all_results import Results
from core.saving.methods import corpus_methods, methods_paragraph
from core.search.word_lists import describe_lists
from core.usage.list_shares import list_shares
from core.usage.phrase_list import phrase_list, phrases_method
from core.usage.vocabulary import vocabulary_table
from core.work import Work
from ui.exporting import TableMaker
from ui.framework.view import View
from ui.panes import Panes


def prepare_views(panes: Panes) -> None:
    """Starts what the views need, also those that were never opened."""
    for view in _views(panes):
        view.catch_up()


def all_results(panes: Panes, work: Work, model: Model) -> Results:
    tables: dict[str, TableMaker] = {tr("Words"): partial(_words, model), tr("Phrases"): partial(_phrases, model)}
    methods = [methods_paragraph(model), phrases_method(), describe_lists(work.lists)]
    if work.lists:
        tables[tr("Word lists")] = partial(_lists, model, work)
    of_views = [view.results() for view in _views(panes)]
    for results in of_views:
        tables |= results.tables
        methods += results.methods
    own = partial(table_of, model.index, model.index.documents.among_everything)
    tables[tr("Documents")] = tables.pop(tr("Documents"), own)
    return Results(tables, list(filter(None, methods)), [fact for own in of_views for fact in own.facts])


def results_on_screen(view: View, model: Model) -> Results:
    methods = methods_paragraph(model) if view.uses_vectors else paragraph(corpus_methods(model))
    return Results(view.tables(), [methods, paragraph(view.methods())])


def _views(panes: Panes) -> list[View]:
    return [view for view in map(panes.views.panel, panes.views.tabs) if view.is_in_workbook]


def _words(model: Model, progress: Progress) -> pl.DataFrame:
    headings = {"word": tr("Word"), "count": tr("Uses"), "documents": tr("Documents"), "left_out": tr("Left out")}
    return vocabulary_table(model).rename(headings, strict=False)


def _phrases(model: Model, progress: Progress) -> pl.DataFrame:
    headings = {"phrase": tr("Phrase"), "uses": tr("Uses"), "documents": tr("Documents"), "score": tr("Uses × PMI")}
    return phrase_list(model.index, progress).table.rename(headings)


def _lists(model: Model, work: Work, progress: Progress) -> pl.DataFrame:
    headings = {"list": tr("List"), "documents": tr("Documents"), "share": tr("Share")}
    headings |= {"all_documents": tr("Out of"), "uses": tr("Uses")}
    return list_shares(model.index, work.lists, None, progress).rename(headings)
