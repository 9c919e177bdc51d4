"""Reads the inputs of an export, and applies the options that change the work."""

from argparse import Namespace
from collections.abc import Callable
from dataclasses import replace

from core.commands.column_options import with_column_options
from core.file_layout import SEPARATORS, Choices
from core.progress import Progress
from core.reading import read, read_lines, with_columns_chosen
from core.rules import parse_rules, stop_word_rules
from core.saving.project import Project, open_project, project_among
from core.search.word_lists import read_lists, with_lists
from core.settings import PRESETS, SPECS, Settings
from core.text.grammar import language_codes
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
    work = with_column_options(work, options, progress, say)
    model = project.model if project.model and project.model.is_of(work.corpus, settings) else None
    return replace(project, work=work, model=model)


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
