"""The table that `--what` names."""

from argparse import Namespace
from collections.abc import Callable

import numpy as np
import polars as pl

from core.errors import UserError
from core.explore.neighbours import nearest_to_sum, parse_sum, row_of
from core.explore.search import search
from core.language import tr
from core.model.build import Build
from core.progress import Progress
from core.reading import read_lines
from core.saving import results
from core.saving.project import Project

_MOST_RESAMPLES = 1000
_OPTIONS_OF = {
    "word": ("neighbours",),
    "resamples": ("neighbours",),
    "queries": ("search",),
    "group_by": ("changes", "frequencies"),
}


def check_options(options: Namespace, project: Project) -> None:
    """Refuses before the build what would otherwise be refused after it."""
    for name, tables in _OPTIONS_OF.items():
        names = {"option": "--" + name.replace("_", "-"), "table": options.what, "other": tables[0]}
        is_given = getattr(options, name) not in (None, [])
        is_needed = name != "resamples" and not (name == "group_by" and project.view.get("grouping"))
        if is_given and options.what not in tables:
            raise UserError(tr("{option} belongs with --what {other}.", **names))
        if is_needed and not is_given and options.what in tables:
            raise UserError(tr("--what {table} needs {option}.", **names))
    if options.resamples is not None and not 1 <= options.resamples <= _MOST_RESAMPLES:
        raise UserError(tr("--resamples must be from 1 to {most:,}.", most=_MOST_RESAMPLES))
    if options.what in ("search", "document-vectors") and project.settings.matrix != "documents":
        raise UserError(tr("--what {table} needs --preset documents or --matrix documents.", table=options.what))


def make_table(
    build: Build, options: Namespace, project: Project, progress: Progress, notify: Callable[[str], None]
) -> pl.DataFrame:
    match options.what:
        case "neighbours":
            return _neighbours(build, options.word, options.resamples, progress)
        case "search":
            return _search(build, read_lines(options.queries), progress, notify)
        case "changes" | "frequencies":
            from core.studies.comparison import compare
            from core.studies.groups import Grouping, two_valued

            grouping = two_valued(build, options.group_by) if options.group_by else Grouping(**project.view["grouping"])
            comparison = compare(build, grouping, progress)
            notify(tr("Group a is “{a}” and group b is “{b}”.", a=comparison.labels[0], b=comparison.labels[1]))
            for notice in comparison.notices():
                notify(notice)
            return (comparison.changes if options.what == "changes" else comparison.frequencies).drop("row")
        case "counts" | "weights":
            return results.cells(build, options.what, progress)
        case "document-vectors":
            return results.document_vectors(build)
        case "vocabulary":
            return results.vocabulary(build)
        case "singular-values":
            return results.singular_values(build)
    return results.vectors(build)


def _neighbours(build: Build, words: list[str], count: int | None, progress: Progress) -> pl.DataFrame:
    sums = [parse_sum(build, word) for word in words]
    found = [nearest_to_sum(build, terms) for terms in sums]
    names = [build.words[terms[0][0]] if len(terms) == 1 else word for word, terms in zip(words, sums, strict=True)]
    table = pl.concat(results.neighbours(build, name, ranking) for name, ranking in zip(names, found, strict=True))
    if count is None:
        return table
    from core.studies.stability import resamples, stayed

    asked = [(row_of(build, word), ranking.rows) for word, ranking in zip(words, found, strict=True)]
    stays = [
        np.concatenate([stayed(build, part, *word) for word in asked]) for part in resamples(build, count, progress)
    ]
    return table.with_columns(stability=np.mean(stays, axis=0))


def _search(build: Build, queries: list[str], progress: Progress, notify: Callable[[str], None]) -> pl.DataFrame:
    tables, names = [], build.document_names()
    for number, query in enumerate(queries, 1):
        progress(tr("Searching"), number / len(queries))
        try:
            found = search(build, query)
        except UserError as error:
            notify(str(error))
            continue
        columns = {"query": number, "document": found.rows + 1, "score": found.scores}
        tables.append(pl.DataFrame({**columns, "name": names.gather(found.rows)}))
    if not tables:
        raise UserError(tr("No query has a word that is counted in the documents."))
    return pl.concat(tables)
