"""Reads the inputs of an export, and applies the options that change the work."""

import re
from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from core.columns.column_types import with_typed_types
from core.columns.filtering import filter_without, parse_conditions
from core.columns.sheets import join_sheet, sheet_among
from core.columns.whole_columns import with_name_columns
from core.file_layout import SEPARATORS, Choices
from core.language import tr
from core.progress import Progress
from core.reading import read, read_lines, read_sheet, with_columns_chosen
from core.rules import parse_rules, stop_word_rules
from core.saving.project import Project, open_project, project_among
from core.search.word_lists import read_lists, with_lists
from core.settings import PRESETS, SPECS, Settings
from core.text.grammar import language_codes
from core.text.index import all_documents
from core.work import Work


def load(options: Namespace, progress: Progress, say: Callable[[str], None]) -> Project:
    """A project keeps its saved model, and the results that go with it, as long as no option changes it."""
    if path := project_among(options.inputs):
        project = open_project(path, progress)
        settings, corpus = _settings(options, project.work.settings), project.work.corpus
        if options.column:
            corpus = with_columns_chosen(corpus, options.column)
    else:
        settings = _settings(options, Settings())
        corpus = read(options.inputs, progress, _choices(options))
        project = Project(Work(corpus))
    if options.join_lines is not None:
        corpus = replace(corpus, sources=tuple(replace(s, wrapped=options.join_lines) for s in corpus.sources))
    work = replace(project.work, corpus=corpus, settings=settings, preset=options.preset or project.work.preset)
    if options.lists:
        work = replace(work, lists=with_lists(work.lists, read_lists(options.lists)))
    work = _with_columns(work, options, progress, say)
    model = project.model if project.model and project.model.is_of(work.corpus, settings) else None
    return replace(project, work=work, model=model)


def _with_columns(work: Work, options: Namespace, progress: Progress, say: Callable[[str], None]) -> Work:
    """Gives the documents their columns, and filters them. A project keeps its conditions on other columns."""
    corpus = work.corpus
    for path in options.columns_from:  # A sheet inside the folder that it describes is no text.
        texts = tuple(s for s in corpus.sources if not (s.path and path.exists() and s.path.samefile(path)))
        corpus = replace(corpus, sources=texts or corpus.sources)
    if options.name_columns is not None:
        corpus = with_name_columns(corpus, re.split("[,，]", options.name_columns))
    for path in options.columns_from:
        table = read_sheet(path, progress)
        join = join_sheet(all_documents(corpus, work.settings, progress), path.name, table)
        corpus = join.corpus
        say(" ".join(join.report))
    if found := sheet_among(corpus):
        name = corpus.sources[found[0]].name
        say(tr("{name} seems to describe the other files. To use it as columns, give it to --columns-from.", name=name))
    corpus = replace(corpus, date_order=options.date_order or corpus.date_order)
    if options.column_type:
        corpus = with_typed_types(all_documents(corpus, work.settings, progress), options.column_type)
    conditions = parse_conditions(options.where)
    kept = filter_without(corpus, *(own.column for own in conditions))
    return replace(work, corpus=replace(corpus, filter=(*kept, *conditions)))


def _choices(options: Namespace) -> Choices:
    return Choices(
        encoding=options.encoding,
        read_as=options.read_as,
        separator=SEPARATORS.get(options.separator),
        header_rows=options.header_rows,
        sheets=tuple(options.sheet),
        columns=tuple(options.column),
        split_at=options.split_at,
    )


def _settings(options: Namespace, start: Settings) -> Settings:
    rules = start.rules
    if options.stop_words:
        rules += stop_word_rules(read_lines(options.stop_words))
    if options.rules:
        rules += parse_rules(read_lines(options.rules))
    preset = PRESETS[options.preset].settings if options.preset else start
    languages = start.languages if options.languages is None else language_codes(options.languages)
    given = {name: value for name, value in vars(options).items() if name in SPECS}
    return preset.changed(rules=rules, languages=languages, **given)
