"""The tables that compare groups of documents."""

from typing import TYPE_CHECKING

from core.columns.partition import two_valued
from core.commands.request import Request, Table, missing_option
from core.language import tr

if TYPE_CHECKING:
    from core.statistics.comparison import Comparison


def _comparison(request: Request) -> "Comparison":
    from core.statistics.comparison import compare  # Its statistics would slow every other export.

    column = request.options.group_by
    grouping = two_valued(request.index.documents, column) if column else request.work.grouping
    if grouping is None:
        raise missing_option(request.options, "group_by")
    comparison = compare(request.model, grouping, request.progress)
    first, second = comparison.labels
    request.notify(tr("Group a is “{a}” and group b is “{b}”.", a=first, b=second), *comparison.notices())
    return comparison


TABLES = {
    "changes": Table(lambda request: _comparison(request).changes.drop("row"), takes=("group_by",)),
    "frequencies": Table(lambda request: _comparison(request).frequencies.drop("row"), takes=("group_by",)),
}
