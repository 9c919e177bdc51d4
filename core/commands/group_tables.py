"""The tables that compare groups of documents. Their statistics are imported late, so as not to slow other exports."""

from dataclasses import replace
from typing import TYPE_CHECKING

import polars as pl

from core.columns.columns import column_named
from core.columns.partition import Grouping
from core.commands.request import Request, TableSpec, missing_option
from core.errors import UserError
from core.language import listed, tr
from core.text.index import Index
from core.usage.phrase_list import phrase_list

if TYPE_CHECKING:
    from core.statistics.grouped_text import GroupedText, WordCounts


def chosen_grouping(request: Request, index: Index) -> Grouping:
    """Without `--group-by`, a project's own groups are taken."""
    column, step = request.options.group_by, request.options.step
    grouping = Grouping("values", column_named(index.documents, column)) if column else request.work.grouping
    if grouping is None or (step is not None and not column):
        raise missing_option(request.options, "group_by")
    if step == 0:
        raise UserError(tr("The step must be a number above 0."))
    return replace(grouping, step=step) if step else grouping


def _grouped(request: Request, index: Index) -> "GroupedText":
    from core.statistics.grouped_text import group_text

    return group_text(index, chosen_grouping(request, index), request.progress)


def _counts(request: Request, index: Index) -> "WordCounts":
    from core.statistics.grouped_text import count_words
    from core.views.comparison import check_comparable

    text = _grouped(request, index)
    check_comparable(text)
    return count_words(text, request.progress)


def _name_sides(request: Request, text: "GroupedText") -> None:
    column = text.grouping.column
    first, second = (f"{column}: {label}" if column else label for label in text.labels)
    request.notify(tr("Group a is “{a}” and group b is “{b}”.", a=first, b=second))


def _keywords(request: Request) -> pl.DataFrame:
    from core.views.groups.typical import Keywords

    counts = _counts(request, request.index)
    request.notify(counts.text.test.remark())
    allowed = request.classes.allows(request.index, request.progress)
    return Keywords.of(counts, request.progress).tested(request.progress).table(allowed).drop("row")


def _phrases(request: Request) -> pl.DataFrame:
    from core.views.groups.phrases import key_phrases

    if request.options.group_by is None and request.options.step is None:
        return phrase_list(request.index, request.progress).table
    text = _grouped(request, request.index)
    table = key_phrases(text, request.progress).tested(request.progress).table().drop("row", "negated")
    request.notify(text.test.remark())
    first = ("group", "phrase", "uses", "documents", "score")
    return table.rename({"word": "phrase", "typicality": "score"}).select(*first, pl.exclude(first))


def _group_map(request: Request) -> pl.DataFrame:
    from core.views.groups.group_map import USUAL_WORDS, group_map
    from core.views.groups.typical import Keywords

    words = USUAL_WORDS if request.options.words is None else request.options.words
    if words < 2:
        raise UserError(tr("A group map needs at least two words."))
    found = group_map(
        Keywords.of(_counts(request, request.index)), words, request.classes.allows(request.index, request.progress)
    )
    x, y = found.shares
    request.notify(tr("The axes explain {x:.0%} and {y:.0%} of the differences between the groups.", x=x, y=y))
    return found.table()


def _trends(request: Request) -> pl.DataFrame:
    from core.views.trends.lines import Lines

    text = _grouped(request, request.index)
    found = Lines.of(text, request.options.word, request.work.lists, request.progress)
    request.notify(*found.absences())
    return found.table()


def _changes(request: Request) -> pl.DataFrame:
    from core.statistics.context_change import find_changes
    from core.views.comparison import change_notice, change_table

    counts = _counts(request, request.model.index)
    if len(counts.text) == 2:
        _name_sides(request, counts.text)
    changes = find_changes(request.model, counts, request.progress)
    request.notify(change_notice(changes, counts.text))
    return change_table(changes, counts).drop("row")


def _frequencies(request: Request) -> pl.DataFrame:
    from core.statistics.keyness import two_frequencies
    from core.views.comparison import with_words

    counts = _counts(request, request.index)
    text = counts.text
    if len(text) != 2:
        raise UserError(
            tr(
                "--what frequencies needs two groups, and “{name}” makes {count:,}: {values}. Try --what keywords.",
                name=text.grouping.column,
                count=len(text),
                values=listed(text.labels, 5),
            )
        )
    _name_sides(request, text)
    request.notify(text.test.remark())
    table = with_words(two_frequencies(counts, request.progress), text)
    return table.select("word", "side", "times", "significant", "evidence", "p_value", "uses_a", "uses_b")


_GROUPING = ("group_by", "step")
TABLES = {
    "keywords": TableSpec(_keywords, takes=(*_GROUPING, "classes")),
    "phrases": TableSpec(_phrases, takes=_GROUPING),
    "group-map": TableSpec(_group_map, takes=(*_GROUPING, "words", "classes")),
    "trends": TableSpec(_trends, needs=("word",), takes=_GROUPING),
    "changes": TableSpec(_changes, takes=_GROUPING),
    "frequencies": TableSpec(_frequencies, takes=_GROUPING),
}
