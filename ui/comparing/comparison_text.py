"""How the Groups and Trends views word their headings, verdicts and rates."""

import polars as pl

from core.columns.partition import Grouping
from core.headings import column_title
from core.language import tr
from core.statistics.grouped_text import GroupedText


def headed(table: pl.DataFrame, text: GroupedText) -> pl.DataFrame:
    """The table with headings in the interface's language, which make sense away from the window."""
    headings = {
        "word": tr("Word"),
        "group": tr("Group"),
        "uses": tr("Uses"),
        "uses_a": tr("Uses in the first group ({group})", group=text.labels[0]),
        "uses_b": tr("Uses in the second group ({group})", group=text.labels[-1]),
        "documents": tr("Documents"),
        "documents_elsewhere": tr("Documents elsewhere"),
        "negated": tr("Negated uses"),
        "words": tr("Words in the group"),
        "per_million": tr("Per million"),
        "low": tr("95% interval, from"),
        "high": tr("95% interval, to"),
        "log_likelihood": tr("Log-likelihood"),
        "log_ratio": tr("Log ratio"),
        "typicality": tr("Typicality"),
        "change": tr("Change"),
        "rose": tr("Rose"),
        "significant": tr("Beyond chance"),
        "evidence": tr("Evidence"),
        "p_value": tr("Adjusted p"),
        "kind": tr("Kind"),
        "name": tr("Name"),
    }
    return table.drop("row", "faint", "tip", strict=False).rename(headings, strict=False)


def rate(per_million: float) -> str:
    return f"{per_million:,.{int(0 < per_million < 10)}f}"


def describe_grouping(grouping: Grouping) -> str:
    """For an exported figure, where headings such as 0 and 1 would not say what they are."""
    return tr("Grouped by {column}.", column=column_title(grouping.column)) if grouping.column else ""
