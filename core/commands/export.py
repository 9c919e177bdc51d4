"""`lexiscope export`: the window's work, through the same calls."""

import errno
import os
import sys
from argparse import Namespace
from dataclasses import replace
from pathlib import Path

import polars as pl

from core.commands.arguments import export_parser
from core.commands.loading import load
from core.commands.request import Request, names_themes
from core.commands.tables import TABLES, check_options
from core.errors import UserError
from core.language import tr
from core.model.model import Model
from core.progress import Progress, silent
from core.saving.atomic import check_writable, write_error, writing
from core.saving.delimited import write_csv
from core.saving.inputs import check_not_a_source, check_not_an_input
from core.saving.project import SUFFIX, save_project
from core.saving.tables import check_ending, write_table
from core.similarity.query_vectors import AbsentError


def run(arguments: list[str]) -> int:
    options = export_parser(TABLES).parse_intermixed_args(arguments)
    try:
        _export(options, _show_progress if sys.stderr.isatty() else silent)
    except UserError as error:
        _say(str(error))
        return 2
    except MemoryError:
        _say(tr("There is not enough free memory. Close other programs or use less text."))
        return 2
    return 0


def _export(options: Namespace, progress: Progress) -> None:
    output = None if options.output == "-" else Path(options.output)
    ending = output.suffix.lower() if output else ""
    is_project = ending == SUFFIX
    if output:
        _check_output(output, is_project, options)
    check_options(options)
    project = load(options, progress, _say)
    if output:  # Only now are the files inside a folder, or behind a project, known.
        check_not_a_source(output, project.work.corpus)
    for sentence in project.damage:
        _say(sentence)
    for skipped in project.work.corpus.skipped:
        _say(tr("Skipped {name}: {reason}", name=skipped.name, reason=skipped.reason))
    try:
        if names_themes(options):
            from core.commands.theme_tables import with_themes

            project = with_themes(options, project, progress)
        request = Request(options, project, progress)
        table = TABLES[options.what]
        result = request.vectors if is_project else table.files.get(ending, table.make)(request)
    except UserError as error:
        raise UserError(f"{', '.join(map(str, options.inputs[:3]))}: {error}{_hint(error)}") from error
    for notice in request.notices:
        _say(notice)
    if isinstance(result, Model):
        save_project(replace(project, model=result), Path(options.output), progress)
    elif isinstance(result, bytes):
        with writing(Path(options.output)) as file:
            file.write(result)
    elif output:
        write_table(result, output, progress, decimal_comma=options.decimal_comma)
    else:
        _print(result, options.decimal_comma)
    _say("")


def _print(table: pl.DataFrame, decimal_comma: bool) -> None:
    try:
        write_csv(table, sys.stdout.buffer, decimal_comma=decimal_comma)
        sys.stdout.flush()
    except OSError as error:
        # Otherwise Python would complain again as it ends.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        if error.errno not in (errno.EPIPE, errno.EINVAL):  # A closed pipe, as after `| head`. Windows says EINVAL.
            raise write_error(Path("-"), error) from error


def _hint(error: UserError) -> str:
    if isinstance(error, AbsentError) and error.spellings:
        return " " + tr("Similar spellings: {words}.", words=", ".join(error.spellings))
    return ""


def _check_output(output: Path, is_project: bool, options: Namespace) -> None:
    if not is_project:
        owners = [what for what, table in TABLES.items() if output.suffix.lower() in table.files]
        if not owners:
            check_ending(output, vectors=options.what.endswith("vectors"))
        elif options.what not in owners:
            raise UserError(tr("{option} belongs with --what {other}.", option=output.name, other=owners[0]))
        named = [value for value in vars(options).values() if isinstance(value, Path)]
        check_not_an_input(output, [*options.inputs, *options.columns_from, *named])
    check_writable(output)


def _show_progress(step: str, share: float) -> None:
    if step:
        print(f"\r{step} {share:.0%}".ljust(50), end="", file=sys.stderr, flush=True)


def _say(sentence: str) -> None:
    wipe = "\r".ljust(50) + "\r" if sys.stderr.isatty() else ""
    print(wipe + sentence, end="\n" if sentence else "", file=sys.stderr)
