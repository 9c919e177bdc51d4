"""One workbook with a summary, a sheet for each result, and the methods."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import polars as pl

from core.columns.filtering import describe_conditions, describe_share
from core.columns.series import cut_texts
from core.errors import UserError
from core.language import listed, tr, tr_count
from core.progress import Progress
from core.report.references import works_cited
from core.saving import atomic
from core.saving.workbook import MOST_CHARACTERS, check_fits, write_workbook
from core.text.index import Index
from core.version import VERSION

_MOST_KEPT = MOST_CHARACTERS // 2
"""Excel counts an emoji as two characters."""
_NAMES_LISTED = 12


@dataclass(frozen=True)
class Results:
    tables: Mapping[str, Callable[[Progress], pl.DataFrame]]
    """By title. Each is made in the worker."""
    methods: Sequence[str]
    """Paragraphs."""
    facts: Sequence[tuple[str, str]] = ()
    """Further rows of the summary."""


def write_results(index: Index, results: Results, path: Path, progress: Progress) -> list[str]:
    """What Excel cannot hold is cut or left out. The sentences that say so are in the summary, and are returned."""
    sheets, lacks = {}, []
    for title, make in results.tables.items():
        table, cut = _with_texts_cut(make(progress))
        try:
            check_fits(table, title)
        except UserError as error:
            lacks.append(tr("A table was left out of the workbook.") + " " + str(error))
            continue
        sheets[title] = table
        if cut:
            lacks.append(
                tr_count(
                    cut,
                    "In “{name}”, {n} text is too long for Excel, and was cut after {most:,} characters. "
                    "A CSV file of the table has it whole.",
                    "In “{name}”, {n} texts are too long for Excel, and were cut after {most:,} characters. "
                    "A CSV file of the table has them whole.",
                    name=title,
                    most=_MOST_KEPT,
                )
            )
    facts = [*_base(index), *results.facts, (tr("Sheets"), listed(list(sheets)))]
    facts += ((tr("Note"), lack) for lack in lacks)
    methods = [*results.methods, *works_cited(" ".join(results.methods))]
    sheets = {
        tr("Summary"): pl.DataFrame(facts, [tr("Summary"), tr("Lexiscope {version}", version=VERSION)], orient="row"),
        **sheets,
        tr("Methods"): pl.DataFrame({tr("Methods"): methods}, {tr("Methods"): pl.String}),
    }
    with atomic.writing(path) as file:
        write_workbook(sheets, file, path.name, progress, prose=(tr("Summary"), tr("Methods")))
    return lacks


def _base(index: Index) -> Iterator[tuple[str, str]]:
    """What was counted."""
    corpus, documents, answers = index.corpus, index.documents, index.answers
    yield tr("Files"), listed([source.label for source in corpus.sources[: _NAMES_LISTED + 1]], _NAMES_LISTED)
    yield tr("Documents"), describe_share(documents)
    yield tr("Filter"), describe_conditions(corpus.filter, _NAMES_LISTED) or tr("None")
    base = tr_count(int(index.is_answered.sum()), "{n} document", "{n} documents")
    if not index.is_answered.all():
        unanswered = {"blanks": int(answers.is_blank.sum()), "others": int(answers.is_non_answer.sum())}
        base = tr("{documents}, without blanks ({blanks:,}) and non-answers ({others:,})", documents=base, **unanswered)
    yield tr("Base of the shares of documents"), base
    yield (
        tr("Word count"),
        tr("{uses:,}, of which {words:,} are different", uses=index.lexicon.total, words=len(index.lexicon.words)),
    )


def _with_texts_cut(table: pl.DataFrame) -> tuple[pl.DataFrame, int]:
    """The table with “…” at the end of each text that was cut, and their number."""
    columns, cut = table.to_dict(), 0
    for name, cells in columns.items():
        cells = cells.alias("cells")  # polars would read a name such as ^a$ as a pattern.
        if cells.dtype == pl.String and (is_long := (cells.str.len_chars() > _MOST_KEPT).fill_null(False)).any():
            columns[name], cut = cut_texts(cells, _MOST_KEPT), cut + int(is_long.sum())
    return pl.DataFrame(columns), cut
