"""`lexiscope export`: the window's work, through the same calls."""

import io
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

from core.commands.tables import check_options, make_table
from core.corpus import Corpus
from core.errors import UserError
from core.explore.neighbours import UnknownWordError
from core.language import tr
from core.model import pipeline
from core.model.build import Build
from core.progress import Progress, silent
from core.reading import read, read_lines, with_text_column
from core.rules import Rule, parse_rules
from core.saving.atomic import check_writable
from core.saving.project import SUFFIX, Project, open_project, project_among, save_project
from core.saving.tables import check_ending, check_not_an_input, write_csv, write_table
from core.settings import PRESETS, SPECS, Settings

_NEED_NO_DETAILS = ("vectors", "document-vectors", "singular-values", "neighbours")
_NEED_NO_VECTORS = ("vocabulary", "counts", "weights")


def run(options: Namespace) -> int:
    if isinstance(sys.stderr, io.TextIOWrapper):
        sys.stderr.reconfigure(errors="backslashreplace")
    try:
        _export(options, _show_progress if sys.stderr.isatty() else silent)
    except UserError as error:
        _say(str(error))
        return 2
    except MemoryError:
        _say(tr("There is not enough free memory. Close other programs or use less text."))
        return 2
    except BrokenPipeError:  # As after `| head`. Python would complain again while it shuts down.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0


def _export(options: Namespace, progress: Progress) -> None:
    output = None if options.output == "-" else Path(options.output)
    is_project = output is not None and output.suffix.lower() == SUFFIX
    if output:
        _check_output(output, is_project, options)
    project = _load(options, progress)
    if output:  # Only now are the files inside a folder known.
        check_not_an_input(output, [source.path for source in project.corpus.sources])
    check_options(options, project)
    for skipped in project.corpus.skipped:
        _say(tr("Skipped {name}: {reason}", name=skipped.name, reason=skipped.reason))
    try:
        build = _build(project, "vectors" if is_project else options.what, options.resamples is not None, progress)
        notices = build.notices()
        table = None if is_project else make_table(build, options, project, progress, notices.append)
    except UserError as error:
        raise UserError(f"{', '.join(map(str, options.inputs[:3]))}: {error}{_hint(error)}") from error
    for notice in notices:
        _say(notice)
    if table is None:
        save_project(replace(project, build=build), Path(options.output), progress)
    elif output:
        write_table(table, output, progress, decimal_comma=options.decimal_comma)
    else:
        write_csv(table, sys.stdout.buffer, decimal_comma=options.decimal_comma)
        sys.stdout.flush()
    _say("")


def _hint(error: UserError) -> str:
    if isinstance(error, UnknownWordError) and error.spellings:
        return " " + tr("Similar spellings: {words}.", words=", ".join(error.spellings))
    return ""


def _check_output(output: Path, is_project: bool, options: Namespace) -> None:
    if not is_project:
        check_ending(output, vectors=options.what.endswith("vectors"))
        check_not_an_input(output, [*options.inputs, options.stop_words, options.rules, options.queries])
    check_writable(output)


def _load(options: Namespace, progress: Progress) -> Project:
    """The inputs with the options applied. A project's saved vectors stay as long as nothing changes them."""
    if path := project_among(options.inputs):
        project = open_project(path, progress)
        settings, corpus = _settings(options, project.settings), project.corpus
        if options.column:
            corpus = replace(corpus, sources=tuple(with_text_column(s, options.column) for s in corpus.sources))
    else:
        settings = _settings(options, Settings())
        corpus = read(options.inputs, progress, encoding=options.encoding, column=options.column)
        project = Project(corpus, settings, view={"preset": options.preset or "best"})
    if options.join_lines is not None:
        corpus = Corpus(tuple(replace(s, wrapped=options.join_lines) for s in corpus.sources), corpus.skipped)
    if (corpus, settings) == (project.corpus, project.settings):
        return project
    return Project(corpus, settings, view=project.view)


def _settings(options: Namespace, start: Settings) -> Settings:
    rules = start.rules
    if options.stop_words:
        rules += tuple(Rule("ignore", word) for word in read_lines(options.stop_words))
    if options.rules:
        rules += parse_rules(read_lines(options.rules))
    preset = PRESETS[options.preset].settings if options.preset else start
    return preset.changed(rules=rules, **{name: value for name, value in vars(options).items() if name in SPECS})


def _build(project: Project, table: str, resampled: bool, progress: Progress) -> Build:
    details = resampled or table not in _NEED_NO_DETAILS
    if project.build:
        return pipeline.recount(project.build, progress) if details else project.build
    if table in _NEED_NO_VECTORS:
        return pipeline.count(project.corpus, project.settings, progress)
    return pipeline.build(project.corpus, project.settings, progress, details=details)


def _show_progress(step: str, share: float) -> None:
    if step:
        print(f"\r{step} {share:.0%}".ljust(50), end="", file=sys.stderr, flush=True)


def _say(sentence: str) -> None:
    wipe = "\r".ljust(50) + "\r" if sys.stderr.isatty() else ""
    print(wipe + sentence, end="\n" if sentence else "", file=sys.stderr)
